//! One `key=value` of a link, which a person or a mail program may have changed.

use super::KEYS;
use crate::rooms::built_in::BuiltInRoom;

/// How many letters follow `v1.` in the shortest room code, which is for a room of one cell.
const SHORTEST_CODE: usize = 14;

pub struct Parameter<'a> {
    /// The whole parameter, as it was written.
    pub text: &'a str,
    /// The key in lower case, without any punctuation round it.
    pub key: String,
    /// What follows the `=`, or `None` if there is no `=`.
    pub value: Option<&'a str>,
}

impl<'a> Parameter<'a> {
    /// Splits a fragment or a query into its parameters.
    pub fn all(fragment: &'a str) -> impl Iterator<Item = Self> {
        // A link copied from a page's source has `&amp;`.
        fragment.split('&').map(|text| Self::new(text.trim_start_matches("amp;")))
    }

    fn new(text: &'a str) -> Self {
        let (key, value) = match text.split_once('=') {
            Some((key, value)) => (key, Some(value)),
            None => (text, None),
        };
        Self { text, key: key.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase(), value }
    }

    /// Returns the key and the value, if the key is one of [`KEYS`] and has a value.
    pub fn known(&self) -> Option<(&'static str, &'a str)> {
        let key = KEYS.into_iter().find(|key| *key == self.key)?;
        Some((key, self.value?))
    }

    /// Tests whether this was probably meant to give the room, whatever has happened to its key.
    pub fn holds_a_room(&self) -> bool {
        self.key.ends_with("room")
            || self.text.split_once("v1.").is_some_and(|(_, code)| code.len() >= SHORTEST_CODE)
            || BuiltInRoom::ALL.iter().any(|built_in| self.text.ends_with(built_in.id))
    }

    /// Tests whether this is a known parameter that has lost its `=`, or one letter of its key.
    pub fn is_nearly_known(&self) -> bool {
        if self.value.is_none() {
            return KEYS.iter().any(|known| self.key.starts_with(known));
        }
        KEYS.iter().any(|known| lacks_one_letter(&self.key, known))
    }
}

/// Tests whether `key` is `known` with one letter left out.
fn lacks_one_letter(key: &str, known: &str) -> bool {
    (0..known.len()).any(|lost| [&known[..lost], &known[lost + 1..]].concat() == key)
}
