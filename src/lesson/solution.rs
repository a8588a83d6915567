//! The model solutions in `assets/solutions`, and which of their lines each tick runs.
//!
//! In those files, a line that a tick can run ends in a comment with `@tag`, which names its [`Purpose`]. A `{name}`
//! stands for a comment that is filled in, in the user's language.

use crate::rules::{Cell, Habits, Looking, Moment, Reversing, Rule, Wording};

/// A programming language in which there is a solution and a starter file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SolutionLanguage {
    #[default]
    Python,
    Cpp,
    Java,
}

impl SolutionLanguage {
    pub const ALL: [Self; 3] = [Self::Python, Self::Cpp, Self::Java];

    pub fn id(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::Cpp => "cpp",
            Self::Java => "java",
        }
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Python => "main.py",
            Self::Cpp => "main.cpp",
            Self::Java => "Main.java",
        }
    }

    pub fn solution(self, wording: Wording) -> &'static str {
        match (self, wording) {
            (Self::Python, Wording::Classic) => include_str!("../../assets/solutions/classic.py"),
            (Self::Python, Wording::Revised) => include_str!("../../assets/solutions/2023.py"),
            (Self::Cpp, Wording::Classic) => include_str!("../../assets/solutions/classic.cpp"),
            (Self::Cpp, Wording::Revised) => include_str!("../../assets/solutions/2023.cpp"),
            (Self::Java, Wording::Classic) => include_str!("../../assets/solutions/classic.java"),
            (Self::Java, Wording::Revised) => include_str!("../../assets/solutions/2023.java"),
        }
    }

    /// Returns the classic solution with one slip, which takes a cleaned cell behind the robot for a wall.
    pub fn faulty(self) -> String {
        self.solution(Wording::Classic).replace("[nc] == 1", "[nc] != 0")
    }

    /// Returns the starter file, which reads the room and prints the count, and leaves the rules to the learner.
    pub fn starter(self) -> &'static str {
        match self {
            Self::Python => include_str!("../../assets/solutions/starter.py"),
            Self::Cpp => include_str!("../../assets/solutions/starter.cpp"),
            Self::Java => include_str!("../../assets/solutions/starter.java"),
        }
    }
}

/// What a line of a solution's main loop is for. The solutions in all languages share these purposes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    IsDirty,
    Mark,
    Count,
    MayTurn,
    Turn,
    Ahead,
    IsDirtyAhead,
    Advance,
    ForgetTurns,
    CountTurn,
    Behind,
    IsWallBehind,
    Stop,
    BackUp,
    ForgetTurnsAgain,
    Print,
    /// The `else` of [`Self::IsDirtyAhead`].
    ElseNoDirtAhead,
    /// The `else` of [`Self::MayTurn`].
    ElseNoTurn,
    /// The line turns the robot round. No solution has it, nor the lines after it.
    TurnRound,
    /// The line counts a cell as the robot backs onto it.
    CountAgain,
    TurnRight,
    /// The line tests whether the cell `(nr, nc)` is anything but dirty.
    IsNotDirty,
}

impl Purpose {
    /// Parses the `@tag` at the end of a solution's line. An `else` has no tag.
    pub fn of_tag(tag: &str) -> Option<Self> {
        Some(match tag {
            "is-dirty" => Self::IsDirty,
            "mark" => Self::Mark,
            "count" => Self::Count,
            "may-turn" => Self::MayTurn,
            "turn" => Self::Turn,
            "ahead" => Self::Ahead,
            "is-dirty-ahead" => Self::IsDirtyAhead,
            "advance" => Self::Advance,
            "forget-turns" => Self::ForgetTurns,
            "count-turn" => Self::CountTurn,
            "behind" => Self::Behind,
            "is-wall-behind" => Self::IsWallBehind,
            "stop" => Self::Stop,
            "back-up" => Self::BackUp,
            "forget-turns-again" => Self::ForgetTurnsAgain,
            "print" => Self::Print,
            "turn-round" => Self::TurnRound,
            "count-again" => Self::CountAgain,
            _ => return None,
        })
    }

