//! A program in a single room: the one that it failed before, one in which to watch it succeed, or any that its writer likes.

use super::build;
use super::examiner::{Examiner, TimeLimits};
use super::following::follow;
use crate::judge::reading::Reading;
use crate::judge::report::Findings;
use crate::judge::runners::{Executable, Runner};
use crate::judge::source::Source;
use crate::judge::trace::{Outcome, Subject, Walkthrough};
use crate::judge::trial::Trial;
use crate::judge::{Counterexample, End, Error, RoomReport, Settings, Submission, Tryout};
use crate::rules::Room;
use std::sync::Arc;
use std::time::Duration;

/// A first answer is wanted at once, and the whole check that follows has patience.
const QUICK_TIME_LIMIT: Duration = Duration::from_millis(500);

/// There is none where one room cannot tell what is wrong.
pub(in crate::judge) async fn check_one_room(
    runner: &impl Runner,
    submission: &Submission,
    source: Option<Arc<Source>>,
    room: Arc<Room>,
    settings: Settings,
) -> Result<Option<RoomReport>, Error> {
    let mut findings = Findings::new(submission, source);
    let Some(program) = build(runner, submission, &mut findings).await? else {
        return Ok(Some(RoomReport { room, findings }));
    };
    let time_limit = settings.time_limits(findings.language).usual.min(QUICK_TIME_LIMIT);
    let trial = run(&program, room.clone(), time_limit).await?;
    // It takes many rooms to find the answer among other output.
    if trial.answer(Reading::Whole).is_none() && !trial.output.stdout.start(1).is_empty() {
        return Ok(None);
    }
    if !trial.passed() {
        let followed = follow_in(&program, &findings, &trial).await?;
        // A slow starter may only have needed longer.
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

/// The run of a program that is right. There is none if its robot cannot be followed.
pub(in crate::judge) async fn walk_through(
    runner: &impl Runner,
    source: Arc<Source>,
    room: Arc<Room>,
    settings: Settings,
) -> Result<Option<Walkthrough>, Error> {
    // The file may have changed since it was judged.
    let submission = Submission::Pasted { text: source.text.clone(), language: source.language };
    let mut findings = Findings::new(&submission, Some(source));
    let Some(program) = build(runner, &submission, &mut findings).await? else { return Ok(None) };
    let trial = run(&program, room, settings.time_limits(findings.language).second_run).await?;
    let Outcome { trace, paths, .. } = follow_in(&program, &findings, &trial).await?;
    let trace = trace.ok().filter(|trace| trial.passed() && trace.finding.wrong_move.is_none());
    Ok(trace.map(|trace| Walkthrough::new(trace, paths.first().cloned())))
}

pub(in crate::judge) async fn try_out(
    runner: &impl Runner,
    submission: &Submission,
    source: Option<Arc<Source>>,
    room: Arc<Room>,
    settings: Settings,
) -> Result<Tryout, Error> {
    let mut findings = Findings::new(submission, source);
    Ok(match build(runner, submission, &mut findings).await? {
        Some(program) => Tryout::Ran(run(&program, room, settings.time_limits(findings.language).usual).await?),
        None => Tryout::Rejected(findings.compiler_words),
    })
}

async fn run(program: &impl Executable, room: Arc<Room>, time_limit: Duration) -> Result<Trial, Error> {
    Examiner::new(program, TimeLimits { usual: time_limit, second_run: time_limit }, &|_| {}).run_alone(room).await
}

async fn follow_in(program: &impl Executable, findings: &Findings, trial: &Trial) -> Result<Outcome, Error> {
    let subject = Subject { trial, reading: Reading::Whole, has_right_answers: trial.is_right(Reading::Whole) };
    follow(program, findings.source.as_deref(), &subject, &|_| {}).await
}
