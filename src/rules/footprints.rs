//! What a whole run leaves on the floor: the cleaning order and the trail.

use super::{Cell, Heading, Room, Rule};

/// Whether a move goes forward or backs up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gait {
    Forward,
    Backward,
}

impl Gait {
    pub(super) fn of(rule: Rule) -> Self {
        if rule == Rule::BackUp { Self::Backward } else { Self::Forward }
    }
}

/// When each cell was cleaned and each edge between cells was first crossed.
/// Its size does not depend on the run's length.
#[derive(Clone, Debug)]
pub struct Footprints {
    /// Counts the cells that there are to clean.
    pub floor: u64,
    /// Holds each cell's place in the cleaning order, counting from 1, or 0 if it is never cleaned.
    order: Vec<u32>,
    /// Holds the number of the first move across each cell's east and south edge in each gait, or 0 if there is none.
    /// A run has fewer than 1,000 moves for each cell, so the number fits in a `u32`.
    crossings: Vec<[u32; 4]>,
}

impl Footprints {
    pub fn new(room: &Room) -> Self {
        Self { floor: room.floor_count() as u64, order: vec![0; room.area()], crossings: vec![[0; 4]; room.area()] }
    }

    /// Records that `cell` is the `order`th to be cleaned, unless it is clean already or a wall.
    pub fn clean(&mut self, room: &Room, cell: Cell, order: u64) {
        if let Some(index) = room.index(cell)
            && self.order[index] == 0
            && !room.is_wall(cell)
        {
            self.order[index] = order as u32;
        }
    }

    /// Records the edges that move `number` crosses. A jump of several cells is recorded only along a row or a column.
    pub fn travel(&mut self, room: &Room, mut from: Cell, to: Cell, gait: Gait, number: u64) {
        let Some(side) = from.heading_to(to) else { return };
        while from != to {
            if let Some((index, slot)) = edge(room, from, side, gait)
                && self.crossings[index][slot] == 0
            {
                self.crossings[index][slot] = number as u32;
            }
            from = from.neighbour(side);
        }
    }

    /// Returns the place of `cell` in the cleaning order, or `None` unless it is among the first `cleaned` cells.
    pub fn order(&self, room: &Room, cell: Cell, cleaned: u64) -> Option<u64> {
        let order = u64::from(self.order[room.index(cell)?]);
        if order != 0 && order <= cleaned { Some(order) } else { None }
    }

    /// Tests whether one of the first `moves` moves crossed that side of `cell` in that gait, in either direction.
    pub fn crossed(&self, room: &Room, cell: Cell, side: Heading, gait: Gait, moves: u64) -> bool {
        let Some((index, slot)) = edge(room, cell, side, gait) else { return false };
        let first_move = u64::from(self.crossings[index][slot]);
        first_move != 0 && first_move <= moves
    }
}

/// Finds an edge in `crossings`: returns the index of the cell that stores it, and its slot in that cell's array.
fn edge(room: &Room, cell: Cell, side: Heading, gait: Gait) -> Option<(usize, usize)> {
    // Each edge has two slots, one for each gait.
    const EAST_EDGE: usize = 0;
    const SOUTH_EDGE: usize = 2;
    let (owner, first_slot) = match side {
        Heading::East => (cell, EAST_EDGE),
        Heading::West => (cell.neighbour(side), EAST_EDGE),
        Heading::South => (cell, SOUTH_EDGE),
        Heading::North => (cell.neighbour(side), SOUTH_EDGE),
    };
    Some((room.index(owner)?, first_slot + gait as usize))
}
