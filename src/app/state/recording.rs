//! Spawns the robot, and keeps its timeline in step with the open room and the wording.
//!
//! To **record** a run is to work it out to the end, so that any tick can be sought. A small room is recorded within
//! the frame, and a large one in a job.

use super::clock::Clock;
use super::document::Document;
use super::settings::Settings;
use crate::app::platform::jobs::{Jobs, Lane};
use crate::lesson::analysis::Analysis;
use crate::rules::{Habits, Room, Timeline, Wording};
use crate::simulation::Playhead;
use crate::simulation::playhead::{Jumped, RobotEntity, seek};
use bevy::prelude::*;
use std::sync::Arc;

/// The most cells that a room can have if even its longest run is to be recorded within a frame.
const LARGEST_QUICK_AREA: usize = 64 * 64;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let room = world.resource::<Document>().room().clone();
    let timeline = Timeline::new(room, world.resource::<Settings>().wording);
    let robot = world.spawn(Playhead::at_start(timeline)).id();
    app.insert_resource(RobotEntity(robot)).init_resource::<RecordingLane>().add_message::<Jumped>();
}

/// The lane of the recording jobs, in which a new job replaces the one before.
#[derive(Resource, Default)]
struct RecordingLane(Lane);

/// A mode's own room. While this resource exists the robot runs in it, and the open room is left untouched.
#[derive(Resource)]
pub struct Staged {
    pub room: Arc<Room>,
    /// The wording to run in, or `None` for the user's own.
    pub wording: Option<Wording>,
    pub habits: Habits,
}

impl Staged {
    /// Stages the correct robot in the classic wording, which the narration's captions describe.
    pub fn classic(room: Arc<Room>) -> Self {
        Self { room, wording: Some(Wording::Classic), habits: Habits::default() }
    }
}

/// Puts the robot at the start of a mode's own room. With `None`, it returns the robot to the start of the open room.
pub fn stage(world: &mut World, staged: Option<Staged>) {
    match staged {
        Some(staged) => world.insert_resource(staged),
        None => drop(world.remove_resource::<Staged>()),
    }
    start_over(world);
}

/// Records the run if that is needed, and pauses at tick 0.
pub(super) fn start_over(world: &mut World) {
    refresh(world);
    seek(world, 0);
    world.write_message(Jumped::Far);
    world.resource_mut::<Clock>().is_playing = false;
}

/// Tests whether even the longest run in this room can be recorded within a frame.
pub fn is_quick(room: &Room) -> bool {
    room.area() <= LARGEST_QUICK_AREA
}

/// Records the run again if the room or the wording has changed. Call it whenever either may have.
pub fn refresh(world: &mut World) {
    let (room, own_wording, habits) = match world.get_resource::<Staged>() {
        Some(Staged { room, wording, habits }) => (room.clone(), *wording, *habits),
        None => (world.resource::<Document>().room().clone(), None, Habits::default()),
    };
    let wording = own_wording.unwrap_or(world.resource::<Settings>().wording);
    world.resource::<RecordingLane>().0.abandon();
    let mut playhead = Playhead::of_mut(world);
    if !Arc::ptr_eq(playhead.timeline().shared_room(), &room) {
        *playhead = Playhead::at_start(Timeline::unrecorded(room.clone(), wording));
    }
    if playhead.is_recorded() && playhead.timeline().wording() == wording {
        return;
    }
    if is_quick(&room) {
        replace_timeline(&mut playhead, Analysis::new(Timeline::with_habits(room, wording, habits)));
        return;
    }
    let work = async move { Analysis::new(Timeline::with_habits(room, wording, habits)) };
    world.resource::<Jobs>().replace(&world.resource::<RecordingLane>().0, work, |analysis, world| {
        replace_timeline(&mut Playhead::of_mut(world), analysis);
        world.write_message(Jumped::Far);
    });
}

/// Gives the playhead a new timeline of the same room, and keeps the robot's place in the run.
fn replace_timeline(playhead: &mut Playhead, analysis: Analysis) {
    let tick = playhead.tick_in(&analysis.timeline);
    *playhead = Playhead::new(analysis, tick);
}
