//! Builds and runs a learner's program. This is the part of the judge that needs an operating system.

mod build_folder;
pub(super) mod examiner;
mod following;
pub(super) mod investigation;
mod process;
mod program;
mod recorder;
#[cfg(test)]
mod tests;
pub(super) mod threads;
pub mod timing;
mod tools;

use super::source::SourceLanguage;
use super::{Error, Progress, Report, Settings, Submission, Verdict, facts, suite};
use crate::interrupt::{Cancel, Unfinished};
use examiner::{Examiner, TimeLimits};
use investigation::Investigation;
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
    // Reading may wait on a pipe, and must not hold up Ctrl-C.
    let source = program::source_of(submission)?;
    // Declared before the rest, so that an interrupted process exits only after they are cleaned up.
    let _unfinished = Unfinished::begin();
    progress(Progress::default());
    let launcher = process::Launcher::new(cancel);
    let mut report = Report::new(submission);
    let built = match (source, submission) {
        (Some(source), _) => program::build(source, &launcher)?,
        (None, command) => Built::Program(Program::of_command(command.words()).into()),
    };
    let program = match built {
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
