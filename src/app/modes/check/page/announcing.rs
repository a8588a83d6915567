//! Tells a screen reader what came of a check or a tryout.

use super::editor::PageEditor;
use super::tryout_card;
use crate::app::modes::check::checker::{Checker, Hint, OpenProgram};
use crate::app::widgets::Ui;
use crate::words::sentences::report;
use bevy::prelude::*;

/// Returns the text to announce: the tryout's if one is on show, and else the check's.
pub fn event(world: &World) -> String {
    let ui = &Ui::new(world);
    if let Some(lines) = tryout_card::in_words(ui) {
        lines.join("\n")
    } else if let Some(program) = &ui.get::<Checker>().program {
        check_in_words(ui, program).join("\n")
    } else {
        String::new()
    }
}

/// Returns the verdict, the diagnosis, and no more of the fix than the learner has asked for.
fn check_in_words(ui: &Ui, program: &OpenProgram) -> Vec<String> {
    if program.is_running() {
        return vec![ui.say("checking-title")];
    }
    let outcome = match &program.result {
        None => return Vec::new(),
        Some(Err(error)) => return vec![report::check_error(ui.language, error).cause],
        Some(Ok(outcome)) => outcome,
    };
    let window_report = outcome.window_report(ui.language);
    let (verdict, _) = report::verdict(ui.language, &outcome.findings);
    let mut lines = vec![verdict, window_report.outcome.clone()];
    lines.extend(window_report.diagnosis.clone());
    if let Some((title, _)) = report::fix::line_hint(ui.language, &outcome.findings) {
        let held_back =
            outcome.findings.fix().filter(|fix| !fix.faults.is_empty() && program.hints.shown == Hint::Robot);
        lines.push(held_back.map_or(title, |fix| report::fix::offer(ui.language, fix)));
    }
    lines
}

/// Passes the text to the screen reader whenever it has changed.
pub fn announce(In(event): In<String>, editor: Res<PageEditor>, mut announced: Local<String>) {
    if event != *announced {
        editor.handle.announce(&event);
        *announced = event;
    }
}
