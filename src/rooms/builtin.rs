//! The rooms of the lesson, in teaching order. Their titles and notes are in `lessons.ftl`.

use crate::input;
use crate::rules::Room;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: &'static str,
    text: &'static str,
}

macro_rules! lesson {
    ($id:literal) => {
        Lesson { id: $id, text: include_str!(concat!("../../assets/rooms/lessons/", $id, ".txt")) }
    };
}

impl Lesson {
    pub const SAMPLE_1: Self = lesson!("sample-1");
    pub const SAMPLE_2: Self = lesson!("sample-2");

    pub const ALL: [Self; 10] = [
        Self::SAMPLE_1,
        lesson!("turning-left"),
        lesson!("full-spin"),
        lesson!("backing-up"),
        lesson!("wall-behind"),
        lesson!("left-dirty"),
        Self::SAMPLE_2,
        lesson!("heading-matters"),
        lesson!("spiral"),
        lesson!("showpiece"),
    ];

    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.id == id)
    }

    pub fn room(self) -> Room {
        bundled(self.text)
    }

    /// Its place in the teaching order, from 0.
    pub fn position(self) -> usize {
        Self::ALL.iter().position(|lesson| lesson.id == self.id).unwrap_or(0)
    }
}

/// Reads a room that is compiled in. The tests read every one.
pub fn bundled(text: &str) -> Room {
    input::read(text.as_bytes()).expect("a bundled room is valid").remove(0)
}
