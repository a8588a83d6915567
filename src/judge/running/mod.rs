//! Builds and runs a learner's program. This is the part of the judge that needs an operating system.

mod build_folder;
pub(super) mod examiner;
mod following;
pub(super) mod investigation;
mod one_room;
mod process;
mod program;
mod recorder;
#[cfg(test)]
mod tests;
pub(super) mod threads;
mod tools;

pub use one_room::{check_one_room, walk_through};
pub use program::{language_of, source_of};

use super::source::SourceLanguage;
use super::{Error, Progress, Report, Settings, Submission, Verdict, facts, suite};
use crate::interrupt::{Cancel, Unfinished};
use examiner::{Examiner, TimeLimits};
use investigation::Investigation;
use process::Launcher;
use program::{Built, Program};
use std::time::Duration;

impl Settings {
    const PROBLEM_TIME_LIMIT: Duration = Duration::from_secs(2);

    pub(super) fn time_limits(self, language: Option<SourceLanguage>) -> TimeLimits {
        let usual = self.time_limit.unwrap_or(Self::PROBLEM_TIME_LIMIT);
        let second_run = self.time_limit.or(language.and_then(SourceLanguage::extended_time_limit)).unwrap_or(usual);
        TimeLimits { usual, second_run }
    }
}

/// Runs the whole check. Every process and file that it made is gone when it returns.
pub fn check(
    submission: &Submission,
    settings: Settings,
    cancel: &Cancel,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    progress(Progress::default());
    with_program(submission, cancel, |program, launcher, report| {
        let runner = |input: &str, time| program.run(launcher, input, time);
        let examiner = Examiner::new(&runner, settings.time_limits(report.language), progress);
        let cases = suite::cases(settings.seed);
        let trials = examiner.judge(&cases, program.workers())?;
        report.count(&cases, &trials);
        if report.passed < report.total {
            Investigation { program, launcher, examiner: &examiner, trials: &trials, progress }.explain(report)?;
        }
        Ok(())
    })
}

/// Builds the program and has `examine` fill in its report, unless it does not compile.
fn with_program(
    submission: &Submission,
    cancel: &Cancel,
    examine: impl FnOnce(&Program, &Launcher, &mut Report) -> Result<(), Error>,
) -> Result<Report, Error> {
    // Reading may wait on a pipe, and must not hold up Ctrl-C.
    let source = source_of(submission)?;
    // Declared before the rest, so that an interrupted process exits only after they are cleaned up.
    let _unfinished = Unfinished::begin();
    let launcher = Launcher::new(cancel)?;
    let mut report = Report::new(submission, source.clone());
    let Some(source) = source else {
        examine(&Program::of_command(submission.words()), &launcher, &mut report)?;
        return Ok(report);
    };
    match program::build(source.clone(), &launcher)? {
        Built::Program(program) => examine(&program, &launcher, &mut report)?,
        Built::Rejected(words) => {
            report.verdict = Verdict::CompileError;
            report.facts = facts::of_rejection(&source, &words);
            report.compiler_words = words;
        }
    }
    Ok(report)
}
