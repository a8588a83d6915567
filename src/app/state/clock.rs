//! The clock, which works out in each frame how many steps of the current track are due.

use super::track::{Ticks, Track};
use crate::app::platform::pacing::Pacing;
use crate::simulation::{AdvanceRobot, DueTicks, Phase};
use bevy::prelude::*;
use std::any::Any;

/// Above this many steps a second, a step's words are gone before they can be read.
const FASTEST_READ: f64 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Clock { is_playing: false, speed: 4.0, users_speed: None, track: None, partial_step: 0.0 })
        .configure_sets(Update, AdvanceRobot.run_if(plays_robot))
        .add_systems(Update, count_due_ticks.after(Phase::Cue).before(Phase::Step))
        .add_systems(Update, pause_if_halted.after(Phase::Step).before(Phase::Scenes));
}

/// Says what is being played, whether it is playing, and how fast.
#[derive(Resource)]
pub struct Clock {
    pub is_playing: bool,
    /// The speed of play, in steps a second.
    pub speed: f64,
    /// The user's own speed, kept while a mode has borrowed the clock's.
    users_speed: Option<f64>,
    /// The current mode's track, or `None` if the mode has nothing for the user to steer.
    pub track: Option<&'static dyn Track>,
    /// The fraction of a step that has built up since the last whole one.
    pub(super) partial_step: f64,
}

impl Clock {
    /// Sets a temporary speed. It and any later change last until [`Self::give_speed_back`], which a switch of mode
    /// calls.
    pub fn borrow_speed(&mut self, speed: f64) {
        self.users_speed.get_or_insert(self.speed);
        self.speed = speed;
    }

    /// Restores the speed from before [`Self::borrow_speed`], if one was borrowed.
    pub fn give_speed_back(&mut self) {
        self.speed = self.users_speed.take().unwrap_or(self.speed);
    }

    pub fn is_too_fast_to_read(&self) -> bool {
        self.is_playing && self.speed > FASTEST_READ
    }

    /// Returns how much of the latest step's time has passed, from 0 to 1. It is 0 while paused.
    pub fn part_of_step(&self) -> f64 {
        if self.is_playing { self.partial_step } else { 0.0 }
    }
}

/// A run condition: tests whether `T` is the clock's track.
pub fn plays<T: Track>(clock: Res<Clock>) -> bool {
    clock.track.is_some_and(|track| (track as &dyn Any).is::<T>())
}

/// Tests whether the clock advances the simulation's robot. It does so when there is no track too, as in a mode that
/// asks questions and does not let the user steer.
fn plays_robot(clock: Res<Clock>) -> bool {
    clock.track.is_none() || plays::<Ticks>(clock)
}

/// Turns the time that has passed into whole steps.
///
/// It runs in every frame. Bevy's fixed clock skips a short frame, and nothing would then ask for the next one.
fn count_due_ticks(mut clock: ResMut<Clock>, time: Res<Time>, mut pacing: ResMut<Pacing>, mut due: ResMut<DueTicks>) {
    *due = DueTicks::default();
    if clock.is_playing {
        let steps = clock.partial_step + clock.speed * pacing.seconds(&time);
        due.count = steps as u64;
        clock.partial_step = steps.fract();
        pacing.keep_drawing();
    }
}

fn pause_if_halted(due: Res<DueTicks>, mut clock: ResMut<Clock>) {
    if due.is_halted {
        clock.is_playing = false;
    }
}
