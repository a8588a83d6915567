//! Decides what each wall cell of a room is drawn as: the outer wall, a partition, or furniture that fits its shape.

use super::furniture::{Piece, Portion};
use super::wall::Wall;
use super::{Look, Motif};
use crate::rooms::dice::Dice;
use crate::rules::{Cell, Heading, Room};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// A room with more cells than this has no furniture, which would take more than a frame to place after each edit.
const MOST_FURNISHED_CELLS: usize = 100 * 100;
/// A group of wall cells that spans more rows or columns than this is a partition.
const LONGEST_FURNITURE: i32 = 6;
/// A thin wall that juts this many cells from the outer wall is a partition.
const SHORTEST_PARTITION: usize = 3;

/// Says how each wall cell of one room is drawn.
pub struct WallPlan {
    room: Arc<Room>,
    is_walled: bool,
    furniture: HashMap<Cell, Look>,
}

/// A piece of furniture at a place where it might stand.
#[derive(Clone, Copy)]
struct Placement {
    piece: Piece,
    /// The side that the piece's back is on.
    back: Heading,
    /// The piece's north-west cell.
    corner: Cell,
}

/// How good a placement is. Greater is better, and each field only breaks the ties of those above it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    area: i32,
    /// Is 1 if the piece wants a wall behind it and has one, -1 if it lacks one, and 0 if it does not care.
    suits: i32,
    /// A pseudo-random number that varies the pieces. It depends only on the piece and its distance from the middle.
    variety: usize,
    floor_in_front: usize,
    is_backed: bool,
    faces_middle: i32,
}

impl WallPlan {
    pub fn new(room: Arc<Room>) -> Self {
        let mut plan = Self { is_walled: room.is_walled(), room, furniture: HashMap::new() };
        if plan.room.area() <= MOST_FURNISHED_CELLS {
            for group in plan.groups() {
                if !plan.is_partition(&group) {
                    plan.furnish(group);
                }
            }
        }
        plan
    }

    /// Returns the look of a wall cell.
    pub fn look(&self, cell: Cell) -> Look {
        if self.is_outer(cell) {
            return self.outer(cell);
        }
        self.furniture.get(&cell).copied().unwrap_or(Motif::Wall(Wall::Partition).into())
    }

    pub fn has_furniture(&self) -> bool {
        !self.furniture.is_empty()
    }

    fn is_outer(&self, cell: Cell) -> bool {
        self.is_walled && self.room.on_border(cell)
    }

    /// Returns the look of a cell of the outer wall.
    fn outer(&self, cell: Cell) -> Look {
        let is_edge = |side: Heading| !self.room.contains(cell.neighbour(side));
        if let Some(top) = Heading::ALL.into_iter().find(|side| is_edge(*side) && is_edge(side.left())) {
            return Look { motif: Motif::Wall(Wall::Corner), top };
        }
        let top = Heading::ALL.into_iter().find(|side| is_edge(*side)).unwrap_or(Heading::North);
        Look { motif: Motif::Wall(Wall::Side), top }
    }

    /// Finds the connected groups of inner wall cells by flood fill. Each group is sorted row by row.
    fn groups(&self) -> Vec<Vec<Cell>> {
        let mut is_free: Vec<_> =
            self.room.cells().map(|cell| self.room.is_wall(cell) && !self.is_outer(cell)).collect();
        let mut take = |cell| self.room.index(cell).is_some_and(|index| std::mem::take(&mut is_free[index]));
        let mut groups = Vec::new();
        for first in self.room.cells() {
            let mut group = Vec::new();
            let mut frontier = vec![first];
            while let Some(cell) = frontier.pop() {
                if take(cell) {
                    group.push(cell);
                    frontier.extend(Heading::ALL.map(|side| cell.neighbour(side)));
                }
            }
            group.sort_by_key(|cell| (cell.row, cell.col));
            if !group.is_empty() {
                groups.push(group);
            }
        }
        groups
    }

