//! Edit: change the room, and see the answer and the path follow.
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
mod panel;

pub use actions::Edit;

use crate::app::shell::beside_board::beside_board;
use crate::app::shell::mode::{AddMode, Gesture, Mode, Pictures, SwitchMode, is_in};
use crate::app::shell::opening::EditsRooms;
use crate::app::shell::pointing::Pointing;
use crate::app::state::action::Action;
use crate::app::state::document::{Document, Loaded};
use crate::app::state::keys::{ARROWS, AddKeys, Reach, control, shift};
use crate::app::widgets::{Element, Ui};
use crate::picture::mark::Mark;
use crate::picture::scene::Scene;
use crate::rules::{Cell, Heading};
use crate::simulation::{Phase, Playhead, Scenes};
use crate::words::sentences::lesson;
use bevy::prelude::*;
use editor::{EditAction, Editor};

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Edit).init_resource::<Editor>().insert_resource(EditsRooms(SwitchMode::to::<Edit>()));
    app.add_systems(Update, show_whole_run.in_set(Phase::Scenes).run_if(is_in::<Edit>));
    app.add_observer(|_: On<Loaded>, mut editor: ResMut<Editor>, document: Res<Document>| {
        editor.start_in(document.room());
    });
    bind_keys(app);
}

fn bind_keys(app: &mut App) {
    use EditAction::*;
    use KeyCode::*;
    let mut keys = app.keys(Edit.name(), Reach::Screen);
    keys.when(is_in::<Edit>);
    keys.add("key-cursor", ARROWS.map(|(key, side)| (key, MoveCursor(side)))).repeating();
    keys.add("key-wall", [(Space, ToggleWall), (Enter, ToggleWall)]);
    keys.add("key-paint", ARROWS.map(|(key, side)| (shift(key), PaintTowards(side)))).repeating();
    keys.add("key-place", [(KeyP, PlaceRobot)]);
    keys.add("key-turn", [(KeyQ, TurnLeft), (KeyE, TurnRight)]);
    keys.add("key-resize", ARROWS.map(|(key, side)| (control(shift(key)), growth_towards(side)))).repeating();
    keys.add("clear", [(Delete, Clear), (Backspace, Clear)]);
    keys.add("scatter", [(KeyG, Scatter)]);

    let mut keys = app.keys(Edit.name(), Reach::PastMenus);
    keys.add("key-undo", [(control(KeyZ), EditAction::Undo), (control(KeyY), Redo)]).repeating();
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

impl Mode for Edit {
    fn name(&self) -> &'static str {
        "mode-edit"
    }

    fn hint(&self) -> &'static str {
        "mode-edit-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        beside_board(ui, "answer-label", None, panel::panel(ui))
    }

    fn on_cell(&self, _: &World, gesture: Gesture) -> Option<Action> {
        match gesture {
            Gesture::Press(cell) => Some(EditAction::Press(cell).into()),
            Gesture::DragTo(cell) => Some(EditAction::DragTo(cell).into()),
            Gesture::Release => Some(EditAction::Release.into()),
            Gesture::Abandon => Some(EditAction::Abandon.into()),
            Gesture::Click(_) => None,
        }
    }

    fn about_cell(&self, ui: &Ui, cell: Cell) -> String {
        lesson::fate(ui.language, cell, Playhead::of(ui.world).analysis.fate(cell))
    }

    fn pictures(&self, world: &World) -> Pictures {
        Pictures::of_outcome(Playhead::of(world))
    }
}

fn show_whole_run(
    playhead: Single<&Playhead>,
    editor: Res<Editor>,
    pointing: Res<Pointing>,
    mut scenes: ResMut<Scenes>,
) {
    let mut scene = Scene::of_outcome(playhead.timeline());
    scene.marks.extend(pointing.cell.filter(|cell| *cell != editor.cursor).map(|cell| (cell, Mark::Pointer)));
    scene.marks.push((editor.cursor, Mark::Cursor));
    *scenes = scene.into();
}
