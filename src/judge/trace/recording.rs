//! Parses what a recorder wrote: each statement that ran, and the variables in scope before it.
//!
//! A recorder writes these lines to the file `ROBOVAC_RECORDING`:
//!
//! | Line | Meaning |
//! |---|---|
//! | `name=JSON`, `-name` | A variable has a new value, or has gone out of scope |
//! | `@12` | Probe 12 is reached, or in Python line 12 |
//! | `>`, `.`, `<` | A function begins; is at its end; has returned |
//! | `!` | The recorder stopped the program, having used up `ROBOVAC_STEPS` or `ROBOVAC_BYTES` |
//!
//! A crash within a Python comprehension gives one more step, in which its own variables are named as in `for i`.
//! A list is cut off after `ROBOVAC_SIDE` items. The file lasts only as long as the check.

use super::variable::Variable;
use crate::judge::code::Script;
use serde_json::Value;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

/// A recorder puts this before the name of a comprehension's own variable.
pub const COMPREHENSION_PREFIX: &str = "for ";

/// A moment at which the recorder read the variables. Snapshots are numbered from 0.
pub type Snapshot = usize;

/// One execution of one statement.
#[derive(Clone, Copy, Debug)]
pub struct Execution {
    /// The statement's index in the script.
    pub statement: usize,
    pub before: Snapshot,
    /// The next snapshot in the same call, or `None` if the function was left or the program ended before one was taken.
    pub after: Option<Snapshot>,
    /// Identifies the function call that the step runs in. Later calls have higher numbers.
    pub frame: usize,
    /// The number of calls that are open.
    pub depth: usize,
    /// The step that called this step's function.
    pub caller: Option<usize>,
}

/// Holds each value of one variable, with the snapshot from which it applies. `None` means out of scope.
type History = Vec<(Snapshot, Option<Arc<Value>>)>;

#[derive(Debug, Default)]
pub struct Recording {
    pub steps: Vec<Execution>,
    /// The recorder stopped the program.
    pub is_cut: bool,
    /// The recorder cuts lists off at this length, so a list this long may have been longer.
    pub longest_list: usize,
    histories: BTreeMap<String, History>,
}

/// A call that is open at the current line of the recording.
struct Frame {
    number: usize,
    caller: Option<usize>,
    latest_step: Option<usize>,
}

impl Recording {
    /// Parses the text of a recording. `statement_at` gives the statement that the number after `@` stands for.
    pub fn parse(
        text: &str,
        longest_list: usize,
        script: &Script,
        statement_at: impl Fn(usize) -> Option<usize>,
    ) -> Self {
        let mut recording = Self { longest_list, ..Self::default() };
        let mut values: HashMap<&str, Option<Arc<Value>>> = HashMap::new();
        let mut stack: Vec<Frame> = Vec::new();
        let mut snapshot = 0;
        // A program that was killed may have left half a line.
        let whole_lines = text.rsplit_once('\n').map_or("", |(whole, _)| whole);
        for (number, line) in whole_lines.lines().enumerate() {
            if let Some((name, json)) = line.split_once('=') {
                let value = values.entry(json).or_insert_with(|| serde_json::from_str(json).ok().map(Arc::new));
                recording.set(name, snapshot, value.clone());
            } else if let Some(name) = line.strip_prefix('-') {
                recording.set(name, snapshot, None);
            } else if line == ">" {
                let caller = stack.last().and_then(|frame| frame.latest_step);
                stack.push(Frame { number, caller, latest_step: None });
            } else if line == "<" {
                stack.pop();
            } else if line == "!" {
                recording.is_cut = true;
            } else {
                let statement = line.strip_prefix('@').and_then(|number| statement_at(number.parse().ok()?));
                recording.record_step(statement, snapshot, &mut stack, script);
                snapshot += 1;
            }
        }
        recording
    }

    fn set(&mut self, name: &str, snapshot: Snapshot, value: Option<Arc<Value>>) {
        if let Some(history) = self.histories.get_mut(name) {
            history.push((snapshot, value));
        } else {
            self.histories.insert(name.into(), vec![(snapshot, value)]);
        }
    }

    /// Ends the current call's latest step at a snapshot, and starts a step of `statement` if there is one.
    fn record_step(&mut self, statement: Option<usize>, snapshot: Snapshot, stack: &mut [Frame], script: &Script) {
        let depth = stack.len();
        let Some(frame) = stack.last_mut() else { return };
        if let Some(latest) = frame.latest_step.map(|index| &mut self.steps[index]) {
            latest.after = Some(snapshot);
            // Python reports each line of a long statement, and each turn of a comprehension.
            if statement == Some(latest.statement) && script.statements[latest.statement].runs_in_parts() {
                return;
            }
        }
        if let Some(statement) = statement {
            frame.latest_step = Some(self.steps.len());
            self.steps.push(Execution {
                statement,
                before: snapshot,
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

    /// Returns the whole value of the variable with this name, or `None` if it is not in scope.
    fn root(&self, name: &str, snapshot: Snapshot) -> Option<&Value> {
        let history = self.histories.get(name)?;
        let later = history.partition_point(|(since, _)| *since <= snapshot);
        history[..later].last()?.1.as_deref()
    }

    pub fn value(&self, variable: &Variable, snapshot: Snapshot) -> Option<&Value> {
        variable.value_in(self.root(&variable.root, snapshot)?)
    }

    pub fn number(&self, variable: &Variable, snapshot: Snapshot) -> Option<i64> {
        self.value(variable, snapshot)?.as_i64()
    }

    /// Returns every integer in scope, including those in small objects and short lists.
    pub fn numbers(&self, snapshot: Snapshot) -> Vec<(Variable, i64)> {
        let mut numbers = Vec::new();
        for name in self.histories.keys() {
            if let Some(value) = self.root(name, snapshot) {
                Variable::named(name).collect_numbers(value, &mut numbers);
            }
        }
        numbers
    }
}
