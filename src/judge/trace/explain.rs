//! From the recordings to a trace, if they can be trusted to show the run that was judged.

use super::comparison::comparison;
use super::count::Counter;
use super::finding::{Finding, WrongMove};
use super::heading::Compass;
use super::replay::Replay;
use super::run::{RecordedRun, RunEnd};
use super::{Followed, Outcome, Subject, Trace, Untraced, hang, marks, search};
use crate::judge::End;
use crate::judge::code::Script;
use crate::judge::source::SourceLanguage;
use crate::lesson::compare::Comparison;
use std::sync::Arc;

/// No program that is not recursing has so many calls open.
const DEEP_RECURSION: usize = 20;

/// The first run is in the failing room.
pub fn explain(
    script: &Arc<Script>,
    language: SourceLanguage,
    subject: &Subject,
    mut small: Vec<RecordedRun>,
) -> Outcome {
    let failing = small.remove(0);
    let has_crashed = matches!(failing.process_end, End::Signalled(_)) || failing.process_end.crash().is_some();
    let last_step = failing.recording.steps.last().filter(|_| has_crashed);
    let crash_line = last_step.map(|step| script.statements[step.statement].line());
    match trace(script, language, subject, failing, small) {
        Ok((trace, paths)) => Outcome { trace: Ok(trace.into()), paths, crash_line },
        Err(reason) => Outcome { crash_line, ..reason.into() },
    }
}

fn trace(
    script: &Arc<Script>,
    language: SourceLanguage,
    subject: &Subject,
    failing: RecordedRun,
    small: Vec<RecordedRun>,
) -> Result<(Trace, Vec<Arc<Comparison>>), Untraced> {
    let trial = subject.trial;
    let has_right_answer = trial.is_right(subject.reading);
    let ends_alike = ends_alike(subject, &failing);
    let is_cut_early = failing.end == RunEnd::Unfinished && (!ends_alike || trial.needs_long_run());
    // Undefined behaviour may vanish without optimisation, and leave nothing to find.
    if !ends_alike && failing.answer == Some(trial.expected) {
        return Err(Untraced::RunsDifferently);
    }
    if failing.process_end == End::TimedOut && trial.output.end != End::TimedOut {
        return Err(Untraced::OutOfTime);
    }
    let has_timed_out = small.iter().any(|run| run.process_end == End::TimedOut);
    let lost = if has_timed_out { Untraced::OutOfTime } else { Untraced::NoRobot };
    let robot = search::find(script, &small, &failing).ok_or(lost)?;
    let replay_of = |run| Replay::new(script.clone(), language, run, robot.clone());
    let mut small: Vec<_> = small.into_iter().map(replay_of).filter(|replay| !replay.path.is_empty()).collect();
    let mut replay = replay_of(failing);
    let crashes_first = replay.run.end == RunEnd::Crashed && replay.step_count() > 0;
    if replay.path.is_empty() && !crashes_first {
        return Err(if is_cut_early { Untraced::TooLong } else { lost });
    }
    replay.is_sideways = !small.is_empty() && small.iter().all(Replay::keeps_the_room_sideways);
    replay.compass = Compass::find(&small);
    small.iter_mut().for_each(|each| each.compass = replay.compass.clone());
    let counter = Counter::find(&small);

    let mut finding = Finding::of(&replay, counter.as_ref(), !is_cut_early).ok_or(Untraced::TooLong)?;
    match finding.wrong_move {
        None if !ends_alike => return Err(Untraced::RunsDifferently),
        // A program that is right everywhere has made no wrong move, unless it went on after giving its answer.
        Some(wrong) if subject.has_right_answers && !goes_on_after_printing(&replay, wrong) => {
            return Err(Untraced::NotNeeded);
        }
        _ => {}
    }
    if subject.has_right_answers {
        finding.wrong_manner = None;
    }
    let others = small.iter().map(|each| comparison(each, None, &Finding::default()));
    let own = (!replay.path.is_empty()).then(|| comparison(&replay, counter.as_ref(), &finding));
    let paths = own.map_or(Vec::new(), |own| [own].into_iter().chain(others).map(Arc::new).collect());
    let trace = Trace {
        followed: Followed {
            row: robot.row.clone(),
            col: robot.col.clone(),
            is_padded: robot.padding > 0,
            heading: replay.compass.as_ref().map(|compass| compass.variable.clone()),
            count: counter.as_ref().map(|counter| counter.variable.clone()),
        },
        marks: marks::marks(&replay, counter.as_ref().map(|counter| &counter.variable), &finding),
        suspect: finding.suspect(&replay),
        spins_uncounted: hang::spins_uncounted(&replay, &small),
        ends_differently: !ends_alike && !is_cut_early,
        has_right_answer,
        finding,
        replay,
    };
    Ok((trace, paths))
}

fn ends_alike(subject: &Subject, traced: &RecordedRun) -> bool {
    let judged = &subject.trial.output;
    match (RunEnd::of(judged, subject.reading), traced.end) {
        (RunEnd::Finished, RunEnd::Finished) => subject.trial.answer(subject.reading) == traced.answer,
        // The recorder stops an endless recursion before the stack is full.
        (RunEnd::Crashed, RunEnd::Unfinished) => {
            judged.end.is_memory_fault()
                && traced.recording.steps.last().is_some_and(|step| step.depth >= DEEP_RECURSION)
        }
        // An answer that was printed may be still in a buffer when the recorder stops the program.
        (RunEnd::Finished, RunEnd::Unfinished) => judged.end == End::TimedOut,
        (judged, traced) => judged == traced,
    }
}

fn goes_on_after_printing(replay: &Replay, wrong: WrongMove) -> bool {
    let number = wrong.number as usize;
    let prints_the_answer = |step: usize| {
        let statement = replay.step(step).statement;
        replay.statement(step).prints() && replay.run.visits(statement).first() == Some(&step)
    };
    number == replay.run.right.len()
        && replay.steps_of_move(number).any(prints_the_answer)
        && replay.run.answer.is_some()
}
