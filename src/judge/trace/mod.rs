//! Follows the robot of a learner's unchanged program to its first wrong move, and chooses the lines to show.
//!
//! A *step* is one execution of one statement, and is named by its index in the recording. A *move* takes the robot to
//! another cell. Moves are numbered from 1, and move 0 is the start. [`explain()`] does all but the first of these stages:
//!
//! 1. **Record.** A recorder writes down the variables before each step, in the failing room and in five small rooms.
//! 2. **Find the robot's variables.** The row and the column are the pair that holds the start and then follows the right
//!    path furthest in the small rooms. The heading and the count are found from that pair's moves.
//! 3. **Find what went wrong first.** The path in the failing room is compared with the right one, to give a [`Finding`].
//! 4. **Find the deciding test.** The conditions of the wrong move are evaluated again, to see which cells the program
//!    read and where that parts from the rule.
//! 5. **Choose the lines.** `Finding::suspect` picks the faulty line. It and a few lines that bear on it are marked.
//!
//! | File | Stage | Job |
//! |---|---|---|
//! | `probes` | 1 | Instruments a C, C++ or Java program with calls to the recorder |
//! | `recording`, `variable` | 1 | Parse a recording, and look up a variable's value at any step |
//! | `run` | 1 | Joins a recording to its room and to how the program ended |
//! | `explain` | 2 to 5 | Runs the stages, and decides whether the recordings can be trusted |
//! | `robot` | 2 | Finds the row, the column, the heading and the count |
//! | `replay` | 3 | Answers questions about a run whose robot is known, such as which step made a move |
//! | `finding`, `hang` | 3 | Find the first wrong move, heading or count, or an endless loop |
//! | `values`, `cell_reads` | 4 | Evaluate a step's variables and conditions from the recorded values |
//! | `deciding` | 4 | Compares the cells that were read with those that the rule looks at |
//! | `origin` | 5 | Goes back from the deciding test or a crash to the line that made the wrong value |
//! | `marking` | 5 | Marks the few lines that a report shows |
//! | `comparison`, `walkthrough` | | Present a trace for playing move by move, and for stepping through line by line |

mod cell_reads;
mod comparison;
mod deciding;
mod explain;
mod finding;
mod hang;
mod marking;
mod origin;
pub(super) mod probes;
pub(super) mod recording;
mod replay;
mod robot;
pub(super) mod run;
mod values;
pub(super) mod variable;
mod walkthrough;

pub use cell_reads::Condition;
pub use deciding::{DecidingTest, Reason};
pub use finding::{Finding, MoveKind, WrongMove};
pub use hang::Hang;
pub use marking::{LineReason, MOST_MARKS, Role};
pub use origin::{Origin, OriginKind};
pub use values::{Observation, ObservedValue};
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

/// The rooms in which the robot's variables are found. Their starts tell variables apart and face every way, and in each
/// the robot backs up and goes on. In all but the first, a start that is off by one, or transposed, is on floor too.
const SMALL_ROOMS: &str = include_str!("../../../assets/rooms/tracing.txt");

/// What the tracer has learnt of a program's run in the failing room.
#[derive(Debug)]
pub struct Trace {
    pub variables: RobotVariables,
    pub finding: Finding,
    /// The lines to show, by line number.
    pub marks: BTreeMap<usize, LineReason>,
    /// The line at which things were first seen to go wrong.
    pub suspect: Option<usize>,
    pub replay: Replay,
    /// The program's answer is right, so its fault is not in its logic.
    pub has_right_answer: bool,
    /// The traced run failed too, but not as the judged run did.
    pub ends_differently: bool,
    /// The robot turns for ever at its first dead end, and nothing in its loop counts the turns.
    pub spins_uncounted: bool,
}

impl Trace {
    /// Tests whether the traced run came to an end by itself.
    pub fn has_finished(&self) -> bool {
        self.replay.run.end != run::RunEnd::Unfinished
    }

    /// Returns the statement before which the robot's row and column are read.
    pub(super) fn sampled_statement(&self) -> &Statement {
        &self.replay.script.statements[self.replay.position.statement]
    }

    pub(super) fn coverage(&self) -> Coverage {
        let replay = &self.replay;
        let lines_of =
            |steps: Range<usize>| steps.flat_map(|step| replay.statement(step).lines.clone()).collect::<HashSet<_>>();
        let mut coverage = Coverage::default();
        if let Some(wrong) = self.finding.first() {
            coverage.in_wrong_move = lines_of(replay.steps_of_move(wrong.number as usize));
        }
        if replay.run.recording.is_cut {
            return coverage;
        }
        let ran = lines_of(0..replay.step_count());
        for statement in &replay.script.statements {
            let line = statement.line();
            // Only loops are considered, since what stands outside a C function never runs as a step. Nor does an `else`.
            let could_run = replay.script.outermost_loop(line).is_some() && statement.words[0] != "else";
            if could_run && !ran.contains(&line) {
                coverage.never_run.insert(line);
            }
        }
        coverage
    }
}

/// Which lines ran in the failing room.
#[derive(Default)]
pub(super) struct Coverage {
    /// The lines that ran during the first wrong move.
    pub in_wrong_move: HashSet<usize>,
    /// The lines within loops that never ran. The set is empty if the recording was cut short.
    pub never_run: HashSet<usize>,
}

/// The variables in which the program keeps its robot.
#[derive(Clone, Debug)]
pub struct RobotVariables {
    pub row: Variable,
    pub col: Variable,
    /// The program numbers its rows and columns from 1.
    pub is_padded: bool,
    pub heading: Option<Variable>,
    pub count: Option<Variable>,
}

/// Why there is no trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Untraced {
    /// The fault is known, and is not in the robot's moves.
    NotNeeded,
    /// The program is a command, or its language has no recorder.
    NoRecorder,
    /// The program did not compile with the recorder's calls in it.
    NotBuilt,
    /// The program's blocks or expressions are [nested too deeply](super::code::nesting) to parse.
    TooDeep,
    /// No two variables behave as the robot's row and column.
    NoRobot,
    /// A recording took too long, as it may on a busy machine.
    OutOfTime,
    /// The recording ended before anything went wrong.
    TooLong,
    /// The traced run did not fail as the judged run did.
    RunsDifferently,
}

/// The failure to be explained.
pub(super) struct JudgedFailure<'a> {
    /// The judged run in the failing room.
    pub trial: &'a Trial,
    /// How the answer is found in the program's output.
    pub reading: Reading,
    /// The program gave the right answer in every room that it was run in.
    pub has_right_answers: bool,
}

/// The result of tracing a program.
pub(super) struct TraceResult {
    pub trace: Result<Arc<Trace>, Untraced>,
    /// The program's path beside the right one, in the failing room and then in the small rooms.
    pub paths: Vec<Arc<Comparison>>,
    /// The last line that ran, if the traced run crashed.
    pub crash_line: Option<usize>,
}

impl From<Untraced> for TraceResult {
    fn from(reason: Untraced) -> Self {
        Self { trace: Err(reason), paths: Vec::new(), crash_line: None }
    }
}

pub(super) fn small_rooms() -> impl Iterator<Item = Arc<Room>> {
    input::read(SMALL_ROOMS.as_bytes()).expect("the rooms are valid").into_iter().map(Arc::new)
}

#[cfg(test)]
mod tests;
