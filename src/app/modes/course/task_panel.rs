//! One step: its task, the means to try it, and a hint or the way on.

use super::attempt::{Attempt, Miss, Try};
use super::progress::Progress;
use super::{GoTo, NextStep, starter};
use crate::app::shell::rule_list::rules_button;
use crate::app::simulation::Playhead;
use crate::app::widgets::button::{Button, Kind};
use crate::app::widgets::{Element, Ui, column, paragraph, row, spacer};
use crate::lesson::course::{Place, Step, Task};
use crate::lesson::question::Choice;
use crate::messages::say;
use crate::picture::icon::Icon;
use crate::picture::palette::AMBER;
use crate::rules::Heading;
use crate::sentences::{course, lesson};
use bevy::prelude::*;

pub fn panel(ui: &Ui, step: Step) -> Element {
    let attempt = ui.get::<Attempt>();
    let onwards = match attempt.is_solved {
        true => Some(ui.press("next-step", NextStep).kind(Kind::Primary).with_key().build()),
        false => step.next().map(|next| ui.press("skip-step", GoTo(Some(next))).build()),
    };
    let buttons = row(ui.space.snug)
        .child(ui.press("all-steps", GoTo(None)).build())
        .child(rules_button(ui))
        .child(spacer())
        .child(onwards);
    ui.card()
        .gap(ui.space.snug)
        .child(dots(ui, step))
        .child(ui.heading(course::title(ui.language, step)))
        .child(ui.sentence(course::task(ui.language, step), ui.palette.text))
        .child((!attempt.is_solved).then(|| controls(ui, step)))
        .child(feedback(ui, step).map(|text| text.spoken(ui.say("why-label"))))
        .child(spacer())
        .child(buttons)
}

fn dots(ui: &Ui, current: Step) -> Element {
    let dot = |step| {
        let fill = if ui.get::<Progress>().has_done(step) { ui.palette.good } else { ui.palette.line };
        Element::default().square(12.0).round(6.0).fill(fill).border(2.0, if step == current { AMBER } else { fill })
    };
    row(ui.space.tight).children(Step::all().map(dot))
}

fn controls(ui: &Ui, step: Step) -> Element {
    let Step::Room(_, task) = step else { return starter::controls(ui) };
    let attempt = ui.get::<Attempt>();
    let side_by_side =
        |buttons: Vec<Button>| row(ui.space.tight).children(buttons.into_iter().map(|it| it.build().grow()));
    match task {
        Task::Predict(moves) => {
            let side = |id, side| ui.press(id, Try::Predict(Choice::Advance(side))).icon(Icon::Arrow(side));
            let other = |id, choice| ui.press(id, Try::Predict(choice)).with_key();
            let sides = vec![
                side("go-west", Heading::West),
                side("go-north", Heading::North),
                side("go-south", Heading::South),
                side("go-east", Heading::East),
            ];
            let count = say!(ui.language, "question-of", at = attempt.predicted + 1, of = moves);
            column(ui.space.tight)
                .child((moves > 1).then(|| ui.small_print(count)))
                .child(side_by_side(sides))
                .child(side_by_side(vec![other("go-back", Choice::BackUp), other("go-nowhere", Choice::Stop)]))
        }
        Task::FindWrongRobot(..) => side_by_side(vec![
            ui.press("a-is-wrong", Try::Accuse(Place::Left)),
            ui.press("b-is-wrong", Try::Accuse(Place::Right)),
        ]),
        Task::TurnRobot => side_by_side(vec![ui.press("turn-left", Try::Turn)]),
        Task::MoveWall if attempt.picked.is_empty() => ui.small_print(ui.say("pick-a-wall")),
        Task::MoveWall => ui.small_print(ui.say("put-the-wall")),
        Task::PickMissedCells => ui.small_print(say!(ui.language, "cells-found", count = attempt.picked.len())),
        Task::PlayToEnd => ui.small_print(ui.say("speed-keys")),
    }
}

fn feedback(ui: &Ui, step: Step) -> Option<Element> {
    let attempt = ui.get::<Attempt>();
    let language = ui.language;
    if attempt.is_solved {
        let praise = ui.say(if attempt.task() == Some(Task::PlayToEnd) { "step-done" } else { "right" });
        return Some(ui.sentence(format!("{praise} {}", course::moral(language, step)), ui.palette.good));
    }
    if step == Step::WriteIt && ui.get::<Progress>().first_undone().is_none() {
        return Some(ui.sentence(ui.say("course-done"), ui.palette.good));
    }
    if attempt.predicted > 0 && attempt.miss.is_none() {
        return Some(ui.sentence(ui.say("right-so-far"), ui.palette.good));
    }
    let what_happened = match attempt.miss? {
        Miss::Predicted(choice) => {
            let question = attempt.question(Playhead::of(ui.world))?;
            format!("{} {}", ui.say("not-quite"), lesson::oversight(language, &question, question.oversight(choice)?))
        }
        Miss::Cleans(count) => {
            say!(language, "cleans-only", count = count, floor = Playhead::of(ui.world).analysis.floor)
        }
        Miss::PickedCleanedCell(cell) => lesson::fate(language, cell, Playhead::of(ui.world).analysis.fate(cell)),
        Miss::Other => ui.say("not-quite"),
    };
    Some(paragraph(format!("{what_happened} {}", course::hint(language, step)), ui.text.body, ui.palette.accent))
}
