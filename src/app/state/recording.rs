//! Spawns the robot, and keeps its timeline in step with the open room and the wording.

use super::clock::Clock;
use super::document::Document;
use super::settings::Settings;
use crate::app::platform::jobs::{Jobs, Lane};
use crate::lesson::analysis::Analysis;
use crate::rules::{Room, Timeline};
use crate::simulation::Playhead;
use crate::simulation::playhead::{Jumped, RobotEntity, seek};
use bevy::prelude::*;
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let room = world.resource::<Document>().room().clone();
    let timeline = Timeline::new(room, world.resource::<Settings>().wording);
    let robot = world.spawn(Playhead::at_start(timeline)).id();
    app.insert_resource(RobotEntity(robot)).init_resource::<Recorder>().add_message::<Jumped>();
}

#[derive(Resource, Default)]
struct Recorder(Lane);

/// A mode's own room, in which the robot runs while the open room and its edits wait.
#[derive(Resource)]
pub struct Staged(Arc<Room>);

/// Puts the robot at the start of this room, or with none, of the open room.
pub fn stage(world: &mut World, room: Option<Arc<Room>>) {
    match room {
        Some(room) => world.insert_resource(Staged(room)),
        None => _ = world.remove_resource::<Staged>(),
    }
    start_over(world);
}

pub(super) fn start_over(world: &mut World) {
    refresh(world);
    seek(world, 0);
    world.write_message(Jumped::Far);
    world.resource_mut::<Clock>().is_playing = false;
}

/// Whether even the longest run in this room can be worked out within a frame.
pub fn is_quick(room: &Room) -> bool {
    room.area() <= 64 * 64
}

/// Call it when the room or the wording may have changed.
pub fn refresh(world: &mut World) {
    let room = world.get_resource().map_or(world.resource::<Document>().room(), |Staged(room)| room).clone();
    let wording = world.resource::<Settings>().wording;
    world.resource::<Recorder>().0.abandon();
    let mut playhead = Playhead::of_mut(world);
    if !Arc::ptr_eq(playhead.timeline().shared_room(), &room) {
        *playhead = Playhead::at_start(Timeline::unrecorded(room.clone(), wording));
    }
    if playhead.is_recorded() && playhead.timeline().wording() == wording {
        return;
    }
    if is_quick(&room) {
        return adopt(&mut playhead, Analysis::new(Timeline::new(room, wording)));
    }
    let work = async move { Analysis::new(Timeline::new(room, wording)) };
    world.resource::<Jobs>().replace(&world.resource::<Recorder>().0, work, |analysis, world| {
        adopt(&mut Playhead::of_mut(world), analysis);
        world.write_message(Jumped::Far);
    });
}

/// Takes a new timeline of the same room, and keeps its place.
fn adopt(playhead: &mut Playhead, analysis: Analysis) {
    let tick = playhead.tick_in(&analysis.timeline);
    *playhead = Playhead::new(analysis, tick);
}
