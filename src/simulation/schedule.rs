//! The order in which the app's systems run within a frame.

use bevy::ecs::schedule::{InternedSystemSet, ScheduleConfigs};
use bevy::prelude::*;

/// The phases of `Update`, in order. Input is handled before them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// A mode says where to pause, and may start or stop the clock.
    Cue,
    /// The ticks that are due are applied.
    Step,
    /// A mode marks the robot's scene, or puts up its own.
    Scenes,
    /// The boards find their place on screen.
    Frame,
    /// Animations move on by one frame.
    Animate,
    /// The interface is described and mounted.
    Hud,
    /// Tiles are coloured, and the counter is written.
    Show,
    /// What has changed goes into tilemaps, meshes and sprites.
    Draw,
}

impl Phase {
    pub(super) fn in_order() -> ScheduleConfigs<InternedSystemSet> {
        (Self::Cue, Self::Step, Self::Scenes, Self::Frame, Self::Animate, Self::Hud, Self::Show, Self::Draw).chain()
    }
}

/// The set that holds [`advance_robot`](super::advance_robot). The clock skips it while playing something else,
/// such as a comparison's moves or a program's own run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AdvanceRobot;
