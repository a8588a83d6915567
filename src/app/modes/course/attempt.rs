//! The task in hand, and checking what the learner tries.

use super::progress;
use crate::app::modes::compare;
use crate::app::simulation::playhead;
use crate::app::simulation::{Pauses, Playhead};
use crate::app::state::action::Perform;
use crate::app::state::clock::Clock;
use crate::app::state::document::Document;
use crate::app::state::recording;
use crate::app::state::status::tell_message;
use crate::app::state::track::{Ticks, Track};
use crate::lesson::course::{Place, Step, Task, is_movable, missed_cells, with_wall_moved};
use crate::lesson::question::{Asking, Choice, Question};
use crate::rules::{Cell, Pose, Room};
use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Attempt {
    /// There is none while the list of steps shows.
    pub step: Option<Step>,
    pub is_solved: bool,
    pub miss: Option<Miss>,
    /// The moves that have been predicted.
    pub predicted: u64,
    /// The cells taken for missed, or the wall that is about to be moved.
    pub picked: Vec<Cell>,
    has_changed_room: bool,
}

#[derive(Clone, Copy)]
pub enum Miss {
    /// The question stands until it is answered rightly.
    Predicted(Choice),
    /// The robot cleans this many cells of the changed room.
    Cleans(u64),
    PickedCleanedCell(Cell),
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Try {
    Predict(Choice),
    Accuse(Place),
    /// Picks up the wall in this cell, or puts it down there.
    MoveWall(Cell),
    Turn,
    Pick(Cell),
}

impl Attempt {
    pub fn task(&self) -> Option<Task> {
        if let Step::Room(_, task) = self.step? { Some(task) } else { None }
    }

    /// The question that waits for an answer.
    pub fn question(&self, playhead: &Playhead) -> Option<Question> {
        let is_asking = matches!(self.task(), Some(Task::Predict(_))) && !self.is_solved;
        is_asking
            .then(|| Question::next(playhead.timeline(), self.predicted, Asking::EveryMove))
            .filter(|question| question.asked_at.robot.tick() <= playhead.tick())
    }

    /// The ticks to play before the next question, or after the last answer.
    fn ticks_left(&self, playhead: &Playhead) -> u64 {
        let question = |moves| Question::next(playhead.timeline(), moves, Asking::EveryMove);
        let goal =
            if self.is_solved { question(self.predicted - 1).settled_at } else { question(self.predicted).asked_at };
        goal.robot.tick().saturating_sub(playhead.tick())
    }
}

/// The step's room must be the open one.
pub fn begin(world: &mut World, step: Option<Step>) {
    world.insert_resource(Attempt { step, ..default() });
    playhead::seek(world, 0);
    let track: Option<&'static dyn Track> = match world.resource::<Attempt>().task() {
        Some(Task::FindWrongRobot(mistake, _)) => Some(compare::prepare(world, mistake)),
        Some(Task::PickMissedCells | Task::PlayToEnd) => Some(&Ticks),
        Some(Task::Predict(_) | Task::MoveWall | Task::TurnRobot) | None => None,
    };
    let mut clock = world.resource_mut::<Clock>();
    clock.track = track;
    clock.is_playing = false;
    clock.give_speed_back();
    // The last room invites a speed at which nothing else can be followed.
    if matches!(step, Some(Step::Room(_, Task::PlayToEnd))) {
        clock.borrow_speed();
    }
}

pub fn cue(
    attempt: Res<Attempt>,
    robot: Single<(&Playhead, &mut Pauses)>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let (playhead, mut pauses) = robot.into_inner();
    *pauses = Pauses::default();
    match attempt.task() {
        Some(Task::Predict(_)) => {
            let ticks_left = attempt.ticks_left(playhead);
            pauses.at_tick = Some(playhead.tick() + ticks_left);
            clock.is_playing = ticks_left > 0;
        }
        Some(Task::PlayToEnd) if !attempt.is_solved && playhead.moment.robot.has_stopped() => {
            commands.queue(|world: &mut World| settle(world, Ok(())));
        }
        _ => {}
    }
}

