//! The cells that a program looked at, found by working out its tests again from the recorded values.

use super::replay::Replay;
use super::values::{Observation, Observer};
use super::variable::{Key, Variable};
use crate::judge::code::{Place, closing_bracket, is_name, outside_brackets};
use crate::rules::Cell;
use std::ops::Range;

/// A move that takes more steps than this is going round.
const MOST_STEPS: usize = 400;
const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];

#[derive(Debug, Default)]
pub struct Looks {
    /// In order.
    pub all: Vec<Look>,
    /// There may have been others, as in a comprehension or after a part of a test whose outcome is not known.
    pub is_partial: bool,
}

#[derive(Clone, Debug)]
pub struct Look {
    pub cell: Cell,
    pub step: usize,
    /// The item of a grid.
    pub variable: Variable,
    /// If not, an earlier part of the test had settled it.
    pub was_made: bool,
    /// The part that it is in, or the one that kept it from being made.
    pub condition: Option<Condition>,
}

/// A part of a test, such as `nx < n`.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub text: String,
    pub was_true: bool,
    pub values: Vec<Observation>,
}

#[derive(Clone)]
enum Reach {
    Reached,
    Unsure,
    SkippedFor(Option<Condition>),
}

impl Looks {
    pub(super) fn during(replay: &Replay, steps: Range<usize>) -> Self {
        let mut looks = Self { is_partial: steps.len() > MOST_STEPS, ..Self::default() };
        for step in steps.take(MOST_STEPS) {
            let mut test = Test { replay, step, observer: replay.observer(step), looks: &mut looks, last: None };
            let words = &replay.statement(step).words;
            let has_a_choice = words.iter().any(|word| word == "?")
                || (words[0] != "else" && words[1..].iter().any(|word| word == "if"));
            let tested = test.tested_words();
            test.truth(tested.clone(), if has_a_choice { Reach::Unsure } else { Reach::Reached });
            // On one line of Python, the body follows the test.
            test.note_looks(tested.end..words.len(), &Reach::Unsure, None);
        }
        looks
    }

    pub fn made(&self) -> impl DoubleEndedIterator<Item = &Look> + Clone {
        self.all.iter().filter(|look| look.was_made)
    }
}

struct Test<'a> {
    replay: &'a Replay,
    step: usize,
    observer: Observer<'a>,
    looks: &'a mut Looks,
    /// The part that was last worked out.
    last: Option<Condition>,
}

