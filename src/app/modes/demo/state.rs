//! The demo's state: what it was started with, and the episode that is playing.

use crate::app::platform::jobs::Lane;
use crate::app::shell::mode::SwitchMode;
use crate::lesson::script::{Cue, Script};
use crate::lesson::show::{Episode, Playlist, Wager, WagerResult};
use crate::picture::tile::plan::WallPlan;
use bevy::prelude::*;

/// How long a finished room stays on screen, with its answer.
const ENDING_SECONDS: f64 = 5.0;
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
    pub has_furniture: bool,
    /// What is known of the run, once it is recorded.
    pub plot: Option<Plot>,
    /// The result, once it has been revealed.
    pub answer: Option<WagerResult>,
    /// How long the episode has been playing.
    pub seconds: f64,
    /// The next episode, once the search has found it.
    pub upcoming: Option<Upcoming>,
    /// Holds the background job that searches for the next episode while this one plays.
    pub search: Lane,
}

/// How an episode is played, and how it turns out.
pub struct Plot {
    pub script: Script,
    pub result: WagerResult,
    /// The tick from which the audience can see the result.
    pub settled_at: u64,
}

/// The next episode, and the playlist that the search borrowed to find it.
pub struct Upcoming {
    pub episode: Episode,
    pub playlist: Playlist,
}

impl Show {
    pub fn new(episode: Episode) -> Self {
        let has_furniture = WallPlan::new(episode.room.clone()).has_furniture();
        Self { episode, has_furniture, plot: None, answer: None, seconds: 0.0, upcoming: None, search: Lane::default() }
    }

    pub fn is_race(&self) -> bool {
        matches!(self.episode.wager, Wager::CleansMore(_))
    }

    /// Returns the script's cue for this instant, or `None` before the run is recorded and after it has been played.
    pub fn cue(&self) -> Option<Cue> {
        self.plot.as_ref()?.script.at(self.seconds)
    }

    /// Returns how long the episode has left, with its ending.
    pub fn seconds_left(&self) -> f64 {
        self.plot.as_ref().map_or(f64::MAX, |plot| plot.script.seconds() + ENDING_SECONDS - self.seconds)
    }

    /// Returns how far the board is faded out, from 0 to 1. It fades in as an episode starts, and out as it ends.
    pub fn curtain(&self) -> f32 {
        let seconds_from_edge = self.seconds.min(self.seconds_left());
        (1.0 - seconds_from_edge / FADE_SECONDS).clamp(0.0, 1.0) as f32
    }
}

/// Abandons a search that is still under way, so that it cannot hand its episode to a later showing.
impl Drop for Show {
    fn drop(&mut self) {
        self.search.abandon();
    }
}
