//! Edit: change the room, and see the answer and the path follow.

mod panel;

pub use panel::panel;

use super::{Mode, SwitchMode};
use crate::app::Present;
use crate::app::board::Stage;
use crate::app::board::view::ViewAction;
use crate::app::document::{Document, Load};
use crate::app::playback::Playhead;
use crate::app::recording::Rerun;
use crate::app::settings::Settings;
use crate::app::ui::status::Status;
use crate::messages::say;
use crate::picture::scene::Scene;
use crate::picture::tile::Outline;
use crate::rooms::dice::Dice;
use crate::rooms::edit::Edit;
use crate::rules::{Cell, Heading, Room};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Editor { cursor: Cell::new(1, 1), stroke: None, dice: Dice::new(Dice::fresh_seed()) })
        .add_observer(edit)
        .add_observer(|load: On<Load>, mut editor: ResMut<Editor>| {
            (editor.cursor, editor.stroke) = (nearest(&load.room, Cell::new(1, 1)), None);
        })
        .add_systems(Update, stage.in_set(Present::Stage).run_if(resource_equals(Mode::Edit)));
}

#[derive(Resource)]
pub struct Editor {
    pub cursor: Cell,
    stroke: Option<Stroke>,
    pub dice: Dice,
}

/// What the held mouse button is doing.
#[derive(Clone, Copy)]
enum Stroke {
    Painting {
        wall: bool,
    },
    /// If it is let go where it was picked up, it turns instead.
    CarryingRobot {
        has_moved: bool,
    },
}

#[derive(Event, Clone, Copy, Debug)]
pub enum EditAction {
    Press(Cell),
    DragTo(Cell),
    Release,
    /// Painting spreads the wall or floor under the cursor.
    MoveCursor {
        side: Heading,
        painting: bool,
    },
    ToggleWall,
    PlaceRobot,
    TurnLeft,
    TurnRight,
    Grow {
        rows: isize,
        cols: isize,
    },
    Clear,
    Scatter,
    Undo,
    Redo,
}

impl Editor {
    /// Follows the cursor and the stroke, and returns the change to the room, if there is one.
    fn interpret(&mut self, action: EditAction, room: &Room) -> Option<Edit> {
        let (from, start) = (self.cursor, room.start());
        match action {
            EditAction::Press(cell) if cell == start.cell => {
                (self.cursor, self.stroke) = (cell, Some(Stroke::CarryingRobot { has_moved: false }));
                None
            }
            EditAction::Press(cell) => {
                let wall = !room.is_wall(cell);
                (self.cursor, self.stroke) = (cell, Some(Stroke::Painting { wall }));
                Some(Edit::Paint { from: cell, to: cell, wall })
            }
            EditAction::DragTo(to) => {
                let stroke = self.stroke.as_mut().filter(|_| to != from)?;
                self.cursor = to;
                Some(match stroke {
                    Stroke::Painting { wall } => Edit::Paint { from, to, wall: *wall },
                    Stroke::CarryingRobot { has_moved } => {
                        *has_moved = true;
                        Edit::PlaceRobot(to)
                    }
                })
            }
            EditAction::Release => matches!(self.stroke.take()?, Stroke::CarryingRobot { has_moved: false })
                .then(|| Edit::Face(start.heading.right())),
            EditAction::MoveCursor { side, painting } => {
                self.cursor = nearest(room, from.neighbour(side));
                painting.then(|| Edit::Paint { from, to: self.cursor, wall: room.is_wall(from) })
            }
            EditAction::ToggleWall => Some(Edit::Paint { from, to: from, wall: !room.is_wall(from) }),
            EditAction::PlaceRobot => Some(Edit::PlaceRobot(from)),
            EditAction::TurnLeft => Some(Edit::Face(start.heading.left())),
            EditAction::TurnRight => Some(Edit::Face(start.heading.right())),
            EditAction::Grow { rows, cols } => Some(Edit::Resize {
                rows: room.rows().saturating_add_signed(rows),
                cols: room.cols().saturating_add_signed(cols),
            }),
            EditAction::Clear => Some(Edit::Clear),
            EditAction::Scatter => Some(Edit::Scatter { seed: self.dice.below(u32::MAX as usize) as u64 }),
            EditAction::Undo | EditAction::Redo => {
                self.stroke = None;
                None
            }
        }
    }
}

fn edit(
    action: On<EditAction>,
    mut editor: ResMut<Editor>,
    mut document: ResMut<Document>,
    mut status: ResMut<Status>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let (action, before, history) = (*action, document.room().clone(), &mut document.history);
    let continues =
        matches!(action, EditAction::DragTo(_) | EditAction::Release | EditAction::MoveCursor { painting: true, .. });
    if !continues {
        history.end_stroke();
    }
    match (editor.interpret(action, &before), action) {
        (Some(edit), _) => history.apply(edit),
        (_, EditAction::Undo) => history.undo(),
        (_, EditAction::Redo) => history.redo(),
        _ => {}
    }
    editor.cursor = nearest(history.room(), editor.cursor);
    if *history.room() != before {
        // Undo works from any mode, and must not change the room out of sight.
        commands.trigger(SwitchMode(Mode::Edit));
        commands.trigger(Rerun);
    } else if let Some(reason) = refusal(action, &before, editor.cursor) {
        status.tell(say!(settings.language, reason));
    }
    if matches!(action, EditAction::MoveCursor { .. }) {
        commands.trigger(ViewAction::Reveal(editor.cursor));
    }
}

/// Why an action changed nothing, where that may be a surprise.
fn refusal(action: EditAction, room: &Room, cursor: Cell) -> Option<&'static str> {
    match action {
        EditAction::Press(_) | EditAction::ToggleWall if room.is_wall(cursor) => Some("border-stays"),
        EditAction::ToggleWall => Some("robot-needs-floor"),
        EditAction::PlaceRobot if room.is_wall(cursor) => Some("robot-needs-floor"),
        _ => None,
    }
}

fn nearest(room: &Room, cell: Cell) -> Cell {
    Cell::new(cell.row.clamp(0, room.rows() as i32 - 1), cell.col.clamp(0, room.cols() as i32 - 1))
}

/// The finished run, with the robot back at its start.
fn stage(playhead: Single<&Playhead>, editor: Res<Editor>, mut stage: ResMut<Stage>) {
    let timeline = &playhead.analysis.timeline;
    let mut scene = Scene::of_tick(timeline, &timeline.end());
    scene.robot = timeline.room().start();
    scene.outlines = vec![(editor.cursor, Outline::Pointed)];
    stage.0 = [Some(scene), None];
}
