//! The scene that each of the two boards shows.

use super::Playhead;
use crate::picture::scene::Scene;
use bevy::prelude::*;

/// Names one of the two boards. The first is the usual one, and the second shows the wrong robot in a comparison.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    First,
    Second,
}

/// What each board shows in this frame. A board without a scene is hidden.
#[derive(Resource, Default)]
pub struct Scenes {
    pub first: Option<Scene>,
    pub second: Option<Scene>,
}

impl Scenes {
    /// Returns the scene on that board, or `None` if the board is hidden.
    pub fn on(&self, side: Side) -> Option<&Scene> {
        match side {
            Side::First => self.first.as_ref(),
            Side::Second => self.second.as_ref(),
        }
    }

    /// Returns the number of cells that the first board's robot has counted, or 0 if that board is hidden.
    pub(super) fn cleaned(&self) -> u64 {
        self.first.as_ref().map_or(0, |scene| scene.cleaned + scene.overcount)
    }
}

/// Puts the scene on the first board, and hides the second.
impl From<Scene> for Scenes {
    fn from(scene: Scene) -> Self {
        Self { first: Some(scene), second: None }
    }
}

/// Puts the robot's run, as far as it has come, on the first board.
pub(super) fn stage_robot(playhead: Single<&Playhead>, mut scenes: ResMut<Scenes>) {
    *scenes = Scene::of_tick(playhead.timeline(), &playhead.moment).into();
}
