//! The modes: the app's tabs, and the demo. Each folder is a Bevy plugin that adds one
//! [`Mode`](super::shell::mode::Mode), with its state, keys and systems.
//!
//! | Folder | What the user does | The robot on screen |
//! |---|---|---|
//! | [`explore`] | Plays the run, changes the room or a rule, and predicts moves | The simulation's, or a changed one |
//! | [`check`] | Has a program judged, and steps through it | The program's own |
//! | [`puzzle`] | Helps the robot to clean more, under the tab Play | The simulation's, in the puzzle's room |
//! | [`course`] | Takes the guided course, under the tab Learn | Depends on the task |
//! | [`demo`] | Watches rooms play by themselves | The simulation's, in the demo's rooms |
//!
//! A mode imports only the modes above it in this table.
//!
//! # Inside a mode
//!
//! The *state* is the mode's resources. The *actions*, which keys and buttons perform, change the state. The *panels*
//! describe the screen from the state, and put actions on its buttons. Imports run only from panels to actions to
//! state.
//!
//! A mode's `mod.rs` adds the plugin and implements `Mode`, and the other files import nothing from it. So the mode's
//! unit struct, which they need for `is_in` and `SwitchMode`, is declared in one of them and re-exported.
//!
//! # Terms
//!
//! - The *open room* is the one that the user has opened, and may be editing.
//! - The *bare layout* has no bars and few controls, for a projector.
//! - A *track* is whatever the clock plays and the transport bar steps through: ticks, moves or a program's lines.
//! - A *cue* is a system that says, before the robot advances, whether it plays and where it pauses.

pub mod check;
pub mod course;
pub mod demo;
pub mod explore;
pub mod puzzle;

use bevy::prelude::*;

/// Adds the modes in the order of their tabs. The demo has no tab.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(explore::plugin);
    app.add_plugins(course::plugin);
    app.add_plugins(check::plugin);
    app.add_plugins(puzzle::plugin);
    app.add_plugins(demo::plugin);
}