impl Perform for Try {
    fn perform(&self, world: &mut World) {
        let Some(Step::Room(lesson, task)) = world.resource::<Attempt>().step else { return };
        match (*self, task) {
            (Self::Predict(choice), Task::Predict(moves)) => predict(world, choice, moves),
            (Self::Accuse(place), Task::FindWrongRobot(_, wrong)) => {
                settle(world, if place == wrong { Ok(()) } else { Err(Miss::Other) });
            }
            (Self::MoveWall(cell), Task::MoveWall) => move_wall(world, cell, &lesson.room()),
            (Self::Turn, Task::TurnRobot) => {
                let room = world.resource::<Document>().room();
                let start = room.start();
                try_room(world, room.starting_at(Pose::new(start.cell, start.heading.left())).ok());
            }
            (Self::Pick(cell), Task::PickMissedCells) => pick(world, cell),
            _ => {}
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        let attempt = world.resource::<Attempt>();
        let is_predicting = matches!(attempt.task(), Some(Task::Predict(_)));
        !attempt.is_solved && is_predicting == matches!(self, Self::Predict(_))
    }
}

fn settle(world: &mut World, result: Result<(), Miss>) {
    let mut attempt = world.resource_mut::<Attempt>();
    attempt.is_solved = result.is_ok();
    attempt.miss = result.err();
    if let Some(step) = attempt.step.filter(|_| result.is_ok()) {
        progress::mark_done(world, step);
    }
}

fn predict(world: &mut World, choice: Choice, moves: u64) {
    // A quick learner need not wait for the robot.
    let playhead = Playhead::of(world);
    let left = world.resource::<Attempt>().ticks_left(playhead);
    if left > 0 {
        playhead::seek(world, playhead.tick() + left);
    }
    let Some(question) = world.resource::<Attempt>().question(Playhead::of(world)) else { return };
    if question.oversight(choice).is_some() {
        return settle(world, Err(Miss::Predicted(choice)));
    }
    let mut attempt = world.resource_mut::<Attempt>();
    attempt.miss = None;
    attempt.predicted += 1;
    if attempt.predicted == moves {
        settle(world, Ok(()));
    }
}

/// Each try starts from the lesson's own room.
fn move_wall(world: &mut World, cell: Cell, original: &Room) {
    if !is_movable(original, cell) {
        return;
    }
    if world.resource::<Document>().room().is_wall(cell) {
        // The wall that the last try put down goes back to where it was taken from.
        let room = world.resource::<Document>().room();
        let taken_from = original.cells().find(|cell| original.is_wall(*cell) && !room.is_wall(*cell));
        let picked = if original.is_wall(cell) { Some(cell) } else { taken_from };
        if taken_from.is_some() {
            tell_message(world, "room-put-back");
        }
        put_room_back(world);
        world.resource_mut::<Attempt>().picked = picked.into_iter().collect();
    } else if let Some(from) = world.resource_mut::<Attempt>().picked.pop() {
        try_room(world, with_wall_moved(original, from, cell));
    }
}

/// The changed room is no edit of the user's, so nothing asks to save it.
fn try_room(world: &mut World, room: Option<Room>) {
    let Some(room) = room else { return };
    replace_room(world, room);
    world.resource_mut::<Attempt>().has_changed_room = true;
    let analysis = &Playhead::of(world).analysis;
    let cleaned = analysis.timeline.end().robot.cleaned();
    let result = if cleaned == analysis.floor { Ok(()) } else { Err(Miss::Cleans(cleaned)) };
    settle(world, result);
}

pub fn put_room_back(world: &mut World) {
    let mut attempt = world.resource_mut::<Attempt>();
    if std::mem::take(&mut attempt.has_changed_room)
        && let Some(Step::Room(lesson, _)) = attempt.step
    {
        replace_room(world, lesson.room());
    }
}

fn replace_room(world: &mut World, room: Room) {
    let Document { name, lesson, .. } = world.resource();
    world.insert_resource(Document::new(room.into(), name.clone(), *lesson));
    recording::refresh(world);
}

fn pick(world: &mut World, cell: Cell) {
    let timeline = Playhead::of(world).timeline();
    if timeline.room().is_wall(cell) {
        return;
    }
    let missed = missed_cells(timeline);
    if !missed.contains(&cell) {
        return settle(world, Err(Miss::PickedCleanedCell(cell)));
    }
    let mut attempt = world.resource_mut::<Attempt>();
    attempt.miss = None;
    if !attempt.picked.contains(&cell) {
        attempt.picked.push(cell);
    }
    if attempt.picked.len() == missed.len() {
        settle(world, Ok(()));
    }
}
