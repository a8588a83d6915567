//! Course: from never having seen the problem, through its rules and its loop, to a program that Check accepts.
//!
//! The course is a list of *steps*, which `lesson::course` defines, and each step has one *task*. The *attempt* is the
//! learner's work on the current step. The *overview* lists all the steps, and shows while no step is open. A
//! *test drive* runs a program that the learner has built beside the right one, in a room that shows its fault.
//!
//! Each file imports only from those above it.
//!
//! | File | Job |
//! |---|---|
//! | `progress` | Counts the steps that are done |
//! | [`attempt`] | Holds the current step, and the state of its task |
//! | [`driving`] | Plays a test drive, and shows its robot |
//! | `viewing` | Plays the explaining act |
//! | `questions` | Runs the tasks that are answered with a button |
//! | `wall` | Runs the task of moving a wall |
//! | `navigation` | Opens a step or the overview, and sets the robot and the clock up for it |
//! | `screen` | Lays out the frame that every step shares |
//! | `panels` | Fills that frame in for `viewing`, `questions` and `wall` |
//! | `reading` | Shows how the input becomes the array |
//! | `starter` | Offers the last step's starter file |
//! | `ending` | Ends the course when Check accepts the learner's program |
//! | `overview` | Lays out the overview |
//!
//! Two tasks have a folder, whose state, actions and panel lie in the same order. `workbench` fills in blanks, and
//! `arranging` puts the loop together.

pub mod arranging;
pub mod attempt;
pub mod driving;
mod ending;
mod navigation;
mod overview;
mod panels;
mod progress;
mod questions;
mod reading;
mod screen;
mod starter;
mod viewing;
mod wall;
pub mod workbench;

pub use attempt::Course;

use super::explore::Suggestion;
use super::explore::changes::runs;
use crate::app::shell::mode::{AddMode, Gesture, Mode, Pictures, is_in};
use crate::app::shell::playback;
use crate::app::state::action::Action;
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::widgets::{Element, Ui};
use crate::lesson::course::Task;
use crate::lesson::test_drive::TestDrive;
use crate::simulation::{Phase, Playhead};
use attempt::Attempt;
use bevy::prelude::*;
use navigation::NextStep;
use reading::ReadingAction;

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Course).init_resource::<Attempt>().insert_resource(Suggestion(overview::offer));
    app.add_plugins((navigation::plugin, viewing::plugin, questions::plugin, wall::plugin, ending::plugin));
    app.add_plugins((workbench::plugin, arranging::plugin, playback::plugin::<TestDrive>));
    let is_driving = |world: &World| attempt::task_on_screen(world).is_some_and(Task::runs_a_program);
    app.add_systems(Update, driving::show_both_robots.in_set(Phase::Scenes).run_if(is_driving));
    let onwards = [(KeyCode::Enter, Action::from(NextStep)), (KeyCode::Enter, ReadingAction::RunNext.into())];
    app.keys(Course.name(), Reach::Screen).when(is_in::<Course>).add("next-step", onwards).chief();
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
            Task::Write => return screen::with_problem(ui, step, starter::controls(ui)),
            Task::Arrange => return arranging::body(ui, step),
            Task::Watch => panels::watch(ui, step),
            Task::ReadInput => reading::view(ui, step),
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
            task if task.runs_a_program() => driving::bar(ui),
            _ => None,
        }
    }

    fn shows_code(&self, world: &World) -> bool {
        world.resource::<Attempt>().task().is_some_and(Task::runs_a_program)
    }

    fn enter(&self, world: &mut World) {
        navigation::resume(world);
    }

    fn leave(&self, world: &mut World) {
        viewing::take_down_act(world);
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
            Some(task) if task.runs_a_program() => driving::pictures(world),
            _ => Pictures::of_run(Playhead::of(world), Playhead::of(world).tick()),
        }
    }
}
