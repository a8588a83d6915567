//! The question, its verdict and the score.

use super::{Phase, PredictAction};
use crate::app::modes::watch::{counter, why};
use crate::app::ui::Ui;
use crate::app::ui::element::{Element, column, label, row, spacer};
use crate::app::ui::widgets::Kind;
use crate::lesson::question::{Asking, Choice, Question};
use crate::messages::say;
use crate::picture::art::Icon;
use crate::rules::Heading;
use crate::sentences::lesson;
use bevy::prelude::*;

pub fn panel(ui: &Ui) -> Element {
    let (robot, quiz) = (ui.playhead.moment.robot, &ui.quiz);
    let praise = quiz.just_got.map(|question| {
        ui.sentence(
            format!("{} {}", ui.say("right"), lesson::right_choice(ui.language(), &question)),
            ui.palette().good,
        )
    });
    let (main, reason) = match quiz.phase(&ui.playhead) {
        Phase::Asking(_) => (question(ui).child(praise), None),
        Phase::Approaching => {
            let skip = ui.press("skip-ahead", PredictAction::Continue).key("Space").build(ui);
            (ui.card().child(heading(ui, "approaching")).child(praise).child(spacer()).child(skip), Some(why(ui)))
        }
        Phase::Answered(question, choice) => (verdict(ui, &question, choice), Some(why(ui))),
    };
    let score = say!(ui.language(), "score", right = quiz.right, answered = quiz.answered);
    let controls = row(4.0)
        .child(label(score, ui.fit(15.0, 18.0), ui.palette().text).bold())
        .child(spacer())
        .child(
            ui.switch("every-move", quiz.asking == Asking::EveryMove, PredictAction::ToggleAsking)
                .build_line(ui)
                .hint(ui.say("every-move-hint")),
        )
        .child(ui.press("restart", PredictAction::Restart).build(ui));
    let counter = counter(ui, "cleaned-label", robot.cleaned(), robot.pose());
    column(ui.gap())
        .child(counter)
        .child(main.grow())
        .child(reason)
        .child(ui.card().pad(ui.fit(12.0, 18.0), 6.0).child(controls))
}

fn heading(ui: &Ui, id: &str) -> Element {
    label(ui.say(id), ui.fit(17.0, 21.0), ui.palette().text).bold()
}

fn question(ui: &Ui) -> Element {
    let tall = px(ui.fit(36.0, 48.0));
    let side = |side: Heading| {
        let button = ui.press(
            ["go-north", "go-east", "go-south", "go-west"][side as usize],
            PredictAction::Answer(Choice::Advance(side)),
        );
        button.icon(Icon::Arrow(side)).build(ui).width(percent(36)).height(tall)
    };
    let other = |id, key, choice| ui.press(id, PredictAction::Answer(choice)).key(key).build(ui).grow().height(tall);
    ui.card()
        .style(|node| node.row_gap = px(ui.fit(6.0, 10.0)))
        .child(heading(ui, "where-next"))
        .child(row(6.0).centred().child(side(Heading::North)))
        .child(row(40.0).centred().child(side(Heading::West)).child(side(Heading::East)))
        .child(row(6.0).centred().child(side(Heading::South)))
        .child(row(6.0).child(other("go-back", "B", Choice::BackUp)).child(other("go-nowhere", "S", Choice::Stop)))
}

fn verdict(ui: &Ui, question: &Question, choice: Choice) -> Element {
    let (language, palette, oversight) = (ui.language(), ui.palette(), question.oversight(choice));
    let (id, colour) = if oversight.is_none() { ("right", palette.good) } else { ("not-quite", palette.bad) };
    let robot = ui.playhead.moment.robot;
    let next = match robot.has_stopped() {
        true => ui.press("play-again", PredictAction::Restart).key("Home"),
        false => ui.press("continue", PredictAction::Continue).key("Space"),
    };
    let explanation = oversight.map(|oversight| lesson::oversight(language, question, oversight));
    let text = explanation.into_iter().chain([lesson::right_choice(language, question)]).collect::<Vec<_>>().join(" ");
    let total = robot.has_stopped().then(|| {
        ui.sentence(say!(language, "final-score", right = ui.quiz.right, answered = ui.quiz.answered), palette.accent)
    });
    ui.card()
        .child(label(ui.say(id), ui.fit(17.0, 21.0), colour).bold())
        .child(ui.sentence(text, palette.text))
        .child(total)
        .child(spacer())
        .child(next.kind(Kind::Primary).build(ui))
}
