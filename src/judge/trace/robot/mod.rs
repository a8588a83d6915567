//! Finds the variables in which a program keeps its robot, from their recorded values and not from their names.
//!
//! The robot's *position* is a pair of variables, sampled each time that one statement is reached. The samples give its
//! *path*, which is a list of *stays*, one for each cell that it comes to.
//!
//! | File | Job |
//! |---|---|
//! | `position` | Lists every pair that holds the start, and chooses one |
//! | `candidate` | Measures how well one pair behaves as a robot |
//! | `heading` | Finds the heading, given the path |
//! | `count` | Finds the count of cleaned cells, given the path |
//! | `turns` | Finds the count of turns, for the debugger to show |

mod candidate;
mod count;
mod heading;
mod position;
mod turns;

pub use count::{CountVariable, WrongCount};
pub use heading::{HeadingVariable, WrongHeading};
pub use turns::find_turn_count;

use super::run::{RecordedRun, RunEnd};
use super::variable::Variable;
use crate::rules::{Cell, Room};
use std::collections::HashSet;

// These limit the time that `missed_cells` takes over a long run.
const MOST_MOVES_CHECKED: usize = 30;
const MOST_STEPS_CHECKED: usize = 300;
/// A wild coordinate is clamped to this, so that arithmetic on cells cannot overflow.
const LARGEST_COORDINATE: i64 = 1_000_000;

/// The variables that hold the robot's row and column.
#[derive(Clone, Debug)]
pub struct PositionVariables {
    /// The statement before which the variables are sampled.
    pub statement: usize,
    pub row: Variable,
    pub col: Variable,
    /// The number of the first row and column: 1 if the program puts a border round its grid, and otherwise 0.
    pub padding: i64,
}

/// The robot's time on one cell, from the first step at which it was sampled there to the last.
#[derive(Clone, Copy, Debug)]
pub struct Stay {
    pub cell: Cell,
    pub arrival: usize,
    pub departure: usize,
}

impl PositionVariables {
    /// Returns the robot's whole path in a run.
    pub fn path(&self, run: &RecordedRun) -> Vec<Stay> {
        self.path_up_to(run, usize::MAX)
    }

    /// Returns the robot's path, as far as its first `most_samples` samples show it.
    fn path_up_to(&self, run: &RecordedRun, most_samples: usize) -> Vec<Stay> {
        let mut path: Vec<Stay> = Vec::new();
        for &step in run.visits(self.statement).iter().take(most_samples) {
            let Some(cell) = self.cell(run, step) else { continue };
            match path.last_mut() {
                Some(stay) if stay.cell == cell => stay.departure = step,
                _ => path.push(Stay { cell, arrival: step, departure: step }),
            }
        }
        if run.end != RunEnd::Finished {
            return path;
        }
        // As a recursion unwinds at the end, its old cells are sampled again, but the robot does not go to them.
        let frame = |step: usize| run.recording.steps[step].frame;
        while matches!(path[..], [.., before, last] if frame(last.departure) < frame(before.departure)) {
            path.pop();
        }
        if run.visits(self.statement).len() <= most_samples {
            path.extend(path.last().and_then(|last| self.unsampled_last_stay(run, last)));
        }
        // Stepping into the wall is one way of finding that it is time to stop, unless the wall is counted.
        if path.len() == run.right_path.len() + 1 && run.answer != Some(run.expected() + 1) {
            path.pop_if(|last| run.room.is_wall(last.cell));
        }
        path
    }

    /// Finds a move that the robot makes after its last sample, as when it backs up and then leaves its loop.
    /// The variables must go to floor next to that sample's cell and stay there, or else they have found another use.
    fn unsampled_last_stay(&self, run: &RecordedRun, sampled: &Stay) -> Option<Stay> {
        let steps = &run.recording.steps;
        let later =
            (sampled.departure..steps.len()).filter(|step| steps[*step].frame == steps[sampled.departure].frame);
        let mut held = later.filter_map(|step| Some((step, self.cell(run, step)?)));
        let (step, cell) = held.find(|(_, cell)| *cell != sampled.cell)?;
        let is_a_move =
            cell.distance(sampled.cell) == 1 && !run.room.is_wall(cell) && held.all(|(_, other)| other == cell);
        is_a_move.then_some(Stay { cell, arrival: step, departure: step })
    }

    /// Returns the cells that the variables held between samples, up to the first wrong move, and that `path` misses.
    /// A cell that is on the way from one stay to the next, with only the row or the column changed so far, does not count.
    fn missed_cells(&self, run: &RecordedRun, path: &[Stay]) -> Vec<Cell> {
        let steps = &run.recording.steps;
        let right_stays = matching_stays(path, run.right_cells());
        let mut missed = Vec::new();
        for number in right_stays.saturating_sub(MOST_MOVES_CHECKED)..right_stays {
            let stay = path[number];
            let (next_cell, end) = match path.get(number + 1) {
                Some(next) => (next.cell, next.arrival),
                None if run.end == RunEnd::Unfinished => (stay.cell, steps.len()),
                // After the robot has stopped, its variables may be used for anything.
                None => (stay.cell, stay.departure),
            };
            let is_on_the_way = |cell: Cell| {
                [stay.cell.row, next_cell.row].contains(&cell.row) && [stay.cell.col, next_cell.col].contains(&cell.col)
            };
            for step in (stay.arrival..end).take(MOST_STEPS_CHECKED) {
                if steps[step].frame == steps[stay.arrival].frame
                    && let Some(cell) = self.cell(run, step)
                    && !is_on_the_way(cell)
                {
                    missed.push(cell);
                }
            }
        }
        missed.dedup();
        missed
    }

    /// Returns the cell that the variables hold as a step begins.
    fn cell(&self, run: &RecordedRun, step: usize) -> Option<Cell> {
        let coordinate = |variable| {
            let number = run.number(variable, step)?.saturating_sub(self.padding);
            Some(number.clamp(-LARGEST_COORDINATE, LARGEST_COORDINATE) as i32)
        };
        Some(Cell::new(coordinate(&self.row)?, coordinate(&self.col)?))
    }
}

/// Returns, for each stay, how many different floor cells the robot has been on so far.
pub fn cleaned_counts(room: &Room, path: &[Stay]) -> Vec<u64> {
    let mut cleaned = HashSet::new();
    let mut counts = Vec::with_capacity(path.len());
    for stay in path {
        if !room.is_wall(stay.cell) {
            cleaned.insert(stay.cell);
        }
        counts.push(cleaned.len() as u64);
    }
    counts
}

/// Counts the stays at the start of `path` that are on the same cells as `right`.
pub fn matching_stays(path: &[Stay], right: impl IntoIterator<Item = Cell>) -> usize {
    path.iter().zip(right).take_while(|(stay, right)| stay.cell == *right).count()
}
