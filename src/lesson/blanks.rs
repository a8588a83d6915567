//! The gaps in a solution that a learner fills in, and the choices for each: the right text, and slips that people
//! make.

use super::solution::{Purpose, SolutionLanguage};
use crate::rules::Wording;

/// A gap in a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    /// The table `DR`, of each heading's step in rows.
    Rows,
    /// The table `DC`, of each heading's step in columns.
    Cols,
    /// The formula for a left turn.
    Turn,
    /// The value that `count` starts with.
    FirstCount,
    /// The number that marks a cell as cleaned.
    Mark,
    /// The formula for the cell behind the robot.
    Behind,
    /// The test for a wall behind the robot.
    Wall,
    /// The update of `turns` after the robot advances. Only the classic wording has it.
    AfterAdvance,
    /// The update of `turns` after a turn that finds no dirt. Only the classic wording has it.
    AfterTurn,
    /// The update of `turns` after the robot backs up. Only the classic wording has it.
    AfterBackUp,
    /// The range of headings in the search for a dirty neighbour. Only the 2023 wording has it.
    Sides,
    /// The test for a dirty neighbour. Only the 2023 wording has it.
    DirtySide,
}

/// A choice for the [`Blank`] of the same name. Both its source text and its effect come from the values that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filling {
    Rows([i32; 4]),
    Cols([i32; 4]),
    Turn(TurnFormula),
    FirstCount(u64),
    Mark(u8),
    /// The signs before `DR[d]` and `DC[d]`.
    Behind(i32, i32),
    Wall(CellTest),
    AfterAdvance(TurnsUpdate),
    AfterTurn(TurnsUpdate),
    AfterBackUp(TurnsUpdate),
    /// The range of headings to try: the first, and the one after the last.
    Sides(i32, i32),
    DirtySide(CellTest),
}

/// The new heading after a turn: `d + by`, or `(d + by) % 4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnFormula {
    pub by: i32,
    /// Whether the formula takes the remainder by 4.
    pub wraps: bool,
}

/// A comparison of the number that the program's room holds for a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellTest {
    Is(u8),
    IsNot(u8),
}

/// A statement that updates `turns`, the count of turns since the last move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TurnsUpdate {
    Reset,
    Increment,
    #[default]
    Keep,
}

const LEFT: TurnFormula = TurnFormula { by: 3, wraps: true };
/// This formula is correct only in Python, where a remainder by 4 is never negative.
const LEFT_BY_SUBTRACTING: TurnFormula = TurnFormula { by: -1, wraps: true };

impl Blank {
    pub const ALL: [Self; 12] = {
        use Blank::*;
        [Rows, Cols, Mark, FirstCount, Sides, DirtySide, Turn, AfterAdvance, AfterTurn, Behind, Wall, AfterBackUp]
    };

    /// Returns the blanks that the solutions of this wording have, in the order in which they are asked for.
    pub fn of_wording(wording: Wording) -> Vec<Self> {
        let is_in_solution = |blank: &Self| match blank {
            Self::AfterAdvance | Self::AfterTurn | Self::AfterBackUp => wording == Wording::Classic,
            Self::Sides | Self::DirtySide => wording == Wording::Revised,
            _ => true,
        };
        Self::ALL.into_iter().filter(is_in_solution).collect()
    }

    /// Returns the filling that the solutions have.
    pub fn right(self) -> Filling {
        match self {
            Self::Rows => Filling::Rows([-1, 0, 1, 0]),
            Self::Cols => Filling::Cols([0, 1, 0, -1]),
            Self::Turn => Filling::Turn(LEFT),
            Self::FirstCount => Filling::FirstCount(0),
            Self::Mark => Filling::Mark(2),
            Self::Behind => Filling::Behind(-1, -1),
            Self::Wall => Filling::Wall(CellTest::Is(1)),
            Self::AfterAdvance => Filling::AfterAdvance(TurnsUpdate::Reset),
            Self::AfterTurn => Filling::AfterTurn(TurnsUpdate::Increment),
            Self::AfterBackUp => Filling::AfterBackUp(TurnsUpdate::Reset),
            Self::Sides => Filling::Sides(0, 4),
            Self::DirtySide => Filling::DirtySide(CellTest::Is(0)),
        }
    }

