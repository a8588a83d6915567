//! Runs a program in a single room: to recheck a failure quickly, to trace a right run, or just to see its output.

use super::build;
use super::examiner::{Examiner, TimeLimits};
use super::following::follow;
use crate::judge::reading::Reading;
use crate::judge::report::Findings;
use crate::judge::runners::{Executable, Runner};
use crate::judge::source::Source;
use crate::judge::trace::{JudgedFailure, TraceResult, Walkthrough};
use crate::judge::trial::Trial;
use crate::judge::{CheckOptions, Counterexample, End, Error, RoomReport, Submission, Tryout, starter};
use crate::rules::Room;
use std::sync::Arc;
use std::time::Duration;

/// A one-room check must answer at once. The whole check that follows it allows the full time.
const QUICK_TIME_LIMIT: Duration = Duration::from_millis(500);

/// Checks a program in one room. Returns `None` if that cannot tell what is wrong: when the program is not begun, prints
/// more than an answer, or times out without a trace that confirms a hang.
pub(in crate::judge) async fn check_one_room(
    runner: &impl Runner,
    submission: &Submission,
    source: Option<Arc<Source>>,
    room: Arc<Room>,
    settings: CheckOptions,
) -> Result<Option<RoomReport>, Error> {
    if source.as_deref().is_some_and(starter::is_untouched) {
        return Ok(None);
    }
    let mut findings = Findings::new(submission, source);
    let Some(program) = build(runner, submission, &mut findings).await? else {
        return Ok(Some(RoomReport { room, findings }));
    };
    let time_limit = settings.time_limits(findings.language).usual.min(QUICK_TIME_LIMIT);
    let trial = run(&program, room.clone(), time_limit).await?;
    // It takes many rooms to find the answer among other output.
    let printed_something = !trial.output.stdout.start(1).is_empty();
    if printed_something && trial.answer(Reading::Whole).is_none() {
        return Ok(None);
    }
    if !trial.passed() {
        let followed = follow_in(&program, &findings, &trial).await?;
        // A program that is slow to start may only have needed more time.
        let is_seen_to_hang = followed.trace.as_ref().is_ok_and(|trace| !trace.has_finished());
        if trial.output.end == End::TimedOut && !is_seen_to_hang {
            return Ok(None);
        }
        findings.verdict = trial.verdict();
        findings.explain_error(&trial, followed.crash_line);
        findings.counterexample = Some(Counterexample::new(trial, followed.paths.first().cloned(), followed.trace));
    }
    Ok(Some(RoomReport { room, findings }))
}

/// Traces a right or a partly mended program in one room. Returns `None` if its robot cannot be followed.
pub(in crate::judge) async fn walk_through(
    runner: &impl Runner,
    source: Arc<Source>,
    room: Arc<Room>,
    settings: CheckOptions,
) -> Result<Option<Walkthrough>, Error> {
    // The text that was judged is built, since the file may have changed after that.
    let submission = Submission::Pasted { text: source.text.clone(), language: source.language };
    let mut findings = Findings::new(&submission, Some(source));
    let Some(program) = build(runner, &submission, &mut findings).await? else { return Ok(None) };
    let trial = run(&program, room, settings.time_limits(findings.language).second_run).await?;
    let TraceResult { trace, paths, .. } = follow_in(&program, &findings, &trial).await?;
    let Ok(trace) = trace else { return Ok(None) };
    // A right answer from a wrong path is as likely to mean that the wrong variables were followed.
    if trial.passed() && trace.finding.wrong_move.is_some() {
        return Ok(None);
    }
    Ok(Some(Walkthrough::new(trace, paths.first().cloned())))
}

/// Builds a program and runs it once in `room`, without judging it.
pub(in crate::judge) async fn try_out(
    runner: &impl Runner,
    submission: &Submission,
    source: Option<Arc<Source>>,
    room: Arc<Room>,
    settings: CheckOptions,
) -> Result<Tryout, Error> {
    let mut findings = Findings::new(submission, source);
    Ok(match build(runner, submission, &mut findings).await? {
        Some(program) => Tryout::Ran(run(&program, room, settings.time_limits(findings.language).usual).await?),
        None => Tryout::Rejected(findings.compiler_output),
    })
}

/// Runs the program cold in one room.
async fn run(program: &impl Executable, room: Arc<Room>, time_limit: Duration) -> Result<Trial, Error> {
    Examiner::new(program, TimeLimits { usual: time_limit, second_run: time_limit }, &|_| {}).run_alone(room).await
}

/// Traces the program in the room of `trial`.
async fn follow_in(program: &impl Executable, findings: &Findings, trial: &Trial) -> Result<TraceResult, Error> {
    let subject = JudgedFailure { trial, reading: Reading::Whole, has_right_answers: trial.is_right(Reading::Whole) };
    follow(program, findings.source.as_deref(), &subject, &|_| {}).await
}
