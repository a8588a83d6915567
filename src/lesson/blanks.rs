//! The places in a solution that a learner fills in, and what may go in each: the right text, and slips that people make.

use super::solution::{Purpose, SolutionLanguage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    Rows,
    Cols,
    Turn,
    FirstCount,
    Mark,
    Behind,
    Wall,
    /// These three are only in the classic wording's program.
    AfterAdvance,
    AfterTurn,
    AfterBackUp,
    /// These two are only in the 2023 wording's.
    Sides,
    DirtySide,
}

/// What goes in the blank of the same name. Both its text and its effect come from these values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filling {
    Rows([i32; 4]),
    Cols([i32; 4]),
    Turn(Turn),
    FirstCount(u64),
    Mark(u8),
    /// The signs before `DR[d]` and `DC[d]`.
    Behind(i32, i32),
    Wall(Test),
    AfterAdvance(Turns),
    AfterTurn(Turns),
    AfterBackUp(Turns),
    /// The first heading that is tried, and the one after the last.
    Sides(i32, i32),
    DirtySide(Test),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub by: i32,
    /// It takes the remainder by 4.
    pub wraps: bool,
}

/// Of the number in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Is(u8),
    IsNot(u8),
}

/// What becomes of the turn count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turns {
    Forgotten,
    Counted,
    #[default]
    Kept,
}

const LEFT: Turn = Turn { by: 3, wraps: true };
/// Right in Python alone, whose remainder is never negative.
const LEFT_BY_SUBTRACTING: Turn = Turn { by: -1, wraps: true };

impl Blank {
    pub const ALL: [Self; 12] = {
        use Blank::*;
        [Rows, Cols, FirstCount, Sides, DirtySide, Mark, Turn, AfterAdvance, AfterTurn, Behind, Wall, AfterBackUp]
    };

    pub fn right(self) -> Filling {
        match self {
            Self::Rows => Filling::Rows([-1, 0, 1, 0]),
            Self::Cols => Filling::Cols([0, 1, 0, -1]),
            Self::Turn => Filling::Turn(LEFT),
            Self::FirstCount => Filling::FirstCount(0),
            Self::Mark => Filling::Mark(2),
            Self::Behind => Filling::Behind(-1, -1),
            Self::Wall => Filling::Wall(Test::Is(1)),
            Self::AfterAdvance => Filling::AfterAdvance(Turns::Forgotten),
            Self::AfterTurn => Filling::AfterTurn(Turns::Counted),
            Self::AfterBackUp => Filling::AfterBackUp(Turns::Forgotten),
            Self::Sides => Filling::Sides(0, 4),
            Self::DirtySide => Filling::DirtySide(Test::Is(0)),
        }
    }

    /// In the order in which they are offered, where the right one has no fixed place.
    pub fn choices(self) -> Vec<Filling> {
        let turns = [Turns::Kept, Turns::Forgotten, Turns::Counted];
        match self {
            Self::Rows => [[1, 0, -1, 0], [-1, 1, 0, 0], [-1, 0, 1, 0], [0, 1, 0, -1]].map(Filling::Rows).into(),
            Self::Cols => [[0, -1, 0, 1], [0, 1, 0, -1], [-1, 0, 1, 0], [0, 0, -1, 1]].map(Filling::Cols).into(),
            Self::Turn => {
                let slips = [Turn { by: 1, wraps: true }, Turn { by: -1, wraps: false }];
                [slips[0], slips[1], LEFT, LEFT_BY_SUBTRACTING].map(Filling::Turn).into()
            }
            Self::FirstCount => [0, 1].map(Filling::FirstCount).into(),
            Self::Mark => [0, 1, 2].map(Filling::Mark).into(),
            Self::Behind => vec![Filling::Behind(1, 1), Filling::Behind(-1, 1), Filling::Behind(-1, -1)],
            Self::Wall => [Test::IsNot(0), Test::Is(1), Test::Is(0)].map(Filling::Wall).into(),
            Self::AfterAdvance => turns.map(Filling::AfterAdvance).into(),
            Self::AfterTurn => turns.map(Filling::AfterTurn).into(),
            Self::AfterBackUp => turns.map(Filling::AfterBackUp).into(),
            Self::Sides => vec![Filling::Sides(0, 3), Filling::Sides(1, 4), Filling::Sides(0, 4)],
            Self::DirtySide => [Test::Is(0), Test::IsNot(1), Test::Is(2)].map(Filling::DirtySide).into(),
        }
    }