    /// Returns the fillings in the order in which they are offered. The right one's position varies from blank to
    /// blank.
    pub fn choices(self) -> Vec<Filling> {
        let turns = [TurnsUpdate::Keep, TurnsUpdate::Reset, TurnsUpdate::Increment];
        match self {
            Self::Rows => [[1, 0, -1, 0], [-1, 1, 0, 0], [-1, 0, 1, 0], [0, 1, 0, -1]].map(Filling::Rows).into(),
            Self::Cols => [[0, -1, 0, 1], [0, 1, 0, -1], [-1, 0, 1, 0], [0, 0, -1, 1]].map(Filling::Cols).into(),
            Self::Turn => {
                let turns_right = TurnFormula { by: 1, wraps: true };
                let never_wraps = TurnFormula { by: -1, wraps: false };
                [turns_right, never_wraps, LEFT, LEFT_BY_SUBTRACTING].map(Filling::Turn).into()
            }
            Self::FirstCount => [0, 1].map(Filling::FirstCount).into(),
            Self::Mark => [0, 1, 2].map(Filling::Mark).into(),
            Self::Behind => vec![Filling::Behind(1, 1), Filling::Behind(-1, 1), Filling::Behind(-1, -1)],
            Self::Wall => [CellTest::IsNot(0), CellTest::Is(1), CellTest::Is(0)].map(Filling::Wall).into(),
            Self::AfterAdvance => turns.map(Filling::AfterAdvance).into(),
            Self::AfterTurn => turns.map(Filling::AfterTurn).into(),
            Self::AfterBackUp => turns.map(Filling::AfterBackUp).into(),
            Self::Sides => vec![Filling::Sides(0, 3), Filling::Sides(1, 4), Filling::Sides(0, 4)],
            Self::DirtySide => [CellTest::Is(0), CellTest::IsNot(1), CellTest::Is(2)].map(Filling::DirtySide).into(),
        }
    }

    /// Returns the name of the variable whose value shows what belongs in this blank, if there is one.
    pub fn variable(self) -> Option<&'static str> {
        match self {
            Self::FirstCount => Some("count"),
            Self::AfterAdvance | Self::AfterTurn | Self::AfterBackUp => Some("turns"),
            _ => None,
        }
    }

    /// Returns the purpose of the line that holds this blank, or `None` for a line outside the main loop.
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

    /// Tests whether the filling is an empty statement.
    pub fn does_nothing(self) -> bool {
        matches!(
            self,
            Self::AfterAdvance(TurnsUpdate::Keep)
                | Self::AfterTurn(TurnsUpdate::Keep)
                | Self::AfterBackUp(TurnsUpdate::Keep)
        )
    }

    /// Returns the source text that goes in the blank.
    pub fn text(self, language: SolutionLanguage) -> String {
        let python_or_others = |python: String, others: String| match language {
            SolutionLanguage::Python => python,
            SolutionLanguage::Cpp | SolutionLanguage::Java => others,
        };
        let sign = |number: i32| if number < 0 { '-' } else { '+' };
        match self {
            Self::Rows(table) | Self::Cols(table) => table.map(|entry| entry.to_string()).join(", "),
            Self::Turn(TurnFormula { by, wraps: true }) => format!("(d {} {}) % 4", sign(by), by.abs()),
            Self::Turn(TurnFormula { by, wraps: false }) => format!("d {} {}", sign(by), by.abs()),
            Self::FirstCount(count) => format!("count = {count}"),
            Self::Mark(number) => number.to_string(),
            Self::Behind(row, col) => {
                let row = format!("r {} DR[d]", sign(row));
                let col = format!("c {} DC[d]", sign(col));
                python_or_others(format!("{row}, {col}"), format!("nr = {row}, nc = {col}"))
            }
            Self::Wall(CellTest::Is(number)) | Self::DirtySide(CellTest::Is(number)) => format!("== {number}"),
            Self::Wall(CellTest::IsNot(number)) | Self::DirtySide(CellTest::IsNot(number)) => format!("!= {number}"),
            Self::AfterAdvance(turns) | Self::AfterTurn(turns) | Self::AfterBackUp(turns) => match turns {
                TurnsUpdate::Reset => python_or_others("turns = 0".into(), "turns = 0;".into()),
                TurnsUpdate::Increment => python_or_others("turns += 1".into(), "turns++;".into()),
                TurnsUpdate::Keep => python_or_others("pass".into(), ";".into()),
            },
            Self::Sides(0, end) => python_or_others(format!("range({end})"), format!("k = 0; k < {end}")),
            Self::Sides(first, end) => {
                python_or_others(format!("range({first}, {end})"), format!("k = {first}; k < {end}"))
            }
        }
    }
}

impl Default for CellTest {
    fn default() -> Self {
        Self::Is(0)
    }
}

impl CellTest {
    pub fn holds(self, cell: u8) -> bool {
        match self {
            Self::Is(number) => cell == number,
            Self::IsNot(number) => cell != number,
        }
    }
}
