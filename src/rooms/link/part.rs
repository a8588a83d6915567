//! One `key=value` of a link, as a hand or a mail program may have changed it.

use super::KEYS;
use crate::rooms::built_in::BuiltInRoom;

/// In letters, for a room of one cell.
const SHORTEST_CODE: usize = 14;

pub struct Part<'a> {
    pub text: &'a str,
    /// In lower case, without the signs round it.
    pub key: String,
    /// There is none without a `=`.
    pub value: Option<&'a str>,
}

impl<'a> Part<'a> {
    pub fn all(fragment: &'a str) -> impl Iterator<Item = Self> {
        // A link copied from a page's source has `&amp;`.
        fragment.split('&').map(|text| Self::new(text.trim_start_matches("amp;")))
    }

    fn new(text: &'a str) -> Self {
        let (key, value) = text.split_once('=').map_or((text, None), |(key, value)| (key, Some(value)));
        Self { text, key: key.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase(), value }
    }

    pub fn known(&self) -> Option<(&'static str, &'a str)> {
        KEYS.into_iter().find(|key| *key == self.key).zip(self.value)
    }

    pub fn holds_a_room(&self) -> bool {
        self.key.ends_with("room")
            || self.text.split_once("v1.").is_some_and(|(_, code)| code.len() >= SHORTEST_CODE)
            || BuiltInRoom::ALL.iter().any(|built_in| self.text.ends_with(built_in.id))
    }

    /// It is a known key less one letter, or less its `=`.
    pub fn is_nearly_known(&self) -> bool {
        let without = |key: &str, place: usize| [&key[..place], &key[place + 1..]].concat();
        KEYS.iter().any(|key| match self.value {
            Some(_) => (0..key.len()).any(|place| without(key, place) == self.key),
            None => self.key.starts_with(key),
        })
    }
}
