//! The ways in which learners misread the rules.
//!
//! A misreading is the correct robot with one thing changed: its start, or one of its habits. The exception is the
//! flood fill, which follows none of the rules and has its own walker in `flood.rs`. A robot may have several at once,
//! which are its [`Changes`].
//!
//! # Adding a misreading
//!
//! 1. Add a line to `misreadings!` below, with the variant and its id. Links and commands use the id. The
//!    commands and the assets call a misreading a *mistake*, as in `--mistake`.
//! 2. Say which part of the rules it changes, in [`Misreading::part`], and how, in `changes.rs`. If it misreads a rule,
//!    add the habit to `rules/habits.rs`. If that robot can go on for ever, have `Simulation::next` watch it for a loop.
//!    Give its lines of code in `changed_code.rs`, and its flowchart's words in `words/sentences/changes.rs`.
//! 3. Put the smallest room in which its answer is wrong in `assets/rooms/mistakes/ID.txt`.
//! 4. Write five messages in each language's `mistakes.ftl`: `ID`, `ID-does`, `ID-thought`, `ID-rule` and `ID-code`.
//! 5. Add a program that has the misreading to `tests/programs/misreadings`, named after the id. Add the id,
//!    sample 2's answer and the smallest room's size to `MISREADINGS` in `tests/cli/mistakes.rs`. Add the misreading to
//!    the reference robot in `tests/support/reference.rs`.
//! 6. Add a row to the table of misreadings in `docs/rules.md`.
//! 7. The judge's suite gains rooms for the misreading. Write the stored reports afresh, as `docs/architecture.md` says,
//!    and update the counts of rooms and of misreadings in the tests and the docs.
//!
//! Explore, the command line and the judge's diagnosis then find it in [`Misreading::ALL`]. Worksheets have a list of
//! their own, `ON_PAPER`.

use super::changes::Changes;
use crate::rooms::built_in::bundled;
use crate::rules::Room;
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
    KeepsTurnCount = "keeps-turn-count",
}

/// A part of the rules that a misreading changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulePart {
    Start,
    /// The order in which the robot looks at its sides.
    Looking,
    /// When the count of turns starts again.
    TurnCount,
    Reversing,
    /// When the count of cleaned cells goes up.
    Count,
    /// When the run ends.
    Stop,
}

impl RulePart {
    pub const ALL: [Self; 6] = [Self::Looking, Self::Reversing, Self::Start, Self::TurnCount, Self::Count, Self::Stop];

    /// Returns the misreadings of this part.
    pub fn misreadings(self) -> impl Iterator<Item = Misreading> {
        Misreading::ALL.into_iter().filter(move |misreading| misreading.part() == self)
    }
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
        Changes::from(self).answer(room)
    }

    /// Tests whether this misreading's robot starts on floor in this room.
    pub fn is_defined_in(self, room: &Room) -> bool {
        Changes::from(self).misread(room).is_some()
    }

    pub fn part(self) -> RulePart {
        use Misreading::*;
        match self {
            NeverReverses | ReversesTwice | ReversesThroughWalls | TurnsWhenReversing => RulePart::Reversing,
            Clockwise | LooksAheadFirst | FixedOrder => RulePart::Looking,
            IgnoresHeading | MirroredHeading | SwapsRowColumn | OneBased => RulePart::Start,
            CountsRevisits => RulePart::Count,
            KeepsTurnCount => RulePart::TurnCount,
            FloodFill => RulePart::Stop,
        }
    }

    /// Tests whether no robot can have both misreadings.
    pub fn excludes(self, other: Self) -> bool {
        use Misreading::*;
        match (self, other) {
            _ if self == other => false,
            (FloodFill, _) | (_, FloodFill) => true,
            // The starting cell can be misread in both ways, and whatever happens to the starting heading.
            (SwapsRowColumn | OneBased, _) | (_, SwapsRowColumn | OneBased) => false,
            _ => self.part() == other.part(),
        }
    }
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
