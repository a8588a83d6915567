//! Draws only while something is changing, so that a paused window costs nothing.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use std::time::Duration;

/// The frames to draw after a change. It takes one to be laid out, one for the boards to follow, and one to reach the
/// screen.
const SETTLING_FRAMES: u8 = 4;
/// The least number of frames to draw at launch.
const FIRST_FRAMES: u8 = 20;
/// How long every frame is drawn after launch, since shaders and fonts load in the background and announce nothing.
const WARM_UP: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    let resting = UpdateMode::reactive_low_power(Duration::from_secs(10));
    app.insert_resource(WinitSettings { focused_mode: resting, unfocused_mode: resting })
        .insert_resource(Pacing { frames_left: FIRST_FRAMES, was_resting: true })
        .add_systems(Last, ask_for_frame);
}

/// Counts the frames that are still to be drawn. With none left, the window rests until an event wakes it.
#[derive(Resource)]
pub struct Pacing {
    frames_left: u8,
    was_resting: bool,
}

impl Pacing {
    /// Asks for enough frames to show a change.
    pub fn keep_drawing(&mut self) {
        self.frames_left = self.frames_left.max(SETTLING_FRAMES);
    }

    /// Returns the seconds since the last frame. The first frame after a rest gets 0, since the length of the rest
    /// would swallow a whole animation.
    pub fn seconds(&self, time: &Time) -> f64 {
        if self.was_resting { 0.0 } else { time.delta_secs_f64() }
    }
}

fn ask_for_frame(mut pacing: ResMut<Pacing>, time: Res<Time>, mut redraw: MessageWriter<RequestRedraw>) {
    pacing.was_resting = pacing.frames_left == 0 && time.elapsed() > WARM_UP;
    pacing.frames_left = pacing.frames_left.saturating_sub(1);
    if !pacing.was_resting {
        redraw.write(RequestRedraw);
    }
}
