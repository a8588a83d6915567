//! Changes to a room that always leave it valid, and undoing them.

use super::dice::Dice;
use crate::rules::{Cell, Heading, Pose, Room};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Makes every cell along a line wall or floor.
    Paint {
        from: Cell,
        to: Cell,
        wall: bool,
    },
    PlaceRobot(Cell),
    Face(Heading),
    Resize {
        rows: usize,
        cols: usize,
    },
    Clear,
    Scatter {
        seed: u64,
    },
}

impl Edit {
    const SCATTERED_WALLS: f64 = 0.2;

    /// The edited room. What cannot be done, such as walling in the robot's own cell, is left out.
    pub fn applied_to(self, room: &Room) -> Room {
        let (rows, cols, start) = (room.rows(), room.cols(), room.start());
        let walled = room.is_walled();
        let is_frame = |cell| walled && room.on_border(cell);
        let rebuild = |start: Pose, is_wall: &mut dyn FnMut(Cell) -> bool| {
            Room::new(rows, cols, start, |cell| is_frame(cell) || (cell != start.cell && is_wall(cell)))
        };
        let edited = match self {
            Self::Paint { from, to, wall } => {
                let mut walls = room.walls().to_vec();
                let paintable = |cell: &Cell| *cell != start.cell && !is_frame(*cell);
                for index in line(from, to).filter(paintable).filter_map(|cell| room.index(cell)) {
                    walls[index] = wall;
                }
                Room::from_walls(cols, walls, start)
            }
            Self::PlaceRobot(cell) => room.starting_at(Pose { cell, ..start }),
            Self::Face(heading) => room.starting_at(Pose { heading, ..start }),
            Self::Resize { rows, cols } => return resized(room, rows, cols),
            Self::Clear => rebuild(start, &mut |_| false),
            Self::Scatter { seed } => {
                let mut dice = Dice::new(seed);
                rebuild(start, &mut |_| dice.chance(Self::SCATTERED_WALLS))
            }
        };
        edited.unwrap_or_else(|_| room.clone())
    }
}

/// The nearest length to `side` that the room can have. A wall all round takes two cells of it.
pub fn allowed_side(room: &Room, side: usize) -> usize {
    side.clamp(if room.is_walled() { 3 } else { 1 }, Room::MAX_SIDE)
}

/// Adds or removes at the south and east. A wall all round moves with the edge, and pushes the robot.
fn resized(room: &Room, rows: usize, cols: usize) -> Room {
    let frame = i32::from(room.is_walled());
    let [rows, cols] = [rows, cols].map(|side| allowed_side(room, side));
    let last_inside = |rows: usize, cols: usize| Cell::new(rows as i32 - 1 - frame, cols as i32 - 1 - frame);
    let (old, new) = (last_inside(room.rows(), room.cols()), last_inside(rows, cols));
    let Pose { cell, heading } = room.start();
    let start = Pose::new(Cell::new(cell.row.min(new.row), cell.col.min(new.col)), heading);
    let within =
        |cell: Cell, last: Cell| (frame..=last.row).contains(&cell.row) && (frame..=last.col).contains(&cell.col);
    let is_wall = |cell| !within(cell, new) || (within(cell, old) && room.is_wall(cell));
    Room::new(rows, cols, start, |cell| cell != start.cell && is_wall(cell)).unwrap_or_else(|_| room.clone())
}

/// The cells from one to the other, so that a quick drag leaves no gaps.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = (to.row - from.row).abs().max((to.col - from.col).abs());
    (0..=steps).map(move |step| {
        let part = |a: i32, b: i32| a + ((b - a) as f32 * step as f32 / steps.max(1) as f32).round() as i32;
        Cell::new(part(from.row, to.row), part(from.col, to.col))
    })
}

/// Gives a grid without a header a robot, on its first floor cell, for the user to move.
pub fn with_robot(cols: usize, mut walls: Vec<bool>) -> Option<Room> {
    let index = walls.iter().position(|wall| !wall).unwrap_or(walls.len() / 2);
    *walls.get_mut(index)? = false;
    let cell = Cell::new((index / cols) as i32, (index % cols) as i32);
    Room::from_walls(cols, walls, Pose::new(cell, Heading::North)).ok()
}

/// A room with the strokes that led to it.
#[derive(Debug)]
pub struct History {
    room: Arc<Room>,
    done: Vec<Arc<Room>>,
    undone: Vec<Arc<Room>>,
    /// During a stroke, what there was to redo before it.
    undone_before_stroke: Option<Vec<Arc<Room>>>,
}

impl History {
    /// The oldest strokes are forgotten beyond this many cells in all, which is as many bytes.
    const MOST_CELLS: usize = 64_000_000;

    pub fn new(room: Arc<Room>) -> Self {
        Self { room, done: Vec::new(), undone: Vec::new(), undone_before_stroke: None }
    }

    pub fn room(&self) -> &Arc<Room> {
        &self.room
    }

    /// Applies an edit as part of the current stroke.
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
