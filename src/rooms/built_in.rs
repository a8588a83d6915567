//! The built-in rooms, in teaching order. Their titles and notes are in `lessons.ftl`.

use crate::input;
use crate::rules::Room;

/// A room that is compiled into the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltInRoom {
    /// The name that the command line and links use, such as `sample-2`.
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
    /// The explaining act's room. Its short run uses every rule, finds dirt again after a reversal, and leaves a cell
    /// dirty.
    pub const EXPLAINER: Self = built_in!("explainer");

    pub const ALL: [Self; 12] = [
        Self::SAMPLE_1,
        built_in!("turning-left"),
        built_in!("full-spin"),
        built_in!("backing-up"),
        built_in!("wall-behind"),
        built_in!("left-dirty"),
        Self::SAMPLE_2,
        built_in!("heading-matters"),
        Self::EXPLAINER,
        built_in!("small-spiral"),
        built_in!("spiral"),
        built_in!("showpiece"),
    ];

    /// Tests whether the room picker lists this room. The others belong to the course.
    pub fn is_listed(self) -> bool {
        matches!(self.id, "sample-1" | "sample-2" | "heading-matters" | "spiral" | "showpiece")
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|built_in| built_in.id == id)
    }

    pub fn room(self) -> Room {
        bundled(self.text)
    }
}

/// Parses the text of a room that is compiled in. Panics if it is not valid, so the tests parse every such room.
pub fn bundled(text: &str) -> Room {
    input::read(text.as_bytes()).expect("a bundled room is valid").remove(0)
}
