//! The cursor and the stroke, which turn what the user does into changes to the room.

use crate::rooms::edit::{Edit, History};
use crate::rules::{Cell, Heading, Room};
use bevy::prelude::*;

const FIRST_CURSOR: Cell = Cell::new(1, 1);

/// The pencil's state. The room and its history are in the `Document`.
#[derive(Resource)]
pub struct Editor {
    pub cursor: Cell,
    /// Whether the panel shows the tools that a beginner does not need.
    pub shows_all_tools: bool,
    stroke: Option<Stroke>,
}

impl Default for Editor {
    fn default() -> Self {
        Self { cursor: FIRST_CURSOR, shows_all_tools: false, stroke: None }
    }
}

/// What the held mouse button is doing.
#[derive(Clone, Copy)]
enum Stroke {
    Painting {
        wall: bool,
    },
    /// The robot is being dragged. If it is let go without having moved, it turns instead.
    CarryingRobot {
        has_moved: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum EditAction {
    Press(Cell),
    DragTo(Cell),
    Release,
    /// Takes back what the current stroke has done.
    Abandon,
    MoveCursor(Heading),
    /// Moves the cursor, and spreads the wall or floor that was under it.
    PaintTowards(Heading),
    ToggleWall,
    PlaceRobot,
    TurnLeft,
    TurnRight,
    /// Adds this many rows, or removes some if the number is negative.
    AddRows(isize),
    AddColumns(isize),
    Clear,
    /// Fills the room with random walls.
    Scatter,
    Undo,
    Redo,
}

impl EditAction {
    /// Returns the id of a message that says why this action changed nothing, where that may be a surprise.
    pub fn refusal(self, room: &Room, cursor: Cell) -> Option<&'static str> {
        match self {
            Self::Press(_) | Self::ToggleWall if room.is_wall(cursor) => Some("border-stays"),
            Self::ToggleWall => Some("robot-needs-floor"),
            Self::PlaceRobot if room.is_wall(cursor) => Some("robot-needs-floor"),
            _ => None,
        }
    }
}

impl Editor {
    /// Resets the cursor and the stroke for a newly opened room.
    pub fn start_in(&mut self, room: &Room) {
        self.cursor = nearest(room, FIRST_CURSOR);
        self.stroke = None;
    }

    /// Applies the action to the room's history. `seed` is used only for random walls.
    pub fn apply(&mut self, action: EditAction, history: &mut History, seed: u64) {
        use EditAction::{Abandon, DragTo, PaintTowards, Redo, Release, Undo};
        if !matches!(action, DragTo(_) | Release | Abandon | PaintTowards(_)) {
            history.end_stroke();
        }
        match (self.interpret(action, history.room(), seed), action) {
            (Some(edit), _) => history.apply(edit),
            (_, Undo) => history.undo(),
            (_, Redo) => history.redo(),
            (_, Abandon) => history.abandon_stroke(),
            _ => {}
        }
        self.cursor = nearest(history.room(), self.cursor);
    }

    /// Updates the cursor and the stroke, and returns the change to the room, if there is one.
    fn interpret(&mut self, action: EditAction, room: &Room, seed: u64) -> Option<Edit> {
        let from = self.cursor;
        let start = room.start();
        match action {
            EditAction::Press(cell) => self.press(cell, room),
            EditAction::DragTo(cell) => self.drag(cell),
            EditAction::Release => {
                let is_click_on_robot = matches!(self.stroke.take()?, Stroke::CarryingRobot { has_moved: false });
                is_click_on_robot.then(|| Edit::Face(start.heading.right()))
            }
            EditAction::MoveCursor(side) => {
                self.cursor = nearest(room, from.neighbour(side));
                None
            }
            EditAction::PaintTowards(side) => {
                self.cursor = nearest(room, from.neighbour(side));
                Some(Edit::Paint { from, to: self.cursor, wall: room.is_wall(from) })
            }
            EditAction::ToggleWall => Some(Edit::Paint { from, to: from, wall: !room.is_wall(from) }),
            EditAction::PlaceRobot => Some(Edit::PlaceRobot(from)),
            EditAction::TurnLeft => Some(Edit::Face(start.heading.left())),
            EditAction::TurnRight => Some(Edit::Face(start.heading.right())),
            EditAction::AddRows(rows) => {
                Some(Edit::Resize { rows: room.rows().saturating_add_signed(rows), cols: room.cols() })
            }
            EditAction::AddColumns(cols) => {
                Some(Edit::Resize { rows: room.rows(), cols: room.cols().saturating_add_signed(cols) })
            }
            EditAction::Clear => Some(Edit::Clear),
            EditAction::Scatter => Some(Edit::Scatter { seed }),
            EditAction::Undo | EditAction::Redo | EditAction::Abandon => {
                self.stroke = None;
                None
            }
        }
    }

    fn press(&mut self, cell: Cell, room: &Room) -> Option<Edit> {
        self.cursor = cell;
        if cell == room.start().cell {
            self.stroke = Some(Stroke::CarryingRobot { has_moved: false });
            return None;
        }
        let wall = !room.is_wall(cell);
        self.stroke = Some(Stroke::Painting { wall });
        Some(Edit::Paint { from: cell, to: cell, wall })
    }

    fn drag(&mut self, to: Cell) -> Option<Edit> {
        let from = self.cursor;
        if to == from {
            return None;
        }
        let stroke = self.stroke.as_mut()?;
        self.cursor = to;
        Some(match stroke {
            Stroke::Painting { wall } => Edit::Paint { from, to, wall: *wall },
            Stroke::CarryingRobot { has_moved } => {
                *has_moved = true;
                Edit::PlaceRobot(to)
            }
        })
    }
}

/// Clamps a cell to the room.
fn nearest(room: &Room, cell: Cell) -> Cell {
    Cell::new(cell.row.clamp(0, room.rows() as i32 - 1), cell.col.clamp(0, room.cols() as i32 - 1))
}
