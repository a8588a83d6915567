//! Tests of shrinking a failing room.

use super::{prints, trial};
use crate::judge::examine::shrink::{Shrunk, shrink};
use crate::judge::trial::Trial;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Room, solve};
use futures_lite::future::block_on;

/// Shrinks sample 2 for a program that is wrong wherever `fails` is true, in at most `budget` runs.
fn shrunk(fails: fn(&Room) -> bool, allowed: fn(&Room) -> bool, mut budget: usize) -> Shrunk {
    let run = |room: Room| {
        let answer = if fails(&room) { solve(&room) + 1 } else { solve(&room) };
        trial(room.into(), prints(answer))
    };
    let try_room = async |room| {
        let has_budget = budget > 0;
        budget = budget.saturating_sub(1);
        Ok(has_budget.then(|| run(room)))
    };
    block_on(shrink(run(BuiltInRoom::SAMPLE_2.room()), allowed, try_room, |trial: &Trial| !trial.passed())).unwrap()
}

#[test]
fn all_that_the_failure_does_not_need_is_taken_away() {
    let Shrunk { trial, is_minimal } = shrunk(|room| room.rows() >= 7, |_| true, 1000);
    assert_eq!((trial.room.rows(), trial.room.cols(), trial.room.floor_count(), is_minimal), (7, 3, 1, true));
    assert!(trial.room.is_walled());
    assert_eq!(shrunk(|room| solve(room) >= 5, |_| true, 1000).trial.room.floor_count(), 5);
}

#[test]
fn only_allowed_rooms_are_tried() {
    let room = shrunk(|_| true, |room| room.cols() >= 6, 1000).trial.room;
    assert_eq!((room.rows(), room.cols()), (3, 6));
}

#[test]
fn a_spent_budget_leaves_the_best_so_far() {
    let Shrunk { trial, is_minimal } = shrunk(|room| solve(room) >= 5, |_| true, 3);
    assert!(!is_minimal && !trial.passed() && trial.room.floor_count() < 59);
}
