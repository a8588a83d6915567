//! The left of the screen: the verdict, the room with its robots, and the buttons that run the check.

use super::checker::{CancelRun, Checker, Program, Run, ToggleChecksOnSave};
use super::debugger::Debugger;
use super::hints::Hint;
use super::outcome::Outcome;
use crate::app::board::framing::board_area;
use crate::app::shell::error;
use crate::app::widgets::button::Kind;
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::judge::{Progress, Stage, Verdict};
use crate::picture::art::Art;
use crate::picture::mark::{Judgement, Mark};
use crate::picture::palette::Rgb;
use crate::picture::vacuum::Part;
use crate::simulation::Side;
use crate::words::messages::say;
use crate::words::sentences::report;
use bevy::prelude::*;

const ICON_SIZE: f32 = 22.0;
const LOOK_SIZE: f32 = 18.0;

/// There is none before the first run.
pub fn verdict(ui: &Ui, program: &Program) -> Option<Element> {
    Some(match &program.result {
        Some(Ok(outcome)) if program.hints.shown == Hint::Change => mended(ui, outcome),
        Some(Ok(outcome)) => judged(ui, outcome),
        _ if program.running.is_some() => column(ui.space.gap).child(ui.heading(ui.say("checking-title"))),
        Some(Err(error)) => error::explanation(ui, &report::check_error(ui.language, error)),
        None => return None,
    })
}

pub fn width(ui: &Ui) -> Val {
    px((0.4 * ui.screen.size.x).min(680.0))
}

fn judged(ui: &Ui, outcome: &Outcome) -> Element {
    let Ui { palette, text: sizes, .. } = ui;
    let telling = outcome.telling(ui.language);
    let has_passed = outcome.findings.verdict == Verdict::Accepted;
    let title = match (outcome.is_of_one_room, has_passed) {
        (true, true) => ui.say("room-passes-title"),
        (true, false) => ui.say("room-still-fails-title"),
        (false, true) => ui.say("accepted-title"),
        (false, false) => report::verdict(ui.language, outcome.findings.verdict).0,
    };
    let size = if outcome.is_accepted() { sizes.figure } else { sizes.heading };
    // The verdict on an earlier save stays while the next is worked out.
    let is_outdated = ui.get::<Checker>().is_running() && !outcome.is_of_one_room;
    let ink = if has_passed { palette.good } else { palette.bad };
    let title = label(title, size, if is_outdated { palette.muted } else { ink });
    column(ui.space.hair)
        .child(title.bold().spoken(ui.say("verdict-label")))
        .child(outcome.follows_a_pass.then(|| paragraph(ui.say("another-room-fails"), sizes.body, palette.accent)))
        .child(paragraph(&telling.outcome, sizes.body, palette.text))
        .child((!telling.tally.is_empty() && !ui.screen.is_a_phone()).then(|| ui.small_print(&telling.tally)))
        .child(telling.diagnosis.as_ref().map(|diagnosis| paragraph(diagnosis, sizes.small, palette.accent)))
        .child(board_area(Side::First).style(|node| node.margin.top = px(ui.space.tight)))
        .child(outcome.room().is_some().then(|| robots(ui, outcome)))
}

fn mended(ui: &Ui, outcome: &Outcome) -> Element {
    let answer = outcome.findings.counterexample.as_ref().map_or(0, |example| example.expected);
    column(ui.space.hair)
        .child(label(ui.say("mended-title"), ui.text.heading, ui.palette.good).bold())
        .child(paragraph(say!(ui.language, "mended-in-this-room", answer = answer), ui.text.body, ui.palette.text))
        .child(board_area(Side::First).style(|node| node.margin.top = px(ui.space.tight)))
        .child(robots(ui, outcome))
}

