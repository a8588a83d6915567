//! Makes seeded rooms that look like real places: flats, halls, mazes and patterns.
//!
//! A *block* is a rectangle of wall, which the board draws as one piece of furniture. A *partition* is a thin wall
//! between two rooms of a flat.

use super::dice::Dice;
use super::generate::{maze, random_start, walled};
use crate::rules::{Cell, Heading, Pose, Room};
use std::collections::HashSet;

/// A block's two sides, with the shorter first. The block may be placed either way round.
type Size = (i32, i32);

const IN_A_STUDY: [Size; 5] = [(1, 1), (1, 1), (1, 2), (1, 2), (1, 3)];
const IN_A_LIVING_ROOM: [Size; 6] = [(2, 3), (1, 3), (2, 2), (1, 2), (1, 1), (1, 1)];
const ALSO_IN_A_FLAT: [Size; 7] = [(3, 3), (2, 3), (1, 4), (1, 3), (1, 2), (1, 1), (1, 1)];
const IN_A_HALL: [Size; 7] = [(1, 1), (1, 1), (1, 1), (1, 3), (2, 2), (2, 3), (3, 3)];
/// A block is left out if this many random places are all taken.
const TRIES_PER_BLOCK: usize = 8;

/// A style of room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// A room that is small enough to take in at a glance.
    Study,
    LivingRoom,
    /// Several rooms with doorways between them.
    Flat,
    /// A large room that is mirrored both ways.
    Hall,
    Maze,
    /// A square room that looks the same after a quarter turn.
    Pinwheel,
}

impl Home {
    /// Makes a random room in this style.
    pub fn build(self, dice: &mut Dice) -> Room {
        match self {
            Self::Study => {
                let sizes: Vec<_> = (0..3).map(|_| dice.pick(&IN_A_STUDY)).collect();
                Sketch::new(dice.between(7, 8), 9).furnished(&sizes, dice)
            }
            Self::LivingRoom => {
                Sketch::new(dice.between(10, 12), dice.between(13, 14)).furnished(&IN_A_LIVING_ROOM, dice)
            }
            Self::Flat => flat(dice),
            Self::Hall => hall(dice),
            Self::Maze => looped_maze(dice),
            Self::Pinwheel => pinwheel(dice),
        }
    }

    /// Picks a start beside an inner wall, so that the viewer's first sight is not of bare floor.
    ///
    /// In a symmetric room the start is also near the middle, from where the colours of the cleaning order spread evenly.
    pub fn any_start(self, room: &Room, dice: &mut Dice) -> Pose {
        const NEAR_THE_MIDDLE: u32 = 6;
        let middle = Cell::new(room.rows() as i32 / 2, room.cols() as i32 / 2);
        let reach = if matches!(self, Self::Hall | Self::Pinwheel) { NEAR_THE_MIDDLE } else { u32::MAX };
        let is_inner_wall = |cell| room.is_wall(cell) && !room.on_border(cell);
        let is_good_start = |cell: &Cell| {
            cell.distance(middle) <= reach
                && !room.is_wall(*cell)
                && Heading::ALL.into_iter().any(|side| is_inner_wall(cell.neighbour(side)))
        };
        let starts: Vec<_> = room.cells().filter(is_good_start).collect();
        if starts.is_empty() { room.start() } else { Pose::new(dice.pick(&starts), dice.pick(&Heading::ALL)) }
    }
}

/// A room's inner walls, while they are being put in.
struct Sketch {
    rows: i32,
    cols: i32,
    walls: HashSet<Cell>,
    /// How many cells of floor are kept free along the outer wall.
    margin: i32,
}

/// Lists the cells of a rectangle whose top left is `corner`.
fn rectangle(corner: Cell, rows: i32, cols: i32) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(corner.row + row, corner.col + col)))
}

impl Sketch {
    fn new(rows: usize, cols: usize) -> Self {
        Self { rows: rows as i32, cols: cols as i32, walls: HashSet::new(), margin: 0 }
    }

    /// Places a block where it touches no other inner wall, if a few tries find such a place.
    ///
    /// `images` gives a cell together with its mirrored or turned images, and those become wall too.
    fn place_block(&mut self, (short, long): Size, images: impl Fn(Cell) -> Vec<Cell>, dice: &mut Dice) {
        for _ in 0..TRIES_PER_BLOCK {
            let (rows, cols) = if dice.chance(0.5) { (short, long) } else { (long, short) };
            let top = self.random_offset(self.rows, rows, short, dice);
            let left = self.random_offset(self.cols, cols, short, dice);
            let block: Vec<_> = rectangle(Cell::new(top, left), rows, cols).collect();
            let with_images: Vec<_> = block.iter().flat_map(|cell| images(*cell)).collect();
            let is_taken = |cell| self.walls.contains(&cell) || (with_images.contains(&cell) && !block.contains(&cell));
            let mut with_surroundings = rectangle(Cell::new(top - 1, left - 1), rows + 2, cols + 2);
            if !with_surroundings.any(is_taken) {
                self.walls.extend(with_images);
                return;
            }
        }
    }

    /// Picks a block's first row or column, along an axis on which the room measures `side` and the block `length`.
    fn random_offset(&self, side: i32, length: i32, thickness: i32, dice: &mut Dice) -> i32 {
        // A long, thin block that jutted from the outer wall would be drawn as a partition, so it keeps a gap.
        let margin = if thickness == 1 && length > 2 { self.margin.max(1) } else { self.margin };
        // Places beyond the room are pushed back in, so that much of the furniture stands against a wall.
        let offset = dice.below(side as usize + 4) as i32 - 3;
        offset.clamp(1 + margin, side - 1 - margin - length)
    }

