//! What the app knows, and the ways to change it.
//!
//! | File        | Job                                                                         |
//! |-------------|-----------------------------------------------------------------------------|
//! | `action`    | Defines an action: anything that a key, a button or a test can ask for      |
//! | `keys`      | Binds keys to actions, in one table                                         |
//! | `document`  | Holds the open room, with its name and its edits                            |
//! | `drafts`    | Stores a draft: a backup of unsaved edits that outlives a crash             |
//! | `recording` | Records the robot's run: works it out to the end, so that it can be sought  |
//! | `track`     | Defines a track: a sequence of steps that can be played, such as the ticks  |
//! | `clock`     | Works out how many steps of the track are due in each frame                 |
//! | `transport` | Defines the actions that steer the clock: play, pause, step, seek and speed |
//! | `settings`  | Holds and stores the user's preferences                                     |
//! | `progress`  | Holds and stores which steps and puzzles are done                           |
//! | `status`    | Holds the status line's message and warnings                                |

pub mod action;
pub mod clock;
pub mod document;
pub mod drafts;
pub mod keys;
pub mod progress;
pub mod recording;
pub mod settings;
pub mod status;
pub mod track;
pub mod transport;

use crate::rooms::dice::Dice;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Luck(Dice::new(Dice::fresh_seed())))
        .init_resource::<keys::Keys>()
        .init_resource::<status::Status>()
        .init_resource::<status::Warnings>()
        .init_resource::<document::Document>()
        .add_plugins((recording::plugin, clock::plugin, drafts::plugin, progress::plugin));
}

/// The random numbers behind puzzles, random walls and the demo's rooms. Tests replace it to fix the seed.
#[derive(Resource)]
pub struct Luck(pub Dice);

impl Luck {
    /// Draws a seed for a new generator.
    pub fn seed(&mut self) -> u64 {
        self.0.below(u32::MAX as usize) as u64
    }
}

/// A direction through any sequence, such as ticks, pages or buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}
