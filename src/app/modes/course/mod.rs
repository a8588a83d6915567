//! Course: from never having seen the problem, through its rules and its loop, to a starter file.
//!
//! The course is a list of *steps*, which `lesson::course` defines, and each step has one *task*. The *attempt* is the
//! learner's work on the current step. The *overview* lists all the steps, and shows while no step is open.
//!
//! Each file imports only from those above it.
//!
//! | File | Job |
//! |---|---|
//! | `progress` | Remembers and stores which steps are done |
//! | [`attempt`] | Holds the current step, and the state of its task |
//! | `questions` | Runs the tasks that are answered with a button |
//! | `wall` | Runs the task of moving a wall |
//! | `navigation` | Opens a step or the overview, and sets the robot and the clock up for it |
//! | `screen` | Lays out the frame that every step shares |
//! | `panels` | Fills that frame in for `questions` and `wall` |
//! | `starter` | Offers the last step's starter file |
//! | `overview` | Lays out the overview |
//!
//! The task of filling in blanks has a folder, `workbench`, whose state, actions and panel lie in the same order.

pub mod attempt;
mod navigation;
mod overview;
mod panels;
mod progress;
mod questions;
mod screen;
mod starter;
mod wall;
pub mod workbench;

pub use attempt::Course;

use super::explore::Suggestion;
use super::explore::changes::runs;
use crate::app::shell::mode::{AddMode, Gesture, Mode, Pictures, is_in};
use crate::app::state::action::Action;
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::widgets::{Element, Ui};
use crate::lesson::course::Task;
use crate::simulation::Playhead;
use attempt::Attempt;
use bevy::prelude::*;
use navigation::NextStep;

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Course).init_resource::<Attempt>().insert_resource(Suggestion(overview::offer));
    app.add_plugins((navigation::plugin, progress::plugin, questions::plugin, wall::plugin, workbench::plugin));
    app.keys(Course.name(), Reach::Screen).when(is_in::<Course>).add("next-step", [(KeyCode::Enter, NextStep)]).chief();
}

impl Mode for Course {
    fn name(&self) -> &'static str {
        "mode-course"
    }

    fn hint(&self) -> &'static str {
        "mode-course-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        let Some(step) = ui.get::<Attempt>().open_step() else { return overview::body(ui) };
        let view = match step.task {
            Task::Read => return screen::with_problem(ui, step, None),
            Task::Write => return screen::with_problem(ui, step, Some(starter::controls(ui))),
            Task::Predict { moves, .. } => panels::predict(ui, step, moves),
            Task::FindWrongRobot(_, half) => panels::find_wrong_robot(ui, step, half),
            Task::MoveWall => panels::move_wall(ui, step),
            Task::Build(_) => workbench::view(ui, step),
        };
        screen::of_task(ui, step, view)
    }

    fn bar(&self, ui: &Ui) -> Option<Element> {
        match ui.get::<Attempt>().task()? {
            Task::FindWrongRobot(..) => runs::moves_bar(ui),
            Task::Build(_) => workbench::bar(ui),
            _ => None,
        }
    }

    fn shows_code(&self, world: &World) -> bool {
        matches!(world.resource::<Attempt>().task(), Some(Task::Build(_)))
    }

    fn enter(&self, world: &mut World) {
        navigation::resume(world);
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
            Some(Task::FindWrongRobot(..)) => runs::pictures(world),
            Some(Task::MoveWall) => Pictures::of_outcome(Playhead::of(world)),
            Some(Task::Build(_)) => workbench::pictures(world),
            _ => Pictures::of_run(Playhead::of(world), Playhead::of(world).tick()),
        }
    }
}
