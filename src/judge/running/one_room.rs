//! A program in a single room: the one that it failed before, or one in which to watch it succeed.

use super::examiner::{Examiner, TimeLimits};
use super::following::follow;
use super::process::Launcher;
use super::program::Program;
use super::with_program;
use crate::interrupt::Cancel;
use crate::judge::reading::Reading;
use crate::judge::source::Source;
use crate::judge::trace::{Outcome, Subject, Walkthrough};
use crate::judge::trial::Trial;
use crate::judge::{Counterexample, End, Error, Report, Settings, Submission};
use crate::rules::Room;
use std::sync::Arc;
use std::time::Duration;

/// A first answer is wanted at once, and the whole check that follows has patience.
const QUICK_TIME_LIMIT: Duration = Duration::from_millis(500);

/// A report on this room alone, with no tally and no diagnosis. There is none where one room cannot tell what is wrong.
pub fn check_one_room(
    submission: &Submission,
    room: Arc<Room>,
    settings: Settings,
    cancel: &Cancel,
) -> Result<Option<Report>, Error> {
    let mut is_clear = true;
    let report = with_program(submission, cancel, |program, launcher, report| {
        let time_limit = settings.time_limits(report.language).usual.min(QUICK_TIME_LIMIT);
        let trial = run(program, launcher, room, time_limit)?;
        // It takes many rooms to find the answer among other output.
        is_clear = trial.answer(Reading::Whole).is_some() || trial.output.stdout.start(1).is_empty();
        if trial.passed() || !is_clear {
            return Ok(());
        }
        let followed = follow_in(program, launcher, &trial)?;
        // A slow starter may only have needed longer.
        let is_seen_to_hang = followed.trace.as_ref().is_ok_and(|trace| !trace.has_finished());
        is_clear = trial.output.end != End::TimedOut || is_seen_to_hang;
        report.verdict = trial.verdict();
        report.explain_error(&trial, followed.crash_line);
        report.counterexample = Some(Counterexample::new(trial, true, followed.paths.first().cloned(), followed.trace));
        Ok(())
    })?;
    Ok(is_clear.then_some(report))
}

/// The run of a program that is right. There is none if its robot cannot be followed.
pub fn walk_through(
    source: &Source,
    room: Arc<Room>,
    settings: Settings,
    cancel: &Cancel,
) -> Result<Option<Walkthrough>, Error> {
    // The file may have changed since it was judged.
    let submission = Submission::Pasted { text: source.text.clone(), language: source.language };
    let mut walkthrough = None;
    with_program(&submission, cancel, |program, launcher, report| {
        let trial = run(program, launcher, room, settings.time_limits(report.language).second_run)?;
        let Outcome { trace, paths, .. } = follow_in(program, launcher, &trial)?;
        let trace = trace.ok().filter(|trace| trial.passed() && trace.finding.wrong_move.is_none());
        walkthrough = trace.map(|trace| Walkthrough::new(trace, paths.first().cloned()));
        Ok(())
    })?;
    Ok(walkthrough)
}

fn run(program: &Program, launcher: &Launcher, room: Arc<Room>, time_limit: Duration) -> Result<Trial, Error> {
    let runner = |input: &str, time| program.run(launcher, input, time);
    Examiner::new(&runner, TimeLimits { usual: time_limit, second_run: time_limit }, &|_| {}).run_alone(room)
}

fn follow_in(program: &Program, launcher: &Launcher, trial: &Trial) -> Result<Outcome, Error> {
    let subject = Subject { trial, reading: Reading::Whole, has_right_answers: trial.is_right(Reading::Whole) };
    follow(program, launcher, &subject, &|_| {})
}
