//! The points at which a misreading departs from the rules. The default is the correct robot.

use super::Heading;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    pub looking: Looking,
    pub reversing: Reversing,
    pub counts_revisits: bool,
}

/// The order in which the sides are looked at, in the classic wording.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Looking {
    #[default]
    Anticlockwise,
    Clockwise,
    AheadFirst,
    ByCompass,
}

impl Looking {
    /// The side to look at after `turns` fruitless looks, and the heading if this one is fruitless too.
    pub(super) fn next(self, heading: Heading, turns: u8) -> (Heading, Heading) {
        match self {
            Self::Anticlockwise => (heading.left(), heading.left()),
            Self::Clockwise => (heading.right(), heading.right()),
            Self::AheadFirst => (heading, heading.left()),
            Self::ByCompass => (Heading::North.turned(turns), heading),
        }
    }
}

/// What happens when no neighbour is dirty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reversing {
    #[default]
    OneCell,
    Never,
    TwoCells,
    ThroughWalls,
    TurningRound,
}
