//! The program, its progress and its report.

use super::{CheckAction, State, watch};
use crate::app::Action;
use crate::app::board::Side;
use crate::app::input::keys::CONTROL;
use crate::app::modes::board_area;
use crate::app::playback::Transport;
use crate::app::ui::element::{Element, Pane, column, label, row, spacer};
use crate::app::ui::page::{page, quotation};
use crate::app::ui::widgets::{Kind, abridged, button};
use crate::app::ui::{Ui, dialog, status};
use crate::judge::Report;
use crate::judge::Submission;
use crate::judge::source::SourceLanguage;
use crate::messages::say;
use crate::rooms::files::file_name;
use crate::sentences::report;
use bevy::prelude::*;

pub fn panel(ui: &Ui) -> Element {
    let (language, palette) = (ui.language(), ui.palette());
    let outcome = ui.card().grow();
    let outcome = match &ui.checker.state {
        State::Waiting => {
            outcome.child(label(ui.say("check-title"), ui.fit(17.0, 21.0), palette.text).bold()).child(waiting(ui))
        }
        State::Running(running) => {
            let progress = running.progress;
            outcome
                .child(
                    label(format!("{}…", report::stage(language, progress.stage)), ui.fit(17.0, 21.0), palette.text)
                        .bold(),
                )
                .child(ui.progress(progress.done as f32 / progress.of.max(1) as f32))
                .child((progress.of > 0).then(|| ui.small_print(format!("{} / {}", progress.done, progress.of))))
        }
        State::Failed(error) => outcome.child(dialog::error(ui, &report::check_error(language, error))),
        State::Done(report, _) => done(ui, outcome, report),
    };
    let left = column(4.0)
        .width(px(ui.fit(366.0, 440.0)))
        .child(program(ui))
        .child(board_area(Side::First))
        .child(status::line(ui));
    row(ui.gap()).child(left).child(outcome)
}

fn waiting(ui: &Ui) -> Element {
    let preview = match &ui.checker.submission {
        Some(Submission::Pasted { text, .. }) => {
            let lines = text.lines().filter(|line| !line.trim().is_empty()).take(12);
            let lines = lines.map(|line| label(abridged(&line.replace('\t', "    "), 64), 13.0, ui.palette().muted));
            Some(quotation(ui).children(lines))
        }
        _ => None,
    };
    column(10.0)
        .child(ui.sentence(ui.say("check-how"), ui.palette().text))
        .child(ui.sentence(ui.say("not-a-sandbox"), ui.palette().accent))
        .child(preview)
}

fn program(ui: &Ui) -> Element {
    let (checker, submission) = (&ui.checker, ui.checker.submission.as_ref());
    let name = match submission {
        None => ui.say("no-program"),
        Some(Submission::Pasted { text, .. }) => say!(ui.language(), "pasted-program", lines = text.lines().count()),
        Some(Submission::File(path)) => file_name(path),
        Some(command) => command.name(),
    };
    let languages = submission.filter(|submission| matches!(submission, Submission::Pasted { .. })).map(|submission| {
        row(4.0).wrapping().children(SourceLanguage::ALL.map(|each| {
            button(CheckAction::Language(each)).text(each.name()).chosen(submission.language() == Some(each)).build(ui)
        }))
    });
    let run = match checker.state {
        State::Running(_) => ui.press("cancel", CheckAction::Cancel),
        State::Waiting => {
            ui.press("run", CheckAction::Run).key("Enter").kind(Kind::Primary).enabled(submission.is_some())
        }
        _ => ui.press("run-again", CheckAction::Run).key("Enter"),
    };
    let sources = row(6.0)
        .child(ui.press("choose-program", CheckAction::Choose).build(ui).grow().hint(format!("{CONTROL}+O")))
        .child(ui.press("paste-program", CheckAction::Paste).build(ui).grow().hint(format!("{CONTROL}+V")));
    ui.card()
        .style(|node| node.row_gap = px(ui.fit(6.0, 10.0)))
        .child(ui.caption("program-label"))
        .child(label(abridged(&name, 34), ui.fit(15.0, 17.0), ui.palette().text).bold())
        .child(sources)
        .child(languages)
        .child(run.build(ui))
}

fn done(ui: &Ui, card: Element, report: &Report) -> Element {
    let language = ui.language();
    let short = Report { program: abridged(&file_name(report.program.as_ref()), 34), ..report.clone() };
    let blocks = [report::page(language, &short), report::path_advice(language, report)].concat();
    let buttons = watch(report, language).map(|watch| {
        let has_rival =
            report.misreading().is_some() || report.counterexample.iter().any(|example| example.path.is_some());
        let watch = Action::guarded(watch.then(Transport::Play));
        row(6.0)
            .child(ui.press(if has_rival { "to-compare" } else { "to-watch" }, watch).kind(Kind::Primary).build(ui))
            .child(ui.press("copy-counterexample", CheckAction::CopyRoom).build(ui))
            .child(ui.press("save-counterexample", CheckAction::SaveRoom).build(ui))
    });
    card.child(ui.scroller(Pane::Body, page(ui, &blocks))).child(spacer()).child(buttons)
}
