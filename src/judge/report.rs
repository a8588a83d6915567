//! What a check found.

use super::program::Submission;
use super::source::SourceLanguage;
use super::trial::Trial;
use super::{Cause, Diagnosis, End, Settings, Verdict, printed};
use crate::lesson::compare::Comparison;
use crate::lesson::mistake::Mistake;
use crate::rules::Room;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Report {
    pub program: String,
    pub language: Option<SourceLanguage>,
    pub time_limit: Duration,
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
    /// The compiler's errors, or its warnings about a program that failed.
    pub compiler_words: String,
    pub counterexample: Option<Counterexample>,
    pub diagnosis: Option<Diagnosis>,
}

#[derive(Clone, Debug)]
pub struct Counterexample {
    pub room: Arc<Room>,
    pub expected: u64,
    /// The start of what the program printed.
    pub actual: String,
    pub end: End,
    pub end_of_stderr: String,
    /// The length of the correct run, in the classic wording.
    pub ticks: u64,
    /// The failure comes of the run's length, so the room was not shrunk.
    pub needs_long_run: bool,
    /// No row, column or floor cell can go. Otherwise the budget ran out first.
    pub is_minimal: bool,
    /// The path that the program printed, beside the correct one.
    pub printed_path: Option<Arc<Comparison>>,
}

impl Report {
    pub(super) fn new(submission: &Submission, settings: Settings) -> Self {
        Self {
            program: submission.name(),
            language: submission.language(),
            time_limit: settings.time_limit,
            verdict: Verdict::Accepted,
            passed: 0,
            total: 0,
            compiler_words: String::new(),
            counterexample: None,
            diagnosis: None,
        }
    }

    pub fn first_wrong_move(&self) -> Option<u64> {
        Some(self.counterexample.as_ref()?.printed_path.as_ref()?.parting?.number)
    }

    pub fn misreading(&self) -> Option<Mistake> {
        match self.diagnosis?.cause {
            Cause::Misreading(mistake) => Some(mistake),
            _ => None,
        }
    }
}

impl Counterexample {
    pub(super) fn of_long_run(trial: Trial) -> Self {
        Self {
            expected: trial.expected,
            actual: trial.output.stdout.start(400),
            end: trial.output.end,
            end_of_stderr: trial.output.stderr.last_lines(8),
            ticks: trial.ticks,
            needs_long_run: true,
            is_minimal: false,
            printed_path: None,
            room: trial.room,
        }
    }

    pub(super) fn of_small_room(trial: Trial, is_minimal: bool) -> Self {
        let was_cut_off = trial.never_finished();
        let path = [&trial.output.stderr, &trial.output.stdout]
            .into_iter()
            .find_map(|stream| printed::comparison(&trial.room, stream.head(), was_cut_off || stream.is_cut()));
        Self { needs_long_run: false, is_minimal, printed_path: path.map(Arc::new), ..Self::of_long_run(trial) }
    }
}
