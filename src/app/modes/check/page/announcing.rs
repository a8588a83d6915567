//! Tells a screen reader what came of a check or a try.

use super::{Editor, tryout};
use crate::app::modes::check::checker::{Checker, Program};
use crate::app::modes::check::hints::Hint;
use crate::app::widgets::Ui;
use crate::words::sentences::report;
use bevy::prelude::*;

pub fn news(world: &World) -> String {
    let ui = &Ui::new(world);
    let of_check = || ui.get::<Checker>().program.as_ref().map(|program| of_check(ui, program));
    tryout::in_words(ui).or_else(of_check).unwrap_or_default().join("\n")
}

fn of_check(ui: &Ui, program: &Program) -> Vec<String> {
    let outcome = match &program.result {
        _ if program.running.is_some() => return vec![ui.say("checking-title")],
        None => return Vec::new(),
        Some(Err(error)) => return vec![report::check_error(ui.language, error).cause],
        Some(Ok(outcome)) => outcome,
    };
    let telling = outcome.telling(ui.language);
    let hint = report::fix::the_line(ui.language, &outcome.findings).map(|(title, _)| match outcome.findings.fix() {
        Some(fix) if program.hints.shown == Hint::Robot && !fix.lines.is_empty() => ui.say("fix-is-found"),
        _ => title,
    });
    let verdict = report::verdict(ui.language, outcome.findings.verdict).0;
    [verdict, telling.outcome.clone()].into_iter().chain(telling.diagnosis.clone()).chain(hint).collect()
}

pub fn announce(In(news): In<String>, editor: Res<Editor>, mut announced: Local<String>) {
    if news != *announced {
        editor.handle.announce(&news);
        *announced = news;
    }
}
