//! One run of a program in one room.

use super::output::{End, Output};
use super::reading::Reading;
use crate::rules::Room;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub room: Arc<Room>,
    pub expected: u64,
    /// The length of the correct run, in the classic wording.
    pub ticks: u64,
    pub output: Output,
    pub time_limit: Duration,
    /// It was the room's second run, with the machine to itself.
    pub ran_alone: bool,
    /// It ran in an interpreter that other rooms had used.
    pub was_warm: bool,
}

impl Trial {
    /// Python's default limit of 1,000 frames is the shallowest, and takes at least this many ticks.
    const LONG_RUN: u64 = 400;
    /// From here on, printing a grid at every tick can reach the limit on output.
    const WORDY_RUN: u64 = 100;

    pub fn verdict(&self) -> Verdict {
        match self.output.end {
            End::Exited(0) if self.is_right(Reading::Whole) => Verdict::Accepted,
            End::Exited(0) => Verdict::WrongAnswer,
            End::Exited(_) | End::Signalled(_) | End::TooMuchMemory => Verdict::RuntimeError,
            End::TimedOut => Verdict::TimeLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    /// A time-out may be a stall of the machine's, until the room has been run again.
    pub fn is_in_doubt(&self) -> bool {
        self.output.end == End::TimedOut && !self.ran_alone
    }

    pub fn answer(&self, reading: Reading) -> Option<u64> {
        reading.answer(&self.output)
    }

    pub fn is_right(&self, reading: Reading) -> bool {
        self.answer(reading) == Some(self.expected)
    }

    /// Its debugging output alone may have kept it from finishing, which says nothing of its logic.
    pub fn is_drowned(&self, reading: Reading) -> bool {
        let was_stopped = self.output.end.was_stopped();
        reading != Reading::Whole && was_stopped && self.output.stdout.is_cut() && self.ticks >= Self::WORDY_RUN
    }

    /// The answer is wrong or missing, whatever else was printed and however the run ended.
    pub fn has_wrong_logic(&self, reading: Reading) -> bool {
        !self.is_right(reading) && !self.is_drowned(reading)
    }

    /// It hung, printed without end, or recursed until it said that its stack was full, before giving an answer.
    pub fn never_finished(&self) -> bool {
        let was_stopped = self.output.end.was_stopped() || self.overflowed_stack();
        was_stopped && self.answer(Reading::Whole).is_none()
    }

    pub fn overflowed_stack(&self) -> bool {
        self.verdict() == Verdict::RuntimeError && self.output.overflowed_stack()
    }

    /// Whether the failure may be down to the length of the run alone.
    pub fn needs_long_run(&self) -> bool {
        self.ticks >= Self::LONG_RUN && self.never_finished()
    }

    pub fn is_too_deep(&self) -> bool {
        self.overflowed_stack() && self.needs_long_run()
    }
}
