//! An interpreter for a solution with its blanks filled. It does what the program's text would do, without a compiler.
//!
//! It cannot use `Robot::step`, because a slip can lead where no rule does: into a wall, or off the end of a table.

use super::blanks::{Blank, CellTest, Filling, TurnFormula, TurnsUpdate};
use super::solution::{Purpose, SolutionLanguage};
use crate::rules::{Cell, Heading, Pose, Room, Rule, Wording};
use std::collections::HashSet;

/// A program counts as looping once it has repeated a state this many times, which is enough for the loop to be seen.
pub const LOOP_REPEATS: usize = 10;

/// The number that the program's room holds for dirty floor.
const DIRTY: u8 = 0;
/// The number that the program's room holds for a wall.
const WALL: u8 = 1;
/// The signs before `DR[d]` and `DC[d]` that give the cell ahead.
const AHEAD: (i32, i32) = (1, 1);

/// A solution with its blanks filled. A blank that `fillings` leaves out has its right filling.
#[derive(Clone, Debug, PartialEq)]
pub struct FilledSolution {
    pub language: SolutionLanguage,
    pub wording: Wording,
    pub fillings: Vec<Filling>,
}

/// The program's variables after one rule.
#[derive(Clone, Copy, Debug)]
pub struct ExecutedTick {
    /// The rule that ran. It is `None` at the start, and for a tick in which the program fails.
    pub rule: Option<Rule>,
    /// The lines that ran, in order.
    pub ran: &'static [Purpose],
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
}

/// The record of one run of a [`FilledSolution`].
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

impl FilledSolution {
    pub fn filling(&self, blank: Blank) -> Filling {
        self.fillings.iter().copied().find(|filling| filling.blank() == blank).unwrap_or(blank.right())
    }

    /// Returns the number that the program stores in a cleaned cell.
    pub fn cleaned_as(&self) -> u8 {
        BlankValues::of(self).mark
    }

    pub fn run(&self, room: &Room) -> Execution {
        let mut interpreter = Interpreter::new(self, room);
        let mut seen = HashSet::new();
        let mut repeats = 0;
        let end = loop {
            if let Err(end) = interpreter.run_loop_body() {
                break end;
            }
            let ExecutedTick { cell, d, turns, cleaned, .. } = interpreter.now;
            // The program only tests `turns < 4`, so higher counts are the same state.
            let is_new_state = seen.insert((cell, d, turns.min(4), cleaned));
            if !is_new_state {
                repeats += 1;
            }
            if repeats == LOOP_REPEATS {
                break Termination::Loops;
            }
        };
        Execution { ticks: interpreter.ticks, end }
    }
}

/// The values of a program's fillings, each under its blank's name.
#[derive(Default)]
struct BlankValues {
    rows: [i32; 4],
    cols: [i32; 4],
    turn: TurnFormula,
    first_count: u64,
    mark: u8,
    behind: (i32, i32),
    wall: CellTest,
    after_advance: TurnsUpdate,
    after_turn: TurnsUpdate,
    after_back_up: TurnsUpdate,
    sides: (i32, i32),
    dirty_side: CellTest,
}

impl BlankValues {
    fn of(program: &FilledSolution) -> Self {
        let mut blanks = Self::default();
        for blank in Blank::ALL {
            match program.filling(blank) {
                Filling::Rows(table) => blanks.rows = table,
                Filling::Cols(table) => blanks.cols = table,
                Filling::Turn(turn) => blanks.turn = turn,
                Filling::FirstCount(count) => blanks.first_count = count,
                Filling::Mark(number) => blanks.mark = number,
                Filling::Behind(row, col) => blanks.behind = (row, col),
                Filling::Wall(test) => blanks.wall = test,
                Filling::AfterAdvance(turns) => blanks.after_advance = turns,
                Filling::AfterTurn(turns) => blanks.after_turn = turns,
                Filling::AfterBackUp(turns) => blanks.after_back_up = turns,
                Filling::Sides(first, end) => blanks.sides = (first, end),
                Filling::DirtySide(test) => blanks.dirty_side = test,
            }
        }
        blanks
    }
}

struct Interpreter<'a> {
    program: &'a FilledSolution,
    blanks: BlankValues,
    room: &'a Room,
    cleaned: HashSet<Cell>,
    now: ExecutedTick,
    ticks: Vec<ExecutedTick>,
}

impl<'a> Interpreter<'a> {
    fn new(program: &'a FilledSolution, room: &'a Room) -> Self {
        let blanks = BlankValues::of(program);
        let Pose { cell, heading } = room.start();
        let now = ExecutedTick {
            rule: None,
            ran: &[],
            cell,
            d: heading.d().into(),
            turns: 0,
            count: blanks.first_count,
            looked_at: None,
            found: None,
            moves: 0,
            cleaned: 0,
        };
        Self { program, blanks, room, cleaned: HashSet::new(), now, ticks: vec![now] }
    }

