//! Zoom, pan, follow and the overlays.

use super::Shown;
use crate::app::state::action::Perform;
use crate::app::state::document::Loaded;
use crate::picture::scene::Overlays;
use crate::picture::viewport::{Framing, Viewport};
use crate::rules::{Cell, Heading};
use crate::simulation::Side;
use bevy::prelude::*;

/// How quickly the view closes on its goal, per second.
const EASING: f32 = 13.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(View { goal: default(), now: default(), follow: true, overlays: default() });
    app.add_observer(|_: On<Loaded>, mut view: ResMut<View>| view.cut_to(Framing::default()));
}

#[derive(Resource)]
pub struct View {
    /// What the user has chosen, and what is on screen on the way there.
    pub goal: Framing,
    pub now: Framing,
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
    /// At once, on a row and a column.
    DragTo(f32, f32),
    /// Pans only if the cell is out of sight.
    Reveal(Cell),
    Follow,
    ToggleFollow,
    ToggleOrder,
    ToggleTrail,
}

impl Perform for ViewAction {
    fn perform(&self, world: &mut World) {
        let viewport = goal_viewport(world);
        let mut view = world.resource_mut::<View>();
        match (*self, viewport) {
            (Self::ZoomIn(towards), Some(viewport)) => {
                view.goal.zoom += 1.0;
                if let Some(cell) = towards {
                    view.pan_to(viewport.centre_towards(cell));
                }
            }
            (Self::ZoomOut, _) => view.goal.zoom -= 1.0,
            (Self::Fit, _) => {
                view.goal.zoom = 0.0;
                view.follow = true;
            }
            (Self::Pan(side), Some(viewport)) => view.pan_to(viewport.panned(side)),
            (Self::DragTo(row, col), _) => {
                view.pan_to((row, col));
                view.now.centre = (row, col);
            }
            (Self::Reveal(cell), Some(viewport)) if !viewport.shows_whole(cell) => {
                view.pan_to(viewport.centre_keeping(cell));
            }
            (Self::Follow, _) => view.follow = true,
            (Self::ToggleFollow, _) => view.follow ^= true,
            (Self::ToggleOrder, _) => view.overlays.order ^= true,
            (Self::ToggleTrail, _) => view.overlays.trail ^= true,
            _ => {}
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        match self {
            Self::ZoomIn(_) => goal_viewport(world).is_some_and(|viewport| viewport.can_zoom_in),
            Self::ZoomOut | Self::Fit | Self::DragTo(..) => world.resource::<View>().goal.zoom > 0.0,
            _ => true,
        }
    }
}

impl View {
    /// With no easing.
    pub fn cut_to(&mut self, framing: Framing) {
        self.goal = framing;
        self.now = framing;
    }

    fn pan_to(&mut self, centre: (f32, f32)) {
        self.goal.centre = centre;
        self.follow = false;
    }

    /// Moves what is on screen towards the goal, whose cells are this many pixels wide.
    pub(super) fn ease(&mut self, seconds: f32, cell_size: f32) {
        let left = (-EASING * seconds).exp();
        let zoom_left = (self.now.zoom - self.goal.zoom) * left;
        let way_left = (Vec2::from(self.now.centre) - Vec2::from(self.goal.centre)) * left;
        self.now = self.goal;
        if zoom_left.abs() > 0.01 || way_left.length() * cell_size > 0.5 {
            self.now.zoom += zoom_left;
            self.now.centre = (Vec2::from(self.goal.centre) + way_left).into();
        }
    }
}

fn goal_viewport(world: &World) -> Option<Viewport> {
    Some(Shown::on(Side::First, world)?.viewport_at(world.resource::<View>().goal))
}
