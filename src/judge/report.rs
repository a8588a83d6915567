//! The results of a check, as data.

use super::Submission;
use super::fix::{Fault, Fix, Lead, SearchResult};
use super::source::{Source, SourceLanguage};
use super::suite::SuiteRoom;
use super::trace::{MOST_MARKS, Trace, Untraced, WrongMove};
use super::trial::Trial;
use super::{Cause, Diagnosis, End, Fact, Verdict, facts};
use crate::lesson::compare::Comparison;
use crate::lesson::misreading::Misreading;
use crate::rules::Room;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

/// A counterexample keeps this many characters of standard output.
const OUTPUT_CHARACTERS_KEPT: usize = 400;
/// A counterexample keeps this many lines of standard error.
const STDERR_LINES_KEPT: usize = 8;

/// The result of checking a program on the whole suite.
#[derive(Clone, Debug)]
pub struct Report {
    pub findings: Findings,
    pub tally: Tally,
}

/// The result of checking a program in one room, which is too little for a score or a diagnosis.
#[derive(Clone, Debug)]
pub struct RoomReport {
    pub room: Arc<Room>,
    pub findings: Findings,
}

/// How many of the suite's rooms a program passed.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub passed: usize,
    /// Counts the rooms that were run, which may be fewer than `suite_size`.
    pub total: usize,
    pub suite_size: usize,
    /// Is true if some rooms were not run or did not get their full time. `passed` is then not a fair score.
    pub is_cut_short: bool,
    /// Holds the verdicts of sample 1 and sample 2.
    pub samples: Vec<Verdict>,
}

/// A program's verdict, and all that was found to explain it.
#[derive(Clone, Debug)]
pub struct Findings {
    /// Holds the submission's name, in a form that is safe to show.
    pub program: String,
    pub language: Option<SourceLanguage>,
    /// Is `None` for a command.
    pub source: Option<Arc<Source>>,
    pub verdict: Verdict,
    /// Is true for an untouched starter file. It is run in no room, and its verdict is a wrong answer.
    pub is_not_begun: bool,
    /// Holds the compiler's errors, or its warnings about a program that built and then failed.
    pub compiler_output: String,
    pub facts: Vec<Fact>,
    pub counterexample: Option<Counterexample>,
    pub diagnosis: Option<Diagnosis>,
    /// Holds a wrong program's answer in each room where it printed something and ended normally, or `None` if that was no
    /// lone number.
    pub answers: HashMap<Arc<Room>, Option<u64>>,
    /// Holds the result of the search for a fix, which runs after the check.
    pub searched: SearchResult,
}

/// Why a line is suspected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grounds {
    /// A fix changes it.
    Fix,
    /// Things were first seen to go wrong there.
    Seen,
    /// An edit there helped much, though no fix was found.
    Lead,
    /// The compiler warned of it.
    Warning,
}

/// A room that the program fails, and what the program did there.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub room: Arc<Room>,
    pub expected: u64,
    /// Holds the start of what the program printed.
    pub actual: String,
    pub end: End,
    pub time_limit: Duration,
    pub end_of_stderr: String,
    /// Counts the ticks of the correct run, in the classic wording.
    pub ticks: u64,
    /// Is true if the failure may come from the length of the run, in which case the room was not shrunk.
    pub needs_long_run: bool,
    /// Is true if shrinking did not finish, as when it ran out of tries or of time.
    pub is_best_so_far: bool,
    /// Compares the program's path with the correct path. It comes from the trace, or else from what the program
    /// printed.
    pub path: Option<Arc<Comparison>>,
    pub trace: Result<Arc<Trace>, Untraced>,
}

impl Report {
    /// Makes the report of a program that did not compile, or is not begun.
    pub fn unjudged(findings: Findings) -> Self {
        Self { findings, tally: Tally::default() }
    }
}

