//! Opens a step or the overview, and sets the robot and the clock up for it.

use super::arranging::actions::set_up_arranging;
use super::attempt::{self, Attempt, Course};
use super::progress::steps_done;
use super::workbench::actions::set_up_workbench;
use super::{questions, viewing, wall};
use crate::app::shell::mode::{SwitchMode, is_in};
use crate::app::shell::saving::guarded;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::document::{Document, Load, Loaded};
use crate::app::state::progress::mark_not_done;
use crate::lesson::course::{CourseStep, Task};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Loaded>, mut commands: Commands| commands.queue(follow_open_room));
}

/// Goes back to the attempt when the course's tab is entered. If the user has opened or edited a room meanwhile, that
/// room stays open, and the overview shows.
pub fn resume(world: &mut World) {
    let open = world.resource::<Document>().unedited_built_in();
    let mut attempt = world.resource_mut::<Attempt>();
    if attempt.built_in.is_some() && attempt.built_in != open {
        attempt.is_open = false;
    }
    set_up(world);
}

/// Sets the robots and the clock up for the attempt, whose room must be the open one.
fn set_up(world: &mut World) {
    viewing::take_down_act(world);
    let mut clock = world.resource_mut::<Clock>();
    clock.track = None;
    clock.is_playing = false;
    clock.give_speed_back();
    match world.resource::<Attempt>().task() {
        Some(Task::FindWrongRobot(misreading, _)) => questions::set_up_two_robots(world, misreading),
        Some(Task::Predict { .. }) => questions::skip_to_goal(world),
        Some(Task::MoveWall) => wall::show_latest_try(world),
        Some(Task::Build(_)) => set_up_workbench(world),
        Some(Task::Arrange) => set_up_arranging(world),
        Some(Task::Watch) => viewing::set_up_act(world),
        Some(Task::ReadInput | Task::Write) | None => {}
    }
}

/// Reacts to a room being opened during the course. A built-in room that has a step opens that step, and any other room
/// shows the overview.
fn follow_open_room(world: &mut World) {
    if !is_in::<Course>(world) {
        return;
    }
    let open = world.resource::<Document>().built_in;
    let mut attempt = world.resource_mut::<Attempt>();
    let is_attempts_own_room = attempt.is_open && open.is_some() && attempt.built_in == open;
    if !is_attempts_own_room {
        match open.and_then(CourseStep::of) {
            Some(step) => *attempt = Attempt::at(step),
            None => attempt.is_open = false,
        }
    }
    set_up(world);
}

/// Opens a step, or with `None` the overview. It asks first if the step's room would replace unsaved edits.
#[derive(PartialEq)]
pub struct GoTo(pub Option<CourseStep>);

impl Perform for GoTo {
    fn perform(&self, world: &mut World) {
        world.perform(SwitchMode::to::<Course>());
        wall::put_room_back(world);
        match self.0 {
            Some(step) => world.perform(guarded(Begin(step))),
            None => {
                world.resource_mut::<Attempt>().is_open = false;
                set_up(world);
            }
        }
    }

    fn moves_on(&self) -> bool {
        true
    }
}

/// Opens a step, and replaces the open room without asking.
#[derive(PartialEq)]
struct Begin(CourseStep);

impl Perform for Begin {
    fn perform(&self, world: &mut World) {
        let mut attempt = world.resource_mut::<Attempt>();
        if attempt.step != Some(self.0) || attempt.is_solved {
            *attempt = Attempt::at(self.0);
        }
        attempt.is_open = true;
        let built_in = attempt.built_in.unwrap_or(self.0.built_in());
        // Loading the room leads to `set_up`, through `follow_open_room`.
        world.perform(Load::built_in(built_in));
    }
}

/// Goes on from a solved task, from the explaining act, or from the overview.
#[derive(PartialEq)]
pub struct NextStep;

impl Perform for NextStep {
    fn perform(&self, world: &mut World) {
        let attempt = world.resource::<Attempt>();
        let next = match attempt.open_step() {
            Some(step) => step.next(),
            None => attempt.step_to_resume(world.resource()),
        };
        if attempt.task() == Some(Task::Watch) {
            attempt::solve(world);
        }
        world.perform(GoTo(next));
    }

    fn is_possible(&self, world: &World) -> bool {
        let attempt = world.resource::<Attempt>();
        attempt.is_solved || matches!(attempt.task(), None | Some(Task::Watch))
    }

    fn moves_on(&self) -> bool {
        true
    }
}

/// Marks every step as not done, and forgets the attempt. The ladder's puzzles stay as they are.
#[derive(PartialEq)]
pub struct ResetProgress;

impl Perform for ResetProgress {
    fn perform(&self, world: &mut World) {
        world.insert_resource(Attempt::default());
        // Clear every step, since another window may have done steps that this one does not know of.
        mark_not_done(world, CourseStep::ALL.map(|step| step.id.into()).into());
    }

    fn is_possible(&self, world: &World) -> bool {
        steps_done(world.resource()) > 0
    }
}
