//! Judging, diagnosing, shrinking and following a program, on any [`Runner`].
//!
//! The `Examiner` runs the suite's rooms within its budgets. If one fails, the `Investigation` has `diagnose` name the fault,
//! `shrink` make the room smaller, and `following` record the program there.

pub(super) mod diagnose;
pub(super) mod examiner;
mod following;
pub(super) mod investigation;
mod one_room;
pub(super) mod shrink;

#[cfg(test)]
pub(super) use following::{Patience, record};
pub(super) use one_room::{check_one_room, try_out, walk_through};

use super::report::{Findings, Tally};
use super::runners::{Built, Executable, Rejection, Runner};
use super::source::{Source, SourceLanguage, is_a_notebook};
use super::{Error, Fact, Progress, Report, Settings, Submission, Verdict, facts, suite};
use examiner::{Examiner, Starts, TimeLimits};
use investigation::{Explained, Investigation};
use std::sync::Arc;
use std::time::Duration;

impl Settings {
    const PROBLEM_TIME_LIMIT: Duration = Duration::from_secs(2);

    pub(super) fn time_limits(self, language: Option<SourceLanguage>) -> TimeLimits {
        let usual = self.time_limit.unwrap_or(Self::PROBLEM_TIME_LIMIT);
        let second_run = self.time_limit.or(language.and_then(SourceLanguage::extended_time_limit)).unwrap_or(usual);
        TimeLimits { usual, second_run }
    }

    pub(super) fn search_time(self, language: SourceLanguage) -> Duration {
        self.search_time.unwrap_or(Duration::from_secs(if language == SourceLanguage::Python { 10 } else { 20 }))
    }
}

/// The whole check. A command has no source.
pub(super) async fn check(
    runner: &impl Runner,
    submission: &Submission,
    source: Option<Arc<Source>>,
    settings: Settings,
    progress: &dyn Fn(Progress),
) -> Result<Report, Error> {
    progress(Progress::default());
    let mut findings = Findings::new(submission, source);
    let Some(program) = build(runner, submission, &mut findings).await? else { return Ok(Report::unjudged(findings)) };
    let cases = suite::cases(settings.seed);
    let mut starts = Starts::WarmIfAlike;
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

/// There is none if it does not compile, and then the findings say why.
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
        Built::Rejected(Rejection { words, only_standard }) => {
            findings.verdict = Verdict::CompileError;
            findings.facts = findings.source.iter().flat_map(|source| facts::of_rejection(source, &words)).collect();
            findings.facts.extend(only_standard.map(|option| Fact::NoCpp20 { option }));
            findings.compiler_words = words;
            Ok(None)
        }
    }
}

/// Waits for all of them even if one fails, so that nothing is left running.
pub(super) async fn all_of<T>(
    works: impl Iterator<Item = impl Future<Output = Result<T, Error>>>,
) -> Result<Vec<T>, Error> {
    futures_util::future::join_all(works).await.into_iter().collect()
}