    /// Tests whether a group is too long for furniture, or juts from the outer wall with floor on both sides.
    fn is_partition(&self, group: &[Cell]) -> bool {
        let is_long = |line: fn(&Cell) -> i32| {
            let least = group.iter().map(line).min().unwrap_or(0);
            group.iter().any(|cell| line(cell) - least >= LONGEST_FURNITURE)
        };
        let juts = |root: Cell, way: Heading| {
            let is_thin = |cell: Cell| {
                self.room.is_wall(cell)
                    && !self.room.is_wall(cell.neighbour(way.left()))
                    && !self.room.is_wall(cell.neighbour(way.right()))
            };
            let line = std::iter::successors(Some(root), |cell| Some(cell.neighbour(way)));
            self.is_outer(root.neighbour(way.behind())) && line.take(SHORTEST_PARTITION).all(is_thin)
        };
        is_long(|cell| cell.row)
            || is_long(|cell| cell.col)
            || group.iter().any(|cell| Heading::ALL.into_iter().any(|way| juts(*cell, way)))
    }

    /// Fills a group with furniture from the north-west, each time with the largest piece that fits.
    fn furnish(&mut self, group: Vec<Cell>) {
        let mut bare: HashSet<_> = group.iter().copied().collect();
        for corner in group {
            let ways =
                Piece::ALL.into_iter().flat_map(|piece| Heading::ALL.map(|back| Placement { piece, back, corner }));
            let fitting = ways.filter(|placement| placement.portions().all(|(cell, _)| bare.contains(&cell)));
            let Some(best) = fitting.max_by_key(|placement| self.merit(*placement)) else { continue };
            for (cell, portion) in best.portions() {
                bare.remove(&cell);
                self.furniture.insert(cell, Look { motif: Motif::Furniture(portion), top: best.back });
            }
        }
    }

    /// Scores a placement. Mirrored and turned places get the same piece, so that a symmetric room looks symmetric.
    fn merit(&self, placement: Placement) -> Merit {
        let Placement { piece, back, corner } = placement;
        let (rows, cols) = placement.extent();
        // These measure from the room's middle to the piece's, in half cells.
        let south_of_middle = 2 * corner.row + rows - self.room.rows() as i32;
        let east_of_middle = 2 * corner.col + cols - self.room.cols() as i32;
        let floor_beyond =
            |side| placement.portions().filter(|(cell, _)| !self.room.is_wall(cell.neighbour(side))).count();
        let is_backed = floor_beyond(back) == 0;
        let suits = match (piece.wants_a_wall(), is_backed) {
            (true, true) => 1,
            (true, false) => -1,
            (false, _) => 0,
        };
        let down = south_of_middle.abs();
        let across = east_of_middle.abs();
        let variety = Dice::new((100 * (down + across + down * across) + piece as i32) as u64).below(1000);
        let outwards = Cell::new(0, 0).neighbour(back);
        let faces_middle = outwards.row * south_of_middle + outwards.col * east_of_middle;
        Merit {
            area: rows * cols,
            suits,
            variety,
            floor_in_front: floor_beyond(back.behind()),
            is_backed,
            faces_middle,
        }
    }
}

impl Placement {
    /// Returns the number of rows and of columns that the piece covers.
    fn extent(self) -> (i32, i32) {
        let (width, depth) = self.piece.size();
        match self.back {
            Heading::North | Heading::South => (depth.into(), width.into()),
            Heading::East | Heading::West => (width.into(), depth.into()),
        }
    }

    /// Lists each cell that the piece covers, with the portion of the piece that it shows.
    fn portions(self) -> impl Iterator<Item = (Cell, Portion)> {
        let Self { piece, back, corner } = self;
        let (width, depth) = piece.size();
        (0..width * depth).map(move |number| {
            let (across, forward) = (number % width, number / width);
            let (row, col) = match back {
                Heading::North => (forward, across),
                Heading::East => (across, depth - 1 - forward),
                Heading::South => (depth - 1 - forward, width - 1 - across),
                Heading::West => (width - 1 - across, forward),
            };
            (Cell::new(corner.row + i32::from(row), corner.col + i32::from(col)), Portion { piece, across, forward })
        })
    }
}
