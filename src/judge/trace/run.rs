//! A recording, with the room that it was made in and how the program ended there.

use super::recording::Recording;
use super::variable::Variable;
use crate::judge::output::{End, Output};
use crate::judge::reading::Reading;
use crate::rules::{Habits, Room, Stride, Walk};
use std::collections::HashMap;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnd {
    /// It exited, or at least gave its answer.
    Finished,
    Crashed,
    /// It was stopped, or recursed until its stack was full.
    Unfinished,
}

#[derive(Debug)]
pub struct RecordedRun {
    pub room: Arc<Room>,
    pub recording: Recording,
    pub end: RunEnd,
    pub process_end: End,
    pub answer: Option<u64>,
    /// The correct robot's path.
    pub right: Vec<Stride>,
    visits: HashMap<usize, Vec<usize>>,
}

impl RunEnd {
    pub fn of(output: &Output, reading: Reading) -> Self {
        match output.end {
            _ if reading.answer(output).is_some() || output.exited_quietly() => Self::Finished,
            End::Exited(0) => Self::Finished,
            End::TimedOut | End::TooMuchOutput | End::TooMuchMemory => Self::Unfinished,
            _ if output.overflowed_stack() => Self::Unfinished,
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
            answer: reading.answer(output).filter(|_| !recording.is_cut),
            right: Walk::new(&room, Habits::default()).collect(),
            room,
            recording,
            visits,
        }
    }

    /// The steps at which a statement ran.
    pub fn visits(&self, statement: usize) -> &[usize] {
        self.visits.get(&statement).map_or(&[], Vec::as_slice)
    }

    /// As a step begins.
    pub fn number(&self, variable: &Variable, step: usize) -> Option<i64> {
        self.recording.number(variable, self.recording.steps[step].before)
    }

    pub fn expected(&self) -> u64 {
        self.right.last().map_or(0, |stride| stride.cleaned)
    }
}
