//! Finds the cells that a program read from its grids, by evaluating its conditions again from the recorded values.
//!
//! A recording has only whole statements. Evaluating `a and b` again shows whether `b` was reached or short-circuited.

use super::replay::Replay;
use super::values::{Evaluator, Observation};
use super::variable::{Key, Variable};
use crate::judge::code::{closing_bracket, is_name, outside_brackets};
use crate::rules::Cell;
use serde_json::Value;
use std::ops::Range;

/// Only this many steps are evaluated. A move that takes more is going round in a loop.
const MOST_STEPS: usize = 400;
const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];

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
            let words = &replay.statement(step).words;
            // The branches of `a ? b : c` and of Python's `b if a else c` are not evaluated.
            let is_conditional = words.iter().any(|word| word == "?")
                || (words[0] != "else" && words[1..].iter().any(|word| word == "if"));
            let mut interpreter = Interpreter::new(replay, step, &mut reads);
            let expression = interpreter.expression();
            interpreter.evaluate(expression.clone(), if is_conditional { Reach::Unsure } else { Reach::Reached });
            // In Python a body may follow its test on the same line.
            interpreter.record_reads(expression.end..words.len(), &Reach::Unsure, None);
        }
        reads
    }

    /// Returns the reads that were not short-circuited.
    pub fn made(&self) -> impl DoubleEndedIterator<Item = &CellRead> + Clone {
        self.all.iter().filter(|read| read.was_made)
    }
}

/// Evaluates one step's expression as a condition, and records the cells that it reads. A range is of the statement's words.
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

    fn words(&self) -> &'a [String] {
        &self.evaluator.statement.words
    }

    /// Returns the statement's expression: what follows its keyword or its `=`, up to any colon.
    fn expression(&self) -> Range<usize> {
        let end = self.split(0..self.words().len(), &[":"])[0].end;
        if ["if", "elif", "while", "return"].contains(&self.words()[0].as_str()) {
            return 1..end;
        }
        match &self.split(0..end, &["="])[..] {
            [_, value] => value.clone(),
            _ => 0..end,
        }
    }

    /// Splits a range at each of `separators` that stands outside brackets.
    fn split(&self, range: Range<usize>, separators: &[&str]) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        let mut start = range.start;
        for at in outside_brackets(self.words(), range.clone()) {
            if separators.contains(&self.words()[at].as_str()) {
                parts.push(start..at);
                start = at + 1;
            }
        }
        parts.push(start..range.end);
        parts
    }

    /// Evaluates a condition and records its reads. Returns `None` if its value is not known.
    fn evaluate(&mut self, range: Range<usize>, reach: Reach) -> Option<bool> {
        if range.is_empty() {
            return None;
        }
        let first = self.words().get(range.start)?.as_str();
        for (operators, short_circuits_on) in [(["or", "||"], true), (["and", "&&"], false)] {
            let operands = self.split(range.clone(), &operators);
            if operands.len() > 1 {
                return self.evaluate_operands(operands, short_circuits_on, reach);
            }
        }
        let is_bracketed_from = |at: usize| {
            self.words().get(at).is_some_and(|word| word == "(") && closing_bracket(self.words(), at) + 1 == range.end
        };
        if is_bracketed_from(range.start) {
            return self.evaluate(range.start + 1..range.end - 1, reach);
        }
        if ["not", "!"].contains(&first) && is_bracketed_from(range.start + 1) {
            return self.evaluate(range.start + 1..range.end, reach).map(|truth| !truth);
        }
        let truth = self.evaluate_comparison(range.clone());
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
    fn evaluate_operands(
        &mut self,
        operands: Vec<Range<usize>>,
        short_circuits_on: bool,
        mut reach: Reach,
    ) -> Option<bool> {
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

    /// Evaluates a comparison, a chain of comparisons, or a number that stands for a truth. Any may be negated.
    fn evaluate_comparison(&self, range: Range<usize>) -> Option<bool> {
        let sides = self.split(range.clone(), &COMPARISONS);
        let first = self.words().get(range.start)?.as_str();
        if first == "not" || (first == "!" && sides.len() == 1) {
            return self.evaluate_comparison(range.start + 1..range.end).map(|truth| !truth);
        }
        // Only Python has chains such as `0 <= x < n`.
        if sides.len() > 2 && !self.evaluator.is_python() {
            return None;
        }
        let values: Vec<_> = sides.iter().map(|side| self.evaluate_number(side.clone())).collect::<Option<_>>()?;
        if let [value] = values[..] {
            return Some(value != 0);
        }
        let holds = |(at, pair): (usize, &[i64])| match self.words()[sides[at].end].as_str() {
            "==" => pair[0] == pair[1],
            "!=" => pair[0] != pair[1],
            "<" => pair[0] < pair[1],
            "<=" => pair[0] <= pair[1],
            ">" => pair[0] > pair[1],
            _ => pair[0] >= pair[1],
        };
        Some(values.windows(2).enumerate().all(holds))
    }

    /// Evaluates arithmetic, or a call of one of the program's own functions.
    fn evaluate_number(&self, range: Range<usize>) -> Option<i64> {
        let words = self.words().get(range.clone())?;
        let open = words.iter().position(|word| !is_name(word) && word != "." && word != "->").unwrap_or(0);
        let is_call = open > 0 && words[open] == "(" && closing_bracket(words, open) + 1 == words.len();
        if is_call { self.returned_value() } else { self.evaluator.arithmetic(range) }
    }

    /// Evaluates the `return` that ended this step's call. Returns `None` if the statement has several calls.
    fn returned_value(&self) -> Option<i64> {
        let replay = self.replay;
        let is_call =
            |pair: &&[String]| is_name(&pair[0]) && pair[1] == "(" && !["and", "or", "not"].contains(&pair[0].as_str());
        if self.words().windows(2).skip(1).filter(is_call).count() > 1 {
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
        let result = callee.expression();
        callee.evaluate_number(result.clone()).or_else(|| callee.evaluate(result, Reach::Reached).map(i64::from))
    }

    /// Records the grid cells that a range reads. `condition` is the operand that the range is, if its value is known.
    fn record_reads(&mut self, range: Range<usize>, reach: &Reach, condition: Option<Condition>) {
        let statement = self.evaluator.statement;
        for place in statement.places.iter().filter(|place| range.contains(&place.words.start)) {
            if place.is_written || place.is_in_subscript || statement.subscripts_of(place) < 2 {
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
