//! Two fingers on a board, which zoom it and pan it.

use super::boards::ShownBoards;
use crate::app::board::Shown;
use crate::app::board::view::ViewAction;
use crate::app::state::action::PerformActions;
use crate::app::widgets::scale::Screen;
use crate::app::widgets::scroller::TapGuard;
use crate::simulation::{Phase, Side};
use bevy::prelude::*;

/// The fingers part or close by this ratio for each step of zoom.
const SPREAD_A_STEP: f32 = 1.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_fingers.before(Phase::Scenes).run_if(resource_exists::<Pinch>));
}

/// A pinch that is under way. It lasts until the last finger lifts, so that a finger can be set down again, or go on
/// panning alone.
#[derive(Resource, Clone, Copy)]
pub struct Pinch {
    side: Side,
    finger_count: usize,
    /// The row and column that stay between the fingers.
    held: Vec2,
    /// The fingers' [`spread`] at the last step of zoom.
    spread: f32,
}

impl Pinch {
    /// Starts a pinch that holds the board where the fingers are now.
    pub fn new(side: Side, shown: &Shown, fingers: &[Vec2]) -> Self {
        let held = Vec2::from(shown.viewport.centre()) + cells_from_middle(shown, fingers);
        Self { side, finger_count: fingers.len(), held, spread: spread(fingers) }
    }
}

/// Returns each finger's position, in physical pixels.
pub fn fingers(touches: &Touches, screen: &Screen) -> Vec<Vec2> {
    touches.iter().map(|touch| touch.position() * screen.scale_factor).collect()
}

fn midpoint(fingers: &[Vec2]) -> Vec2 {
    fingers.iter().sum::<Vec2>() / fingers.len() as f32
}

/// Returns the sum of the fingers' distances from their midpoint. For two fingers, that is the distance between them.
fn spread(fingers: &[Vec2]) -> f32 {
    let midpoint = midpoint(fingers);
    fingers.iter().map(|finger| finger.distance(midpoint)).sum()
}

/// Returns how many rows and columns the fingers' midpoint is from the middle of the board.
fn cells_from_middle(shown: &Shown, fingers: &[Vec2]) -> Vec2 {
    let middle = shown.corner + UVec2::from(shown.viewport.size()).as_vec2() / 2.0;
    (midpoint(fingers) - middle).yx() / shown.viewport.cell_size()
}

/// Pans the board with the fingers' midpoint, and zooms as they part or close.
pub fn follow_fingers(
    mut pinch: ResMut<Pinch>,
    touches: Res<Touches>,
    boards: ShownBoards,
    mut tap_guard: ResMut<TapGuard>,
    mut commands: Commands,
) {
    tap_guard.is_blocking = true;
    let fingers = fingers(&touches, &boards.screen);
    let shown = match boards.on(pinch.side) {
        Some(shown) if !fingers.is_empty() => shown,
        _ => {
            commands.remove_resource::<Pinch>();
            return;
        }
    };
    // The midpoint leaps when a finger comes or goes, and the board must not.
    if fingers.len() != pinch.finger_count {
        *pinch = Pinch::new(pinch.side, shown, &fingers);
        return;
    }
    let centre = pinch.held - cells_from_middle(shown, &fingers);
    commands.perform(ViewAction::DragTo(centre.x, centre.y));

    let spread = spread(&fingers);
    if spread > SPREAD_A_STEP * pinch.spread {
        pinch.spread = spread;
        commands.perform(ViewAction::ZoomIn(None));
    } else if pinch.spread > SPREAD_A_STEP * spread {
        pinch.spread = spread;
        commands.perform(ViewAction::ZoomOut);
    }
}
