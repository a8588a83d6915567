//! The left of the screen: the verdict, the room with its robots, and the buttons that run the check.

use super::checker::{Checker, Hint, OpenProgram};
use super::debugger::{Debugger, Stepping, ToggleAllLooks};
use super::outcome::CheckOutcome;
use super::running::{CancelCheck, RunCheck, ToggleChecksOnSave};
use crate::app::board::framing::board_area;
use crate::app::shell::board_view::current_view;
use crate::app::shell::error;
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::judge::{Progress, Stage, Verdict};
use crate::lesson::question::Looks;
use crate::picture::art::Art;
use crate::picture::mark::{Judgement, Mark};
use crate::picture::palette::Rgb;
use crate::picture::vacuum::VacuumPart;
use crate::rooms::view::BoardView;
use crate::simulation::Side;
use crate::words::messages::say;
use crate::words::sentences::report;
use bevy::prelude::*;

/// The sizes of the pictures in the board's legend: a robot, and the mark of a cell that a robot looked at.
const ICON_SIZE: f32 = 22.0;
const LOOK_SIZE: f32 = 18.0;
/// The panel takes this share of the window's width, up to a limit.
const SHARE_OF_WIDTH: f32 = 0.4;
const MOST_WIDTH: f32 = 680.0;

/// Returns the verdict with its board, or the error that the check ended in. Returns `None` before the first check.
pub fn verdict(ui: &Ui, program: &OpenProgram) -> Option<Element> {
    if let Some(Ok(outcome)) = &program.result {
        return Some(if program.hints.shown == Hint::Change { mended(ui, outcome) } else { judged(ui, outcome) });
    }
    if program.is_running() {
        return Some(column(ui.space.gap).child(ui.heading(ui.say("checking-title"))));
    }
    let Some(Err(error)) = &program.result else { return None };
    Some(error::explanation(ui, &report::check_error(ui.language, error)))
}

pub fn width(ui: &Ui) -> Val {
    px((SHARE_OF_WIDTH * ui.screen.size.x).min(MOST_WIDTH))
}

/// Shows the verdict on the learner's own program, above its board.
fn judged(ui: &Ui, outcome: &CheckOutcome) -> Element {
    let Ui { palette, text: sizes, .. } = ui;
    let window_report = outcome.window_report(ui.language);
    let has_passed = outcome.findings.verdict == Verdict::Accepted;
    let title = match (outcome.is_of_one_room, has_passed) {
        (true, true) => ui.say("room-passes-title"),
        (true, false) => ui.say("room-still-fails-title"),
        (false, true) => ui.say("accepted-title"),
        (false, false) => report::verdict(ui.language, &outcome.findings).0,
    };
    let size = if outcome.is_accepted() { sizes.figure } else { sizes.heading };
    // The verdict on an earlier save stays, greyed, while the next is worked out.
    let is_outdated = ui.get::<Checker>().is_running() && !outcome.is_of_one_room;
    let ink = if has_passed {
        palette.good
    } else if outcome.findings.is_not_begun {
        palette.text
    } else {
        palette.bad
    };
    let title = label(title, size, if is_outdated { palette.muted } else { ink });
    column(ui.space.hair)
        .child(title.bold().spoken(ui.say("verdict-label")))
        .child(outcome.follows_a_pass.then(|| paragraph(ui.say("another-room-fails"), sizes.body, palette.accent)))
        .child(paragraph(&window_report.outcome, sizes.body, palette.text))
        .child(
            (!window_report.tally.is_empty() && !ui.screen.is_a_phone()).then(|| ui.small_print(&window_report.tally)),
        )
        .child(window_report.diagnosis.as_ref().map(|diagnosis| paragraph(diagnosis, sizes.small, palette.accent)))
        .child(board_area(Side::First).style(|node| node.margin.top = px(ui.space.tight)))
        .child(outcome.room().is_some().then(|| legend(ui, outcome)))
}

/// Shows the mended program's board, with how it now does in the room that failed.
fn mended(ui: &Ui, outcome: &CheckOutcome) -> Element {
    let findings = &outcome.findings;
    let result = if findings.fix().is_some_and(|fix| fix.faults.len() > 1) {
        // One change of several may not be enough for this room, so only its recording can tell.
        let run = ui.get::<Stepping>().run.as_ref();
        run.map(|run| report::fix::progress(ui.language, findings, &run.trace))
    } else {
        let answer = findings.counterexample.as_ref().map_or(0, |example| example.expected);
        Some(say!(ui.language, "mended-in-this-room", answer = answer))
    };
    column(ui.space.hair)
        .child(label(ui.say("mended-title"), ui.text.heading, ui.palette.good).bold())
        .child(result.map(|text| paragraph(text, ui.text.body, ui.palette.text)))
        .child(board_area(Side::First).style(|node| node.margin.top = px(ui.space.tight)))
        .child(legend(ui, outcome))
}

