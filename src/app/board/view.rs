//! The user's view of the boards: zoom, pan, following the robot, and the overlays.

use super::Shown;
use crate::app::state::action::Perform;
use crate::app::state::document::Loaded;
use crate::picture::scene::Overlays;
use crate::picture::viewport::{Framing, Viewport};
use crate::rules::{Cell, Heading};
use crate::simulation::Side;
use bevy::prelude::*;

/// The rate per second at which the gap between the view and its goal decays.
const EASING: f32 = 13.0;
/// The view snaps to its goal once it is within both of these.
const SNAP_ZOOM_STEPS: f32 = 0.01;
const SNAP_PIXELS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(View { goal: default(), now: default(), follow: true, overlays: default() });
    app.add_observer(|_: On<Loaded>, mut view: ResMut<View>| view.cut_to(Framing::default()));
}

#[derive(Resource)]
pub struct View {
    /// The framing that the user has chosen.
    pub goal: Framing,
    /// The framing that is on screen, which eases towards the goal.
    pub now: Framing,
    /// Says whether the view pans to keep the robot in sight.
    pub follow: bool,
    pub overlays: Overlays,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ViewAction {
    /// Zooms in one step towards a cell, or else towards the middle.
    ZoomIn(Option<Cell>),
    ZoomOut,
    /// Shows the whole room, and follows the robot again.
    Fit,
    Pan(Heading),
    /// Centres the view on a row and a column at once, with no easing.
    DragTo(f32, f32),
    /// Pans to the cell, unless all of it is in view already.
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
            (Self::ToggleFollow, _) => view.follow = !view.follow,
            (Self::ToggleOrder, _) => view.overlays.order = !view.overlays.order,
            (Self::ToggleTrail, _) => view.overlays.trail = !view.overlays.trail,
            // The board is hidden, or the cell to reveal is in view already.
            (Self::ZoomIn(_) | Self::Pan(_) | Self::Reveal(_), _) => {}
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
    /// Jumps to a framing with no easing.
    pub fn cut_to(&mut self, framing: Framing) {
        self.goal = framing;
        self.now = framing;
    }

    fn pan_to(&mut self, centre: (f32, f32)) {
        self.goal.centre = centre;
        self.follow = false;
    }

    /// Moves what is on screen towards the goal. `cell_size` is a cell's width in pixels at the goal.
    pub(super) fn ease(&mut self, seconds: f32, cell_size: f32) {
        let share_left = (-EASING * seconds).exp();
        let zoom_left = (self.now.zoom - self.goal.zoom) * share_left;
        let way_left = (Vec2::from(self.now.centre) - Vec2::from(self.goal.centre)) * share_left;
        self.now = self.goal;
        if zoom_left.abs() > SNAP_ZOOM_STEPS || way_left.length() * cell_size > SNAP_PIXELS {
            self.now.zoom += zoom_left;
            self.now.centre = (Vec2::from(self.goal.centre) + way_left).into();
        }
    }
}

/// Returns the viewport that the first board will have once the view has reached its goal.
fn goal_viewport(world: &World) -> Option<Viewport> {
    Some(Shown::on(Side::First, world)?.viewport_at(world.resource::<View>().goal))
}
