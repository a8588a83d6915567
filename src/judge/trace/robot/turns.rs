//! Finds the variable with which a program counts its robot's turns, or its looks.

use crate::judge::trace::replay::Replay;
use crate::judge::trace::variable::Variable;
use std::cmp::Reverse;

/// Only this many steps of the robot's loop are examined.
const MOST_STEPS: usize = 600;

/// Returns the variable that behaves most like a count of turns, apart from those that have another role.
///
/// Such a variable stays between 0 and 4, and only ever goes up by 1 or starts again. If there are several, the one
/// that is in scope the longest is taken.
pub fn find_turn_count(replay: &Replay, taken: &[&Variable]) -> Option<Variable> {
    let first = replay.path.first()?.arrival;
    let mut histories: Vec<(Variable, Vec<i64>)> = Vec::new();
    for step in (first..replay.step_count()).take(MOST_STEPS) {
        for (variable, value) in replay.run.recording.numbers(replay.step(step).before) {
            match histories.iter_mut().find(|(known, _)| *known == variable) {
                Some((_, values)) => values.push(value),
                None => histories.push((variable, vec![value])),
            }
        }
    }
    histories.retain(|(variable, values)| !taken.contains(&variable) && counts_to_four(values));
    histories.into_iter().min_by_key(|(_, values)| Reverse(values.len())).map(|(variable, _)| variable)
}

fn counts_to_four(values: &[i64]) -> bool {
    let is_in_range = values.iter().all(|value| (0..=4).contains(value));
    let counts_or_restarts = |[before, after]: &[i64; 2]| (0..=1).contains(&(after - before)) || *after == 0;
    let counts_from_zero = values.array_windows().any(|pair| *pair == [0, 1]);
    is_in_range && counts_from_zero && values.array_windows().all(counts_or_restarts)
}
