//! Finds the *deciding test*: the test or the assignment at which a wrong move parts from the rule.
//!
//! It compares the cells that the program read with those that the rule looks at. Each reason states only what the
//! recording shows.

use super::cell_reads::{CellRead, CellReads, Condition};
use super::finding::{MoveKind, WrongMove};
use super::replay::Replay;
use super::variable::Variable;
use crate::judge::code::Statement;
use crate::lesson::question::{Choice, Question};
use crate::rules::{Cell, Ground};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// These are the values that a flag or a count of turns may have.
const SMALL_COUNTS: RangeInclusive<i64> = 0..=5;

/// The step at which the program parted from the rule, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct DecidingTest {
    pub reason: Reason,
    pub step: usize,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The program read this cell where the rule looks behind.
    NotBehind(Cell),
    /// The program read this dirty cell, and had not read the one that the rule comes to first.
    OutOfOrder(Cell),
    /// The program never read this dirty cell, which the rule finds.
    Overlooked(Cell),
    /// This operand short-circuited the read of the dirty cell that the rule finds.
    Skipped(Cell, Condition),
    /// The program read the cell that matters, whose value was not seen to be wrong, and decided wrongly.
    Misjudged(Cell, Ground, Option<Condition>),
    /// The program read the right cell on `line`, and then put the robot on another.
    PutElsewhere { looked_at: Cell, line: usize },
    /// The looking ended on this dirty cell, at `read_step` on `line`, and a later test led to the stop.
    StopsAfterFinding { cell: Cell, read_step: usize, line: usize },
    /// A grid disagrees with the room or with the path. The deciding step read the item, and the step `writer` last set it.
    WrongItem { item: Variable, value: String, cell: Cell, ground: Ground, writer: Option<usize> },
    /// A counter or a flag kept its value from the move before.
    Leftover { variable: Variable, value: String },
    /// The program printed on this line as the robot stopped, and then a call that was waiting went on reading cells.
    CarriesOn { printed_on: usize },
}

impl DecidingTest {
    fn new(replay: &Replay, reason: Reason, step: usize) -> Self {
        Self { reason, step, line: replay.statement(step).line() }
    }

    /// Finds the deciding test of a wrong move, given the cells that were read during that move.
    pub(super) fn of(replay: &Replay, wrong: WrongMove, reads: &CellReads) -> Option<Self> {
        let went_to = match wrong.kind {
            MoveKind::MovesTo(cell) | MoveKind::BacksOnto(cell) | MoveKind::AdvancesOnto(cell) => Some(cell),
            MoveKind::Stops | MoveKind::Stays => None,
            MoveKind::StartsOn(_) | MoveKind::ResumesOn(_) | MoveKind::Crashes => return None,
        };
        let question = Question::of_move(&replay.run.room, wrong.number);
        MoveEvidence { replay, wrong, went_to, question, reads }.deciding_test()
    }

    /// Finds the test that took a cleaned cell for dirty, so that step `counting` counted it again in move `number`.
    pub(super) fn of_a_recount(replay: &Replay, number: usize, counting: usize) -> Option<Self> {
        let cell = replay.path[number].cell;
        let line = replay.statement(counting).line();
        let wrong = WrongMove { number: number as u64, kind: MoveKind::AdvancesOnto(cell), line, step: counting };
        let reads = &CellReads::during(replay, replay.steps_of_move(number).start..counting);
        let question = Question::of_move(&replay.run.room, wrong.number);
        MoveEvidence { replay, wrong, went_to: Some(cell), question, reads }.wrong_item(cell)
    }

    /// For a recursion whose every move was right, finds the call whose caller went on after the answer was printed.
    pub(super) fn after_the_stop(replay: &Replay) -> Option<Self> {
        if !replay.recurses() {
            return None;
        }
        let end = replay.step_count();
        let print = (replay.path.last()?.arrival..end).find(|step| replay.statement(*step).prints())?;
        let reads = CellReads::during(replay, print..end);
        let is_waiting =
            |call: &usize| replay.step(*call).frame < replay.step(print).frame && *call >= replay.path[0].arrival;
        let went_on = |call: &usize| reads.made().any(|read| replay.step(read.step).frame == replay.step(*call).frame);
        let call = replay.callers(print).filter(is_waiting).find(went_on)?;
        Some(Self::new(replay, Reason::CarriesOn { printed_on: replay.statement(print).line() }, call))
    }
}

