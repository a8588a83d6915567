//! From a failed suite to its explanation: a small room, the program's path there, and a diagnosis.

use super::diagnose::Evidence;
use super::examiner::Examiner;
use super::following::follow;
use super::shrink::{Shrunk, shrink};
use crate::input;
use crate::judge::facts::{self, Fact};
use crate::judge::output::{End, Output};
use crate::judge::reading::{Reading, numbers};
use crate::judge::runners::Executable;
use crate::judge::trace::{self, Subject, Untraced};
use crate::judge::trial::Trial;
use crate::judge::{Cause, Counterexample, Diagnosis, Error, Findings, Progress, Verdict, printed};
use crate::rooms::built_in::BuiltInRoom;
use std::sync::Arc;

/// Enough of a program's printed paths to tell one misreading from another.
const MOST_PRINTED_PATHS: usize = 12;

pub(super) struct Investigation<'a, P> {
    pub program: &'a P,
    pub examiner: &'a Examiner<'a, P>,
    pub trials: &'a [Trial],
    pub progress: &'a dyn Fn(Progress),
}

pub(super) enum Explained {
    Done,
    /// The room to report came out otherwise from a cold start, so no warm run counts. Nothing has been filled in.
    WarmRunsDiffer,
}

impl<P: Executable> Investigation<'_, P> {
    /// A program that passed every room has nothing to explain.
    pub async fn explain(&self, findings: &mut Findings) -> Result<Explained, Error> {
        if self.trials.iter().all(Trial::passed) {
            return Ok(Explained::Done);
        }
        let reading = Reading::best_for(self.trials);
        let evidence = Evidence::new(self.trials, reading);
        let diagnosis = evidence.diagnose(self.program.opened_files().reads_on_line.is_some());
        let Some((verdict, failure)) = choose_failure(self.trials, reading, diagnosis) else {
            return Ok(Explained::Done);
        };
        let Shrunk { mut trial, is_minimal } = self.smallest(failure, reading, diagnosis).await?;
        if trial.was_warm {
            let cold = self.examiner.run_alone(trial.room.clone()).await?;
            if !cold.output.is_like(&trial.output) {
                return Ok(Explained::WarmRunsDiffer);
            }
            trial = cold;
        }
        let cause = diagnosis.map(|diagnosis| diagnosis.cause);

        findings.verdict = verdict;
        findings.compiler_words = self.program.warnings().into();
        findings.facts = self.facts(&trial, reading, cause).await?;
        if findings.facts.contains(&Fact::PrintsNothing) {
            findings.facts.extend(findings.source.as_deref().and_then(facts::never_called));
        }
        let is_not_about_the_robot = findings.facts.iter().any(Fact::is_beyond_the_robot);

        let has_right_answers = !self.trials.iter().any(|trial| trial.has_wrong_logic(reading));
        let subject = Subject { trial: &trial, reading, has_right_answers };
        let followed = match cause {
            _ if is_not_about_the_robot => trace::Outcome::from(Untraced::NotNeeded),
            Some(Cause::ReadsAFile | Cause::RecursionDepth) => trace::Outcome::from(Untraced::NotNeeded),
            _ => follow(self.program, findings.source.as_deref(), &subject, self.progress).await?,
        };
        findings.explain_error(&trial, followed.crash_line);

        let mut paths = followed.paths;
        // Wrong moves in the output of a program whose answers are all right are some other numbers.
        if paths.is_empty()
            && !is_not_about_the_robot
            && let Some(printed) = printed::path(&trial).filter(|path| !has_right_answers || path.parting.is_none())
        {
            let others = self.trials.iter().filter(|other| !other.passed() && other.room != trial.room);
            let others = others.take(MOST_PRINTED_PATHS).filter_map(printed::path);
            paths = [printed].into_iter().chain(others).map(Arc::new).collect();
        }
        findings.diagnosis = evidence.reconsider(diagnosis, &paths);
        let example = Counterexample::new(trial, paths.first().cloned(), followed.trace);
        findings.counterexample = Some(Counterexample { is_best_so_far: !is_minimal, ..example });
        Ok(Explained::Done)
    }

    async fn smallest(&self, failure: &Trial, reading: Reading, diagnosis: Option<Diagnosis>) -> Result<Shrunk, Error> {
        let unshrunk = Shrunk { trial: failure.clone(), is_minimal: false };
        if failure.needs_long_run() {
            return Ok(unshrunk);
        }
        let fails_alike = |trial: &Trial| {
            trial.verdict() == failure.verdict() && trial.has_wrong_logic(reading) == failure.has_wrong_logic(reading)
        };
        let is_defined = |room: &_| diagnosis.is_none_or(|diagnosis| diagnosis.is_defined_in(room));
        let shrunk =
            shrink(failure.clone(), is_defined, async |room| self.examiner.try_smaller(room).await, fails_alike)
                .await?;
        if !shrunk.trial.is_in_doubt() {
            return Ok(shrunk);
        }
        let trial = self.examiner.run_alone(shrunk.trial.room).await?;
        Ok(if fails_alike(&trial) { Shrunk { trial, ..shrunk } } else { unshrunk })
    }

    async fn facts(&self, trial: &Trial, reading: Reading, cause: Option<Cause>) -> Result<Vec<Fact>, Error> {
        let opened = self.program.opened_files();
        if cause == Some(Cause::ReadsAFile) {
            return Ok(Vec::from_iter(opened.reads_on_line.map(|line| Fact::ReadsAFile { line })));
        }
        if self.expects_a_case_count(reading).await? {
            return Ok(vec![Fact::ExpectsCaseCount]);
        }
        let mut facts = facts::of_all_rooms(self.trials, opened);
        let is_diagnosed = |fact: &Fact| matches!((fact, cause), (Fact::ExtraOutput { .. }, Some(Cause::ExtraOutput)));
        facts.extend(facts::of_one_room(trial, reading).filter(|fact| !is_diagnosed(fact)));
        if let Some(first) = trial.answer(reading).filter(|_| trial.output.end == End::Exited(0)) {
            let second = self.examiner.run_alone(trial.room.clone()).await?.answer(reading);
            facts.extend(second.filter(|second| *second != first).map(|second| Fact::Unsteady { first, second }));
        }
        Ok(facts)
    }

    /// It fails sample 2 as it is, and prints its answer once a count of cases comes first.
    async fn expects_a_case_count(&self, reading: Reading) -> Result<bool, Error> {
        let sample = BuiltInRoom::SAMPLE_2.room();
        let Some(trial) = self.trials.iter().find(|trial| *trial.room == sample) else { return Ok(false) };
        let is_mostly_right =
            10 * self.trials.iter().filter(|trial| trial.is_right(reading)).count() > self.trials.len();
        if is_mostly_right || trial.output.end.was_stopped() {
            return Ok(false);
        }
        let has_the_answer = |output: &Output| numbers(output.stdout.tail()).next_back() == Some(trial.expected as i64);
        let output = self.program.run(format!("1\n{}", input::write(&sample)), trial.time_limit).await?;
        Ok(output.end == End::Exited(0) && has_the_answer(&output) && !has_the_answer(&trial.output))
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
