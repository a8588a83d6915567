//! Course: a small task in each lesson's room, from never having seen the problem to a starter file.

pub mod attempt;
mod overview;
mod progress;
mod starter;
mod task_panel;

use super::compare::pairing::Comparing;
use super::watch::Suggestion;
use super::{compare, predict};
use crate::app::board::framing::board_area;
use crate::app::shell::beside_board::{beside_board, with_panel};
use crate::app::shell::mode::{AddMode, Gesture, Mode, Pictures, SwitchMode, is_in};
use crate::app::shell::saving::guarded;
use crate::app::shell::transport_bar::ticks_bar;
use crate::app::simulation::{Phase, Playhead, Scenes, Side};
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::document::{Document, Load, Loaded};
use crate::app::state::keys::{ARROWS, AddKeys, Reach};
use crate::app::widgets::{Element, Ui, column, row};
use crate::lesson::course::{Place, Step, Task, is_movable};
use crate::lesson::question::Choice;
use crate::picture::mark::{Judgement, Mark};
use crate::picture::scene::Scene;
use attempt::{Attempt, Try};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Course)
        .init_resource::<Attempt>()
        .insert_resource(Suggestion(overview::offer))
        .add_plugins((progress::plugin, starter::plugin))
        .add_observer(|_: On<Loaded>, mut commands: Commands| commands.queue(follow_open_room))
        .add_systems(
            Update,
            (attempt::cue.in_set(Phase::Cue), mark_board.in_set(Phase::Scenes)).run_if(is_in::<Course>),
        );
    let mut keys = app.keys(Course.name(), Reach::Screen);
    keys.when(is_in::<Course>);
    let advances = ARROWS.map(|(key, side)| (key, Choice::Advance(side)));
    let choices = advances.into_iter().chain([(KeyCode::KeyB, Choice::BackUp), (KeyCode::KeyS, Choice::Stop)]);
    keys.add("key-answer", choices.map(|(key, choice)| (key, Try::Predict(choice))));
    keys.add("next-step", [(KeyCode::Enter, NextStep)]);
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
        let Some(step) = ui.get::<Attempt>().step else {
            return beside_board(ui, "cleaned-label", None, overview::panel(ui));
        };
        let panel = task_panel::panel(ui, step);
        match step {
            Step::Room(_, Task::FindWrongRobot(_, place)) => with_panel(ui, two_boards(ui, place), panel),
            Step::Room(_, Task::MoveWall | Task::TurnRobot) => beside_board(ui, "answer-label", None, panel),
            _ => beside_board(ui, "cleaned-label", None, panel),
        }
    }

    fn bar(&self, ui: &Ui) -> Option<Element> {
        match ui.get::<Attempt>().task()? {
            Task::FindWrongRobot(..) => compare::Compare.bar(ui),
            Task::PickMissedCells | Task::PlayToEnd => Some(ticks_bar(ui)),
            Task::Predict(_) => predict::Predict.bar(ui),
            Task::MoveWall | Task::TurnRobot => None,
        }
    }

    fn enter(&self, world: &mut World) {
        let document = world.resource::<Document>();
        let is_open = |lesson| document.unedited_lesson() == Some(lesson);
        let is_resumable = |step: &Step| !matches!(*step, Step::Room(lesson, _) if !is_open(lesson));
        attempt::begin(world, world.resource::<Attempt>().step.filter(is_resumable));
    }

    fn leave(&self, world: &mut World) {
        attempt::put_room_back(world);
    }

    fn on_cell(&self, world: &World, gesture: Gesture) -> Option<Action> {
        let Gesture::Click(cell) = gesture else { return None };
        let attempt = world.resource::<Attempt>();
        let playhead = Playhead::of(world);
        Some(Action::from(match attempt.task()? {
            Task::Predict(_) => Try::Predict(attempt.question(playhead)?.choice_of(cell)?),
            Task::MoveWall => Try::MoveWall(cell),
            Task::PickMissedCells => Try::Pick(cell),
            Task::TurnRobot if cell == playhead.timeline().room().start().cell => Try::Turn,
            _ => return None,
        }))
    }

    fn pictures(&self, world: &World) -> Pictures {
        match world.resource::<Attempt>().task() {
            Some(Task::FindWrongRobot(..)) => compare::Compare.pictures(world),
            Some(Task::MoveWall | Task::TurnRobot) => Pictures::of_outcome(world),
            _ => Pictures::of_run(world, Playhead::of(world).tick()),
        }
    }
}

