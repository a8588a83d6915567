//! Follows the robot of a learner's unchanged program to its first wrong move.
//!
//! A recorder notes the variables before each statement, in the failing room and in five small ones.
//! The small rooms show which variables are the robot, and the failing room where it goes wrong.

mod candidate;
mod comparison;
mod count;
mod deciding;
mod explain;
mod finding;
mod hang;
mod heading;
mod looks;
mod marks;
pub(super) mod probes;
pub(super) mod recording;
mod replay;
mod robot;
pub(super) mod run;
mod search;
mod values;
pub(super) mod variable;
mod walkthrough;

pub use deciding::{Deciding, Reason};
pub use finding::{Deed, Finding, WrongMove};
pub use hang::Hang;
pub use looks::Condition;
pub use marks::{MOST_MARKS, Mark, Role};
pub use values::{Observation, Seen};
pub use walkthrough::Walkthrough;

use super::code::Statement;
use super::reading::Reading;
use super::trial::Trial;
use crate::input;
use crate::lesson::compare::Comparison;
use crate::rules::Room;
pub(super) use explain::explain;
use replay::Replay;
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::sync::Arc;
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
    /// The line at which things were first seen to go wrong.
    pub suspect: Option<usize>,
    pub replay: Replay,
    /// Its answer is right, so what it lacks is not in its logic.
    pub has_right_answer: bool,
    /// The traced run failed too, but not as the judged one did.
    pub ends_differently: bool,
    /// It never gets past looking round, and nothing in its loop counts the turns.
    pub spins_uncounted: bool,
}

impl Trace {
    /// Whether the traced run came to an end by itself.
    pub fn has_finished(&self) -> bool {
        self.replay.run.end != run::RunEnd::Unfinished
    }

    pub(super) fn lines_run(&self) -> LinesRun {
        let replay = &self.replay;
        let lines =
            |steps: Range<usize>| steps.flat_map(|step| replay.statement(step).lines.clone()).collect::<HashSet<_>>();
        let in_wrong_move = self.finding.first().map(|wrong| lines(replay.steps_of_move(wrong.number as usize)));
        let ran = lines(0..replay.step_count());
        // What stands outside a C function never runs as a step, and nor does an `else`.
        let is_code = |statement: &&Statement| {
            replay.script.outermost_loop(statement.line()).is_some() && statement.words[0] != "else"
        };
        let never =
            replay.script.statements.iter().filter(is_code).map(Statement::line).filter(|line| !ran.contains(line));
        LinesRun {
            in_wrong_move: in_wrong_move.unwrap_or_default(),
            never: never.filter(|_| !replay.run.recording.is_cut).collect(),
        }
    }
}

/// In the failing room.
pub(super) struct LinesRun {
    pub in_wrong_move: HashSet<usize>,
    pub never: HashSet<usize>,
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
    /// Its blocks or its expressions are [nested too deeply](super::code::nesting) to be read.
    TooDeep,
    NoRobot,
    /// A recording took too long, as it may on a busy machine.
    OutOfTime,
    /// The recording ended before anything went wrong.
    TooLong,
    /// The traced run did not fail as the judged one did.
    RunsDifferently,
}

/// The failure to be explained.
pub(super) struct Subject<'a> {
    pub trial: &'a Trial,
    pub reading: Reading,
    /// In every room that was run.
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

pub(super) fn small_rooms() -> impl Iterator<Item = Arc<Room>> {
    input::read(SMALL_ROOMS.as_bytes()).expect("the rooms are valid").into_iter().map(Arc::new)
}

#[cfg(test)]
mod tests;
