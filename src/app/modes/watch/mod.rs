//! Watch: play the run, and see which rule fired and why.

mod panel;

pub use panel::{banner, counter, panel, why};

use super::Mode;
use crate::app::Present;
use crate::app::board::Stage;
use crate::app::input::pointer::Pointer;
use crate::app::playback::Playhead;
use crate::picture::scene::Scene;
use crate::picture::tile::Outline;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, stage.in_set(Present::Stage).run_if(resource_equals(Mode::Watch)));
}

fn stage(playhead: Single<&Playhead>, pointer: Res<Pointer>, mut stage: ResMut<Stage>) {
    let mut scene = Scene::of_tick(&playhead.analysis.timeline, &playhead.moment);
    scene.outlines.splice(..0, pointer.cell.map(|cell| (cell, Outline::Pointed)));
    stage.0 = [Some(scene), None];
}
