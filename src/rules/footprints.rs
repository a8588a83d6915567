//! What a whole run leaves on the floor, kept by cell so that its size does not depend on the run's length.

use super::{Cell, Heading, Room, Rule};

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

#[derive(Clone, Debug)]
pub struct Footprints {
    /// How many cells there are to clean.
    pub floor: u64,
    /// 1 for the first cell cleaned, and 0 where never cleaned.
    order: Vec<u32>,
    /// The first move across each cell's east and south edge in each gait, or 0. A run has fewer
    /// than 1,000 moves a cell, which fits.
    crossings: Vec<[u32; 4]>,
}

impl Footprints {
    pub fn new(room: &Room) -> Self {
        Self { floor: room.floor_count() as u64, order: vec![0; room.area()], crossings: vec![[0; 4]; room.area()] }
    }

    /// Notes that `cell` is the `order`th to be cleaned, unless it is clean already or a wall.
    pub fn clean(&mut self, room: &Room, cell: Cell, order: u64) {
        if let Some(index) = room.index(cell)
            && self.order[index] == 0
            && !room.is_wall(cell)
        {
            self.order[index] = order as u32;
        }
    }

    /// Notes move `number`. A jump leaves a trail only along a row or a column.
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

    /// The place of `cell` in the cleaning order, if it is among the first `cleaned`.
    pub fn order(&self, room: &Room, cell: Cell, cleaned: u64) -> Option<u64> {
        let order = u64::from(self.order[room.index(cell)?]);
        (order != 0 && order <= cleaned).then_some(order)
    }

    /// Whether one of the first `moves` moves crossed that side of `cell`, in either direction.
    pub fn crossed(&self, room: &Room, cell: Cell, side: Heading, gait: Gait, moves: u64) -> bool {
        edge(room, cell, side, gait)
            .is_some_and(|(index, slot)| (1..=moves).contains(&self.crossings[index][slot].into()))
    }
}

fn edge(room: &Room, cell: Cell, side: Heading, gait: Gait) -> Option<(usize, usize)> {
    let (owner, slot) = match side {
        Heading::East => (cell, 0),
        Heading::West => (cell.neighbour(side), 0),
        Heading::South => (cell, 2),
        Heading::North => (cell.neighbour(side), 2),
    };
    Some((room.index(owner)?, slot + gait as usize))
}
