//! Puzzle's state: the puzzle in hand, the player's help, and the score.

use crate::app::state::action::Action;
use crate::app::state::progress::Progress;
use crate::lesson::ladder::Rung;
use crate::lesson::puzzle::{Help, RoomPuzzle};
use crate::rules::{Cell, Heading};
use bevy::prelude::*;

/// The mode. `mod.rs` implements `Mode` for it.
pub struct Puzzle;

/// A player is given a hint after this many misses.
const MISSES_BEFORE_HINT: u32 = 2;

#[derive(Resource)]
pub struct Game {
    pub puzzle: RoomPuzzle,
    /// The puzzle's place on the ladder, or `None` for one that is generated or comes from a link.
    pub rung: Option<Rung>,
    /// The boxes, the heading and the rules as the player has them now.
    pub help: Help,
    pub stage: GameStage,
    /// Counts the player's runs that have fallen short of the best.
    pub misses: u32,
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
    /// The run is over, and has cleaned this many cells.
    Scored(u64),
}

impl Game {
    pub fn new(puzzle: RoomPuzzle) -> Self {
        Self {
            help: Help::none(&puzzle.room),
            puzzle,
            rung: None,
            stage: GameStage::Planning,
            misses: 0,
            shows_best: false,
            cursor: None,
            way_out: None,
        }
    }

    pub fn on(rung: Rung) -> Self {
        Self { rung: Some(rung), ..Self::new(rung.puzzle()) }
    }

    /// Goes back to planning. After the best has been shown, the player starts again from no help.
    pub fn plan(&mut self) {
        if std::mem::take(&mut self.shows_best) {
            self.help = Help::none(&self.puzzle.room);
        }
        self.stage = GameStage::Planning;
    }

    /// Moves the cursor one cell, unless that would take it into the outer wall.
    pub fn move_cursor(&mut self, side: Heading) {
        let room = &self.puzzle.room;
        let from = self.cursor.unwrap_or(room.start().cell);
        let to = from.neighbour(side);
        let is_inside = room.contains(to) && !(room.on_border(to) && room.is_wall(to));
        self.cursor = Some(if is_inside { to } else { from });
    }

    /// Tests whether the player's own run has just reached the best score.
    pub fn is_solved(&self) -> bool {
        self.stage == GameStage::Scored(self.puzzle.best) && !self.shows_best
    }

    /// Tests whether the player's run has just fallen short of the best.
    pub fn has_missed(&self) -> bool {
        matches!(self.stage, GameStage::Scored(score) if score < self.puzzle.best)
    }

    pub fn shows_hint(&self) -> bool {
        self.misses >= MISSES_BEFORE_HINT && (self.stage == GameStage::Planning || self.has_missed())
    }

    /// Tests whether the player may ask for the best way. On the ladder, that is never before the hint.
    pub fn offers_best(&self) -> bool {
        let misses_needed = if self.rung.is_some() { MISSES_BEFORE_HINT } else { 1 };
        self.misses >= misses_needed && !self.is_over()
    }

    /// Tests whether there is nothing left to try: the best has been reached or shown, or needs no help at all.
    pub fn is_over(&self) -> bool {
        self.stage == GameStage::Scored(self.puzzle.best) || !self.puzzle.can_be_improved()
    }
}

/// Returns the lowest rung that is not solved, or `None` once the whole ladder is.
pub fn lowest_unsolved(progress: &Progress) -> Option<Rung> {
    Rung::ALL.into_iter().find(|rung| !progress.has_done(rung.id))
}
