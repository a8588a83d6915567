//! The task of building the loop: the learner chooses what goes in each blank, and each choice runs at once.
//!
//! The *active* blank is the one whose choices are on offer. A *test drive* runs the learner's program beside the
//! right one, in a room that shows its fault.
//!
//! | File | Job |
//! |---|---|
//! | [`state`] | Holds the choices, and the program that they make |
//! | [`run`] | Plays that program's ticks, and shows its robot |
//! | [`actions`] | Takes a choice, and runs the program again |
//! | `panel` | Lays out the program, the choices and the feedback |

pub mod actions;
mod panel;
pub mod run;
pub mod state;

pub use panel::view;
pub use run::{bar, pictures};

use super::attempt::task_on_screen;
use crate::app::shell::playback;
use crate::lesson::course::Task;
use crate::lesson::test_drive::TestDrive;
use crate::simulation::Phase;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_on = |world: &World| matches!(task_on_screen(world), Some(Task::Build(_)));
    app.add_systems(Update, actions::refresh.in_set(Phase::Cue).run_if(is_on))
        .add_plugins(playback::plugin::<TestDrive>)
        .add_systems(Update, run::show_both_robots.in_set(Phase::Scenes).run_if(is_on));
}
