//! How a robot that misreads the rules looks, turns, backs up and counts. Skip this file to learn the rules themselves.
//!
//! [`Robot::step`](super::Robot::step) asks its [`Habits`] what "left" and "back" mean. The first arm of each `match`
//! here is the correct answer, and the other arms are misreadings.

use super::{Cell, Heading, Pose, Robot, Room, Rule};

/// The ways in which a robot departs from the rules. The default is the correct robot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    pub looking: Looking,
    pub reversing: Reversing,
    /// The robot adds 1 to its answer each time that it backs up.
    pub counts_revisits: bool,
    /// The robot's count of turns starts again only when it backs up, and not when it advances.
    pub keeps_turn_count: bool,
}

/// The order in which the robot looks at its four sides. Only the classic wording uses it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Looking {
    /// Looks left and turns left, as the rules say.
    #[default]
    Anticlockwise,
    /// Looks right and turns right.
    Clockwise,
    /// Looks ahead, and only then turns left.
    AheadFirst,
    /// Looks north, east, south and west whatever its heading, and never turns on the spot.
    ByCompass,
}

/// What the robot does when no neighbour is dirty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reversing {
    /// Backs up one cell and keeps its heading, as the rules say.
    #[default]
    OneCell,
    /// Stops at once.
    Never,
    /// Backs up two cells, and tests only the second for a wall.
    TwoCells,
    /// Backs onto walls too, and stops only at the edge of the grid.
    ThroughWalls,
    /// Backs up one cell and turns to face the way that it went.
    TurningRound,
}

impl Habits {
    /// Returns the pose after turning left and advancing one cell. `turns` counts the sides already looked at.
    #[inline(always)]
    pub(super) fn one_cell_left(self, pose: Pose, turns: u8) -> Pose {
        let side = match self.looking {
            Looking::Anticlockwise => pose.heading.left(),
            Looking::Clockwise => pose.heading.right(),
            Looking::AheadFirst => pose.heading,
            Looking::ByCompass => Heading::North.turned(turns),
        };
        pose.moved(side)
    }

    /// Returns the pose after turning left on the spot.
    #[inline(always)]
    pub(super) fn turned_left(self, pose: Pose) -> Pose {
        let heading = match self.looking {
            Looking::Anticlockwise | Looking::AheadFirst => pose.heading.left(),
            Looking::Clockwise => pose.heading.right(),
            Looking::ByCompass => pose.heading,
        };
        Pose::new(pose.cell, heading)
    }

    /// Returns the pose after backing up one cell.
    #[inline(always)]
    pub(super) fn one_cell_back(self, pose: Pose) -> Pose {
        let back = pose.heading.behind();
        let behind = pose.cell.neighbour(back);
        match self.reversing {
            Reversing::OneCell | Reversing::Never | Reversing::ThroughWalls => Pose::new(behind, pose.heading),
            Reversing::TwoCells => Pose::new(behind.neighbour(back), pose.heading),
            Reversing::TurningRound => Pose::new(behind, back),
        }
    }

    /// Tests whether the robot may back onto `cell`.
    #[inline(always)]
    pub(super) fn can_back_onto(self, room: &Room, cell: Cell) -> bool {
        match self.reversing {
            Reversing::OneCell | Reversing::TwoCells | Reversing::TurningRound => !room.is_wall(cell),
            Reversing::Never => false,
            Reversing::ThroughWalls => room.contains(cell),
        }
    }

    /// Tests whether the count of turns starts again after this rule.
    #[inline(always)]
    pub(super) fn forgets_turns_after(self, rule: Rule) -> bool {
        if self.keeps_turn_count { rule == Rule::BackUp } else { rule.is_move() }
    }

    /// Returns how many more cells the robot has counted than it has cleaned.
    pub fn overcount(self, robot: &Robot) -> u64 {
        if self.counts_revisits { robot.uses(Rule::BackUp) } else { 0 }
    }
}