    /// What its line is for. A line outside the loop has no purpose.
    pub fn purpose(self) -> Option<Purpose> {
        match self {
            Self::Rows | Self::Cols | Self::FirstCount | Self::Sides | Self::DirtySide => None,
            Self::Turn => Some(Purpose::Turn),
            Self::Mark => Some(Purpose::Mark),
            Self::Behind => Some(Purpose::Behind),
            Self::Wall => Some(Purpose::IsWallBehind),
            Self::AfterAdvance => Some(Purpose::ForgetTurns),
            Self::AfterTurn => Some(Purpose::CountTurn),
            Self::AfterBackUp => Some(Purpose::ForgetTurnsAgain),
        }
    }
}

impl Filling {
    pub fn blank(self) -> Blank {
        match self {
            Self::Rows(_) => Blank::Rows,
            Self::Cols(_) => Blank::Cols,
            Self::Turn(_) => Blank::Turn,
            Self::FirstCount(_) => Blank::FirstCount,
            Self::Mark(_) => Blank::Mark,
            Self::Behind(..) => Blank::Behind,
            Self::Wall(_) => Blank::Wall,
            Self::AfterAdvance(_) => Blank::AfterAdvance,
            Self::AfterTurn(_) => Blank::AfterTurn,
            Self::AfterBackUp(_) => Blank::AfterBackUp,
            Self::Sides(..) => Blank::Sides,
            Self::DirtySide(_) => Blank::DirtySide,
        }
    }

    pub fn is_right(self, language: SolutionLanguage) -> bool {
        self == self.blank().right()
            || (language == SolutionLanguage::Python && self == Self::Turn(LEFT_BY_SUBTRACTING))
    }

    pub fn does_nothing(self) -> bool {
        matches!(self, Self::AfterAdvance(Turns::Kept) | Self::AfterTurn(Turns::Kept) | Self::AfterBackUp(Turns::Kept))
    }

    pub fn text(self, language: SolutionLanguage) -> String {
        let in_python = |python: String, others: String| match language {
            SolutionLanguage::Python => python,
            SolutionLanguage::Cpp | SolutionLanguage::Java => others,
        };
        let sign = |number: i32| if number < 0 { '-' } else { '+' };
        match self {
            Self::Rows(table) | Self::Cols(table) => table.map(|entry| entry.to_string()).join(", "),
            Self::Turn(Turn { by, wraps: true }) => format!("(d {} {}) % 4", sign(by), by.abs()),
            Self::Turn(Turn { by, wraps: false }) => format!("d {} {}", sign(by), by.abs()),
            Self::FirstCount(count) => format!("count = {count}"),
            Self::Mark(number) => number.to_string(),
            Self::Behind(row, col) => {
                let row = format!("r {} DR[d]", sign(row));
                let col = format!("c {} DC[d]", sign(col));
                in_python(format!("{row}, {col}"), format!("nr = {row}, nc = {col}"))
            }
            Self::Wall(Test::Is(number)) | Self::DirtySide(Test::Is(number)) => format!("== {number}"),
            Self::Wall(Test::IsNot(number)) | Self::DirtySide(Test::IsNot(number)) => format!("!= {number}"),
            Self::AfterAdvance(turns) | Self::AfterTurn(turns) | Self::AfterBackUp(turns) => match turns {
                Turns::Forgotten => in_python("turns = 0".into(), "turns = 0;".into()),
                Turns::Counted => in_python("turns += 1".into(), "turns++;".into()),
                Turns::Kept => in_python("pass".into(), ";".into()),
            },
            Self::Sides(0, end) => in_python(format!("range({end})"), format!("k = 0; k < {end}")),
            Self::Sides(first, end) => in_python(format!("range({first}, {end})"), format!("k = {first}; k < {end}")),
        }
    }
}

impl Default for Test {
    fn default() -> Self {
        Self::Is(0)
    }
}

impl Test {
    pub fn holds(self, cell: u8) -> bool {
        match self {
            Self::Is(number) => cell == number,
            Self::IsNot(number) => cell != number,
        }
    }
}
