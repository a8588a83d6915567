//! The rooms that a program is judged on. All are legal under the problem's original limits.

use crate::input;
use crate::lesson::misreading::{Answer, Misreading};
use crate::rooms::built_in::{BuiltInRoom, bundled};
use crate::rooms::dice::Dice;
use crate::rooms::generate::{maze, scattered, walled};
use crate::rules::{Cell, Heading, Pose, Room, solve};
use std::collections::HashSet;
use std::sync::Arc;

pub const DEFAULT_SEED: u64 = 14503;

/// Their runs come to every situation that is not very rare, so no wrong program passes by the luck of a seed.
/// `tests/suite` says what a situation is, and chooses them.
const SITUATIONS: &str = include_str!("../../assets/rooms/situations.txt");
/// Found by hill climbing on the number of ticks. The robot backs along the same rows again and again.
const LONGEST_RUN: &str = include_str!("../../assets/rooms/longest-run.txt");

pub struct Case {
    pub kind: &'static str,
    pub room: Arc<Room>,
}

impl Case {
    pub fn is_sample(&self) -> bool {
        self.kind == BuiltInRoom::SAMPLE_1.id || self.kind == BuiltInRoom::SAMPLE_2.id
    }

    /// In ticks, or in cells cleaned. These are where limits on time and on depth are met.
    pub fn is_among_the_longest(&self) -> bool {
        matches!(self.kind, "long-run" | "empty")
    }
}

/// Smallest first, beginning with sample 1.
pub fn cases(seed: u64) -> Vec<Case> {
    let dice = &mut Dice::new(seed);
    let mut rooms: Vec<(&str, Room)> = Vec::new();
    rooms.extend([BuiltInRoom::SAMPLE_1, BuiltInRoom::SAMPLE_2].map(|sample| (sample.id, sample.room())));
    rooms.extend(Misreading::ALL.map(|misreading| (misreading.id(), misreading.smallest_room())));
    let situations = input::read(SITUATIONS.as_bytes()).expect("the rooms are valid");
    rooms.extend(situations.into_iter().map(|room| ("situation", room)));
    for room in [BuiltInRoom::SAMPLE_1.room(), BuiltInRoom::SAMPLE_2.room()] {
        let facing = |heading| room.starting_at(Pose { heading, ..room.start() }).ok();
        rooms.extend(Heading::ALL.into_iter().filter_map(facing).map(|room| ("heading", room)));
    }
    for misreading in Misreading::ALL {
        rooms.extend((0..2).map(|_| ("telling", telling(misreading, dice))));
    }
    for longest in [14, 14, 30, 50] {
        let walls = dice.pick(&[0.1, 0.25, 0.35]);
        rooms.push(("random", scattered(dice.between(4, longest), dice.between(4, longest), walls, dice)));
    }
    rooms.extend([(9, 13), (49, 49)].map(|(rows, cols)| ("maze", maze(rows, cols, dice))));
    rooms.push(("empty", walled(50, 50, Pose::new(Cell::new(48, 48), Heading::East), |_| false)));
    let longest = bundled(LONGEST_RUN);
    rooms.extend([("long-run", quarter_turned(&longest)), ("long-run", longest)]);

    let mut seen = HashSet::new();
    rooms.retain(|(_, room)| seen.insert(room.clone()));
    rooms.sort_by_key(|(_, room)| (room.area(), room.floor_count()));
    rooms.into_iter().map(|(kind, room)| Case { kind, room: room.into() }).collect()
}

/// A small room in which `misreading` shows and every misreading is defined. It also has
/// floor that is walled off, which tells a flood fill from a program that merely counts the floor.
fn telling(misreading: Misreading, dice: &mut Dice) -> Room {
    let mut rooms = std::iter::repeat_with(|| scattered(dice.between(5, 9), dice.between(5, 9), 0.25, dice)).take(5000);
    let tells = |room: &Room| {
        [Misreading::SwapsRowColumn, Misreading::OneBased].iter().all(|shifted| shifted.misread(room).is_some())
            && misreading.answer(room) != Answer::Count(solve(room))
            && Misreading::FloodFill.answer(room) != Answer::Count(room.floor_count() as u64)
    };
    rooms.find(tells).unwrap_or_else(|| misreading.smallest_room())
}

/// The same run, seen with east at the bottom.
fn quarter_turned(room: &Room) -> Room {
    let (Pose { cell, heading }, last) = (room.start(), room.rows() as i32 - 1);
    let start = Pose::new(Cell::new(cell.col, last - cell.row), heading.right());
    walled(room.cols(), room.rows(), start, |cell| room.is_wall(Cell::new(last - cell.col, cell.row)))
}
