//! The programs that the course builds, and the record of what one does in a room.

use super::arrangement::Arrangement;
use super::blanks::{Blank, Filling};
use super::interpreter::{self, BlankValues};
use super::solution::{Purpose, SolutionLanguage};
use super::syntax::{Statement, SyntaxError, parse};
use crate::rules::{Cell, Heading, Pose, Room, Rule, Wording};

/// A program counts as looping once it has repeated a state this many times, which is enough for the loop to be seen.
pub const LOOP_REPEATS: usize = 10;

/// A program that a learner has built, by filling in blanks or by arranging lines.
#[derive(Clone, Debug, PartialEq)]
pub struct BuiltProgram {
    pub language: SolutionLanguage,
    pub wording: Wording,
    /// A blank that is left out has its right filling.
    pub fillings: Vec<Filling>,
    pub(super) loop_body: Vec<Statement>,
}

/// The program's variables after one tick.
#[derive(Clone, Debug)]
pub struct ExecutedTick {
    /// The rule that the tick acts out. It is `None` at the start, and if the robot does nothing or the program fails.
    pub rule: Option<Rule>,
    /// The lines that ran, in order.
    pub ran: Vec<Purpose>,
    pub cell: Cell,
    pub d: i32,
    pub turns: u64,
    pub count: u64,
    /// The cell `(nr, nc)`, if this tick set it.
    pub looked_at: Option<Cell>,
    /// The number that the program's room holds at `looked_at`.
    pub found: Option<u8>,
    /// The moves made so far.
    pub moves: u64,
    /// The cells really cleaned so far, whatever `count` says.
    pub cleaned: u64,
}

/// How a program's run ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Termination {
    Prints(u64),
    Loops,
    /// The program reads a cell outside the room. What follows depends on the language, and in C++ on luck.
    OutsideRoom(Cell),
    /// The program indexes a direction table out of range. What follows depends on the language too.
    OutsideTable(i32),
    /// The robot is about to move out of the room, where it could go on for ever.
    LeavesRoom,
    /// A Python program uses `nr` and `nc` on this line before it has set them.
    Unset(Purpose),
}

/// The record of one run of a [`BuiltProgram`].
#[derive(Debug)]
pub struct Execution {
    /// The starting state, and then the state after each tick.
    pub ticks: Vec<ExecutedTick>,
    pub end: Termination,
}

impl ExecutedTick {
    pub fn pose(&self) -> Pose {
        Pose::new(self.cell, Heading::North.turned(self.d.rem_euclid(4) as u8))
    }
}

impl BuiltProgram {
    /// Returns the solution with these fillings in its blanks.
    pub fn filled(language: SolutionLanguage, wording: Wording, fillings: Vec<Filling>) -> Self {
        let solution = Self::arranged(language, wording, &Arrangement::solution(wording));
        Self { fillings, ..solution.expect("the solution is a program") }
    }

    /// Returns the program that has this arrangement for its loop.
    pub fn arranged(language: SolutionLanguage, wording: Wording, lines: &Arrangement) -> Result<Self, SyntaxError> {
        Ok(Self { language, wording, fillings: Vec::new(), loop_body: parse(lines, language)? })
    }

    pub fn filling(&self, blank: Blank) -> Filling {
        self.fillings.iter().copied().find(|filling| filling.blank() == blank).unwrap_or(blank.right())
    }

    /// Returns the number that the program stores in a cleaned cell.
    pub fn cleaned_as(&self) -> u8 {
        BlankValues::of(self).mark
    }

    pub fn run(&self, room: &Room) -> Execution {
        interpreter::run(self, room)
    }
}
