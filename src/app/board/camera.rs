//! The one camera, which draws the boards and the interface over them.

use super::at;
use crate::app::state::settings::Settings;
use crate::app::widgets::element::colour;
use crate::simulation::Phase;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, aim.in_set(Phase::Frame));
}

fn spawn(mut commands: Commands) {
    // Multisampling halves the frame rate under software rendering, and the art is smooth already.
    commands.spawn((Camera2d, UiPickingCamera, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

/// Makes one unit of the world one physical pixel, with the origin at the window's top left, and sets the background.
fn aim(
    window: Single<&Window>,
    camera: Single<(&mut Transform, &mut Projection)>,
    settings: Res<Settings>,
    mut clear: ResMut<ClearColor>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let middle = window.physical_size().as_vec2() / 2.0;
    transform.set_if_neq(at(middle.into(), 0.0));
    let scale = window.scale_factor();
    if !matches!(&*projection, Projection::Orthographic(now) if now.scale == scale) {
        *projection =
            Projection::Orthographic(OrthographicProjection { scale, ..OrthographicProjection::default_2d() });
    }
    let background = colour(settings.theme.palette().background);
    if clear.0 != background {
        clear.0 = background;
    }
}