impl Test<'_> {
    fn words(&self) -> &[String] {
        &self.observer.statement.words
    }

    /// Without a keyword, or what is given the value.
    fn tested_words(&self) -> Range<usize> {
        let all = 0..self.words().len();
        let has_keyword = ["if", "elif", "while", "return"].contains(&self.words()[0].as_str());
        let end = self.split(all.clone(), &[":"])[0].end;
        let sides = self.split(0..end, &["="]);
        match &sides[..] {
            [_, value] if !has_keyword => value.clone(),
            _ => usize::from(has_keyword)..end,
        }
    }

    /// At the signs that stand outside brackets.
    fn split(&self, range: Range<usize>, signs: &[&str]) -> Vec<Range<usize>> {
        let mut parts = vec![range.clone()];
        for at in outside_brackets(self.words(), range.clone()).filter(|at| signs.contains(&self.words()[*at].as_str()))
        {
            let start = parts.pop().map_or(at, |last| last.start);
            parts.extend([start..at, at + 1..range.end]);
        }
        parts
    }

    fn truth(&mut self, range: Range<usize>, mut reach: Reach) -> Option<bool> {
        let first = self.words().get(range.start).filter(|_| !range.is_empty())?.clone();
        for (signs, settling) in [(["or", "||"], true), (["and", "&&"], false)] {
            let parts = self.split(range.clone(), &signs);
            if parts.len() == 1 {
                continue;
            }
            let mut outcome = Some(!settling);
            for part in parts {
                match (self.truth(part, reach.clone()), &reach) {
                    (_, Reach::SkippedFor(_)) => {}
                    (Some(truth), _) if truth == settling => {
                        outcome = Some(settling);
                        reach = Reach::SkippedFor(self.last.clone().filter(|_| matches!(reach, Reach::Reached)));
                    }
                    (Some(_), _) => {}
                    (None, _) => (outcome, reach) = (None, Reach::Unsure),
                }
            }
            return outcome;
        }
        let is_bracketed = |at: usize| {
            self.words().get(at).is_some_and(|word| word == "(") && closing_bracket(self.words(), at) + 1 == range.end
        };
        if is_bracketed(range.start) {
            return self.truth(range.start + 1..range.end - 1, reach);
        }
        if ["not", "!"].contains(&first.as_str()) && is_bracketed(range.start + 1) {
            return self.truth(range.start + 1..range.end, reach).map(|truth| !truth);
        }
        let truth = self.plain_truth(range.clone());
        let condition = truth.map(|was_true| Condition {
            text: self.observer.statement.text_of(range.clone()),
            values: self.observer.values_within(range.clone()),
            was_true,
        });
        self.note_looks(range, &reach, condition.clone());
        if !matches!(reach, Reach::SkippedFor(_)) {
            self.last = condition;
        }
        truth
    }

    /// Of a comparison, a chain of them, or a value that stands for one.
    fn plain_truth(&self, range: Range<usize>) -> Option<bool> {
        let sides = self.split(range.clone(), &COMPARISONS);
        let first = self.words().get(range.start)?.as_str();
        if first == "not" || (first == "!" && sides.len() == 1) {
            return self.plain_truth(range.start + 1..range.end).map(|truth| !truth);
        }
        let values: Vec<_> = sides.iter().map(|side| self.value(side.clone())).collect::<Option<_>>()?;
        let holds = |(at, pair): (usize, &[i64])| match self.words()[sides[at].end].as_str() {
            "==" => pair[0] == pair[1],
            "!=" => pair[0] != pair[1],
            "<" => pair[0] < pair[1],
            "<=" => pair[0] <= pair[1],
            ">" => pair[0] > pair[1],
            _ => pair[0] >= pair[1],
        };
        // Only Python has chains.
        (values.len() <= 2 || self.observer.is_python()).then_some(())?;
        Some(if values.len() == 1 { values[0] != 0 } else { values.windows(2).enumerate().all(holds) })
    }

    fn value(&self, range: Range<usize>) -> Option<i64> {
        let words = self.words().get(range.clone())?;
        let open = words.iter().position(|word| !is_name(word) && word != "." && word != "->").unwrap_or(0);
        let is_call = open > 0 && words[open] == "(" && closing_bracket(words, open) + 1 == words.len();
        if is_call { self.returned() } else { self.observer.arithmetic(range) }
    }

    /// By the one call that this step made.
    fn returned(&self) -> Option<i64> {
        let replay = self.replay;
        let words = self.words();
        let calls = words
            .windows(2)
            .skip(1)
            .filter(|pair| is_name(&pair[0]) && pair[1] == "(" && !["and", "or", "not"].contains(&pair[0].as_str()));
        let own = replay.step(self.step);
        let within = (self.step + 1..replay.step_count())
            .take(MOST_STEPS)
            .take_while(|step| replay.step(*step).depth > own.depth);
        let step =
            within.filter(|step| replay.step(*step).caller == Some(self.step)).last().filter(|_| calls.count() <= 1)?;
        let mut test = Test { replay, step, observer: replay.observer(step), looks: &mut Looks::default(), last: None };
        let result = test.tested_words();
        (test.words()[0] == "return").then_some(())?;
        test.value(result.clone()).or_else(|| test.truth(result, Reach::Reached).map(i64::from))
    }

    fn note_looks(&mut self, range: Range<usize>, reach: &Reach, condition: Option<Condition>) {
        let statement = self.observer.statement;
        let is_read =
            |place: &&Place| range.contains(&place.words.start) && !place.is_written && !place.is_in_subscript;
        for place in statement.places.iter().filter(is_read).filter(|place| statement.subscripts_of(place) >= 2) {
            let variable = self.observer.resolve(place);
            if variable.as_ref().is_some_and(|variable| !self.is_of_a_grid(variable)) {
                continue;
            }
            let cell = variable.as_ref().and_then(|variable| self.replay.cell_of(variable));
            let (was_made, condition) = match reach {
                Reach::Reached => (true, condition.clone()),
                Reach::SkippedFor(settled) => (false, settled.clone()),
                Reach::Unsure => (false, None),
            };
            match cell.zip(variable).filter(|_| !matches!(reach, Reach::Unsure)) {
                Some((cell, variable)) => {
                    self.looks.all.push(Look { cell, step: self.step, variable, was_made, condition })
                }
                None => self.looks.is_partial = true,
            }
        }
    }

    /// A table of directions has rows of two, or two rows.
    fn is_of_a_grid(&self, item: &Variable) -> bool {
        let grid = item.beside(&[]);
        let value = self.observer.recording.value(&grid, self.observer.step.before);
        let rows = value.and_then(|value| value.as_array()).map_or(&[][..], Vec::as_slice);
        let is_row = |row: &serde_json::Value| row.as_array().is_some_and(|items| items.len() > 2);
        rows.len() > 2 && is_row(&rows[1]) && matches!(item.keys[..], [.., Key::Index(_), Key::Index(_)])
    }
}
