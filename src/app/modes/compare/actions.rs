//! Chooses the wrong robot, and keeps the pairing in step with it and with the open room.

use super::pairing::{Compare, Comparing, Pairing};
use super::track::Moves;
use crate::app::platform::jobs::Jobs;
use crate::app::shell::mode::{SwitchMode, is_in};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::document::{Document, Loaded};
use crate::app::state::recording::is_quick;
use crate::app::state::track::Track;
use crate::lesson::compare::Comparison;
use crate::lesson::misreading::Misreading;
use crate::rules::Room;
use crate::simulation::playhead::Jumped;
use bevy::prelude::*;
use std::sync::Arc;

/// Opens Compare with this misreading on the second board.
#[derive(PartialEq)]
pub struct CompareWith(pub Misreading);

impl Perform for CompareWith {
    fn perform(&self, world: &mut World) {
        world.resource_mut::<Comparing>().misreading = self.0;
        world.resource_mut::<Clock>().is_playing = false;
        show_from_start(world, Pairing::Stale);
        world.perform(SwitchMode::to::<Compare>());
        refresh(world);
    }
}

/// Opens Compare with a program's own path, which must be in the open room.
pub fn show_path(world: &mut World, comparison: Arc<Comparison>) {
    show_from_start(world, Pairing::Ready(comparison));
    world.perform(SwitchMode::to::<Compare>());
}

/// Gets this misreading's comparison ready for another mode to show, and returns the track that plays it.
pub fn prepare(world: &mut World, misreading: Misreading) -> &'static dyn Track {
    let mut comparing = world.resource_mut::<Comparing>();
    comparing.plays_through = true;
    if comparing.misreading_on_show() != Some(misreading) {
        comparing.misreading = misreading;
        show_from_start(world, Pairing::Stale);
    }
    refresh(world);
    &Moves
}

/// Drops the pairing when a room is opened, and makes a new one if Compare is on screen.
///
/// The pairing is dropped at once and not in the queued command. Observers run in no set order, so the command could
/// drop a pairing that another mode's observer had just prepared.
pub fn follow_open_room(_: On<Loaded>, mut comparing: ResMut<Comparing>, mut commands: Commands) {
    comparing.restart(Pairing::Stale);
    commands.queue(|world: &mut World| {
        if is_in::<Compare>(world) {
            refresh(world);
        }
    });
}

/// Makes a pairing for the open room, unless it has one. A large room's is worked out in the background.
pub fn refresh(world: &mut World) {
    let room = world.resource::<Document>().room().clone();
    let comparing = world.resource::<Comparing>();
    let misreading = comparing.misreading;
    if comparing.is_of(&room) {
        return;
    }
    if is_quick(&room) {
        show_from_start(world, pair(room, misreading));
        return;
    }
    show_from_start(world, Pairing::Working(room.clone()));
    let work = async move { pair(room, misreading) };
    world.resource::<Jobs>().replace(&world.resource::<Comparing>().lane, work, |pairing, world| {
        // The user, or a link, may have asked for a move while the job ran.
        let wanted = world.resource::<Comparing>().at;
        show_from_start(world, pairing);
        Moves.seek(world, wanted);
    });
}

fn show_from_start(world: &mut World, pairing: Pairing) {
    world.resource_mut::<Comparing>().restart(pairing);
    world.write_message(Jumped::Far);
}

fn pair(room: Arc<Room>, misreading: Misreading) -> Pairing {
    match Comparison::with_misreading(room.clone(), misreading) {
        Some(comparison) => Pairing::Ready(comparison.into()),
        None => Pairing::Undefined(room),
    }
}
