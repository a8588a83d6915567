//! Seeded rooms with a wall all round. Every side must be 3 to 1,000.

use super::dice::Dice;
use crate::rules::{Cell, Heading, Pose, Room};
use std::collections::HashSet;

/// A room with a wall all round and floor under the robot, whatever `is_wall` says of those cells.
pub fn walled(rows: usize, cols: usize, start: Pose, mut is_wall: impl FnMut(Cell) -> bool) -> Room {
    let inside = |cell: Cell| (1..rows as i32 - 1).contains(&cell.row) && (1..cols as i32 - 1).contains(&cell.col);
    Room::new(rows, cols, start, |cell| cell != start.cell && (!inside(cell) || is_wall(cell)))
        .expect("the size is within the limits, and the start is in the grid")
}

pub fn random_start(rows: usize, cols: usize, dice: &mut Dice) -> Pose {
    let cell = Cell::new(dice.between(1, rows - 2) as i32, dice.between(1, cols - 2) as i32);
    Pose::new(cell, dice.pick(&Heading::ALL))
}

/// Each inner cell is a wall with probability `walls`.
pub fn scattered(rows: usize, cols: usize, walls: f64, dice: &mut Dice) -> Room {
    let start = random_start(rows, cols, dice);
    walled(rows, cols, start, |_| dice.chance(walls))
}

/// Corridors one cell wide, with one way between any two places.
pub fn maze(rows: usize, cols: usize, dice: &mut Dice) -> Room {
    let odd = |side: usize, dice: &mut Dice| 1 + 2 * dice.below((side - 1) / 2) as i32;
    let start = Pose::new(Cell::new(odd(rows, dice), odd(cols, dice)), dice.pick(&Heading::ALL));
    let frame = walled(rows, cols, start, |_| false);
    let mut floor = HashSet::from([start.cell]);
    let mut route = vec![start.cell];
    while let Some(&cell) = route.last() {
        let passages = Heading::ALL.map(|side| [cell.neighbour(side), cell.neighbour(side).neighbour(side)]);
        let undug = |[_, end]: &[Cell; 2]| !frame.is_wall(*end) && !floor.contains(end);
        let passages: Vec<_> = passages.into_iter().filter(undug).collect();
        if passages.is_empty() {
            route.pop();
        } else {
            let passage = dice.pick(&passages);
            floor.extend(passage);
            route.push(passage[1]);
        }
    }
    walled(rows, cols, start, |cell| !floor.contains(&cell))
}