    /// Runs the body of the solution's loop once. Returns `Err` if the program ends, even normally.
    fn run_loop_body(&mut self) -> Result<(), Termination> {
        self.now.looked_at = None;
        if self.read(self.now.cell)? == DIRTY {
            self.cleaned.insert(self.now.cell);
            self.now.cleaned = self.cleaned.len() as u64;
            self.now.count += 1;
            self.record(Rule::Clean);
            return Ok(());
        }
        let may_turn = match self.program.wording {
            Wording::Classic => self.now.turns < 4,
            Wording::Revised => self.has_dirty_side().inspect_err(|_| self.fail(Rule::Turn, Purpose::MayTurn))?,
        };
        if may_turn { self.turn_and_look() } else { self.back_up_or_stop() }
    }

    fn has_dirty_side(&self) -> Result<bool, Termination> {
        let (first, end) = self.blanks.sides;
        for k in first..end {
            let found = self.read(self.beside(k, AHEAD)?)?;
            if self.blanks.dirty_side.holds(found) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn turn_and_look(&mut self) -> Result<(), Termination> {
        let sum = self.now.d + self.blanks.turn.by;
        self.now.d = match (self.blanks.turn.wraps, self.program.language) {
            (false, _) => sum,
            (true, SolutionLanguage::Python) => sum.rem_euclid(4),
            (true, SolutionLanguage::Cpp | SolutionLanguage::Java) => sum % 4,
        };
        let ahead = self.beside(self.now.d, AHEAD).inspect_err(|_| self.fail(Rule::Turn, Purpose::Ahead))?;
        let is_dirty = self.look_at(ahead).inspect_err(|_| self.fail(Rule::Turn, Purpose::IsDirtyAhead))? == DIRTY;
        match (self.program.wording, is_dirty) {
            (Wording::Classic, true) => {
                self.move_to(ahead);
                self.update_turns(self.blanks.after_advance);
                self.record(Rule::TurnAndAdvance);
            }
            (Wording::Classic, false) => {
                self.update_turns(self.blanks.after_turn);
                self.record(Rule::Turn);
            }
            (Wording::Revised, true) => {
                self.record(Rule::Turn);
                self.move_to(ahead);
                self.record(Rule::Advance);
            }
            (Wording::Revised, false) => self.record(Rule::Turn),
        }
        Ok(())
    }

    fn back_up_or_stop(&mut self) -> Result<(), Termination> {
        let behind = self.beside(self.now.d, self.blanks.behind)?;
        let found = self.look_at(behind).inspect_err(|_| self.fail(Rule::BackUp, Purpose::IsWallBehind))?;
        if self.blanks.wall.holds(found) {
            self.record(Rule::Stop);
            return Err(Termination::Prints(self.now.count));
        }
        self.move_to(behind);
        self.update_turns(self.blanks.after_back_up);
        self.record(Rule::BackUp);
        Ok(())
    }

    /// Reads a cell, and notes it in the current tick.
    fn look_at(&mut self, cell: Cell) -> Result<u8, Termination> {
        self.now.looked_at = Some(cell);
        self.now.found = self.read(cell).ok();
        self.read(cell)
    }

    /// Returns the number that the program's room holds for a cell.
    fn read(&self, cell: Cell) -> Result<u8, Termination> {
        if !self.room.contains(cell) {
            Err(Termination::OutsideRoom(cell))
        } else if self.cleaned.contains(&cell) {
            Ok(self.blanks.mark)
        } else if self.room.is_wall(cell) {
            Ok(WALL)
        } else {
            Ok(DIRTY)
        }
    }

    /// Returns the cell that the direction tables give for `d`, with these signs before `DR[d]` and `DC[d]`.
    fn beside(&self, d: i32, (row_sign, col_sign): (i32, i32)) -> Result<Cell, Termination> {
        // Python counts a negative index from the end.
        let least = if self.program.language == SolutionLanguage::Python { -4 } else { 0 };
        if !(least..4).contains(&d) {
            return Err(Termination::OutsideTable(d));
        }
        let index = d.rem_euclid(4) as usize;
        let Cell { row, col } = self.now.cell;
        Ok(Cell::new(row + row_sign * self.blanks.rows[index], col + col_sign * self.blanks.cols[index]))
    }

    fn move_to(&mut self, cell: Cell) {
        if cell != self.now.cell {
            self.now.moves += 1;
        }
        self.now.cell = cell;
    }

    fn update_turns(&mut self, update: TurnsUpdate) {
        // The 2023 wording's program has no `turns`.
        if self.program.wording == Wording::Revised {
            return;
        }
        match update {
            TurnsUpdate::Reset => self.now.turns = 0,
            TurnsUpdate::Increment => self.now.turns += 1,
            TurnsUpdate::Keep => {}
        }
    }

    fn record(&mut self, rule: Rule) {
        self.ticks.push(ExecutedTick {
            rule: Some(rule),
            ran: Purpose::run_by(rule, self.program.wording),
            ..self.now
        });
    }

    /// Records a tick that runs the lines of `rule` up to `line`, which fails.
    fn fail(&mut self, rule: Rule, line: Purpose) {
        let lines = Purpose::run_by(rule, self.program.wording);
        let ran = lines.split_inclusive(|each| *each == line).next().unwrap_or_default();
        self.ticks.push(ExecutedTick { ran, ..self.now });
    }
}
