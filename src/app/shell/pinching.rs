//! Two fingers on a board, which zoom it and carry it along.

use crate::app::board::Shown;
use crate::app::board::view::ViewAction;
use crate::app::state::action::PerformActions;
use crate::app::widgets::scale::Screen;
use crate::app::widgets::scroller::Swipe;
use crate::simulation::{Phase, Side};
use bevy::prelude::*;

/// The fingers part or close by this ratio for each step of zoom.
const SPREAD_A_STEP: f32 = 1.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_fingers.before(Phase::Scenes).run_if(resource_exists::<Pinch>));
}

/// It lasts until the last finger lifts, so that one can be set down again, or go on carrying alone.
#[derive(Resource, Clone, Copy)]
pub struct Pinch {
    side: Side,
    finger_count: usize,
    /// The row and column that stay between the fingers.
    held: Vec2,
    /// The distance between the fingers at the last step of zoom.
    span: f32,
}

pub fn has_two_fingers(world: &World) -> bool {
    fingers(world).len() > 1
}

pub fn take_hold(world: &mut World, side: Side) {
    let Some(shown) = Shown::on(side, world) else { return };
    let fingers = fingers(world);
    let held = Vec2::from(shown.viewport.centre()) + cells_from_middle(shown, &fingers);
    world.insert_resource(Pinch { side, finger_count: fingers.len(), held, span: span(&fingers) });
}

/// In physical pixels.
fn fingers(world: &World) -> Vec<Vec2> {
    let scale_factor = world.resource::<Screen>().scale_factor;
    world.resource::<Touches>().iter().map(|touch| touch.position() * scale_factor).collect()
}

fn midpoint(fingers: &[Vec2]) -> Vec2 {
    fingers.iter().sum::<Vec2>() / fingers.len() as f32
}

fn span(fingers: &[Vec2]) -> f32 {
    let midpoint = midpoint(fingers);
    fingers.iter().map(|finger| finger.distance(midpoint)).sum()
}

fn cells_from_middle(shown: &Shown, fingers: &[Vec2]) -> Vec2 {
    let middle = shown.corner + UVec2::from(shown.viewport.size()).as_vec2() / 2.0;
    (midpoint(fingers) - middle).yx() / shown.viewport.cell_size()
}

fn follow_fingers(world: &mut World) {
    world.resource_mut::<Swipe>().is_no_tap = true;
    let pinch: Pinch = *world.resource();
    let fingers = fingers(world);
    let Some(shown) = Shown::on(pinch.side, world).filter(|_| !fingers.is_empty()) else {
        world.remove_resource::<Pinch>();
        return;
    };
    // The midpoint leaps when a finger comes or goes, and the board must not.
    if fingers.len() != pinch.finger_count {
        return take_hold(world, pinch.side);
    }
    let centre = pinch.held - cells_from_middle(shown, &fingers);
    world.perform(ViewAction::DragTo(centre.x, centre.y));

    let span = span(&fingers);
    if span.max(pinch.span) > SPREAD_A_STEP * span.min(pinch.span) {
        world.resource_mut::<Pinch>().span = span;
        world.perform(if span > pinch.span { ViewAction::ZoomIn(None) } else { ViewAction::ZoomOut });
    }
}
