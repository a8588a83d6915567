//! The path to one of a program's values, such as `x`, `robot.row` or `board[2][3]`.

use serde_json::Value;
use std::fmt;

/// A list with more items than this is a grid or a queue, and not a robot.
const LONGEST_POSE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    /// The name with which the path starts.
    pub root: String,
    /// The fields and subscripts that follow the root.
    pub keys: Vec<Key>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Field(String),
    Index(i64),
}

impl Variable {
    pub fn named(root: &str) -> Self {
        Self { root: root.into(), keys: Vec::new() }
    }

    /// Returns the last field, or else the root. That is the name under which a statement would write the variable.
    pub fn name(&self) -> &str {
        let field = self.keys.iter().rev().find_map(|key| if let Key::Field(name) = key { Some(name) } else { None });
        field.unwrap_or(&self.root)
    }

    /// Tests whether the two are different plain variables, or different parts of one object or list.
    pub fn is_sibling(&self, other: &Self) -> bool {
        match (self.keys.split_last(), other.keys.split_last()) {
            (None, None) => self.root != other.root,
            (Some((last, path)), Some((other_last, other_path))) => {
                self.root == other.root && path == other_path && last != other_last
            }
            _ => false,
        }
    }

    /// Given a grid or one of its items, returns the item of that grid at `subscripts`.
    pub fn with_subscripts(&self, subscripts: &[i64]) -> Self {
        let path = self.keys[..self.keys.len().saturating_sub(2)].iter().cloned();
        Self { root: self.root.clone(), keys: path.chain(subscripts.iter().copied().map(Key::Index)).collect() }
    }

    /// Given an item of a grid, returns the grid.
    pub fn grid(&self) -> Self {
        self.with_subscripts(&[])
    }

    /// Returns the variable's value, given the value of its root.
    pub fn value_in<'a>(&self, root: &'a Value) -> Option<&'a Value> {
        self.keys.iter().try_fold(root, |value, key| match key {
            Key::Field(name) => value.get(name),
            Key::Index(key) if value.is_object() => value.get(key.to_string()),
            Key::Index(index) => value.get(usize::try_from(*index).ok()?),
        })
    }

    /// Appends each integer within this variable's `value` to `numbers`, with its path. Long lists are skipped.
    pub fn collect_numbers(self, value: &Value, numbers: &mut Vec<(Self, i64)>) {
        let mut descend = |key, part| self.clone().with_key(key).collect_numbers(part, numbers);
        match value {
            Value::Array(items) if items.len() <= LONGEST_POSE => {
                for (index, item) in (0..).zip(items) {
                    descend(Key::Index(index), item);
                }
            }
            Value::Object(fields) => {
                for (name, field) in fields {
                    descend(Key::Field(name.clone()), field);
                }
            }
            _ => numbers.extend(value.as_i64().map(|number| (self, number))),
        }
    }

    fn with_key(mut self, key: Key) -> Self {
        self.keys.push(key);
        self
    }
}

impl fmt::Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.root)?;
        self.keys.iter().try_for_each(|key| match key {
            Key::Field(name) => write!(f, ".{name}"),
            Key::Index(index) => write!(f, "[{index}]"),
        })
    }
}