    /// Places a block of each size, and makes the room.
    fn furnished(mut self, sizes: &[Size], dice: &mut Dice) -> Room {
        for size in sizes {
            self.place_block(*size, |cell| vec![cell], dice);
        }
        self.finish(dice)
    }

    /// Makes the room, with the robot on a random floor cell.
    fn finish(self, dice: &mut Dice) -> Room {
        let (rows, cols) = (self.rows as usize, self.cols as usize);
        loop {
            let start = random_start(rows, cols, dice);
            if !self.walls.contains(&start.cell) {
                return walled(rows, cols, start, |cell| self.walls.contains(&cell));
            }
        }
    }

    /// Adds a partition from a cell to the outer wall, with a doorway well away from both ends.
    fn add_partition(&mut self, from: Cell, way: Heading, dice: &mut Dice) {
        const CELLS_BEFORE_DOORWAY: usize = 4;
        const CELLS_AFTER_DOORWAY: usize = 3;
        let is_inside = |cell: &Cell| (1..self.rows - 1).contains(&cell.row) && (1..self.cols - 1).contains(&cell.col);
        let line = std::iter::successors(Some(from), |cell| Some(cell.neighbour(way)));
        let mut line: Vec<_> = line.take_while(is_inside).collect();
        let width = dice.between(2, 3).min(line.len() - CELLS_BEFORE_DOORWAY - CELLS_AFTER_DOORWAY);
        let doorway = dice.between(CELLS_BEFORE_DOORWAY, line.len() - CELLS_AFTER_DOORWAY - width);
        line.drain(doorway..doorway + width);
        self.walls.extend(line);
    }
}

/// Makes three or four rooms, whose partitions meet at one cell.
fn flat(dice: &mut Dice) -> Room {
    let rows = dice.between(19, 21);
    let cols = dice.between(23, 27);
    let mut sketch = Sketch::new(rows, cols);
    let meeting = Cell::new(dice.between(9, rows - 10) as i32, dice.between(9, cols - 10) as i32);
    // Only 0 to 3 are headings, so half of all flats keep all four partitions.
    let left_out = Heading::from_d(dice.below(8) as u8);
    for way in Heading::ALL.into_iter().filter(|way| Some(*way) != left_out) {
        sketch.add_partition(meeting, way, dice);
    }
    sketch.furnished(&[&ALSO_IN_A_FLAT[..], &IN_A_LIVING_ROOM].concat(), dice)
}

fn hall(dice: &mut Dice) -> Room {
    let rows = dice.between(23, 31);
    let mut sketch = Sketch::new(rows, rows + dice.between(4, 8));
    let (last_row, last_col) = (sketch.rows - 1, sketch.cols - 1);
    let mirrored = |Cell { row, col }| {
        let (far_row, far_col) = (last_row - row, last_col - col);
        vec![Cell::new(row, col), Cell::new(row, far_col), Cell::new(far_row, col), Cell::new(far_row, far_col)]
    };
    for _ in 0..6 {
        sketch.place_block(dice.pick(&IN_A_HALL), mirrored, dice);
    }
    sketch.finish(dice)
}

fn pinwheel(dice: &mut Dice) -> Room {
    let side = dice.between(23, 31);
    let mut sketch = Sketch { margin: 2, ..Sketch::new(side, side) };
    let last = sketch.rows - 1;
    let turned = |cell| {
        let turns = std::iter::successors(Some(cell), |cell: &Cell| Some(Cell::new(cell.col, last - cell.row)));
        turns.take(4).collect()
    };
    for size in [(1, 9), (1, 7), (2, 2), (1, 1), (1, 1)] {
        sketch.place_block(size, turned, dice);
    }
    sketch.finish(dice)
}

/// Makes a maze with corridors two cells wide. Some walls are knocked through, since in a true maze the robot soon stops.
fn looped_maze(dice: &mut Dice) -> Room {
    const KNOCK_THROUGH_CHANCE: f64 = 0.15;
    let junctions_down = 6;
    let junctions_across = dice.between(7, 8);
    let narrow = maze(2 * junctions_down + 1, 2 * junctions_across + 1, dice);
    let mut knocked_through = HashSet::new();
    for cell in narrow.cells() {
        let is_between_junctions = (cell.row + cell.col) % 2 == 1;
        if is_between_junctions && dice.chance(KNOCK_THROUGH_CHANCE) {
            knocked_through.insert(cell);
        }
    }
    // Each three rows or columns of the wide maze are a wall and a corridor, which take two in the narrow maze.
    let narrow_index = |wide: i32| if wide % 3 == 0 { 2 * (wide / 3) } else { 2 * (wide / 3) + 1 };
    let is_wall = |cell: &Cell| {
        let cell = Cell::new(narrow_index(cell.row), narrow_index(cell.col));
        narrow.is_wall(cell) && !knocked_through.contains(&cell)
    };
    let mut sketch = Sketch::new(3 * junctions_down + 1, 3 * junctions_across + 1);
    sketch.walls = rectangle(Cell::new(0, 0), sketch.rows, sketch.cols).filter(is_wall).collect();
    sketch.finish(dice)
}
