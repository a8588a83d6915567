//! The demo's state: what it was started with, and the episode that is playing.

use crate::app::platform::jobs::Lane;
use crate::app::shell::mode::SwitchMode;
use crate::lesson::show::{Episode, Playlist, WagerResult};
use bevy::prelude::*;

/// How long a finished room stays on screen.
pub const ENDING_SECONDS: f64 = 8.0;
/// How long a room takes to fade in or out.
const FADE_SECONDS: f64 = 0.45;

/// The mode. `mod.rs` implements `Mode` for it.
pub struct Demo;

/// While this resource exists, the demo also resumes when the full app is left alone.
#[derive(Resource)]
pub struct Kiosk;

/// What lasts from the demo's first start until the app closes.
#[derive(Resource)]
pub struct DemoSession {
    /// The episodes that open each showing.
    pub opening: Vec<Episode>,
    /// Switches to the mode that the demo last interrupted.
    pub way_back: SwitchMode,
}

/// The episode that is playing. This resource exists only while the demo is on screen.
#[derive(Resource)]
pub struct Show {
    pub episode: Episode,
    /// Caches the wager's result, once the run is recorded.
    pub result: Option<WagerResult>,
    /// Caches the tick from which the audience can see the result.
    pub settled_at: Option<u64>,
    /// The result, once it has been revealed.
    pub answer: Option<WagerResult>,
    pub seconds_played: f64,
    pub seconds_since_stop: f64,
    /// The next episode, once the search has found it.
    pub upcoming: Option<Upcoming>,
    /// Holds the background job that searches for the next episode while this one plays.
    pub search: Lane,
}

/// The next episode, and the playlist that the search borrowed to find it.
pub struct Upcoming {
    pub episode: Episode,
    pub playlist: Playlist,
}

impl Show {
    pub fn new(episode: Episode) -> Self {
        Self {
            episode,
            result: None,
            settled_at: None,
            answer: None,
            seconds_played: 0.0,
            seconds_since_stop: 0.0,
            upcoming: None,
            search: Lane::default(),
        }
    }

    /// Returns how far the board is faded out, from 0 to 1. It fades in as an episode starts, and out as it ends.
    pub fn curtain(&self) -> f32 {
        let seconds_from_edge = self.seconds_played.min(ENDING_SECONDS - self.seconds_since_stop);
        (1.0 - seconds_from_edge / FADE_SECONDS).clamp(0.0, 1.0) as f32
    }
}

/// Abandons a search that is still under way, so that it cannot hand its episode to a later showing.
impl Drop for Show {
    fn drop(&mut self) {
        self.search.abandon();
    }
}
