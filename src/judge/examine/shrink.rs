//! Makes a failing room smaller for as long as the program still fails it in the same way.

use crate::judge::Error;
use crate::judge::trial::Trial;
use crate::rooms::generate::walled;
use crate::rules::{Cell, Pose, Room};
use std::collections::HashSet;
use std::ops::Range;

pub struct Shrunk {
    pub trial: Trial,
    /// Nothing more can be taken from its room.
    pub is_minimal: bool,
}

/// `try_room` gives no trial once the budget is spent.
pub async fn shrink(
    mut best: Trial,
    allowed: impl Fn(&Room) -> bool,
    mut try_room: impl AsyncFnMut(Room) -> Result<Option<Trial>, Error>,
    fails_alike: impl Fn(&Trial) -> bool,
) -> Result<Shrunk, Error> {
    let mut tried = HashSet::new();
    // Large pieces go first. Starting again from them after each success would waste launches.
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

/// The legal rooms that lack about `piece` cells' worth of rows, of columns or of floor.
fn smaller(room: &Room, piece: usize) -> Vec<Room> {
    let bands = |side: usize, across: usize| {
        let (inner, width) = (side as i32 - 1, (piece / (across - 2)).max(1));
        (1..inner).step_by(width).map(move |first| first..(first + width as i32).min(inner))
    };
    let rows = bands(room.rows(), room.cols()).filter_map(|rows| without(room, rows, 0..0));
    let cols = bands(room.cols(), room.rows()).filter_map(|cols| without(room, 0..0, cols));
    let floor: Vec<_> = room.cells().filter(|cell| !room.is_wall(*cell) && *cell != room.start().cell).collect();
    let filled = floor.chunks(piece).map(|chunk| {
        let chunk: HashSet<_> = chunk.iter().collect();
        walled(room.rows(), room.cols(), room.start(), |cell| room.is_wall(cell) || chunk.contains(&cell))
    });
    rows.chain(cols).chain(filled).collect()
}

/// There is none if the robot starts there.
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
