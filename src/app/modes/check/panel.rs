//! The program, its progress and its report.

use super::checker::{CancelRun, Checker, NAME_WIDTH, Outcome, Run, State};
use super::counterexample::Counterexample;
use super::program::Program;
use crate::app::board::Side;
use crate::app::board::framing::board_area;
use crate::app::shell::error;
use crate::app::shell::page::page;
use crate::app::shell::saving::guarded;
use crate::app::shell::status_line::status_line;
use crate::app::state::action::Action;
use crate::app::state::transport::Transport;
use crate::app::widgets::button::Kind;
use crate::app::widgets::code::code;
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, column, label, row, spacer};
use crate::judge::source::SourceLanguage;
use crate::judge::{Progress, Submission};
use crate::messages::say;
use crate::rooms::files::file_name;
use crate::sentences::report;
use bevy::prelude::*;

pub fn body(ui: &Ui) -> Element {
    let left = column(ui.space.tight)
        .width(px(ui.fit(366.0, 440.0)))
        .child(program(ui))
        .child(board_area(Side::First))
        .child(status_line(ui, 2));
    let right = match &ui.get::<Checker>().state {
        State::Waiting => waiting(ui),
        State::Running(running) => under_way(ui, running.progress),
        State::Failed(error) => ui.card().child(error::explanation(ui, &report::check_error(ui.language, error))),
        State::Done(outcome) => done(ui, outcome),
    };
    row(ui.space.gap).child(left).child(right.grow())
}

fn program(ui: &Ui) -> Element {
    let checker = ui.get::<Checker>();
    let name = match &checker.submission {
        None => ui.say("no-program"),
        Some(Submission::Pasted { text, .. }) => say!(ui.language, "pasted-program", lines = text.lines().count()),
        Some(Submission::File(path)) => file_name(path),
        Some(command) => command.name(),
    };
    let sources = row(ui.space.snug)
        .child(ui.press("choose-program", Program::Choose).build().grow())
        .child(ui.press("paste-program", Program::Paste).build().grow());
    let run = match checker.state {
        State::Running(_) => ui.press("cancel", CancelRun).with_key(),
        State::Waiting => ui.press("run", Run).with_key().kind(Kind::Primary),
        State::Done(_) | State::Failed(_) => ui.press("run-again", Run).with_key(),
    };
    ui.card()
        .gap(ui.space.snug)
        .child(ui.caption("program-label"))
        .child(label(abridged(&name, NAME_WIDTH), ui.text.lead, ui.palette.text).bold())
        .child(sources)
        .child(languages(ui))
        .child(run.build())
}

/// Only pasted source needs its language confirmed.
fn languages(ui: &Ui) -> Option<Element> {
    let Some(Submission::Pasted { language, .. }) = ui.get::<Checker>().submission else { return None };
    let button =
        |each: SourceLanguage| ui.button(Program::IsIn(each)).text(each.name()).chosen(each == language).build();
    Some(row(4.0).wrapping().children(SourceLanguage::ALL.map(button)))
}

fn waiting(ui: &Ui) -> Element {
    ui.card()
        .gap(ui.space.gap)
        .child(ui.heading(ui.say("check-title")))
        .child(ui.sentence(ui.say("check-how"), ui.palette.text))
        .child(ui.sentence(ui.say("not-a-sandbox"), ui.palette.accent))
        .child(preview(ui))
}

fn preview(ui: &Ui) -> Option<Element> {
    let Some(Submission::Pasted { text, .. }) = &ui.get::<Checker>().submission else { return None };
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(12);
    let lines =
        lines.map(|line| code([(abridged(&line.replace('\t', "    "), 64), ui.palette.muted)], ui.text.caption));
    Some(ui.quotation().children(lines))
}

fn under_way(ui: &Ui, Progress { stage, done, of }: Progress) -> Element {
    ui.card()
        .child(ui.heading(format!("{}…", report::stage(ui.language, stage))))
        .child(ui.progress(done as f32 / of.max(1) as f32))
        .child((of > 0).then(|| ui.small_print(format!("{done} / {of}"))))
}

fn done(ui: &Ui, outcome: &Outcome) -> Element {
    let buttons = outcome.report.counterexample.as_ref().map(|example| {
        let has_wrong_robot = example.path.is_some() || outcome.report.misreading().is_some();
        let id = if has_wrong_robot { "to-compare" } else { "to-watch" };
        let show = guarded(Action::from(Counterexample::Show).then(Transport::Play));
        row(ui.space.snug)
            .child(ui.press(id, show).kind(Kind::Primary).build())
            .child(ui.press("copy-counterexample", Counterexample::Copy).build())
            .child(ui.press("save-counterexample", Counterexample::Save).build())
    });
    ui.card().child(ui.scroller(page(ui, outcome.page(ui.language)))).child(spacer()).child(buttons)
}
