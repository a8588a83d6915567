//! A room: walls, floor and the robot's start.

use super::{Cell, Heading, Pose};
use std::fmt;

/// What a cell holds at some tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    /// A wall, or a place beyond the grid.
    Wall,
    /// Floor that has not been cleaned.
    Dirty,
    /// Floor that has been cleaned.
    Clean,
}

/// A grid of walls and floor with the robot's start, which is always on floor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Room {
    rows: usize,
    cols: usize,
    /// Says whether each cell is a wall, row by row from the top left.
    walls: Vec<bool>,
    start: Pose,
}

/// Why [`Room::new`] refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RoomError {
    /// A side is 0, or above [`Room::MAX_SIDE`].
    Size,
    /// The start is beyond the grid.
    StartOutside,
    /// The start is a wall.
    StartOnWall,
}

impl Room {
    /// The most rows, and the most columns, that a room may have.
    ///
    /// The limit is 200 in the browser's app, which must compute a whole run between two frames.
    pub const MAX_SIDE: usize = if cfg!(all(target_family = "wasm", feature = "window")) { 200 } else { 1000 };

    /// The sides that the original problem allows.
    const ORIGINAL_SIDES: std::ops::RangeInclusive<usize> = 3..=50;

    /// Builds a room, asking `is_wall` about each cell, row by row.
    pub fn new(rows: usize, cols: usize, start: Pose, is_wall: impl FnMut(Cell) -> bool) -> Result<Self, RoomError> {
        let allowed = 1..=Self::MAX_SIDE;
        if !allowed.contains(&rows) || !allowed.contains(&cols) {
            return Err(RoomError::Size);
        }
        Self::from_walls(cols, cells(rows, cols).map(is_wall).collect(), start)
    }

    /// Builds a room from its walls, row by row. The caller ensures that the rows are whole and within the size limit.
    pub(crate) fn from_walls(cols: usize, walls: Vec<bool>, start: Pose) -> Result<Self, RoomError> {
        let room = Self { rows: walls.len() / cols, cols, walls, start };
        match room.index(start.cell) {
            None => Err(RoomError::StartOutside),
            Some(index) if room.walls[index] => Err(RoomError::StartOnWall),
            Some(_) => Ok(room),
        }
    }

    /// Returns the number of rows, the problem's N.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Returns the number of columns, the problem's M.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Returns the robot's pose at tick 0.
    pub fn start(&self) -> Pose {
        self.start
    }

    /// Tests whether `cell` is a wall. Everything beyond the grid counts as wall.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.index(cell).is_none_or(|index| self.walls[index])
    }

    /// Counts the cells that are floor.
    pub fn floor_count(&self) -> usize {
        self.walls.iter().filter(|wall| !**wall).count()
    }

    pub(crate) fn walls(&self) -> &[bool] {
        &self.walls
    }

    /// Returns the number of cells, walls included.
    pub(crate) fn area(&self) -> usize {
        self.walls.len()
    }

    /// Returns the cell's index in a row-by-row list, or `None` if the cell is beyond the grid.
    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        // A negative coordinate wraps to a huge one, and fails the same test.
        let (row, col) = (cell.row as usize, cell.col as usize);
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.index(cell).is_some()
    }

    /// Lists every cell, row by row from the top left.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.rows, self.cols)
    }

    /// Tests whether `cell` is in the first or last row or column.
    pub(crate) fn on_border(&self, cell: Cell) -> bool {
        Heading::ALL.iter().any(|side| !self.contains(cell.neighbour(*side)))
    }

    /// Tests whether every cell of the border is a wall.
    pub(crate) fn is_walled(&self) -> bool {
        let solid = |row: &[bool]| row.iter().all(|wall| *wall);
        solid(&self.walls[..self.cols])
            && solid(&self.walls[self.area() - self.cols..])
            && self.walls.chunks(self.cols).all(|row| row[0] && row[self.cols - 1])
    }

    pub(crate) fn has_original_size(&self) -> bool {
        Self::ORIGINAL_SIDES.contains(&self.rows) && Self::ORIGINAL_SIDES.contains(&self.cols)
    }

    /// Returns a room with the same walls and another start.
    pub(crate) fn starting_at(&self, start: Pose) -> Result<Self, RoomError> {
        Self::from_walls(self.cols, self.walls.clone(), start)
    }
}

fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows as i32).flat_map(move |row| (0..cols as i32).map(move |col| Cell::new(row, col)))
}

impl fmt::Display for RoomError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => write!(f, "a room has 1 to {} rows and columns", Room::MAX_SIDE),
            Self::StartOutside => f.write_str("the start is beyond the grid"),
            Self::StartOnWall => f.write_str("the start is a wall"),
        }
    }
}

impl std::error::Error for RoomError {}
