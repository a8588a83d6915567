//! The experiment: which rules are changed, and how the changed robot compares with the correct one.

use crate::app::platform::jobs::Lane;
use crate::app::shell::mode::SwitchMode;
use crate::lesson::changes::Changes;
use crate::lesson::compare::Comparison;
use crate::rules::Room;
use bevy::prelude::*;
use std::sync::Arc;

#[derive(Resource, Default)]
pub struct Experiment {
    /// The changes to the rules. They outlast a change of room.
    pub changes: Changes,
    pub pairing: Pairing,
    /// Whether the user has asked for the two robots side by side.
    pub wants_two_boards: bool,
    /// Switches back to the source of the program that is being compared. It is cleared on leaving Explore.
    pub way_back: Option<SwitchMode>,
    /// The move that two boards had reached when Explore was left. Other modes play two boards too.
    pub(super) move_when_left: u64,
    /// Holds the background job that works out a large room's comparison.
    pub(super) lane: Lane,
}

/// The comparison for a room, as far as it has been worked out.
#[derive(Default)]
pub enum Pairing {
    /// No rule is changed, or no work has begun.
    #[default]
    None,
    /// A background job is comparing the robots in this room.
    Working(Arc<Room>),
    /// The changes put this room's start off the floor, so there is no changed robot.
    Undefined(Arc<Room>),
    /// The wrong robot is the changed one. With no changes it is a program's own, which Check has sent here.
    Ready(Arc<Comparison>),
}

impl Experiment {
    pub fn comparison(&self) -> Option<&Arc<Comparison>> {
        if let Pairing::Ready(comparison) = &self.pairing { Some(comparison) } else { None }
    }

    /// Tests whether there is a wrong robot, which is a changed one or a program's.
    pub fn has_wrong_robot(&self) -> bool {
        !self.changes.is_empty() || self.comparison().is_some()
    }

    /// Tests whether the wrong robot follows rules tick by tick. The flood fill and a program's own path have only moves.
    pub fn has_ticks(&self) -> bool {
        !self.changes.is_empty() && self.changes.habits().is_some()
    }

    pub fn has_two_boards(&self) -> bool {
        self.has_wrong_robot() && (self.wants_two_boards || !self.has_ticks())
    }

    /// Returns the room that the pairing is for.
    pub(super) fn paired_room(&self) -> Option<&Arc<Room>> {
        match &self.pairing {
            Pairing::None => None,
            Pairing::Working(room) | Pairing::Undefined(room) => Some(room),
            Pairing::Ready(comparison) => Some(&comparison.right.room),
        }
    }
}
