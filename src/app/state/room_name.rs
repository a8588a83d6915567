//! What the open room is called.

use crate::messages::{Language, say};
use crate::opening::Source;

/// A name that the app gives is put into words only when it is shown, so that it follows the language.
#[derive(Clone, PartialEq)]
pub enum RoomName {
    /// A file's name, or a built-in room's id.
    Given(String),
    Pasted,
    Linked,
    Counterexample,
    /// These two count from 1.
    Generated(u64),
    OneOf(Box<RoomName>, usize),
}

impl RoomName {
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::Given(name) => name.clone(),
            Self::Pasted => say!(language, "pasted-name"),
            Self::Linked => say!(language, "linked-name"),
            Self::Counterexample => say!(language, "counterexample-name"),
            Self::Generated(number) => say!(language, "generated-name", number = *number),
            Self::OneOf(whole, number) => format!("{} #{number}", whole.text(language)),
        }
    }
}

impl From<&str> for RoomName {
    fn from(name: &str) -> Self {
        Self::Given(name.into())
    }
}

impl From<&Source> for RoomName {
    fn from(source: &Source) -> Self {
        match source {
            Source::Link(_) => Self::Linked,
            source => Self::Given(source.name()),
        }
    }
}
