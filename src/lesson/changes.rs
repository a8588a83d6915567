//! A robot that has several misreadings at once: where it starts, how it walks, and what it answers.

use super::flood;
use super::misreading::{Misreading, RobotAnswer, RulePart};
use crate::rooms::dice::Dice;
use crate::rooms::generate::scattered;
use crate::rules::{Cell, Ending, Habits, Heading, Looking, Pose, Reversing, Room, Stride, Walk, solve};
use std::fmt;

/// The changes to a robot's rules, as a set of misreadings. The default, with none, is the correct robot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// Says for each of [`Misreading::ALL`] whether the robot has it.
    has: [bool; Misreading::ALL.len()],
}

/// Two misreadings that exclude each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clash(pub Misreading, pub Misreading);

impl Changes {
    /// Combines misreadings, unless two of them exclude each other.
    pub fn combine(misreadings: &[Misreading]) -> Result<Self, Clash> {
        for (index, first) in misreadings.iter().enumerate() {
            if let Some(second) = misreadings[index..].iter().find(|second| first.excludes(**second)) {
                return Err(Clash(*first, *second));
            }
        }
        Ok(misreadings.iter().copied().collect())
    }

    pub fn iter(self) -> impl Iterator<Item = Misreading> {
        Misreading::ALL.into_iter().filter(move |misreading| self.has(*misreading))
    }

    pub fn has(self, misreading: Misreading) -> bool {
        self.has[misreading as usize]
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Returns the misreading, if there is exactly one.
    pub fn only(self) -> Option<Misreading> {
        if self.iter().count() == 1 { self.iter().next() } else { None }
    }

    pub fn touches(self, part: RulePart) -> bool {
        self.iter().any(|misreading| misreading.part() == part)
    }

    /// Adds a misreading, in place of any that it excludes.
    pub fn with(self, added: Misreading) -> Self {
        self.iter().filter(|misreading| !misreading.excludes(added)).chain([added]).collect()
    }

    pub fn without(self, removed: Misreading) -> Self {
        self.iter().filter(|misreading| *misreading != removed).collect()
    }

    /// Puts one part of the rules back as it was.
    pub fn restoring(self, part: RulePart) -> Self {
        self.iter().filter(|misreading| misreading.part() != part).collect()
    }

    /// Returns the pose in which the robot starts, given the true one.
    pub fn start(self, Pose { mut cell, mut heading }: Pose) -> Pose {
        if self.has(Misreading::IgnoresHeading) {
            heading = Heading::North;
        }
        if self.has(Misreading::MirroredHeading) && matches!(heading, Heading::East | Heading::West) {
            heading = heading.behind();
        }
        if self.has(Misreading::SwapsRowColumn) {
            cell = Cell::new(cell.col, cell.row);
        }
        if self.has(Misreading::OneBased) {
            cell = Cell::new(cell.row - 1, cell.col - 1);
        }
        Pose::new(cell, heading)
    }

    /// Returns the robot's habits, or `None` if it is the flood fill.
    pub fn habits(self) -> Option<Habits> {
        let mut habits = Habits::default();
        for misreading in self.iter() {
            match misreading {
                Misreading::NeverReverses => habits.reversing = Reversing::Never,
                Misreading::ReversesTwice => habits.reversing = Reversing::TwoCells,
                Misreading::ReversesThroughWalls => habits.reversing = Reversing::ThroughWalls,
                Misreading::TurnsWhenReversing => habits.reversing = Reversing::TurningRound,
                Misreading::Clockwise => habits.looking = Looking::Clockwise,
                Misreading::LooksAheadFirst => habits.looking = Looking::AheadFirst,
                Misreading::FixedOrder => habits.looking = Looking::ByCompass,
                Misreading::CountsRevisits => habits.counts_revisits = true,
                Misreading::KeepsTurnCount => habits.keeps_turn_count = true,
                Misreading::FloodFill => return None,
                Misreading::IgnoresHeading
                | Misreading::MirroredHeading
                | Misreading::SwapsRowColumn
                | Misreading::OneBased => {}
            }
        }
        Some(habits)
    }

    /// Returns the room with its start as this robot takes it, or `None` if that start is off the floor.
    pub fn misread(self, room: &Room) -> Option<Room> {
        room.starting_at(self.start(room.start())).ok()
    }

    /// Returns the robot's path through a room that [`Self::misread`] returned.
    pub fn walk(self, room: &Room) -> Box<dyn Iterator<Item = Stride> + '_> {
        match self.habits() {
            Some(habits) => Box::new(Walk::new(room, habits)),
            None => Box::new(flood::path(room).into_iter()),
        }
    }

    pub fn answer(self, room: &Room) -> RobotAnswer {
        let Some(room) = self.misread(room) else { return RobotAnswer::Undefined };
        let count = |last: Option<Stride>| RobotAnswer::Count(last.map_or(0, |stride| stride.count));
        let Some(habits) = self.habits() else { return count(flood::path(&room).pop()) };
        let mut walk = Walk::new(&room, habits);
        let last = walk.by_ref().last();
        if walk.ending() == Ending::Loops { RobotAnswer::Loops } else { count(last) }
    }

    /// Returns a small room in which this robot's answer is wrong, or `None` if the search finds none.
    pub fn telling_room(self) -> Option<Room> {
        const RANDOM_ROOMS: usize = 2000;
        let mut dice = Dice::new(0);
        let random = (0..RANDOM_ROOMS).map(|_| scattered(dice.between(4, 7), dice.between(5, 7), 0.25, &mut dice));
        self.iter().map(Misreading::smallest_room).chain(random).find(|room| match self.answer(room) {
            RobotAnswer::Count(count) => count != solve(room),
            RobotAnswer::Loops => true,
            RobotAnswer::Undefined => false,
        })
    }
}

impl From<Misreading> for Changes {
    fn from(misreading: Misreading) -> Self {
        Self::from_iter([misreading])
    }
}

/// Collects misreadings without looking for a [`Clash`].
impl FromIterator<Misreading> for Changes {
    fn from_iter<I: IntoIterator<Item = Misreading>>(misreadings: I) -> Self {
        let mut changes = Self::default();
        for misreading in misreadings {
            changes.has[misreading as usize] = true;
        }
        changes
    }
}

/// Writes the ids with commas between them, as commands and links take them.
impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Misreading::id).collect::<Vec<_>>().join(","))
    }
}
