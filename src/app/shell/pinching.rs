//! Two fingers on a board, which zoom it and carry it along.

use crate::app::board::view::ViewAction;
use crate::app::board::{Shown, Side};
use crate::app::state::Phase;
use crate::app::state::action::PerformActions;
use crate::app::widgets::scale::Screen;
use bevy::prelude::*;

/// The fingers part or close by this ratio for each step of zoom.
const SPREAD_A_STEP: f32 = 1.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_fingers.before(Phase::Scenes).run_if(resource_exists::<Pinch>));
}

#[derive(Resource, Clone, Copy)]
pub struct Pinch {
    side: Side,
    /// The row and column that stay between the fingers.
    held: Vec2,
    /// The distance between the fingers at the last step of zoom.
    span: f32,
}

pub fn begin(world: &mut World, side: Side, fingers: [Vec2; 2]) {
    let Some(shown) = Shown::on(side, world) else { return };
    let held = Vec2::from(shown.viewport.centre()) + cells_from_middle(shown, fingers);
    world.insert_resource(Pinch { side, held, span: fingers[0].distance(fingers[1]) });
}

/// In physical pixels.
pub fn fingers(world: &World) -> impl Iterator<Item = Vec2> {
    let scale_factor = world.resource::<Screen>().scale_factor;
    world.resource::<Touches>().iter().map(move |touch| touch.position() * scale_factor)
}

fn cells_from_middle(shown: &Shown, [first, second]: [Vec2; 2]) -> Vec2 {
    let middle = shown.corner + UVec2::from(shown.viewport.size()).as_vec2() / 2.0;
    (first.midpoint(second) - middle).yx() / shown.viewport.cell_size()
}

fn follow_fingers(world: &mut World) {
    let Pinch { side, held, span } = *world.resource();
    let pair = <[Vec2; 2]>::try_from(Vec::from_iter(fingers(world))).ok();
    let Some((fingers, shown)) = pair.zip(Shown::on(side, world)) else {
        world.remove_resource::<Pinch>();
        return;
    };
    let centre = held - cells_from_middle(shown, fingers);
    world.perform(ViewAction::DragTo(centre.x, centre.y));

    let new_span = fingers[0].distance(fingers[1]);
    if new_span.max(span) > SPREAD_A_STEP * new_span.min(span) {
        world.resource_mut::<Pinch>().span = new_span;
        world.perform(if new_span > span { ViewAction::ZoomIn(None) } else { ViewAction::ZoomOut });
    }
}
