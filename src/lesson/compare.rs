//! Compares a wrong robot with the correct one, and finds where they part.

use super::changes::Changes;
use super::misreading::Misreading;
use super::route::Route;
use crate::rules::{Ending, Room, Stride};
use std::sync::Arc;

/// The paths of the correct robot and of a wrong one, in the same room.
#[derive(Debug)]
pub struct Comparison {
    pub right: Route,
    pub wrong: Route,
    /// The wrong robot's changes, or `None` if its path comes from a program.
    pub changes: Option<Changes>,
    /// Where the robots part, or `None` if they agree on every move.
    pub parting: Option<Parting>,
}

/// The first move at which pose or count differs. Move 0 is the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parting {
    pub number: u64,
    /// The correct robot's state after that move, or `None` if its path had ended.
    pub right: Option<Stride>,
    /// The wrong robot's state after that move, or `None` if its path had ended.
    pub wrong: Option<Stride>,
}

impl Comparison {
    /// A robot that loops is played for this many more moves, so that the loop can be seen.
    const EXTRA_LOOP_MOVES: u64 = 6;

    /// Compares a changed robot with the correct one. Returns `None` if its changes put the start off the floor.
    pub fn with_changes(room: Arc<Room>, changes: Changes) -> Option<Self> {
        let wrong = Route::changed(&room, changes)?;
        Some(Self { changes: Some(changes), ..Self::new(room, wrong) })
    }

    pub fn new(room: Arc<Room>, wrong: Route) -> Self {
        let right = Route::correct(room);
        let parting = first_difference(&right, &wrong, |stride| (stride.pose, stride.count));
        Self { right, wrong, changes: None, parting }
    }

    /// Returns the length of the timeline that the two robots share.
    pub fn moves(&self) -> u64 {
        let extra = if self.wrong.ending == Ending::Loops { Self::EXTRA_LOOP_MOVES } else { 0 };
        self.right.moves().max(self.wrong.moves() + extra)
    }

    /// Returns the first move that takes the robots to different cells, or that only one of them makes.
    pub fn first_wrong_move(&self) -> Option<u64> {
        first_difference(&self.right, &self.wrong, |stride| stride.pose.cell).map(|parting| parting.number)
    }

    /// Tests whether the wrong robot visits the same cells as `misreading`'s robot for its first `moves` moves. A path
    /// that was cut off too soon to tell does not match.
    pub fn follows(&self, misreading: Misreading, moves: u64) -> bool {
        let Some(expected) = Route::changed(&self.right.room, misreading.into()) else { return false };
        let stops = self.wrong.ending == Ending::Stops;
        // Comparing one move past a stop checks that the other robot stops there too.
        let known_moves = if stops { self.wrong.moves() + 1 } else { self.wrong.moves() };
        let seen = moves.min(known_moves);
        let is_cut_off = !stops && seen < moves.min(expected.moves());
        !is_cut_off && (0..=seen).all(|number| self.wrong.at(number).pose.cell == expected.at(number).pose.cell)
    }

    pub fn answers_agree(&self) -> bool {
        self.right.answer() == self.wrong.answer()
    }
}

/// Finds the first move at which `key` differs between the two paths, or which only one of them has.
fn first_difference<T: PartialEq>(right: &Route, wrong: &Route, key: impl Fn(Stride) -> T) -> Option<Parting> {
    let mut right_strides = right.strides();
    let mut wrong_strides = wrong.strides();
    let mut number = 0;
    loop {
        let right = right_strides.next();
        let wrong = wrong_strides.next();
        if right.is_none() && wrong.is_none() {
            return None;
        }
        if right.map(&key) != wrong.map(&key) {
            return Some(Parting { number, right, wrong });
        }
        number += 1;
    }
}
