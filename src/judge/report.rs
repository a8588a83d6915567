//! What a check found.

use super::Submission;
use super::fix::{Fix, Searched};
use super::source::{Source, SourceLanguage};
use super::suite::Case;
use super::trace::{MOST_MARKS, Trace, Untraced, WrongMove};
use super::trial::Trial;
use super::{Cause, Diagnosis, End, Fact, Verdict, facts};
use crate::lesson::compare::Comparison;
use crate::lesson::misreading::Misreading;
use crate::rules::Room;
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

/// Of the whole suite.
#[derive(Clone, Debug)]
pub struct Report {
    pub findings: Findings,
    pub tally: Tally,
}

/// Of one room alone, which is too few for a score or a diagnosis.
#[derive(Clone, Debug)]
pub struct RoomReport {
    pub room: Arc<Room>,
    pub findings: Findings,
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub passed: usize,
    /// The rooms that were run, and those that there are.
    pub total: usize,
    pub suite_size: usize,
    /// Some rooms were not run, or did not have their full time, so `passed` is no score.
    pub is_cut_short: bool,
    /// Of sample 1 and sample 2.
    pub samples: Vec<Verdict>,
}

#[derive(Clone, Debug)]
pub struct Findings {
    pub program: String,
    pub language: Option<SourceLanguage>,
    /// A command has none.
    pub source: Option<Arc<Source>>,
    pub verdict: Verdict,
    /// The compiler's errors, or its warnings about a program that failed.
    pub compiler_words: String,
    pub facts: Vec<Fact>,
    pub counterexample: Option<Counterexample>,
    pub diagnosis: Option<Diagnosis>,
    pub searched: Searched,
}

#[derive(Clone, Debug)]
pub struct Counterexample {
    pub room: Arc<Room>,
    pub expected: u64,
    /// The start of what the program printed.
    pub actual: String,
    pub end: End,
    pub time_limit: Duration,
    pub end_of_stderr: String,
    /// The length of the correct run, in the classic wording.
    pub ticks: u64,
    /// The failure comes of the run's length, so the room was not shrunk.
    pub needs_long_run: bool,
    /// Shrinking ran out of tries or of time.
    pub is_best_so_far: bool,
    /// The program's path beside the correct one: the traced path, or else one that it printed.
    pub path: Option<Arc<Comparison>>,
    pub trace: Result<Arc<Trace>, Untraced>,
}

impl Report {
    /// Of a program that did not compile.
    pub fn unjudged(findings: Findings) -> Self {
        Self { findings, tally: Tally::default() }
    }
}

impl Tally {
    pub(super) fn new(cases: &[Case], trials: &[Trial]) -> Self {
        let verdict = |sample: &Case| trials.iter().find(|trial| trial.room == sample.room).map(Trial::verdict);
        Self {
            passed: trials.iter().filter(|trial| trial.passed()).count(),
            total: trials.len(),
            suite_size: cases.len(),
            is_cut_short: trials.len() < cases.len() || trials.iter().any(Trial::is_in_doubt),
            samples: cases.iter().filter(|case| case.is_sample()).filter_map(verdict).collect(),
        }
    }
}

impl Findings {
    pub(super) fn new(submission: &Submission, source: Option<Arc<Source>>) -> Self {
        Self {
            program: submission.name(),
            language: source.as_ref().map(|source| source.language).or(submission.language()),
            source,
            verdict: Verdict::Accepted,
            compiler_words: String::new(),
            facts: Vec::new(),
            counterexample: None,
            diagnosis: None,
            searched: Searched::Not,
        }
    }

    /// `last_line` is the last that ran, if the program was seen to crash.
    pub(super) fn explain_error(&mut self, trial: &Trial, last_line: Option<usize>) {
        let source = self.source.as_ref().filter(|_| trial.verdict() == Verdict::RuntimeError);
        let fact = source.and_then(|source| facts::of_runtime_error(source, trial, last_line));
        let is_news = |fact: &Fact| fact.line().is_none() || self.facts.iter().all(|known| known.line() != fact.line());
        self.facts.extend(fact.filter(is_news));
    }

    /// The one with which the report begins. There is none unless the program was traced.
    pub fn wrong_move(&self) -> Option<WrongMove> {
        self.trace()?.finding.first()
    }

    pub fn trace(&self) -> Option<&Trace> {
        self.counterexample.as_ref()?.trace.as_deref().ok()
    }

    pub fn first_wrong_move(&self) -> Option<u64> {
        match self.trace() {
            Some(trace) => trace.finding.wrong_move.map(|wrong| wrong.number),
            None => self.counterexample.as_ref()?.path.as_ref()?.first_wrong_move(),
        }
    }

    pub fn misreading(&self) -> Option<Misreading> {
        match self.diagnosis?.cause {
            Cause::Misreading(misreading) => Some(misreading),
            _ => None,
        }
    }

    pub fn fix(&self) -> Option<&Fix> {
        if let Searched::Found(fix) = &self.searched { Some(fix) } else { None }
    }

    /// The one line to look at first: where a change is enough, or else where things were first seen to go wrong.
    pub fn suspect(&self) -> Option<usize> {
        let seen = self.seen_suspect();
        let Some(fix) = self.fix() else { return seen };
        seen.filter(|line| fix.lines.contains(line)).or(fix.lines.iter().chain(&fix.debugging).next().copied()).or(seen)
    }

    pub fn seen_suspect(&self) -> Option<usize> {
        self.trace().and_then(|trace| trace.suspect).or_else(|| self.facts.iter().find_map(Fact::line))
    }

    /// Every line that the report marks, in order.
    pub fn marked_lines(&self) -> Vec<usize> {
        let traced = self.trace().into_iter().flat_map(|trace| trace.marks.keys().copied());
        let mut lines: BTreeSet<_> = traced.collect();
        // A crash that comes after the wrong move has its sentence, and need not crowd the marks.
        let has_space = lines.len() < MOST_MARKS;
        lines.extend(self.facts.iter().filter_map(Fact::line).filter(|_| has_space));
        lines.into_iter().collect()
    }
}

impl Counterexample {
    pub(super) fn new(trial: Trial, path: Option<Arc<Comparison>>, trace: Result<Arc<Trace>, Untraced>) -> Self {
        Self {
            expected: trial.expected,
            actual: trial.output.stdout.start(400),
            end: trial.output.end,
            time_limit: trial.time_limit,
            end_of_stderr: trial.output.stderr.last_lines(8),
            ticks: trial.ticks,
            needs_long_run: trial.needs_long_run(),
            is_best_so_far: false,
            path,
            trace,
            room: trial.room,
        }
    }
}

/// One run that is not judged, to see what a program prints.
pub enum Tryout {
    Ran(Trial),
    /// With the compiler's words.
    Rejected(String),
}
