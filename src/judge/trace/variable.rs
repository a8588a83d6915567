//! One of a program's values, by the way to it: `x`, `robot.row` or `board[2][3]`.

use serde_json::Value;
use std::fmt;

/// A longer list is a grid or a queue, not a robot.
const LONGEST_POSE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub root: String,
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

    /// Its last field, or else its root: the name under which a statement would write it.
    pub fn name(&self) -> &str {
        let field = self.keys.iter().rev().find_map(|key| if let Key::Field(name) = key { Some(name) } else { None });
        field.unwrap_or(&self.root)
    }

    /// Whether both are plain variables, or both are parts of one thing.
    pub fn is_sibling(&self, other: &Self) -> bool {
        match (self.keys.split_last(), other.keys.split_last()) {
            (None, None) => self.root != other.root,
            (Some((last, way)), Some((other_last, other_way))) => {
                self.root == other.root && way == other_way && last != other_last
            }
            _ => false,
        }
    }

    /// The item of the same grid at other subscripts, or with none the grid itself.
    pub fn beside(&self, subscripts: &[i64]) -> Self {
        let way = self.keys[..self.keys.len().saturating_sub(2)].iter().cloned();
        Self { root: self.root.clone(), keys: way.chain(subscripts.iter().copied().map(Key::Index)).collect() }
    }

    /// Its value, given its root's.
    pub fn within<'a>(&self, root: &'a Value) -> Option<&'a Value> {
        self.keys.iter().try_fold(root, |value, key| match key {
            Key::Field(name) => value.get(name),
            Key::Index(key) if value.is_object() => value.get(key.to_string()),
            Key::Index(index) => value.get(usize::try_from(*index).ok()?),
        })
    }

    pub fn gather_numbers(self, value: &Value, numbers: &mut Vec<(Self, i64)>) {
        let mut descend = |key, part| self.clone().with(key).gather_numbers(part, numbers);
        match value {
            Value::Array(items) if items.len() <= LONGEST_POSE => {
                (0..).zip(items).for_each(|(index, item)| descend(Key::Index(index), item));
            }
            Value::Object(fields) => fields.iter().for_each(|(name, field)| descend(Key::Field(name.clone()), field)),
            _ => numbers.extend(value.as_i64().map(|number| (self, number))),
        }
    }

    fn with(mut self, key: Key) -> Self {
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
