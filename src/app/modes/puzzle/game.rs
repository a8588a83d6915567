//! The puzzle in hand, and what a player can do with it.

use crate::app::shell::cheer::Cheer;
use crate::app::shell::links::copy_link;
use crate::app::shell::mode::SwitchMode;
use crate::app::state::Luck;
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::document::Document;
use crate::app::state::recording;
use crate::lesson::puzzle::{BOXES, Help, Puzzle};
use crate::lesson::question::{Asking, Question};
use crate::rooms::dice::Dice;
use crate::rooms::link::{Link, Showing};
use crate::rules::{Cell, Heading, Moment, Timeline};
use crate::simulation::Playhead;
use crate::simulation::playhead::seek;
use bevy::prelude::*;

/// Ticks a second, at which a whole room takes some eight seconds.
const SPEED: f64 = 18.0;

#[derive(Resource)]
pub struct Game {
    pub puzzle: Puzzle,
    pub help: Help,
    /// The help in the run that is on the board.
    tried: Help,
    pub stage: Stage,
    /// What the player's latest run cleaned.
    pub score: Option<u64>,
    /// That run is the best one, which the player has asked to see.
    pub shows_best: bool,
    pub cursor: Option<Cell>,
    /// A visitor to the demo has the whole window, and this for a way into the app.
    pub way_out: Option<Action>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Planning,
    Running,
    Scored,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        let help = Help::none(&puzzle.room);
        let tried = help.clone();
        Self {
            puzzle,
            help,
            tried,
            stage: Stage::Planning,
            score: None,
            shows_best: false,
            cursor: None,
            way_out: None,
        }
    }

    /// With one box, as a first puzzle has.
    pub fn easy(seed: u64) -> Self {
        Self::new(Puzzle::generate(*BOXES.start(), &mut Dice::new(seed)))
    }

    pub fn has_new_help(&self) -> bool {
        self.help != self.tried
    }

    /// The last moment of the run that was tried which the next run will share.
    pub fn still_holds_until(&self, tried: &Timeline) -> Moment {
        let next = Timeline::new(self.help.given_to(&self.puzzle.room), tried.wording());
        let cell_after = |timeline: &Timeline, moves| timeline.at_move(moves).robot.pose().cell;
        let shared =
            (1..=tried.end().robot.moves()).take_while(|moves| cell_after(tried, *moves) == cell_after(&next, *moves));
        Question::next(tried, shared.count() as u64, Asking::EveryMove).asked_at
    }

    pub fn is_solved(&self) -> bool {
        self.score == Some(self.puzzle.best)
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Scored && (self.is_solved() || self.shows_best)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Press(Cell),
    Cursor(Heading),
    PressAtCursor,
    Go,
    /// To the end of the run.
    Skip,
    TryAgain,
    ShowBest,
    Next,
    NextIfSolved,
    CopyLink,
    /// Starts a puzzle in the open room, with this many boxes.
    InOpenRoom(u8),
}

impl Perform for Move {
    fn perform(&self, world: &mut World) {
        if let Self::InOpenRoom(boxes) = *self {
            world.insert_resource(Game::new(Puzzle::new(world.resource::<Document>().room().clone(), boxes)));
            return world.perform(SwitchMode::to::<super::Puzzle>());
        }
        let seed = Luck::seed(world);
        let robot = Playhead::of(world).moment.robot.pose().cell;
        let game = world.resource_mut::<Game>().into_inner();
        let start = game.puzzle.room.start().cell;
        match *self {
            // Where it has stopped, a press on the robot only brings it back.
            Self::Press(cell) if game.stage == Stage::Scored && cell == robot => game.stage = Stage::Planning,
            Self::Press(cell) => {
                game.cursor = None;
                press(game, cell);
            }
            Self::PressAtCursor => {
                let cell = *game.cursor.get_or_insert(start);
                press(game, cell);
            }
            Self::Cursor(side) => {
                let from = game.cursor.unwrap_or(start);
                let room = &game.puzzle.room;
                let is_inside = |cell: &Cell| room.contains(*cell) && !(room.on_border(*cell) && room.is_wall(*cell));
                game.cursor = Some(from.neighbour(side)).filter(is_inside).or(Some(from));
                game.stage = Stage::Planning;
            }
            Self::TryAgain => game.stage = Stage::Planning,
            Self::Go | Self::ShowBest => {
                game.shows_best = *self == Self::ShowBest;
                if game.shows_best {
                    game.help = game.puzzle.best_help.clone();
                } else {
                    game.score = None;
                }
                game.tried = game.help.clone();
                game.stage = Stage::Running;
                take_up(world);
            }
            Self::Skip => seek(world, u64::MAX),
            Self::Next | Self::NextIfSolved => {
                let boxes = if game.is_solved() { *BOXES.end() } else { *BOXES.start() };
                let puzzle = Puzzle::generate(boxes, &mut Dice::new(seed));
                *game = Game { way_out: game.way_out.take(), ..Game::new(puzzle) };
                take_up(world);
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
            Self::Press(_) | Self::Cursor(_) | Self::PressAtCursor => game.stage != Stage::Running,
            Self::ShowBest => game.stage != Stage::Running && game.score.is_some(),
            Self::Go => game.stage == Stage::Planning,
            Self::Skip => game.stage == Stage::Running,
            Self::TryAgain => game.stage == Stage::Scored && !game.is_over(),
            Self::NextIfSolved => game.is_over(),
            Self::Next | Self::CopyLink | Self::InOpenRoom(_) => true,
        }
    }

    fn moves_on(&self) -> bool {
        matches!(self, Self::Go | Self::Skip | Self::TryAgain | Self::Next | Self::NextIfSolved)
    }
}

fn press(game: &mut Game, cell: Cell) {
    game.puzzle.press(&mut game.help, cell);
    game.stage = Stage::Planning;
}

/// Puts the run that was tried on the board: at its start if it is to be watched, and otherwise at its end.
pub fn take_up(world: &mut World) {
    let seed = Luck::seed(world);
    let game = world.get_resource_or_insert_with(|| Game::easy(seed));
    let (room, stage) = (game.tried.given_to(&game.puzzle.room), game.stage);
    recording::stage(world, Some(room.into()));
    if stage != Stage::Running {
        seek(world, u64::MAX);
    }
}

/// Plays a run, and scores it when the robot stops.
pub fn referee(mut game: ResMut<Game>, playhead: Single<&Playhead>, mut clock: ResMut<Clock>, mut commands: Commands) {
    let robot = playhead.moment.robot;
    clock.is_playing = game.stage == Stage::Running && !robot.has_stopped();
    if clock.is_playing {
        clock.borrow_speed(SPEED);
    } else if game.stage == Stage::Running {
        game.stage = Stage::Scored;
        if !game.shows_best {
            game.score = Some(robot.cleaned());
            if game.is_solved() {
                commands.insert_resource(Cheer::default());
            }
        }
    }
}
