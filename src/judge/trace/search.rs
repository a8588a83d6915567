//! Finds the robot among a program's variables, in any language.
//!
//! A candidate is a statement and a pair of variables that hold the start when it is first reached.
//! The one that follows the right path furthest is taken, which gives the program the benefit of any
//! doubt, and it is then tested before it is trusted.

use super::candidate::{Candidate, Start, score};
use super::robot::Robot;
use super::run::RecordedRun;
use crate::judge::code::Script;
use crate::judge::code::twins::Twins;
use std::cmp::Reverse;

/// Fewer could be on floor by chance.
const LEAST_MOVES_IF_MISREAD: usize = 10;

/// `small_rooms` are the runs in the rooms that tell variables apart.
pub fn find(script: &Script, small_rooms: &[RecordedRun], failing: &RecordedRun) -> Option<Robot> {
    let mut candidates = Vec::new();
    for start in Start::ALL {
        let right_paths: Vec<_> = small_rooms.iter().map(|run| start.right_path(run)).collect();
        for statement in 0..script.statements.len() {
            let robots = holding_the_start(statement, start, small_rooms);
            candidates.extend(robots.into_iter().map(|robot| Candidate::new(robot, start, small_rooms, &right_paths)));
        }
    }
    let twins =
        Twins::of(script.statements.iter().map(|statement| statement.words.iter().map(String::as_str).collect()));
    let go_together = |robot: &Robot| !robot.row.keys.is_empty() || twins.are(&robot.row.root, &robot.col.root);
    candidates.retain(|candidate| go_together(&candidate.robot) && candidate.is_used(script));
    settle_the_start(&mut candidates);
    candidates.retain(|candidate| candidate.start != Start::AsGiven || !candidate.misses_moves(failing));
    candidates.sort_by_cached_key(|candidate| Reverse(candidate.rank()));

    let best = candidates.first()?;
    let equals = candidates.iter().take_while(|each| each.merit() == best.merit());
    let right: Vec<_> = failing.right.iter().map(|stride| stride.pose.cell).collect();
    let progress = |each: &&Candidate| score(&each.robot.path(failing, usize::MAX), &right);
    let chosen = equals.min_by_key(|each| Reverse(progress(each)))?;
    chosen.is_trusted(script).then(|| chosen.robot.clone())
}

/// A misread start is an accusation, so it is believed only where it is what keeps the robot out of the walls.
fn settle_the_start(candidates: &mut Vec<Candidate>) {
    let on_the_floor = |candidates: &[Candidate], is_misread: bool| -> Vec<Robot> {
        let walkers = candidates.iter().filter(|each| each.moves() && each.keeps_to_the_floor());
        walkers.filter(|each| (each.start != Start::AsGiven) == is_misread).map(|each| each.robot.clone()).collect()
    };
    let innocent = on_the_floor(candidates, false);
    candidates.retain(|each| {
        let is_believable = each.steps().count() >= LEAST_MOVES_IF_MISREAD && each.keeps_to_the_floor();
        let is_needed = !innocent.iter().any(|other| each.shares(other) && each.robot.statement == other.statement);
        each.start == Start::AsGiven || (is_believable && is_needed)
    });
    let misread = on_the_floor(candidates, true);
    candidates.retain(|each| each.keeps_to_the_floor() || !misread.iter().any(|other| each.shares(other)));
}

/// The pairs that hold the start when `statement` first runs, in each room where it does.
fn holding_the_start(statement: usize, start: Start, runs: &[RecordedRun]) -> Vec<Robot> {
    let reached: Vec<_> = runs.iter().filter_map(|run| Some((run, *run.visits(statement).first()?))).collect();
    let [(first_run, first_step), _, ..] = reached[..] else { return Vec::new() };
    let numbers = first_run.recording.numbers(first_run.recording.steps[first_step].before);
    let cell = start.cell(first_run);
    let mut robots = Vec::new();
    for padding in [0, 1] {
        let holding = |at: i32| numbers.iter().filter(move |(_, number)| *number == i64::from(at) + padding);
        for (row, _) in holding(cell.row) {
            let cols = holding(cell.col).filter(|(col, _)| row.is_sibling(col));
            robots.extend(cols.map(|(col, _)| Robot { statement, row: row.clone(), col: col.clone(), padding }));
        }
    }
    robots.retain(|robot| reached.iter().all(|(run, step)| robot.cell(run, *step) == Some(start.cell(run))));
    robots
}
