//! Zoom, pan, fit and follow, and where each board lies in the window.

use super::{Board, Shown, Side, Stage};
use crate::app::Present;
use crate::app::document::Load;
use crate::app::pacing::Pacing;
use crate::app::settings::Settings;
use crate::app::ui::colour;
use crate::app::ui::targets::Layout;
use crate::picture::labels::RULER_SPACE;
use crate::picture::scene::Overlays;
use crate::picture::viewport::{Framing, Viewport};
use crate::rules::{Cell, Heading};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_observer(change)
        .add_observer(|_: On<Load>, mut view: ResMut<View>| view.framing = Framing::default())
        // Multisampling halves the frame rate under software rendering, and the art is smooth already.
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
        })
        .add_systems(Update, (aim_camera, frame_boards).in_set(Present::Frame));
}

#[derive(Resource)]
pub struct View {
    pub framing: Framing,
    pub follow: bool,
    pub overlays: Overlays,
}

impl Default for View {
    fn default() -> Self {
        Self { framing: default(), follow: true, overlays: default() }
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub enum ViewAction {
    /// Towards a cell, or else the middle.
    ZoomIn(Option<Cell>),
    ZoomOut,
    Fit,
    Pan(Heading),
    CentreOn(f32, f32),
    /// Pans only if the cell is out of sight.
    Reveal(Cell),
    ToggleFollow,
    ToggleOrder,
    ToggleTrail,
    ToggleFullScreen,
}

fn change(action: On<ViewAction>, mut view: ResMut<View>, boards: Query<&Board>, mut window: Single<&mut Window>) {
    let viewport =
        boards.iter().find(|board| board.side == Side::First).and_then(|board| Some(board.shown.as_ref()?.viewport));
    match (*action, viewport) {
        (ViewAction::ZoomIn(towards), Some(viewport)) if viewport.can_zoom_in => {
            view.framing = viewport.zoomed_in(view.framing, towards);
            view.follow &= towards.is_none();
        }
        (ViewAction::ZoomOut, Some(viewport)) => {
            view.framing = Framing { zoom: view.framing.zoom.saturating_sub(1), centre: viewport.centre() };
        }
        (ViewAction::Fit, _) => (view.framing, view.follow) = (default(), true),
        (ViewAction::Pan(side), Some(viewport)) => (view.framing.centre, view.follow) = (viewport.panned(side), false),
        (ViewAction::CentreOn(row, col), _) if view.framing.zoom > 0 => {
            (view.framing.centre, view.follow) = ((row, col), false)
        }
        (ViewAction::Reveal(cell), Some(viewport)) if !viewport.shows(cell) => {
            (view.framing.centre, view.follow) = ((cell.row as f32, cell.col as f32), false);
        }
        (ViewAction::ToggleFollow, _) => view.follow ^= true,
        (ViewAction::ToggleOrder, _) => view.overlays.order ^= true,
        (ViewAction::ToggleTrail, _) => view.overlays.trail ^= true,
        (ViewAction::ToggleFullScreen, _) => {
            window.mode = match window.mode {
                WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
                _ => WindowMode::Windowed,
            };
        }
        _ => {}
    }
}

fn aim_camera(
    window: Single<&Window>,
    camera: Single<(&mut Transform, &mut Projection)>,
    settings: Res<Settings>,
    mut clear: ResMut<ClearColor>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    transform.set_if_neq(super::at((window.physical_size().as_vec2() / 2.0).into(), 0.0));
    if !matches!(&*projection, Projection::Orthographic(now) if now.scale == window.scale_factor()) {
        *projection = Projection::Orthographic(OrthographicProjection {
            scale: window.scale_factor(),
            ..OrthographicProjection::default_2d()
        });
    }
    let background = colour(settings.theme.palette().background);
    if clear.0 != background {
        clear.0 = background;
    }
}

fn frame_boards(
    mut boards: Query<&mut Board>,
    mut stage: ResMut<Stage>,
    mut view: ResMut<View>,
    layout: Layout,
    mut pacing: ResMut<Pacing>,
) {
    let unit = layout.unit();
    let rulers = Vec2::from(RULER_SPACE) * unit;
    for mut board in &mut boards {
        let side = board.side;
        let shown = stage.0[side as usize].take().zip(layout.board_area(side)).map(|(mut scene, area)| {
            scene.overlays = view.overlays;
            let space = (area.size() - rulers).max(Vec2::ONE);
            let robot = scene.robot.cell;
            let mut viewport = Viewport::new(&scene.room, space.into(), unit, view.framing);
            if view.follow && side == Side::First && !viewport.shows_well(robot) {
                view.framing.centre = (robot.row as f32, robot.col as f32);
                viewport = Viewport::new(&scene.room, space.into(), unit, view.framing);
            }
            let spare = space - UVec2::from(viewport.size()).as_vec2();
            Shown { scene, viewport, corner: (area.min + rulers + spare / 2.0).round() }
        });
        if board.shown != shown {
            board.shown = shown;
            pacing.keep_drawing();
        }
    }
}