/// Returns the legend under the board, which says which robot is which and what each is doing.
fn legend(ui: &Ui, outcome: &CheckOutcome) -> Element {
    let debugger = ui.get::<Debugger>();
    let stepping = ui.get::<Stepping>();
    let robot = |art, name, colour, words: String| {
        row(ui.space.snug)
            .wrapping()
            .gap(0.0)
            .child(picture(art, ICON_SIZE, Rgb::WHITE))
            .child(label(ui.say(name), ui.text.small, colour).bold())
            .child(label(words, ui.text.small, ui.palette.text))
    };
    let (Some(walkthrough), Some(right)) = (&stepping.run, stepping.ghost()) else {
        let id = if outcome.findings.counterexample.is_some() { "board-shows-start" } else { "board-shows-right-run" };
        return row(0.0).centred().child(label(ui.say(id), ui.text.small, ui.palette.muted));
    };
    let own = walkthrough.robot(stepping.at as usize);
    let own_art = match current_view(ui.world) {
        BoardView::Home => Art::Vacuum(VacuumPart::Whole(own.pose.heading)),
        BoardView::Array => Art::Vacuum(VacuumPart::Ring(own.pose.heading)),
    };
    let is_mended = ui.get::<Checker>().hint() == Hint::Change;
    let name = if is_mended { "mended-robot" } else { "own-robot" };
    if outcome.is_accepted() || (is_mended && walkthrough.trace.finding.first().is_none()) {
        let cleaned = say!(ui.language, "own-robot-cleaned", count = own.cleaned);
        return row(0.0).centred().child(robot(own_art, name, ui.palette.good, cleaned));
    }
    let on = |cell| say!(ui.language, "robot-is-on", cell = cell);
    let (own_words, right_words) = if stepping.is_at_focus()
        && let Some(deeds) = &outcome.window_report(ui.language).deeds
    {
        deeds.clone()
    } else if right.cell == own.pose.cell {
        (on(own.pose.cell), ui.say("robot-is-there-too"))
    } else {
        (on(own.pose.cell), on(right.cell))
    };
    let ghost = Art::Mark(Mark::Ghost(right.heading, Judgement::Right));
    let looks = stepping.looks();
    let [own_key, right_key] = match &looks {
        Some(looks) => keys_to_looks(looks, debugger.shows_all_looks).map(|key| key.map(|key| key_to_mark(ui, key))),
        None => [None, None],
    };
    let all_looks = looks.map(|_| {
        let switch = ui.switch("all-looks", debugger.shows_all_looks, ToggleAllLooks).styled(ButtonStyle::Quiet);
        switch.hint("all-looks-hint").build()
    });
    let both = column(0.0)
        .child(robot(own_art, name, ui.palette.bad, own_words).child(own_key))
        .child(robot(ghost, "right-robot", ui.palette.good, right_words).child(right_key));
    row(ui.space.tight).child(both.grow()).child(all_looks)
}

/// Returns the mark and its message id for the program's looks and for the rule's, where the board has such a mark.
fn keys_to_looks(looks: &Looks, shows_all: bool) -> [Option<(Mark, &'static str)>; 2] {
    let (own, right) = looks.parting();
    if shows_all {
        [Some((Mark::LookKey(Judgement::Wrong), "own-looks")), Some((Mark::LookKey(Judgement::Right), "right-looks"))]
    } else if own == right {
        [Some((Mark::Read { is_pointed_at: false }, "both-look")), None]
    } else {
        [
            own.map(|_| (Mark::Framed(Judgement::Wrong), "own-look")),
            right.map(|_| (Mark::Framed(Judgement::Right), "right-look")),
        ]
    }
}

fn key_to_mark(ui: &Ui, (mark, id): (Mark, &'static str)) -> Element {
    row(ui.space.tight)
        .child(picture(Art::Mark(mark), LOOK_SIZE, Rgb::WHITE))
        .child(label(ui.say(id), ui.text.caption, ui.palette.muted))
        .style(|node| node.margin.left = Val::Auto)
}

/// Returns Run and the switch for checking on save, or during a check its progress and Cancel.
pub fn buttons(ui: &Ui, program: &OpenProgram) -> Element {
    if let Some(check) = &program.check_job {
        return under_way(ui, check.progress());
    }
    let run = ui.press(if program.result.is_some() { "run-again" } else { "run" }, RunCheck);
    let can_check_on_save = program.watcher.is_some() && program.has_been_run;
    let on_save = can_check_on_save.then(|| {
        let is_on = !ui.get::<Checker>().ignores_saves;
        ui.switch("check-on-save", is_on, ToggleChecksOnSave)
            .styled(ButtonStyle::Quiet)
            .hint("check-on-save-hint")
            .build()
    });
    // While there is a hint still to ask for, its button is the primary one.
    let has_hints = ui.get::<Checker>().first_fault().is_some() && program.hints.shown != Hint::Change;
    row(ui.space.tight)
        .child(run.primary_if(!has_hints).hint("run-hint").build().style(|node| node.flex_grow = 1.0))
        .child(on_save)
}

/// Shows a check's stage and progress. A retry after a timeout has no progress to show.
fn under_way(ui: &Ui, Progress { stage, done, of }: Progress) -> Element {
    let cancel = ui.press("cancel", CancelCheck).with_key().build();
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
