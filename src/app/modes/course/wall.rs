//! The task of moving one wall: by dragging it, by pressing two cells, or with a cursor.

use super::Course;
use super::attempt::{self, Attempt};
use super::screen::{Feedback, Parts, board_and_counter};
use crate::app::shell::mode::{Gesture, Mode, is_in};
use crate::app::state::action::{Action, Perform};
use crate::app::state::document::Document;
use crate::app::state::keys::{ARROWS, AddKeys, Reach};
use crate::app::state::recording;
use crate::app::state::status::tell_message;
use crate::app::widgets::Ui;
use crate::lesson::course::{DEAD_END, Step, Task, is_movable, with_wall_moved};
use crate::picture::mark::Mark;
use crate::picture::scene::Scene;
use crate::rules::{Cell, Heading, Room};
use crate::simulation::{Phase, Playhead, Scenes};
use crate::words::messages::say;
use crate::words::sentences::course;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_on = |world: &World| attempt::task(world) == Some(Task::MoveWall);
    app.add_systems(Update, show_whole_run.in_set(Phase::Scenes).run_if(is_on));
    let cursor = ARROWS.map(|(key, side)| (key, WallAction::MoveCursor(side)));
    let keys = cursor.into_iter().chain([(KeyCode::Space, WallAction::PressAtCursor)]);
    app.keys(Course.name(), Reach::Screen).when(is_in::<Course>).add("key-answer", keys);
}

#[derive(Default)]
pub struct Moving {
    cursor: Option<Cell>,
    picked: Option<Cell>,
    /// The latest try, which always starts from the lesson's own room.
    moved: Option<Moved>,
    /// The open room is the one that was tried, and not the lesson's.
    is_shown: bool,
}

#[derive(Clone, Copy)]
struct Moved {
    from: Cell,
    to: Cell,
}

#[derive(Clone, Copy, PartialEq)]
enum WallAction {
    /// Picks up the wall in this cell, or puts it down there.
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

fn moving(world: &mut World) -> &mut Moving {
    &mut world.resource_mut::<Attempt>().into_inner().wall
}

impl Perform for WallAction {
    fn perform(&self, world: &mut World) {
        let room = world.resource::<Document>().room().clone();
        let cursor = moving(world).cursor.unwrap_or(room.start().cell);
        match *self {
            Self::Press(cell) => press(world, cell),
            Self::PressAtCursor => press(world, cursor),
            Self::DragTo(cell) => moving(world).cursor = Some(cell),
            Self::Release if !room.is_wall(cursor) => press(world, cursor),
            Self::Release => {}
            Self::MoveCursor(side) => {
                let next = cursor.neighbour(side);
                moving(world).cursor = Some(if room.contains(next) && !room.on_border(next) { next } else { cursor });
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
    let moving = moving(world);
    moving.cursor = Some(cell);
    if !is_movable(&room, cell) {
        return;
    }
    if room.is_wall(cell) {
        // The wall that the last try put down goes back to where it was taken from.
        let last = moving.moved.take();
        moving.picked = Some(last.filter(|last| last.to == cell).map_or(cell, |last| last.from));
        moving.cursor = moving.picked;
        if last.is_some() {
            put_room_back(world);
            tell_message(world, "room-put-back");
        }
    } else if let Some(from) = moving.picked.take() {
        moving.moved = Some(Moved { from, to: cell });
        take_up(world);
        let analysis = &Playhead::of(world).analysis;
        if analysis.timeline.end().robot.cleaned() == analysis.floor {
            attempt::solve(world);
        }
    }
}

pub fn take_up(world: &mut World) {
    if let Some(Moved { from, to }) = moving(world).moved
        && let Some(room) = with_wall_moved(world.resource::<Document>().room(), from, to)
    {
        moving(world).is_shown = true;
        replace_room(world, room);
    }
}

pub fn put_room_back(world: &mut World) {
    if std::mem::take(&mut moving(world).is_shown)
        && let Some(built_in) = world.resource::<Document>().unedited_built_in()
    {
        replace_room(world, built_in.room());
    }
}

/// The changed room is no edit of the user's, so nothing asks to save it.
fn replace_room(world: &mut World, room: Room) {
    let Document { name, built_in, .. } = world.resource();
    world.insert_resource(Document::new(room.into(), name.clone(), *built_in));
    recording::refresh(world);
}

fn show_whole_run(attempt: Res<Attempt>, playhead: Single<&Playhead>, mut scenes: ResMut<Scenes>) {
    let mut scene = Scene::of_tick(playhead.timeline(), &playhead.timeline().end());
    if !attempt.is_solved {
        let room = playhead.timeline().room();
        let Moving { cursor, picked, .. } = attempt.wall;
        let is_framed = |cell: &Cell| picked.map_or(room.is_wall(*cell) && is_movable(room, *cell), |it| it == *cell);
        scene.marks.extend(room.cells().filter(is_framed).map(|cell| (cell, Mark::Movable)));
        scene.marks.extend(cursor.map(|cell| (cell, Mark::Cursor)));
    }
    *scenes = scene.into();
}

pub fn parts(ui: &Ui, step: Step) -> Parts {
    let attempt = ui.get::<Attempt>();
    let how = match attempt.wall.picked {
        _ if attempt.is_solved => String::new(),
        Some(_) => ui.say("put-the-wall"),
        None if ui.screen.is_a_phone() => ui.say("pick-a-wall"),
        None => format!("{} {}", ui.say("pick-a-wall"), ui.say("arrows-work-too")),
    };
    let feedback = attempt.wall.moved.map(|moved| {
        if attempt.is_solved {
            return Feedback::solved(ui, step);
        }
        let analysis = &Playhead::of(ui.world).analysis;
        let count =
            say!(ui.language, "cleans-only", count = analysis.timeline.end().robot.cleaned(), floor = analysis.floor);
        let hint = if moved.to == DEAD_END { ui.say("wall-from-elsewhere") } else { course::hint(ui.language, step) };
        Feedback(format!("{count} {hint}"), ui.palette.accent)
    });
    let controls = ui.reason(how, ui.text.control, ui.palette.muted);
    Parts { stage: board_and_counter(ui, "answer-label"), controls, feedback, code: None }
}
