//! The ladder: designed puzzles in teaching order, each of which turns on one idea. Their rooms are in
//! `assets/rooms/ladder`, and their words in `play.ftl`.

use super::misreading::RulePart;
use super::puzzle::{Means, RoomPuzzle};
use crate::rooms::built_in::bundled;
use crate::rules::Room;

/// One puzzle of the ladder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rung {
    /// Names the rung in the stored progress and in its messages' ids.
    pub id: &'static str,
    pub means: Means,
    room: &'static str,
}

macro_rules! rung {
    ($id:literal, $means:expr) => {
        Rung { id: $id, means: $means, room: include_str!(concat!("../../assets/rooms/ladder/", $id, ".txt")) }
    };
}

const ONE_BOX: Means = Means::without_turning(1);

const fn changing(rules: &'static [RulePart]) -> Means {
    Means { boxes: 0, may_turn: false, rules }
}

impl Rung {
    pub const ALL: [Self; 12] = [
        rung!("play-left-first", ONE_BOX),
        rung!("play-own-left", ONE_BOX),
        rung!("play-dead-end", ONE_BOX),
        rung!("play-straight-back", ONE_BOX),
        rung!("play-wall-behind", ONE_BOX),
        rung!("play-passing-by", ONE_BOX),
        rung!("play-heading", Means::with_turning(0)),
        rung!("play-turn-and-box", Means::with_turning(1)),
        rung!("play-two-boxes", Means::without_turning(2)),
        rung!("play-other-look", changing(&[RulePart::Looking])),
        rung!("play-other-reversal", changing(&[RulePart::Reversing])),
        rung!("play-two-rules", changing(&[RulePart::Looking, RulePart::Reversing])),
    ];

    /// Returns the rung's place on the ladder, counting from 1.
    pub fn number(self) -> usize {
        1 + Self::ALL.into_iter().take_while(|rung| *rung != self).count()
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    pub fn puzzle(self) -> RoomPuzzle {
        RoomPuzzle::new(bundled(self.room).into(), self.means)
    }

    /// Returns the rung that a link names. A link holds only a room and a number of boxes.
    pub fn of_link(room: &Room, boxes: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|rung| rung.means.boxes_in_link() == boxes && bundled(rung.room) == *room)
    }
}
