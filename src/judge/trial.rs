//! One run of a program in one room, and its verdict.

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
    /// Returns the abbreviation that online judges use.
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

/// One run of a program in one room, with the answer that was expected.
#[derive(Clone, Debug)]
pub struct Trial {
    pub room: Arc<Room>,
    pub expected: u64,
    /// Counts the ticks of the correct run, in the classic wording.
    pub ticks: u64,
    pub output: Output,
    pub time_limit: Duration,
    /// Is true if nothing else was running, as when a room is run again after a timeout.
    pub ran_alone: bool,
    /// Is true if the run was warm: it shared an interpreter with other rooms.
    pub was_warm: bool,
}

impl Trial {
    /// A run of this many ticks can reach Python's default limit of 1,000 frames, the lowest limit of any language.
    const LONG_RUN: u64 = 400;
    /// A run of this many ticks can reach the limit on output by printing the grid at every tick.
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

    /// Tests whether the run timed out while others may have been running. The machine may merely have stalled.
    pub fn is_in_doubt(&self) -> bool {
        self.output.end == End::TimedOut && !self.ran_alone
    }

    pub fn answer(&self, reading: Reading) -> Option<u64> {
        reading.answer(&self.output)
    }

    pub fn is_right(&self, reading: Reading) -> bool {
        self.answer(reading) == Some(self.expected)
    }

    /// Tests whether the run may have been stopped only because it printed so much debugging output.
    /// Such a trial says nothing about the program's logic.
    pub fn is_stopped_by_debug_output(&self, reading: Reading) -> bool {
        let was_stopped = self.output.end.was_stopped();
        reading != Reading::Whole && was_stopped && self.output.stdout.is_cut() && self.ticks >= Self::WORDY_RUN
    }

    /// Tests whether the answer is wrong or missing for some reason other than debugging output.
    pub fn has_wrong_logic(&self, reading: Reading) -> bool {
        !self.is_right(reading) && !self.is_stopped_by_debug_output(reading)
    }

    /// Tests whether the program hung, printed without end or overflowed its stack, and gave no answer.
    pub fn never_finished(&self) -> bool {
        let was_stopped = self.output.end.was_stopped() || self.overflowed_stack();
        was_stopped && self.answer(Reading::Whole).is_none()
    }

    pub fn overflowed_stack(&self) -> bool {
        self.verdict() == Verdict::RuntimeError && self.output.overflowed_stack()
    }

    /// Tests whether the failure may come from the length of the run alone.
    pub fn needs_long_run(&self) -> bool {
        self.ticks >= Self::LONG_RUN && self.never_finished()
    }

    /// Tests whether the stack overflowed in a long run, as it can in a recursive program whose logic is right.
    pub fn is_too_deep(&self) -> bool {
        self.overflowed_stack() && self.needs_long_run()
    }
}
