//! A run seen move by move, which is the same in both wordings.

use super::{Gait, Habits, Pose, Robot, Room, Rule, Simulation, Wording};

/// The start, or the state after a move once the cell reached has been cleaned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub pose: Pose,
    pub gait: Gait,
    pub cleaned: u64,
    /// What the robot would answer now. Only a miscounting robot's differs from `cleaned`.
    pub count: u64,
}

impl Stride {
    pub(super) fn of(robot: &Robot, last: Option<Rule>, on_dirt: bool, habits: Habits) -> Self {
        let cleaned = robot.cleaned() + u64::from(on_dirt);
        let revisits = if habits.counts_revisits { robot.uses(Rule::BackUp) } else { 0 };
        let gait = last.map_or(Gait::Forward, Gait::of);
        Self { pose: robot.pose(), gait, cleaned, count: cleaned + revisits }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Stops,
    /// It shuttles between its last two poses for ever.
    Loops,
    /// A program's robot that had not stopped when it was last seen.
    GoesOn,
}

impl Ending {
    pub(super) fn of(last: &Robot) -> Self {
        if last.has_stopped() { Self::Stops } else { Self::Loops }
    }
}

/// Streams a path: the start, then each move.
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

    /// How the walk ended, once it has.
    pub fn ending(&self) -> Ending {
        Ending::of(self.simulation.robot())
    }
}

impl Iterator for Walk<'_> {
    type Item = Stride;

    fn next(&mut self) -> Option<Stride> {
        let last = if std::mem::replace(&mut self.started, true) {
            Some(self.simulation.find(|step| step.rule.is_move())?.rule)
        } else {
            None
        };
        Some(Stride::of(self.simulation.robot(), last, self.simulation.is_on_dirt(), self.habits))
    }
}
