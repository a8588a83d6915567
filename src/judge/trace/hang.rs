//! Tells a program that will never finish from one whose recording merely ended.

use super::replay::Replay;
use super::run::RunEnd;
use crate::judge::End;
use crate::rules::Gait;
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

/// A robot looks round in five passes at most.
const STUCK_PASSES: usize = 20;
/// More than it takes to scan or print the largest grid.
const STUCK_STEPS: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Hang {
    Repeats(BTreeSet<usize>),
    WaitsOn(usize),
}

impl Hang {
    /// Of a run whose robot has started.
    pub(super) fn of(replay: &Replay) -> Option<Self> {
        let last = replay.statement(replay.step_count() - 1);
        if replay.run.process_end == End::TimedOut && last.waits() {
            return Some(Self::WaitsOn(last.line()));
        }
        let keeps_moving = replay.path.len() > replay.run.right.len() + STUCK_PASSES;
        let is_endless = replay.run.end == RunEnd::Unfinished && (keeps_moving || is_stuck(replay));
        is_endless.then(|| Self::Repeats(latest(replay).map(|step| replay.statement(step).line()).collect()))
    }
}

/// The last quarter of the recording.
fn latest(replay: &Replay) -> Range<usize> {
    replay.step_count() * 3 / 4..replay.step_count()
}

fn is_stuck(replay: &Replay) -> bool {
    let arrival = replay.path[replay.path.len() - 1].arrival;
    let passes = replay.run.visits(replay.robot.statement).iter().filter(|step| **step >= arrival).count();
    passes >= STUCK_PASSES || replay.step_count() - arrival >= STUCK_STEPS || repeats_itself(replay, arrival)
}

/// Whether the outermost loop that is still running has come back to a line with every number as it was.
fn repeats_itself(replay: &Replay, since: usize) -> bool {
    let outermost = latest(replay).rev().min_by_key(|step| replay.step(*step).depth);
    let Some(last) = outermost.map(|step| replay.step(step)) else { return false };
    let numbers = replay.run.recording.numbers(last.before);
    let visits = replay.run.visits(last.statement).iter().rev().take_while(|step| **step >= since);
    let same_call = visits.map(|step| replay.step(*step)).filter(|step| step.frame == last.frame).take(STUCK_PASSES);
    same_call.filter(|step| replay.run.recording.numbers(step.before) == numbers).count() > 2
}

/// Whether the robot turns for ever at the first dead end of every room, with nothing counting the turns.
pub(super) fn spins_uncounted(failing: &Replay, others: &[Replay]) -> bool {
    let Some(compass) = &failing.compass else { return false };
    let is_at_a_dead_end = |replay: &Replay| {
        let advances =
            replay.run.right.iter().take_while(|stride| stride.gait == Gait::Forward).map(|stride| stride.pose.cell);
        replay.run.end == RunEnd::Unfinished && replay.path.iter().map(|stay| stay.cell).eq(advances)
    };
    let headings: HashSet<_> = latest(failing).filter_map(|step| compass.heading(&failing.run, step)).collect();
    let counts = |step: usize| {
        let statement = failing.statement(step);
        let names = statement.written().map(|place| statement.root(place));
        names
            .filter(|name| *name != compass.variable.name())
            .any(|name| statement.updates(name) || statement.mentions(&["for"]))
    };
    headings.len() == 4 && !latest(failing).any(counts) && others.iter().chain([failing]).all(is_at_a_dead_end)
}
