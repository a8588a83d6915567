//! The ways in which learners misread the rules.
//!
//! A misreading is the correct robot with one thing changed: its start, or one of its [`Habits`]. The exception is the
//! flood fill, which follows none of the rules and has its own walker in `flood.rs`.
//!
//! # Adding a misreading
//!
//! 1. Add a line to `misreadings!` below, with the variant and its id. Links and commands use the id. The
//!    commands and the assets call a misreading a *mistake*, as in `--mistake`.
//! 2. Say what it changes. If it misreads the start, add an arm to [`Misreading::start`], and list it in the last arm
//!    of [`habits`]. If it misreads a rule, add the habit to `rules/habits.rs`, and set it in [`habits`]. If that
//!    robot can go on for ever, have `Simulation::next` watch it for a loop.
//! 3. Put the smallest room in which its answer is wrong in `assets/rooms/mistakes/ID.txt`.
//! 4. Write five messages in each language's `mistakes.ftl`: `ID`, `ID-does`, `ID-thought`, `ID-rule` and `ID-code`.
//! 5. Add a program that has the misreading to `tests/programs/misreadings`, named after the id. Add the id,
//!    sample 2's answer and the smallest room's size to `MISREADINGS` in `tests/cli/mistakes.rs`. Add the misreading to
//!    the reference robot in `tests/support/reference.rs`.
//! 6. Add a row to the table of misreadings in `docs/rules.md`.
//! 7. The judge's suite gains rooms for the misreading. Write the stored reports afresh, as `docs/architecture.md` says,
//!    and update the counts of rooms and of misreadings in the tests and the docs.
//!
//! Compare, the command line and the judge's diagnosis then find it in [`Misreading::ALL`]. Worksheets have a list of
//! their own, `ON_PAPER`.

use super::flood;
use crate::rooms::built_in::bundled;
use crate::rules::{Cell, Ending, Habits, Heading, Looking, Pose, Reversing, Room, Stride, Walk};
use std::fmt;

/// Defines [`Misreading`] from a list of variants and their ids.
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

            /// Returns a room of the least area in which this misreading gives a wrong answer.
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

/// What a robot, correct or not, answers in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RobotAnswer {
    /// The robot stops, and reports this many cells cleaned.
    Count(u64),
    /// The robot never stops.
    Loops,
    /// The misread start is not on floor, so a real program could do anything.
    Undefined,
}

impl Misreading {
    pub fn answer(self, room: &Room) -> RobotAnswer {
        answer(&[self], room)
    }

    /// Returns the room with its start as this misreading takes it, or `None` if that start is off the floor.
    pub fn misread(self, room: &Room) -> Option<Room> {
        room.starting_at(self.start(room.start())).ok()
    }

    /// Returns this misreading's path through a room that [`Self::misread`] returned.
    pub fn walk(self, room: &Room) -> Box<dyn Iterator<Item = Stride> + '_> {
        match habits(&[self]) {
            Some(habits) => Box::new(Walk::new(room, habits)),
            None => Box::new(flood::path(room).into_iter()),
        }
    }

    /// Returns the pose in which this misreading's robot starts, given the true one.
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

/// Returns the answer of a robot that has all of `misreadings` at once.
pub fn answer(misreadings: &[Misreading], room: &Room) -> RobotAnswer {
    let start = misreadings.iter().fold(room.start(), |start, misreading| misreading.start(start));
    let Ok(room) = room.starting_at(start) else { return RobotAnswer::Undefined };
    let count = |last: Option<Stride>| RobotAnswer::Count(last.map_or(0, |stride| stride.count));
    let Some(habits) = habits(misreadings) else { return count(flood::path(&room).pop()) };
    let mut walk = Walk::new(&room, habits);
    let last = walk.by_ref().last();
    if walk.ending() == Ending::Loops { RobotAnswer::Loops } else { count(last) }
}

/// Returns the habits of a robot that has all of `misreadings`, or `None` if one of them is the flood fill.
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

/// Formats the answer as `solve --mistake` prints it.
impl fmt::Display for RobotAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => write!(f, "{count}"),
            Self::Loops => f.write_str("loops"),
            Self::Undefined => f.write_str("undefined"),
        }
    }
}