/// Says which robot is which.
fn robots(ui: &Ui, outcome: &Outcome) -> Element {
    let debugger = ui.get::<Debugger>();
    let robot = |art, name, colour, words: String| {
        row(ui.space.snug)
            .wrapping()
            .gap(0.0)
            .child(picture(art, ICON_SIZE, Rgb::WHITE))
            .child(label(ui.say(name), ui.text.small, colour).bold())
            .child(label(words, ui.text.small, ui.palette.text))
    };
    let Some(walkthrough) = &debugger.walkthrough else {
        let id = if outcome.findings.counterexample.is_some() { "board-shows-start" } else { "board-shows-right-run" };
        return row(0.0).centred().child(label(ui.say(id), ui.text.small, ui.palette.muted));
    };
    let own = walkthrough.robot(debugger.at);
    let own_art = Art::Vacuum(Part::Whole(own.pose.heading));
    let is_mended = ui.get::<Checker>().hint() == Hint::Change;
    if outcome.is_accepted() || is_mended {
        let name = if is_mended { "mended-robot" } else { "own-robot" };
        let cleaned = say!(ui.language, "own-robot-cleaned", count = own.cleaned);
        return row(0.0).centred().child(robot(own_art, name, ui.palette.good, cleaned));
    }
    let right = walkthrough.right_robot(debugger.at);
    let on = |cell| say!(ui.language, "robot-is-on", cell = cell);
    let (own_words, right_words) = match outcome.telling(ui.language).deeds.clone() {
        Some(deeds) if debugger.is_at_focus() => deeds,
        _ if right.cell == own.pose.cell => (on(own.pose.cell), ui.say("robot-is-there-too")),
        _ => (on(own.pose.cell), on(right.cell)),
    };
    let ghost = Art::Mark(Mark::Ghost(right.heading, Judgement::Right));
    let shows_looks = debugger.is_at_focus() && !walkthrough.trace.finding.looks.is_empty();
    let looks = |judgement, id| {
        let key = row(ui.space.tight).child(picture(Art::Mark(Mark::LookKey(judgement)), LOOK_SIZE, Rgb::WHITE));
        shows_looks.then(|| {
            key.child(label(ui.say(id), ui.text.caption, ui.palette.muted)).style(|node| node.margin.left = Val::Auto)
        })
    };
    column(0.0)
        .child(robot(own_art, "own-robot", ui.palette.bad, own_words).child(looks(Judgement::Wrong, "own-looks")))
        .child(robot(ghost, "right-robot", ui.palette.good, right_words).child(looks(Judgement::Right, "right-looks")))
}

pub fn buttons(ui: &Ui, program: &Program) -> Element {
    if let Some(running) = &program.running {
        return under_way(ui, running.progress);
    }
    let run = ui.press(if program.result.is_some() { "run-again" } else { "run" }, Run);
    let on_save = program.watcher.as_ref().filter(|_| program.has_been_run).map(|_| {
        let is_on = !ui.get::<Checker>().ignores_saves;
        ui.switch("check-on-save", is_on, ToggleChecksOnSave).kind(Kind::Quiet).hint("check-on-save-hint").build()
    });
    let has_hints =
        ui.get::<Checker>().fix().is_some_and(|fix| fix.change.is_some()) && program.hints.shown != Hint::Change;
    row(ui.space.tight)
        .child(run.primary_if(!has_hints).hint("run-hint").build().style(|node| node.flex_grow = 1.0))
        .child(on_save)
}

fn under_way(ui: &Ui, Progress { stage, done, of }: Progress) -> Element {
    let cancel = ui.press("cancel", CancelRun).with_key().build();
    if stage == Stage::Retrying {
        let waiting = paragraph(report::stage(ui.language, stage) + "…", ui.text.small, ui.palette.accent);
        return row(ui.space.gap).child(waiting.grow()).child(cancel);
    }
    row(ui.space.gap)
        .style(|node| node.padding.left = px(ui.space.snug))
        .child(label(format!("{}…", report::stage(ui.language, stage)), ui.text.small, ui.palette.text))
        .child(ui.progress(done as f32 / of.max(1) as f32).grow())
        .child(cancel)
}
