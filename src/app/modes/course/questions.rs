//! Runs the tasks that are answered with a button: where the robot goes next, and which of two robots is wrong.

use super::attempt::{self, Attempt, Course, Reply};
use crate::app::modes::explore::changes::runs::Comparing;
use crate::app::shell::mode::{Gesture, Mode, is_in};
use crate::app::state::action::{Action, Perform};
use crate::app::state::clock::Clock;
use crate::app::state::document::Document;
use crate::app::state::keys::{ARROWS, AddKeys, Reach};
use crate::app::widgets::scale::Screen;
use crate::lesson::compare::Comparison;
use crate::lesson::course::Task;
use crate::lesson::misreading::Misreading;
use crate::lesson::question::Choice;
use crate::picture::scene::Scene;
use crate::simulation::playhead;
use crate::simulation::{Pauses, Phase, Playhead, Scenes};
use bevy::prelude::*;
use std::sync::Arc;

/// The speed, in ticks a second, at which the rest of a long run plays once its questions are answered.
const FINISHING_SPEED: f64 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (cue.in_set(Phase::Cue), (notice_parting, mark_board).in_set(Phase::Scenes)).run_if(is_in::<Course>),
    );
    let advances = ARROWS.map(|(key, side)| (key, Choice::Advance(side)));
    let choices = advances.into_iter().chain([(KeyCode::KeyB, Choice::BackUp), (KeyCode::KeyS, Choice::Stop)]);
    app.keys(Course.name(), Reach::Screen)
        .when(is_in::<Course>)
        .add("key-answer", choices.map(|(key, choice)| (key, Reply::Goes(choice))))
        .chief();
}

/// Hands the clock to the correct robot and the misreading's, in the open room. They keep their place if they are there
/// already. Play does not pause where they part, since the learner has to find that.
pub fn set_up_two_robots(world: &mut World, misreading: Misreading) {
    let room = world.resource::<Document>().room().clone();
    let changes = misreading.into();
    let comparing = world.resource::<Comparing>();
    let is_on_show =
        comparing.run.as_ref().is_some_and(|both| both.changes == Some(changes) && both.right.room == room);
    if !is_on_show || comparing.fault.is_some() {
        world.insert_resource(Comparing::new(Comparison::with_changes(room, changes).map(Arc::new), None));
    }
    world.resource_mut::<Clock>().track = Some(Comparing::track());
}

/// Seeks to the tick that a prediction task is playing up to.
pub fn skip_to_goal(world: &mut World) {
    let playhead = Playhead::of(world);
    if let Some(goal) = world.resource::<Attempt>().goal(playhead)
        && goal != playhead.tick()
    {
        playhead::seek(world, goal);
    }
}

/// Plays a prediction task's robot up to its goal, and pauses it there.
fn cue(attempt: Res<Attempt>, robot: Single<(&Playhead, &mut Pauses)>, mut clock: ResMut<Clock>) {
    let (playhead, mut pauses) = robot.into_inner();
    *pauses = Pauses { at_tick: attempt.goal(playhead), ..default() };
    if let Some(goal) = pauses.at_tick {
        clock.is_playing = playhead.tick() < goal;
    }
}

/// Unlocks the replies once the learner has played the two robots as far as their parting.
fn notice_parting(mut attempt: ResMut<Attempt>, comparing: Res<Comparing>) {
    let parting = comparing.run.as_ref().and_then(|comparison| comparison.parting);
    let have_parted = parting.is_some_and(|parting| comparing.at >= parting.number);
    if have_parted && matches!(attempt.task(), Some(Task::FindWrongRobot(..))) {
        attempt.replies.has_seen_them_part = true;
    }
}

/// Shows the two robots, or draws the question's arrows round the one.
fn mark_board(
    attempt: Res<Attempt>,
    playhead: Single<&Playhead>,
    comparing: Res<Comparing>,
    screen: Res<Screen>,
    mut scenes: ResMut<Scenes>,
) {
    if let (Some(Task::FindWrongRobot(..)), Some(comparison)) = (attempt.task(), &comparing.run) {
        let [mut right, mut wrong] = Scene::of_comparison(comparison, comparing.at);
        // A phone needs the rulers' space for the cells.
        right.overlays.rulers = !screen.is_a_phone();
        wrong.overlays.rulers = !screen.is_a_phone();
        // The marks would show which robot is wrong.
        if !attempt.is_solved {
            right.marks.clear();
            wrong.marks.clear();
        }
        *scenes = Scenes { first: Some(right), second: Some(wrong) };
    } else if let (Some(question), Some(scene)) = (attempt.question(&playhead), &mut scenes.first) {
        scene.ask(&question);
    }
}

pub fn on_cell(world: &World, gesture: Gesture) -> Option<Action> {
    let Gesture::Click(cell) = gesture else { return None };
    let question = world.resource::<Attempt>().question(Playhead::of(world))?;
    Some(Reply::Goes(question.choice_of(cell)?).into())
}

impl Perform for Reply {
    fn perform(&self, world: &mut World) {
        // A quick learner need not wait for the robot.
        skip_to_goal(world);
        let attempt = world.resource::<Attempt>();
        let question = attempt.question(Playhead::of(world));
        let (is_right, is_last) = match (*self, attempt.task()) {
            (Self::Goes(choice), Some(Task::Predict { moves, .. })) => {
                let is_right = question.is_some_and(|question| question.oversight(choice).is_none());
                (is_right, attempt.replies.predicted + 1 == moves)
            }
            (Self::IsWrong(half), Some(Task::FindWrongRobot(_, wrong))) => (half == wrong, true),
            _ => return,
        };
        let was_joined_midway = matches!(attempt.task(), Some(Task::Predict { after: 1.., .. }));
        let mut attempt = world.resource_mut::<Attempt>();
        if !is_right {
            attempt.replies.miss = Some(*self);
            return;
        }
        attempt.replies.miss = None;
        attempt.replies.predicted += 1;
        if is_last {
            attempt::solve(world);
            if was_joined_midway {
                world.resource_mut::<Clock>().borrow_speed(FINISHING_SPEED);
            }
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        let attempt = world.resource::<Attempt>();
        let fits = match self {
            Self::Goes(_) => matches!(attempt.task(), Some(Task::Predict { .. })),
            Self::IsWrong(_) => attempt.replies.has_seen_them_part,
        };
        fits && !attempt.is_solved
    }

    fn moves_on(&self) -> bool {
        true
    }
}
