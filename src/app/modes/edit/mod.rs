//! Edit: change the room, and see the answer and the path follow.

pub mod editor;
mod panel;

use crate::app::board::view::ViewAction;
use crate::app::shell::beside_board::beside_board;
use crate::app::shell::mode::{AddMode, Gesture, Mode, Pictures, SwitchMode, is_in};
use crate::app::shell::opening::EditsRooms;
use crate::app::shell::pointing::Pointing;
use crate::app::state::Luck;
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::document::{Document, Loaded};
use crate::app::state::keys::{ARROWS, AddKeys, Reach, control, shift};
use crate::app::state::recording;
use crate::app::state::status::tell_message;
use crate::app::widgets::{Element, Ui};
use crate::picture::mark::Mark;
use crate::picture::scene::Scene;
use crate::rooms::edit::allowed_side;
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

fn growth_towards(side: Heading) -> EditAction {
    match side {
        Heading::North => EditAction::AddRows(-1),
        Heading::South => EditAction::AddRows(1),
        Heading::West => EditAction::AddColumns(-1),
        Heading::East => EditAction::AddColumns(1),
    }
}

pub struct Edit;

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
        Pictures::of_outcome(world)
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

impl Perform for EditAction {
    fn perform(&self, world: &mut World) {
        let before = world.resource::<Document>().room().clone();
        let seed = Luck::seed(world);
        let cursor = world.resource_scope(|world, mut editor: Mut<Editor>| {
            editor.apply(*self, &mut world.resource_mut::<Document>().history, seed);
            editor.cursor
        });
        if *world.resource::<Document>().room() != before {
            // Undo works from any mode, and must not change the room out of sight.
            world.perform(SwitchMode::to::<Edit>());
            recording::refresh(world);
        } else if let Some(reason) = self.refusal(&before, cursor) {
            tell_message(world, reason);
        }
        if matches!(self, Self::MoveCursor(_) | Self::PaintTowards(_)) {
            world.perform(ViewAction::Reveal(cursor));
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        let history = &world.resource::<Document>().history;
        let can_grow = |side: usize, by| allowed_side(history.room(), side.saturating_add_signed(by)) != side;
        match self {
            Self::Undo => history.can_undo(),
            Self::Redo => history.can_redo(),
            Self::AddRows(by) => can_grow(history.room().rows(), *by),
            Self::AddColumns(by) => can_grow(history.room().cols(), *by),
            _ => true,
        }
    }
}
