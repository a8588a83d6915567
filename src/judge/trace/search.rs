//! Finds the robot among a program's variables, in any language.
//!
//! A candidate is a statement and a pair of variables that hold the start when it is first reached.
//! The one that follows the right path furthest is taken, which gives the program the benefit of any
//! doubt, and it is then tested before it is trusted.

use super::candidate::{Candidate, Start, score};
use super::robot::Robot;
use super::run::RecordedRun;
use super::variable::Variable;
use crate::judge::code::Script;
use crate::judge::code::twins::Twins;
use crate::rules::Cell;
use std::cmp::Reverse;

/// Fewer could be on floor by chance.
const LEAST_MOVES_IF_MISREAD: usize = 10;

/// `small_rooms` are the runs in the rooms that tell variables apart.
pub fn find(script: &Script, small_rooms: &[RecordedRun], failing: &RecordedRun) -> Option<Robot> {
    let mut robots = Start::ALL.map(|_| Vec::new());
    for statement in 0..script.statements.len() {
        let Some(visits) = FirstVisits::to(statement, small_rooms) else { continue };
        for (start, robots) in Start::ALL.into_iter().zip(&mut robots) {
            robots.extend(visits.pairs_holding(start));
        }
    }
    let mut candidates = Vec::new();
    for (start, robots) in Start::ALL.into_iter().zip(robots) {
        let right_paths: Vec<_> = small_rooms.iter().map(|run| start.right_path(run)).collect();
        candidates.extend(robots.into_iter().map(|robot| Candidate::new(robot, start, small_rooms, &right_paths)));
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

/// The step at which a statement first runs, in each room where it does.
struct FirstVisits<'a> {
    statement: usize,
    steps: Vec<(&'a RecordedRun, usize)>,
    /// These are the numbers in view in the first of those rooms.
    numbers: Vec<(Variable, i64)>,
}

impl<'a> FirstVisits<'a> {
    /// One room alone tells nothing.
    fn to(statement: usize, runs: &'a [RecordedRun]) -> Option<Self> {
        let steps: Vec<_> = runs.iter().filter_map(|run| Some((run, *run.visits(statement).first()?))).collect();
        let [(first_run, first_step), _, ..] = steps[..] else { return None };
        let numbers = first_run.recording.numbers(first_run.recording.steps[first_step].before);
        Some(Self { statement, steps, numbers })
    }

    fn pairs_holding(&self, start: Start) -> Vec<Robot> {
        let mut robots = Vec::new();
        for padding in [0, 1] {
            let holding = |coordinate: fn(Cell) -> i32| {
                let wanted = |run| i64::from(coordinate(start.cell(run))) + padding;
                let holds_it = |variable: &&Variable| {
                    self.steps.iter().all(|(run, step)| run.number(variable, *step) == Some(wanted(run)))
                };
                let in_first_room = wanted(self.steps[0].0);
                let likely = self.numbers.iter().filter(|(_, number)| *number == in_first_room);
                likely.map(|(variable, _)| variable).filter(holds_it).collect::<Vec<_>>()
            };
            let cols = holding(|cell| cell.col);
            for row in holding(|cell| cell.row) {
                for col in cols.iter().copied().filter(|col| row.is_sibling(col)) {
                    robots.push(Robot { statement: self.statement, row: row.clone(), col: col.clone(), padding });
                }
            }
        }
        robots
    }
}
