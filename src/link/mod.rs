//! Links: a room and a moment in it, written after the `#` of the page's address.

mod room_code;
#[cfg(test)]
mod tests;

pub use room_code::LONGEST_SIDE;

use crate::lesson::mistake::Mistake;
use crate::messages::Language;
use crate::rooms::builtin::Lesson;
use crate::rules::{Room, Wording};
use crate::text::{clip, shown};

/// In characters, after the `#`.
pub const LONGEST_LINK: usize = 8000;
const KEYS: [&str; 5] = ["room", "tick", "wording", "compare", "lang"];

/// What a link says besides its room. Each part means what the flag of its name means.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Showing {
    pub tick: Option<u64>,
    pub wording: Option<Wording>,
    pub compare: Option<Mistake>,
    pub language: Option<Language>,
}

impl Showing {
    /// Takes what it leaves unsaid from `other`.
    pub fn or(self, other: Self) -> Self {
        Self {
            tick: self.tick.or(other.tick),
            wording: self.wording.or(other.wording),
            compare: self.compare.or(other.compare),
            language: self.language.or(other.language),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub room: Room,
    pub showing: Showing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    TooLong,
    /// It ends in the middle of a key.
    Cut,
    /// Its room is in a later version of the code.
    Newer,
    DamagedRoom,
    /// The value is safe to show, here and below.
    NoTick(String),
    Unknown {
        key: &'static str,
        value: String,
    },
}

impl LinkError {
    fn unknown(key: &'static str, value: &str) -> Self {
        Self::Unknown { key, value: quotable(value) }
    }
}

fn quotable(value: &str) -> String {
    shown(clip(value, 24))
}

impl Link {
    /// The first link in a text, which may be a whole address or only its end.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        let is_keyed = |pair: &str| pair.split_once('=').is_some_and(|(key, _)| KEYS.contains(&key));
        let words = text.split(|letter: char| letter.is_whitespace() || "\"'<>()[]`".contains(letter));
        let mut fragments = words.filter_map(|word| Some(word.split_once('#')?.1));
        fragments.find(|fragment| fragment.split('&').any(is_keyed)).map(Self::parse)
    }

    /// `fragment` is what follows the `#`. Unknown keys are passed over, so that later releases can add some.
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        // A sentence's own punctuation, which is often copied along.
        let fragment = fragment.trim_end_matches(['.', ',', '!', '?']);
        if fragment.len() > LONGEST_LINK {
            return Err(LinkError::TooLong);
        }
        if fragment.rsplit_once('&').is_some_and(|(_, end)| KEYS.iter().any(|key| key.starts_with(end))) {
            return Err(LinkError::Cut);
        }
        let mut link = Self { room: Lesson::SAMPLE_2.room(), showing: Showing::default() };
        // A link copied from a page's source has `&amp;`.
        let pairs = fragment.split('&').map(|pair| pair.trim_start_matches("amp;"));
        for (key, value) in pairs.filter_map(|pair| pair.split_once('=')) {
            let Some(key) = KEYS.into_iter().find(|known| *known == key) else { continue };
            let unknown = || LinkError::unknown(key, value);
            let showing = &mut link.showing;
            match key {
                "room" => {
                    link.room = Lesson::named(value).map_or_else(|| room_code::decode(value), |it| Ok(it.room()))?
                }
                "tick" => showing.tick = Some(value.parse().map_err(|_| LinkError::NoTick(quotable(value)))?),
                "wording" => showing.wording = Some(Wording::from_id(value).ok_or_else(unknown)?),
                "compare" => showing.compare = Some(Mistake::from_id(value).ok_or_else(unknown)?),
                _ => showing.language = Some(Language::from_id(value).ok_or_else(unknown)?),
            }
        }
        Ok(link)
    }

    /// What follows the `#`. There is none if the room is too large.
    pub fn fragment(&self) -> Option<String> {
        let Showing { tick, wording, compare, language } = self.showing;
        let values = [
            Some(self.lesson().map(|lesson| lesson.id.into()).or_else(|| room_code::encode(&self.room))?),
            tick.map(|tick| tick.to_string()),
            wording.map(|wording| wording.id().into()),
            compare.map(|mistake| mistake.id().into()),
            language.map(|language| language.id().into()),
        ];
        let pairs = KEYS.into_iter().zip(values).filter_map(|(key, value)| Some(format!("{key}={}", value?)));
        Some(pairs.collect::<Vec<_>>().join("&"))
    }

    pub fn lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| lesson.room() == self.room)
    }
}
