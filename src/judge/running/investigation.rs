//! From a failed suite to its explanation: a small room, the program's path there, and a diagnosis.

use super::examiner::Examiner;
use super::following::follow;
use super::process::Launcher;
use super::program::Program;
use crate::judge::diagnose::Evidence;
use crate::judge::facts::{self, Fact};
use crate::judge::output::End;
use crate::judge::reading::Reading;
use crate::judge::shrink::{Shrunk, shrink};
use crate::judge::trace::{self, Subject, Untraced};
use crate::judge::trial::Trial;
use crate::judge::{Cause, Counterexample, Diagnosis, Error, Progress, Report, Verdict, printed};
use std::sync::Arc;

/// Enough of a program's printed paths to tell one misreading from another.
const MOST_PRINTED_PATHS: usize = 12;

pub(super) struct Investigation<'a> {
    pub program: &'a Program,
    pub launcher: &'a Launcher<'a>,
    pub examiner: &'a Examiner<'a>,
    pub trials: &'a [Trial],
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl Investigation<'_> {
    pub fn explain(&self, report: &mut Report) -> Result<(), Error> {
        let reading = Reading::best_for(self.trials);
        let evidence = Evidence::new(self.trials, reading);
        let diagnosis = evidence.diagnose(self.program.opened_files.reads_on_line.is_some());
        let Some((verdict, failure)) = choose_failure(self.trials, reading, diagnosis) else { return Ok(()) };
        let Shrunk { trial, is_minimal } = self.smallest(failure, reading, diagnosis)?;
        let cause = diagnosis.map(|diagnosis| diagnosis.cause);

        report.verdict = verdict;
        report.compiler_words = self.program.warnings.clone();
        report.facts = self.facts(&trial, reading, cause)?;

        let has_right_answers = !self.trials.iter().any(|trial| trial.has_wrong_logic(reading));
        let subject = Subject { trial: &trial, reading, has_right_answers };
        let followed = match cause {
            Some(Cause::ReadsAFile | Cause::RecursionDepth) => trace::Outcome::from(Untraced::NotNeeded),
            _ => follow(self.program, self.launcher, &subject, self.progress)?,
        };
        report.explain_error(&trial, followed.crash_line);

        let mut paths = followed.paths;
        // Wrong moves in the output of a program whose answers are all right are some other numbers.
        if paths.is_empty()
            && let Some(printed) = printed::path(&trial).filter(|path| !has_right_answers || path.parting.is_none())
        {
            let others = self.trials.iter().filter(|other| !other.passed() && other.room != trial.room);
            let others = others.take(MOST_PRINTED_PATHS).filter_map(printed::path);
            paths = [printed].into_iter().chain(others).map(Arc::new).collect();
        }
        report.diagnosis = evidence.reconsider(diagnosis, &paths);
        report.counterexample = Some(Counterexample::new(trial, is_minimal, paths.first().cloned(), followed.trace));
        Ok(())
    }

    fn smallest(&self, failure: &Trial, reading: Reading, diagnosis: Option<Diagnosis>) -> Result<Shrunk, Error> {
        let unshrunk = Shrunk { trial: failure.clone(), is_minimal: false };
        if failure.needs_long_run() {
            return Ok(unshrunk);
        }
        let fails_alike = |trial: &Trial| {
            trial.verdict() == failure.verdict() && trial.has_wrong_logic(reading) == failure.has_wrong_logic(reading)
        };
        let is_defined = |room: &_| diagnosis.is_none_or(|diagnosis| diagnosis.is_defined_in(room));
        let shrunk = shrink(failure.clone(), is_defined, |room| self.examiner.try_smaller(room), fails_alike)?;
        if !shrunk.trial.is_in_doubt() {
            return Ok(shrunk);
        }
        let trial = self.examiner.run_alone(shrunk.trial.room)?;
        Ok(if fails_alike(&trial) { Shrunk { trial, ..shrunk } } else { unshrunk })
    }

    fn facts(&self, trial: &Trial, reading: Reading, cause: Option<Cause>) -> Result<Vec<Fact>, Error> {
        let opened = self.program.opened_files;
        if cause == Some(Cause::ReadsAFile) {
            return Ok(Vec::from_iter(opened.reads_on_line.map(|line| Fact::ReadsAFile { line })));
        }
        let mut facts = facts::of_all_rooms(self.trials, opened);
        let is_diagnosed = |fact: &Fact| matches!((fact, cause), (Fact::ExtraOutput { .. }, Some(Cause::ExtraOutput)));
        facts.extend(facts::of_one_room(trial, reading).filter(|fact| !is_diagnosed(fact)));
        if let Some(first) = trial.answer(reading).filter(|_| trial.output.end == End::Exited(0)) {
            let second = self.examiner.run_alone(trial.room.clone())?.answer(reading);
            facts.extend(second.filter(|second| *second != first).map(|second| Fact::Unsteady { first, second }));
        }
        Ok(facts)
    }
}

/// The verdict, and the failure that teaches most. Both avoid rooms in which a diagnosed robot is undefined.
pub fn choose_failure(trials: &[Trial], reading: Reading, diagnosis: Option<Diagnosis>) -> Option<(Verdict, &Trial)> {
    let failures = || trials.iter().filter(|trial| !trial.passed() && !trial.is_in_doubt());
    let smallest = failures().next()?;
    // Where a diagnosed robot is undefined the program does anything, and that room would teach nothing.
    let is_undefined = |trial: &Trial| diagnosis.is_some_and(|diagnosis| !diagnosis.is_defined_in(&trial.room));
    let telling = failures().min_by_key(|trial| (is_undefined(trial), trial.verdict() != smallest.verdict()))?;
    // Debugging output fails every room, and would hide those in which the logic fails.
    let rank =
        |trial: &&Trial| (!trial.has_wrong_logic(reading), is_undefined(trial), trial.verdict() != telling.verdict());
    Some((telling.verdict(), failures().min_by_key(rank)?))
}
