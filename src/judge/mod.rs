//! Checks a learner's program: judge, diagnose, shrink, and follow its robot to the first wrong move.

mod capture;
mod code;
mod diagnose;
mod end;
mod examiner;
mod facts;
mod investigation;
mod printed;
mod process;
pub mod program;
mod reading;
mod report;
mod shrink;
pub mod source;
pub mod suite;
mod threads;
pub mod timing;
mod tools;
pub mod trace;
mod trial;
mod workshop;

pub use diagnose::{Cause, Diagnosis};
pub use end::{Crash, End};
pub use facts::Fact;
pub use process::MEMORY_LIMIT_MIB;
pub use report::{Counterexample, Report};
pub use trial::Verdict;

use crate::interrupt::{Cancel, Unfinished};
use examiner::{Examiner, TimeLimits};
use investigation::Investigation;
use process::Output;
use program::{Built, Submission};
use source::SourceLanguage;
use std::io;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Without one, a program has what the problem's judge allowed its language.
    pub time_limit: Option<Duration>,
    pub seed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self { time_limit: None, seed: suite::DEFAULT_SEED }
    }
}

impl Settings {
    const PROBLEM_TIME_LIMIT: Duration = Duration::from_secs(2);

    fn time_limits(self, language: Option<SourceLanguage>) -> TimeLimits {
        let usual = self.time_limit.unwrap_or(Self::PROBLEM_TIME_LIMIT);
        let second_run = self.time_limit.or(language.and_then(SourceLanguage::extended_time_limit)).unwrap_or(usual);
        TimeLimits { usual, second_run }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Compiling,
    Judging,
    Shrinking,
    Tracing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub stage: Stage,
    pub done: usize,
    pub of: usize,
}

/// Why there is no verdict.
#[derive(Debug)]
pub enum Error {
    Unreadable { name: String, error: io::Error },
    NotSource { name: String },
    UnknownLanguage { name: String },
    MissingTool { tool: &'static str, language: SourceLanguage },
    CannotStart { name: String, error: io::Error },
    System(io::Error),
    Cancelled,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

/// Runs the whole check. Every process and file that it made is gone when it returns.
pub fn check(
    submission: &Submission,
    settings: Settings,
    cancel: &Cancel,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    // Declared first, so that an interrupted process exits only after the rest is cleaned up.
    let _unfinished = Unfinished::begin();
    progress(Progress::default());
    let launcher = process::Launcher::new(cancel);
    let mut report = Report::new(submission);
    let program = match program::build(submission, &launcher)? {
        Built::Program(program) => program,
        Built::Rejected(source, words) => {
            report.verdict = Verdict::CompileError;
            report.facts = facts::of_rejection(&source, &words);
            report.source = Some(source);
            report.compiler_words = words;
            return Ok(report);
        }
    };

    let runner = |input: &str, time| program.run(&launcher, input, time);
    let examiner = Examiner::new(&runner, settings.time_limits(report.language), progress);
    let cases = suite::cases(settings.seed);
    let trials = examiner.judge(&cases)?;
    report.count(&cases, &trials);
    if report.passed < report.total {
        Investigation { program: &program, launcher: &launcher, examiner: &examiner, trials: &trials, progress }
            .explain(&mut report)?;
    }
    Ok(report)
}

#[cfg(test)]
mod tests;
