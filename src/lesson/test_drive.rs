//! Runs a program that the learner has built beside the right one, in a room where they differ, and finds what first
//! goes wrong.
//!
//! A program *behaves rightly* in a room if its robot visits the same cells as the right one, and it prints the answer.

use super::compare::{Comparison, Parting};
use super::execution::{BuiltProgram, ExecutedTick, Execution, LOOP_REPEATS, Termination};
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
    /// The number that the learner's program stores in a cleaned cell.
    pub cleaned_as: u8,
    /// The run of the learner's program.
    pub own: Execution,
    /// The learner's robot beside the correct one, move by move.
    pub paths: Arc<Comparison>,
    /// The first thing to go wrong, or `None` if the program behaves rightly in this room.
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
    CountsAgain(Cell),
    DoesNotCount(Cell),
    CountsForEver(Cell),
    SpinsForEver(Cell),
    StandsForEver(Cell),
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
    /// Runs the program in the built-in room that shows its fault best, trying `home` first.
    ///
    /// A small room beats a large one, and among small rooms a wrong answer beats only a wrong path. If the program
    /// behaves rightly in every room, `home` is used.
    pub fn new(program: &BuiltProgram, home: BuiltInRoom) -> Self {
        let (small, large): (Vec<_>, Vec<_>) =
            [home].into_iter().chain(BuiltInRoom::ALL).partition(|built_in| built_in.room().rows() <= MOST_ROWS);
        let faulty_drives = |rooms: Vec<BuiltInRoom>| {
            rooms.into_iter().map(|built_in| Self::in_room(program, built_in)).filter(|drive| drive.fault.is_some())
        };
        let mut first_faulty = None;
        for drive in faulty_drives(small) {
            if !drive.paths.answers_agree() {
                return drive;
            }
            first_faulty.get_or_insert(drive);
        }
        first_faulty.or_else(|| faulty_drives(large).next()).unwrap_or_else(|| Self::in_room(program, home))
    }

    fn in_room(program: &BuiltProgram, built_in: BuiltInRoom) -> Self {
        let room = Arc::new(built_in.room());
        let own = program.run(&room);
        let ending = if matches!(own.end, Termination::Prints(_)) { Ending::Stops } else { Ending::GoesOn };
        let paths = Comparison::new(room.clone(), Route::listed(room, strides(&own.ticks), ending));
        let cleaned_as = program.cleaned_as();
        let mut drive = Self { built_in, wording: program.wording, cleaned_as, own, paths: paths.into(), fault: None };
        drive.fault = drive.find_fault();
        drive
    }

    pub fn last_tick(&self) -> usize {
        self.own.ticks.len() - 1
    }

    fn find_fault(&self) -> Option<Fault> {
        if self.has_stopped() && self.paths.answers_agree() && self.paths.first_wrong_move().is_none() {
            return None;
        }
        // If the whole path is right, the fault comes after its last move.
        let after_the_path = Parting { number: self.own.ticks[self.last_tick()].moves + 1, right: None, wrong: None };
        let parting = self.paths.parting.unwrap_or(after_the_path);
        let symptom = self.symptom_at(parting);
        let right_count = self.paths.right.at(parting.number).count;
        let tick = match symptom {
            Symptom::CountsForEver(_) | Symptom::EndsBadly => self.last_tick(),
            Symptom::CountsAgain(_) => {
                first_tick_where(&self.own, |tick| tick.moves == parting.number && tick.count > right_count)
            }
            // The cell could still be counted, up to the robot's last tick on it.
            Symptom::DoesNotCount(_) => self.own.ticks.iter().rposition(|tick| tick.moves == parting.number)?,
            _ => first_tick_where(&self.own, |tick| tick.moves == parting.number),
        };
        Some(Fault { symptom, tick, right_move: parting.number })
    }

    fn symptom_at(&self, Parting { number, right, wrong: own }: Parting) -> Symptom {
        let from = self.paths.wrong.at(number.saturating_sub(1)).pose.cell;
        if let Some(own) = own {
            let cell = own.pose.cell;
            if self.paths.wrong.room.is_wall(cell) {
                return Symptom::DrivesIntoWall(cell);
            }
            if from.row != cell.row && from.col != cell.col {
                return Symptom::GoesDiagonally(from, cell);
            }
            // Robots that part in the same pose differ only in their counts.
            if let Some(right) = right
                && right.pose == own.pose
            {
                return self.miscount(number, own, right);
            }
        } else if let Some(repeated) = self.repeated_ticks() {
            let turns = repeated.iter().any(|tick| tick.d != repeated[0].d);
            return if turns { Symptom::SpinsForEver(from) } else { Symptom::StandsForEver(from) };
        } else if !self.has_stopped() {
            return Symptom::EndsBadly;
        }
        let stops_or_backs_up = own.is_none_or(|own| own.gait == Gait::Backward);
        match right {
            Some(right) if stops_or_backs_up && right.gait == Gait::Forward => Symptom::GivesUpOn(right.pose.cell),
            _ => Symptom::Strays,
        }
    }

    /// Names what is wrong with the count after the move with this number.
    fn miscount(&self, number: u64, own: Stride, right: Stride) -> Symptom {
        let cell = own.pose.cell;
        let is_last_cell = number == self.paths.wrong.moves();
        let keeps_counting = |ticks: &[ExecutedTick]| ticks[0].moves == number && ticks[0].count < own.count;
        if own.count > right.count && self.repeated_ticks().is_some_and(keeps_counting) {
            Symptom::CountsForEver(cell)
        } else if own.count > right.count {
            Symptom::CountsAgain(cell)
        } else if is_last_cell && !self.has_stopped() && self.own.end != Termination::Loops {
            // The program failed before it could count the cell.
            Symptom::EndsBadly
        } else {
            Symptom::DoesNotCount(cell)
        }
    }

    /// Returns the last ticks of a program that loops, all of which it repeats for ever. Returns `None` for any other.
    fn repeated_ticks(&self) -> Option<&[ExecutedTick]> {
        (self.own.end == Termination::Loops).then(|| &self.own.ticks[self.own.ticks.len() - LOOP_REPEATS..])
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
