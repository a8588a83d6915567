//! The modes. Each folder is a plugin that adds one [`Mode`](super::shell::mode::Mode), with its state, keys and systems.
//!
//! Watch, Predict and the course play the simulation's robot, and only say where it pauses and what is marked. Edit shows
//! its whole run. Compare, Check and the course's workbench have robots of their own to advance.
//! A mode imports only those whose tabs come before its own.

#[cfg_attr(target_family = "wasm", path = "check_in_a_browser.rs")]
pub mod check;
pub mod compare;
pub mod course;
pub mod edit;
pub mod predict;
pub mod watch;

use bevy::prelude::*;

/// In the order of their tabs.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(watch::plugin);
    app.add_plugins(edit::plugin);
    app.add_plugins(predict::plugin);
    app.add_plugins(compare::plugin);
    app.add_plugins(check::plugin);
    app.add_plugins(course::plugin);
}
