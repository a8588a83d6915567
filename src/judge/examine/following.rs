//! Records a program in the failing room and in five small ones, for [the tracer](crate::judge::trace) to explain.

use super::all_of;
use crate::input;
use crate::judge::code::{Statement, nesting, tokens};
use crate::judge::reading::Reading;
use crate::judge::runners::{Executable, Recorder, RecordingLimits};
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::trace::recording::Recording;
use crate::judge::trace::run::RecordedRun;
use crate::judge::trace::{JudgedFailure, TraceResult, Untraced, explain, small_rooms};
use crate::judge::trial::Trial;
use crate::judge::{End, Error, Fact, Progress, Stage, Verdict, facts};
use crate::rules::{Room, Simulation, Wording};
use std::sync::Arc;
use std::time::Duration;

/// A recording is cut off at this size.
const MOST_BYTES: usize = 16 << 20;
/// A recording is bounded by its steps. This limit is a last resort, and leaves time for a slow and busy machine.
const LEAST_RECORDING_TIME: Duration = Duration::from_secs(40);
/// A program that waits takes few steps, so only the clock ends its recording.
const LEAST_TIME_IF_IT_WAITS: Duration = Duration::from_secs(5);
/// The grid of a room with a longer side is not recorded, since reading it before each statement would be slow.
const LONGEST_SIDE_RECORDED: usize = 16;
/// In a large room, only this many items of a list are recorded: the four of a table of directions, and one more to
/// show where the table ends.
const ITEMS_RECORDED_IN_A_LARGE_ROOM: usize = 5;

/// How long a recording may go on.
#[derive(Clone, Copy)]
pub struct RecordingBudget {
    pub time: Duration,
    /// Allows more steps, for a program that fills large arrays one statement at a time before its robot starts.
    pub expects_long_setup: bool,
}

/// Records the program and has the tracer explain the subject's failure. If there is no trace, the result says why.
pub(super) async fn follow(
    program: &impl Executable,
    source: Option<&Source>,
    subject: &JudgedFailure<'_>,
    progress: &dyn Fn(Progress),
) -> Result<TraceResult, Error> {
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

    let time = time_limit(subject.trial, recorder.script().statements.iter().any(Statement::waits));
    let record_all = async |budget: RecordingBudget| {
        let rooms = [subject.trial.room.clone()].into_iter().chain(small_rooms());
        all_of(rooms.map(|room| record(&recorder, source.language, room, budget, subject.reading))).await
    };
    let runs = record_all(RecordingBudget { time, expects_long_setup: false }).await?;
    let was_cut = runs.iter().any(|run| run.recording.is_cut);
    let outcome = explain(recorder.script(), source.language, subject, runs);
    let ended_too_soon = was_cut && matches!(outcome.trace, Err(Untraced::NoRobot | Untraced::TooLong));
    if ended_too_soon && !subject.trial.needs_long_run() {
        let runs = record_all(RecordingBudget { time, expects_long_setup: true }).await?;
        let longer = explain(recorder.script(), source.language, subject, runs);
        // An endless program may time out here on a slow machine. The first result does not depend on the machine.
        if !matches!(longer.trace, Err(Untraced::OutOfTime)) {
            return Ok(longer);
        }
    }
    Ok(outcome)
}

/// Records the program in one room, and parses the recording.
pub(in crate::judge) async fn record(
    recorder: &impl Recorder,
    language: SourceLanguage,
    room: Arc<Room>,
    budget: RecordingBudget,
    reading: Reading,
) -> Result<RecordedRun, Error> {
    let longest = room.rows().max(room.cols());
    // The 3 leaves space for a border of padding on both sides, and for one more item to show where a list ends.
    let side = if longest <= LONGEST_SIDE_RECORDED { longest + 3 } else { ITEMS_RECORDED_IN_A_LARGE_ROOM };
    let steps = most_steps(language, &room, budget);
    let limits = RecordingLimits { time: budget.time, side, steps, bytes: MOST_BYTES };
    let (output, text) = recorder.record(input::write(&room), limits).await?;
    let script = recorder.script();
    // Python's recorder writes line numbers, and the others write statements' indices.
    let statement_at = |number: usize| match language {
        SourceLanguage::Python => script.statement_on_line(number),
        _ => (number < script.statements.len()).then_some(number),
    };
    Ok(RecordedRun::new(room, Recording::parse(&text, side, script, statement_at), &output, reading))
}

/// Returns the limit on a recording's steps.
/// It is several times what a right program takes, capped at what can be recorded in a second or two.
fn most_steps(language: SourceLanguage, room: &Room, budget: RecordingBudget) -> usize {
    const STEPS_PER_TICK: usize = 40;
    const STEPS_PER_CELL: usize = 8;
    let is_python = language == SourceLanguage::Python;
    let setup = match (budget.expects_long_setup, is_python) {
        (false, _) => 2_000,
        (true, true) => 12_000,
        (true, false) => 70_000,
    };
    let cap = if is_python { 60_000 } else { 300_000 };
    let ticks = Simulation::new(room, Wording::Classic).finish().tick() as usize;
    (setup + STEPS_PER_TICK * ticks + STEPS_PER_CELL * room.area()).min(cap)
}

/// Tests whether a fact fully explains a runtime error, so that a trace of the robot would add nothing.
fn is_explained(source: &Source, subject: &JudgedFailure) -> bool {
    if subject.trial.verdict() != Verdict::RuntimeError {
        return false;
    }
    match facts::of_runtime_error(source, subject.trial, None) {
        Some(Fact::NeedsNeighbour { .. }) => true,
        Some(Fact::VoidMain { .. } | Fact::ExitsWithError) => subject.has_right_answers,
        _ => false,
    }
}

/// Returns a recording's time limit. It is for a program that sleeps or is slow: the limit on steps stops an endless
/// loop much sooner.
fn time_limit(judged: &Trial, may_wait: bool) -> Duration {
    let has_waited = may_wait && judged.output.end == End::TimedOut;
    let least = if has_waited { LEAST_TIME_IF_IT_WAITS } else { LEAST_RECORDING_TIME }.max(judged.time_limit);
    if judged.output.end == End::TimedOut {
        return least;
    }
    // The recordings run at once and share the cores, so each may take longer than the judged run did.
    least + 3 * judged.output.elapsed
}
