//! Follows the robot of a learner's unchanged program to its first wrong move.
//!
//! A recorder notes the variables before each statement, in the failing room and in five small ones.
//! The small rooms show which variables are the robot, and the failing room where it goes wrong.

mod count;
mod finding;
mod heading;
mod marks;
mod probes;
mod recorder;
mod recording;
mod replay;
mod robot;
mod run;
mod search;
mod values;
mod variable;

pub use finding::{Deed, Finding, Hang, WrongMove};
pub use marks::{Mark, Role};
pub use values::{Observation, Seen};

use super::code::Script;
use super::process::{End, Launcher};
use super::program::Program;
use super::reading::Reading;
use super::source::SourceLanguage;
use super::trial::Trial;
use super::{Error, Progress, Stage, threads};
use crate::input;
use crate::lesson::compare::Comparison;
use crate::rules::Room;
use count::Counter;
use heading::Compass;
use recorder::{Patience, Recorder};
use replay::Replay;
use run::{RecordedRun, RunEnd};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;
use variable::Variable;

/// Their starts tell variables apart and face every way, and in each the robot backs up and goes on.
/// In all but the first, a start that is misread by one, or as column and row, is on floor too.
const SMALL_ROOMS: &str = include_str!("../../../assets/rooms/tracing.txt");

#[derive(Debug)]
pub struct Trace {
    pub followed: Followed,
    pub finding: Finding,
    /// By line.
    pub marks: BTreeMap<usize, Mark>,
    pub replay: Replay,
    /// Its answer is right, so what it lacks is not in its logic.
    pub has_right_answer: bool,
    /// The traced run failed too, but not as the judged one did.
    pub ends_differently: bool,
    /// It never gets past looking round, and nothing in its loop counts the turns.
    pub spins_uncounted: bool,
}

/// The program's variables.
#[derive(Clone, Debug)]
pub struct Followed {
    pub row: Variable,
    pub col: Variable,
    pub is_padded: bool,
    pub heading: Option<Variable>,
    pub count: Option<Variable>,
}

/// Why there is no trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Untraced {
    /// The fault is known, and is not in the robot's moves.
    NotNeeded,
    /// A command, or a language that has no recorder.
    NoRecorder,
    /// The copy with the recorder's calls did not compile.
    NotBuilt,
    NoRobot,
    /// The recording ended before anything went wrong.
    TooLong,
    /// The traced run did not fail as the judged one did.
    RunsDifferently,
}

/// The failure to be explained.
pub(super) struct Subject<'a> {
    pub trial: &'a Trial,
    pub reading: Reading,
    /// In every room of the suite.
    pub has_right_answers: bool,
}

pub(super) struct Outcome {
    pub trace: Result<Arc<Trace>, Untraced>,
    /// In the failing room, and then in the small ones.
    pub paths: Vec<Arc<Comparison>>,
    /// The last line that ran, if the traced run crashed.
    pub crash_line: Option<usize>,
}

impl From<Untraced> for Outcome {
    fn from(reason: Untraced) -> Self {
        Self { trace: Err(reason), paths: Vec::new(), crash_line: None }
    }
}

pub(super) fn follow(
    program: &Program,
    launcher: &Launcher,
    subject: &Subject,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Outcome, Error> {
    let Some(source) = program.source.as_ref().filter(|source| Recorder::knows(source.language)) else {
        return Ok(Untraced::NoRecorder.into());
    };
    progress(Progress { stage: Stage::Tracing, done: 0, of: 0 });
    let Some(recorder) = Recorder::build(program, source, launcher)? else { return Ok(Untraced::NotBuilt.into()) };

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

/// The recorder stops an endless program long before this, which is for one that sleeps or is slow.
fn time_limit(judged: &Trial, language: SourceLanguage) -> Duration {
    match judged.output.end {
        End::TimedOut if language == SourceLanguage::Python => Duration::from_millis(1800),
        End::TimedOut => Duration::from_secs(5),
        // The rooms share the cores.
        _ => Duration::from_secs(5) + 3 * judged.output.elapsed,
    }
}

fn small_rooms() -> impl Iterator<Item = Arc<Room>> {
    input::read(SMALL_ROOMS.as_bytes()).expect("the rooms are valid").into_iter().map(Arc::new)
}

/// The first run is in the failing room.
fn explain(script: &Arc<Script>, language: SourceLanguage, subject: &Subject, mut small: Vec<RecordedRun>) -> Outcome {
    let failing = small.remove(0);
    let has_crashed = matches!(failing.process_end, End::Signalled(_)) || failing.process_end.is_memory_fault();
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
    let robot = search::find(script, &small, &failing).ok_or(Untraced::NoRobot)?;
    let replay_of = |run| Replay::new(script.clone(), language, run, robot.clone());
    let mut small: Vec<_> = small.into_iter().map(replay_of).filter(|replay| !replay.path.is_empty()).collect();
    let mut replay = replay_of(failing);
    let crashes_first = replay.run.end == RunEnd::Crashed && replay.step_count() > 0;
    if replay.path.is_empty() && !crashes_first {
        return Err(if is_cut_early { Untraced::TooLong } else { Untraced::NoRobot });
    }
    replay.compass = Compass::find(&small);
    small.iter_mut().for_each(|each| each.compass = replay.compass.clone());
    let counter = Counter::find(&small);

    let finding = Finding::of(&replay, counter.as_ref(), !is_cut_early).ok_or(Untraced::TooLong)?;
    match finding.wrong_move {
        None if !ends_alike => return Err(Untraced::RunsDifferently),
        // A program that is right everywhere has made no wrong move, unless it went on after giving its answer.
        Some(wrong) if subject.has_right_answers && !goes_on_after_printing(&replay, wrong) => {
            return Err(Untraced::NotNeeded);
        }
        _ => {}
    }
    let others = small.iter().map(|each| finding::comparison(each, None, &Finding::default()));
    let own = (!replay.path.is_empty()).then(|| finding::comparison(&replay, counter.as_ref(), &finding));
    let paths = own.map_or(Vec::new(), |own| [own].into_iter().chain(others).map(Arc::new).collect());
    let trace = Trace {
        followed: Followed {
            row: robot.row.clone(),
            col: robot.col.clone(),
            is_padded: robot.padding > 0,
            heading: replay.compass.as_ref().map(|compass| compass.variable.clone()),
            count: counter.as_ref().map(|counter| counter.variable.clone()),
        },
        marks: marks::marks(&replay, counter.as_ref(), &finding),
        spins_uncounted: finding::spins_uncounted(&replay, &small),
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
        (RunEnd::Crashed, RunEnd::Unfinished) => judged.end.is_memory_fault(),
        // An answer that was printed may be still in a buffer when the recorder stops the program.
        (RunEnd::Finished, RunEnd::Unfinished) => judged.end == End::TimedOut,
        (judged, traced) => judged == traced,
    }
}

fn goes_on_after_printing(replay: &Replay, wrong: WrongMove) -> bool {
    let number = wrong.number as usize;
    let prints_the_answer = |step: usize| {
        let statement = replay.run.recording.steps[step].statement;
        replay.statement(step).prints() && replay.run.visits(statement).first() == Some(&step)
    };
    number == replay.run.right.len()
        && replay.steps_of_move(number).any(prints_the_answer)
        && replay.run.answer.is_some()
}

#[cfg(test)]
mod tests;
