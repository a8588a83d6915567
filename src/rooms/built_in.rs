//! The rooms of the lesson, in teaching order. Their titles and notes are in `lessons.ftl`.

use crate::input;
use crate::rules::Room;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltInRoom {
    pub id: &'static str,
    text: &'static str,
}

macro_rules! built_in {
    ($id:literal) => {
        BuiltInRoom { id: $id, text: include_str!(concat!("../../assets/rooms/lessons/", $id, ".txt")) }
    };
}

impl BuiltInRoom {
    pub const SAMPLE_1: Self = built_in!("sample-1");
    pub const SAMPLE_2: Self = built_in!("sample-2");

    pub const ALL: [Self; 10] = [
        Self::SAMPLE_1,
        built_in!("turning-left"),
        built_in!("full-spin"),
        built_in!("backing-up"),
        built_in!("wall-behind"),
        built_in!("left-dirty"),
        Self::SAMPLE_2,
        built_in!("heading-matters"),
        built_in!("spiral"),
        built_in!("showpiece"),
    ];

    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|built_in| built_in.id == id)
    }

    pub fn room(self) -> Room {
        bundled(self.text)
    }

    /// Its place in the teaching order, from 0.
    pub fn position(self) -> usize {
        Self::ALL.iter().position(|built_in| built_in.id == self.id).unwrap_or(0)
    }
}

/// Reads a room that is compiled in. The tests read every one.
pub fn bundled(text: &str) -> Room {
    input::read(text.as_bytes()).expect("a bundled room is valid").remove(0)
}
