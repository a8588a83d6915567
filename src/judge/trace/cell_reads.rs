//! Finds the cells that a program read from its grids, by evaluating its conditions again from the recorded values.
//!
//! A recording has only whole statements. Evaluating `a and b` again shows whether `b` was reached or short-circuited.

use super::replay::Replay;
use super::values::{Evaluator, Observation};
use super::variable::{Key, Variable};
use crate::judge::code::expression::{Expr, ExprKind, Precedence};
use crate::rules::Cell;
use serde_json::Value;
use std::ops::Range;

/// Only this many steps are evaluated. A move that takes more is going round in a loop.
const MOST_STEPS: usize = 400;

#[derive(Debug, Default)]
pub struct CellReads {
    /// Holds the reads in order, with those that were short-circuited.
    pub all: Vec<CellRead>,
    /// There may have been other reads, as in a comprehension or after an operand whose value is not known.
    pub is_partial: bool,
}

/// A mention of a grid's cell in a step, such as `board[nx][ny]`.
#[derive(Clone, Debug)]
pub struct CellRead {
    pub cell: Cell,
    pub step: usize,
    /// The item of the grid, with its subscripts evaluated.
    pub item: Variable,
    /// This is false if an earlier operand short-circuited the read.
    pub was_made: bool,
    /// The operand that the read is in, or the one that short-circuited it.
    pub condition: Option<Condition>,
}

/// One operand of a test, such as `nx < n`, with its result and the values in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub text: String,
    pub was_true: bool,
    pub values: Vec<Observation>,
}

/// Whether the program evaluated a part of an expression.
#[derive(Clone)]
enum Reach {
    Reached,
    Unsure,
    /// The part was short-circuited, by this operand if that is known.
    SkippedBy(Option<Condition>),
}

impl CellReads {
    pub(super) fn during(replay: &Replay, steps: Range<usize>) -> Self {
        let mut reads = Self { is_partial: steps.len() > MOST_STEPS, ..Self::default() };
        for step in steps.take(MOST_STEPS) {
            let statement = replay.statement(step);
            let mut interpreter = Interpreter::new(replay, step, &mut reads);
            let mut end = 0;
            if let Some(value) = statement.value() {
                // The branches of a conditional expression are not evaluated.
                interpreter.evaluate(value, if statement.has_a_conditional() { Reach::Unsure } else { Reach::Reached });
                end = value.words.end;
            }
            // In Python a body may follow its test on the same line.
            interpreter.record_reads(end..statement.words.len(), &Reach::Unsure, None);
        }
        reads
    }

    /// Returns the reads that were not short-circuited.
    pub fn made(&self) -> impl DoubleEndedIterator<Item = &CellRead> + Clone {
        self.all.iter().filter(|read| read.was_made)
    }
}

/// Evaluates one step's expression as a condition, and records the cells that it reads.
struct Interpreter<'a> {
    replay: &'a Replay,
    step: usize,
    evaluator: Evaluator<'a>,
    reads: &'a mut CellReads,
    /// The last operand that was not short-circuited, if its value is known.
    last_operand: Option<Condition>,
}

impl<'a> Interpreter<'a> {
    fn new(replay: &'a Replay, step: usize, reads: &'a mut CellReads) -> Self {
        Self { replay, step, evaluator: replay.evaluator(step), reads, last_operand: None }
    }

    /// Evaluates a condition and records its reads. Returns `None` if its value is not known.
    fn evaluate(&mut self, expr: &Expr, reach: Reach) -> Option<bool> {
        let first_word = self.evaluator.statement.words.get(expr.words.start)?.as_str();
        match &expr.kind {
            ExprKind::Infix(Precedence::Or, operands) => self.evaluate_operands(operands, true, reach),
            ExprKind::Infix(Precedence::And, operands) => self.evaluate_operands(operands, false, reach),
            ExprKind::Brackets(inner) if first_word == "(" => self.evaluate(inner, reach),
            ExprKind::Prefix(inner)
                if ["not", "!"].contains(&first_word) && matches!(inner.kind, ExprKind::Brackets(_)) =>
            {
                self.evaluate(inner, reach).map(|truth| !truth)
            }
            _ => self.evaluate_operand(expr, reach),
        }
    }

