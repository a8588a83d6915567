//! Seeded rooms that look like places: flats, halls, mazes and patterns.

use super::dice::Dice;
use super::generate::{maze, random_start, walled};
use crate::rules::{Cell, Heading, Pose, Room};
use std::collections::HashSet;

/// The rows and columns of a block of wall, which may stand either way round. Each of these is drawn as one piece of furniture.
type Size = (i32, i32);

const IN_A_STUDY: [Size; 5] = [(1, 1), (1, 1), (1, 2), (1, 2), (1, 3)];
const IN_A_LIVING_ROOM: [Size; 6] = [(2, 3), (1, 3), (2, 2), (1, 2), (1, 1), (1, 1)];
const ALSO_IN_A_FLAT: [Size; 7] = [(3, 3), (2, 3), (1, 4), (1, 3), (1, 2), (1, 1), (1, 1)];
const IN_A_HALL: [Size; 7] = [(1, 1), (1, 1), (1, 1), (1, 3), (2, 2), (2, 3), (3, 3)];
const TRIES_A_BLOCK: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// Small enough to take in at a glance.
    Study,
    LivingRoom,
    /// Rooms with doorways between them.
    Flat,
    /// Mirrored both ways.
    Hall,
    Maze,
    /// The same after a quarter turn.
    Pinwheel,
}

impl Home {
    pub fn build(self, dice: &mut Dice) -> Room {
        match self {
            Self::Study => {
                let sizes = [(); 3].map(|()| dice.pick(&IN_A_STUDY));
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

    /// Beside something, so that the first sight is not of bare floor. In a symmetric room it is near the middle, from where
    /// the colours of the cleaning order spread evenly.
    pub fn any_start(self, room: &Room, dice: &mut Dice) -> Pose {
        let middle = Cell::new(room.rows() as i32 / 2, room.cols() as i32 / 2);
        let reach = if matches!(self, Self::Hall | Self::Pinwheel) { 6 } else { u32::MAX };
        let is_inner_wall = |cell| room.is_wall(cell) && !room.on_border(cell);
        let is_beside = |cell: &Cell| Heading::ALL.into_iter().any(|side| is_inner_wall(cell.neighbour(side)));
        let floor = room.cells().filter(|cell| cell.distance(middle) <= reach && !room.is_wall(*cell));
        let floor: Vec<_> = floor.filter(is_beside).collect();
        if floor.is_empty() { room.start() } else { Pose::new(dice.pick(&floor), dice.pick(&Heading::ALL)) }
    }
}

/// A room's inner walls, while they are being put in.
struct Sketch {
    rows: i32,
    cols: i32,
    walls: HashSet<Cell>,
    /// The floor that is kept free along the outer wall.
    margin: i32,
}

fn block(corner: Cell, (rows, cols): Size) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(corner.row + row, corner.col + col)))
}

impl Sketch {
    fn new(rows: usize, cols: usize) -> Self {
        Self { rows: rows as i32, cols: cols as i32, walls: HashSet::new(), margin: 0 }
    }

    /// Looks for a place where a block, with each of its cells' copies, touches no other inner wall.
    fn put(&mut self, (short, long): Size, copies: impl Fn(Cell) -> Vec<Cell>, dice: &mut Dice) {
        for _ in 0..TRIES_A_BLOCK {
            let size = if dice.chance(0.5) { (short, long) } else { (long, short) };
            // Places beyond the room are pushed back in, so that much of the furniture stands against a wall.
            let mut along = |side: i32, length: i32| {
                // A thin block that jutted from the outer wall would be drawn as a partition.
                let margin = self.margin.max((short == 1 && length > 2).into());
                (dice.below(side as usize + 4) as i32 - 3).clamp(1 + margin, side - 1 - margin - length)
            };
            let corner = Cell::new(along(self.rows, size.0), along(self.cols, size.1));
            let own: Vec<_> = block(corner, size).collect();
            let with_copies: Vec<_> = own.iter().flat_map(|cell| copies(*cell)).collect();
            let is_taken = |cell| self.walls.contains(&cell) || (with_copies.contains(&cell) && !own.contains(&cell));
            if !block(Cell::new(corner.row - 1, corner.col - 1), (size.0 + 2, size.1 + 2)).any(is_taken) {
                return self.walls.extend(with_copies);
            }
        }
    }

