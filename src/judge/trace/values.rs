//! Works out the values that one step read and wrote, from its text and the recorded variables.

use super::recording::{COMPREHENSION_PREFIX, Execution, Recording, Snapshot};
use super::variable::{Key, Variable};
use crate::judge::code::expression::{Expr, ExprKind, Precedence, Suffix};
use crate::judge::code::{Place, Statement};
use crate::judge::source::SourceLanguage;
use serde_json::Value;
use std::ops::Range;

/// A value whose text is longer than this is a grid or a queue, and is not shown.
const LONGEST_VALUE: usize = 24;

/// A variable that a step mentions, with its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Observation {
    /// The variable as the statement writes it, such as `board[nx][ny]`.
    pub expression: String,
    /// The variable with its subscripts evaluated, such as `board[2][3]`.
    pub variable: Variable,
    pub value: ObservedValue,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ObservedValue {
    /// The value, as the program's language would write it.
    Value(String),
    /// A subscript is beyond the end of its list.
    OutOfRange,
}

/// Evaluates the variables and expressions in one step's statement. A range is of that statement's words.
pub struct Evaluator<'a> {
    pub recording: &'a Recording,
    pub statement: &'a Statement,
    pub step: Execution,
    pub language: SourceLanguage,
}

impl Evaluator<'_> {
    fn is_python(&self) -> bool {
        self.language == SourceLanguage::Python
    }

    /// Returns a variable's value as the step begins, with a boolean as 0 or 1.
    pub fn number(&self, variable: &Variable) -> Option<i64> {
        let value = self.recording.value(variable, self.step.before)?;
        value.as_i64().or(value.as_bool().map(i64::from))
    }

    /// Returns the text of a variable's value as the step begins.
    pub fn formatted(&self, variable: &Variable) -> Option<String> {
        self.format(self.recording.value(variable, self.step.before)?)
    }

    /// Returns the values of the variables in a range as the step begins, leaving out those in subscripts.
    pub fn values_within(&self, words: Range<usize>) -> Vec<Observation> {
        let places =
            self.statement.places.iter().filter(|place| words.contains(&place.words.start) && !place.is_in_subscript);
        self.observe(places, self.step.before)
    }

    pub fn variables_written(&self) -> Vec<Variable> {
        self.statement.written().filter_map(|place| self.resolve(place)).collect()
    }

    pub fn variables_read(&self) -> Vec<Variable> {
        let read = self.statement.places.iter().filter(|place| !place.is_written);
        read.filter_map(|place| self.resolve(place)).collect()
    }

    /// Returns the variables that the step wrote, with their new values.
    pub fn values_written(&self) -> Vec<Observation> {
        let Some(after) = self.step.after else { return Vec::new() };
        // A variable may also be changed through a pointer, or by a library function.
        let has_changed = |place: &Place| {
            let variable = Variable::named(self.statement.root(place));
            let old = self.recording.number(&variable, self.step.before);
            let made_no_recorded_call = after == self.step.before + 1;
            made_no_recorded_call && old.is_some() && old != self.recording.number(&variable, after)
        };
        self.observe(self.statement.places.iter().filter(|place| place.is_written || has_changed(place)), after)
    }

    /// Returns the variables that the step read, with their values.
    pub fn values_read(&self) -> Vec<Observation> {
        let places = &self.statement.places;
        // The variables in a subscript are given only if the item itself was not recorded.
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
        self.observe(read, self.step.before)
    }

    /// Returns the items that the step mentions and that are beyond their lists. Some may have been short-circuited.
    pub fn items_out_of_range(&self) -> Vec<Observation> {
        let out_of_range = |place: &Place| {
            let variable = self.resolve(place).filter(|variable| self.is_out_of_range(variable))?;
            Some(self.observation(place, variable, ObservedValue::OutOfRange))
        };
        self.statement.places.iter().filter_map(out_of_range).collect()
    }

    /// Returns the value of each place at a snapshot, leaving out repeats and values that cannot be shown.
    fn observe<'a>(&self, places: impl Iterator<Item = &'a Place>, snapshot: Snapshot) -> Vec<Observation> {
        let mut seen: Vec<Observation> = Vec::new();
        for place in places {
            let is_plain =
                |variable: &Variable| variable.root != "_" && !variable.root.starts_with(COMPREHENSION_PREFIX);
            let Some(variable) = self.resolve(place).filter(is_plain) else { continue };
            if seen.iter().any(|earlier| earlier.variable == variable) {
                continue;
            }
            if let Some(text) = self.recording.value(&variable, snapshot).and_then(|value| self.format(value)) {
                seen.push(self.observation(place, variable, ObservedValue::Value(text)));
            }
        }
        seen
    }

    fn observation(&self, place: &Place, variable: Variable, value: ObservedValue) -> Observation {
        Observation { expression: self.statement.words[place.words.clone()].concat(), variable, value }
    }

    /// Formats a value. Returns `None` if it is unknown, was cut off by the recorder, or is too long to show.
    fn format(&self, value: &Value) -> Option<String> {
        let text = match value {
            Value::Null => return None,
            Value::Bool(true) if self.is_python() => "True".into(),
            Value::Bool(false) if self.is_python() => "False".into(),
            Value::Array(items) if items.len() >= self.recording.longest_list => return None,
            Value::Array(items) => {
                let items: Option<Vec<_>> = items.iter().map(|item| self.format(item)).collect();
                format!("[{}]", items?.join(", "))
            }
            Value::Object(fields) => {
                let field = |(name, field): (&String, &Value)| Some(format!("{name}: {}", self.format(field)?));
                format!("{{{}}}", fields.iter().map(field).collect::<Option<Vec<_>>>()?.join(", "))
            }
            _ => value.to_string(),
        };
        (text.len() <= LONGEST_VALUE).then_some(text)
    }

    /// Tests whether any of a variable's subscripts is known to be outside its list.
    fn is_out_of_range(&self, variable: &Variable) -> bool {
        (0..variable.keys.len()).any(|depth| {
            let Key::Index(index) = variable.keys[depth] else { return false };
            let list = Variable { root: variable.root.clone(), keys: variable.keys[..depth].to_vec() };
            let Some(items) = self.recording.value(&list, self.step.before).and_then(Value::as_array) else {
                return false;
            };
            let is_whole = items.len() < self.recording.longest_list;
            // Python counts a negative subscript from the end.
            let length = items.len() as i64;
            (index < 0 && !self.is_python()) || (is_whole && !(-length..length).contains(&index))
        })
    }

    /// Evaluates a place's subscripts. Returns `None` if one cannot be worked out for certain.
    pub fn resolve(&self, place: &Place) -> Option<Variable> {
        let words = &self.statement.words;
        let root = self.statement.root(place);
        // A comprehension's own variable is recorded only at a crash, and must not be taken for another of its name.
        let own_name = self.statement.has_own_variable(root).then(|| format!("{COMPREHENSION_PREFIX}{root}"));
        let mut variable = Variable::named(own_name.as_deref().unwrap_or(root));
        // The root of `this.x` is `x`, which is its first suffix.
        let suffixes = &place.suffixes[usize::from(words[place.words.start] != root)..];
        for suffix in suffixes {
            variable.keys.push(match suffix {
                Suffix::Field(name) => Key::Field(words[*name].clone()),
                Suffix::Subscript(subscript) => self.key(subscript)?,
                Suffix::Member | Suffix::Call(_) => return None,
            });
        }
        Some(variable)
    }

    fn key(&self, subscript: &Expr) -> Option<Key> {
        let words = &self.statement.words[subscript.words.clone()];
        if let [text] = words
            && text.starts_with(['"', '\''])
        {
            return Some(Key::Field(text.trim_matches(['"', '\'']).into()));
        }
        // In `r = nr, board[r][c] = 2`, the snapshot from before the statement is already out of date.
        let is_written_first = |name: &String| {
            let mut written = self.statement.written();
            written.any(|place| place.words.end <= subscript.words.start && self.statement.root(place) == name)
        };
        if words.iter().any(is_written_first) {
            return None;
        }
        self.evaluate(subscript, &|| None).map(Key::Index)
    }

    /// Evaluates an integer expression, with a truth as 0 or 1. `returned` gives the value of a call. Returns `None` if
    /// the value cannot be worked out for certain, or overflows.
    pub fn evaluate(&self, expr: &Expr, returned: &dyn Fn() -> Option<i64>) -> Option<i64> {
        let words = &self.statement.words;
        let value = |inner: &Expr| self.evaluate(inner, returned);
        let operator_after = |operand: &Expr| words[operand.words.end].as_str();
        let first_word = words.get(expr.words.start)?.as_str();
        match &expr.kind {
            ExprKind::Literal => first_word.parse().ok().filter(|_| expr.words.len() == 1),
            ExprKind::Name if first_word.eq_ignore_ascii_case("true") => Some(1),
            ExprKind::Name if first_word.eq_ignore_ascii_case("false") => Some(0),
            ExprKind::Path(..) if expr.is_a_call() => returned(),
            ExprKind::Name | ExprKind::Path(..) => {
                let place =
                    self.statement.places.iter().find(|place| place.words == expr.words && !place.is_written)?;
                self.number(&self.resolve(place)?)
            }
            ExprKind::Brackets(inner) if first_word == "(" => value(inner),
            ExprKind::Prefix(inner) if first_word == "-" => value(inner)?.checked_neg(),
            ExprKind::Prefix(inner) if first_word == "!" || first_word == "not" => Some((value(inner)? == 0).into()),
            ExprKind::Infix(Precedence::Sum | Precedence::Product, operands) => {
                let mut total = value(&operands[0])?;
                for [before, operand] in operands.array_windows() {
                    total = self.calculate(total, operator_after(before), value(operand)?)?;
                }
                Some(total)
            }
            // Only Python has chains such as `0 <= x < n`.
            ExprKind::Infix(Precedence::Comparison, sides) if sides.len() == 2 || self.is_python() => {
                let mut holds = true;
                for [left, right] in sides.array_windows() {
                    holds &= compare(value(left)?, operator_after(left), value(right)?)?;
                }
                Some(holds.into())
            }
            _ => None,
        }
    }

    fn calculate(&self, left: i64, operator: &str, right: i64) -> Option<i64> {
        match operator {
            "+" => left.checked_add(right),
            "-" => left.checked_sub(right),
            "*" => left.checked_mul(right),
            "%" if self.is_python() => left.checked_rem_euclid(right),
            "%" => left.checked_rem(right),
            _ => None,
        }
    }
}

fn compare(left: i64, operator: &str, right: i64) -> Option<bool> {
    Some(match operator {
        "==" => left == right,
        "!=" => left != right,
        "<" => left < right,
        "<=" => left <= right,
        ">" => left > right,
        ">=" => left >= right,
        _ => return None,
    })
}
