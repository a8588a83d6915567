//! Runs the robot from its start to its stop, forwards only.

use super::{Ground, Habits, Pose, Reversing, Robot, Room, Rule, Step, Wording};
use std::collections::HashSet;

/// Returns the problem's answer: how many cells the robot has cleaned when it stops.
pub fn solve(room: &Room) -> u64 {
    // The wording and the habits are constants here, so inlining drops the 2023 rules and the misreadings.
    let Simulation { mut robot, mut floor, .. } = Simulation::new(room, Wording::Classic);
    while tick(&mut robot, &mut floor, room, Wording::Classic, Habits::default()).is_some() {}
    robot.cleaned()
}

/// Applies one rule, and marks the cell in `floor` if the rule cleans it.
#[inline(always)]
fn tick(robot: &mut Robot, floor: &mut [Ground], room: &Room, wording: Wording, habits: Habits) -> Option<Step> {
    let ground = |cell| room.index(cell).map_or(Ground::Wall, |index| floor[index]);
    let step = robot.step(room, wording, habits, ground)?;
    if step.rule == Rule::Clean
        && let Some(index) = room.index(step.looked_at)
    {
        floor[index] = Ground::Clean;
    }
    Some(step)
}

/// A robot at work. Each [`next`](Iterator::next) is one tick, and the last one is [`Rule::Stop`].
#[derive(Clone, Debug)]
pub struct Simulation<'a> {
    room: &'a Room,
    wording: Wording,
    habits: Habits,
    /// Holds what each cell is now, row by row.
    floor: Vec<Ground>,
    robot: Robot,
    /// Holds the poses that the robot has backed into since it last cleaned, if its habits can make it loop.
    reversed_into: HashSet<Pose>,
    has_looped: bool,
}

impl<'a> Simulation<'a> {
    /// Starts a run at tick 0, with nothing cleaned.
    pub fn new(room: &'a Room, wording: Wording) -> Self {
        let ground = |wall: &bool| if *wall { Ground::Wall } else { Ground::Dirty };
        Self {
            room,
            wording,
            habits: Habits::default(),
            floor: room.walls().iter().map(ground).collect(),
            robot: Robot::new(room.start()),
            reversed_into: HashSet::new(),
            has_looped: false,
        }
    }

    /// Makes the robot misread the rules. If it loops, the run ends there without a [`Rule::Stop`].
    pub(crate) fn with_habits(self, habits: Habits) -> Self {
        Self { habits, ..self }
    }

    /// Returns the robot after the latest tick.
    pub fn robot(&self) -> &Robot {
        &self.robot
    }

    /// Runs the remaining ticks, and returns the robot after the last.
    pub fn finish(mut self) -> Robot {
        self.by_ref().for_each(drop);
        self.robot
    }

    /// Tests whether the cell under the robot is dirty.
    pub(super) fn is_on_dirt(&self) -> bool {
        self.room.index(self.robot.pose().cell).is_some_and(|i| self.floor[i] == Ground::Dirty)
    }

    /// Detects a loop: the robot backs into the same pose twice with nothing cleaned in between.
    #[cold]
    fn watch_for_loop(&mut self, rule: Rule) {
        match rule {
            Rule::Clean => self.reversed_into.clear(),
            Rule::BackUp => self.has_looped = !self.reversed_into.insert(self.robot.pose()),
            _ => {}
        }
    }
}

impl Iterator for Simulation<'_> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.has_looped {
            return None;
        }
        let step = tick(&mut self.robot, &mut self.floor, self.room, self.wording, self.habits)?;
        // Only a robot that turns round can loop. Any other backs along a straight line, which the grid's edge ends.
        if self.habits.reversing == Reversing::TurningRound {
            self.watch_for_loop(step.rule);
        }
        Some(step)
    }
}
