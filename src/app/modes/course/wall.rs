//! Runs the task of moving one wall: by dragging it, by pressing two cells, or with the keyboard's cursor.

use super::attempt::{self, Attempt, Course, MovedWall, WallMove};
use crate::app::shell::mode::{Gesture, Mode, is_in};
use crate::app::state::action::{Action, Perform};
use crate::app::state::document::Document;
use crate::app::state::keys::{ARROWS, AddKeys, Reach};
use crate::app::state::recording;
use crate::app::state::status::{Status, tell_message};
use crate::lesson::course::{Task, is_movable, with_wall_moved};
use crate::picture::mark::Mark;
use crate::picture::scene::Scene;
use crate::rules::{Cell, Heading, Room};
use crate::simulation::{Phase, Playhead, Scenes};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_on = |world: &World| attempt::task_on_screen(world) == Some(Task::MoveWall);
    app.add_systems(Update, show_whole_run.in_set(Phase::Scenes).run_if(is_on));
    let cursor = ARROWS.map(|(key, side)| (key, WallAction::MoveCursor(side)));
    let keys = cursor.into_iter().chain([(KeyCode::Space, WallAction::PressAtCursor)]);
    app.keys(Course.name(), Reach::Screen).when(is_in::<Course>).add("key-answer", keys);
}

#[derive(Clone, Copy, PartialEq)]
enum WallAction {
    /// Picks up the wall in this cell, or puts the wall that was picked up down on it.
    Press(Cell),
    DragTo(Cell),
    Release,
    MoveCursor(Heading),
    PressAtCursor,
}

pub fn on_cell(world: &World, gesture: Gesture) -> Option<Action> {
    Some(Action::from(match gesture {
        Gesture::Press(cell) if is_movable(world.resource::<Document>().room(), cell) => WallAction::Press(cell),
        Gesture::DragTo(cell) => WallAction::DragTo(cell),
        Gesture::Release => WallAction::Release,
        _ => return None,
    }))
}

impl Perform for WallAction {
    fn perform(&self, world: &mut World) {
        let room = world.resource::<Document>().room().clone();
        let cursor = world.resource::<Attempt>().wall.cursor.unwrap_or(room.start().cell);
        match *self {
            Self::Press(cell) => press(world, cell),
            Self::PressAtCursor => press(world, cursor),
            Self::DragTo(cell) => world.resource_mut::<Attempt>().wall.cursor = Some(cell),
            Self::Release if !room.is_wall(cursor) => press(world, cursor),
            Self::Release => {}
            Self::MoveCursor(side) => {
                let next = cursor.neighbour(side);
                let is_inside = room.contains(next) && !room.on_border(next);
                world.resource_mut::<Attempt>().wall.cursor = Some(if is_inside { next } else { cursor });
            }
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        let attempt = world.resource::<Attempt>();
        attempt.task() == Some(Task::MoveWall) && !attempt.is_solved
    }
}

fn press(world: &mut World, cell: Cell) {
    let room = world.resource::<Document>().room().clone();
    let wall = &mut world.resource_mut::<Attempt>().into_inner().wall;
    wall.cursor = Some(cell);
    if !is_movable(&room, cell) {
        return;
    }
    if room.is_wall(cell) {
        // Picking up a wall undoes the last try. If it is the wall that was moved, it is picked up at its old place.
        let last = wall.moved.take();
        wall.picked = match last {
            Some(last) if last.to == cell => Some(last.from),
            _ => Some(cell),
        };
        wall.cursor = wall.picked;
        if last.is_some() {
            put_room_back(world);
            tell_message(world, "room-put-back");
        }
    } else if let Some(from) = wall.picked.take() {
        wall.moved = Some(MovedWall { from, to: cell });
        world.resource_mut::<Status>().clear();
        show_latest_try(world);
        let analysis = &Playhead::of(world).analysis;
        if analysis.timeline.end().robot.cleaned() == analysis.floor {
            attempt::solve(world);
        }
    }
}

/// Makes the room with the moved wall the open room, if a wall has been moved.
pub fn show_latest_try(world: &mut World) {
    if let Some(MovedWall { from, to }) = world.resource::<Attempt>().wall.moved
        && let Some(room) = with_wall_moved(world.resource::<Document>().room(), from, to)
    {
        world.resource_mut::<Attempt>().wall.is_shown = true;
        replace_room(world, room);
    }
}

/// Makes the step's own room the open room again, if a try is on screen.
pub fn put_room_back(world: &mut World) {
    let was_shown = std::mem::take(&mut world.resource_mut::<Attempt>().wall.is_shown);
    if was_shown && let Some(built_in) = world.resource::<Document>().unedited_built_in() {
        replace_room(world, built_in.room());
    }
}

/// Replaces the open room without recording an edit, so that nothing asks the user to save it.
fn replace_room(world: &mut World, room: Room) {
    let Document { name, built_in, .. } = world.resource();
    world.insert_resource(Document::new(room.into(), name.clone(), *built_in));
    recording::refresh(world);
}

/// Shows the finished run. Until the task is solved, it frames the wall that is picked up, or else all that can be.
fn show_whole_run(attempt: Res<Attempt>, playhead: Single<&Playhead>, mut scenes: ResMut<Scenes>) {
    let mut scene = Scene::of_tick(playhead.timeline(), &playhead.timeline().end());
    if !attempt.is_solved {
        let room = playhead.timeline().room();
        let WallMove { cursor, picked, .. } = attempt.wall;
        let is_framed = |cell: &Cell| match picked {
            Some(picked) => picked == *cell,
            None => room.is_wall(*cell) && is_movable(room, *cell),
        };
        scene.marks.extend(room.cells().filter(is_framed).map(|cell| (cell, Mark::Movable)));
        scene.marks.extend(cursor.map(|cell| (cell, Mark::Cursor)));
    }
    *scenes = scene.into();
}
