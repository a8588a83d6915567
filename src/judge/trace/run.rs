//! A recording, with the room that it was made in and how the program ended there.

use super::recording::Recording;
use super::variable::Variable;
use crate::judge::output::{End, Output};
use crate::judge::reading::Reading;
use crate::rules::{Cell, Habits, Room, Stride, Walk};
use std::collections::HashMap;
use std::sync::Arc;

/// How a run ended, as far as the robot is concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnd {
    /// The program exited normally, or at least gave its answer.
    Finished,
    Crashed,
    /// The program was stopped, or recursed until its stack was full.
    Unfinished,
}

#[derive(Debug)]
pub struct RecordedRun {
    pub room: Arc<Room>,
    pub recording: Recording,
    pub end: RunEnd,
    pub process_end: End,
    /// The answer that the program printed. A recording that was cut short has none.
    pub answer: Option<u64>,
    /// The right robot's start, and then each of its moves.
    pub right_path: Vec<Stride>,
    /// Maps each statement to the steps that ran it.
    visits: HashMap<usize, Vec<usize>>,
}

impl RunEnd {
    pub fn of(output: &Output, reading: Reading) -> Self {
        if reading.answer(output).is_some() || output.exited_quietly() {
            return Self::Finished;
        }
        match output.end {
            End::Exited(0) => Self::Finished,
            End::TimedOut | End::TooMuchOutput | End::TooMuchMemory => Self::Unfinished,
            End::Exited(_) | End::Signalled(_) if output.overflowed_stack() => Self::Unfinished,
            End::Exited(_) | End::Signalled(_) => Self::Crashed,
        }
    }
}

impl RecordedRun {
    pub fn new(room: Arc<Room>, recording: Recording, output: &Output, reading: Reading) -> Self {
        let mut visits: HashMap<_, Vec<_>> = HashMap::new();
        for (index, step) in recording.steps.iter().enumerate() {
            visits.entry(step.statement).or_default().push(index);
        }
        Self {
            end: if recording.is_cut { RunEnd::Unfinished } else { RunEnd::of(output, reading) },
            process_end: output.end,
            answer: if recording.is_cut { None } else { reading.answer(output) },
            right_path: Walk::new(&room, Habits::default()).collect(),
            room,
            recording,
            visits,
        }
    }

    /// Returns the steps at which a statement ran.
    pub fn visits(&self, statement: usize) -> &[usize] {
        self.visits.get(&statement).map_or(&[], Vec::as_slice)
    }

    /// Returns an integer variable's value as a step begins.
    pub fn number(&self, variable: &Variable, step: usize) -> Option<i64> {
        self.recording.number(variable, self.recording.steps[step].before)
    }

    /// Returns the cells of the right robot's path.
    pub fn right_cells(&self) -> impl Iterator<Item = Cell> {
        self.right_path.iter().map(|stride| stride.pose.cell)
    }

    /// Returns the right answer.
    pub fn expected(&self) -> u64 {
        self.right_path.last().map_or(0, |stride| stride.cleaned)
    }
}