/// The wrong robot is in this place.
fn two_boards(ui: &Ui, wrong: Place) -> Element {
    let half = |name, side| {
        let name = row(0.0).centred().child(ui.heading(ui.say(name)));
        column(ui.space.tight).grow().child(name).child(board_area(side))
    };
    let (left, right) = match wrong {
        Place::Left => (Side::Second, Side::First),
        Place::Right => (Side::First, Side::Second),
    };
    row(ui.space.gap).stretch().child(half("robot-a", left)).child(half("robot-b", right))
}

fn mark_board(
    attempt: Res<Attempt>,
    playhead: Single<&Playhead>,
    comparing: Res<Comparing>,
    mut scenes: ResMut<Scenes>,
) {
    if let Some(Task::FindWrongRobot(..)) = attempt.task() {
        *scenes = anonymous_robots(&comparing, attempt.is_solved);
        return;
    }
    let Some(scene) = &mut scenes.first else { return };
    match attempt.task() {
        Some(Task::MoveWall | Task::TurnRobot) => *scene = Scene::of_outcome(playhead.timeline()),
        Some(Task::Predict(_)) => attempt.question(&playhead).into_iter().for_each(|it| scene.ask(&it)),
        _ => {}
    }
    if attempt.task() == Some(Task::MoveWall) && attempt.picked.is_empty() && !attempt.is_solved {
        let room = playhead.timeline().room();
        let movable = room.cells().filter(|cell| room.is_wall(*cell) && is_movable(room, *cell));
        scene.marks.extend(movable.map(|cell| (cell, Mark::Pointed)));
    }
    let mark = if attempt.is_solved { Mark::Framed(Judgement::Right) } else { Mark::LookedAt };
    scene.marks.extend(attempt.picked.iter().map(|cell| (*cell, mark)));
}

/// Nothing tells them apart until the learner has.
fn anonymous_robots(comparing: &Comparing, is_solved: bool) -> Scenes {
    let Some(comparison) = comparing.comparison() else { return Scenes::default() };
    let mut scenes = Scene::of_comparison(comparison, comparing.at);
    scenes.iter_mut().for_each(|scene| scene.marks.retain(|_| is_solved));
    let [first, second] = scenes.map(Some);
    Scenes { first, second }
}

fn follow_open_room(world: &mut World) {
    if is_in::<Course>(world) {
        attempt::begin(world, world.resource::<Document>().lesson.and_then(Step::of));
    }
}

/// Opens a step, or the list of them all.
#[derive(PartialEq)]
struct GoTo(Option<Step>);

impl Perform for GoTo {
    fn perform(&self, world: &mut World) {
        world.perform(SwitchMode::to::<Course>());
        attempt::put_room_back(world);
        match self.0 {
            Some(Step::Room(lesson, _)) => world.perform(guarded(Load::lesson(lesson))),
            step => attempt::begin(world, step),
        }
    }
}

/// Goes on from a task that is solved, or from the list.
#[derive(PartialEq)]
struct NextStep;

impl Perform for NextStep {
    fn perform(&self, world: &mut World) {
        let next = match world.resource::<Attempt>().step {
            Some(step) => step.next(),
            None => world.resource::<progress::Progress>().first_undone(),
        };
        world.perform(GoTo(next));
    }

    fn is_possible(&self, world: &World) -> bool {
        let attempt = world.resource::<Attempt>();
        attempt.is_solved || attempt.step.is_none()
    }
}
