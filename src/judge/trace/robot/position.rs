//! Finds the robot's row and column among a program's variables, in any language.
//!
//! A candidate is a statement and a pair of variables that hold the start when the statement is first reached.
//! The candidate that follows the right path furthest is chosen, which gives the program the benefit of any doubt.
//! It is then tested before it is trusted.

use super::PositionVariables;
use super::candidate::{Candidate, Start, score};
use crate::judge::code::Script;
use crate::judge::code::twins::Twins;
use crate::judge::trace::run::RecordedRun;
use crate::judge::trace::variable::Variable;
use crate::rules::Cell;
use std::cmp::Reverse;

/// A misread start is believed only after this many moves, since fewer could all be on floor by chance.
const LEAST_MOVES_IF_MISREAD: usize = 10;

impl PositionVariables {
    /// Chooses the variables from the runs in the small rooms. The run in the failing room rules some out and breaks ties.
    /// Returns `None` if the best candidate cannot be trusted.
    pub fn find(script: &Script, small_runs: &[RecordedRun], failing: &RecordedRun) -> Option<Self> {
        let mut candidates = all_candidates(script, small_runs);
        let twins = Twins::of(&script.statements);
        // Two parts of one object go together, but two plain variables must be used side by side.
        let is_a_pair = |pair: &Self| !pair.row.keys.is_empty() || twins.are(&pair.row.root, &pair.col.root);
        candidates.retain(|candidate| is_a_pair(&candidate.position) && candidate.is_used(script, failing));
        drop_unlikely_starts(&mut candidates);
        candidates.retain(|candidate| candidate.start != Start::AsGiven || !candidate.misses_moves(failing));
        candidates.sort_by_cached_key(|candidate| Reverse(candidate.rank()));

        let best_merit = candidates.first()?.merit();
        let tied = candidates.iter().take_while(|candidate| candidate.merit() == best_merit);
        let right: Vec<_> = failing.right_cells().collect();
        let chosen = tied.min_by_key(|candidate| {
            // A robot that never moves may get round its loop in the failing room alone.
            let is_stuck_in_its_loop = !candidate.has_moved() && candidate.is_revisited_in(failing);
            Reverse((score(&candidate.position.path(failing), &right), is_stuck_in_its_loop))
        })?;
        chosen.is_trusted(script, failing).then(|| chosen.position.clone())
    }
}

/// Returns every pair of variables that holds the start, read in any way, at the first visit to any statement.
fn all_candidates<'a>(script: &Script, runs: &'a [RecordedRun]) -> Vec<Candidate<'a>> {
    let mut by_start = Start::ALL.map(|start| (start, Vec::new()));
    for statement in 0..script.statements.len() {
        let Some(visits) = FirstVisits::to(statement, runs) else { continue };
        for (start, pairs) in &mut by_start {
            pairs.extend(visits.pairs_holding(*start));
        }
    }
    let mut candidates = Vec::new();
    for (start, pairs) in by_start {
        let right_paths: Vec<_> = runs.iter().map(|run| start.right_path(run)).collect();
        candidates.extend(pairs.into_iter().map(|pair| Candidate::new(pair, start, runs, &right_paths)));
    }
    candidates
}

/// Decides whether the program misreads its start. That would put the blame on the program, so it is believed only where
/// it is what keeps the robot out of the walls.
fn drop_unlikely_starts(candidates: &mut Vec<Candidate>) {
    let walking_on_floor = |candidates: &[Candidate], has_start: fn(Start) -> bool| -> Vec<PositionVariables> {
        let walking =
            candidates.iter().filter(|each| has_start(each.start) && each.has_moved() && each.stays_on_floor());
        walking.map(|each| each.position.clone()).collect()
    };
    let as_given = walking_on_floor(candidates, |start| start == Start::AsGiven);
    candidates.retain(|each| {
        let is_believable = each.moves().count() >= LEAST_MOVES_IF_MISREAD && each.stays_on_floor();
        let works_as_given =
            as_given.iter().any(|other| each.has_variables_of(other) && each.position.statement == other.statement);
        each.start == Start::AsGiven || (is_believable && !works_as_given)
    });
    let misread = walking_on_floor(candidates, |start| start != Start::AsGiven);
    candidates.retain(|each| each.stays_on_floor() || !misread.iter().any(|other| each.has_variables_of(other)));
}

/// The step at which a statement first runs, in each room where it does.
struct FirstVisits<'a> {
    statement: usize,
    steps: Vec<(&'a RecordedRun, usize)>,
    /// The integers in scope at the first of those steps.
    numbers: Vec<(Variable, i64)>,
}

impl<'a> FirstVisits<'a> {
    /// Returns `None` if the statement runs in fewer than two rooms, since one room cannot tell variables apart.
    fn to(statement: usize, runs: &'a [RecordedRun]) -> Option<Self> {
        let steps: Vec<_> = runs.iter().filter_map(|run| Some((run, *run.visits(statement).first()?))).collect();
        if steps.len() < 2 {
            return None;
        }
        let (first_run, first_step) = steps[0];
        let numbers = first_run.recording.numbers(first_run.recording.steps[first_step].before);
        Some(Self { statement, steps, numbers })
    }

    /// Returns the pairs of variables that hold the start in every room, counted from 0 or from 1.
    fn pairs_holding(&self, start: Start) -> Vec<PositionVariables> {
        let mut pairs = Vec::new();
        for padding in [0, 1] {
            let wanted =
                |run: &RecordedRun, coordinate: fn(Cell) -> i32| i64::from(coordinate(start.cell(run))) + padding;
            let rows = self.variables_holding(|run| wanted(run, |cell| cell.row));
            let cols = self.variables_holding(|run| wanted(run, |cell| cell.col));
            for row in rows {
                for col in cols.iter().copied().filter(|col| row.is_sibling(col)) {
                    let statement = self.statement;
                    pairs.push(PositionVariables { statement, row: row.clone(), col: col.clone(), padding });
                }
            }
        }
        pairs
    }

    /// Returns the variables that hold, in every room, the number that `wanted` gives for that room.
    fn variables_holding(&self, wanted: impl Fn(&RecordedRun) -> i64) -> Vec<&Variable> {
        let in_first_room = wanted(self.steps[0].0);
        let mut variables = Vec::new();
        for (variable, number) in &self.numbers {
            if *number == in_first_room
                && self.steps.iter().all(|(run, step)| run.number(variable, *step) == Some(wanted(run)))
            {
                variables.push(variable);
            }
        }
        variables
    }
}
