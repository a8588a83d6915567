//! The question, its verdict and the score.

use super::quiz::{Quiz, QuizAction, Turn};
use crate::app::modes::watch::flowchart::rules_button;
use crate::app::simulation::Playhead;
use crate::app::widgets::button::Kind;
use crate::app::widgets::{Element, Ui, column, label, row, spacer};
use crate::lesson::question::{Asking, Choice, Question};
use crate::messages::say;
use crate::picture::icon::Icon;
use crate::rules::Heading;
use crate::sentences::lesson;
use bevy::prelude::*;

pub fn panel(ui: &Ui) -> Element {
    let playhead = Playhead::of(ui.world);
    let quiz = ui.get::<Quiz>();
    let (main, answered) = match quiz.turn(playhead) {
        Turn::Asking(_) => (question(ui), None),
        Turn::Approaching => (approaching(ui), quiz.previous.map(|(question, _)| question)),
        Turn::Answered(question, choice) => (verdict(ui, &question, choice), Some(question)),
    };
    let reason = answered.map(|question| {
        let account = ui.sentence(lesson::account(ui.language, &question), ui.palette.text);
        ui.card().child(ui.caption("why-label")).child(account.spoken(ui.say("why-label")))
    });
    column(ui.space.gap).child(main.grow()).child(reason).child(score(ui))
}

fn praise(ui: &Ui) -> Option<Element> {
    let (question, _) = ui.get::<Quiz>().previous.filter(|(_, was_right)| *was_right)?;
    let choice = lesson::right_choice(ui.language, &question);
    Some(ui.sentence(format!("{} {choice}", ui.say("right")), ui.palette.good))
}

fn approaching(ui: &Ui) -> Element {
    let skip = ui.press("skip-ahead", QuizAction::Continue).with_key().build();
    ui.card().child(ui.heading(ui.say("approaching"))).child(praise(ui)).child(spacer()).child(skip)
}

fn question(ui: &Ui) -> Element {
    let tall = px(ui.space.control + ui.space.gap);
    let side = |id, side| {
        let button = ui.press(id, QuizAction::Answer(Choice::Advance(side))).icon(Icon::Arrow(side));
        button.build().width(percent(36)).height(tall)
    };
    let other = |id, choice| ui.press(id, QuizAction::Answer(choice)).with_key().build().grow().height(tall);
    let across = row(2.0 * ui.space.wide).child(side("go-west", Heading::West)).child(side("go-east", Heading::East));
    let others = row(ui.space.snug).child(other("go-back", Choice::BackUp)).child(other("go-nowhere", Choice::Stop));
    ui.card()
        .gap(ui.space.snug)
        .child(ui.heading(ui.say("where-next")))
        .child(row(0.0).centred().child(side("go-north", Heading::North)))
        .child(across.centred())
        .child(row(0.0).centred().child(side("go-south", Heading::South)))
        .child(others)
        .child(praise(ui))
        .child(spacer())
        .child(row(0.0).child(rules_button(ui)))
}

fn verdict(ui: &Ui, question: &Question, choice: Choice) -> Element {
    let quiz = ui.get::<Quiz>();
    let right_choice = lesson::right_choice(ui.language, question);
    let (heading, colour, text) = match question.oversight(choice) {
        None => ("right", ui.palette.good, right_choice),
        Some(oversight) => {
            let oversight = lesson::oversight(ui.language, question, oversight);
            ("not-quite", ui.palette.bad, format!("{oversight} {right_choice}"))
        }
    };
    let is_over = Playhead::of(ui.world).moment.robot.has_stopped();
    let total = is_over.then(|| say!(ui.language, "final-score", right = quiz.right, answered = quiz.answered));
    let next = match is_over {
        true => ui.press("play-again", QuizAction::Restart),
        false => ui.press("continue", QuizAction::Continue),
    };
    ui.card()
        .child(label(ui.say(heading), ui.text.heading, colour).bold())
        .child(ui.sentence(text, ui.palette.text))
        .child(total.map(|total| ui.sentence(total, ui.palette.accent)))
        .child(spacer())
        .child(next.kind(Kind::Primary).with_key().build())
}

fn score(ui: &Ui) -> Element {
    let quiz = ui.get::<Quiz>();
    let score = say!(ui.language, "score", right = quiz.right, answered = quiz.answered);
    let every_move = ui.switch("every-move", quiz.asking == Asking::EveryMove, QuizAction::ToggleAsking);
    let controls = row(ui.space.tight)
        .child(label(score, ui.text.lead, ui.palette.text).bold())
        .child(spacer())
        .child(every_move.hint("every-move-hint").build_line())
        .child(ui.press("restart", QuizAction::Restart).build());
    ui.card().pad(ui.space.inset, 6.0).child(controls)
}
