//! What a solution does with its blanks filled, line for line as its text would, with no compiler.
//!
//! It is not `Robot::step`, since a slip can lead where no rule does: into a wall, or off the end of a table.

use super::blanks::{Blank, Filling, Test, Turn, Turns};
use super::solution::{Purpose, SolutionLanguage};
use crate::rules::{Cell, Heading, Pose, Room, Rule, Wording};
use std::collections::HashSet;

/// The ticks that are run once a program is known to loop, so that it can be seen to.
pub const ENCORE: usize = 10;

/// A solution with its blanks filled. Those that `fillings` leaves out are right.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub language: SolutionLanguage,
    pub wording: Wording,
    pub fillings: Vec<Filling>,
}

/// The program's variables after one rule.
#[derive(Clone, Copy, Debug)]
pub struct Tick {
    /// There is none at the start, nor where the program fails.
    pub rule: Option<Rule>,
    pub ran: &'static [Purpose],
    pub cell: Cell,
    pub d: i32,
    pub turns: u64,
    pub count: u64,
    /// `nr` and `nc`, if this tick set them, and the number that the room has there.
    pub looked_at: Option<Cell>,
    pub found: Option<u8>,
    /// What really happened, whatever `count` says.
    pub moves: u64,
    pub cleaned: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Prints(u64),
    Loops,
    /// What follows these two depends on the language, and in C++ on luck.
    OutsideRoom(Cell),
    OutsideTable(i32),
}

#[derive(Debug)]
pub struct Execution {
    /// The first is the start.
    pub ticks: Vec<Tick>,
    pub end: End,
}

impl Tick {
    pub fn pose(&self) -> Pose {
        Pose::new(self.cell, Heading::North.turned(self.d.rem_euclid(4) as u8))
    }
}

impl Program {
    pub fn filling(&self, blank: Blank) -> Filling {
        self.fillings.iter().copied().find(|filling| filling.blank() == blank).unwrap_or(blank.right())
    }

    pub fn run(&self, room: &Room) -> Execution {
        let mut machine = Machine::new(self, room);
        let mut seen = HashSet::new();
        let mut repeats = 0;
        let end = loop {
            if let Err(end) = machine.go_round_loop() {
                break end;
            }
            let Tick { cell, d, turns, cleaned, .. } = machine.now;
            repeats += usize::from(!seen.insert((cell, d, turns.min(4), cleaned)));
            if repeats == ENCORE {
                break End::Loops;
            }
        };
        Execution { ticks: machine.ticks, end }
    }
}

/// The blanks' values, by name.
#[derive(Default)]
struct Blanks {
    rows: [i32; 4],
    cols: [i32; 4],
    turn: Turn,
    first_count: u64,
    mark: u8,
    behind: (i32, i32),
    wall: Test,
    after_advance: Turns,
    after_turn: Turns,
    after_back_up: Turns,
    sides: (i32, i32),
    dirty_side: Test,
}

impl Blanks {
    fn of(program: &Program) -> Self {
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

struct Machine<'a> {
    program: &'a Program,
    blanks: Blanks,
    room: &'a Room,
    cleaned: HashSet<Cell>,
    now: Tick,
    ticks: Vec<Tick>,
}

impl<'a> Machine<'a> {
    fn new(program: &'a Program, room: &'a Room) -> Self {
        let blanks = Blanks::of(program);
        let Pose { cell, heading } = room.start();
        let now = Tick {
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

    /// The body of the solution's loop, once.
    fn go_round_loop(&mut self) -> Result<(), End> {
        self.now.looked_at = None;
        if self.read(self.now.cell)? == 0 {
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

    fn has_dirty_side(&self) -> Result<bool, End> {
        for k in self.blanks.sides.0..self.blanks.sides.1 {
            let found = self.read(self.beside(k, (1, 1))?)?;
            if self.blanks.dirty_side.holds(found) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn turn_and_look(&mut self) -> Result<(), End> {
        let sum = self.now.d + self.blanks.turn.by;
        self.now.d = match (self.blanks.turn.wraps, self.program.language) {
            (false, _) => sum,
            (true, SolutionLanguage::Python) => sum.rem_euclid(4),
            (true, SolutionLanguage::Cpp | SolutionLanguage::Java) => sum % 4,
        };
        let ahead = self.beside(self.now.d, (1, 1)).inspect_err(|_| self.fail(Rule::Turn, Purpose::Ahead))?;
        let is_dirty = self.look_at(ahead).inspect_err(|_| self.fail(Rule::Turn, Purpose::IsDirtyAhead))? == 0;
        match (self.program.wording, is_dirty) {
            (Wording::Classic, true) => {
                self.move_to(ahead);
                self.change_turns(self.blanks.after_advance);
                self.record(Rule::TurnAndAdvance);
            }
            (Wording::Classic, false) => {
                self.change_turns(self.blanks.after_turn);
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

    fn back_up_or_stop(&mut self) -> Result<(), End> {
        let behind = self.beside(self.now.d, self.blanks.behind)?;
        let found = self.look_at(behind).inspect_err(|_| self.fail(Rule::BackUp, Purpose::IsWallBehind))?;
        if self.blanks.wall.holds(found) {
            self.record(Rule::Stop);
            return Err(End::Prints(self.now.count));
        }
        self.move_to(behind);
        self.change_turns(self.blanks.after_back_up);
        self.record(Rule::BackUp);
        Ok(())
    }

    fn look_at(&mut self, cell: Cell) -> Result<u8, End> {
        self.now.looked_at = Some(cell);
        self.now.found = self.read(cell).ok();
        self.read(cell)
    }

    fn read(&self, cell: Cell) -> Result<u8, End> {
        match self.room.contains(cell) {
            true if self.cleaned.contains(&cell) => Ok(self.blanks.mark),
            true => Ok(self.room.is_wall(cell).into()),
            false => Err(End::OutsideRoom(cell)),
        }
    }

    /// The cell that the direction tables give for `d`, with these signs before them.
    fn beside(&self, d: i32, (row_sign, col_sign): (i32, i32)) -> Result<Cell, End> {
        // Python counts a negative index from the end.
        let least = if self.program.language == SolutionLanguage::Python { -4 } else { 0 };
        if !(least..4).contains(&d) {
            return Err(End::OutsideTable(d));
        }
        let index = d.rem_euclid(4) as usize;
        let Cell { row, col } = self.now.cell;
        Ok(Cell::new(row + row_sign * self.blanks.rows[index], col + col_sign * self.blanks.cols[index]))
    }

    fn move_to(&mut self, cell: Cell) {
        self.now.moves += u64::from(cell != self.now.cell);
        self.now.cell = cell;
    }

    fn change_turns(&mut self, change: Turns) {
        match change {
            _ if self.program.wording == Wording::Revised => {}
            Turns::Forgotten => self.now.turns = 0,
            Turns::Counted => self.now.turns += 1,
            Turns::Kept => {}
        }
    }

    fn record(&mut self, rule: Rule) {
        self.ticks.push(Tick { rule: Some(rule), ran: Purpose::run_by(rule, self.program.wording), ..self.now });
    }

    /// Records the lines of `rule` as far as the one that fails.
    fn fail(&mut self, rule: Rule, line: Purpose) {
        let lines = Purpose::run_by(rule, self.program.wording);
        let ran = lines.split_inclusive(|each| *each == line).next().unwrap_or_default();
        self.ticks.push(Tick { ran, ..self.now });
    }
}
