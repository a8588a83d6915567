//! A run's path: the start, and then the robot after each move. It is the same in both wordings.

use super::{Gait, Habits, Pose, Robot, Room, Rule, Simulation, Wording};

/// One entry of a path: the robot at the start or after a move, once it has cleaned the cell that it stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub pose: Pose,
    /// Says whether the move was forward or backward. The start counts as forward.
    pub gait: Gait,
    pub cleaned: u64,
    /// Holds what the robot would answer now, which differs from `cleaned` only if it miscounts.
    pub count: u64,
}

impl Stride {
    /// Describes a robot that has just moved by the rule `last`, which is `None` at the start.
    pub(super) fn of(robot: &Robot, last: Option<Rule>, on_dirt: bool, habits: Habits) -> Self {
        // A stride includes the cleaning that the next tick will do.
        let cleaned = if on_dirt { robot.cleaned() + 1 } else { robot.cleaned() };
        let gait = last.map_or(Gait::Forward, Gait::of);
        Self { pose: robot.pose(), gait, cleaned, count: cleaned + habits.overcount(robot) }
    }
}

/// How a path ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Stops,
    /// The robot shuttles between its last two poses for ever.
    Loops,
    /// The robot belongs to a learner's program, and had not stopped when it was last seen.
    GoesOn,
}

impl Ending {
    /// Returns the ending of a finished simulation, which either stopped or was found to loop.
    pub(super) fn of(last: &Robot) -> Self {
        if last.has_stopped() { Self::Stops } else { Self::Loops }
    }
}

/// An iterator over a path: the start, then each move.
pub struct Walk<'a> {
    simulation: Simulation<'a>,
    habits: Habits,
    started: bool,
}

impl<'a> Walk<'a> {
    pub fn new(room: &'a Room, habits: Habits) -> Self {
        let simulation = Simulation::new(room, Wording::Classic).with_habits(habits);
        Self { simulation, habits, started: false }
    }

    /// Returns how the path ended. Call it only after the iterator has returned `None`.
    pub fn ending(&self) -> Ending {
        Ending::of(self.simulation.robot())
    }
}

impl Iterator for Walk<'_> {
    type Item = Stride;

    fn next(&mut self) -> Option<Stride> {
        let mut last = None;
        if self.started {
            let next_move = self.simulation.find(|step| step.rule.is_move())?;
            last = Some(next_move.rule);
        }
        self.started = true;
        Some(Stride::of(self.simulation.robot(), last, self.simulation.is_on_dirt(), self.habits))
    }
}
