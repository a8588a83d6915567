//! Puts each scene on its board, in the space that the layout has left for it.

use super::view::View;
use super::{Board, Shown, Side};
use crate::app::platform::pacing::Pacing;
use crate::app::state::Phase;
use crate::app::widgets::scale::Screen;
use crate::app::widgets::{Element, place};
use crate::picture::labels::RULER_SPACE;
use crate::picture::scene::Scene;
use crate::picture::viewport::Viewport;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scenes>().add_systems(Update, frame_boards.in_set(Phase::Frame));
}

/// What is wanted on each board in this frame. A board without a scene is hidden.
#[derive(Resource, Default)]
pub struct Scenes {
    pub first: Option<Scene>,
    pub second: Option<Scene>,
}

impl From<Scene> for Scenes {
    fn from(scene: Scene) -> Self {
        Self { first: Some(scene), second: None }
    }
}

/// The role of the space that a board fills.
#[derive(Component, Clone, PartialEq)]
#[require(Pickable)]
pub struct BoardArea(pub Side);

pub fn board_area(side: Side) -> Element {
    Element::default().grow().role(BoardArea(side))
}

fn frame_boards(
    mut boards: Query<&mut Board>,
    areas: Query<(&BoardArea, &ComputedNode, &UiGlobalTransform)>,
    mut scenes: ResMut<Scenes>,
    mut view: ResMut<View>,
    screen: Res<Screen>,
    mut pacing: ResMut<Pacing>,
) {
    for mut board in &mut boards {
        let side = board.side;
        let scene = match side {
            Side::First => scenes.first.take(),
            Side::Second => scenes.second.take(),
        };
        let node = areas.iter().find(|(area, ..)| area.0 == side);
        let area = node.map(|(_, node, transform)| place::area(node, transform)).filter(|area| !area.is_empty());
        let shown = scene.zip(area).map(|(scene, area)| frame(scene, side, area, screen.unit, &mut view));
        if board.shown != shown {
            board.shown = shown;
            pacing.keep_drawing();
        }
    }
}

fn frame(mut scene: Scene, side: Side, area: Rect, unit: f32, view: &mut View) -> Shown {
    scene.overlays = view.overlays;
    let rulers = Vec2::from(RULER_SPACE) * unit;
    let space = (area.size() - rulers).max(Vec2::ONE);
    let robot = scene.robot.cell;
    let mut viewport = Viewport::new(&scene.room, space.into(), unit, view.framing);
    if view.follow && side == Side::First && !viewport.shows_well(robot) {
        view.framing.centre = (robot.row as f32, robot.col as f32);
        viewport = Viewport::new(&scene.room, space.into(), unit, view.framing);
    }
    let spare = space - UVec2::from(viewport.size()).as_vec2();
    Shown { scene, viewport, corner: (area.min + rulers + spare / 2.0).round() }
}
