//! The rooms that a program is judged on. All are legal under the problem's original limits.

use crate::input;
use crate::lesson::misreading::{Misreading, RobotAnswer};
use crate::rooms::built_in::{BuiltInRoom, bundled};
use crate::rooms::dice::Dice;
use crate::rooms::generate::{maze, scattered, walled};
use crate::rules::{Cell, Heading, Pose, Room, solve};
use std::collections::HashSet;
use std::sync::Arc;

pub const DEFAULT_SEED: u64 = 14503;

/// These rooms put the robot in every situation that is not very rare, so that a wrong program cannot pass by the luck
/// of a seed. `tests/suite` defines a situation and chooses the rooms.
const SITUATIONS: &str = include_str!("../../assets/rooms/situations.txt");
/// This room was found by hill climbing on the number of ticks. Its robot backs along the same rows again and again.
const LONGEST_RUN: &str = include_str!("../../assets/rooms/longest-run.txt");

/// One room of the suite.
pub struct SuiteRoom {
    /// Says why the room is in the suite, such as `"maze"`, or the id of a sample or a misreading.
    pub kind: &'static str,
    pub room: Arc<Room>,
}

impl SuiteRoom {
    pub fn is_sample(&self) -> bool {
        self.kind == BuiltInRoom::SAMPLE_1.id || self.kind == BuiltInRoom::SAMPLE_2.id
    }

    /// Tests whether the room has one of the longest runs, in ticks or in cells cleaned.
    /// Such rooms are where a program meets the limits on time and on recursion.
    pub fn is_among_the_longest(&self) -> bool {
        matches!(self.kind, "long-run" | "empty")
    }
}

/// Returns the suite, with the smallest room first. That room is sample 1.
pub fn cases(seed: u64) -> Vec<SuiteRoom> {
    let dice = &mut Dice::new(seed);
    let mut rooms: Vec<(&str, Room)> = Vec::new();
    rooms.extend([BuiltInRoom::SAMPLE_1, BuiltInRoom::SAMPLE_2].map(|sample| (sample.id, sample.room())));
    // A robot that keeps its turn count goes wrong in most rooms, and so needs none of its own.
    let misreadings = || Misreading::ALL.into_iter().filter(|misreading| *misreading != Misreading::KeepsTurnCount);
    rooms.extend(misreadings().map(|misreading| (misreading.id(), misreading.smallest_room())));
    let situations = input::read(SITUATIONS.as_bytes()).expect("the rooms are valid");
    rooms.extend(situations.into_iter().map(|room| ("situation", room)));
    for room in [BuiltInRoom::SAMPLE_1.room(), BuiltInRoom::SAMPLE_2.room()] {
        for heading in Heading::ALL {
            if let Ok(turned) = room.starting_at(Pose { heading, ..room.start() }) {
                rooms.push(("heading", turned));
            }
        }
    }
    for misreading in misreadings() {
        for _ in 0..2 {
            rooms.push(("telling", room_exposing(misreading, dice)));
        }
    }
    for longest in [14, 14, 30, 50] {
        let walls = dice.pick(&[0.1, 0.25, 0.35]);
        rooms.push(("random", scattered(dice.between(4, longest), dice.between(4, longest), walls, dice)));
    }
    rooms.push(("maze", maze(9, 13, dice)));
    rooms.push(("maze", maze(49, 49, dice)));
    rooms.push(("empty", walled(50, 50, Pose::new(Cell::new(48, 48), Heading::East), |_| false)));
    let longest = bundled(LONGEST_RUN);
    rooms.extend([("long-run", quarter_turned(&longest)), ("long-run", longest)]);

    let mut seen = HashSet::new();
    rooms.retain(|(_, room)| seen.insert(room.clone()));
    rooms.sort_by_key(|(_, room)| (room.area(), room.floor_count()));
    rooms.into_iter().map(|(kind, room)| SuiteRoom { kind, room: room.into() }).collect()
}

/// Finds a small random room in which `misreading` gives a wrong answer, and no misreading starts the robot on a wall.
/// The room also has floor that is walled off, which tells a flood fill from a program that merely counts the floor.
fn room_exposing(misreading: Misreading, dice: &mut Dice) -> Room {
    const MOST_TRIES: usize = 5000;
    for _ in 0..MOST_TRIES {
        let room = scattered(dice.between(5, 9), dice.between(5, 9), 0.25, dice);
        if Misreading::SwapsRowColumn.is_defined_in(&room)
            && Misreading::OneBased.is_defined_in(&room)
            && misreading.answer(&room) != RobotAnswer::Count(solve(&room))
            && Misreading::FloodFill.answer(&room) != RobotAnswer::Count(room.floor_count() as u64)
        {
            return room;
        }
    }
    misreading.smallest_room()
}

/// Rotates a room and its robot a quarter turn clockwise, which keeps the length of the run.
fn quarter_turned(room: &Room) -> Room {
    let Pose { cell, heading } = room.start();
    let last_row = room.rows() as i32 - 1;
    let start = Pose::new(Cell::new(cell.col, last_row - cell.row), heading.right());
    walled(room.cols(), room.rows(), start, |cell| room.is_wall(Cell::new(last_row - cell.col, cell.row)))
}
