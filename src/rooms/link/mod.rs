//! Links: web addresses that hold a room and say how to show it, such as `index.html#room=spiral&tick=3`.
//!
//! The *fragment* is what follows the `#`. It is a list of *parameters*, each written `key=value`, with `&` between
//! them. The value of `room` is a built-in room's name, or a *room code*, which spells out a whole room.
//!
//! | File | Job |
//! |---|---|
//! | `mod` | Finds, parses and writes a [`Link`], which is a room and a [`Showing`] |
//! | `parameter` | Splits a fragment into parameters, and recognises damaged ones |
//! | `room_code` | Encodes and decodes a room code |

mod parameter;
mod room_code;
#[cfg(test)]
mod tests;

pub use room_code::LONGEST_SIDE;

use crate::lesson::changes::{Changes, Clash};
use crate::lesson::misreading::Misreading;
use crate::lesson::puzzle;
use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::view::BoardView;
use crate::rules::{Cell, Room, Wording};
use crate::words::messages::Language;
use crate::words::text::{clip, shown};
use parameter::Parameter;
use percent_encoding::percent_decode_str;

/// The most characters that a link may have after its `#`.
pub const LONGEST_LINK: usize = 8000;

/// Returns the address of the page that the desktop's links lead to. Only a release's workflow sets it, so in any
/// other build it is `None`.
pub fn site() -> Option<&'static str> {
    option_env!("ROBOVAC_SITE").filter(|address| !address.is_empty())
}

/// The keys that this release knows.
const KEYS: [&str; 8] = ["room", "tick", "wording", "compare", "puzzle", "why", "view", "lang"];

/// How to show a room. `tick`, `wording`, `compare`, `view` and `language` mean the same as the command line's flags.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Showing {
    pub tick: Option<u64>,
    pub wording: Option<Wording>,
    pub compare: Option<Changes>,
    /// Opens the room as a puzzle with this many boxes.
    pub puzzle: Option<u8>,
    /// Makes Explore explain why this cell stays dirty.
    pub why: Option<Cell>,
    pub view: Option<BoardView>,
    pub language: Option<Language>,
}

impl Showing {
    /// Fills each field that is `None` from `other`.
    pub fn or(self, other: Self) -> Self {
        Self {
            tick: self.tick.or(other.tick),
            wording: self.wording.or(other.wording),
            compare: self.compare.or(other.compare),
            puzzle: self.puzzle.or(other.puzzle),
            why: self.why.or(other.why),
            view: self.view.or(other.view),
            language: self.language.or(other.language),
        }
    }

    /// Tests whether a particular moment of the run is asked for, in which case the window opens paused.
    pub fn names_a_moment(self) -> bool {
        self.tick.is_some() || self.why.is_some()
    }
}

/// A room, and how to show it.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub room: Room,
    pub showing: Showing,
}

/// A link that cannot be opened.
#[derive(Clone, Debug, PartialEq)]
pub struct BadLink {
    pub error: LinkError,
    /// The language that the link asks for, in which to report the error.
    pub language: Option<Language>,
}

/// What is wrong with a link. Any text that a variant quotes is short, and safe to show.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    /// The fragment is longer than [`LONGEST_LINK`].
    TooLong,
    /// The link ends before its last key has a value.
    Cut,
    /// The room code is of a later version than this release reads.
    Newer,
    /// The room code has letters missing or changed.
    DamagedRoom,
    /// The link asks for a puzzle, in a room that is too large for one.
    TooLargeForAPuzzle,
    /// This value of `tick` is not a tick's number.
    NoTick(String),
    /// This parameter looks like a known one, but has a damaged key or stands before the `#`.
    DamagedKey(String),
    /// The link combines two misreadings that exclude each other.
    Clash(Clash),
    /// A known key has a value that means nothing.
    Unknown { key: &'static str, value: String },
}

impl LinkError {
    fn unknown(key: &'static str, value: &str) -> Self {
        Self::Unknown { key, value: quotable(value) }
    }
}

impl Link {
    /// Parses the first link in a text, which may be a whole address or only its end. Returns `None` if there is no link.
    pub fn find(text: &str) -> Option<Result<Self, BadLink>> {
        let mut words = text.split(|letter: char| letter.is_whitespace() || "\"'<>()[]`".contains(letter));
        words.find(|word| looks_like_link(word)).map(Self::parse)
    }

    /// Parses a whole address, or only its end from the `?` or the `#` on.
    pub fn parse(address: &str) -> Result<Self, BadLink> {
        let address = clean_address(address);
        let (page, fragment) = address.split_once('#').unwrap_or((&address, ""));
        let query = page.split_once('?').map_or("", |(_, query)| query);
        let link = check_for_damage(query, fragment).and_then(|()| Self::from_fragment(fragment));
        link.map_err(|error| BadLink { error, language: requested_language(query, fragment) })
    }

    /// Reads the known parameters, and skips the rest so that later releases can add some. The default room is sample 2.
    fn from_fragment(fragment: &str) -> Result<Self, LinkError> {
        let mut room = BuiltInRoom::SAMPLE_2.room();
        let mut showing = Showing::default();
        for parameter in Parameter::all(fragment) {
            let Some((key, value)) = parameter.known() else { continue };
            let unknown = || LinkError::unknown(key, value);
            match key {
                "room" => room = parse_room(value)?,
                "tick" => showing.tick = Some(value.parse().map_err(|_| LinkError::NoTick(quotable(value)))?),
                "wording" => showing.wording = Some(Wording::from_id(value).ok_or_else(unknown)?),
                "compare" => showing.compare = Some(parse_changes(value)?),
                "puzzle" => showing.puzzle = Some(parse_box_count(value).ok_or_else(unknown)?),
                "why" => showing.why = Some(parse_cell(value).ok_or_else(unknown)?),
                "view" => showing.view = Some(BoardView::from_id(value).ok_or_else(unknown)?),
                "lang" => showing.language = Some(Language::from_id(value).ok_or_else(unknown)?),
                _ => unreachable!("each of the keys has an arm"),
            }
        }
        if showing.puzzle.is_some() && !puzzle::suits(&room) {
            return Err(LinkError::TooLargeForAPuzzle);
        }
        Ok(Self { room, showing })
    }

