//! Keeps the robot's timeline in step with the open room and the wording.

use super::document::Document;
use super::jobs::Jobs;
use super::playback::Playhead;
use super::settings::Settings;
use crate::lesson::analysis::Analysis;
use crate::rules::{Room, Timeline};
use bevy::prelude::*;
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recording>().add_observer(record);
}

/// The room or the wording may have changed.
#[derive(Event)]
pub struct Rerun;

/// Whether a job is recording. Only one does at a time, so a drag in a large room starts no pile of them.
#[derive(Resource, Default)]
struct Recording(bool);

/// Whether even the longest run in this room can be worked out within a frame.
pub fn is_quick(room: &Room) -> bool {
    room.area() <= 64 * 64
}

fn record(
    _: On<Rerun>,
    mut playhead: Single<&mut Playhead>,
    document: Res<Document>,
    settings: Res<Settings>,
    mut recording: ResMut<Recording>,
    jobs: Res<Jobs>,
) {
    let (room, wording) = (document.room().clone(), settings.wording);
    if !Arc::ptr_eq(playhead.analysis.timeline.shared_room(), &room) {
        **playhead = Playhead::new(Analysis::new(Timeline::unrecorded(room.clone(), wording)), 0);
    }
    if playhead.is_recorded() && playhead.analysis.timeline.wording() == wording {
        return;
    }
    if is_quick(&room) {
        adopt(&mut playhead, Analysis::new(Timeline::new(room, wording)));
    } else if !std::mem::replace(&mut recording.0, true) {
        jobs.spawn(
            move || Analysis::new(Timeline::new(room, wording)),
            |analysis, world| {
                world.resource_mut::<Recording>().0 = false;
                if let Ok(mut playhead) = world.query::<&mut Playhead>().single_mut(world)
                    && Arc::ptr_eq(playhead.analysis.timeline.shared_room(), analysis.timeline.shared_room())
                {
                    adopt(&mut playhead, analysis);
                }
                world.trigger(Rerun);
            },
        );
    }
}

/// Takes a new timeline of the same room, and stays on the same move with the same count.
fn adopt(playhead: &mut Playhead, analysis: Analysis) {
    let robot = playhead.moment.robot;
    let tick = if !playhead.is_recorded() {
        playhead.wanted_tick
    } else if robot.has_stopped() {
        analysis.ticks()
    } else {
        let arrived = analysis.timeline.at_move(robot.moves()).robot;
        arrived.tick() + robot.cleaned() - arrived.cleaned()
    };
    *playhead = Playhead::new(analysis, tick);
}