/// What is known about one wrong move.
struct MoveEvidence<'a> {
    replay: &'a Replay,
    wrong: WrongMove,
    /// The cell that the program's robot went to, or `None` if it did not move.
    went_to: Option<Cell>,
    /// What the right robot sees and does in this move.
    question: Question,
    reads: &'a CellReads,
}

impl MoveEvidence<'_> {
    /// Tries each explanation in turn: a wrong value in a grid, a leftover counter, and then the reads themselves.
    fn deciding_test(&self) -> Option<DecidingTest> {
        if let Some(cell) = self.went_to {
            let is_taken_for_dirty = cell != self.behind() || matches!(self.wrong.kind, MoveKind::AdvancesOnto(_));
            if is_taken_for_dirty && let Some(deciding) = self.wrong_item(cell) {
                return Some(deciding);
            }
        }
        if let Some(deciding) = self.leftover() {
            return Some(deciding);
        }
        match self.question.answer {
            Choice::Advance(_) => self.instead_of_advancing(),
            Choice::BackUp | Choice::Stop => self.at_a_dead_end(),
        }
    }

    /// Explains a wrong move where the rule advances onto a dirty cell.
    fn instead_of_advancing(&self) -> Option<DecidingTest> {
        let target = self.question.destination(self.question.answer);
        if let Some(deciding) = self.wrong_item(target) {
            return Some(deciding);
        }
        // This is the read of the wrong cell that the robot went to.
        let chosen = self.went_to.filter(|cell| *cell != target).and_then(|cell| self.last_read_of(cell));
        if let Some(chosen) = chosen
            && self.ground(chosen.cell) == Ground::Dirty
            && !self.reads_by_statement_of(chosen).any(|read| read.step <= chosen.step && read.cell == target)
        {
            return Some(DecidingTest::new(self.replay, Reason::OutOfOrder(chosen.cell), chosen.step));
        }

        let last = self.reads_around().next_back();
        if let Some(read) = self.last_read_of(target) {
            let ended_on_it = last.is_some_and(|last| last.cell == target);
            let after_finding_it = match self.went_to {
                Some(_) if ended_on_it => Some(self.put_elsewhere(read)),
                None if ended_on_it => self.stops_after_finding(read),
                _ => None,
            };
            return Some(after_finding_it.unwrap_or_else(|| self.misjudged(read)));
        }
        if let Some(skipped) = self.reads.all.iter().rfind(|read| read.cell == target && !read.was_made) {
            return Some(DecidingTest::new(
                self.replay,
                Reason::Skipped(target, skipped.condition.clone()?),
                skipped.step,
            ));
        }
        if let Some(chosen) = chosen
            && self.is_scanning(chosen)
            && self.led_to_the_move(chosen)
        {
            return Some(self.misjudged(chosen));
        }

        if self.reads.is_partial {
            return None;
        }
        // The line that looks round is to blame, and not a test of the cell behind that comes after it.
        let is_repeated =
            |read: &&CellRead| self.reads_by_statement_of(read).any(|other| other.was_made && other.step != read.step);
        let blamed = self.reads_around().rfind(is_repeated).or(last)?;
        Some(DecidingTest::new(self.replay, Reason::Overlooked(target), blamed.step))
    }

    /// Explains a wrong move where the rule backs up or stops.
    fn at_a_dead_end(&self) -> Option<DecidingTest> {
        let last = self.reads_around().next_back()?;
        let Some(test) = self.test_of_the_cell_behind(last) else {
            let went_straight_there = self.went_to == Some(last.cell) && self.led_to_the_move(last);
            return went_straight_there.then(|| self.misjudged(last));
        };
        let behind = self.behind();
        if test.cell != behind {
            return Some(DecidingTest::new(self.replay, Reason::NotBehind(test.cell), test.step));
        }
        if self.question.answer == Choice::BackUp && self.went_to.is_some_and(|cell| cell != behind) {
            return Some(self.put_elsewhere(test));
        }
        if (self.went_to.is_none() || self.ground(behind) == Ground::Wall)
            && let Some(deciding) = self.wrong_item(behind)
        {
            return Some(deciding);
        }
        Some(self.misjudged(test))
    }

    /// Returns the read that the program meant as its test of the cell behind. `last` is the last read of the move.
    fn test_of_the_cell_behind<'r>(&'r self, last: &'r CellRead) -> Option<&'r CellRead> {
        let is_endless = self.wrong.kind == MoveKind::Stays;
        if let Some(read) = self.reads_around().rfind(|read| !self.is_scanning(read))
            && (read.step == last.step || is_endless)
        {
            return Some(read);
        }
        // The statement that looks round may test the cell behind too, by reading one cell a second time.
        let is_read_again = self.reads_around().any(|read| read.cell == last.cell && read.step != last.step);
        (is_read_again && !is_endless).then_some(last)
    }

    /// Finds the last read of a cell that gave a wrong value, and the step that wrote that value.
    fn wrong_item(&self, cell: Cell) -> Option<DecidingTest> {
        let replay = self.replay;
        if !replay.run.room.contains(cell) {
            return None;
        }
        let ground = self.ground(cell);
        let grids: HashSet<_> = self.reads.all.iter().map(|read| read.item.grid().to_string()).collect();
        let has_one_grid = grids.len() == 1;
        let read =
            self.reads.made().rfind(|read| read.cell == cell && self.has_wrong_value(read, ground, has_one_grid))?;
        let item = read.item.clone();
        let value = replay.evaluator(read.step).formatted(&item)?;
        let writer = (0..read.step).rfind(|step| {
            replay.statement(*step).writes(&item.root) && replay.evaluator(*step).variables_written().contains(&item)
        });
        Some(DecidingTest::new(self.replay, Reason::WrongItem { item, value, cell, ground, writer }, read.step))
    }

    /// Tests whether the value that was read disagrees with what the cell really is.
    fn has_wrong_value(&self, read: &CellRead, ground: Ground, has_one_grid: bool) -> bool {
        let evaluator = self.replay.evaluator(read.step);
        let statement = evaluator.statement;
        if evaluator.recording.value(&read.item, evaluator.step.before).is_some_and(|value| value.is_string()) {
            // A string is wrong unless the statement compares it with a string.
            return !statement.words.iter().any(|word| word.starts_with(['"', '\'']));
        }
        let Some(value) = evaluator.number(&read.item) else { return false };
        // The room's corner is a wall. It holds 1 in a grid of the room, and 0 in a grid of visited cells.
        let corner = evaluator.number(&self.replay.corner_of(&read.item));
        // The program may keep its visited cells in a set, which is not recorded.
        let is_the_only_record = has_one_grid && !statement.mentions(&["in", "contains", "count", "find"]);
        match (corner, ground) {
            (Some(1), Ground::Wall) | (Some(0), Ground::Clean) => value == 0,
            (Some(1), Ground::Clean) => value == 1 || (value == 0 && is_the_only_record),
            (Some(0 | 1), Ground::Dirty) => value != 0,
            _ => false,
        }
    }

    /// Finds a test of a counter or a flag that was not reset. That is suspected only if the move ended before the program
    /// had read all that the rule looks at.
    fn leftover(&self) -> Option<DecidingTest> {
        let replay = self.replay;
        if self.reads.is_partial || self.question.looks().iter().all(|(cell, _)| self.last_read_of(*cell).is_some()) {
            return None;
        }
        let start = replay.steps_of_move(self.wrong.number as usize).start;
        for test in (start..=self.wrong.step).filter(|step| replay.statement(*step).is_test) {
            for variable in replay.evaluator(test).variables_read() {
                if self.is_left_over(&variable, start, test) {
                    let value = replay.evaluator(start).formatted(&variable)?;
                    return Some(DecidingTest::new(self.replay, Reason::Leftover { variable, value }, test));
                }
            }
        }
        None
    }

    /// Tests whether a variable is a small count that differs at step `start` from its value when the robot started,
    /// and is not reset by step `test`.
    fn is_left_over(&self, variable: &Variable, start: usize, test: usize) -> bool {
        let replay = self.replay;
        let name = variable.name();
        if !variable.keys.is_empty() || replay.is_pose(variable) || replay.statement(test).is_only_a_subscript(name) {
            return false;
        }
        // A heading is small too, and rightly keeps its value. It shows as the whole subscript of a list.
        let is_a_subscript = |statement: &Statement| statement.words.windows(3).any(|words| words == ["[", name, "]"]);
        if replay.script.statements.iter().any(is_a_subscript) {
            return false;
        }
        let Some(initial) = replay.evaluator(replay.path[0].arrival).number(variable) else { return false };
        let Some(value) = replay.evaluator(start).number(variable) else { return false };
        let resets = |step: usize| replay.statement(step).writes(name) && !replay.statement(step).updates(name);
        value != initial && SMALL_COUNTS.contains(&value) && !(start..=test).any(resets)
    }

    fn misjudged(&self, read: &CellRead) -> DecidingTest {
        DecidingTest::new(
            self.replay,
            Reason::Misjudged(read.cell, self.ground(read.cell), read.condition.clone()),
            read.step,
        )
    }

    /// Finds the test that led to the stop, if the test in `read` took its cell for dirty and entered its body.
    fn stops_after_finding(&self, read: &CellRead) -> Option<DecidingTest> {
        let replay = self.replay;
        let condition = read.condition.as_ref()?;
        let found_dirt = condition.was_true && condition.text.replace(' ', "").ends_with("==0");
        let later_test = (read.step + 1..=self.wrong.step).rfind(|step| replay.statement(*step).is_test)?;
        if !found_dirt || replay.step(read.step + 1).statement != replay.step(read.step).statement + 1 {
            return None;
        }
        let line = replay.statement(read.step).line();
        let reason = Reason::StopsAfterFinding { cell: read.cell, read_step: read.step, line };
        (self.wrong.kind == MoveKind::Stops).then(|| DecidingTest::new(replay, reason, later_test))
    }

    fn put_elsewhere(&self, read: &CellRead) -> DecidingTest {
        let line = self.replay.statement(read.step).line();
        DecidingTest::new(self.replay, Reason::PutElsewhere { looked_at: read.cell, line }, self.wrong.step)
    }

    /// Returns the cell behind the right robot.
    fn behind(&self) -> Cell {
        self.question.destination(Choice::BackUp)
    }

    /// Returns what a cell really is as the move begins.
    fn ground(&self, cell: Cell) -> Ground {
        if self.replay.run.room.is_wall(cell) {
            Ground::Wall
        } else if self.replay.path[..self.wrong.number as usize].iter().any(|stay| stay.cell == cell) {
            Ground::Clean
        } else {
            Ground::Dirty
        }
    }

    fn last_read_of(&self, cell: Cell) -> Option<&CellRead> {
        self.reads.made().rfind(|read| read.cell == cell)
    }

    /// Returns the reads that were made of any cell but the robot's own.
    fn reads_around(&self) -> impl DoubleEndedIterator<Item = &CellRead> {
        let own = self.question.pose().cell;
        self.reads.made().filter(move |read| read.cell != own)
    }

    /// Returns the reads, made or short-circuited, of the statement that `read` is in.
    fn reads_by_statement_of(&self, read: &CellRead) -> impl Iterator<Item = &CellRead> {
        let statement = self.replay.step(read.step).statement;
        self.reads.all.iter().filter(move |other| self.replay.step(other.step).statement == statement)
    }

    /// Tests whether a read's statement looks round, which shows as its reading more than two different cells.
    fn is_scanning(&self, read: &CellRead) -> bool {
        self.reads_by_statement_of(read).map(|other| other.cell).collect::<HashSet<_>>().len() > 2
    }

    /// Tests whether no other test ran between a read and the move.
    fn led_to_the_move(&self, read: &CellRead) -> bool {
        (read.step + 1..self.wrong.step).all(|step| !self.replay.statement(step).is_test)
    }
}
