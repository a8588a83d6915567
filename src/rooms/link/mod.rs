//! Links: a room and a moment in it, written after the `#` of the page's address.
//!
//! A [`Link`] is a room and a [`Showing`], which says what the window's flags would. It is read from its parts, with the
//! room as a built-in name or a `room_code`. One that cannot be read is a [`BadLink`].

mod part;
mod room_code;
#[cfg(test)]
mod tests;

pub use room_code::LONGEST_SIDE;

use crate::lesson::misreading::Misreading;
use crate::lesson::puzzle;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Cell, Room, Wording};
use crate::words::messages::Language;
use crate::words::text::{clip, shown};
use part::Part;
use percent_encoding::percent_decode_str;

/// In characters, after the `#`.
pub const LONGEST_LINK: usize = 8000;
/// The page that links from the desktop lead to. A release's workflow names it, and any other build knows of none.
pub fn site() -> Option<&'static str> {
    option_env!("ROBOVAC_SITE").filter(|address| !address.is_empty())
}

const KEYS: [&str; 7] = ["room", "tick", "wording", "compare", "puzzle", "why", "lang"];

/// What a link says besides its room. Each part means what the flag of its name means.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Showing {
    pub tick: Option<u64>,
    pub wording: Option<Wording>,
    pub compare: Option<Misreading>,
    /// It has no flag. The room is a puzzle's, with this many boxes.
    pub puzzle: Option<u8>,
    /// It has no flag. Watch explains why this cell stays dirty.
    pub why: Option<Cell>,
    pub language: Option<Language>,
}

impl Showing {
    /// Takes what it leaves unsaid from `other`.
    pub fn or(self, other: Self) -> Self {
        Self {
            tick: self.tick.or(other.tick),
            wording: self.wording.or(other.wording),
            compare: self.compare.or(other.compare),
            puzzle: self.puzzle.or(other.puzzle),
            why: self.why.or(other.why),
            language: self.language.or(other.language),
        }
    }

    /// A link that names a moment opens paused.
    pub fn names_a_moment(self) -> bool {
        self.tick.is_some() || self.why.is_some()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub room: Room,
    pub showing: Showing,
}

/// A link that cannot be opened.
#[derive(Clone, Debug, PartialEq)]
pub struct BadLink {
    pub error: LinkError,
    /// The one that it asks for, in which to say so.
    pub language: Option<Language>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    TooLong,
    /// It ends in the middle of a key.
    Cut,
    /// Its room is in a later version of the code.
    Newer,
    DamagedRoom,
    TooLargeForAPuzzle,
    /// The value is safe to show, here and below.
    NoTick(String),
    /// This part was meant to be one of the keys and its value.
    DamagedKey(String),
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

/// Reads a row and a column, such as `6,6`.
fn cell(value: &str) -> Option<Cell> {
    let (row, col) = value.split_once(',')?;
    Some(Cell::new(row.parse::<u8>().ok()?.into(), col.parse::<u8>().ok()?.into()))
}

fn quotable(value: &str) -> String {
    shown(clip(value, 24))
}

/// Without percent signs' escapes, or a sentence's own punctuation, which is often copied along.
fn plain(text: &str) -> String {
    percent_decode_str(text.trim_end_matches(['.', ',', '!', '?'])).decode_utf8_lossy().into()
}

impl Link {
    /// The first link in a text, which may be a whole address or only its end.
    pub fn find(text: &str) -> Option<Result<Self, BadLink>> {
        let is_link = |word: &&str| {
            let is_meant = |part: Part| part.known().is_some() || (part.value.is_some() && part.holds_a_room());
            plain(word).split_once('#').is_some_and(|(_, fragment)| Part::all(fragment).any(is_meant))
        };
        let words = text.split(|letter: char| letter.is_whitespace() || "\"'<>()[]`".contains(letter));
        words.filter(|word| word.contains(['#', '%'])).find(is_link).map(Self::parse)
    }

