//! The task of putting the loop together: the learner orders and indents its shuffled lines, and each arrangement that
//! is a program runs at once.
//!
//! The *tray* holds the lines that are not in the loop. The *chosen* line, in either, is the one that keys and buttons
//! act on.
//!
//! | File | Job |
//! |---|---|
//! | [`state`] | Holds the arrangement, and what came of running it |
//! | [`actions`] | Adds, moves, indents and removes lines, and runs the loop again |
//! | `dragging` | Follows a line that is dragged, and finds where it would land |
//! | `lines` | Lays out the loop and the tray |
//! | `panel` | Lays out the step round them |

pub mod actions;
mod dragging;
mod lines;
mod panel;
pub mod state;

pub use panel::body;

use super::attempt::{Course, task_on_screen};
use crate::app::shell::mode::Mode;
use crate::app::state::Way::{Back, Forward};
use crate::app::state::keys::{AddKeys, Reach, shift};
use crate::lesson::course::Task;
use crate::simulation::Phase;
use actions::LineAction;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use KeyCode::*;
    let is_on = |world: &World| task_on_screen(world) == Some(Task::Arrange);
    app.add_systems(Update, actions::refresh.in_set(Phase::Cue).run_if(is_on)).add_plugins(dragging::plugin);

    let mut keys = app.keys(Course.name(), Reach::Screen);
    keys.when(is_on);
    let choosing = [(ArrowUp, LineAction::ChooseNext(Back)), (ArrowDown, LineAction::ChooseNext(Forward))];
    keys.add("key-choose-line", choosing).repeating().chief();
    let adding = [(Enter, LineAction::AddChosen), (Delete, LineAction::Remove), (Backspace, LineAction::Remove)];
    keys.add("key-add-line", adding).overriding().chief();
    let moving = [(shift(ArrowUp), LineAction::Move(Back)), (shift(ArrowDown), LineAction::Move(Forward))];
    keys.add("key-move-line", moving).repeating().chief();
    let indenting = [(ArrowLeft, LineAction::Indent(Back)), (ArrowRight, LineAction::Indent(Forward))];
    keys.add("key-indent-line", indenting).overriding().chief();
}