    fn furnished(mut self, sizes: &[Size], dice: &mut Dice) -> Room {
        for size in sizes {
            self.put(*size, |cell| vec![cell], dice);
        }
        self.finish(dice)
    }

    fn finish(self, dice: &mut Dice) -> Room {
        let (rows, cols) = (self.rows as usize, self.cols as usize);
        let mut starts = std::iter::repeat_with(|| random_start(rows, cols, dice));
        let start = starts.find(|start| !self.walls.contains(&start.cell)).expect("a sketch has floor");
        walled(rows, cols, start, |cell| self.walls.contains(&cell))
    }

    /// A partition from a cell to the outer wall, with a doorway well away from both ends.
    fn partition(&mut self, from: Cell, way: Heading, dice: &mut Dice) {
        let is_inside = |cell: &Cell| (1..self.rows - 1).contains(&cell.row) && (1..self.cols - 1).contains(&cell.col);
        let line = std::iter::successors(Some(from), |cell| Some(cell.neighbour(way)));
        let mut line: Vec<_> = line.take_while(is_inside).collect();
        let width = dice.between(2, 3).min(line.len() - 7);
        let doorway = dice.between(4, line.len() - 3 - width);
        line.drain(doorway..doorway + width);
        self.walls.extend(line);
    }
}

/// Three or four rooms round one meeting of walls.
fn flat(dice: &mut Dice) -> Room {
    let (rows, cols) = (dice.between(19, 21), dice.between(23, 27));
    let mut sketch = Sketch::new(rows, cols);
    let meeting = Cell::new(dice.between(9, rows - 10) as i32, dice.between(9, cols - 10) as i32);
    let left_out = Heading::from_d(dice.below(8) as u8);
    for way in Heading::ALL.into_iter().filter(|way| Some(*way) != left_out) {
        sketch.partition(meeting, way, dice);
    }
    sketch.furnished(&[&ALSO_IN_A_FLAT[..], &IN_A_LIVING_ROOM].concat(), dice)
}

fn hall(dice: &mut Dice) -> Room {
    let rows = dice.between(23, 31);
    let mut sketch = Sketch::new(rows, rows + dice.between(4, 8));
    let (last_row, last_col) = (sketch.rows - 1, sketch.cols - 1);
    let mirrored = |Cell { row, col }| {
        [row, last_row - row].into_iter().flat_map(|row| [col, last_col - col].map(|col| Cell::new(row, col))).collect()
    };
    for _ in 0..6 {
        sketch.put(dice.pick(&IN_A_HALL), mirrored, dice);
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
        sketch.put(size, turned, dice);
    }
    sketch.finish(dice)
}

/// With corridors two cells wide, and some of its walls knocked through. In a true maze the robot soon stops.
fn looped_maze(dice: &mut Dice) -> Room {
    let (down, across) = (6, dice.between(7, 8));
    let narrow = maze(2 * down + 1, 2 * across + 1, dice);
    let is_between_corridors = |cell: Cell| (cell.row + cell.col) % 2 == 1;
    let knocked: HashSet<_> = narrow.cells().filter(|cell| is_between_corridors(*cell) && dice.chance(0.15)).collect();
    let mut sketch = Sketch::new(3 * down + 1, 3 * across + 1);
    let narrowed = |line: i32| 2 * (line / 3) + i32::from(line % 3 != 0);
    let is_wall = |cell: &Cell| {
        let cell = Cell::new(narrowed(cell.row), narrowed(cell.col));
        narrow.is_wall(cell) && !knocked.contains(&cell)
    };
    sketch.walls = block(Cell::new(0, 0), (sketch.rows, sketch.cols)).filter(is_wall).collect();
    sketch.finish(dice)
}