    /// Evaluates one operand of a condition, such as a comparison, and records its reads.
    fn evaluate_operand(&mut self, operand: &Expr, reach: Reach) -> Option<bool> {
        let range = operand.words.clone();
        let truth = self.number(operand).map(|number| number != 0);
        let condition = truth.map(|was_true| Condition {
            text: self.evaluator.statement.text_of(range.clone()),
            values: self.evaluator.values_within(range.clone()),
            was_true,
        });
        self.record_reads(range, &reach, condition.clone());
        if !matches!(reach, Reach::SkippedBy(_)) {
            self.last_operand = condition;
        }
        truth
    }

    /// Evaluates the operands of an `or`, which short-circuits on true, or of an `and`, which short-circuits on false.
    fn evaluate_operands(&mut self, operands: &[Expr], short_circuits_on: bool, mut reach: Reach) -> Option<bool> {
        let mut result = Some(!short_circuits_on);
        for operand in operands {
            let truth = self.evaluate(operand, reach.clone());
            if matches!(reach, Reach::SkippedBy(_)) {
                continue;
            }
            if truth == Some(short_circuits_on) {
                result = truth;
                let cause = if matches!(reach, Reach::Reached) { self.last_operand.clone() } else { None };
                reach = Reach::SkippedBy(cause);
            } else if truth.is_none() {
                result = None;
                reach = Reach::Unsure;
            }
        }
        result
    }

    /// Evaluates an expression, which may call one of the program's own functions.
    fn number(&self, expr: &Expr) -> Option<i64> {
        self.evaluator.evaluate(expr, &|| self.returned_value())
    }

    /// Evaluates the `return` that ended this step's call. Returns `None` if the statement has several calls.
    fn returned_value(&self) -> Option<i64> {
        let replay = self.replay;
        if self.evaluator.statement.call_count() > 1 {
            return None;
        }
        let called = replay.steps_called_by(self.step, MOST_STEPS);
        let last = called.filter(|step| replay.step(*step).caller == Some(self.step)).last()?;
        if replay.statement(last).words[0] != "return" {
            return None;
        }
        // That step's reads are recorded when its own turn comes.
        let mut ignored = CellReads::default();
        let mut callee = Interpreter::new(replay, last, &mut ignored);
        let result = replay.statement(last).value()?;
        callee.number(result).or_else(|| callee.evaluate(result, Reach::Reached).map(i64::from))
    }

    /// Records the grid cells that a range reads. `condition` is the operand that the range is, if its value is known.
    fn record_reads(&mut self, range: Range<usize>, reach: &Reach, condition: Option<Condition>) {
        let statement = self.evaluator.statement;
        for place in statement.places.iter().filter(|place| range.contains(&place.words.start)) {
            if place.is_written || place.is_in_subscript || place.subscripts().count() < 2 {
                continue;
            }
            let Some(item) = self.evaluator.resolve(place) else {
                self.reads.is_partial = true;
                continue;
            };
            if !self.is_grid_item(&item) {
                continue;
            }
            let Some(cell) = self.replay.cell_of(&item) else {
                self.reads.is_partial = true;
                continue;
            };
            let (was_made, condition) = match reach {
                Reach::Reached => (true, condition.clone()),
                Reach::SkippedBy(cause) => (false, cause.clone()),
                Reach::Unsure => {
                    self.reads.is_partial = true;
                    continue;
                }
            };
            self.reads.all.push(CellRead { cell, step: self.step, item, was_made, condition });
        }
    }

    /// Tests whether an item is of a grid, and not of a table of directions, which has two rows or rows of two.
    fn is_grid_item(&self, item: &Variable) -> bool {
        let grid = self.evaluator.recording.value(&item.grid(), self.evaluator.step.before);
        let Some(Value::Array(rows)) = grid else { return false };
        rows.len() > 2
            && rows[1].as_array().is_some_and(|row| row.len() > 2)
            && matches!(item.keys[..], [.., Key::Index(_), Key::Index(_)])
    }
}
