//! Draws only while something is changing, so that a paused window costs nothing.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use std::time::Duration;

/// A change takes a frame to be laid out, one for the boards to follow, and one to reach the screen.
const SETTLING_FRAMES: u8 = 4;
/// Shaders and fonts load in the background, and tell nobody when they are ready.
const WARM_UP: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    let resting = UpdateMode::reactive_low_power(Duration::from_secs(10));
    app.insert_resource(WinitSettings { focused_mode: resting, unfocused_mode: resting })
        .insert_resource(Pacing { frames_owed: 20, was_resting: true })
        .add_systems(Last, ask_for_frame);
}

#[derive(Resource)]
pub struct Pacing {
    frames_owed: u8,
    was_resting: bool,
}

impl Pacing {
    pub fn keep_drawing(&mut self) {
        self.frames_owed = self.frames_owed.max(SETTLING_FRAMES);
    }

    /// The time that has passed. The first frame after a rest reports the rest itself, which
    /// would swallow a whole animation, so it counts as none.
    pub fn seconds(&self, time: &Time) -> f64 {
        if self.was_resting { 0.0 } else { time.delta_secs_f64() }
    }
}

fn ask_for_frame(mut pacing: ResMut<Pacing>, time: Res<Time>, mut redraw: MessageWriter<RequestRedraw>) {
    pacing.was_resting = pacing.frames_owed == 0 && time.elapsed() > WARM_UP;
    pacing.frames_owed = pacing.frames_owed.saturating_sub(1);
    if !pacing.was_resting {
        redraw.write(RequestRedraw);
    }
}
