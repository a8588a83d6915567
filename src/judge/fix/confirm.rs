//! The last test of a copy, which is built and run as the program itself was. It is still confined, but has nothing else of the sieve's.

use super::edit::{Edit, Slip};
use super::search::Search;
use super::{Change, Fix, diff, harness};
use crate::input;
use crate::judge::code::spliced;
use crate::judge::reading::Reading;
use crate::judge::runners::{BatchRunner, Built, Executable, Runner};
use crate::judge::source::SourceLanguage;
use crate::judge::{End, Error, Submission};
use crate::rules::solve;
use std::time::Duration;

/// After the rooms that must start cold, a copy that has passed them all in the sieve gets this long for the rest.
const TIME_TO_CONFIRM: Duration = Duration::from_millis(1500);

impl<R: Runner> Search<'_, R> {
    /// There is none if it fails.
    pub async fn confirm(&self, edits: &[&Edit]) -> Result<Option<Fix>, Error> {
        let changes = || edits.iter().flat_map(|edit| &edit.splices);
        let quietening = harness::quietening(self.survey, &self.debugging);
        let quiet = spliced(&self.source.text, changes().chain(&quietening));
        let mut needs_deeper_recursion = false;
        let mut trouble = self.trouble_of(&quiet).await?;
        if trouble == Some(Trouble::TooDeep) && self.source.language == SourceLanguage::Python {
            needs_deeper_recursion = true;
            trouble = self.trouble_of(&format!("{}{quiet}", harness::DEEP_RECURSION)).await?;
        }
        let mut lines = Vec::new();
        for line in edits.iter().flat_map(|edit| &edit.lines) {
            lines.extend((!lines.contains(line)).then_some(*line));
        }
        let is_natural = !edits.is_empty() && edits.iter().all(|edit| edit.slip < Slip::Unheard);
        let mended = spliced(&self.source.text, changes());
        let change = is_natural.then(|| Change {
            patch: diff::patch(self.source, &mended),
            diff: diff::lines(&self.source.text, &mended),
            mended: self.source.mutant(&mended).into(),
            quiet: self.source.mutant(&quiet).into(),
        });
        let (debugging, rooms) = (self.debugging_lines(), self.test_cases.len());
        Ok(trouble.is_none().then_some(Fix { lines, change, debugging, needs_deeper_recursion, rooms }))
    }

    pub async fn build(&self, text: &str) -> Result<Built<R::Executable>, Error> {
        let submission = Submission::Pasted { text: text.into(), language: self.source.language };
        self.runner.build(&submission, Some(self.source.mutant(text).into())).await
    }

    async fn trouble_of(&self, text: &str) -> Result<Option<Trouble>, Error> {
        let language = self.source.language;
        let time_left = || self.time.saturating_sub(self.batch_runner.now());
        if time_left() < self.time / 10 {
            return Ok(Some(Trouble::Other));
        }
        let Built::Executable(program) = self.build(text).await? else {
            return Ok(Some(Trouble::Other));
        };
        let (cold, rest): (Vec<_>, Vec<_>) =
            self.suite.iter().partition(|case| case.is_sample() || case.is_among_the_longest());
        let cold = [&self.example.room].into_iter().chain(cold.iter().map(|case| &case.room)).map(|room| (room, true));
        let deadline = self.batch_runner.now() + TIME_TO_CONFIRM;
        for (room, is_cold) in cold.chain(rest.iter().map(|case| (&case.room, false))) {
            if !is_cold && (self.batch_runner.now() >= deadline || time_left() < self.time / 20) {
                break;
            }
            let (input, time) =
                (input::write(room), self.settings.time_limits(Some(language)).second_run.min(time_left()));
            let warm = if is_cold { None } else { program.run_warm(input.clone(), time).await? };
            let output = match warm {
                Some(output) => output,
                None => program.run(input, time).await?,
            };
            if output.end != End::Exited(0) || Reading::Whole.answer(&output) != Some(solve(room)) {
                return Ok(Some(if output.overflowed_stack() { Trouble::TooDeep } else { Trouble::Other }));
            }
        }
        Ok(None)
    }
}

#[derive(PartialEq)]
enum Trouble {
    TooDeep,
    Other,
}
