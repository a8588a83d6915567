//! One run of a program in one room.

use super::process::{End, Output};
use crate::rules::Room;
use std::sync::Arc;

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
        ["AC", "WA", "RE", "TLE", "OLE", "CE"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub room: Arc<Room>,
    pub expected: u64,
    /// The length of the correct run, in the classic wording.
    pub ticks: u64,
    pub output: Output,
}

/// Where in a program's output its answer might be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Whole,
    FromStart(usize),
    FromEnd(usize),
    /// The first or the last line that holds one number and nothing else.
    FirstAlone,
    LastAlone,
}

impl Reading {
    /// The places where an answer sits among debugging output.
    pub fn among_noise() -> impl Iterator<Item = Self> {
        let counted = (0..6).flat_map(|skip| [Self::FromEnd(skip), Self::FromStart(skip)]);
        [Self::LastAlone, Self::FirstAlone].into_iter().chain(counted)
    }
}

impl Trial {
    /// Python's default limit of 1,000 frames is the shallowest, and takes at least this many ticks.
    const LONG_RUN: u64 = 400;

    pub fn verdict(&self) -> Verdict {
        match self.output.end {
            End::Exited(0) if self.answer(Reading::Whole) == Some(self.expected) => Verdict::Accepted,
            End::Exited(0) => Verdict::WrongAnswer,
            End::Exited(_) | End::Signalled(_) | End::TooMuchMemory => Verdict::RuntimeError,
            End::TimedOut => Verdict::TimeLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    /// The number that it printed, even if it crashed afterwards.
    pub fn answer(&self, reading: Reading) -> Option<u64> {
        let stdout = &self.output.stdout;
        // A judge compares text, so "+7" and "07" are not 7.
        let alone = |text: &str| text.trim().parse().ok().filter(|number: &u64| number.to_string() == text.trim());
        match reading {
            Reading::Whole => alone(stdout.head()).filter(|_| !stdout.is_cut() || stdout.tail().trim().is_empty()),
            Reading::FromStart(skip) => numbers(stdout.head()).nth(skip)?.try_into().ok(),
            Reading::FromEnd(skip) => numbers(stdout.tail()).nth_back(skip)?.try_into().ok(),
            Reading::FirstAlone => stdout.head().lines().find_map(alone),
            Reading::LastAlone => stdout.tail().lines().rev().find_map(alone),
        }
    }

    /// It hung, printed without end, or recursed until it said that its stack was full.
    pub fn never_finished(&self) -> bool {
        matches!(self.output.end, End::TimedOut | End::TooMuchOutput) || self.overflowed_stack()
    }

    pub fn overflowed_stack(&self) -> bool {
        let signs = ["RecursionError", "StackOverflowError", "Maximum call stack", "overflowed its stack"];
        self.verdict() == Verdict::RuntimeError && self.output.stderr.mentions(&signs)
    }

    /// Whether the failure may be down to the length of the run alone.
    pub fn needs_long_run(&self) -> bool {
        self.ticks >= Self::LONG_RUN && self.never_finished()
    }
}

/// The whole numbers in a text, whatever stands between them.
pub fn numbers(text: &str) -> impl DoubleEndedIterator<Item = i64> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|word| word.trim_end_matches('-').parse().ok())
}
