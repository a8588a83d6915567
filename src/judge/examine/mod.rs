//! The steps of a check, on any [`Runner`]. [`check`] runs them in order.
//!
//! | Module | Job |
//! |---|---|
//! | `examiner` | Runs the program in rooms, within budgets of runs and of time |
//! | `investigation` | Explains a failed suite, by calling the next three |
//! | `diagnose` | Names the fault, from the answers in many rooms |
//! | `shrink` | Makes a failing room smaller |
//! | `following` | Records the program in that room, for the tracer |
//! | `one_room` | Checks, traces or just runs a program in a single room |

pub(super) mod diagnose;
pub(super) mod examiner;
mod following;
pub(super) mod investigation;
mod one_room;
pub(super) mod shrink;

#[cfg(test)]
pub(super) use following::{RecordingBudget, record};
pub(super) use one_room::{check_one_room, try_out, walk_through};

use super::report::{Findings, Tally};
use super::runners::{Built, Executable, Rejection, Runner};
use super::source::{Source, SourceLanguage, is_a_notebook};
use super::{CheckOptions, Error, Fact, Progress, Report, Submission, Verdict, facts, starter, suite};
use examiner::{Examiner, Starts, TimeLimits};
use investigation::{Explained, Investigation};
use std::sync::Arc;
use std::time::Duration;

impl CheckOptions {
    const PROBLEM_TIME_LIMIT: Duration = Duration::from_secs(2);
    const PYTHON_SEARCH_TIME: Duration = Duration::from_secs(40);
    const COMPILED_SEARCH_TIME: Duration = Duration::from_secs(80);

    /// Returns the time limits for a room's first and second runs. A limit that the user chose holds for both.
    pub(super) fn time_limits(self, language: Option<SourceLanguage>) -> TimeLimits {
        if let Some(chosen) = self.time_limit {
            return TimeLimits { usual: chosen, second_run: chosen };
        }
        let extended = language.and_then(SourceLanguage::extended_time_limit);
        TimeLimits { usual: Self::PROBLEM_TIME_LIMIT, second_run: extended.unwrap_or(Self::PROBLEM_TIME_LIMIT) }
    }

    /// Returns the time limit of the search for a fix. Unless it was chosen, it is no less than that of one room.
    /// It is a last resort, since the search is bounded by its work.
    pub(super) fn search_time(self, language: SourceLanguage) -> Duration {
        let usual = match language {
            SourceLanguage::Python => Self::PYTHON_SEARCH_TIME,
            _ => Self::COMPILED_SEARCH_TIME,
        };
        self.search_time.unwrap_or(usual.max(self.time_limit.unwrap_or_default()))
    }
}

/// Builds a program, judges it on the suite and explains any failure. `source` is `None` for a command.
pub(super) async fn check(
    runner: &impl Runner,
    submission: &Submission,
    source: Option<Arc<Source>>,
    settings: CheckOptions,
    progress: &dyn Fn(Progress),
) -> Result<Report, Error> {
    progress(Progress::default());
    let mut findings = Findings::new(submission, source);
    let Some(program) = build(runner, submission, &mut findings).await? else { return Ok(Report::unjudged(findings)) };
    if findings.source.as_deref().is_some_and(starter::is_untouched) {
        return Ok(Report::unjudged(Findings { verdict: Verdict::WrongAnswer, is_not_begun: true, ..findings }));
    }
    let cases = suite::cases(settings.seed);
    let mut starts = Starts::WarmIfAlike;
    // If warm runs prove to differ from cold ones, a second pass starts every run cold.
    loop {
        let examiner = Examiner::new(&program, settings.time_limits(findings.language), progress);
        let trials = examiner.judge(&cases, starts).await?;
        let investigation = Investigation { program: &program, examiner: &examiner, trials: &trials, progress };
        match investigation.explain(&mut findings).await? {
            Explained::Done => return Ok(Report { findings, tally: Tally::new(&cases, &trials) }),
            Explained::WarmRunsDiffer => starts = Starts::Cold,
        }
    }
}

/// Builds the program. Returns `None` if the compiler rejects it, and puts the reason in `findings`.
async fn build<R: Runner>(
    runner: &R,
    submission: &Submission,
    findings: &mut Findings,
) -> Result<Option<R::Executable>, Error> {
    if findings.source.as_ref().is_some_and(|source| is_a_notebook(&source.text)) {
        return Err(Error::Notebook { name: submission.name() });
    }
    match runner.build(submission, findings.source.clone()).await? {
        Built::Executable(program) => {
            if let (Some(source), Some(standard)) = (&mut findings.source, program.standard()) {
                Arc::make_mut(source).standard = Some(standard);
            }
            Ok(Some(program))
        }
        Built::Rejected(Rejection { words: compiler_output, only_standard }) => {
            findings.verdict = Verdict::CompileError;
            if let Some(source) = &findings.source {
                findings.facts = facts::of_rejection(source, &compiler_output);
            }
            if let Some(option) = only_standard {
                findings.facts.push(Fact::NoCpp20 { option });
            }
            findings.compiler_output = compiler_output;
            Ok(None)
        }
    }
}

/// Runs futures together, and returns their results or the first error.
/// It waits for all of them even if one fails, so that nothing is left running.
pub(super) async fn all_of<T>(
    futures: impl Iterator<Item = impl Future<Output = Result<T, Error>>>,
) -> Result<Vec<T>, Error> {
    futures_util::future::join_all(futures).await.into_iter().collect()
}
