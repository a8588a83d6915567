//! What [`advance_robot`](super::advance_robot) is asked to do in a frame, and what it reports.

use crate::rules::{Rule, Step};
use bevy::prelude::*;

/// The ticks that the clock asks for in this frame.
#[derive(Resource, Default)]
pub struct DueTicks {
    pub count: u64,
    /// The system that takes the ticks sets this if play should go no further. The clock then pauses.
    pub is_halted: bool,
}

impl DueTicks {
    /// Returns the number of ticks that are due, and leaves none due.
    pub fn take(&mut self) -> u64 {
        std::mem::take(&mut self.count)
    }
}

/// The places where the current mode wants the robot to wait, like a debugger's breakpoints.
#[derive(Component, Default)]
pub struct Pauses {
    pub after_rules: Vec<Rule>,
    pub at_tick: Option<u64>,
}

impl Pauses {
    /// Tests whether the robot should wait, now that `rule` has fired at `tick`.
    pub(super) fn applies_after(&self, rule: Rule, tick: u64) -> bool {
        self.after_rules.contains(&rule) || self.at_tick == Some(tick)
    }
}

/// Announces that the robot has applied one rule.
#[derive(Message)]
pub struct Ticked(pub Step);
