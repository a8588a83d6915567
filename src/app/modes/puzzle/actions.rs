//! What a player can do in a puzzle, and the system that plays and scores a run.

use super::game::{Game, GameStage, Puzzle, lowest_unsolved};
use crate::app::platform::pacing::Pacing;
use crate::app::shell::cheer::Cheer;
use crate::app::shell::links::copy_link;
use crate::app::shell::mode::SwitchMode;
use crate::app::state::Luck;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::document::Document;
use crate::app::state::progress::mark_done;
use crate::app::state::recording::{self, Staged};
use crate::lesson::ladder::Rung;
use crate::lesson::misreading::{Misreading, RulePart};
use crate::lesson::puzzle::{BOXES, Means, PassingBy, RoomPuzzle};
use crate::rooms::dice::Dice;
use crate::rooms::link::{Link, Showing};
use crate::rules::{Cell, Heading};
use crate::simulation::Playhead;
use crate::simulation::playhead::seek;
use bevy::prelude::*;

/// The speed of a run on the ladder, and of one in a generated room, in ticks a second. Each takes about eight seconds.
const LADDER_SPEED: f64 = 10.0;
const SPEED: f64 = 18.0;
/// The robot is seen at its stop for this many seconds, before a miss takes the board back to an earlier moment.
const PAUSE_AT_STOP: f64 = 0.9;

/// A change to the help, or a step towards it. Each goes back to planning.
#[derive(Clone, Copy, PartialEq)]
pub enum Plan {
    Press(Cell),
    Cursor(Heading),
    PressAtCursor,
    Choose(RulePart, Option<Misreading>),
}

impl Perform for Plan {
    fn perform(&self, world: &mut World) {
        let robot = Playhead::of(world).moment.robot.pose().cell;
        let game = world.resource_mut::<Game>().into_inner();
        let was_planning = game.stage == GameStage::Planning;
        game.plan();
        match *self {
            // A press on the robot where a run has left it only brings it back to the start.
            Self::Press(cell) if !was_planning && cell == robot => {}
            Self::Press(cell) => {
                game.cursor = None;
                game.puzzle.press(&mut game.help, cell);
            }
            Self::PressAtCursor => {
                let cell = *game.cursor.get_or_insert(game.puzzle.room.start().cell);
                game.puzzle.press(&mut game.help, cell);
            }
            Self::Cursor(side) => game.move_cursor(side),
            Self::Choose(part, change) => game.help.choose(part, change),
        }
        stage_run(world);
    }

