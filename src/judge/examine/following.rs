//! Records a program in the failing room and in five small ones, for [the tracer](crate::judge::trace) to explain.

use super::all_of;
use crate::input;
use crate::judge::code::{nesting, tokens};
use crate::judge::reading::Reading;
use crate::judge::runners::{Allowance, Executable, Recorder};
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::trace::recording::Recording;
use crate::judge::trace::run::RecordedRun;
use crate::judge::trace::{Outcome, Subject, Untraced, explain, small_rooms};
use crate::judge::trial::Trial;
use crate::judge::{End, Error, Fact, Progress, Stage, Verdict, facts};
use crate::rules::{Room, Simulation, Wording};
use std::sync::Arc;
use std::time::Duration;

const MOST_BYTES: usize = 16 << 20;
/// A larger room's grid is left out, as looking at it before each statement would be slow.
const LONGEST_SIDE_RECORDED: usize = 16;
/// It holds a table of directions, and shows that the table ends there.
const SHORTEST_SIDE: usize = 5;

#[derive(Clone, Copy)]
pub struct Patience {
    pub time: Duration,
    /// The program may fill large arrays, one statement at a time, before its robot starts.
    pub expects_long_setup: bool,
}

pub(super) async fn follow(
    program: &impl Executable,
    source: Option<&Source>,
    subject: &Subject<'_>,
    progress: &dyn Fn(Progress),
) -> Result<Outcome, Error> {
    let Some(source) = source.filter(|source| source.language.can_be_traced()) else {
        return Ok(Untraced::NoRecorder.into());
    };
    if is_explained(source, subject) {
        return Ok(Untraced::NotNeeded.into());
    }
    if nesting::is_too_deep(&tokens(&source.text, source.language), source.language) {
        return Ok(Untraced::TooDeep.into());
    }
    progress(Progress { stage: Stage::Tracing, done: 0, of: 0 });
    let recorder = match program.recorder().await? {
        Ok(recorder) => recorder,
        Err(reason) => return Ok(reason.into()),
    };

    let time = time_limit(subject.trial, source.language);
    let record_all = async |expects_long_setup| {
        let rooms = [subject.trial.room.clone()].into_iter().chain(small_rooms());
        let patience = Patience { time, expects_long_setup };
        all_of(rooms.map(|room| record(&recorder, source.language, room, patience, subject.reading))).await
    };
    let runs = record_all(false).await?;
    let was_cut = runs.iter().any(|run| run.recording.is_cut);
    let outcome = explain(recorder.script(), source.language, subject, runs);
    if was_cut && matches!(outcome.trace, Err(Untraced::NoRobot | Untraced::TooLong)) && !subject.trial.needs_long_run()
    {
        let longer = explain(recorder.script(), source.language, subject, record_all(true).await?);
        // An endless program fills the longer recording too, and how soon depends on the machine alone.
        if !matches!(longer.trace, Err(Untraced::OutOfTime)) {
            return Ok(longer);
        }
    }
    Ok(outcome)
}

pub(in crate::judge) async fn record(
    recorder: &impl Recorder,
    language: SourceLanguage,
    room: Arc<Room>,
    patience: Patience,
    reading: Reading,
) -> Result<RecordedRun, Error> {
    let longest = room.rows().max(room.cols());
    // There is space for a border of padding, and for one more item to show where a list ends.
    let side = if longest <= LONGEST_SIDE_RECORDED { longest + 3 } else { SHORTEST_SIDE };
    let steps = most_steps(language, &room, patience);
    let allowance = Allowance { time: patience.time, side, steps, bytes: MOST_BYTES };
    let (output, text) = recorder.record(input::write(&room), allowance).await?;
    let script = recorder.script();
    let statement_at = |number: usize| match language {
        SourceLanguage::Python => script.statement_on_line(number),
        _ => (number < script.statements.len()).then_some(number),
    };
    Ok(RecordedRun::new(room, Recording::parse(&text, side, script, statement_at), &output, reading))
}

/// Several times what a right program takes, within what can be recorded in a second or two.
fn most_steps(language: SourceLanguage, room: &Room, patience: Patience) -> usize {
    let ticks = Simulation::new(room, Wording::Classic).finish().tick() as usize;
    let running = 40 * ticks + 8 * room.area();
    match (language, patience.expects_long_setup) {
        (SourceLanguage::Python, false) => (2_000 + running).min(60_000),
        (SourceLanguage::Python, true) => (12_000 + running).min(60_000),
        (_, false) => (2_000 + running).min(300_000),
        (_, true) => (70_000 + running).min(300_000),
    }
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
