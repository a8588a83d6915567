//! Makes a failing room smaller for as long as the program still fails it in the same way.

use crate::judge::Error;
use crate::judge::trial::Trial;
use crate::rooms::generate::walled;
use crate::rules::{Cell, Pose, Room};
use std::collections::HashSet;
use std::ops::Range;

/// The smallest failing trial that was found.
pub struct Shrunk {
    pub trial: Trial,
    /// Is true if shrinking finished, so that nothing more can be removed from the room.
    pub is_minimal: bool,
}

/// Removes rows, columns and floor from the room of `best`, and keeps each change after which `fails_alike` is true.
/// Only rooms that are `allowed` are tried. `try_room` runs the program, or returns `None` once the budget is spent.
pub async fn shrink(
    mut best: Trial,
    allowed: impl Fn(&Room) -> bool,
    mut try_room: impl AsyncFnMut(Room) -> Result<Option<Trial>, Error>,
    fails_alike: impl Fn(&Trial) -> bool,
) -> Result<Shrunk, Error> {
    let mut tried = HashSet::new();
    // Large pieces are removed first. Going back to them after each success would waste runs.
    let mut piece = best.room.area().next_power_of_two();
    let is_minimal = 'shrinking: loop {
        let candidates = smaller(&best.room, piece);
        for room in candidates.into_iter().filter(|room| allowed(room) && tried.insert(room.clone())) {
            match try_room(room).await? {
                None => break 'shrinking false,
                Some(trial) if !fails_alike(&trial) => {}
                Some(trial) => {
                    best = trial;
                    continue 'shrinking;
                }
            }
        }
        if piece == 1 {
            break true;
        }
        piece /= 2;
    };
    Ok(Shrunk { trial: best, is_minimal })
}

/// Returns the legal rooms that are smaller by about `piece` cells: of whole rows, of whole columns or of floor.
fn smaller(room: &Room, piece: usize) -> Vec<Room> {
    let mut rooms = Vec::new();
    for rows in bands(room.rows(), room.cols(), piece) {
        rooms.extend(without(room, rows, 0..0));
    }
    for cols in bands(room.cols(), room.rows(), piece) {
        rooms.extend(without(room, 0..0, cols));
    }
    let floor: Vec<_> = room.cells().filter(|cell| !room.is_wall(*cell) && *cell != room.start().cell).collect();
    for chunk in floor.chunks(piece) {
        let filled: HashSet<_> = chunk.iter().collect();
        rooms.push(walled(room.rows(), room.cols(), room.start(), |cell| room.is_wall(cell) || filled.contains(&cell)));
    }
    rooms
}

/// Splits `count` rows or columns, each `length` cells long, into bands of about `piece` cells within the outer wall.
fn bands(count: usize, length: usize, piece: usize) -> impl Iterator<Item = Range<i32>> {
    let far_wall = count as i32 - 1;
    let width = (piece / (length - 2)).max(1);
    (1..far_wall).step_by(width).map(move |first| first..(first + width as i32).min(far_wall))
}

/// Removes some rows and columns from a room. Returns `None` if the robot starts in one of them.
fn without(room: &Room, rows: Range<i32>, cols: Range<i32>) -> Option<Room> {
    let Pose { cell, heading } = room.start();
    if rows.contains(&cell.row) || cols.contains(&cell.col) {
        return None;
    }
    let shift = |at: i32, gone: &Range<i32>| if at >= gone.start { gone.len() as i32 } else { 0 };
    let start = Cell::new(cell.row - shift(cell.row, &rows), cell.col - shift(cell.col, &cols));
    let was_wall =
        |cell: Cell| room.is_wall(Cell::new(cell.row + shift(cell.row, &rows), cell.col + shift(cell.col, &cols)));
    Some(walled(room.rows() - rows.len(), room.cols() - cols.len(), Pose::new(start, heading), was_wall))
}
