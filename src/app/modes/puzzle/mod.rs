//! Puzzle: put down a box, turn the robot or change a rule, watch it run, and see the score beside the best.
//!
//! The player's *help* is the boxes, the robot's heading and its rules. A *miss* is a run that falls short of the best.
//! The puzzles are those of `lesson::ladder`, and then generated ones. A puzzle has a room of its own, and never touches
//! the open room.
//!
//! | File | Job |
//! |---|---|
//! | `game` | Holds the state: the puzzle, the help and the score |
//! | `actions` | Changes the help, and plays and scores a run |
//! | `marks` | Marks the board |
//! | `story` | Lays out the instructions, the result and the hint |
//! | `panel` | Lays out the ladder, the choices, the scores and the buttons |

mod actions;
mod game;
mod marks;
mod panel;
mod story;

#[cfg(test)]
pub use game::GameStage;
pub use game::{Game, Puzzle};

use super::explore::Explore;
use crate::app::board::view::View;
use crate::app::shell::links::SetsPuzzles;
use crate::app::shell::menus::FILE_KEYS;
use crate::app::shell::mode::{AddMode, Gesture, Mode, SwitchMode, is_in};
use crate::app::shell::opening::PasteRoom;
use crate::app::state::action::{Action, PerformActions};
use crate::app::state::document::Loaded;
use crate::app::state::keys::{ARROWS, AddKeys, Menu, Reach, control};
use crate::app::state::recording;
use crate::app::widgets::{Element, Ui};
use crate::picture::viewport::Framing;
use crate::rules::Cell;
use crate::simulation::Phase;
use actions::{Plan, PuzzleAction};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Puzzle)
        .insert_resource(SetsPuzzles(|boxes| PuzzleAction::InOpenRoom(boxes).into()))
        .add_observer(make_way_for_opened_room)
        .add_systems(
            Update,
            (actions::referee.in_set(Phase::Cue), marks::mark_board.in_set(Phase::Scenes)).run_if(is_in::<Puzzle>),
        );
    bind_keys(app);
}

fn bind_keys(app: &mut App) {
    use KeyCode::*;
    let mut keys = app.keys(Puzzle.name(), Reach::Screen);
    keys.when(is_in::<Puzzle>);
    keys.add("key-box", ARROWS.map(|(key, side)| (key, Plan::Cursor(side)))).repeating().chief();
    keys.add("key-box", [(Space, Plan::PressAtCursor)]).chief();
    // Enter does the first of these that is possible.
    keys.add(
        "puzzle-go",
        [PuzzleAction::Next, PuzzleAction::Go, PuzzleAction::Skip, PuzzleAction::TryAgain].map(|each| (Enter, each)),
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
        actions::resume(world);
    }

    fn leave(&self, world: &mut World) {
        world.resource_mut::<Game>().way_out = None;
        recording::stage(world, None);
    }

    fn on_cell(&self, _: &World, gesture: Gesture) -> Option<Action> {
        let Gesture::Click(cell) = gesture else { return None };
        Some(Plan::Press(cell).into())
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
