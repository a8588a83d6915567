//! The modes. Each folder is a plugin that adds one [`Mode`](super::shell::mode::Mode), with its state, keys and systems.
//!
//! Watch, Predict and the course play the simulation's robot, and only say where it pauses and what is marked. Edit shows
//! its whole run. Compare, Check and the course's workbench have robots of their own to advance. Puzzle and the demo run the
//! simulation's robot in rooms of their own.
//! A mode imports only those whose tabs come before its own.

pub mod check;
pub mod compare;
pub mod course;
pub mod demo;
pub mod edit;
pub mod predict;
pub mod puzzle;
pub mod watch;

use bevy::prelude::*;

/// In the order of their tabs. The demo has none.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(watch::plugin);
    app.add_plugins(edit::plugin);
    app.add_plugins(predict::plugin);
    app.add_plugins(compare::plugin);
    app.add_plugins(check::plugin);
    app.add_plugins(course::plugin);
    app.add_plugins(puzzle::plugin);
    app.add_plugins(demo::plugin);
}
