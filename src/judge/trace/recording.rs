//! What a recorder wrote: each statement that ran, and the variables in view before it.
//!
//! A recorder writes these lines to the file `ROBOVAC_RECORDING`:
//!
//! | Line | Meaning |
//! |---|---|
//! | `name=JSON`, `-name` | A variable has a new value, or has gone out of view |
//! | `@12` | Probe 12 is reached, or in Python line 12 |
//! | `>`, `.`, `<` | A function begins; is at its end; has returned |
//! | `!` | It stopped the program, having used up `ROBOVAC_STEPS` or `ROBOVAC_BYTES` |
//!
//! A crash within a Python comprehension gives one more step, in which its own variables are named as in `for i`.
//! A list is cut off after `ROBOVAC_SIDE` items. The file lasts only as long as the check.

use super::variable::Variable;
use crate::judge::code::Script;
use serde_json::Value;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

pub const COMPREHENSIONS_OWN: &str = "for ";

/// Counts the times that the recorder looked at the variables.
pub type View = usize;

#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// Its place in the script.
    pub statement: usize,
    pub before: View,
    /// There is none if the function was left, or the program ended, before the recorder looked again.
    pub after: Option<View>,
    /// Tells one call of a function from another. Later calls have higher numbers.
    pub frame: usize,
    pub depth: usize,
    /// The step that called its function.
    pub caller: Option<usize>,
}

type History = Vec<(View, Option<Arc<Value>>)>;

#[derive(Debug, Default)]
pub struct Recording {
    pub steps: Vec<Step>,
    /// The recorder stopped the program.
    pub is_cut: bool,
    /// A list this long may have been longer.
    pub side: usize,
    histories: BTreeMap<String, History>,
}

struct Frame {
    number: usize,
    caller: Option<usize>,
    latest_step: Option<usize>,
}

impl Recording {
    /// `statement_at` gives the statement that the number after `@` stands for.
    pub fn parse(text: &str, side: usize, script: &Script, statement_at: impl Fn(usize) -> Option<usize>) -> Self {
        let mut recording = Self { side, ..Self::default() };
        let mut values: HashMap<&str, Option<Arc<Value>>> = HashMap::new();
        let mut stack: Vec<Frame> = Vec::new();
        let mut view = 0;
        // A program that was killed may have left half a line.
        let whole_lines = text.rsplit_once('\n').map_or("", |(whole, _)| whole);
        for (number, line) in whole_lines.lines().enumerate() {
            if let Some((name, json)) = line.split_once('=') {
                let value = values.entry(json).or_insert_with(|| serde_json::from_str(json).ok().map(Arc::new));
                recording.set(name, view, value.clone());
            } else if let Some(name) = line.strip_prefix('-') {
                recording.set(name, view, None);
            } else if line == ">" {
                let caller = stack.last().and_then(|frame| frame.latest_step);
                stack.push(Frame { number, caller, latest_step: None });
            } else if line == "<" {
                stack.pop();
            } else if line == "!" {
                recording.is_cut = true;
            } else {
                let statement = line.strip_prefix('@').and_then(|number| statement_at(number.parse().ok()?));
                recording.look(statement, view, &mut stack, script);
                view += 1;
            }
        }
        recording
    }

    fn set(&mut self, name: &str, view: View, value: Option<Arc<Value>>) {
        match self.histories.get_mut(name) {
            Some(history) => history.push((view, value)),
            None => drop(self.histories.insert(name.into(), vec![(view, value)])),
        }
    }

    fn look(&mut self, statement: Option<usize>, view: View, stack: &mut [Frame], script: &Script) {
        let depth = stack.len();
        let Some(frame) = stack.last_mut() else { return };
        if let Some(latest) = frame.latest_step.map(|index| &mut self.steps[index]) {
            latest.after = Some(view);
            // Python reports each line of a long statement, and each turn of a comprehension.
            if statement == Some(latest.statement) && script.statements[latest.statement].runs_in_parts() {
                return;
            }
        }
        if let Some(statement) = statement {
            frame.latest_step = Some(self.steps.len());
            self.steps.push(Step {
                statement,
                before: view,
                after: None,
                frame: frame.number,
                depth,
                caller: frame.caller,
            });
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.histories.keys().map(String::as_str)
    }

    pub fn root(&self, name: &str, view: View) -> Option<&Value> {
        let history = self.histories.get(name)?;
        let later = history.partition_point(|(since, _)| *since <= view);
        history[..later].last()?.1.as_deref()
    }

    pub fn value(&self, variable: &Variable, view: View) -> Option<&Value> {
        variable.within(self.root(&variable.root, view)?)
    }

    pub fn number(&self, variable: &Variable, view: View) -> Option<i64> {
        self.value(variable, view)?.as_i64()
    }

    /// Every integer in view, with those in small objects and short lists.
    pub fn numbers(&self, view: View) -> Vec<(Variable, i64)> {
        let mut numbers = Vec::new();
        for name in self.histories.keys() {
            if let Some(value) = self.root(name, view) {
                Variable::named(name).gather_numbers(value, &mut numbers);
            }
        }
        numbers
    }
}
