//! What the open room is called.

use crate::messages::{Language, say};
use crate::opening::Opened;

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
    /// A link's room is called so, whether the link was typed, pasted or in a file.
    pub fn unless_linked(self, opened: &Opened) -> Self {
        if opened.showing.is_some() { Self::Linked } else { self }
    }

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
