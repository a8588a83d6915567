//! What each wall cell of a room is drawn as: the wall all round, a partition, or furniture that fits its shape.

use super::furniture::{Piece, Portion};
use super::wall::{Fitting, Wall};
use super::{Look, Motif};
use crate::rooms::dice::Dice;
use crate::rules::{Cell, Heading, Room};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// A larger room has no furniture, which would take more than a frame to place after each edit.
const MOST_FURNISHED_CELLS: usize = 100 * 100;
/// Wall cells that reach further together, either way, are a partition.
const LONGEST_FURNITURE: i32 = 6;

pub struct Plan {
    pub room: Arc<Room>,
    is_walled: bool,
    furniture: HashMap<Cell, Look>,
}

/// A piece where it might stand.
#[derive(Clone, Copy)]
struct Placing {
    piece: Piece,
    back: Heading,
    /// Its north-west cell.
    corner: Cell,
}

impl Plan {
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

    /// Of a wall cell.
    pub fn look(&self, cell: Cell) -> Look {
        if self.is_outer(cell) {
            return self.outer(cell);
        }
        self.furniture.get(&cell).copied().unwrap_or_else(|| self.partition(cell))
    }

    fn is_outer(&self, cell: Cell) -> bool {
        self.is_walled && self.room.on_border(cell)
    }

    fn outer(&self, cell: Cell) -> Look {
        let is_edge = |side: Heading| !self.room.contains(cell.neighbour(side));
        if let Some(top) = Heading::ALL.into_iter().find(|side| is_edge(*side) && is_edge(side.left())) {
            return Look { motif: Motif::Wall(Wall::Corner), top };
        }
        let top = Heading::ALL.into_iter().find(|side| is_edge(*side)).unwrap_or(Heading::North);
        let (place, length) = match top {
            Heading::North | Heading::South => (cell.col, self.room.cols() as i32),
            Heading::East | Heading::West => (cell.row, self.room.rows() as i32),
        };
        // Counting from the middle makes the two halves of a wall alike.
        let from_middle = (2 * place + 1 - length).abs() / 2;
        let fitting = match (top, from_middle % 4) {
            _ if self.room.is_wall(cell.neighbour(top.behind())) => Fitting::None,
            (Heading::South, _) if place == length / 2 => Fitting::Door,
            (Heading::North, 0) | (Heading::East | Heading::West, 2) => Fitting::Window,
            (Heading::North, 2) => Fitting::Picture,
            _ => Fitting::None,
        };
        Look { motif: Motif::Wall(Wall::Side(fitting)), top }
    }

    fn partition(&self, cell: Cell) -> Look {
        let is_open = |side: Heading| !self.room.is_wall(cell.neighbour(side));
        let is_nook = |side: Heading| {
            !is_open(side) && !is_open(side.right()) && !self.room.is_wall(cell.neighbour(side).neighbour(side.right()))
        };
        Motif::Wall(Wall::Partition { sides: Heading::ALL.map(is_open), corners: Heading::ALL.map(is_nook) }).into()
    }

    /// The inner wall cells that touch each other, each group in reading order.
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
            groups.extend(Some(group).filter(|group| !group.is_empty()));
        }
        groups
    }

    /// It is long, or it juts from the outer wall for three cells with floor on both sides.
    fn is_partition(&self, group: &[Cell]) -> bool {
        let is_long = |line: fn(&Cell) -> i32| {
            let least = group.iter().map(line).min().unwrap_or(0);
            group.iter().any(|cell| line(cell) - least >= LONGEST_FURNITURE)
        };
        let juts = |root: Cell, way: Heading| {
            let is_thin = |cell: Cell| {
                let beside = [way.left(), way.right()].map(|side| self.room.is_wall(cell.neighbour(side)));
                self.room.is_wall(cell) && beside == [false, false]
            };
            let line = std::iter::successors(Some(root), |cell| Some(cell.neighbour(way)));
            self.is_outer(root.neighbour(way.behind())) && line.take(3).all(is_thin)
        };
        is_long(|cell| cell.row)
            || is_long(|cell| cell.col)
            || group.iter().any(|cell| Heading::ALL.into_iter().any(|way| juts(*cell, way)))
    }

    /// From the north-west, each time with the largest piece that fits.
    fn furnish(&mut self, group: Vec<Cell>) {
        let mut bare: HashSet<_> = group.iter().copied().collect();
        for corner in group {
            let ways =
                Piece::ALL.into_iter().flat_map(|piece| Heading::ALL.map(|back| Placing { piece, back, corner }));
            let fitting = ways.filter(|placing| placing.portions().all(|(cell, _)| bare.contains(&cell)));
            let Some(best) = fitting.max_by_key(|placing| self.merit(*placing)) else { continue };
            for (cell, portion) in best.portions() {
                bare.remove(&cell);
                self.furniture.insert(cell, Look { motif: Motif::Furniture(portion), top: best.back });
            }
        }
    }

    /// Mirrored and turned places get the same piece, so that a symmetric room looks it.
    fn merit(&self, placing: Placing) -> impl Ord + use<> {
        let Placing { piece, back, corner } = placing;
        let (rows, cols) = placing.extent();
        let from_middle =
            (2 * corner.row + rows - self.room.rows() as i32, 2 * corner.col + cols - self.room.cols() as i32);
        let floor_beyond =
            |side| placing.portions().filter(|(cell, _)| !self.room.is_wall(cell.neighbour(side))).count();
        let is_backed = floor_beyond(back) == 0;
        let suits = match piece.wants_a_wall() {
            true if is_backed => 1,
            true => -1,
            false => 0,
        };
        let (down, across) = (from_middle.0.abs(), from_middle.1.abs());
        let whim = Dice::new((100 * (down + across + down * across) + piece as i32) as u64).below(1000);
        let outwards = Cell::new(0, 0).neighbour(back);
        let faces_middle = outwards.row * from_middle.0 + outwards.col * from_middle.1;
        (rows * cols, suits, whim, floor_beyond(back.behind()), is_backed, faces_middle)
    }
}

impl Placing {
    /// Its rows and columns.
    fn extent(self) -> (i32, i32) {
        let (width, depth) = self.piece.size();
        match self.back {
            Heading::North | Heading::South => (depth.into(), width.into()),
            Heading::East | Heading::West => (width.into(), depth.into()),
        }
    }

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
