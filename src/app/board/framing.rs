//! Puts each scene on its board, in the space that the layout has left for it.

use super::robot::Motion;
use super::view::View;
use super::{Board, Shown};
use crate::app::widgets::Element;
use crate::app::widgets::scale::{Screen, area_of};
use crate::picture::labels::RULER_SPACE;
use crate::picture::scene::Scene;
use crate::picture::viewport::Viewport;
use crate::simulation::{Phase, Scenes, Side, Tiles};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, frame_boards.in_set(Phase::Frame));
}

/// Marks the node of the interface whose space a board fills.
#[derive(Component, Clone, PartialEq)]
#[require(Pickable)]
pub struct BoardArea(pub Side);

/// Returns an empty element that grows to fill its space, for that board to be drawn in.
pub fn board_area(side: Side) -> Element {
    Element::default().grow().role(BoardArea(side))
}

/// Decides what each board shows. A board is hidden unless it has both a scene and some space.
fn frame_boards(
    mut boards: Query<(&mut Board, &mut Tiles)>,
    areas: Query<(&BoardArea, &ComputedNode, &UiGlobalTransform)>,
    scenes: Res<Scenes>,
    mut view: ResMut<View>,
    screen: Res<Screen>,
    mut motion: Motion,
) {
    for (mut board, mut tiles) in &mut boards {
        let side = board.side;
        let mut shown = None;
        if let Some(scene) = scenes.on(side)
            && let Some((_, node, transform)) = areas.iter().find(|(area, ..)| area.0 == side)
        {
            let area = area_of(node, transform);
            if !area.is_empty() {
                shown = Some(frame(scene.clone(), side, area, screen.unit, &mut view, &motion));
            }
        }
        let is_easing = shown.is_some() && view.now != view.goal;
        if board.shown != shown || is_easing {
            tiles.viewport = shown.as_ref().map(|shown| shown.viewport);
            board.shown = shown;
            motion.pacing.keep_drawing();
        }
    }
}

/// Centres a scene in `area`. Both boards share one view, which the first board moves on towards its goal.
fn frame(mut scene: Scene, side: Side, area: Rect, unit: f32, view: &mut View, motion: &Motion) -> Shown {
    scene.overlays = scene.overlays.within(view.overlays);
    let rulers = if scene.overlays.rulers { Vec2::from(RULER_SPACE) * unit } else { Vec2::ZERO };
    let space = (area.size() - rulers).max(Vec2::ONE);
    let viewport_at = |framing| Viewport::new(&scene.room, space.into(), unit, framing);
    if side == Side::First {
        let robot = scene.robot.cell;
        if view.follow {
            view.goal.centre = viewport_at(view.goal).centre_keeping(robot);
        }
        // The room's edges may hold the view short of its goal.
        let goal = viewport_at(view.goal);
        view.goal.centre = goal.centre();
        view.ease(motion.seconds(), goal.cell_size());
        let has_lost_robot = view.follow && view.now.zoom == view.goal.zoom && !viewport_at(view.now).shows(robot);
        if motion.is_reduced() || has_lost_robot {
            view.now = view.goal;
        }
    }
    let viewport = viewport_at(view.now);
    let spare = space - UVec2::from(viewport.size()).as_vec2();
    Shown { scene, viewport, corner: (area.min + rulers + spare / 2.0).round(), space }
}