impl Tally {
    pub(super) fn new(cases: &[SuiteRoom], trials: &[Trial]) -> Self {
        let verdict = |sample: &SuiteRoom| trials.iter().find(|trial| trial.room == sample.room).map(Trial::verdict);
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
            is_not_begun: false,
            compiler_output: String::new(),
            facts: Vec::new(),
            counterexample: None,
            diagnosis: None,
            answers: HashMap::new(),
            searched: SearchResult::NotSearched,
        }
    }

    /// Adds a fact that explains a runtime error, unless another fact already names its line.
    /// `last_line` is the last line that ran, if a trace saw the program crash.
    pub(super) fn explain_error(&mut self, trial: &Trial, last_line: Option<usize>) {
        if trial.verdict() != Verdict::RuntimeError {
            return;
        }
        let Some(source) = &self.source else { return };
        let Some(fact) = facts::of_runtime_error(source, trial, last_line) else { return };
        if fact.line().is_none() || self.facts.iter().all(|known| known.line() != fact.line()) {
            self.facts.push(fact);
        }
    }

    /// Returns the wrong move that the report begins with, or `None` if there is no trace or it has no wrong move.
    pub fn wrong_move(&self) -> Option<WrongMove> {
        self.trace()?.finding.first()
    }

    pub fn trace(&self) -> Option<&Trace> {
        self.counterexample.as_ref()?.trace.as_deref().ok()
    }

    /// Returns the number of the first move at which the two robots' paths part, from the trace or the printed path.
    pub fn first_wrong_move(&self) -> Option<u64> {
        match self.trace() {
            Some(trace) => trace.finding.wrong_move.map(|wrong| wrong.number),
            None => self.counterexample.as_ref()?.path.as_ref()?.first_wrong_move(),
        }
    }

    /// Returns the misreading that the diagnosis names first, if any.
    pub fn misreading(&self) -> Option<Misreading> {
        match self.diagnosis?.cause {
            Cause::Misreading(misreading) => Some(misreading),
            _ => None,
        }
    }

    /// Returns the line on which a function ends without its `return`, if the failure may come of that.
    pub fn missing_return(&self) -> Option<usize> {
        self.facts.iter().find(|fact| matches!(fact, Fact::MissingReturn { .. }))?.line()
    }

    pub fn fix(&self) -> Option<&Fix> {
        if let SearchResult::Found(fix) = &self.searched { Some(fix) } else { None }
    }

    /// Returns the fault that the hints are about, which is the first of the fix's.
    pub fn first_fault(&self) -> Option<&Fault> {
        self.fix()?.faults.first()
    }

    /// Returns the line that the compiler warned of, if its warning nearly always points at a fault.
    pub fn warned_line(&self) -> Option<usize> {
        facts::warned_line(self.source.as_ref()?, &self.compiler_output).filter(|_| self.counterexample.is_some())
    }

    /// Returns the line to look at first.
    pub fn suspect(&self) -> Option<usize> {
        Some(self.suspicion()?.0)
    }

    /// Returns the line to look at first, and the strongest grounds for that.
    pub fn suspicion(&self) -> Option<(usize, Grounds)> {
        let seen = self.seen_suspect();
        if let Some(fault) = self.first_fault() {
            // Missing code belongs as much to the line after it, where its lack may have been seen.
            let is_its_line = |line: &usize| {
                fault.lines.contains(line)
                    || (fault.is_missing_code && fault.lines.iter().any(|before| before + 1 == *line))
            };
            return Some((seen.filter(is_its_line).unwrap_or(fault.lines[0]), Grounds::Fix));
        }
        if let Some(line) = self.fix().and_then(|fix| fix.debugging.first()) {
            return Some((*line, Grounds::Fix));
        }
        let seen = seen.map(|line| (line, Grounds::Seen));
        if self.has_origin() {
            return seen;
        }
        let lead = match self.searched {
            SearchResult::Exhausted(lead) | SearchResult::OutOfTime(lead) => lead,
            _ => None,
        };
        match lead {
            Some(Lead { line }) if seen.is_some_and(|(seen, _)| (line..=line + 1).contains(&seen)) => seen,
            Some(Lead { line }) => Some((line, Grounds::Lead)),
            None => self.warned_line().map(|line| (line, Grounds::Warning)).or(seen),
        }
    }

    /// Tests whether the trace has gone back from the symptom to the line that made the wrong value.
    pub fn has_origin(&self) -> bool {
        self.trace().is_some_and(|trace| trace.finding.origin.is_some())
    }

    /// Returns the line where things were first seen to go wrong, by the trace or else by a fact.
    pub fn seen_suspect(&self) -> Option<usize> {
        self.trace().and_then(|trace| trace.suspect).or_else(|| self.facts.iter().find_map(Fact::line))
    }

    /// Returns every line that the report marks, in order.
    pub fn marked_lines(&self) -> Vec<usize> {
        let mut lines = BTreeSet::new();
        if let Some(trace) = self.trace() {
            lines.extend(trace.marks.keys().copied());
        }
        // Each fact has its own sentence, so its line is marked only if the trace leaves space.
        if lines.len() < MOST_MARKS {
            lines.extend(self.facts.iter().filter_map(Fact::line));
        }
        lines.into_iter().collect()
    }
}

impl Counterexample {
    pub(super) fn new(trial: Trial, path: Option<Arc<Comparison>>, trace: Result<Arc<Trace>, Untraced>) -> Self {
        Self {
            expected: trial.expected,
            actual: trial.output.stdout.start(OUTPUT_CHARACTERS_KEPT),
            end: trial.output.end,
            time_limit: trial.time_limit,
            end_of_stderr: trial.output.stderr.last_lines(STDERR_LINES_KEPT),
            ticks: trial.ticks,
            needs_long_run: trial.needs_long_run(),
            is_best_so_far: false,
            path,
            trace,
            room: trial.room,
        }
    }
}

/// The result of running a program once, without a verdict, to see what it prints.
pub enum Tryout {
    Ran(Trial),
    /// The program did not compile. This holds the compiler's output.
    Rejected(String),
}
