//! An interpreter for the programs that the course builds. It does what their text would do, without a compiler.
//!
//! It cannot use `Robot::step`, because a slip can lead where no rule does: into a wall, or off the end of a table.
//!
//! A tick here is usually one round of the loop. A round that does more than a rule would, such as moving twice, is cut
//! into several ticks, so that each can be animated.

use super::blanks::{Blank, CellTest, Filling, TurnFormula, TurnsUpdate};
use super::execution::{BuiltProgram, ExecutedTick, Execution, LOOP_REPEATS, Termination};
use super::solution::{Purpose, SolutionLanguage};
use super::syntax::Statement;
use crate::rules::{Cell, Pose, Room, Rule, Wording};
use std::collections::HashSet;

/// The number that the program's room holds for dirty floor.
const DIRTY: u8 = 0;
/// The number that the program's room holds for a wall.
const WALL: u8 = 1;
/// The signs before `DR[d]` and `DC[d]` that give the cell ahead.
const AHEAD: (i32, i32) = (1, 1);

/// The lines that change `d`.
const TURNS: [Purpose; 3] = [Purpose::Turn, Purpose::TurnRight, Purpose::TurnRound];
/// The lines that change `r` and `c`.
const MOVES: [Purpose; 2] = [Purpose::Advance, Purpose::BackUp];
const CLEANING: [Purpose; 2] = [Purpose::Mark, Purpose::Count];

/// Runs a program until it ends, or is seen to loop.
pub fn run(program: &BuiltProgram, room: &Room) -> Execution {
    let mut interpreter = Interpreter::new(program, room);
    let mut seen = HashSet::new();
    let mut repeats = 0;
    let end = loop {
        if let Err(end) = interpreter.run_round() {
            break end;
        }
        let ExecutedTick { cell, d, turns, .. } = interpreter.now;
        // The program only tests `turns < 4`, so higher counts are the same state.
        let is_new_state = seen.insert((cell, d, turns.min(4), interpreter.next, interpreter.marked.len()));
        if !is_new_state {
            repeats += 1;
        }
        if repeats == LOOP_REPEATS {
            break Termination::Loops;
        }
    };
    Execution { ticks: interpreter.ticks, end }
}

/// The values of a program's fillings, each under its blank's name.
#[derive(Default)]
pub struct BlankValues {
    rows: [i32; 4],
    cols: [i32; 4],
    turn: TurnFormula,
    first_count: u64,
    pub mark: u8,
    behind: (i32, i32),
    wall: CellTest,
    after_advance: TurnsUpdate,
    after_turn: TurnsUpdate,
    after_back_up: TurnsUpdate,
    sides: (i32, i32),
    dirty_side: CellTest,
}

impl BlankValues {
    pub fn of(program: &BuiltProgram) -> Self {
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

/// The cell `(nr, nc)`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct NextCell {
    cell: Cell,
    /// Whether it was set as the cell behind, so that a move to it is a reversal.
    is_behind: bool,
}

struct Interpreter<'a> {
    program: &'a BuiltProgram,
    blanks: BlankValues,
    room: &'a Room,
    /// The cells that the program has marked as cleaned. A slip can mark a wall too.
    marked: HashSet<Cell>,
    next: Option<NextCell>,
    /// Whether the latest move was a reversal.
    has_backed_up: bool,
    /// The tick that is under way.
    now: ExecutedTick,
    ticks: Vec<ExecutedTick>,
}

impl<'a> Interpreter<'a> {
    fn new(program: &'a BuiltProgram, room: &'a Room) -> Self {
        let blanks = BlankValues::of(program);
        let Pose { cell, heading } = room.start();
        let now = ExecutedTick {
            rule: None,
            ran: Vec::new(),
            cell,
            d: heading.d().into(),
            turns: 0,
            count: blanks.first_count,
            looked_at: None,
            found: None,
            moves: 0,
            cleaned: 0,
        };
        let ticks = vec![now.clone()];
        Self { program, blanks, room, marked: HashSet::new(), next: None, has_backed_up: false, now, ticks }
    }

    /// Runs the body of the loop once. Returns `Err` if the program ends, even normally.
    fn run_round(&mut self) -> Result<(), Termination> {
        let result = self.run_block(&self.program.loop_body);
        let rule = match result {
            Ok(()) => self.rule_so_far(),
            Err(Termination::Prints(_)) => Some(Rule::Stop),
            Err(_) => None,
        };
        self.end_tick(rule);
        result
    }

    fn run_block(&mut self, block: &[Statement]) -> Result<(), Termination> {
        let outer_next = self.next;
        let mut has_taken_branch = false;
        for Statement { line, body } in block {
            if line.is_else() && has_taken_branch {
                continue;
            }
            if self.begins_a_tick(*line) {
                self.end_tick(self.rule_so_far());
            }
            self.now.ran.push(*line);
            if line.opens_a_block() {
                has_taken_branch = self.holds(*line)?;
                if has_taken_branch {
                    self.run_block(body)?;
                }
            } else {
                self.run_line(*line)?;
            }
        }
        // In C++ and Java, the `nr` and `nc` that a block declares end with it.
        if self.program.language != SolutionLanguage::Python {
            self.next = outer_next;
        }
        Ok(())
    }

