//! The values that one step read and wrote, worked out from its text and the variables in view.

use super::recording::{COMPREHENSIONS_OWN, Recording, Step, View};
use super::variable::{Key, Variable};
use crate::judge::code::{Place, Statement, closing_bracket, outside_brackets};
use crate::judge::source::SourceLanguage;
use serde_json::Value;
use std::ops::Range;

/// A longer value is a grid or a queue.
const LONGEST_VALUE: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Observation {
    /// As the statement has it.
    pub expression: String,
    /// With its subscripts worked out.
    pub variable: Variable,
    pub value: Seen,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Seen {
    /// As the program's language would write it.
    Value(String),
    /// The subscript is beyond its list.
    OutOfRange,
}

pub struct Observer<'a> {
    pub recording: &'a Recording,
    pub statement: &'a Statement,
    pub step: Step,
    pub language: SourceLanguage,
}

impl Observer<'_> {
    pub fn is_python(&self) -> bool {
        self.language == SourceLanguage::Python
    }

    /// As the step begins. A truth is 0 or 1.
    pub fn number(&self, variable: &Variable) -> Option<i64> {
        let value = self.recording.value(variable, self.step.before)?;
        value.as_i64().or(value.as_bool().map(i64::from))
    }

    pub fn spelling(&self, variable: &Variable) -> Option<String> {
        self.spell(self.recording.value(variable, self.step.before)?)
    }

    pub fn values_within(&self, words: Range<usize>) -> Vec<Observation> {
        let places =
            self.statement.places.iter().filter(|place| words.contains(&place.words.start) && !place.is_in_subscript);
        self.observe(places, self.step.before)
    }

    pub fn written(&self) -> Vec<Variable> {
        self.statement.written().filter_map(|place| self.resolve(place)).collect()
    }

    pub fn read(&self) -> Vec<Variable> {
        let read = self.statement.places.iter().filter(|place| !place.is_written);
        read.filter_map(|place| self.resolve(place)).collect()
    }

    pub fn changed(&self) -> Vec<Observation> {
        let Some(after) = self.step.after else { return Vec::new() };
        // A variable may also change through a pointer, or in a library's hands.
        let has_changed = |place: &Place| {
            let variable = Variable::named(self.statement.root(place));
            let [old, new] = [self.step.before, after].map(|view| self.recording.number(&variable, view));
            after == self.step.before + 1 && old.is_some() && old != new
        };
        self.observe(self.statement.places.iter().filter(|place| place.is_written || has_changed(place)), after)
    }

    pub fn saw(&self) -> Vec<Observation> {
        let places = &self.statement.places;
        // Where an item was not recorded, its subscripts at least were.
        let is_known = |place: &Place| {
            self.resolve(place).is_some_and(|each| self.recording.value(&each, self.step.before).is_some())
        };
        let is_in_known = |inner: &Place| {
            inner.is_in_subscript
                && places
                    .iter()
                    .any(|outer| !outer.is_in_subscript && outer.words.contains(&inner.words.start) && is_known(outer))
        };
        let read = places.iter().filter(|place| !place.is_written && !is_in_known(place));
        let mut seen = self.observe(read, self.step.before);
        for place in places.iter().filter(|_| !self.statement.short_circuits()) {
            let stray = self.resolve(place).filter(|variable| self.is_out_of_range(variable));
            seen.extend(stray.map(|variable| self.observation(place, variable, Seen::OutOfRange)));
        }
        seen
    }

    fn observe<'a>(&self, places: impl Iterator<Item = &'a Place>, view: View) -> Vec<Observation> {
        let mut seen: Vec<Observation> = Vec::new();
        for place in places {
            let is_plain = |variable: &Variable| variable.root != "_" && !variable.root.starts_with(COMPREHENSIONS_OWN);
            let Some(variable) = self.resolve(place).filter(is_plain) else { continue };
            let text = self.recording.value(&variable, view).and_then(|value| self.spell(value));
            if let Some(text) = text.filter(|_| seen.iter().all(|earlier| earlier.variable != variable)) {
                seen.push(self.observation(place, variable, Seen::Value(text)));
            }
        }
        seen
    }

    fn observation(&self, place: &Place, variable: Variable, value: Seen) -> Observation {
        Observation { expression: self.statement.words[place.words.clone()].concat(), variable, value }
    }

    fn spell(&self, value: &Value) -> Option<String> {
        let text = match value {
            Value::Null => return None,
            Value::Bool(true) if self.language == SourceLanguage::Python => "True".into(),
            Value::Bool(false) if self.language == SourceLanguage::Python => "False".into(),
            Value::Array(items) if items.len() >= self.recording.side => return None,
            Value::Array(items) => {
                let items: Option<Vec<_>> = items.iter().map(|item| self.spell(item)).collect();
                format!("[{}]", items?.join(", "))
            }
            Value::Object(fields) => {
                let field = |(name, field): (&String, &Value)| Some(format!("{name}: {}", self.spell(field)?));
                format!("{{{}}}", fields.iter().map(field).collect::<Option<Vec<_>>>()?.join(", "))
            }
            _ => value.to_string(),
        };
        (text.len() <= LONGEST_VALUE).then_some(text)
    }

    fn is_out_of_range(&self, variable: &Variable) -> bool {
        (0..variable.keys.len()).any(|depth| {
            let Key::Index(index) = variable.keys[depth] else { return false };
            let list = Variable { root: variable.root.clone(), keys: variable.keys[..depth].to_vec() };
            let Some(items) = self.recording.value(&list, self.step.before).and_then(Value::as_array) else {
                return false;
            };
            let is_whole = items.len() < self.recording.side;
            // Python counts a negative subscript from the end.
            let length = items.len() as i64;
            (index < 0 && self.language != SourceLanguage::Python) || (is_whole && !(-length..length).contains(&index))
        })
    }

    /// There is none where a subscript cannot be worked out for certain.
    pub fn resolve(&self, place: &Place) -> Option<Variable> {
        let words = &self.statement.words;
        let root = self.statement.root(place);
        // A comprehension's own variable is in view only at a crash, though another of its name may be.
        let own_name = self.statement.has_own_variable(root).then(|| format!("{COMPREHENSIONS_OWN}{root}"));
        let mut variable = Variable::named(own_name.as_deref().unwrap_or(root));
        let mut at = place.words.start + if words[place.words.start] == root { 1 } else { 3 };
        while at < place.words.end {
            if words[at] == "[" {
                let close = closing_bracket(words, at);
                variable.keys.push(self.subscript(at + 1..close)?);
                at = close + 1;
            } else {
                variable.keys.push(Key::Field(words[at + 1].clone()));
                at += 2;
            }
        }
        Some(variable)
    }

    fn subscript(&self, range: Range<usize>) -> Option<Key> {
        if let [text] = self.statement.words.get(range.clone())?
            && text.starts_with(['"', '\''])
        {
            return Some(Key::Field(text.trim_matches(['"', '\'']).into()));
        }
        // In `r = nr, board[r][c] = 2`, the view from before the statement is already out of date.
        let is_written_first = |name: &str| {
            self.statement.written().any(|place| place.words.end <= range.start && self.statement.root(place) == name)
        };
        if self.statement.words[range.clone()].iter().any(|word| is_written_first(word)) {
            return None;
        }
        self.arithmetic(range).map(Key::Index)
    }

    pub fn arithmetic(&self, range: Range<usize>) -> Option<i64> {
        let words = &self.statement.words;
        if let Some(sign) = self.last_sign(range.clone(), &["+", "-"]).or(self.last_sign(range.clone(), &["*", "%"])) {
            let left = self.arithmetic(range.start..sign)?;
            let right = self.arithmetic(sign + 1..range.end)?;
            return match words[sign].as_str() {
                "+" => left.checked_add(right),
                "-" => left.checked_sub(right),
                "*" => left.checked_mul(right),
                _ if self.language == SourceLanguage::Python => left.checked_rem_euclid(right),
                _ => left.checked_rem(right),
            };
        }
        match words.get(range.clone())? {
            [minus, ..] if minus == "-" => self.arithmetic(range.start + 1..range.end)?.checked_neg(),
            [open, ..] if open == "(" && closing_bracket(words, range.start) + 1 == range.end => {
                self.arithmetic(range.start + 1..range.end - 1)
            }
            [truth] if ["true", "false"].contains(&truth.to_lowercase().as_str()) => Some((truth.len() == 4).into()),
            [number] if number.parse::<i64>().is_ok() => number.parse().ok(),
            _ => {
                let place = self.statement.places.iter().find(|place| place.words == range && !place.is_written)?;
                self.number(&self.resolve(place)?)
            }
        }
    }

    /// The last of `signs` that stands between two operands, outside brackets.
    fn last_sign(&self, range: Range<usize>, signs: &[&str]) -> Option<usize> {
        let words = &self.statement.words;
        let follows_an_operand =
            |at: usize| at > range.start && !["+", "-", "*", "%"].contains(&words[at - 1].as_str());
        let places = outside_brackets(words, range.clone());
        places.filter(|at| follows_an_operand(*at) && signs.contains(&words[*at].as_str())).last()
    }
}
