//! Tells a program that will never finish from one whose recording merely ended.

use super::replay::Replay;
use super::run::RunEnd;
use crate::judge::End;
use crate::rules::{Gait, Heading};
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

/// A robot is stuck after this many passes of its loop on one cell. A right one looks round in five at most.
const STUCK_PASSES: usize = 20;
/// A robot is stuck after this many steps on one cell, which is more than it takes to scan or print the largest grid.
const STUCK_STEPS: usize = 10_000;
/// A robot that makes more than this many moves beyond the right number is taken never to stop.
const MOST_EXTRA_MOVES: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Hang {
    /// The program runs these lines over and over.
    Repeats(BTreeSet<usize>),
    /// The program sleeps or waits on this line.
    WaitsOn(usize),
}

impl Hang {
    /// Returns how the program hangs, or `None` if it may not. The robot must have started.
    pub(super) fn of(replay: &Replay) -> Option<Self> {
        let last = replay.statement(replay.step_count() - 1);
        if replay.run.process_end == End::TimedOut && last.waits() {
            return Some(Self::WaitsOn(last.line()));
        }
        let keeps_moving = replay.path.len() > replay.run.right_path.len() + MOST_EXTRA_MOVES;
        let is_endless = replay.run.end == RunEnd::Unfinished && (keeps_moving || is_stuck(replay));
        is_endless.then(|| Self::Repeats(last_quarter(replay).map(|step| replay.statement(step).line()).collect()))
    }
}

fn last_quarter(replay: &Replay) -> Range<usize> {
    replay.step_count() * 3 / 4..replay.step_count()
}

/// Tests whether the robot will never leave its last cell.
fn is_stuck(replay: &Replay) -> bool {
    let arrival = replay.path[replay.path.len() - 1].arrival;
    let passes = replay.run.visits(replay.position.statement).iter().filter(|step| **step >= arrival).count();
    passes >= STUCK_PASSES || replay.step_count() - arrival >= STUCK_STEPS || repeats_itself(replay, arrival)
}

/// Tests whether the outermost loop that is still running has reached one statement three times with the same numbers.
fn repeats_itself(replay: &Replay, since: usize) -> bool {
    let outermost = last_quarter(replay).rev().min_by_key(|step| replay.step(*step).depth);
    let Some(last) = outermost.map(|step| replay.step(step)) else { return false };
    let numbers = replay.run.recording.numbers(last.before);
    let visits = replay.run.visits(last.statement).iter().rev().take_while(|step| **step >= since);
    let same_call = visits.map(|step| replay.step(*step)).filter(|step| step.frame == last.frame).take(STUCK_PASSES);
    same_call.filter(|step| replay.run.recording.numbers(step.before) == numbers).count() > 2
}

/// Tests whether the robot turns for ever at the first dead end of every room, with nothing counting the turns.
pub(super) fn spins_uncounted(failing: &Replay, others: &[Replay]) -> bool {
    let Some(heading) = &failing.heading else { return false };
    let headings: HashSet<_> = last_quarter(failing).filter_map(|step| heading.at(&failing.run, step)).collect();
    let counts = |step: usize| {
        let statement = failing.statement(step);
        let mut names = statement.written().map(|place| statement.root(place));
        names.any(|name| name != heading.variable.name() && (statement.updates(name) || statement.mentions(&["for"])))
    };
    headings.len() == Heading::ALL.len()
        && !last_quarter(failing).any(counts)
        && others.iter().chain([failing]).all(hangs_at_first_dead_end)
}

/// Tests whether a run is unfinished, and its path is the right one up to the first backward move.
fn hangs_at_first_dead_end(replay: &Replay) -> bool {
    let advances = replay.run.right_path.iter().take_while(|stride| stride.gait == Gait::Forward);
    replay.run.end == RunEnd::Unfinished
        && replay.path.iter().map(|stay| stay.cell).eq(advances.map(|stride| stride.pose.cell))
}
