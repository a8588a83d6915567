//! A run from start to stop, forwards only.

use super::{Ground, Habits, Pose, Reversing, Robot, Room, Rule, Step, Wording};
use std::collections::HashSet;

/// The problem's answer: how many cells the robot has cleaned when it stops.
pub fn solve(room: &Room) -> u64 {
    // With the wording and the habits constant, the compiler leaves out the other rules.
    let Simulation { mut robot, mut floor, .. } = Simulation::new(room, Wording::Classic);
    while tick(&mut robot, &mut floor, room, Wording::Classic, Habits::default()).is_some() {}
    robot.cleaned()
}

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
    floor: Vec<Ground>,
    robot: Robot,
    reversed_into: HashSet<Pose>,
    looped: bool,
}

impl<'a> Simulation<'a> {
    /// The run at tick 0, with nothing cleaned.
    pub fn new(room: &'a Room, wording: Wording) -> Self {
        let ground = |wall: &bool| if *wall { Ground::Wall } else { Ground::Dirty };
        Self {
            room,
            wording,
            habits: Habits::default(),
            floor: room.walls().iter().map(ground).collect(),
            robot: Robot::new(room.start()),
            reversed_into: HashSet::new(),
            looped: false,
        }
    }

    /// A mistaken robot's run, which also ends, without stopping, once it is found to loop.
    pub(crate) fn with_habits(self, habits: Habits) -> Self {
        Self { habits, ..self }
    }

    /// The robot after the latest tick.
    pub fn robot(&self) -> &Robot {
        &self.robot
    }

    /// Runs the remaining ticks.
    pub fn finish(mut self) -> Robot {
        self.by_ref().for_each(drop);
        self.robot
    }

    pub(super) fn is_on_dirt(&self) -> bool {
        self.room.index(self.robot.pose().cell).is_some_and(|i| self.floor[i] == Ground::Dirty)
    }

    /// A robot loops when a pose repeats with nothing cleaned in between.
    #[cold]
    fn watch_for_loop(&mut self, rule: Rule) {
        match rule {
            Rule::Clean => self.reversed_into.clear(),
            Rule::BackUp => self.looped = !self.reversed_into.insert(self.robot.pose()),
            _ => {}
        }
    }
}

impl Iterator for Simulation<'_> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.looped {
            return None;
        }
        let step = tick(&mut self.robot, &mut self.floor, self.room, self.wording, self.habits)?;
        // Any other robot backs along a straight line, which ends at the edge of the grid.
        if self.habits.reversing == Reversing::TurningRound {
            self.watch_for_loop(step.rule);
        }
        Some(step)
    }
}
