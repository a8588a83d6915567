//! Which half of the screen a phone shows, since it has space for only one at a time.

use crate::app::modes::check::checker::{Checker, Hint};
use crate::app::state::action::Perform;
use bevy::prelude::*;

/// The pane on show. As an action, it turns to that pane.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Pane {
    #[default]
    Program,
    Result,
}

impl Perform for Pane {
    fn perform(&self, world: &mut World) {
        world.insert_resource(*self);
    }
}

/// Turns to the result when a check starts, and to the program when the learner asks which line is wrong.
pub fn turn_pane(
    checker: Res<Checker>,
    mut pane: ResMut<Pane>,
    mut was_running: Local<bool>,
    mut last_hint: Local<Hint>,
) {
    if checker.is_running() && !*was_running {
        *pane = Pane::Result;
    } else if *last_hint == Hint::Robot && checker.hint() == Hint::Line {
        *pane = Pane::Program;
    }
    *was_running = checker.is_running();
    *last_hint = checker.hint();
}
