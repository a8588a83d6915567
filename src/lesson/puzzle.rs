//! A puzzle: put down a box or two, and turn the robot, so that it cleans more.

use crate::rooms::dice::Dice;
use crate::rooms::homes::Home;
use crate::rules::{Cell, Heading, Pose, Room, Timeline, Wording, solve};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// How many boxes a puzzle may give.
pub const BOXES: RangeInclusive<u8> = 1..=2;
/// The best is found by trying everything, which in a larger room would keep the player waiting.
pub const LONGEST_SIDE: usize = 12;

pub fn suits(room: &Room) -> bool {
    room.rows().max(room.cols()) <= LONGEST_SIDE
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub room: Arc<Room>,
    pub boxes: u8,
    /// What the robot cleans with no help, and with the best.
    pub unaided: u64,
    pub best: u64,
    pub best_help: Help,
}

/// What a player has done to the room.
#[derive(Clone, Debug, PartialEq)]
pub struct Help {
    pub heading: Heading,
    /// The oldest first. Each makes its cell a wall.
    pub boxes: Vec<Cell>,
}

impl Help {
    pub fn none(room: &Room) -> Self {
        Self { heading: room.start().heading, boxes: Vec::new() }
    }

    pub fn given_to(&self, room: &Room) -> Room {
        let mut walls = room.walls().to_vec();
        for index in self.boxes.iter().filter_map(|cell| room.index(*cell)) {
            walls[index] = true;
        }
        let start = Pose { heading: self.heading, ..room.start() };
        Room::from_walls(room.cols(), walls, start).expect("no box is on the robot")
    }
}

impl Puzzle {
    pub fn new(room: Arc<Room>, boxes: u8) -> Self {
        let unaided = solve(&room);
        let mut puzzle = Self { best_help: Help::none(&room), room, boxes, unaided, best: unaided };
        for help in every_help(&puzzle.room, boxes) {
            let score = solve(&help.given_to(&puzzle.room));
            if score > puzzle.best {
                puzzle.best = score;
                puzzle.best_help = help;
            }
        }
        puzzle
    }

    /// One in which the robot does badly alone, many a guess helps, and the best takes every box and leaves nothing dirty.
    pub fn generate(boxes: u8, dice: &mut Dice) -> Self {
        loop {
            let room = Home::Study.build(dice);
            let floor = room.floor_count() as u64;
            let unaided = solve(&room);
            if !(floor / 4..=floor * 3 / 5).contains(&unaided) {
                continue;
            }
            let heading = room.start().heading;
            let guesses = places_for_a_box(&room).map(|cell| Help { heading, boxes: vec![cell] });
            if 6 * guesses.filter(|guess| solve(&guess.given_to(&room)) > unaided).count() < floor as usize {
                continue;
            }
            let puzzle = Self::new(room.into(), boxes);
            if puzzle.best == floor - u64::from(boxes) && puzzle.best_help.boxes.len() == usize::from(boxes) {
                return puzzle;
            }
        }
    }

    /// Whether it is only boxes, where the robot never goes.
    pub fn is_out_of_the_way(&self, help: &Help) -> bool {
        let unaided = Timeline::new(self.room.clone(), Wording::Classic);
        help.heading == self.room.start().heading
            && !help.boxes.is_empty()
            && help.boxes.iter().all(|cell| unaided.order(*cell).is_none())
    }

    /// A press on the robot turns it, and one on the floor puts a box there or takes it back. With no box left, the oldest is moved.
    pub fn press(&self, help: &mut Help, cell: Cell) {
        if cell == self.room.start().cell {
            help.heading = help.heading.right();
        } else if help.boxes.contains(&cell) {
            help.boxes.retain(|other| *other != cell);
        } else if !self.room.is_wall(cell) {
            help.boxes.push(cell);
            help.boxes.drain(..help.boxes.len().saturating_sub(self.boxes.into()));
        }
    }
}

fn places_for_a_box(room: &Room) -> impl Iterator<Item = Cell> {
    room.cells().filter(|cell| !room.is_wall(*cell) && *cell != room.start().cell)
}

/// Those with fewer boxes come first.
fn every_help(room: &Room, most_boxes: u8) -> Vec<Help> {
    let places: Vec<_> = places_for_a_box(room).collect();
    let mut choices = vec![Vec::new()];
    choices.extend(places.iter().map(|cell| vec![*cell]));
    if most_boxes > 1 {
        for (count, first) in (1..).zip(&places) {
            choices.extend(places[count..].iter().map(|second| vec![*first, *second]));
        }
    }
    let each_way = |boxes: Vec<Cell>| Heading::ALL.map(|heading| Help { heading, boxes: boxes.clone() });
    choices.into_iter().flat_map(each_way).collect()
}
