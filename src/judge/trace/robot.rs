//! A program's robot: two variables, read each time that one statement is reached.

use super::run::{RecordedRun, RunEnd};
use super::variable::Variable;
use crate::rules::{Cell, Room};
use std::collections::HashSet;

/// These bound the time that a long run takes to check.
const MOST_MOVES_CHECKED: usize = 30;
const MOST_STEPS_CHECKED: usize = 300;

#[derive(Clone, Debug)]
pub struct Robot {
    pub statement: usize,
    pub row: Variable,
    pub col: Variable,
    /// 1 if the program puts a border round its grid.
    pub padding: i64,
}

/// The robot's time on one cell, as the first and the last step at which it was seen there.
#[derive(Clone, Copy, Debug)]
pub struct Stay {
    pub cell: Cell,
    pub arrival: usize,
    pub departure: usize,
}

impl Robot {
    /// Each visit to its statement costs two look-ups, so a search gives a limit.
    pub fn path(&self, run: &RecordedRun, most_visits: usize) -> Vec<Stay> {
        let mut path: Vec<Stay> = Vec::new();
        for &step in run.visits(self.statement).iter().take(most_visits) {
            let Some(cell) = self.cell(run, step) else { continue };
            match path.last_mut() {
                Some(stay) if stay.cell == cell => stay.departure = step,
                _ => path.push(Stay { cell, arrival: step, departure: step }),
            }
        }
        if run.end != RunEnd::Finished {
            return path;
        }
        // A recursion that only unwinds sees its old cells again, and goes to none of them.
        let frame = |step: usize| run.recording.steps[step].frame;
        while matches!(path[..], [.., before, last] if frame(last.departure) < frame(before.departure)) {
            path.pop();
        }
        // Stepping into the wall is one way of finding that it is time to stop, unless the wall is counted.
        if path.len() == run.right.len() + 1 && run.answer != Some(run.expected() + 1) {
            path.pop_if(|last| run.room.is_wall(last.cell));
        }
        path
    }

    /// Where its variables were between the stays of `path`, as far as the first wrong one, if not on the way from one to the next.
    pub fn unseen_cells(&self, run: &RecordedRun, path: &[Stay]) -> Vec<Cell> {
        let steps = &run.recording.steps;
        let moves = right_cells(path, run.right.iter().map(|stride| stride.pose.cell));
        let mut unseen = Vec::new();
        for (number, stay) in path.iter().enumerate().take(moves).skip(moves.saturating_sub(MOST_MOVES_CHECKED)) {
            let next = path.get(number + 1);
            // After a robot has stopped, its names may be used for anything.
            let end = next
                .map_or(if run.end == RunEnd::Unfinished { steps.len() } else { stay.departure }, |next| next.arrival);
            let ends = [stay.cell, next.unwrap_or(stay).cell];
            let is_on_the_way =
                |cell: &Cell| ends.iter().any(|end| end.row == cell.row) && ends.iter().any(|end| end.col == cell.col);
            let own_steps = (stay.arrival..end)
                .take(MOST_STEPS_CHECKED)
                .filter(|step| steps[*step].frame == steps[stay.arrival].frame);
            unseen.extend(own_steps.filter_map(|step| self.cell(run, step)).filter(|cell| !is_on_the_way(cell)));
        }
        unseen.dedup();
        unseen
    }

    pub fn cell(&self, run: &RecordedRun, step: usize) -> Option<Cell> {
        let coordinate = |variable| {
            let number = run.number(variable, step)?.saturating_sub(self.padding);
            Some(number.clamp(-1_000_000, 1_000_000) as i32)
        };
        Some(Cell::new(coordinate(&self.row)?, coordinate(&self.col)?))
    }
}

/// How many cells the robot has had under it after each move, walls aside.
pub fn cleaned_counts(room: &Room, path: &[Stay]) -> Vec<u64> {
    let mut seen = HashSet::new();
    let count = |stay: &Stay| {
        seen.extend(Some(stay.cell).filter(|cell| !room.is_wall(*cell)));
        seen.len() as u64
    };
    path.iter().map(count).collect()
}

/// How many cells at the start of the path are the right ones.
pub fn right_cells(path: &[Stay], right: impl IntoIterator<Item = Cell>) -> usize {
    path.iter().zip(right).take_while(|(stay, right)| stay.cell == *right).count()
}