    /// Writes what follows the `#`. Returns `None` if the room is too large for a link.
    pub fn fragment(&self) -> Option<String> {
        let room = match self.built_in() {
            Some(built_in) => built_in.id.into(),
            None => room_code::encode(&self.room)?,
        };
        let Showing { tick, wording, compare, puzzle, why, view, language } = self.showing;
        let optional = [
            tick.map(|tick| format!("&tick={tick}")),
            wording.map(|wording| format!("&wording={}", wording.id())),
            compare.map(|changes| format!("&compare={changes}")),
            puzzle.map(|boxes| format!("&puzzle={boxes}")),
            why.map(|cell| format!("&why={},{}", cell.row, cell.col)),
            view.map(|view| format!("&view={}", view.id())),
            language.map(|language| format!("&lang={}", language.id())),
        ];
        let mut fragment = format!("room={room}");
        fragment.extend(optional.into_iter().flatten());
        Some(fragment)
    }

    /// Makes a link that compares a misreading's robot with the correct one, in the smallest room that shows it.
    pub fn to_misreading(misreading: Misreading) -> Self {
        Self {
            room: misreading.smallest_room(),
            showing: Showing { compare: Some(misreading.into()), ..Showing::default() },
        }
    }

    /// Returns the built-in room that equals this link's room, if there is one.
    pub fn built_in(&self) -> Option<BuiltInRoom> {
        BuiltInRoom::ALL.into_iter().find(|built_in| built_in.room() == self.room)
    }
}

/// Tests whether a word has a fragment with a known parameter, or with one that seems to hold a room.
fn looks_like_link(word: &str) -> bool {
    // The `#` may be escaped as `%23`.
    if !word.contains(['#', '%']) {
        return false;
    }
    let address = clean_address(word);
    let Some((_, fragment)) = address.split_once('#') else { return false };
    Parameter::all(fragment)
        .any(|parameter| parameter.known().is_some() || (parameter.value.is_some() && parameter.holds_a_room()))
}

/// Decodes percent escapes, and drops a sentence's closing punctuation, which is often copied along with a link.
fn clean_address(text: &str) -> String {
    percent_decode_str(text.trim_end_matches(['.', ',', '!', '?'])).decode_utf8_lossy().into()
}

/// Fails if the link is too long, is cut short, or has a damaged key.
///
/// A damaged key must not be skipped as an unknown one is, because the link would silently open sample 2 or the wrong
/// moment.
fn check_for_damage(query: &str, fragment: &str) -> Result<(), LinkError> {
    if fragment.len() > LONGEST_LINK {
        return Err(LinkError::TooLong);
    }
    let last_parameter = fragment.rsplit('&').next().unwrap_or_default();
    if !fragment.is_empty() && KEYS.iter().any(|key| key.starts_with(last_parameter)) {
        return Err(LinkError::Cut);
    }
    let has_room = Parameter::all(fragment).any(|parameter| matches!(parameter.known(), Some(("room", _))));
    let is_lost_room = |parameter: &Parameter| !has_room && parameter.holds_a_room();
    let mut unknown = Parameter::all(fragment).filter(|parameter| parameter.known().is_none());
    let in_fragment = unknown.find(|parameter| is_lost_room(parameter) || parameter.is_nearly_known());
    match in_fragment.or_else(|| Parameter::all(query).find(is_lost_room)) {
        Some(damaged) => Err(LinkError::DamagedKey(quotable(damaged.text))),
        None => Ok(()),
    }
}

/// Finds the first valid `lang` in a link that may be damaged elsewhere.
fn requested_language(query: &str, fragment: &str) -> Option<Language> {
    let parameters = Parameter::all(fragment).chain(Parameter::all(query));
    parameters.filter(|parameter| parameter.key == "lang").find_map(|parameter| Language::from_id(parameter.value?))
}

/// Parses a built-in room's name, or a room code.
fn parse_room(value: &str) -> Result<Room, LinkError> {
    match BuiltInRoom::named(value) {
        Some(built_in) => Ok(built_in.room()),
        None => room_code::decode(value),
    }
}

/// Parses the ids of one or more misreadings, with commas between them.
fn parse_changes(value: &str) -> Result<Changes, LinkError> {
    let parse = |id| Misreading::from_id(id).ok_or_else(|| LinkError::unknown("compare", id));
    let misreadings: Vec<_> = value.split(',').map(parse).collect::<Result<_, _>>()?;
    Changes::combine(&misreadings).map_err(LinkError::Clash)
}

fn parse_box_count(value: &str) -> Option<u8> {
    value.parse().ok().filter(|count| puzzle::BOXES.contains(count))
}

/// Parses a row and a column, such as `6,6`.
fn parse_cell(value: &str) -> Option<Cell> {
    let (row, col) = value.split_once(',')?;
    Some(Cell::new(row.parse::<u8>().ok()?.into(), col.parse::<u8>().ok()?.into()))
}

/// Shortens part of a link, and makes it safe to quote in an error.
fn quotable(value: &str) -> String {
    const MOST_CHARS: usize = 24;
    shown(clip(value, MOST_CHARS))
}
