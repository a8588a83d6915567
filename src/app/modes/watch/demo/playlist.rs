//! The demo's rooms: a list, and then generated ones without end.

use crate::app::state::load::Load;
use crate::app::state::room_name::RoomName;
use crate::rooms::builtin::Lesson;
use crate::rooms::dice::Dice;
use crate::rooms::generate::{furnished, scattered};
use crate::rules::{Room, solve};
use std::collections::VecDeque;

/// These come first, since they are what a passer-by stops for.
const OPENERS: [&str; 3] = ["spiral", "sample-2", "showpiece"];
/// In most random rooms the robot soon stops, so the best of this many is played.
const TRIES: usize = 16;

pub struct Playlist {
    waiting: VecDeque<Load>,
    dice: Dice,
    generated: u64,
}

impl Playlist {
    pub fn new(mut rooms: Vec<Load>, seed: u64) -> Self {
        if rooms.is_empty() {
            let others = Lesson::ALL.into_iter().filter(|lesson| !OPENERS.contains(&lesson.id));
            rooms = OPENERS.into_iter().filter_map(Lesson::named).chain(others).map(Load::lesson).collect();
        }
        Self { waiting: rooms.into(), dice: Dice::new(seed), generated: 0 }
    }

    pub fn next(&mut self) -> Load {
        self.waiting.pop_front().unwrap_or_else(|| {
            self.generated += 1;
            Load::named(RoomName::Generated(self.generated), self.generate())
        })
    }

    fn generate(&mut self) -> Room {
        let dice = &mut self.dice;
        let rows = dice.between(10, 32);
        let cols = rows + dice.below(rows / 6 + 1);
        let is_furnished = dice.chance(0.6);
        let candidate = || if is_furnished { furnished(rows, cols, dice) } else { scattered(rows, cols, 0.1, dice) };
        std::iter::repeat_with(candidate).take(TRIES).max_by_key(solve).expect("there is at least one try")
    }
}
