//! Confirms a mutant that passed in a batch, by building and running it as the learner's program was.
//!
//! The mutant is still confined and its debugging output is still silenced, but it has no probe and counts no steps.

use super::edit::SourceEdit;
use super::search::Search;
use super::test_cases::{SCORED_ROOMS, test_case};
use super::{Change, Fault, Fix, Sign, diff, instrumentation, silencing};
use crate::input;
use crate::judge::code::spliced;
use crate::judge::examine::all_of;
use crate::judge::reading::Reading;
use crate::judge::runners::{Batch, BatchRunner, Built, Executable, MutantResult, QuickRun, Runner};
use crate::judge::source::SourceLanguage;
use crate::judge::{End, Error};
use crate::rules::{Room, solve};
use futures_util::future::join;
use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Why a mutant was not confirmed.
enum Failure {
    NotBuilt,
    StackOverflow,
    /// The mutant failed this room in another way.
    In(Arc<Room>),
}

impl<R: Runner> Search<'_, R> {
    /// Builds and runs the program with these edits, which are in the order of the hints. Returns the fix if it passes.
    /// If it fails a room, that room becomes a test case.
    pub async fn confirm(&mut self, edits: &[&SourceEdit]) -> Result<Option<Fix>, Error> {
        let quiet = self.quiet_text(edits);
        let built = self.build(&quiet).await?;
        let (quickly, really) = join(self.first_quick_failure(edits), self.first_failure(built)).await;
        let (quickly, mut failure) = (quickly?, really?);
        let needs_deeper_recursion =
            matches!(failure, Some(Failure::StackOverflow)) && self.source.language == SourceLanguage::Python;
        if needs_deeper_recursion {
            let deeper = self.build(&format!("{}{quiet}", instrumentation::RAISE_RECURSION_LIMIT)).await?;
            failure = self.first_failure(deeper).await?;
        }
        let failure = failure.or(quickly);
        if let Some(Failure::In(room)) = &failure {
            self.tester.test_cases.insert(SCORED_ROOMS, test_case(room, self.analysis.outline));
        }
        if failure.is_some() {
            self.tester.budget.charge_for_confirming();
            return Ok(None);
        }
        Ok(Some(Fix {
            faults: edits.iter().map(|edit| self.fault(edit)).collect(),
            change: (!edits.is_empty()).then(|| self.change(edits)),
            debugging: self.debugging_lines(),
            needs_deeper_recursion,
            rooms: self.rooms.count(),
        }))
    }

    /// Builds a mutant's text with the judge's own tools, confined.
    pub async fn build(&self, text: &str) -> Result<Built<R::Executable>, Error> {
        self.runner.build_mutant(self.source.mutant(text).into(), &self.tester.batch_runner).await
    }

    /// Runs a mutant in a batch of its own, in the rooms that confirm it quickly. Returns `None` if it passes them all.
    async fn first_quick_failure(&self, edits: &[&SourceEdit]) -> Result<Option<Failure>, Error> {
        let rooms = &self.rooms.confirmed_quickly;
        if rooms.is_empty() {
            return Ok(None);
        }
        let test_cases: Vec<_> = rooms.iter().map(|room| test_case(room, self.analysis.outline)).collect();
        let mutants = vec![self.tester.mutant(edits.iter().copied())];
        let batch = Batch { mutants, test_cases: test_cases.clone(), scored_rooms: 0, time: self.tester.time_left() };
        let results = self.tester.batch_runner.run_batch(batch).await?;
        let runs = results.first().map_or(&[][..], MutantResult::runs);
        let is_failed = |index: &usize| runs.get(*index).and_then(QuickRun::answer) != Some(test_cases[*index].answer);
        Ok((0..rooms.len()).find(is_failed).map(|index| Failure::In(rooms[index].clone())))
    }

    /// Runs a mutant cold, in the rooms that really confirm it. Returns `None` if it passes them all.
    async fn first_failure(&self, built: Built<R::Executable>) -> Result<Option<Failure>, Error> {
        let Built::Executable(executable) = built else { return Ok(Some(Failure::NotBuilt)) };
        let next = Cell::new(0);
        let work = async |_| {
            while let Some(room) = self.rooms.confirmed_really.get(next.get()) {
                let index = next.replace(next.get() + 1);
                // The time is generous, since the machine may be busy. A batch has counted the mutant's steps.
                let time =
                    (4 * self.settings.time_limits(Some(self.source.language)).second_run).min(self.tester.time_left());
                let output = executable.run(input::write(room), time).await?;
                if output.end != End::Exited(0) || Reading::Whole.answer(&output) != Some(solve(room)) {
                    next.set(self.rooms.confirmed_really.len());
                    let failure =
                        if output.overflowed_stack() { Failure::StackOverflow } else { Failure::In(room.clone()) };
                    return Ok(Some((index, failure)));
                }
            }
            Ok(None)
        };
        // A native run is so short that a core would idle between two of them, unless another were waiting.
        let runs_per_worker = if self.source.language.is_c_or_cpp() { 2 } else { 1 };
        let failures = all_of((0..runs_per_worker * executable.workers()).map(work)).await?;
        Ok(failures.into_iter().flatten().min_by_key(|(index, _)| *index).map(|(_, failure)| failure))
    }

    fn fault(&self, edit: &SourceEdit) -> Fault {
        let change = self.change(&[edit]);
        let is_missing_code = change.diff.iter().all(|line| line.sign == Sign::Added);
        Fault { lines: edit.lines.clone(), is_missing_code, change }
    }

    fn change(&self, edits: &[&SourceEdit]) -> Change {
        let mended = spliced(&self.source.text, SourceEdit::splices_of(edits.iter().copied()));
        Change {
            patch: diff::patch(self.source, &mended),
            diff: diff::lines(&self.source.text, &mended),
            mended: self.source.mutant(&mended).into(),
            quiet: self.source.mutant(&self.quiet_text(edits)).into(),
        }
    }

    /// Returns the program with these edits, and without its debugging output.
    fn quiet_text(&self, edits: &[&SourceEdit]) -> String {
        let silencing = silencing::splices(self.analysis, &self.tester.debug_prints);
        spliced(&self.source.text, SourceEdit::splices_of(edits.iter().copied()).chain(&silencing))
    }

    /// Returns the lines of the silenced prints and prompts, in order.
    fn debugging_lines(&self) -> Vec<usize> {
        let outline = self.analysis.outline;
        let mut lines: BTreeSet<_> = self.tester.debug_prints.iter().map(|node| outline.line(*node)).collect();
        lines.extend(silencing::prompts(self.analysis).into_iter().map(|tokens| outline.tokens[tokens.start].line));
        lines.into_iter().collect()
    }
}
