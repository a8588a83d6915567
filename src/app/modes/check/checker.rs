//! The program that is open in Check, with its jobs, its latest result and its hints.

use super::debugger::{self, Debugger, Stepping};
use super::job::JudgeJob;
use super::outcome::CheckOutcome;
use crate::judge::fix::{Fault, Sign};
use crate::judge::trace::Walkthrough;
use crate::judge::{self, Grounds, Submission};
use crate::rules::Room;
use crate::simulation::Scenes;
use crate::system::interrupt::CancelOnDrop;
use bevy::prelude::*;
use std::sync::Arc;

#[derive(Resource, Default)]
pub struct Checker {
    pub settings: judge::CheckOptions,
    /// Whether the user has switched off "Check on save".
    pub ignores_saves: bool,
    pub program: Option<OpenProgram>,
}

/// The program that is open. Dropping it cancels its jobs, and ends the watching of its file.
pub struct OpenProgram {
    pub submission: Submission,
    /// The check that is under way.
    pub check_job: Option<JudgeJob>,
    /// The recording that is under way, of this program once it is accepted, or else of the mended program.
    pub recording_job: Option<JudgeJob>,
    /// The latest result, which stays on screen while the next is worked out.
    pub result: Option<Result<CheckOutcome, judge::Error>>,
    pub hints: Hints,
    /// Until Run has been pressed, saving the file runs nothing.
    pub has_been_run: bool,
    /// Whether the file has been saved since the latest check began.
    pub is_changed: bool,
    /// Whether this is the app's own faulty example.
    pub is_built_in: bool,
    /// The learner's number, if this is a copy of a class's program that was opened while names were hidden.
    pub learner_number: Option<usize>,
    /// Keeps the program's file watched for saves.
    pub watcher: Option<CancelOnDrop>,
    /// The next check tries this room first, to give a quick answer.
    pub last_failing_room: Option<Arc<Room>>,
}

/// Announces that the user's own program has passed the whole suite.
#[derive(Event)]
pub struct Accepted;

/// The search for a fix, and how much of its result is on show.
#[derive(Default)]
pub struct Hints {
    /// The search that is under way.
    pub search_job: Option<JudgeJob>,
    /// How many times the usual limits the latest search had.
    pub effort: u32,
    pub shown: Hint,
    /// The mended program's run in the room that failed, once that has been recorded.
    pub mended_run: Option<Arc<Walkthrough>>,
}

/// Each hint tells more than the one before, and the learner asks for each in turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hint {
    /// What the robot did, against what the rule says.
    #[default]
    Robot,
    /// Which line has to change.
    Line,
    /// The change itself, with the mended program's run.
    Change,
}

impl Checker {
    /// Returns the latest check's outcome, or `None` if there has been no check or it ended in an error.
    pub fn outcome(&self) -> Option<&CheckOutcome> {
        self.program.as_ref()?.result.as_ref()?.as_ref().ok()
    }

    pub fn is_running(&self) -> bool {
        self.program.as_ref().is_some_and(OpenProgram::is_running)
    }

    /// Returns the hint that is on show.
    pub fn hint(&self) -> Hint {
        self.program.as_ref().map_or(Hint::Robot, |program| program.hints.shown)
    }

    /// Returns the fault that the hints are about.
    pub fn first_fault(&self) -> Option<&Fault> {
        self.outcome()?.findings.first_fault()
    }

    /// Returns the room that the program fails, with all that is known of its run there.
    pub fn counterexample(&self) -> Option<&judge::Counterexample> {
        self.outcome()?.findings.counterexample.as_ref()
    }

    /// Returns the lines of the listing that the hint on show is about.
    pub fn hinted_lines(&self) -> Vec<usize> {
        match (self.hint(), self.first_fault()) {
            (Hint::Change, Some(Fault { change, .. })) => {
                change.diff.iter().filter(|line| line.sign == Sign::Added).map(|line| line.number).collect()
            }
            (Hint::Line, Some(fault)) => fault.lines.clone(),
            (Hint::Robot, Some(_)) => Vec::new(),
            (_, None) => match self.outcome().and_then(|outcome| outcome.findings.suspicion()) {
                Some((line, Grounds::Lead | Grounds::Warning)) => vec![line],
                _ => Vec::new(),
            },
        }
    }
}

impl OpenProgram {
    pub fn new(submission: Submission) -> Self {
        Self {
            submission,
            check_job: None,
            recording_job: None,
            result: None,
            hints: Hints::default(),
            has_been_run: false,
            is_changed: false,
            is_built_in: false,
            learner_number: None,
            watcher: None,
            last_failing_room: None,
        }
    }

    /// Returns the open program, to be changed.
    pub fn of_mut(world: &mut World) -> Option<&mut Self> {
        world.resource_mut::<Checker>().into_inner().program.as_mut()
    }

    /// Tests whether a check is under way. A search or a recording does not count.
    pub fn is_running(&self) -> bool {
        self.check_job.is_some()
    }
}

/// Puts a check's result on screen, and remembers any failing room for the next check.
pub fn show(world: &mut World, result: Result<CheckOutcome, judge::Error>) {
    if let Ok(outcome) = &result {
        debugger::open(world, outcome);
    } else {
        world.insert_resource(Stepping::default());
    }
    let Some(program) = OpenProgram::of_mut(world) else { return };
    if let Ok(outcome) = &result {
        if outcome.findings.counterexample.is_some() {
            program.last_failing_room = outcome.room();
        } else if outcome.is_accepted() {
            program.last_failing_room = None;
        }
    }
    let is_own_success = !program.is_built_in && result.as_ref().is_ok_and(CheckOutcome::is_accepted);
    program.result = Some(result);
    // While a class is open, the program is one of its learners'.
    #[cfg(not(target_family = "wasm"))]
    let is_own_success = is_own_success && !world.contains_resource::<super::class::roll::Roll>();
    if is_own_success {
        world.trigger(Accepted);
    }
}

/// Closes the open program, cancels its jobs, and takes its source off the screen.
pub fn close_program(world: &mut World) {
    world.resource_mut::<Checker>().program = None;
    world.insert_resource(Stepping::default());
    let mut debugger = world.resource_mut::<Debugger>();
    debugger.reading_lane.abandon();
    debugger.listing = None;
}

/// Puts the program's own robot on the board. Until there is an outcome, the board keeps the open room.
pub fn show_own_robot(
    checker: Res<Checker>,
    debugger: Res<Debugger>,
    stepping: Res<Stepping>,
    mut scenes: ResMut<Scenes>,
) {
    if let Some(outcome) = checker.outcome() {
        scenes.first = stepping.marked_scene(debugger.shows_all_looks).or_else(|| outcome.scene.clone());
    }
}
