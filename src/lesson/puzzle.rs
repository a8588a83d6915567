//! The puzzle: put down a box or two, and turn the robot, so that it cleans more.

use crate::rooms::dice::Dice;
use crate::rooms::homes::Home;
use crate::rules::{Cell, Heading, Pose, Room, Timeline, Wording, solve};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// How many boxes a puzzle may give.
pub const BOXES: RangeInclusive<u8> = 1..=2;
/// The longest side of a puzzle's room. The best score is found by brute force, which in a larger room would keep the
/// player waiting.
pub const LONGEST_SIDE: usize = 12;

/// Tests whether the room is small enough to be a puzzle.
pub fn suits(room: &Room) -> bool {
    room.rows().max(room.cols()) <= LONGEST_SIDE
}

/// A room to improve, with the scores to measure a player against.
#[derive(Clone, Debug, PartialEq)]
pub struct BoxPuzzle {
    pub room: Arc<Room>,
    /// How many boxes the player may put down.
    pub boxes: u8,
    /// The cells that the robot cleans with no help.
    pub unaided: u64,
    /// The cells that the robot cleans with `best_help`.
    pub best: u64,
    pub best_help: Help,
}

/// What a player has done to the room.
#[derive(Clone, Debug, PartialEq)]
pub struct Help {
    pub heading: Heading,
    /// The cells that hold a box, oldest first. A box makes its cell a wall.
    pub boxes: Vec<Cell>,
}

impl Help {
    pub fn none(room: &Room) -> Self {
        Self { heading: room.start().heading, boxes: Vec::new() }
    }

    /// Returns the room with the boxes put down and the robot turned.
    pub fn given_to(&self, room: &Room) -> Room {
        let mut walls = room.walls().to_vec();
        for index in self.boxes.iter().filter_map(|cell| room.index(*cell)) {
            walls[index] = true;
        }
        let start = Pose { heading: self.heading, ..room.start() };
        Room::from_walls(room.cols(), walls, start).expect("no box is on the robot")
    }
}

impl BoxPuzzle {
    /// Makes a puzzle of this room, and finds its best score.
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

    /// Generates a puzzle in which the robot does badly alone, many guesses help, and the best help uses every box and
    /// leaves nothing dirty.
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
            let good_guesses = guesses.filter(|guess| solve(&guess.given_to(&room)) > unaided).count();
            // A box on at least a sixth of the floor's cells must improve the score.
            if 6 * good_guesses < floor as usize {
                continue;
            }
            let puzzle = Self::new(room.into(), boxes);
            if puzzle.best == floor - u64::from(boxes) && puzzle.best_help.boxes.len() == usize::from(boxes) {
                return puzzle;
            }
        }
    }

    /// Tests whether the help consists only of boxes on cells that the robot never visits.
    pub fn is_out_of_the_way(&self, help: &Help) -> bool {
        let unaided = Timeline::new(self.room.clone(), Wording::Classic);
        help.heading == self.room.start().heading
            && !help.boxes.is_empty()
            && help.boxes.iter().all(|cell| unaided.order(*cell).is_none())
    }

    /// Changes `help` for a press on a cell. A press on the robot turns it, and a press on the floor puts a box there
    /// or takes it back. If no box is left, the oldest is moved.
    pub fn press(&self, help: &mut Help, cell: Cell) {
        if cell == self.room.start().cell {
            help.heading = help.heading.right();
        } else if help.boxes.contains(&cell) {
            help.boxes.retain(|other| *other != cell);
        } else if !self.room.is_wall(cell) {
            help.boxes.push(cell);
            let surplus = help.boxes.len().saturating_sub(self.boxes.into());
            help.boxes.drain(..surplus);
        }
    }
}

fn places_for_a_box(room: &Room) -> impl Iterator<Item = Cell> {
    room.cells().filter(|cell| !room.is_wall(*cell) && *cell != room.start().cell)
}

/// Lists every way to place the boxes and turn the robot. Those with fewer boxes come first.
fn every_help(room: &Room, most_boxes: u8) -> Vec<Help> {
    let places: Vec<_> = places_for_a_box(room).collect();
    let mut choices = vec![Vec::new()];
    choices.extend(places.iter().map(|cell| vec![*cell]));
    if most_boxes > 1 {
        for (index, first) in places.iter().enumerate() {
            choices.extend(places[index + 1..].iter().map(|second| vec![*first, *second]));
        }
    }
    let each_way = |boxes: Vec<Cell>| Heading::ALL.map(|heading| Help { heading, boxes: boxes.clone() });
    choices.into_iter().flat_map(each_way).collect()
}
