//! What a player can do in a puzzle, and the system that plays and scores a run.

use super::game::{Game, GameStage, Puzzle};
use crate::app::shell::cheer::Cheer;
use crate::app::shell::links::copy_link;
use crate::app::shell::mode::SwitchMode;
use crate::app::state::Luck;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::document::Document;
use crate::app::state::recording;
use crate::lesson::puzzle::{BOXES, BoxPuzzle};
use crate::rooms::dice::Dice;
use crate::rooms::link::{Link, Showing};
use crate::rules::{Cell, Heading};
use crate::simulation::Playhead;
use crate::simulation::playhead::seek;
use bevy::prelude::*;

/// The speed of a run, in ticks a second. A whole room takes about eight seconds.
const SPEED: f64 = 18.0;

#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleAction {
    Press(Cell),
    Cursor(Heading),
    PressAtCursor,
    Go,
    /// Skips to the end of the run.
    Skip,
    TryAgain,
    ShowBest,
    /// Generates another puzzle, with more boxes if this one was solved.
    Next,
    /// Does the same as `Next`, but is possible only once the game is over.
    NextIfSolved,
    CopyLink,
    /// Starts a puzzle in the open room, with this many boxes.
    InOpenRoom(u8),
}

impl Perform for PuzzleAction {
    fn perform(&self, world: &mut World) {
        if let Self::InOpenRoom(boxes) = *self {
            let room = world.resource::<Document>().room().clone();
            world.insert_resource(Game::new(BoxPuzzle::new(room, boxes)));
            world.perform(SwitchMode::to::<Puzzle>());
            return;
        }
        let seed = world.resource_mut::<Luck>().seed();
        let robot = Playhead::of(world).moment.robot.pose().cell;
        let game = world.resource_mut::<Game>().into_inner();
        match *self {
            // A press on the robot where it has stopped only brings it back to the start.
            Self::Press(cell) if game.stage == GameStage::Scored && cell == robot => game.stage = GameStage::Planning,
            Self::Press(cell) => {
                game.cursor = None;
                game.press(cell);
            }
            Self::PressAtCursor => {
                let cell = *game.cursor.get_or_insert(game.puzzle.room.start().cell);
                game.press(cell);
            }
            Self::Cursor(side) => game.move_cursor(side),
            Self::TryAgain => game.stage = GameStage::Planning,
            Self::Go => {
                game.shows_best = false;
                game.score = None;
                game.start_run();
                stage_run(world);
            }
            Self::ShowBest => {
                game.shows_best = true;
                game.help = game.puzzle.best_help.clone();
                game.start_run();
                stage_run(world);
            }
            Self::Skip => seek(world, u64::MAX),
            Self::Next | Self::NextIfSolved => {
                let boxes = if game.is_solved() { *BOXES.end() } else { *BOXES.start() };
                let puzzle = BoxPuzzle::generate(boxes, &mut Dice::new(seed));
                *game = Game { way_out: game.way_out.take(), ..Game::new(puzzle) };
                stage_run(world);
            }
            Self::CopyLink => {
                let showing = Showing { puzzle: Some(game.puzzle.boxes), ..default() };
                let link = Link { room: game.puzzle.room.as_ref().clone(), showing };
                copy_link(world, link, "puzzle-link-copied");
            }
            Self::InOpenRoom(_) => {}
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        let Some(game) = world.get_resource::<Game>() else { return matches!(self, Self::InOpenRoom(_)) };
        match self {
            Self::Press(_) | Self::Cursor(_) | Self::PressAtCursor => game.stage != GameStage::Running,
            Self::ShowBest => game.stage != GameStage::Running && game.score.is_some(),
            Self::Go => game.stage == GameStage::Planning,
            Self::Skip => game.stage == GameStage::Running,
            Self::TryAgain => game.stage == GameStage::Scored && !game.is_over(),
            Self::NextIfSolved => game.is_over(),
            Self::Next | Self::CopyLink | Self::InOpenRoom(_) => true,
        }
    }

    fn moves_on(&self) -> bool {
        matches!(self, Self::Go | Self::Skip | Self::TryAgain | Self::Next | Self::NextIfSolved)
    }
}

/// Puts the tried run on the board: at its start if it is to be watched, and otherwise at its end. The first call also
/// generates the first puzzle.
pub fn stage_run(world: &mut World) {
    let seed = world.resource_mut::<Luck>().seed();
    let game = world.get_resource_or_insert_with(|| Game::easy(seed));
    let room = game.tried.given_to(&game.puzzle.room);
    let is_running = game.stage == GameStage::Running;
    recording::stage(world, Some(recording::Staged { room: room.into(), wording: None }));
    if !is_running {
        seek(world, u64::MAX);
    }
}

/// Plays a run, and scores it when the robot stops.
pub fn referee(mut game: ResMut<Game>, playhead: Single<&Playhead>, mut clock: ResMut<Clock>, mut commands: Commands) {
    let robot = playhead.moment.robot;
    clock.is_playing = game.stage == GameStage::Running && !robot.has_stopped();
    if clock.is_playing {
        clock.borrow_speed(SPEED);
    } else if game.stage == GameStage::Running {
        game.stage = GameStage::Scored;
        if !game.shows_best {
            game.score = Some(robot.cleaned());
            if game.is_solved() {
                commands.insert_resource(Cheer::default());
            }
        }
    }
}