    /// Returns the lines that a tick of this rule runs, in order.
    pub fn run_by(rule: Rule, wording: Wording) -> &'static [Self] {
        use Purpose::*;
        match (rule, wording) {
            (Rule::Clean, _) => &[IsDirty, Mark, Count],
            (Rule::TurnAndAdvance, _) => &[IsDirty, MayTurn, Turn, Ahead, IsDirtyAhead, Advance, ForgetTurns],
            (Rule::Turn, Wording::Classic) => &[IsDirty, MayTurn, Turn, Ahead, IsDirtyAhead, CountTurn],
            (Rule::Turn, Wording::Revised) => &[IsDirty, MayTurn, Turn, Ahead, IsDirtyAhead],
            (Rule::Advance, _) => &[Advance],
            (Rule::BackUp, Wording::Classic) => &[IsDirty, MayTurn, Behind, IsWallBehind, BackUp, ForgetTurnsAgain],
            (Rule::BackUp, Wording::Revised) => &[IsDirty, MayTurn, Behind, IsWallBehind, BackUp],
            (Rule::Stop, _) => &[IsDirty, MayTurn, Behind, IsWallBehind, Stop, Print],
        }
    }

    /// Returns the lines that a tick of this rule runs, in the code of a robot with these habits. The list may include
    /// lines that the code does not have.
    pub fn run_with(habits: Habits, rule: Rule, wording: Wording) -> &'static [Self] {
        use Purpose::*;
        match (rule, habits.looking, habits.reversing) {
            _ if habits == Habits::default() => Self::run_by(rule, wording),
            (Rule::TurnAndAdvance, Looking::AheadFirst, _) => {
                &[IsDirty, MayTurn, Ahead, IsDirtyAhead, Advance, ForgetTurns]
            }
            (Rule::Turn, Looking::ByCompass, _) => &[IsDirty, MayTurn, Ahead, IsDirtyAhead, CountTurn],
            (Rule::BackUp, ..) => {
                &[IsDirty, MayTurn, Behind, IsWallBehind, BackUp, TurnRound, CountAgain, ForgetTurnsAgain]
            }
            (Rule::Stop, _, Reversing::Never) => &[IsDirty, MayTurn, Stop, Print],
            _ => Self::run_by(rule, wording),
        }
    }

    /// Returns the parts of the line that name a cell, as all the solutions write them.
    pub fn subscripts(self) -> &'static [&'static str] {
        match self {
            Self::IsDirty | Self::Mark => &["[r][c]"],
            Self::Ahead | Self::Behind => &["nr", "nc", "DR[d]", "DC[d]"],
            Self::IsDirtyAhead | Self::IsWallBehind | Self::IsNotDirty => &["[nr][nc]"],
            Self::Advance | Self::BackUp => &["nr", "nc"],
            _ => &[],
        }
    }

    /// Tests whether the line is an `if`, an `else if` or an `else`, and so has a block under it.
    pub fn opens_a_block(self) -> bool {
        matches!(self, Self::IsDirty | Self::IsDirtyAhead | Self::IsWallBehind | Self::IsNotDirty) || self.is_else()
    }

    /// Tests whether the line is an `else if` or an `else`.
    pub fn is_else(self) -> bool {
        matches!(self, Self::MayTurn | Self::ElseNoDirtAhead | Self::ElseNoTurn)
    }

    /// Returns what the line does in the tick from `before` to `after`, or `None` if there is no value to show.
    pub fn effect(self, habits: Habits, before: &Moment, after: &Moment) -> Option<Effect> {
        let step = after.step?;
        let set = |name, old: u64, new: u64| Effect::Sets { name, old, new };
        let count = |moment: &Moment| moment.robot.cleaned() + habits.overcount(&moment.robot);
        Some(match self {
            Self::Count | Self::CountAgain => set("count", count(before), count(after)),
            Self::Turn | Self::TurnRound => set("d", step.from.heading.d().into(), step.to.heading.d().into()),
            Self::ForgetTurns | Self::CountTurn | Self::ForgetTurnsAgain => {
                set("turns", before.robot.turns().into(), after.robot.turns().into())
            }
            Self::Ahead | Self::Behind => Effect::Finds(step.looked_at),
            Self::Advance | Self::BackUp => Effect::Moves(step.to.cell),
            Self::Print => Effect::Prints(count(after)),
            _ => return None,
        })
    }
}

/// What a line of a solution does to the program's variables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Sets {
        name: &'static str,
        old: u64,
        new: u64,
    },
    /// The line sets `nr` and `nc` to this cell.
    Finds(Cell),
    /// The line sets `r` and `c` to this cell.
    Moves(Cell),
    Prints(u64),
}
