//! The step in hand, how far the learner has come with it, and going to another.

use super::workbench::{self, Workbench};
use super::{Course, progress, questions, wall};
use crate::app::modes::compare;
use crate::app::shell::mode::{SwitchMode, is_in};
use crate::app::shell::saving::guarded;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::document::{Document, Load, Loaded};
use crate::lesson::course::{Step, Task};
use crate::rooms::built_in::BuiltInRoom;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attempt>();
    app.add_observer(|_: On<Loaded>, mut commands: Commands| commands.queue(follow_open_room));
}

/// It outlasts a visit to another tab or to the overview, and ends when another step is opened.
#[derive(Resource, Default)]
pub struct Attempt {
    step: Option<Step>,
    /// Otherwise the overview shows.
    is_open: bool,
    /// The room that it is in.
    built_in: Option<BuiltInRoom>,
    pub is_solved: bool,
    pub answers: questions::Answers,
    pub wall: wall::Moving,
    pub workbench: Workbench,
}

impl Attempt {
    fn at(step: Step) -> Self {
        Self { step: Some(step), is_open: true, built_in: step.built_in(), ..default() }
    }

    pub fn open_step(&self) -> Option<Step> {
        self.step.filter(|_| self.is_open)
    }

    pub fn task(&self) -> Option<Task> {
        Some(self.open_step()?.task)
    }

    /// The step to go on with: this one if it is under way, or else the first that is not done.
    pub fn step_to_resume(&self, progress: &progress::Progress) -> Option<Step> {
        self.step.filter(|step| !progress.has_done(*step)).or(progress.first_undone())
    }
}

/// The task on screen, if the course is.
pub fn task(world: &World) -> Option<Task> {
    world.resource::<Attempt>().task().filter(|_| is_in::<Course>(world))
}

pub fn solve(world: &mut World) {
    let mut attempt = world.resource_mut::<Attempt>();
    if let Some(step) = attempt.step.filter(|_| !attempt.is_solved) {
        attempt.is_solved = true;
        progress::mark_done(world, step);
    }
}

/// Takes the attempt into another lesson's room.
pub fn move_to(world: &mut World, built_in: BuiltInRoom) {
    if world.resource_mut::<Attempt>().built_in.replace(built_in) != Some(built_in) {
        world.perform(Load::built_in(built_in));
    }
}

/// A room that has been opened or edited meanwhile is the user's, so then the attempt waits behind the overview.
pub fn resume(world: &mut World) {
    let open = world.resource::<Document>().unedited_built_in();
    let mut attempt = world.resource_mut::<Attempt>();
    attempt.is_open &= attempt.built_in.is_none() || attempt.built_in == open;
    take_up(world);
}

/// Sets the robots and the clock as the attempt has them. Its room is the open one.
fn take_up(world: &mut World) {
    let mut clock = world.resource_mut::<Clock>();
    clock.track = None;
    clock.is_playing = false;
    clock.give_speed_back();
    match world.resource::<Attempt>().task() {
        Some(Task::FindWrongRobot(misreading, _)) => {
            let track = compare::prepare(world, misreading);
            world.resource_mut::<Clock>().track = Some(track);
        }
        Some(Task::Predict { .. }) => questions::skip_to_goal(world),
        Some(Task::MoveWall) => wall::take_up(world),
        Some(Task::Build(_)) => workbench::take_up(world),
        Some(Task::Read | Task::Write) | None => {}
    }
}

/// A lesson that the user opens brings its own step, and any other room the overview.
fn follow_open_room(world: &mut World) {
    if !is_in::<Course>(world) {
        return;
    }
    let open = world.resource::<Document>().built_in;
    let mut attempt = world.resource_mut::<Attempt>();
    if !attempt.is_open || open.is_none() || attempt.built_in != open {
        match open.and_then(Step::of) {
            Some(step) => *attempt = Attempt::at(step),
            None => attempt.is_open = false,
        }
    }
    take_up(world);
}

/// Opens a step, or the overview.
#[derive(PartialEq)]
pub struct GoTo(pub Option<Step>);

impl Perform for GoTo {
    fn perform(&self, world: &mut World) {
        world.perform(SwitchMode::to::<Course>());
        wall::put_room_back(world);
        match self.0 {
            Some(step) if step.built_in().is_some() => world.perform(guarded(Begin(step))),
            Some(step) => world.perform(Begin(step)),
            None => {
                world.resource_mut::<Attempt>().is_open = false;
                take_up(world);
            }
        }
    }

    fn moves_on(&self) -> bool {
        true
    }
}

/// It replaces the open room without asking.
#[derive(PartialEq)]
struct Begin(Step);

impl Perform for Begin {
    fn perform(&self, world: &mut World) {
        let mut attempt = world.resource_mut::<Attempt>();
        if attempt.step != Some(self.0) || attempt.is_solved {
            *attempt = Attempt::at(self.0);
        }
        attempt.is_open = true;
        match attempt.built_in {
            Some(built_in) => world.perform(Load::built_in(built_in)),
            None => take_up(world),
        }
    }
}

/// Goes on from a task that is solved, from the problem, or from the overview.
#[derive(PartialEq)]
pub struct NextStep;

impl Perform for NextStep {
    fn perform(&self, world: &mut World) {
        let attempt = world.resource::<Attempt>();
        let next = attempt.open_step().map_or_else(|| attempt.step_to_resume(world.resource()), Step::next);
        if attempt.task() == Some(Task::Read) {
            solve(world);
        }
        world.perform(GoTo(next));
    }

    fn is_possible(&self, world: &World) -> bool {
        let attempt = world.resource::<Attempt>();
        attempt.is_solved || matches!(attempt.task(), None | Some(Task::Read))
    }

    fn moves_on(&self) -> bool {
        true
    }
}
