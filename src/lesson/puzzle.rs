//! The puzzle: put down a box or two, turn the robot or change a rule, so that it cleans more.

use super::analysis::{Analysis, Fate};
use super::changes::Changes;
use super::misreading::{Misreading, RulePart};
use crate::rooms::dice::Dice;
use crate::rooms::homes::Home;
use crate::rules::{Cell, Habits, Heading, Pose, Room, Simulation, Wording, solve};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// How many boxes a generated or linked puzzle may give.
pub const BOXES: RangeInclusive<u8> = 1..=2;
/// The longest side of a puzzle's room. The best score is found by brute force, which in a larger room would keep the
/// player waiting.
pub const LONGEST_SIDE: usize = 12;

/// Tests whether the room is small enough to be a puzzle.
pub fn suits(room: &Room) -> bool {
    room.rows().max(room.cols()) <= LONGEST_SIDE
}

/// What a player is allowed to change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Means {
    /// How many boxes the player may put down.
    pub boxes: u8,
    pub may_turn: bool,
    /// The parts of the rules that the player may change.
    pub rules: &'static [RulePart],
}

impl Means {
    /// Returns the means of a generated or linked puzzle.
    pub const fn with_turning(boxes: u8) -> Self {
        Self { boxes, may_turn: true, rules: &[] }
    }

    pub const fn without_turning(boxes: u8) -> Self {
        Self { boxes, may_turn: false, rules: &[] }
    }

    /// Returns the number that a link to the puzzle carries, which is within [`BOXES`].
    pub fn boxes_in_link(self) -> u8 {
        self.boxes.max(*BOXES.start())
    }
}

/// The changes to the rules that a puzzle can offer. The robot stops under any of them.
const CHANGES: [Misreading; 5] = [
    Misreading::Clockwise,
    Misreading::LooksAheadFirst,
    Misreading::FixedOrder,
    Misreading::ReversesTwice,
    Misreading::NeverReverses,
];

/// Returns the choices for a part of the rules. The first, `None`, leaves it as it is.
pub fn choices(part: RulePart) -> impl Iterator<Item = Option<Misreading>> {
    [None].into_iter().chain(CHANGES.into_iter().filter(move |change| change.part() == part).map(Some))
}

/// A room to improve, with the scores to measure a player against.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomPuzzle {
    pub room: Arc<Room>,
    pub means: Means,
    /// The cells that the robot cleans with no help.
    pub unaided: u64,
    /// The cells that the robot cleans with `best_help`.
    pub best: u64,
    pub best_help: Help,
}

/// What a player has done to the room and the robot.
#[derive(Clone, Debug, PartialEq)]
pub struct Help {
    pub heading: Heading,
    /// The cells that hold a box, oldest first. A box makes its cell a wall.
    pub boxes: Vec<Cell>,
    pub changes: Changes,
}

impl Help {
    pub fn none(room: &Room) -> Self {
        Self { heading: room.start().heading, boxes: Vec::new(), changes: Changes::default() }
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

    /// Changes one part of the rules, or with `None` puts it back.
    pub fn choose(&mut self, part: RulePart, change: Option<Misreading>) {
        self.changes = change.map_or(self.changes.restoring(part), |change| self.changes.with(change));
    }

    pub fn habits(&self) -> Habits {
        self.changes.habits().expect("no puzzle offers the flood fill")
    }

    /// Returns how many cells of the room the robot cleans with this help.
    pub fn score(&self, room: &Room) -> u64 {
        Simulation::new(&self.given_to(room), Wording::Classic).with_habits(self.habits()).finish().cleaned()
    }
}

impl RoomPuzzle {
    /// Makes a puzzle of this room, and finds its best score.
    pub fn new(room: Arc<Room>, means: Means) -> Self {
        let unaided = solve(&room);
        let mut puzzle = Self { best_help: Help::none(&room), room, means, unaided, best: unaided };
        for help in every_help(&puzzle.room, means) {
            let score = help.score(&puzzle.room);
            if score > puzzle.best {
                puzzle.best = score;
                puzzle.best_help = help;
            }
        }
        puzzle
    }

