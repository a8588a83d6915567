//! The five rules. [`Robot::step`] applies one of them, and is the only place where they are implemented.

use super::{Cell, Ground, Habits, Heading, Pose, Room, Rule, Wording};

/// The robot's whole state after some tick, apart from which cells are clean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Robot {
    pose: Pose,
    /// Counts the turns on the spot since the last move.
    turns: u8,
    /// Counts how often each rule has fired, indexed by [`Rule`].
    uses: [u64; Rule::COUNT],
}

impl Robot {
    /// Runs one tick: applies the first rule whose condition holds. Returns `None` once the robot has stopped.
    ///
    /// `ground` says what a cell holds now. The caller owns the floor, and marks the cell when the rule is `Clean`.
    /// With the default [`Habits`], each method of `habits` does just what its name says.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        room: &Room,
        wording: Wording,
        habits: Habits,
        ground: impl Fn(Cell) -> Ground,
    ) -> Option<Step> {
        if self.has_stopped() {
            return None;
        }
        if wording == Wording::Revised {
            return Some(self.step_revised(room, habits, ground));
        }

        // Rule 1: if the cell underneath is dirty, clean it.
        let here = self.pose;
        if ground(here.cell) == Ground::Dirty {
            return Some(self.apply(Rule::Clean, here, here.cell, habits, ground));
        }

        // The robot looks at each of its four sides once, and then gives up on turning.
        if self.turns < 4 {
            // Rule 2a: if the cell on the left is dirty, turn left and advance onto it.
            let left = habits.one_cell_left(here, self.turns);
            if ground(left.cell) == Ground::Dirty {
                return Some(self.apply(Rule::TurnAndAdvance, left, left.cell, habits, ground));
            }

            // Rule 2b: otherwise, turn left on the spot.
            return Some(self.apply(Rule::Turn, habits.turned_left(here), left.cell, habits, ground));
        }

        // Rule 2c: if the cell behind is floor, back up onto it and keep the heading.
        let behind = habits.one_cell_back(here);
        if habits.can_back_onto(room, behind.cell) {
            return Some(self.apply(Rule::BackUp, behind, behind.cell, habits, ground));
        }

        // Rule 2d: otherwise, stop.
        Some(self.apply(Rule::Stop, here, behind.cell, habits, ground))
    }

    /// Runs one tick in the 2023 wording. The path is the same, but turning and advancing take a tick each, and the
    /// robot does not spin before it backs up.
    #[inline(always)]
    fn step_revised(&mut self, room: &Room, habits: Habits, ground: impl Fn(Cell) -> Ground) -> Step {
        // Rule 1: if the cell underneath is dirty, clean it.
        let here = self.pose;
        if ground(here.cell) == Ground::Dirty {
            return self.apply(Rule::Clean, here, here.cell, habits, ground);
        }

        // Rule 3-2: if the robot has just turned to face a dirty cell, advance onto it.
        let ahead = here.moved(here.heading);
        if self.turns > 0 && ground(ahead.cell) == Ground::Dirty {
            return self.apply(Rule::Advance, ahead, ahead.cell, habits, ground);
        }

        // Rule 3-1: if any of the four neighbours is dirty, turn left on the spot.
        if Heading::ALL.into_iter().any(|side| ground(here.cell.neighbour(side)) == Ground::Dirty) {
            let left = here.heading.left();
            return self.apply(Rule::Turn, Pose::new(here.cell, left), here.cell.neighbour(left), habits, ground);
        }

        // Rule 2-1: if the cell behind is floor, back up onto it and keep the heading.
        let behind = habits.one_cell_back(here);
        if habits.can_back_onto(room, behind.cell) {
            return self.apply(Rule::BackUp, behind, behind.cell, habits, ground);
        }

        // Rule 2-2: otherwise, stop.
        self.apply(Rule::Stop, here, behind.cell, habits, ground)
    }

    /// Puts the robot in the pose `to`, counts the use of `rule`, and describes the tick.
    #[inline(always)]
    fn apply(
        &mut self,
        rule: Rule,
        to: Pose,
        looked_at: Cell,
        habits: Habits,
        ground: impl Fn(Cell) -> Ground,
    ) -> Step {
        let from = self.pose;
        self.pose = to;
        self.uses[rule as usize] += 1;
        if rule == Rule::Turn {
            self.turns += 1;
        } else if habits.forgets_turns_after(rule) {
            self.turns = 0;
        }
        Step { rule, from, to, looked_at, found: ground(looked_at) }
    }

    /// Returns the robot at tick 0.
    pub(super) fn new(pose: Pose) -> Self {
        Self { pose, turns: 0, uses: [0; Rule::COUNT] }
    }

    /// Returns where the robot is and which way it faces.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// Returns the number of turns on the spot since the last move, 0 to 4.
    pub fn turns(&self) -> u8 {
        self.turns
    }

    /// Returns how often `rule` has fired.
    pub fn uses(&self, rule: Rule) -> u64 {
        self.uses[rule as usize]
    }

    /// Returns the number of ticks so far.
    pub fn tick(&self) -> u64 {
        self.uses.iter().sum()
    }

    /// Returns the number of cells cleaned so far.
    pub fn cleaned(&self) -> u64 {
        self.uses(Rule::Clean)
    }

    /// Returns the number of moves so far, forward or back.
    pub fn moves(&self) -> u64 {
        self.uses(Rule::TurnAndAdvance) + self.uses(Rule::Advance) + self.uses(Rule::BackUp)
    }

    /// Tests whether the robot has stopped, which ends the run.
    pub fn has_stopped(&self) -> bool {
        self.uses(Rule::Stop) > 0
    }
}

/// What one tick did, and what the robot saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The rule that fired.
    pub rule: Rule,
    /// The pose before the tick.
    pub from: Pose,
    /// The pose after the tick.
    pub to: Pose,
    /// The cell that the rule was about: the one underneath for cleaning, the one behind for backing
    /// up or stopping, and otherwise the one that the robot turned or moved towards.
    pub looked_at: Cell,
    /// What `looked_at` held before the tick.
    pub found: Ground,
}
