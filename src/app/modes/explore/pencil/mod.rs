//! The pencil: change the room, and see the answer and the path follow.
//!
//! A *stroke* is one drag of the pointer, which is undone as a whole. The *cursor* is the cell that the keys act on.
//!
//! | File | Job |
//! |---|---|
//! | [`editor`] | Holds the cursor and the stroke, and turns an [`EditAction`] into a change to the room |
//! | `actions` | Performs an [`EditAction`] in the app |
//! | `panel` | Lays out the answer and the tools |

mod actions;
pub mod editor;
pub(super) mod panel;

use super::changes::state::Experiment;
use super::on_show::Activity;
use super::state::Tool;
use super::tools::UseTool;
use crate::app::shell::mode::Gesture;
use crate::app::shell::opening::RoomEditor;
use crate::app::shell::pointing::Pointing;
use crate::app::state::action::Action;
use crate::app::state::document::{Document, Loaded};
use crate::app::state::keys::{ARROWS, AddKeys, Reach, control, shift};
use crate::app::widgets::Ui;
use crate::picture::mark::Mark;
use crate::picture::scene::Scene;
use crate::rules::{Cell, Heading};
use crate::simulation::{Phase, Playhead, Scenes};
use crate::words::sentences::lesson;
use bevy::prelude::*;
use editor::{EditAction, Editor};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editor>().insert_resource(RoomEditor { open: UseTool(Tool::Pencil).into(), is_open: is_on });
    app.add_systems(Update, show_whole_run.in_set(Phase::Scenes).run_if(is_on));
    app.add_observer(|_: On<Loaded>, mut editor: ResMut<Editor>, document: Res<Document>| {
        editor.start_in(document.room());
    });
    bind_keys(app);
}

fn is_on(world: &World) -> bool {
    Activity::Edit.is_on(world)
}

fn bind_keys(app: &mut App) {
    use EditAction::*;
    use KeyCode::*;
    let mut keys = app.keys("edit-room", Reach::Screen);
    keys.when(is_on);
    keys.add("key-cursor", ARROWS.map(|(key, side)| (key, MoveCursor(side)))).repeating().chief();
    keys.add("key-wall", [(Space, ToggleWall), (Enter, ToggleWall)]).chief();
    keys.add("key-paint", ARROWS.map(|(key, side)| (shift(key), PaintTowards(side)))).repeating();
    keys.add("key-place", [(KeyP, PlaceRobot)]).chief();
    keys.add("key-turn", [(KeyQ.into(), TurnLeft), (shift(KeyQ), TurnRight)]).chief();
    keys.add("key-resize", ARROWS.map(|(key, side)| (control(shift(key)), growth_towards(side)))).repeating().chief();
    keys.add("clear", [(Delete, Clear), (Backspace, Clear)]);
    keys.add("scatter", [(KeyG, Scatter)]);

    let mut keys = app.keys("edit-room", Reach::PastMenus);
    keys.add("key-undo", [(control(KeyZ), EditAction::Undo), (control(KeyY), Redo)]).repeating().chief();
    keys.add("redo", [(control(shift(KeyZ)), Redo)]).repeating();
}

/// Returns the resize that an arrow key asks for. The room grows and shrinks at its south and east edges.
fn growth_towards(side: Heading) -> EditAction {
    match side {
        Heading::North => EditAction::AddRows(-1),
        Heading::South => EditAction::AddRows(1),
        Heading::West => EditAction::AddColumns(-1),
        Heading::East => EditAction::AddColumns(1),
    }
}

pub(super) fn on_cell(gesture: Gesture) -> Option<Action> {
    match gesture {
        Gesture::Press(cell) => Some(EditAction::Press(cell).into()),
        Gesture::DragTo(cell) => Some(EditAction::DragTo(cell).into()),
        Gesture::Release => Some(EditAction::Release.into()),
        Gesture::Abandon => Some(EditAction::Abandon.into()),
        Gesture::Click(_) => None,
    }
}

pub(super) fn about_cell(ui: &Ui, cell: Cell) -> String {
    lesson::fate(ui.language, cell, Playhead::of(ui.world).analysis.fate(cell))
}

/// Shows the whole run, with the robot at its start. If a rule is changed, the run is the changed robot's.
fn show_whole_run(
    playhead: Single<&Playhead>,
    experiment: Res<Experiment>,
    editor: Res<Editor>,
    pointing: Res<Pointing>,
    mut scenes: ResMut<Scenes>,
) {
    let timeline = playhead.timeline();
    let mut scene = match experiment.comparison() {
        _ if experiment.changes.is_empty() => Scene::of_outcome(timeline),
        Some(both) => {
            let mut scene = Scene::of_move(&both.wrong, both.wrong.moves());
            scene.overcount = both.wrong.at(scene.moves).count - scene.cleaned;
            scene.robot = timeline.room().start();
            scene
        }
        None => Scene::of_start(timeline),
    };
    // As an array, the board shows the input that is being made.
    scene.cleaned_as = 0;
    scene.overlays.sides = false;
    scene.marks.extend(pointing.cell.filter(|cell| *cell != editor.cursor).map(|cell| (cell, Mark::Pointer)));
    scene.marks.push((editor.cursor, Mark::Cursor));
    *scenes = scene.into();
}
