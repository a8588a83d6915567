//! Explains a failed suite with a small failing room, the program's path there, the facts and a diagnosis.

use super::diagnose::Evidence;
use super::examiner::Examiner;
use super::following::follow;
use super::shrink::{Shrunk, shrink};
use crate::input;
use crate::judge::facts::{self, Fact};
use crate::judge::output::{End, Output};
use crate::judge::reading::{Reading, numbers};
use crate::judge::runners::Executable;
use crate::judge::trace::{self, JudgedFailure, Untraced};
use crate::judge::trial::Trial;
use crate::judge::{Cause, Counterexample, Diagnosis, Error, Findings, Progress, Verdict, printed};
use crate::lesson::compare::Comparison;
use crate::rooms::built_in::BuiltInRoom;
use std::sync::Arc;

/// Paths are parsed from this many other failing rooms, which is enough to tell one misreading from another.
const MOST_PRINTED_PATHS: usize = 12;

/// A program that has been judged, with the examiner that can run it in more rooms.
pub(super) struct Investigation<'a, P> {
    pub program: &'a P,
    pub examiner: &'a Examiner<'a, P>,
    pub trials: &'a [Trial],
    pub progress: &'a dyn Fn(Progress),
}

pub(super) enum Explained {
    Done,
    /// The room to report gave a different result cold, so no warm run can be trusted. The findings are unchanged.
    WarmRunsDiffer,
}

