//! Puzzle's state: the puzzle in hand, the player's help, and the score.

use crate::app::state::action::Action;
use crate::lesson::puzzle::{BOXES, BoxPuzzle, Help};
use crate::lesson::question::{Asking, Question};
use crate::rooms::dice::Dice;
use crate::rules::{Cell, Heading, Moment, Timeline};
use bevy::prelude::*;

/// The mode. `mod.rs` implements `Mode` for it.
pub struct Puzzle;

#[derive(Resource)]
pub struct Game {
    pub puzzle: BoxPuzzle,
    /// The boxes and the heading as the player has them now.
    pub help: Help,
    /// The help that the run on the board was made with.
    pub tried: Help,
    pub stage: GameStage,
    /// How many cells the player's latest run cleaned.
    pub score: Option<u64>,
    /// Whether the run on the board is the best one, which the player has asked to see.
    pub shows_best: bool,
    /// The keyboard's cursor, once it has been used.
    pub cursor: Option<Cell>,
    /// The action that leads to the full app. It is set for a visitor to the demo, whose puzzle fills the window.
    pub way_out: Option<Action>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum GameStage {
    Planning,
    Running,
    Scored,
}

impl Game {
    pub fn new(puzzle: BoxPuzzle) -> Self {
        let help = Help::none(&puzzle.room);
        let tried = help.clone();
        Self {
            puzzle,
            help,
            tried,
            stage: GameStage::Planning,
            score: None,
            shows_best: false,
            cursor: None,
            way_out: None,
        }
    }

    /// Generates a game with one box, as a first puzzle has.
    pub fn easy(seed: u64) -> Self {
        Self::new(BoxPuzzle::generate(*BOXES.start(), &mut Dice::new(seed)))
    }

    /// Tests whether the player has changed anything since the run on the board.
    pub fn has_new_help(&self) -> bool {
        self.help != self.tried
    }

    /// Returns the last moment of the `tried` run that a run with the current help would share.
    pub fn still_holds_until(&self, tried: &Timeline) -> Moment {
        let next = Timeline::new(self.help.given_to(&self.puzzle.room), tried.wording());
        let cell_after = |timeline: &Timeline, moves| timeline.at_move(moves).robot.pose().cell;
        let shared =
            (1..=tried.end().robot.moves()).take_while(|moves| cell_after(tried, *moves) == cell_after(&next, *moves));
        Question::next(tried, shared.count() as u64, Asking::EveryMove).asked_at
    }

    /// Puts down or takes back a box, or turns the robot, and goes back to planning.
    pub fn press(&mut self, cell: Cell) {
        self.puzzle.press(&mut self.help, cell);
        self.stage = GameStage::Planning;
    }

    /// Moves the cursor one cell, unless that would take it into the outer wall, and goes back to planning.
    pub fn move_cursor(&mut self, side: Heading) {
        let room = &self.puzzle.room;
        let from = self.cursor.unwrap_or(room.start().cell);
        let to = from.neighbour(side);
        let is_inside = room.contains(to) && !(room.on_border(to) && room.is_wall(to));
        self.cursor = Some(if is_inside { to } else { from });
        self.stage = GameStage::Planning;
    }

    /// Begins a run with the current help.
    pub fn start_run(&mut self) {
        self.tried = self.help.clone();
        self.stage = GameStage::Running;
    }

    pub fn is_solved(&self) -> bool {
        self.score == Some(self.puzzle.best)
    }

    /// Tests whether there is nothing left to try: the puzzle is solved, or its best has been shown.
    pub fn is_over(&self) -> bool {
        self.stage == GameStage::Scored && (self.is_solved() || self.shows_best)
    }
}
