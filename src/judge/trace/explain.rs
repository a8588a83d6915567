//! Makes a trace from the recordings, if they can be trusted to show the run that was judged.

use super::comparison::comparison;
use super::finding::{Finding, WrongMove};
use super::replay::Replay;
use super::robot::{CountVariable, HeadingVariable, PositionVariables};
use super::run::{RecordedRun, RunEnd};
use super::{JudgedFailure, RobotVariables, Trace, TraceResult, Untraced, hang, marking};
use crate::judge::End;
use crate::judge::code::Script;
use crate::judge::source::SourceLanguage;
use crate::lesson::compare::Comparison;
use std::sync::Arc;

/// Only a program that is recursing has this many calls open.
const DEEP_RECURSION: usize = 20;

/// Explains a failure. The first of `runs` is in the failing room, and the rest are in the small rooms.
pub fn explain(
    script: &Arc<Script>,
    language: SourceLanguage,
    subject: &JudgedFailure,
    mut runs: Vec<RecordedRun>,
) -> TraceResult {
    let failing = runs.remove(0);
    let crash_line = crash_line(script, &failing);
    match trace(script, language, subject, failing, runs) {
        Ok((trace, paths)) => TraceResult { trace: Ok(trace.into()), paths, crash_line },
        Err(reason) => TraceResult { crash_line, ..reason.into() },
    }
}

/// Returns the last line that ran, if the run crashed.
fn crash_line(script: &Script, run: &RecordedRun) -> Option<usize> {
    let has_crashed = matches!(run.process_end, End::Signalled(_)) || run.process_end.crash().is_some();
    if !has_crashed {
        return None;
    }
    Some(script.statements[run.recording.steps.last()?.statement].line())
}

/// Returns the trace, and the program's path in each room.
fn trace(
    script: &Arc<Script>,
    language: SourceLanguage,
    subject: &JudgedFailure,
    failing: RecordedRun,
    small_runs: Vec<RecordedRun>,
) -> Result<(Trace, Vec<Arc<Comparison>>), Untraced> {
    // Check that the recording shows the failure.
    let trial = subject.trial;
    let ends_as_judged = ends_as_judged(subject, &failing);
    let is_cut_early = failing.end == RunEnd::Unfinished && (!ends_as_judged || trial.needs_long_run());
    // Undefined behaviour may vanish without optimisation, and leave nothing to find.
    if !ends_as_judged && failing.answer == Some(trial.expected) {
        return Err(Untraced::RunsDifferently);
    }
    if failing.process_end == End::TimedOut && trial.output.end != End::TimedOut {
        return Err(Untraced::OutOfTime);
    }

    // Find the robot's variables.
    let has_timed_out = small_runs.iter().any(|run| run.process_end == End::TimedOut);
    let why_not_found = if has_timed_out { Untraced::OutOfTime } else { Untraced::NoRobot };
    let position = PositionVariables::find(script, &small_runs, &failing).ok_or(why_not_found)?;
    let replay_of = |run| Replay::new(script.clone(), language, run, position.clone());
    let mut small: Vec<_> = small_runs.into_iter().map(replay_of).filter(|replay| !replay.path.is_empty()).collect();
    let mut replay = replay_of(failing);
    let has_crashed = replay.run.end == RunEnd::Crashed && replay.step_count() > 0;
    if replay.path.is_empty() && !has_crashed {
        return Err(if is_cut_early { Untraced::TooLong } else { why_not_found });
    }
    replay.is_transposed = !small.is_empty() && small.iter().all(Replay::has_the_room_transposed);
    replay.heading = HeadingVariable::find(&small);
    for each in &mut small {
        each.heading = replay.heading.clone();
    }
    let count = CountVariable::find(&small);

    // Find what went wrong first.
    let mut finding = Finding::of(&replay, count.as_ref(), !is_cut_early).ok_or(Untraced::TooLong)?;
    if finding.wrong_move.is_none() && !ends_as_judged {
        return Err(Untraced::RunsDifferently);
    }
    if subject.has_right_answers {
        // A program that is right everywhere has made no wrong move, unless it went on after giving its answer.
        if finding.wrong_move.is_some_and(|wrong| !goes_on_after_printing(&replay, wrong)) {
            return Err(Untraced::NotNeeded);
        }
        finding.wrong_gait = None;
    }

    // Choose the lines and the paths to show.
    let mut paths = Vec::new();
    if !replay.path.is_empty() {
        paths.push(Arc::new(comparison(&replay, count.as_ref(), &finding)));
        paths.extend(small.iter().map(|each| Arc::new(comparison(each, None, &Finding::default()))));
    }
    let variables = RobotVariables {
        row: position.row,
        col: position.col,
        is_padded: position.padding > 0,
        heading: replay.heading.as_ref().map(|heading| heading.variable.clone()),
        count: count.map(|count| count.variable),
    };
    let trace = Trace {
        marks: marking::mark_lines(&replay, variables.count.as_ref(), &finding),
        suspect: finding.suspect(&replay),
        spins_uncounted: hang::spins_uncounted(&replay, &small),
        ends_differently: !ends_as_judged && !is_cut_early,
        has_right_answer: trial.is_right(subject.reading),
        variables,
        finding,
        replay,
    };
    Ok((trace, paths))
}

/// Tests whether the traced run ended in the same way as the judged run, and with the same answer.
fn ends_as_judged(subject: &JudgedFailure, traced: &RecordedRun) -> bool {
    let judged = &subject.trial.output;
    match (RunEnd::of(judged, subject.reading), traced.end) {
        (RunEnd::Finished, RunEnd::Finished) => subject.trial.answer(subject.reading) == traced.answer,
        // The recorder stops an endless recursion before the stack is full.
        (RunEnd::Crashed, RunEnd::Unfinished) => {
            judged.end.is_memory_fault()
                && traced.recording.steps.last().is_some_and(|step| step.depth >= DEEP_RECURSION)
        }
        // An answer that was printed may still be in a buffer when the recorder stops the program.
        (RunEnd::Finished, RunEnd::Unfinished) => judged.end == End::TimedOut,
        (judged, traced) => judged == traced,
    }
}

/// Tests whether the wrong move comes after all the right ones, and after the program has printed its answer.
fn goes_on_after_printing(replay: &Replay, wrong: WrongMove) -> bool {
    let number = wrong.number as usize;
    let prints_for_the_first_time = |step: usize| {
        let statement = replay.step(step).statement;
        replay.statement(step).prints() && replay.run.visits(statement).first() == Some(&step)
    };
    number == replay.run.right_path.len()
        && replay.steps_of_move(number).any(prints_for_the_first_time)
        && replay.run.answer.is_some()
}
