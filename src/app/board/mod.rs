//! A board: a tilemap, a robot and some numbers that show a [`Scene`]. Compare uses two.
//!
//! One unit of the world is one physical pixel, with y negated, so that tiles stay crisp at any scale.

mod numbers;
pub mod robot;
pub mod tiles;
pub mod view;

use super::Present;
use super::document::Document;
use super::playback::Playhead;
use super::settings::Settings;
use crate::lesson::analysis::Analysis;
use crate::picture::scene::Scene;
use crate::picture::viewport::Viewport;
use crate::rules::{Cell, Timeline};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .add_plugins((view::plugin, tiles::plugin, robot::plugin, numbers::plugin))
        .add_systems(Startup, spawn)
        .add_systems(Update, show.in_set(Present::Draw));
}

/// The first board is the usual one. The second shows the wrong robot in a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

/// What the current mode wants on each board. A board without a scene is hidden.
#[derive(Resource, Default)]
pub struct Stage(pub [Option<Scene>; 2]);

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Board {
    pub side: Side,
    pub shown: Option<Shown>,
}

#[derive(Clone, PartialEq)]
pub struct Shown {
    pub scene: Scene,
    pub viewport: Viewport,
    /// The top left corner of the tiles, in the window's pixels.
    pub corner: Vec2,
}

impl Shown {
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        self.viewport.cell_at((point - self.corner).into())
    }
}

fn spawn(mut commands: Commands, document: Res<Document>, settings: Res<Settings>) {
    for side in [Side::First, Side::Second] {
        let board =
            commands.spawn((Board { side, shown: None }, tiles::Tiles::default(), numbers::Numbers::default())).id();
        let mut robot = commands.spawn((robot::Body::default(), ChildOf(board)));
        if side == Side::First {
            robot.insert(Playhead::new(Analysis::new(Timeline::new(document.room().clone(), settings.wording)), 0));
        }
        commands.spawn((robot::Sparkle::default(), ChildOf(board)));
    }
}

fn show(mut boards: Query<(&Board, &mut Transform, &mut Visibility), Changed<Board>>) {
    for (board, mut transform, mut visibility) in &mut boards {
        visibility.set_if_neq(visible_if(board.shown.is_some()));
        if let Some(shown) = &board.shown {
            transform.set_if_neq(at(shown.corner.into(), 0.0));
        }
    }
}

/// A place measured rightwards and downwards in pixels.
fn at((x, y): (f32, f32), layer: f32) -> Transform {
    Transform::from_xyz(x, -y, layer)
}

fn visible_if(visible: bool) -> Visibility {
    if visible { Visibility::Inherited } else { Visibility::Hidden }
}