    fn is_possible(&self, world: &World) -> bool {
        let Some(game) = world.get_resource::<Game>() else { return false };
        let is_on_the_board = !matches!(self, Self::Choose(..));
        game.stage != GameStage::Running && is_on_the_board == game.puzzle.means.rules.is_empty()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleAction {
    Go,
    /// Skips to the end of the run.
    Skip,
    TryAgain,
    ShowBest,
    /// Goes up the ladder, or from its top to a generated puzzle. It is possible only once the game is over.
    Next,
    Open(Rung),
    /// Generates a puzzle, with more boxes if a generated one has just been solved.
    Generate,
    CopyLink,
    /// Starts a puzzle in the open room, with this many boxes.
    InOpenRoom(u8),
}

impl Perform for PuzzleAction {
    fn perform(&self, world: &mut World) {
        match *self {
            Self::Go => world.resource_mut::<Game>().stage = GameStage::Running,
            Self::Skip => return score_run(world),
            Self::TryAgain => world.resource_mut::<Game>().plan(),
            Self::ShowBest => {
                let game = world.resource_mut::<Game>().into_inner();
                game.shows_best = true;
                game.help = game.puzzle.best_help.clone();
                game.stage = GameStage::Running;
            }
            Self::Next => {
                let next = world.resource::<Game>().rung.and_then(Rung::next);
                return world.perform(next.map_or(Self::Generate, Self::Open));
            }
            Self::Open(rung) => replace_game(world, Game::on(rung)),
            Self::Generate => {
                let game = world.resource::<Game>();
                let boxes = if game.rung.is_none() && game.is_solved() { *BOXES.end() } else { *BOXES.start() };
                let game = generated(world, boxes);
                replace_game(world, game);
            }
            Self::CopyLink => {
                let RoomPuzzle { room, means, .. } = &world.resource::<Game>().puzzle;
                let showing = Showing { puzzle: Some(means.boxes_in_link()), ..default() };
                return copy_link(world, Link { room: room.as_ref().clone(), showing }, "puzzle-link-copied");
            }
            Self::InOpenRoom(boxes) => {
                let room = world.resource::<Document>().room().clone();
                world.insert_resource(match Rung::of_link(&room, boxes) {
                    Some(rung) => Game::on(rung),
                    None => Game::new(RoomPuzzle::new(room, Means::with_turning(boxes))),
                });
                world.perform(SwitchMode::to::<Puzzle>());
            }
        }
        stage_run(world);
    }

    fn is_possible(&self, world: &World) -> bool {
        let Some(game) = world.get_resource::<Game>() else { return matches!(self, Self::InOpenRoom(_)) };
        match self {
            Self::ShowBest => game.stage != GameStage::Running && game.offers_best(),
            Self::Go => game.stage == GameStage::Planning,
            Self::Skip => game.stage == GameStage::Running,
            Self::TryAgain => game.has_missed(),
            Self::Next => game.is_over(),
            Self::Open(_) | Self::Generate | Self::CopyLink | Self::InOpenRoom(_) => true,
        }
    }

    fn moves_on(&self) -> bool {
        matches!(self, Self::Go | Self::Skip | Self::TryAgain | Self::Next | Self::Generate)
    }
}

fn generated(world: &mut World, boxes: u8) -> Game {
    let seed = world.resource_mut::<Luck>().seed();
    Game::new(RoomPuzzle::generate(boxes, &mut Dice::new(seed)))
}

/// Starts another game, which fills the window if this one does. A run that is still playing is scored first.
fn replace_game(world: &mut World, next: Game) {
    if world.resource::<Game>().stage == GameStage::Running {
        score_run(world);
    }
    let mut game = world.resource_mut::<Game>();
    *game = Game { way_out: game.way_out.take(), ..next };
}

/// Goes back to the game. The first time, it starts one where the player has got to on the ladder.
pub fn resume(world: &mut World) {
    if !world.contains_resource::<Game>() {
        let game = match lowest_unsolved(world.resource()) {
            Some(rung) => Game::on(rung),
            None => generated(world, *BOXES.start()),
        };
        world.insert_resource(game);
    }
    stage_run(world);
}

/// Puts the run with the current help on the board. It stands at its start until it is scored. Then a miss shows the
/// moment at which the robot passed dirt by, and any other run shows its end.
fn stage_run(world: &mut World) {
    let Game { puzzle, help, .. } = world.resource();
    // The puzzles' words describe the classic wording, and only that has changed rules.
    let staged = Staged { habits: help.habits(), ..Staged::classic(help.given_to(&puzzle.room).into()) };
    recording::stage(world, Some(staged));
    let game = world.resource::<Game>();
    if matches!(game.stage, GameStage::Scored(_)) {
        let passing_by = PassingBy::last_of(&Playhead::of(world).analysis).filter(|_| game.has_missed());
        seek(world, passing_by.map_or(u64::MAX, |passing_by| passing_by.tick));
    }
}

/// Plays a run, and has it scored when the robot stops.
pub fn referee(
    game: Res<Game>,
    playhead: Single<&Playhead>,
    mut clock: ResMut<Clock>,
    time: Res<Time>,
    mut pacing: ResMut<Pacing>,
    mut seconds_at_stop: Local<f64>,
    mut commands: Commands,
) {
    let robot = playhead.moment.robot;
    clock.is_playing = game.stage == GameStage::Running && !robot.has_stopped();
    if clock.is_playing {
        clock.borrow_speed(if game.rung.is_some() { LADDER_SPEED } else { SPEED });
        *seconds_at_stop = 0.0;
    } else if game.stage == GameStage::Running {
        pacing.keep_drawing();
        *seconds_at_stop += pacing.seconds(&time);
        if *seconds_at_stop >= PAUSE_AT_STOP || robot.cleaned() == game.puzzle.best {
            commands.queue(score_run);
        }
    }
}

fn score_run(world: &mut World) {
    let score = Playhead::of(world).timeline().end().robot.cleaned();
    let mut game = world.resource_mut::<Game>();
    game.stage = GameStage::Scored(score);
    if game.has_missed() {
        game.misses += 1;
    } else if game.is_solved() && game.puzzle.can_be_improved() {
        if let Some(rung) = game.rung {
            mark_done(world, rung.id);
        }
        world.insert_resource(Cheer::default());
    }
    stage_run(world);
}
