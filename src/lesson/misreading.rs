//! The ways in which learners misread the rules. Each is the correct robot with one thing changed.

use super::flood;
use crate::rooms::built_in::bundled;
use crate::rules::{Cell, Ending, Habits, Heading, Looking, Pose, Reversing, Room, Stride, Walk};
use std::fmt;

macro_rules! misreadings {
    ($($variant:ident = $id:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Misreading {
            $($variant,)*
        }

        impl Misreading {
            pub const ALL: [Self; [$($id),*].len()] = [$(Self::$variant,)*];

            pub fn from_id(id: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|misreading| misreading.id() == id)
            }

            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)*
                }
            }

            /// A room of the least area in which the answer differs.
            pub fn smallest_room(self) -> Room {
                bundled(match self {
                    $(Self::$variant => include_str!(concat!("../../assets/rooms/mistakes/", $id, ".txt")),)*
                })
            }
        }
    };
}

misreadings! {
    NeverReverses = "never-reverses",
    ReversesTwice = "reverses-twice",
    ReversesThroughWalls = "reverses-through-walls",
    TurnsWhenReversing = "turns-when-reversing",
    Clockwise = "clockwise",
    LooksAheadFirst = "looks-ahead-first",
    FixedOrder = "fixed-order",
    FloodFill = "flood-fill",
    IgnoresHeading = "ignores-heading",
    MirroredHeading = "mirrored-heading",
    SwapsRowColumn = "swaps-row-column",
    OneBased = "one-based",
    CountsRevisits = "counts-revisits",
}

/// What a mistaken robot answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    Count(u64),
    Loops,
    /// Its start is not floor, and a real program could do anything.
    Undefined,
}

impl Misreading {
    pub fn answer(self, room: &Room) -> Answer {
        answer(&[self], room)
    }

    /// The room as this robot takes it, unless that puts its start off the floor.
    pub fn misread(self, room: &Room) -> Option<Room> {
        room.starting_at(self.start(room.start())).ok()
    }

    /// Walks a room that has been [misread](Self::misread).
    pub fn walk(self, room: &Room) -> Box<dyn Iterator<Item = Stride> + '_> {
        match habits(&[self]) {
            Some(habits) => Box::new(Walk::new(room, habits)),
            None => Box::new(flood::path(room).into_iter()),
        }
    }

    pub fn start(self, Pose { cell, heading }: Pose) -> Pose {
        match (self, heading) {
            (Self::IgnoresHeading, _) => Pose::new(cell, Heading::North),
            (Self::MirroredHeading, Heading::East | Heading::West) => Pose::new(cell, heading.behind()),
            (Self::SwapsRowColumn, _) => Pose::new(Cell::new(cell.col, cell.row), heading),
            (Self::OneBased, _) => Pose::new(Cell::new(cell.row - 1, cell.col - 1), heading),
            _ => Pose::new(cell, heading),
        }
    }
}

/// The answer of a robot that makes all of `misreadings` at once.
pub fn answer(misreadings: &[Misreading], room: &Room) -> Answer {
    let start = misreadings.iter().fold(room.start(), |start, misreading| misreading.start(start));
    let Ok(room) = room.starting_at(start) else { return Answer::Undefined };
    let count = |last: Option<Stride>| Answer::Count(last.map_or(0, |stride| stride.count));
    let Some(habits) = habits(misreadings) else { return count(flood::path(&room).pop()) };
    let mut walk = Walk::new(&room, habits);
    let last = walk.by_ref().last();
    if walk.ending() == Ending::Loops { Answer::Loops } else { count(last) }
}

/// A flood fill has none, since it follows none of the rules.
pub(super) fn habits(misreadings: &[Misreading]) -> Option<Habits> {
    let mut habits = Habits::default();
    for misreading in misreadings {
        match misreading {
            Misreading::NeverReverses => habits.reversing = Reversing::Never,
            Misreading::ReversesTwice => habits.reversing = Reversing::TwoCells,
            Misreading::ReversesThroughWalls => habits.reversing = Reversing::ThroughWalls,
            Misreading::TurnsWhenReversing => habits.reversing = Reversing::TurningRound,
            Misreading::Clockwise => habits.looking = Looking::Clockwise,
            Misreading::LooksAheadFirst => habits.looking = Looking::AheadFirst,
            Misreading::FixedOrder => habits.looking = Looking::ByCompass,
            Misreading::CountsRevisits => habits.counts_revisits = true,
            Misreading::FloodFill => return None,
            Misreading::IgnoresHeading
            | Misreading::MirroredHeading
            | Misreading::SwapsRowColumn
            | Misreading::OneBased => {}
        }
    }
    Some(habits)
}

/// The form that `solve --mistake` prints.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => write!(f, "{count}"),
            Self::Loops => f.write_str("loops"),
            Self::Undefined => f.write_str("undefined"),
        }
    }
}