    /// Evaluates the condition of an `if` or an `else`.
    fn holds(&mut self, line: Purpose) -> Result<bool, Termination> {
        Ok(match line {
            Purpose::IsDirty => self.read(self.now.cell)? == DIRTY,
            Purpose::MayTurn if self.program.wording == Wording::Classic => self.now.turns < 4,
            Purpose::MayTurn => self.has_dirty_side()?,
            Purpose::IsDirtyAhead => self.read_next(line)? == DIRTY,
            Purpose::IsNotDirty => self.read_next(line)? != DIRTY,
            Purpose::IsWallBehind => self.blanks.wall.holds(self.read_next(line)?),
            _ => true,
        })
    }

    fn run_line(&mut self, line: Purpose) -> Result<(), Termination> {
        match line {
            Purpose::Mark => {
                if self.marked.insert(self.now.cell) && !self.room.is_wall(self.now.cell) {
                    self.now.cleaned += 1;
                }
            }
            Purpose::Count => self.now.count += 1,
            Purpose::Turn => self.turn(self.blanks.turn),
            Purpose::TurnRight => self.turn(TurnFormula { by: 1, wraps: true }),
            Purpose::TurnRound => self.turn(TurnFormula { by: 2, wraps: true }),
            Purpose::Ahead | Purpose::Behind => {
                let is_behind = line == Purpose::Behind;
                let cell = self.beside(self.now.d, if is_behind { self.blanks.behind } else { AHEAD })?;
                self.next = Some(NextCell { cell, is_behind });
                self.now.looked_at = Some(cell);
            }
            Purpose::Advance | Purpose::BackUp => self.move_to_next(line)?,
            Purpose::ForgetTurns => self.update_turns(self.blanks.after_advance),
            Purpose::CountTurn => self.update_turns(self.blanks.after_turn),
            Purpose::ForgetTurnsAgain => self.update_turns(self.blanks.after_back_up),
            Purpose::Stop => {
                self.now.ran.push(Purpose::Print);
                return Err(Termination::Prints(self.now.count));
            }
            _ => unreachable!("{line:?} is not among the lines on offer"),
        }
        Ok(())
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

    fn turn(&mut self, TurnFormula { by, wraps }: TurnFormula) {
        let sum = self.now.d + by;
        self.now.d = match (wraps, self.program.language) {
            (false, _) => sum,
            (true, SolutionLanguage::Python) => sum.rem_euclid(4),
            (true, SolutionLanguage::Cpp | SolutionLanguage::Java) => sum % 4,
        };
    }

    /// Returns `(nr, nc)` for a line that uses it, and notes it in the current tick.
    fn use_next(&mut self, line: Purpose) -> Result<NextCell, Termination> {
        let next = self.next.ok_or(Termination::Unset(line))?;
        self.now.looked_at = Some(next.cell);
        Ok(next)
    }

    /// Reads `room[nr][nc]`, and notes what it holds in the current tick.
    fn read_next(&mut self, line: Purpose) -> Result<u8, Termination> {
        let cell = self.use_next(line)?.cell;
        let found = self.read(cell)?;
        self.now.found = Some(found);
        Ok(found)
    }

    /// Returns the number that the program's room holds for a cell.
    fn read(&self, cell: Cell) -> Result<u8, Termination> {
        if !self.room.contains(cell) {
            Err(Termination::OutsideRoom(cell))
        } else if self.marked.contains(&cell) {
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

    fn move_to_next(&mut self, line: Purpose) -> Result<(), Termination> {
        let NextCell { cell, is_behind } = self.use_next(line)?;
        if !self.room.contains(cell) {
            return Err(Termination::LeavesRoom);
        }
        if cell != self.now.cell {
            self.now.moves += 1;
        }
        self.now.cell = cell;
        self.has_backed_up = is_behind;
        Ok(())
    }

    fn update_turns(&mut self, update: TurnsUpdate) {
        match update {
            TurnsUpdate::Reset => self.now.turns = 0,
            TurnsUpdate::Increment => self.now.turns += 1,
            TurnsUpdate::Keep => {}
        }
    }

    /// Tests whether any of these lines has run in the current tick.
    fn has_run(&self, lines: &[Purpose]) -> bool {
        self.now.ran.iter().any(|line| lines.contains(line))
    }

    /// Tests whether this line would make the current tick do more than one rule does.
    fn begins_a_tick(&self, line: Purpose) -> bool {
        use Purpose::*;
        match line {
            ForgetTurns | CountTurn | ForgetTurnsAgain => false,
            _ if self.has_run(&MOVES) => true,
            Turn | TurnRight | TurnRound => self.has_run(&TURNS) || self.has_run(&CLEANING),
            Ahead | Behind => self.has_run(&[Ahead, Behind]),
            // In the 2023 wording, turning and advancing are two rules.
            Advance | BackUp if self.program.wording == Wording::Revised && self.has_run(&TURNS) => true,
            Advance | BackUp => self.has_run(&CLEANING),
            _ => false,
        }
    }

    /// Returns the rule that the lines of the current tick act out.
    fn rule_so_far(&self) -> Option<Rule> {
        match (self.has_run(&MOVES), self.has_run(&TURNS)) {
            (true, _) if self.has_backed_up => Some(Rule::BackUp),
            (true, true) => Some(Rule::TurnAndAdvance),
            (true, false) => Some(Rule::Advance),
            (false, true) => Some(Rule::Turn),
            (false, false) => self.has_run(&CLEANING).then_some(Rule::Clean),
        }
    }

    fn end_tick(&mut self, rule: Option<Rule>) {
        let ran = std::mem::take(&mut self.now.ran);
        self.ticks.push(ExecutedTick { rule, ran, ..self.now });
        self.now.looked_at = None;
        self.now.found = None;
    }
}
