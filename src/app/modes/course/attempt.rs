//! The course's state: the current step, and how far the learner has come with its task.

use super::arranging::state::Arranging;
use super::progress::first_undone;
use super::workbench::state::Workbench;
use crate::app::shell::mode::is_in;
use crate::app::state::action::PerformActions;
use crate::app::state::document::Load;
use crate::app::state::progress::{self, Progress};
use crate::lesson::course::{CourseStep, ScreenHalf, Task};
use crate::lesson::input_lines::ReadSoFar;
use crate::lesson::question::{Asking, Choice, Question};
use crate::lesson::script::{Cue, Script};
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::Cell;
use crate::simulation::Playhead;
use bevy::prelude::*;

/// The mode. `mod.rs` implements `Mode` for it.
pub struct Course;

/// The learner's work on one step. It outlasts a visit to another tab or to the overview, and is replaced when another
/// step is opened.
#[derive(Resource, Default)]
pub struct Attempt {
    pub step: Option<CourseStep>,
    /// Whether the step is on screen, and not the overview.
    pub is_open: bool,
    /// The room that the attempt is in. A test drive may move it out of the step's own room.
    pub built_in: Option<BuiltInRoom>,
    pub is_solved: bool,
    pub viewing: Viewing,
    pub replies: Replies,
    pub wall: WallMove,
    pub reading: Reading,
    pub workbench: Workbench,
    pub arranging: Arranging,
}

/// The state of the explaining act.
#[derive(Default)]
pub struct Viewing {
    pub script: Script,
    /// How much of the act has been played.
    pub seconds: f64,
    pub is_paused: bool,
}

impl Viewing {
    /// Returns the script's cue for this instant, or `None` once the act is over.
    pub fn cue(&self) -> Option<Cue> {
        self.script.at(self.seconds)
    }
}

/// The state of the task of reading the input.
#[derive(Default)]
pub struct Reading {
    pub so_far: ReadSoFar,
    /// The entry of the array that the learner has pressed last.
    pub pressed: Option<Cell>,
}

/// The state of a task that is answered with a button.
#[derive(Default)]
pub struct Replies {
    /// How many moves have been predicted correctly.
    pub predicted: u64,
    /// The latest reply, if it was wrong. The question stands until it is answered correctly.
    pub miss: Option<Reply>,
    /// Whether the two robots have been played as far as their parting. Until then, a reply could only be a guess.
    pub has_seen_them_part: bool,
}

/// The learner's answer to a question.
#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    /// The robot makes this move next.
    Goes(Choice),
    /// The robot on this half of the screen is the wrong one.
    IsWrong(ScreenHalf),
}

/// The state of the task of moving a wall.
#[derive(Default)]
pub struct WallMove {
    pub cursor: Option<Cell>,
    /// The wall that has been picked up.
    pub picked: Option<Cell>,
    /// The latest try. Every try starts from the step's own room.
    pub moved: Option<MovedWall>,
    /// Whether the open room is the one that was tried, and not the step's own.
    pub is_shown: bool,
}

#[derive(Clone, Copy)]
pub struct MovedWall {
    pub from: Cell,
    pub to: Cell,
}

impl Attempt {
    pub fn at(step: CourseStep) -> Self {
        Self { step: Some(step), is_open: true, built_in: Some(step.built_in()), ..default() }
    }

    /// Returns the current step, or `None` while the overview shows.
    pub fn open_step(&self) -> Option<CourseStep> {
        if self.is_open { self.step } else { None }
    }

    pub fn task(&self) -> Option<Task> {
        Some(self.open_step()?.task)
    }

    /// Returns the step to go on with: the current one if it is not done, or else the first that is not done.
    pub fn step_to_resume(&self, progress: &Progress) -> Option<CourseStep> {
        match self.step {
            Some(step) if !progress.has_done(step.id) => Some(step),
            _ => first_undone(progress),
        }
    }

    /// Returns the prediction that waits for a reply, once the robot has reached it.
    pub fn question(&self, playhead: &Playhead) -> Option<Question> {
        let Task::Predict { after, .. } = self.task()? else { return None };
        if self.is_solved {
            return None;
        }
        let question = Question::next(playhead.timeline(), after + self.replies.predicted, Asking::EveryMove);
        (question.asked_at.robot.tick() <= playhead.tick()).then_some(question)
    }

    /// Returns the tick that a prediction task plays up to, or `None` in any other task.
    ///
    /// That is the next question. Once the task is solved it is the last move predicted, or the end of a run that was
    /// joined midway.
    pub fn goal(&self, playhead: &Playhead) -> Option<u64> {
        let Task::Predict { after, .. } = self.task()? else { return None };
        let question = |moves| Question::next(playhead.timeline(), after + moves, Asking::EveryMove);
        let goal = if !self.is_solved {
            question(self.replies.predicted).asked_at
        } else if after > 0 {
            playhead.timeline().end()
        } else {
            question(self.replies.predicted - 1).settled_at
        };
        Some(goal.robot.tick())
    }
}

/// Returns the task on screen, or `None` in the overview or in another mode.
pub fn task_on_screen(world: &World) -> Option<Task> {
    if is_in::<Course>(world) { world.resource::<Attempt>().task() } else { None }
}

/// Marks the attempt as solved, and its step as done.
pub fn solve(world: &mut World) {
    let mut attempt = world.resource_mut::<Attempt>();
    if !attempt.is_solved
        && let Some(step) = attempt.step
    {
        attempt.is_solved = true;
        progress::mark_done(world, step.id);
    }
}

/// Moves the attempt to this built-in room and opens it, unless the attempt is there already.
pub fn move_to(world: &mut World, built_in: BuiltInRoom) {
    let mut attempt = world.resource_mut::<Attempt>();
    if attempt.built_in != Some(built_in) {
        attempt.built_in = Some(built_in);
        world.perform(Load::built_in(built_in));
    }
}
