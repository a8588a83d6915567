//! The one clock. Each frame it works out how many ticks are due.

use super::track::{Ticks, Track};
use crate::app::platform::pacing::Pacing;
use crate::simulation::{AdvanceRobot, DueTicks, Phase};
use bevy::prelude::*;
use std::any::Any;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Clock { is_playing: false, speed: 4.0, users_speed: None, track: None, owed: 0.0 })
        .configure_sets(Update, AdvanceRobot.run_if(plays_robot))
        .add_systems(Update, count_due_ticks.after(Phase::Cue).before(Phase::Step))
        .add_systems(Update, pause_if_halted.after(Phase::Step).before(Phase::Scenes));
}

#[derive(Resource)]
pub struct Clock {
    pub is_playing: bool,
    /// Ticks a second.
    pub speed: f64,
    /// The speed to go back to, while a mode or the demo has its own.
    users_speed: Option<f64>,
    /// What the user can steer just now.
    pub track: Option<&'static dyn Track>,
    /// The fraction of a tick that has built up.
    pub(super) owed: f64,
}

impl Clock {
    /// Changes of speed then last only until it is given back, which leaving the mode does.
    pub fn borrow_speed(&mut self, speed: f64) {
        self.users_speed.get_or_insert(self.speed);
        self.speed = speed;
    }

    pub fn give_speed_back(&mut self) {
        self.speed = self.users_speed.take().unwrap_or(self.speed);
    }

    /// How much of the latest step's time has passed, in play.
    pub fn part_of_step(&self) -> f64 {
        if self.is_playing { self.owed } else { 0.0 }
    }
}

/// Whether this is the track that the clock plays.
pub fn plays<T: Track>(clock: Res<Clock>) -> bool {
    clock.track.is_some_and(|track| (track as &dyn Any).is::<T>())
}

/// A mode that asks questions plays the robot with no track, since there the user does not steer.
fn plays_robot(clock: Res<Clock>) -> bool {
    clock.track.is_none() || plays::<Ticks>(clock)
}

/// It runs once a frame, not on Bevy's fixed clock, so that play asks for the next frame however short frames are.
fn count_due_ticks(mut clock: ResMut<Clock>, time: Res<Time>, mut pacing: ResMut<Pacing>, mut due: ResMut<DueTicks>) {
    *due = DueTicks::default();
    if clock.is_playing {
        let owed = clock.owed + clock.speed * pacing.seconds(&time);
        due.count = owed as u64;
        clock.owed = owed.fract();
        pacing.keep_drawing();
    }
}

fn pause_if_halted(due: Res<DueTicks>, mut clock: ResMut<Clock>) {
    clock.is_playing &= !due.is_halted;
}
