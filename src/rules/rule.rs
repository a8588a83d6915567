//! The rules' names, and their numbers in the two wordings of the problem.

/// A wording of the problem. Both give the same path, and differ in how the robot turns on the spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Wording {
    /// The wording of 2017 has rules 1, 2a, 2b, 2c and 2d.
    #[default]
    Classic,
    /// The wording of 2023 has rules 1, 2-1, 2-2, 3-1 and 3-2.
    Revised,
}

impl Wording {
    pub(crate) const ALL: [Self; 2] = [Self::Classic, Self::Revised];

    /// Returns this wording's five rules, in their numbered order.
    pub fn rules(self) -> [Rule; 5] {
        use Rule::{Advance, BackUp, Clean, Stop, Turn, TurnAndAdvance};
        match self {
            Self::Classic => [Clean, TurnAndAdvance, Turn, BackUp, Stop],
            Self::Revised => [Clean, BackUp, Stop, Turn, Advance],
        }
    }

    /// Returns the name that the command line, links and the settings use for this wording.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Revised => "2023",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|wording| wording.id() == id)
    }
}

/// What a tick does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Clean the cell underneath: 1.
    Clean,
    /// Turn left and move onto the dirty cell there: 2a, in the classic wording only.
    TurnAndAdvance,
    /// Turn left on the spot: 2b or 3-1.
    Turn,
    /// Move onto the dirty cell ahead: 3-2, in the 2023 wording only.
    Advance,
    /// Move back one cell and keep the heading: 2c or 2-1.
    BackUp,
    /// Stop: 2d or 2-2.
    Stop,
}

impl Rule {
    pub(super) const COUNT: usize = Self::Stop as usize + 1;

    /// Returns the rule's number in `wording`, such as `2b`. Rules 2a and 3-2 keep theirs in either wording.
    pub fn label(self, wording: Wording) -> &'static str {
        match (self, wording) {
            (Self::Clean, _) => "1",
            (Self::TurnAndAdvance, _) => "2a",
            (Self::Advance, _) => "3-2",
            (Self::Turn, Wording::Classic) => "2b",
            (Self::Turn, Wording::Revised) => "3-1",
            (Self::BackUp, Wording::Classic) => "2c",
            (Self::BackUp, Wording::Revised) => "2-1",
            (Self::Stop, Wording::Classic) => "2d",
            (Self::Stop, Wording::Revised) => "2-2",
        }
    }

    /// Tests whether the rule takes the robot to another cell.
    pub fn is_move(self) -> bool {
        matches!(self, Self::TurnAndAdvance | Self::Advance | Self::BackUp)
    }
}
