//! Compare's state: the chosen misreading, its pairing, and the move on screen.

use crate::app::platform::jobs::Lane;
use crate::app::shell::mode::SwitchMode;
use crate::lesson::compare::Comparison;
use crate::lesson::misreading::Misreading;
use crate::rules::Room;
use bevy::prelude::*;
use std::sync::Arc;

/// The mode. `mod.rs` implements `Mode` for it.
pub struct Compare;

#[derive(Resource)]
pub struct Comparing {
    /// The misreading last chosen. A program's own path may be shown in its place until the room changes.
    pub misreading: Misreading,
    pub pairing: Pairing,
    /// The number of the move on screen.
    pub at: u64,
    /// Switches back to the source of the program that is being compared. It is cleared on leaving Compare.
    pub way_back: Option<SwitchMode>,
    /// Whether play goes on past the parting, for a mode in which the learner has to find it.
    pub plays_through: bool,
    /// Holds the background job that works out a large room's comparison.
    pub(super) lane: Lane,
}

/// The comparison for a room, as far as it has been worked out.
pub enum Pairing {
    /// The room or the misreading has changed, and no work has begun.
    Stale,
    /// A background job is comparing the robots in this room.
    Working(Arc<Room>),
    /// The misreading puts this room's start off the floor, so there is no wrong robot.
    Undefined(Arc<Room>),
    Ready(Arc<Comparison>),
}

impl Default for Comparing {
    fn default() -> Self {
        Self {
            misreading: Misreading::FloodFill,
            pairing: Pairing::Stale,
            at: 0,
            way_back: None,
            plays_through: false,
            lane: default(),
        }
    }
}

impl Comparing {
    pub fn comparison(&self) -> Option<&Arc<Comparison>> {
        if let Pairing::Ready(comparison) = &self.pairing { Some(comparison) } else { None }
    }

    /// Returns the misreading on screen, or `None` while a program's own path is shown.
    pub fn misreading_on_show(&self) -> Option<Misreading> {
        match self.comparison() {
            Some(comparison) => comparison.misreading,
            None => Some(self.misreading),
        }
    }

    /// Returns the move at which play pauses because the robots part, or `None` if play should not pause.
    pub fn parting(&self) -> Option<u64> {
        if self.plays_through {
            return None;
        }
        Some(self.comparison()?.parting?.number)
    }

    /// Replaces the pairing, goes back to its start, and drops any job under way.
    pub(super) fn restart(&mut self, pairing: Pairing) {
        self.lane.abandon();
        self.pairing = pairing;
        self.at = 0;
    }

    /// Tests whether the pairing is for this room.
    pub(super) fn is_of(&self, room: &Arc<Room>) -> bool {
        match &self.pairing {
            Pairing::Stale => false,
            Pairing::Working(other) | Pairing::Undefined(other) => other == room,
            Pairing::Ready(comparison) => comparison.right.room == *room,
        }
    }
}
