//! The task of filling in a solution: the learner chooses what goes in each blank, and each choice runs at once.
//!
//! The *active* blank is the one whose choices are on offer.
//!
//! | File | Job |
//! |---|---|
//! | [`state`] | Holds the choices, and the program that they make |
//! | [`actions`] | Takes a choice, and runs the program again |
//! | `panel` | Lays out the program, the choices and the feedback |

pub mod actions;
mod panel;
pub mod state;

pub use panel::view;

use super::attempt::task_on_screen;
use crate::lesson::course::Task;
use crate::simulation::Phase;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_on = |world: &World| matches!(task_on_screen(world), Some(Task::Build(_)));
    app.add_systems(Update, actions::refresh.in_set(Phase::Cue).run_if(is_on));
}
