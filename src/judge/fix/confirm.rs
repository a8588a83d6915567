//! Confirms a mutant that passed in a batch, by building and running it as the learner's program was.
//!
//! The mutant is still confined and its debugging output is still silenced, but it does not count its steps.

use super::edit::{Rarity, SourceEdit};
use super::search::Search;
use super::{Change, Fix, Sign, diff, instrumentation};
use crate::input;
use crate::judge::code::spliced;
use crate::judge::output::Output;
use crate::judge::reading::Reading;
use crate::judge::runners::{BatchRunner, Built, Executable, Runner};
use crate::judge::source::SourceLanguage;
use crate::judge::{End, Error, Submission};
use crate::rules::{Room, solve};
use std::collections::BTreeSet;
use std::time::Duration;

/// How long a confirmation goes on trying rooms of the suite, counted from its build. Its cold runs ignore this limit.
const TIME_TO_CONFIRM: Duration = Duration::from_millis(1500);

/// Why a mutant was not confirmed.
#[derive(PartialEq)]
enum Failure {
    StackOverflow,
    /// The mutant did not build, failed a room in another way, or came too late to be tested.
    Other,
}

impl<R: Runner> Search<'_, R> {
    /// Builds and runs the program with these edits. Returns the fix if it passes, and `None` if it does not.
    pub async fn confirm(&self, edits: &[&SourceEdit]) -> Result<Option<Fix>, Error> {
        let splices = || edits.iter().flat_map(|edit| &edit.splices);
        let silencing = instrumentation::silencing(self.analysis, &self.debug_prints);
        let quiet = spliced(&self.source.text, splices().chain(&silencing));

        let mut failure = self.first_failure(&quiet).await?;
        let needs_deeper_recursion =
            failure == Some(Failure::StackOverflow) && self.source.language == SourceLanguage::Python;
        if needs_deeper_recursion {
            failure = self.first_failure(&format!("{}{quiet}", instrumentation::RAISE_RECURSION_LIMIT)).await?;
        }
        if failure.is_some() {
            return Ok(None);
        }

        let mut lines = Vec::new();
        for line in edits.iter().flat_map(|edit| &edit.lines) {
            if !lines.contains(line) {
                lines.push(*line);
            }
        }
        let mut missing_after = lines.clone();
        for edit in edits {
            let changed = diff::lines(&self.source.text, &spliced(&self.source.text, &edit.splices));
            if changed.iter().any(|line| line.sign == Sign::Removed) {
                missing_after.retain(|line| !edit.lines.contains(line));
            }
        }
        let is_plausible = !edits.is_empty() && edits.iter().all(|edit| edit.rarity < Rarity::Implausible);
        let mended = spliced(&self.source.text, splices());
        let change = is_plausible.then(|| Change {
            patch: diff::patch(self.source, &mended),
            diff: diff::lines(&self.source.text, &mended),
            mended: self.source.mutant(&mended).into(),
            quiet: self.source.mutant(&quiet).into(),
        });
        let rooms = self.test_cases.len();
        Ok(Some(Fix { lines, missing_after, change, debugging: self.debugging_lines(), needs_deeper_recursion, rooms }))
    }

    /// Builds a mutant's text with the judge's own tools, confined.
    pub async fn build(&self, text: &str) -> Result<Built<R::Executable>, Error> {
        let submission = Submission::Pasted { text: text.into(), language: self.source.language };
        self.runner.build(&submission, Some(self.source.mutant(text).into())).await
    }

    /// Runs a mutant cold in the failing room, the samples and the longest runs, and then warm in as much of the rest of
    /// the suite as time allows. Returns `None` if it passes them all.
    async fn first_failure(&self, text: &str) -> Result<Option<Failure>, Error> {
        if self.time_left() < self.search_time / 10 {
            return Ok(Some(Failure::Other));
        }
        let Built::Executable(executable) = self.build(text).await? else {
            return Ok(Some(Failure::Other));
        };
        let (cold, rest): (Vec<_>, Vec<_>) =
            self.suite.iter().partition(|case| case.is_sample() || case.is_among_the_longest());
        let deadline = self.batch_runner.now() + TIME_TO_CONFIRM;

        for room in [&self.counterexample.room].into_iter().chain(cold.iter().map(|case| &case.room)) {
            let output = executable.run(input::write(room), self.time_for_a_run()).await?;
            if let Some(failure) = failure_in(room, &output) {
                return Ok(Some(failure));
            }
        }
        for case in rest {
            if self.batch_runner.now() >= deadline || self.time_left() < self.search_time / 20 {
                break;
            }
            let input = input::write(&case.room);
            let time = self.time_for_a_run();
            let output = match executable.run_warm(input.clone(), time).await? {
                Some(output) => output,
                None => executable.run(input, time).await?,
            };
            if let Some(failure) = failure_in(&case.room, &output) {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    fn time_left(&self) -> Duration {
        self.search_time.saturating_sub(self.batch_runner.now())
    }

    fn time_for_a_run(&self) -> Duration {
        self.settings.time_limits(Some(self.source.language)).second_run.min(self.time_left())
    }

    /// Returns the lines of the silenced prints and prompts, in order.
    fn debugging_lines(&self) -> Vec<usize> {
        let outline = self.analysis.outline;
        let mut lines: BTreeSet<_> = self.debug_prints.iter().map(|node| outline.line(*node)).collect();
        lines.extend(
            instrumentation::prompts(self.analysis).into_iter().map(|tokens| outline.tokens[tokens.start].line),
        );
        lines.into_iter().collect()
    }
}

/// Judges one run. Returns `None` if the mutant exited normally with the right answer.
fn failure_in(room: &Room, output: &Output) -> Option<Failure> {
    if output.end == End::Exited(0) && Reading::Whole.answer(output) == Some(solve(room)) {
        None
    } else if output.overflowed_stack() {
        Some(Failure::StackOverflow)
    } else {
        Some(Failure::Other)
    }
}
