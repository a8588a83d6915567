//! Keeps the comparison in step with the open room and the chosen misreading.

use super::track::Moves;
use crate::app::platform::jobs::{Jobs, Lane};
use crate::app::shell::mode::SwitchMode;
use crate::app::state::document::Document;
use crate::app::state::recording::is_quick;
use crate::app::state::track::Track;
use crate::lesson::compare::Comparison;
use crate::lesson::misreading::Misreading;
use crate::rules::Room;
use crate::simulation::playhead::Jumped;
use bevy::prelude::*;
use std::sync::Arc;

#[derive(Resource)]
pub struct Comparing {
    /// The misreading last chosen, which a program's path stands in for until the room changes.
    pub misreading: Misreading,
    pub pairing: Pairing,
    /// The move on show.
    pub at: u64,
    /// To the source of the program that is being compared, for as long as this visit lasts.
    pub way_back: Option<SwitchMode>,
    /// Play goes on past the parting, for a mode that leaves it to the learner to find.
    pub plays_through: bool,
    lane: Lane,
}

pub enum Pairing {
    Stale,
    Working(Arc<Room>),
    Undefined(Arc<Room>),
    Ready(Arc<Comparison>),
}

impl Default for Comparing {
    fn default() -> Self {
        Self {
            misreading: Misreading::FloodFill,
            pairing: Pairing::Stale,
            at: 0,
            way_back: None,
            plays_through: false,
            lane: default(),
        }
    }
}

impl Comparing {
    pub fn comparison(&self) -> Option<&Arc<Comparison>> {
        if let Pairing::Ready(comparison) = &self.pairing { Some(comparison) } else { None }
    }

    /// There is none while a program's own path is on show.
    pub fn misreading_on_show(&self) -> Option<Misreading> {
        self.comparison().map_or(Some(self.misreading), |comparison| comparison.misreading)
    }

    /// The move at which the robots first differ, and play waits.
    pub fn parting(&self) -> Option<u64> {
        Some(self.comparison().filter(|_| !self.plays_through)?.parting?.number)
    }

    pub(super) fn restart(&mut self, pairing: Pairing) {
        self.lane.abandon();
        self.pairing = pairing;
        self.at = 0;
    }

    fn is_of(&self, room: &Arc<Room>) -> bool {
        match &self.pairing {
            Pairing::Stale => false,
            Pairing::Working(other) | Pairing::Undefined(other) => other == room,
            Pairing::Ready(comparison) => comparison.right.room == *room,
        }
    }
}

/// Shows it from its start.
pub(super) fn set(world: &mut World, pairing: Pairing) {
    world.resource_mut::<Comparing>().restart(pairing);
    world.write_message(Jumped::Far);
}

pub(super) fn refresh(world: &mut World) {
    let room = world.resource::<Document>().room().clone();
    let comparing = world.resource::<Comparing>();
    let misreading = comparing.misreading;
    if comparing.is_of(&room) {
        return;
    }
    if is_quick(&room) {
        return set(world, pair(room, misreading));
    }
    set(world, Pairing::Working(room.clone()));
    let work = async move { pair(room, misreading) };
    world.resource::<Jobs>().replace(&world.resource::<Comparing>().lane, work, |pairing, world| {
        // A seek may have been waiting for it.
        let wanted = world.resource::<Comparing>().at;
        set(world, pairing);
        Moves.seek(world, wanted);
    });
}

fn pair(room: Arc<Room>, misreading: Misreading) -> Pairing {
    match Comparison::with_misreading(room.clone(), misreading) {
        Some(comparison) => Pairing::Ready(comparison.into()),
        None => Pairing::Undefined(room),
    }
}
