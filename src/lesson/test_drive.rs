//! Runs a filled solution beside the right one, in a room where they differ, and finds what first goes wrong.

use super::compare::{Comparison, Parting};
use super::execution::{ExecutedTick, Execution, FilledSolution, LOOP_REPEATS, Termination};
use super::route::Route;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Cell, Ending, Gait, Rule, Stride, Wording};
use std::sync::Arc;

/// A room with at most this many rows has a run that is short enough to watch after each choice.
const MOST_ROWS: usize = 5;

/// The runs of the learner's program and of the right one, in one built-in room.
#[derive(Debug)]
pub struct TestDrive {
    pub built_in: BuiltInRoom,
    pub wording: Wording,
    /// The run of the learner's program.
    pub own: Execution,
    /// The learner's robot beside the correct one, move by move.
    pub paths: Arc<Comparison>,
    /// The first thing to go wrong, or `None` if the program behaves correctly in this room.
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub symptom: Symptom,
    /// The tick of the learner's program at which the symptom shows.
    pub tick: usize,
    /// The move that the right robot has made by then.
    pub right_move: u64,
}

/// What the learner's robot is seen to do wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symptom {
    CountsTwice(Cell),
    CleansForEver(Cell),
    SpinsForEver(Cell),
    DrivesIntoWall(Cell),
    GoesDiagonally(Cell, Cell),
    /// The robot backs up or stops while this neighbour is still dirty.
    GivesUpOn(Cell),
    /// The robot moves or stops where the right robot does something else.
    Strays,
    /// The path is right as far as it goes, but the program fails or never stops.
    EndsBadly,
}

impl TestDrive {
    /// Runs the program in the small built-in room that shows its fault best, trying `home` first.
    ///
    /// A room with a wrong answer beats one with only a wrong path. If no room shows a fault, `home` is used.
    pub fn new(program: &FilledSolution, home: BuiltInRoom) -> Self {
        if program.fillings.iter().all(|filling| filling.is_right(program.language)) {
            return Self::in_room(program, home);
        }
        let mut first_faulty = None;
        for built_in in [home].into_iter().chain(BuiltInRoom::ALL) {
            if built_in.room().rows() > MOST_ROWS {
                continue;
            }
            let drive = Self::in_room(program, built_in);
            if drive.fault.is_none() {
                continue;
            }
            if !drive.paths.answers_agree() {
                return drive;
            }
            first_faulty.get_or_insert(drive);
        }
        first_faulty.unwrap_or_else(|| Self::in_room(program, home))
    }

    fn in_room(program: &FilledSolution, built_in: BuiltInRoom) -> Self {
        let room = Arc::new(built_in.room());
        let own = program.run(&room);
        let ending = if matches!(own.end, Termination::Prints(_)) { Ending::Stops } else { Ending::GoesOn };
        let paths = Comparison::new(room.clone(), Route::listed(room, strides(&own.ticks), ending));
        let mut drive = Self { built_in, wording: program.wording, own, paths: paths.into(), fault: None };
        drive.fault = drive.find_fault();
        drive
    }

    pub fn last_tick(&self) -> usize {
        self.own.ticks.len() - 1
    }

    fn find_fault(&self) -> Option<Fault> {
        let parting = match self.paths.parting {
            Some(parting) => parting,
            None if self.has_stopped() => return None,
            // The whole path is right, so the fault comes after its last move.
            None => Parting { number: self.own.ticks[self.last_tick()].moves + 1, right: None, wrong: None },
        };
        let symptom = self.symptom_at(parting);
        let tick = match symptom {
            Symptom::CleansForEver(_) => self.last_tick(),
            Symptom::CountsTwice(_) => first_tick_where(&self.own, |tick| tick.rule == Some(Rule::Clean)),
            _ => first_tick_where(&self.own, |tick| tick.moves == parting.number),
        };
        Some(Fault { symptom, tick, right_move: parting.number })
    }

    fn symptom_at(&self, Parting { number, right, wrong: own }: Parting) -> Symptom {
        let from = self.paths.wrong.at(number.saturating_sub(1)).pose.cell;
        let loops = self.own.end == Termination::Loops;
        if let Some(own) = own {
            let cell = own.pose.cell;
            if self.paths.wrong.room.is_wall(cell) {
                return Symptom::DrivesIntoWall(cell);
            }
            if from.distance(cell) > 1 {
                return Symptom::GoesDiagonally(from, cell);
            }
            if loops && self.own.ticks[self.last_tick()].rule == Some(Rule::Clean) {
                return Symptom::CleansForEver(cell);
            }
            // Robots that part in the same pose differ only in their counts.
            if right.is_some_and(|right| right.pose == own.pose) {
                return Symptom::CountsTwice(cell);
            }
        } else if loops && self.own.ticks.iter().rev().take(LOOP_REPEATS).all(|tick| tick.cell == from) {
            return Symptom::SpinsForEver(from);
        } else if !self.has_stopped() {
            return Symptom::EndsBadly;
        }
        let stops_or_backs_up = own.is_none_or(|own| own.gait == Gait::Backward);
        match right {
            Some(right) if stops_or_backs_up && right.gait == Gait::Forward => Symptom::GivesUpOn(right.pose.cell),
            _ => Symptom::Strays,
        }
    }

    fn has_stopped(&self) -> bool {
        matches!(self.own.end, Termination::Prints(_))
    }
}

/// Returns the index of the first tick that matches, or else of the last tick.
fn first_tick_where(execution: &Execution, matches: impl Fn(&ExecutedTick) -> bool) -> usize {
    execution.ticks.iter().position(matches).unwrap_or(execution.ticks.len() - 1)
}

/// Turns ticks into the start and the moves. Each has the count as it stands just before the next move.
fn strides(ticks: &[ExecutedTick]) -> Vec<Stride> {
    let stride = |on_one_cell: &[ExecutedTick]| {
        let ExecutedTick { cleaned, count, .. } = on_one_cell[on_one_cell.len() - 1];
        let gait = if on_one_cell[0].rule == Some(Rule::BackUp) { Gait::Backward } else { Gait::Forward };
        Stride { pose: on_one_cell[0].pose(), gait, cleaned, count }
    };
    ticks.chunk_by(|before, after| before.moves == after.moves).map(stride).collect()
}
