//! Records a program in the failing room and in five small ones, for [the tracer](crate::judge::trace) to explain.

use super::process::Launcher;
use super::program::Program;
use super::recorder::{Patience, Recorder};
use super::threads;
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::trace::{Outcome, Subject, Untraced, explain, small_rooms};
use crate::judge::trial::Trial;
use crate::judge::{End, Error, Fact, Progress, Stage, Verdict, facts};
use std::time::Duration;

pub(super) fn follow(
    program: &Program,
    launcher: &Launcher,
    subject: &Subject,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Outcome, Error> {
    let Some(source) =
        program.build.as_ref().map(|build| &build.source).filter(|source| Recorder::knows(source.language))
    else {
        return Ok(Untraced::NoRecorder.into());
    };
    if is_explained(source, subject) {
        return Ok(Untraced::NotNeeded.into());
    }
    progress(Progress { stage: Stage::Tracing, done: 0, of: 0 });
    let Some(recorder) = Recorder::build(program, launcher)? else { return Ok(Untraced::NotBuilt.into()) };

    let time = time_limit(subject.trial, source.language);
    let record = |expects_long_setup| {
        let rooms = [subject.trial.room.clone()].into_iter().chain(small_rooms());
        let patience = Patience { time, expects_long_setup };
        threads::at_once(rooms.enumerate(), |(number, room)| recorder.record(number, room, patience, subject.reading))
    };
    let runs = record(false)?;
    let was_cut = runs.iter().any(|run| run.recording.is_cut);
    let outcome = explain(&recorder.script, source.language, subject, runs);
    if was_cut && matches!(outcome.trace, Err(Untraced::NoRobot | Untraced::TooLong)) && !subject.trial.needs_long_run()
    {
        return Ok(explain(&recorder.script, source.language, subject, record(true)?));
    }
    Ok(outcome)
}

/// The reason for an error is plain, and the robot has no part in it.
fn is_explained(source: &Source, subject: &Subject) -> bool {
    let is_error = subject.trial.verdict() == Verdict::RuntimeError;
    match facts::of_runtime_error(source, subject.trial, None).filter(|_| is_error) {
        Some(Fact::NeedsNeighbour { .. }) => true,
        Some(Fact::VoidMain { .. } | Fact::ExitsWithError) => subject.has_right_answers,
        _ => false,
    }
}

/// The recorder stops an endless program long before this, which is for one that sleeps or is slow.
fn time_limit(judged: &Trial, language: SourceLanguage) -> Duration {
    match judged.output.end {
        End::TimedOut if language == SourceLanguage::Python => Duration::from_millis(1800),
        End::TimedOut => Duration::from_secs(5),
        // The rooms share the cores.
        _ => Duration::from_secs(5) + 3 * judged.output.elapsed,
    }
}
