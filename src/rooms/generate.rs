//! Makes seeded rooms with a wall all round. Each side must be from 3 to [`Room::MAX_SIDE`].

use super::dice::Dice;
use crate::rules::{Cell, Heading, Pose, Room};
use std::collections::HashSet;

/// Makes a room with a wall all round and floor under the robot, whatever `is_wall` says of those cells.
pub fn walled(rows: usize, cols: usize, start: Pose, mut is_wall: impl FnMut(Cell) -> bool) -> Room {
    let inside = |cell: Cell| (1..rows as i32 - 1).contains(&cell.row) && (1..cols as i32 - 1).contains(&cell.col);
    Room::new(rows, cols, start, |cell| cell != start.cell && (!inside(cell) || is_wall(cell)))
        .expect("the size is within the limits, and the start is in the grid")
}

/// Picks any heading, and any cell inside the outer wall.
pub fn random_start(rows: usize, cols: usize, dice: &mut Dice) -> Pose {
    let cell = Cell::new(dice.between(1, rows - 2) as i32, dice.between(1, cols - 2) as i32);
    Pose::new(cell, dice.pick(&Heading::ALL))
}

/// Makes a room in which each inner cell is a wall with the probability `wall_chance`.
pub fn scattered(rows: usize, cols: usize, wall_chance: f64, dice: &mut Dice) -> Room {
    let start = random_start(rows, cols, dice);
    walled(rows, cols, start, |_| dice.chance(wall_chance))
}

/// Makes a maze whose corridors are one cell wide, with exactly one route between any two places.
pub fn maze(rows: usize, cols: usize, dice: &mut Dice) -> Room {
    // Junctions lie on odd rows and columns. A depth-first search digs from each to its neighbours, two cells away.
    let random_odd = |side: usize, dice: &mut Dice| 1 + 2 * dice.below((side - 1) / 2) as i32;
    let start = Pose::new(Cell::new(random_odd(rows, dice), random_odd(cols, dice)), dice.pick(&Heading::ALL));
    let empty_room = walled(rows, cols, start, |_| false);
    let mut floor = HashSet::from([start.cell]);
    let mut route = vec![start.cell];
    while let Some(&junction) = route.last() {
        let can_dig = |way: &Heading| {
            let next = junction.neighbour(*way).neighbour(*way);
            !empty_room.is_wall(next) && !floor.contains(&next)
        };
        let ways: Vec<_> = Heading::ALL.into_iter().filter(can_dig).collect();
        if ways.is_empty() {
            route.pop();
            continue;
        }
        let way = dice.pick(&ways);
        let passage = junction.neighbour(way);
        let next = passage.neighbour(way);
        floor.extend([passage, next]);
        route.push(next);
    }
    walled(rows, cols, start, |cell| !floor.contains(&cell))
}