    /// Generates a puzzle in which the robot does badly alone, and many guesses help. The best help uses every box,
    /// leaves nothing dirty and needs no turn, so one of its boxes is on the path that the player sees.
    pub fn generate(boxes: u8, dice: &mut Dice) -> Self {
        loop {
            let room = Home::Study.build(dice);
            let floor = room.floor_count() as u64;
            let unaided = solve(&room);
            if !(floor / 4..=floor * 3 / 5).contains(&unaided) {
                continue;
            }
            let guesses = every_help(&room, Means::without_turning(1));
            let good_guesses = guesses.iter().filter(|guess| guess.score(&room) > unaided).count();
            // A box on at least a sixth of the floor's cells must improve the score.
            if 6 * good_guesses < floor as usize {
                continue;
            }
            let unturned = Self::new(room.into(), Means::without_turning(boxes));
            if unturned.best != floor - u64::from(boxes) || unturned.best_help.boxes.len() != usize::from(boxes) {
                continue;
            }
            // Turning must not save a box, which would clean one cell more.
            let puzzle = Self { means: Means::with_turning(boxes), ..unturned };
            let with_fewer_boxes = every_help(&puzzle.room, Means::with_turning(boxes - 1));
            if with_fewer_boxes.iter().all(|help| help.score(&puzzle.room) <= puzzle.best) {
                return puzzle;
            }
        }
    }

    pub fn can_be_improved(&self) -> bool {
        self.best > self.unaided
    }

    /// Changes `help` for a press on a cell, as far as the means allow. A press on the robot turns it, and a press on
    /// the floor puts a box there or takes it back. If no box is left, the oldest is moved.
    pub fn press(&self, help: &mut Help, cell: Cell) {
        if cell == self.room.start().cell {
            if self.means.may_turn {
                help.heading = help.heading.right();
            }
        } else if help.boxes.contains(&cell) {
            help.boxes.retain(|other| *other != cell);
        } else if !self.room.is_wall(cell) {
            help.boxes.push(cell);
            let surplus = help.boxes.len().saturating_sub(self.means.boxes.into());
            help.boxes.drain(..surplus);
        }
    }
}

/// Lists every help that the means allow. Those with fewer boxes come first.
pub fn every_help(room: &Room, means: Means) -> Vec<Help> {
    let places: Vec<_> = room.cells().filter(|cell| !room.is_wall(*cell) && *cell != room.start().cell).collect();
    let mut placings = vec![Vec::new()];
    if means.boxes > 0 {
        placings.extend(places.iter().map(|cell| vec![*cell]));
    }
    if means.boxes > 1 {
        for (index, first) in places.iter().enumerate() {
            placings.extend(places[index + 1..].iter().map(|second| vec![*first, *second]));
        }
    }
    let mut helps = Vec::new();
    for boxes in placings {
        let headings = (0..if means.may_turn { 4 } else { 1 }).map(|turns| room.start().heading.turned(turns));
        helps.extend(headings.map(|heading| Help { heading, boxes: boxes.clone(), changes: Changes::default() }));
    }
    for &part in means.rules {
        let each_choice = |help: Help| {
            choices(part).map(move |change| {
                let mut changed = help.clone();
                changed.choose(part, change);
                changed
            })
        };
        helps = helps.into_iter().flat_map(each_choice).collect();
    }
    helps
}

/// The moment at which the robot stands beside a cell that it will never clean, and goes another way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PassingBy {
    pub tick: u64,
    pub missed: Cell,
    pub went: Heading,
}

impl PassingBy {
    /// Returns the last such moment of a run, or `None` if the robot cleans every cell that it comes next to.
    pub fn last_of(analysis: &Analysis) -> Option<Self> {
        let passing_by = |missed| match analysis.fate(missed) {
            Fate::PassedBy { tick, went, .. } => Some(Self { tick, missed, went }),
            _ => None,
        };
        analysis.timeline.room().cells().filter_map(passing_by).max_by_key(|passing| passing.tick)
    }
}
