//! The correct robot beside a wrong one, and where they first part.

use super::mistake::Mistake;
use super::run::Run;
use crate::rules::{Ending, Room, Stride};
use std::sync::Arc;

#[derive(Debug)]
pub struct Comparison {
    pub right: Run,
    pub wrong: Run,
    /// There is none when the wrong run is a path that a program printed.
    pub mistake: Option<Mistake>,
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
    pub fn with_mistake(room: Arc<Room>, mistake: Mistake) -> Option<Self> {
        let wrong = Run::mistaken(&room, mistake)?;
        Some(Self { mistake: Some(mistake), ..Self::new(room, wrong) })
    }

    pub fn new(room: Arc<Room>, wrong: Run) -> Self {
        let right = Run::correct(room);
        let parting = first_parting(&right, &wrong);
        Self { right, wrong, mistake: None, parting }
    }

    /// The length of the shared timeline.
    pub fn moves(&self) -> u64 {
        let encore = if self.wrong.ending == Ending::Loops { Self::LOOP_ENCORE } else { 0 };
        self.right.moves().max(self.wrong.moves() + encore)
    }

    pub fn answers_agree(&self) -> bool {
        self.right.answer() == self.wrong.answer()
    }
}

fn first_parting(right: &Run, wrong: &Run) -> Option<Parting> {
    let (mut rights, mut wrongs) = (right.strides(), wrong.strides());
    let seen = |stride: Option<Stride>| stride.map(|stride| (stride.pose, stride.count));
    (0..)
        .map(|number| Parting { number, right: rights.next(), wrong: wrongs.next() })
        .take_while(|parting| parting.right.is_some() || parting.wrong.is_some())
        .find(|parting| seen(parting.right) != seen(parting.wrong))
}
