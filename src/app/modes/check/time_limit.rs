//! The button and the dialog for choosing how long a program may take in one room.

use super::checker::Checker;
use crate::app::shell::dialog::{Dialog, Open, close_button, closing, framed};
use crate::app::state::action::Perform;
use crate::app::widgets::{Element, Ui, column, row};
use crate::words::messages::say;
use bevy::prelude::*;
use std::time::Duration;

/// The limits on offer, besides the usual one for the program's language.
const SECONDS: [u64; 5] = [1, 2, 5, 10, 30];
const WIDTH: f32 = 560.0;

/// Returns the button that shows the current limit and opens the dialog.
pub fn button(ui: &Ui) -> Element {
    let text = say!(ui.language, "time-limit-is", limit = name(ui, ui.get::<Checker>().settings.time_limit));
    ui.button(Open(TimeLimitDialog)).text(text).hint("time-limit-hint").build()
}

fn name(ui: &Ui, limit: Option<Duration>) -> String {
    match limit {
        None => ui.say("time-limit-usual"),
        Some(limit) => say!(ui.language, "time-limit-seconds", seconds = limit.as_secs_f64()),
    }
}

#[derive(Clone, PartialEq)]
struct TimeLimitDialog;

impl Dialog for TimeLimitDialog {
    fn sheet(&self, ui: &Ui) -> Element {
        let current = ui.get::<Checker>().settings.time_limit;
        let limits = [None].into_iter().chain(SECONDS.map(|seconds| Some(Duration::from_secs(seconds))));
        let choice = |limit| closing(ui.button(SetTimeLimit(limit)).text(name(ui, limit)).chosen(limit == current));
        let content = column(ui.space.gap)
            .child(ui.sentence(ui.say("time-limit-text"), ui.palette.text))
            .child(row(ui.space.snug).children(limits.map(|limit| choice(limit).build())));
        framed(ui, ui.say("time-limit-title"), WIDTH, content, vec![close_button(ui, "close")])
    }
}

/// Sets the limit for the next check. `None` is the usual limit for the program's language.
#[derive(PartialEq)]
struct SetTimeLimit(Option<Duration>);

impl Perform for SetTimeLimit {
    fn perform(&self, world: &mut World) {
        world.resource_mut::<Checker>().settings.time_limit = self.0;
    }
}
