//! Puzzle: put down a box or turn the robot, watch it run, and see the score beside the best.
//!
//! The player's *help* is the boxes and the robot's heading. A puzzle has a room of its own, and never touches the open
//! room.
//!
//! | File | Job |
//! |---|---|
//! | `game` | Holds the state: the puzzle, the help and the score |
//! | `actions` | Changes the help, and plays and scores a run |
//! | `panel` | Lays out the instructions, the scores and the buttons |

mod actions;
mod game;
mod panel;

pub use game::{Game, Puzzle};

use super::explore::Explore;
use crate::app::board::view::View;
use crate::app::shell::links::SetsPuzzles;
use crate::app::shell::menus::FILE_KEYS;
use crate::app::shell::mode::{AddMode, Gesture, Mode, SwitchMode, is_in};
use crate::app::shell::opening::PasteRoom;
use crate::app::shell::pointing::Pointing;
use crate::app::state::action::{Action, PerformActions};
use crate::app::state::document::Loaded;
use crate::app::state::keys::{ARROWS, AddKeys, Menu, Reach, control};
use crate::app::state::recording;
use crate::app::widgets::{Element, Ui};
use crate::picture::mark::{Mark, Mood};
use crate::picture::scene::Scene;
use crate::picture::viewport::Framing;
use crate::rules::{Cell, Pose};
use crate::simulation::{Phase, Playhead, Scenes};
use actions::PuzzleAction;
use bevy::prelude::*;
use game::GameStage;

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Puzzle)
        .insert_resource(SetsPuzzles(|boxes| PuzzleAction::InOpenRoom(boxes).into()))
        .add_observer(make_way_for_opened_room)
        .add_systems(
            Update,
            (actions::referee.in_set(Phase::Cue), mark_board.in_set(Phase::Scenes)).run_if(is_in::<Puzzle>),
        );
    bind_keys(app);
}

fn bind_keys(app: &mut App) {
    use KeyCode::*;
    let mut keys = app.keys(Puzzle.name(), Reach::Screen);
    keys.when(is_in::<Puzzle>);
    keys.add("key-box", ARROWS.map(|(key, side)| (key, PuzzleAction::Cursor(side)))).repeating().chief();
    keys.add("key-box", [(Space, PuzzleAction::PressAtCursor)]).chief();
    // Enter does whichever of these is possible.
    keys.add(
        "puzzle-go",
        [PuzzleAction::Go, PuzzleAction::Skip, PuzzleAction::TryAgain, PuzzleAction::NextIfSolved]
            .map(|each| (Enter, each)),
    )
    .chief();

    let mut keys = app.keys(FILE_KEYS, Reach::PastMenus);
    keys.when(is_in::<Puzzle>);
    keys.add("paste", [(control(KeyV), PasteRoom)]).in_menu(Menu::File);
    keys.add("copy-link", [(KeyK, PuzzleAction::CopyLink)]).in_menu(Menu::File).chief();
}

impl Mode for Puzzle {
    fn name(&self) -> &'static str {
        "mode-puzzle"
    }

    fn hint(&self) -> &'static str {
        "mode-puzzle-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        panel::body(ui)
    }

    fn is_bare(&self, world: &World) -> bool {
        world.resource::<Game>().way_out.is_some()
    }

    fn subject(&self) -> Option<fn(&Ui) -> Element> {
        Some(|ui| ui.press("copy-link", PuzzleAction::CopyLink).hint("puzzle-link-hint").build())
    }

    fn enter(&self, world: &mut World) {
        world.resource_mut::<View>().cut_to(Framing::default());
        actions::stage_run(world);
    }

    fn leave(&self, world: &mut World) {
        world.resource_mut::<Game>().way_out = None;
        recording::stage(world, None);
    }

    fn on_cell(&self, _: &World, gesture: Gesture) -> Option<Action> {
        let Gesture::Click(cell) = gesture else { return None };
        Some(PuzzleAction::Press(cell).into())
    }

    /// Says nothing, since a player has no use for coordinates.
    fn about_cell(&self, _: &Ui, _: Cell) -> String {
        String::new()
    }
}

/// Switches to Explore when the user opens a room, which Puzzle would not show.
fn make_way_for_opened_room(_: On<Loaded>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        if is_in::<Puzzle>(world) {
            world.perform(SwitchMode::to::<Explore>());
        }
    });
}

/// Draws the boxes and the cursor. While the player plans, the floor shows only the part of the last run that the new
/// help would not change.
fn mark_board(game: Res<Game>, playhead: Single<&Playhead>, pointing: Res<Pointing>, mut scenes: ResMut<Scenes>) {
    let Some(scene) = &mut scenes.first else { return };
    if game.has_new_help() {
        *scene = Scene::of_tick(playhead.timeline(), &game.still_holds_until(playhead.timeline()));
    }
    // The boxes are drawn as marks on the original room. As walls, they would merge with its furniture.
    scene.room = game.puzzle.room.clone();
    scene.overlays.order = false;
    scene.overlays.rulers = false;
    scene.marks = game.help.boxes.iter().map(|cell| (*cell, Mark::Carton)).collect();
    if game.stage == GameStage::Planning {
        scene.robot = Pose { heading: game.help.heading, ..scene.room.start() };
        scene.looking = Some(game.help.heading);
        let pointed = pointing.cell.filter(|cell| !scene.room.is_wall(*cell));
        scene.marks.extend(pointed.map(|cell| (cell, Mark::Pointer)));
        scene.marks.extend(game.cursor.map(|cell| (cell, Mark::Cursor)));
    } else if game.stage == GameStage::Scored
        && let Some(score) = game.score
    {
        let mood =
            if game.shows_best || score > game.puzzle.unaided || game.is_solved() { Mood::Glad } else { Mood::Sorry };
        scene.marks.push((scene.robot.cell, Mark::Mood(mood)));
    }
}
