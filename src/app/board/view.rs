//! Zoom, pan, follow and the overlays.

use super::{Shown, Side};
use crate::app::state::action::Perform;
use crate::app::state::load::Loaded;
use crate::picture::scene::Overlays;
use crate::picture::viewport::{Framing, Viewport};
use crate::rules::{Cell, Heading};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(View { framing: default(), follow: true, overlays: default() });
    app.add_observer(|_: On<Loaded>, mut view: ResMut<View>| view.framing = Framing::default());
}

#[derive(Resource)]
pub struct View {
    pub framing: Framing,
    pub follow: bool,
    pub overlays: Overlays,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ViewAction {
    /// Towards a cell, or else the middle.
    ZoomIn(Option<Cell>),
    ZoomOut,
    Fit,
    Pan(Heading),
    /// On a row and a column.
    CentreOn(f32, f32),
    /// Pans only if the cell is out of sight.
    Reveal(Cell),
    ToggleFollow,
    ToggleOrder,
    ToggleTrail,
}

impl Perform for ViewAction {
    fn perform(&self, world: &mut World) {
        let viewport = viewport(world);
        let mut view = world.resource_mut::<View>();
        match (*self, viewport) {
            (Self::ZoomIn(towards), Some(viewport)) => {
                view.framing = viewport.zoomed_in(view.framing, towards);
                view.follow &= towards.is_none();
            }
            (Self::ZoomOut, Some(viewport)) => {
                view.framing = Framing { zoom: view.framing.zoom - 1, centre: viewport.centre() };
            }
            (Self::Fit, _) => {
                view.framing = Framing::default();
                view.follow = true;
            }
            (Self::Pan(side), Some(viewport)) => view.pan_to(viewport.panned(side)),
            (Self::CentreOn(row, col), _) => view.pan_to((row, col)),
            (Self::Reveal(cell), Some(viewport)) if !viewport.shows(cell) => {
                view.pan_to((cell.row as f32, cell.col as f32));
            }
            (Self::ToggleFollow, _) => view.follow ^= true,
            (Self::ToggleOrder, _) => view.overlays.order ^= true,
            (Self::ToggleTrail, _) => view.overlays.trail ^= true,
            _ => {}
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        match self {
            Self::ZoomIn(_) => viewport(world).is_some_and(|viewport| viewport.can_zoom_in),
            Self::ZoomOut | Self::Fit | Self::CentreOn(..) => world.resource::<View>().framing.zoom > 0,
            _ => true,
        }
    }
}

impl View {
    fn pan_to(&mut self, centre: (f32, f32)) {
        self.framing.centre = centre;
        self.follow = false;
    }
}

fn viewport(world: &World) -> Option<Viewport> {
    Some(Shown::on(Side::First, world)?.viewport)
}
