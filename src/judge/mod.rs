//! Checks a learner's program: judge, diagnose, shrink, and read the path that it printed.

mod capture;
mod diagnose;
mod examiner;
pub mod interrupt;
mod printed;
mod process;
pub mod program;
mod report;
mod shrink;
pub mod source;
mod strays;
pub mod suite;
mod trial;
mod workshop;

pub use diagnose::{Cause, Diagnosis};
pub use interrupt::Cancel;
pub use process::{End, MEMORY_LIMIT_MIB};
pub use report::{Counterexample, Report};
pub use trial::Verdict;

use examiner::Examiner;
use program::{Built, Submission};
use std::io;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub time_limit: Duration,
    pub seed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self { time_limit: Duration::from_secs(2), seed: suite::DEFAULT_SEED }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Compiling,
    Judging,
    Shrinking,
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
    MissingTool { tool: &'static str, language: source::SourceLanguage },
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
    let _running = interrupt::Running::begin();
    progress(Progress::default());
    let launcher = process::Launcher::new(cancel);
    let mut report = Report::new(submission, settings);
    let program = match program::build(submission, &launcher)? {
        Built::Program(program) => program,
        Built::Rejected(words) => {
            return Ok(Report { verdict: Verdict::CompileError, compiler_words: words, ..report });
        }
    };

    let examiner = Examiner::new(&program, &launcher, settings.time_limit, progress);
    let trials = examiner.judge(&suite::cases(settings.seed))?;
    report.total = trials.len();
    report.passed = trials.iter().filter(|trial| trial.passed()).count();
    let Some(smallest) = trials.iter().find(|trial| !trial.passed()) else { return Ok(report) };

    report.compiler_words = program.warnings.clone();
    report.diagnosis = diagnose::diagnose(&trials, program.opens_a_file);
    let defined = |room: &_| report.diagnosis.is_none_or(|diagnosis| diagnosis.is_defined_in(room));
    // Where a diagnosed robot is undefined the program does anything, and that room would teach nothing.
    let telling = || trials.iter().filter(|trial| !trial.passed() && defined(&trial.room));
    let alike = telling().find(|trial| trial.verdict() == smallest.verdict());
    let failure = alike.or(telling().next()).unwrap_or(smallest).clone();
    report.verdict = failure.verdict();
    report.counterexample = Some(if failure.needs_long_run() {
        Counterexample::of_long_run(failure)
    } else {
        let (failure, is_minimal) = shrink::shrink(failure, &examiner, defined)?;
        Counterexample::of_small_room(failure, is_minimal)
    });
    Ok(report)
}

#[cfg(test)]
mod tests;
