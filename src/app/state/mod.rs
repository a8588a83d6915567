//! What the app knows, and the ways to change it: settings, the open room, the robot's run and the clock.

pub mod action;
pub mod clock;
pub mod document;
pub mod drafts;
pub mod identity;
pub mod keys;
pub mod load;
pub mod playhead;
pub mod preference;
pub mod record;
pub mod recording;
pub mod room_name;
pub mod settings;
pub mod status;
pub mod transport;

use bevy::prelude::*;

/// The parts of `Update`, in order. Input comes before them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// A mode that plays by itself starts or stops the clock.
    Cue,
    Step,
    /// The mode says what each board shows.
    Scenes,
    /// The boards find their place on screen.
    Frame,
    Animate,
    Draw,
    Hud,
}

pub(super) fn plugin(app: &mut App) {
    let phases = (Phase::Cue, Phase::Step, Phase::Scenes, Phase::Frame, Phase::Animate, Phase::Draw, Phase::Hud);
    app.configure_sets(Update, phases.chain())
        .init_resource::<keys::Keys>()
        .init_resource::<status::Status>()
        .init_resource::<status::Warnings>()
        .init_resource::<document::Document>()
        .init_resource::<recording::Recorder>()
        .add_plugins((playhead::plugin, clock::plugin, drafts::plugin));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

impl Way {
    /// Whether going this way from one step comes to the other.
    pub fn leads(self, from: u64, to: u64) -> bool {
        match self {
            Self::Back => to < from,
            Self::Forward => to > from,
        }
    }
}