    /// `address` may be whole, or only its end from the `?` or the `#` on.
    pub fn parse(address: &str) -> Result<Self, BadLink> {
        let address = plain(address);
        let (page, fragment) = address.split_once('#').unwrap_or((&address, ""));
        let query = page.split_once('?').map_or("", |(_, query)| query);
        Self::of_parts(query, fragment).map_err(|error| {
            let mut parts = Part::all(fragment).chain(Part::all(query));
            let language = parts.find_map(|part| Language::from_id(part.value.filter(|_| part.key == "lang")?));
            BadLink { error, language }
        })
    }

    /// Unknown keys are passed over, so that later releases can add some. A damaged one must not be, as the link
    /// would then open sample 2 or another moment.
    fn of_parts(query: &str, fragment: &str) -> Result<Self, LinkError> {
        if fragment.len() > LONGEST_LINK {
            return Err(LinkError::TooLong);
        }
        let end = fragment.rsplit('&').next().filter(|_| !fragment.is_empty());
        if end.is_some_and(|end| KEYS.iter().any(|key| key.starts_with(end))) {
            return Err(LinkError::Cut);
        }
        let (known, unknown): (Vec<_>, Vec<_>) = Part::all(fragment).partition(|part| part.known().is_some());
        let lacks_room = known.iter().all(|part| part.key != "room");
        let is_lost_room = |part: &Part| lacks_room && part.holds_a_room();
        let mut damaged = unknown.into_iter().filter(|part| is_lost_room(part) || part.is_nearly_known());
        if let Some(part) = damaged.next().or_else(|| Part::all(query).find(is_lost_room)) {
            return Err(LinkError::DamagedKey(quotable(part.text)));
        }
        let mut link = Self { room: BuiltInRoom::SAMPLE_2.room(), showing: Showing::default() };
        for (key, value) in known.iter().filter_map(Part::known) {
            let unknown = || LinkError::unknown(key, value);
            let showing = &mut link.showing;
            match key {
                "room" => {
                    link.room =
                        BuiltInRoom::named(value).map_or_else(|| room_code::decode(value), |it| Ok(it.room()))?
                }
                "tick" => showing.tick = Some(value.parse().map_err(|_| LinkError::NoTick(quotable(value)))?),
                "wording" => showing.wording = Some(Wording::from_id(value).ok_or_else(unknown)?),
                "compare" => showing.compare = Some(Misreading::from_id(value).ok_or_else(unknown)?),
                "puzzle" => {
                    showing.puzzle =
                        Some(value.parse().ok().filter(|it| puzzle::BOXES.contains(it)).ok_or_else(unknown)?)
                }
                "why" => showing.why = Some(cell(value).ok_or_else(unknown)?),
                _ => showing.language = Some(Language::from_id(value).ok_or_else(unknown)?),
            }
        }
        if link.showing.puzzle.is_some() && !puzzle::suits(&link.room) {
            return Err(LinkError::TooLargeForAPuzzle);
        }
        Ok(link)
    }

    /// What follows the `#`. There is none if the room is too large.
    pub fn fragment(&self) -> Option<String> {
        let Showing { tick, wording, compare, puzzle, why, language } = self.showing;
        let values = [
            Some(self.built_in().map(|built_in| built_in.id.into()).or_else(|| room_code::encode(&self.room))?),
            tick.map(|tick| tick.to_string()),
            wording.map(|wording| wording.id().into()),
            compare.map(|misreading| misreading.id().into()),
            puzzle.map(|boxes| boxes.to_string()),
            why.map(|cell| format!("{},{}", cell.row, cell.col)),
            language.map(|language| language.id().into()),
        ];
        let pairs = KEYS.into_iter().zip(values).filter_map(|(key, value)| Some(format!("{key}={}", value?)));
        Some(pairs.collect::<Vec<_>>().join("&"))
    }

    /// To a misreading in Compare, in its smallest room.
    pub fn to_misreading(misreading: Misreading) -> Self {
        Self { room: misreading.smallest_room(), showing: Showing { compare: Some(misreading), ..Showing::default() } }
    }

    pub fn built_in(&self) -> Option<BuiltInRoom> {
        BuiltInRoom::ALL.into_iter().find(|built_in| built_in.room() == self.room)
    }
}