impl<P: Executable> Investigation<'_, P> {
    /// Fills in the verdict and its explanation. The findings are left unchanged if the program passed every room.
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
        let ended_normally = self.trials.iter().chain([&trial]).filter(|each| each.output.end == End::Exited(0));
        let printed_something = ended_normally.filter(|each| !each.output.stdout.head().trim().is_empty());
        findings.answers = printed_something.map(|each| (each.room.clone(), each.answer(Reading::Whole))).collect();
        findings.compiler_output = self.program.warnings().into();
        findings.facts = self.facts(&trial, reading, cause).await?;
        if findings.facts.contains(&Fact::PrintsNothing) {
            findings.facts.extend(findings.source.as_deref().and_then(facts::never_called));
        }
        let is_not_about_the_robot = findings.facts.iter().any(Fact::is_beyond_the_robot);

        let has_right_answers = !self.trials.iter().any(|trial| trial.has_wrong_logic(reading));
        let subject = JudgedFailure { trial: &trial, reading, has_right_answers };
        let followed = if is_not_about_the_robot || matches!(cause, Some(Cause::ReadsAFile | Cause::RecursionDepth)) {
            trace::TraceResult::from(Untraced::NotNeeded)
        } else {
            follow(self.program, findings.source.as_deref(), &subject, self.progress).await?
        };
        findings.explain_error(&trial, followed.crash_line);
        // The warning is often harmless, so it counts only if the traced copy, which is not optimised, ran differently.
        if matches!(followed.trace, Err(Untraced::RunsDifferently))
            && let Some(source) = &findings.source
        {
            findings.facts.extend(facts::missing_return(source, &findings.compiler_output));
        }

        let mut paths = followed.paths;
        if paths.is_empty() && !is_not_about_the_robot {
            paths = self.printed_paths(&trial, has_right_answers);
        }
        findings.diagnosis = evidence.reconsider(diagnosis, &paths);
        let example = Counterexample::new(trial, paths.first().cloned(), followed.trace);
        findings.counterexample = Some(Counterexample { is_best_so_far: !is_minimal, ..example });
        Ok(Explained::Done)
    }

    /// Returns the path that the program printed in the reported trial, and then those in other failing rooms.
    /// The list is empty if the reported trial has no path.
    fn printed_paths(&self, reported: &Trial, has_right_answers: bool) -> Vec<Arc<Comparison>> {
        let Some(path) = printed::path(reported) else { return Vec::new() };
        // If every answer is right, numbers that look like a wrong path are not a path at all.
        if has_right_answers && path.parting.is_some() {
            return Vec::new();
        }
        let others = self.trials.iter().filter(|other| !other.passed() && other.room != reported.room);
        let mut paths = vec![Arc::new(path)];
        paths.extend(others.take(MOST_PRINTED_PATHS).filter_map(printed::path).map(Arc::new));
        paths
    }

    /// Shrinks a failing room. The room stays as it is if it needs a long run, or if a timeout is not confirmed.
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

    /// Gathers the facts about the suite and the reported trial, which may take up to two more runs.
    async fn facts(&self, trial: &Trial, reading: Reading, cause: Option<Cause>) -> Result<Vec<Fact>, Error> {
        let opened = self.program.opened_files();
        if cause == Some(Cause::ReadsAFile) {
            return Ok(Vec::from_iter(opened.reads_on_line.map(|line| Fact::ReadsAFile { line })));
        }
        if self.expects_a_case_count(reading).await? {
            return Ok(vec![Fact::ExpectsCaseCount]);
        }
        let mut facts = facts::of_all_rooms(self.trials, opened);
        if let Some(fact) = facts::of_one_room(trial, reading) {
            let repeats_the_diagnosis = matches!(fact, Fact::ExtraOutput { .. }) && cause == Some(Cause::ExtraOutput);
            if !repeats_the_diagnosis {
                facts.push(fact);
            }
        }
        if trial.output.end == End::Exited(0)
            && let Some(first) = trial.answer(reading)
        {
            let rerun = self.examiner.run_alone(trial.room.clone()).await?;
            if let Some(second) = rerun.answer(reading)
                && second != first
            {
                facts.push(Fact::Unsteady { first, second });
            }
        }
        Ok(facts)
    }

    /// Tests whether the program fails sample 2 as it is, but gets it right when a count of test cases comes first.
    async fn expects_a_case_count(&self, reading: Reading) -> Result<bool, Error> {
        let sample = BuiltInRoom::SAMPLE_2.room();
        let Some(trial) = self.trials.iter().find(|trial| *trial.room == sample) else { return Ok(false) };
        // A program that misparses every input is right only by luck, in at most a tenth of the rooms.
        let right_answers = self.trials.iter().filter(|trial| trial.is_right(reading)).count();
        if 10 * right_answers > self.trials.len() || trial.output.end.was_stopped() {
            return Ok(false);
        }
        let has_the_answer = |output: &Output| numbers(output.stdout.tail()).next_back() == Some(trial.expected as i64);
        let output = self.program.run(format!("1\n{}", input::write(&sample)), trial.time_limit).await?;
        Ok(output.end == End::Exited(0) && has_the_answer(&output) && !has_the_answer(&trial.output))
    }
}

/// Chooses the program's verdict, and the failing trial that teaches most. Returns `None` if no failure is certain.
///
/// Both choices prefer small rooms, and avoid those in which the diagnosed misreading starts the robot on a wall.
/// The program may do anything there, so such a room teaches nothing.
pub fn choose_failure(trials: &[Trial], reading: Reading, diagnosis: Option<Diagnosis>) -> Option<(Verdict, &Trial)> {
    let failures = || trials.iter().filter(|trial| !trial.passed() && !trial.is_in_doubt());
    let smallest = failures().next()?;
    let is_undefined = |trial: &Trial| diagnosis.is_some_and(|diagnosis| !diagnosis.is_defined_in(&trial.room));
    // Each key lists drawbacks, the worst first. Of trials with equal keys, the first and so the smallest wins.
    let verdict =
        failures().min_by_key(|trial| (is_undefined(trial), trial.verdict() != smallest.verdict()))?.verdict();
    // Debugging output fails every room, and would hide the rooms in which the logic fails.
    let drawbacks = |trial: &&Trial| (!trial.has_wrong_logic(reading), is_undefined(trial), trial.verdict() != verdict);
    Some((verdict, failures().min_by_key(drawbacks)?))
}
