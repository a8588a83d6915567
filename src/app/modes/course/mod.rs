//! Course: from never having seen the problem, through its rules and its loop, to a starter file.
//!
//! The [`Attempt`] is the step in hand. Each kind of task has a file that checks it and fills in the parts of its
//! [`screen`]: `questions`, `wall`, `workbench` and `starter`.

pub mod attempt;
mod overview;
mod progress;
mod questions;
mod screen;
mod starter;
mod wall;
pub mod workbench;

use super::compare;
use super::watch::Suggestion;
use crate::app::shell::mode::{AddMode, Gesture, Mode, Pictures, is_in};
use crate::app::state::action::Action;
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::widgets::{Element, Ui};
use crate::lesson::course::Task;
use crate::simulation::Playhead;
use attempt::{Attempt, NextStep};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Course).insert_resource(Suggestion(overview::offer));
    app.add_plugins((attempt::plugin, progress::plugin, questions::plugin, wall::plugin, workbench::plugin));
    app.keys(Course.name(), Reach::Screen).when(is_in::<Course>).add("next-step", [(KeyCode::Enter, NextStep)]);
}

pub struct Course;

impl Mode for Course {
    fn name(&self) -> &'static str {
        "mode-course"
    }

    fn hint(&self) -> &'static str {
        "mode-course-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        let Some(step) = ui.get::<Attempt>().open_step() else { return overview::body(ui) };
        let parts = match step.task {
            Task::Read => return screen::round_problem(ui, step, None),
            Task::Write => return screen::round_problem(ui, step, Some(starter::controls(ui))),
            Task::Predict { moves, .. } => questions::predicting(ui, step, moves),
            Task::FindWrongRobot(_, place) => questions::accusing(ui, step, place),
            Task::MoveWall => wall::parts(ui, step),
            Task::Build(_) => workbench::parts(ui, step),
        };
        screen::of_task(ui, step, parts)
    }

    fn bar(&self, ui: &Ui) -> Option<Element> {
        match ui.get::<Attempt>().task()? {
            Task::FindWrongRobot(..) => compare::Compare.bar(ui),
            Task::Build(_) => workbench::bar(ui),
            _ => None,
        }
    }

    fn enter(&self, world: &mut World) {
        attempt::resume(world);
    }

    fn leave(&self, world: &mut World) {
        wall::put_room_back(world);
    }

    fn on_cell(&self, world: &World, gesture: Gesture) -> Option<Action> {
        match world.resource::<Attempt>().task()? {
            Task::Predict { .. } => questions::on_cell(world, gesture),
            Task::MoveWall => wall::on_cell(world, gesture),
            _ => None,
        }
    }

    fn pictures(&self, world: &World) -> Pictures {
        match world.resource::<Attempt>().task() {
            Some(Task::FindWrongRobot(..)) => compare::Compare.pictures(world),
            Some(Task::MoveWall) => Pictures::of_outcome(world),
            Some(Task::Build(_)) => workbench::pictures(world),
            _ => Pictures::of_run(world, Playhead::of(world).tick()),
        }
    }
}
