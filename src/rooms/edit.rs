//! Changes a room in ways that always leave it valid, with undo and redo.
//!
//! A *stroke* is a series of edits that are undone together, such as those of one drag of the mouse.

use super::dice::Dice;
use crate::rules::{Cell, Heading, Pose, Room, RoomError};
use std::sync::Arc;

/// One change to a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Makes every cell along a line wall or floor.
    Paint { from: Cell, to: Cell, wall: bool },
    /// Moves the robot's start.
    PlaceRobot(Cell),
    /// Turns the robot's start.
    Face(Heading),
    /// Adds or removes rows at the south, and columns at the east.
    Resize { rows: usize, cols: usize },
    /// Removes the inner walls.
    Clear,
    /// Replaces the inner walls with random ones.
    Scatter { seed: u64 },
}

impl Edit {
    /// The chance that [`Self::Scatter`] makes a cell a wall.
    const SCATTERED_WALLS: f64 = 0.2;

    /// Returns the edited room. What cannot be done, such as making the robot's own cell a wall, is left out.
    pub fn applied_to(self, room: &Room) -> Room {
        let start = room.start();
        let edited = match self {
            Self::Paint { from, to, wall } => painted(room, from, to, wall),
            Self::PlaceRobot(cell) => room.starting_at(Pose { cell, ..start }),
            Self::Face(heading) => room.starting_at(Pose { heading, ..start }),
            Self::Resize { rows, cols } => resized(room, rows, cols),
            Self::Clear => with_inner_walls(room, || false),
            Self::Scatter { seed } => {
                let mut dice = Dice::new(seed);
                with_inner_walls(room, || dice.chance(Self::SCATTERED_WALLS))
            }
        };
        edited.unwrap_or_else(|_| room.clone())
    }
}

/// Paints a line of wall or floor. The robot's cell, and the outer wall of a walled room, stay as they are.
fn painted(room: &Room, from: Cell, to: Cell, wall: bool) -> Result<Room, RoomError> {
    let is_walled = room.is_walled();
    let mut walls = room.walls().to_vec();
    for cell in line(from, to) {
        let is_fixed = cell == room.start().cell || (is_walled && room.on_border(cell));
        if !is_fixed && let Some(index) = room.index(cell) {
            walls[index] = wall;
        }
    }
    Room::from_walls(room.cols(), walls, room.start())
}

/// Asks `next_is_wall` about each cell in turn, except the robot's cell and the outer wall of a walled room.
fn with_inner_walls(room: &Room, mut next_is_wall: impl FnMut() -> bool) -> Result<Room, RoomError> {
    let is_walled = room.is_walled();
    let start = room.start();
    let is_wall = |cell| (is_walled && room.on_border(cell)) || (cell != start.cell && next_is_wall());
    Room::new(room.rows(), room.cols(), start, is_wall)
}

/// Returns the nearest length to `side` that the room can have. A walled room needs at least 3.
pub fn allowed_side(room: &Room, side: usize) -> usize {
    side.clamp(if room.is_walled() { 3 } else { 1 }, Room::MAX_SIDE)
}

/// Moves the room's south and east edges. An outer wall moves with them, and the robot is pushed to stay inside.
fn resized(room: &Room, rows: usize, cols: usize) -> Result<Room, RoomError> {
    let rows = allowed_side(room, rows);
    let cols = allowed_side(room, cols);
    let border_width = if room.is_walled() { 1 } else { 0 };
    let last_inner_cell =
        |rows: usize, cols: usize| Cell::new(rows as i32 - 1 - border_width, cols as i32 - 1 - border_width);
    let old_last = last_inner_cell(room.rows(), room.cols());
    let new_last = last_inner_cell(rows, cols);
    let Pose { cell, heading } = room.start();
    let start = Pose::new(Cell::new(cell.row.min(new_last.row), cell.col.min(new_last.col)), heading);
    let is_inside = |cell: Cell, last: Cell| {
        (border_width..=last.row).contains(&cell.row) && (border_width..=last.col).contains(&cell.col)
    };
    let is_wall = |cell| !is_inside(cell, new_last) || (is_inside(cell, old_last) && room.is_wall(cell));
    Room::new(rows, cols, start, |cell| cell != start.cell && is_wall(cell))
}

/// Lists the cells on the straight line between two cells, so that a quick drag leaves no gaps.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = (to.row - from.row).abs().max((to.col - from.col).abs());
    (0..=steps).map(move |step| {
        let interpolate = |a: i32, b: i32| a + ((b - a) as f32 * step as f32 / steps.max(1) as f32).round() as i32;
        Cell::new(interpolate(from.row, to.row), interpolate(from.col, to.col))
    })
}

/// Makes a room of a grid that had no header, with the robot on the first floor cell for the user to move.
///
/// If the grid has no floor, a cell halfway through it is cleared.
pub fn with_robot(cols: usize, mut walls: Vec<bool>) -> Option<Room> {
    let index = walls.iter().position(|wall| !wall).unwrap_or(walls.len() / 2);
    *walls.get_mut(index)? = false;
    let cell = Cell::new((index / cols) as i32, (index % cols) as i32);
    Room::from_walls(cols, walls, Pose::new(cell, Heading::North)).ok()
}

/// A room that is being edited, with its undo and redo stacks.
#[derive(Debug)]
pub struct History {
    room: Arc<Room>,
    /// The room as it was before each stroke, oldest first.
    done: Vec<Arc<Room>>,
    /// The rooms that redoing would bring back, with the next one last.
    undone: Vec<Arc<Room>>,
    /// During a stroke, this holds what `undone` was, in case the stroke is abandoned. Otherwise it is `None`.
    undone_before_stroke: Option<Vec<Arc<Room>>>,
}

impl History {
    /// The oldest strokes are forgotten once the undo stack holds more cells than this. A cell takes one byte.
    const MOST_CELLS: usize = 64_000_000;

    pub fn new(room: Arc<Room>) -> Self {
        Self { room, done: Vec::new(), undone: Vec::new(), undone_before_stroke: None }
    }

    pub fn room(&self) -> &Arc<Room> {
        &self.room
    }

    /// Applies an edit as part of the current stroke, and begins a stroke if none is under way.
    pub fn apply(&mut self, edit: Edit) {
        let edited = edit.applied_to(&self.room);
        if edited == *self.room {
            return;
        }
        let before = std::mem::replace(&mut self.room, Arc::new(edited));
        if self.undone_before_stroke.is_none() {
            self.undone_before_stroke = Some(std::mem::take(&mut self.undone));
            self.done.push(before);
            while self.done.iter().map(|room| room.area()).sum::<usize>() > Self::MOST_CELLS {
                self.done.remove(0);
            }
        }
    }

    pub fn end_stroke(&mut self) {
        self.undone_before_stroke = None;
    }

    /// Takes back the stroke that is under way, as if it had never begun.
    pub fn abandon_stroke(&mut self) {
        if let Some(undone) = self.undone_before_stroke.take() {
            self.undo();
            self.undone = undone;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        if let Some(room) = self.done.pop() {
            self.undone.push(std::mem::replace(&mut self.room, room));
        }
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        if let Some(room) = self.undone.pop() {
            self.done.push(std::mem::replace(&mut self.room, room));
        }
    }
}
