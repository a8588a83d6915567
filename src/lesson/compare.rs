//! The correct robot beside a wrong one, and where they first part.

use super::misreading::Misreading;
use super::run::Run;
use crate::rules::{Ending, Room, Stride};
use std::sync::Arc;

#[derive(Debug)]
pub struct Comparison {
    pub right: Run,
    pub wrong: Run,
    /// There is none when the wrong run is a program's own.
    pub misreading: Option<Misreading>,
    pub parting: Option<Parting>,
}

/// The first move at which pose or count differs. Move 0 is the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parting {
    pub number: u64,
    /// What each robot did then. There is no stride for one that stopped instead.
    pub right: Option<Stride>,
    pub wrong: Option<Stride>,
}

impl Comparison {
    /// Enough extra moves for a loop to be seen going round.
    const LOOP_ENCORE: u64 = 6;

    /// There is none where the mistake is undefined.
    pub fn with_misreading(room: Arc<Room>, misreading: Misreading) -> Option<Self> {
        let wrong = Run::mistaken(&room, misreading)?;
        Some(Self { misreading: Some(misreading), ..Self::new(room, wrong) })
    }

    pub fn new(room: Arc<Room>, wrong: Run) -> Self {
        let right = Run::correct(room);
        let parting = first_difference(&right, &wrong, |stride| (stride.pose, stride.count));
        Self { right, wrong, misreading: None, parting }
    }

    /// The length of the shared timeline.
    pub fn moves(&self) -> u64 {
        let encore = if self.wrong.ending == Ending::Loops { Self::LOOP_ENCORE } else { 0 };
        self.right.moves().max(self.wrong.moves() + encore)
    }

    /// The first move that ends on another cell, or that only one of the two makes.
    pub fn first_wrong_move(&self) -> Option<u64> {
        first_difference(&self.right, &self.wrong, |stride| stride.pose.cell).map(|parting| parting.number)
    }

    /// Whether the wrong robot goes where `misreading` would take it, in as many of the first `moves` as were seen.
    pub fn follows(&self, misreading: Misreading, moves: u64) -> bool {
        let Some(mistaken) = Run::mistaken(&self.right.room, misreading) else { return false };
        let seen = moves.min(self.wrong.moves() + u64::from(self.wrong.ending == Ending::Stops));
        let is_cut_off = self.wrong.ending != Ending::Stops && seen < moves.min(mistaken.moves());
        !is_cut_off && (0..=seen).all(|number| self.wrong.at(number).pose.cell == mistaken.at(number).pose.cell)
    }

    pub fn answers_agree(&self) -> bool {
        self.right.answer() == self.wrong.answer()
    }
}

fn first_difference<T: PartialEq>(right: &Run, wrong: &Run, seen: impl Fn(Stride) -> T) -> Option<Parting> {
    let (mut rights, mut wrongs) = (right.strides(), wrong.strides());
    (0..)
        .map(|number| Parting { number, right: rights.next(), wrong: wrongs.next() })
        .take_while(|parting| parting.right.is_some() || parting.wrong.is_some())
        .find(|parting| parting.right.map(&seen) != parting.wrong.map(&seen))
}
