//! Draws the simulation's scenes. There are two boards, for comparisons.
//!
//! `framing` fits each [`Scene`] into the space that the layout leaves, at the user's [`View`](view::View), and the
//! result is what a [`Board`] has [`Shown`]. From that, `tilemap`, `trail`, `numbers` and `sprites` each keep one layer up
//! to date, and `robot` acts out the ticks.
//!
//! One unit of the world is one physical pixel, with y negated, so that tiles stay crisp at any scale.

mod camera;
pub mod framing;
pub mod miniature;
mod numbers;
pub mod robot;
pub mod sprites;
pub mod tilemap;
pub mod trail;
pub mod view;

use crate::picture::scene::Scene;
use crate::picture::viewport::{Framing, Viewport};
use crate::rules::Cell;
use crate::simulation::playhead::RobotEntity;
use crate::simulation::{Phase, Side, Tiles};
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let robot = world.resource::<RobotEntity>().0;
    let other_robot = world.spawn_empty().id();
    let boards = Boards { first: spawn(world, Side::First, robot), second: spawn(world, Side::Second, other_robot) };
    app.insert_resource(boards)
        .add_plugins((camera::plugin, view::plugin, framing::plugin))
        .add_plugins((tilemap::plugin, trail::plugin, numbers::plugin, robot::plugin, sprites::plugin))
        .add_systems(Update, start_afresh.before(Phase::Frame).run_if(resource_exists_and_changed::<RenderDevice>))
        .add_systems(Update, show.in_set(Phase::Draw));
}

#[derive(Resource)]
struct Boards {
    first: Entity,
    second: Entity,
}

#[derive(Component)]
#[require(Transform, Visibility, tilemap::Tilemap, trail::Trail, numbers::Numbers, sprites::Sprites)]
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
    /// The pixels that the tiles may take.
    pub space: Vec2,
}

impl Shown {
    pub fn on(side: Side, world: &World) -> Option<&Self> {
        let boards = world.resource::<Boards>();
        let board = match side {
            Side::First => boards.first,
            Side::Second => boards.second,
        };
        world.get::<Board>(board)?.shown.as_ref()
    }

    fn viewport_at(&self, framing: Framing) -> Viewport {
        Viewport::new(&self.scene.room, self.space.into(), self.viewport.unit, framing)
    }

    /// The framing that shows this much of the room, in columns and rows, as large as it can be.
    pub fn framing_of(&self, part: Rect) -> Framing {
        let wanted = (self.space / part.size()).min_element();
        let centre = (part.center().y, part.center().x);
        let at = |zoom: f32| self.viewport_at(Framing { zoom, centre });
        let mut zoom = 0.0;
        while at(zoom).can_zoom_in && at(zoom + 1.0).cell_size() <= wanted {
            zoom += 1.0;
        }
        let (below, above) = (at(zoom).cell_size(), at(zoom + 1.0).cell_size());
        let between = if above > below { ((wanted - below) / (above - below)).max(0.0) } else { 0.0 };
        Framing { zoom: zoom + between, centre }
    }

    /// The space that it leaves empty on each side, in units of the interface.
    pub fn margin(&self) -> Vec2 {
        ((self.space - UVec2::from(self.viewport.size()).as_vec2()) / self.viewport.unit / 2.0).floor()
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        self.viewport.cell_at((point - self.corner).into())
    }
}

fn spawn(world: &mut World, side: Side, robot: Entity) -> Entity {
    let board = world.spawn((Board { side, shown: None }, Tiles { side, ..default() })).id();
    world.entity_mut(robot).insert((robot::Body::default(), ChildOf(board)));
    board
}

/// Meshes that were drawn on a lost graphics device are not drawn on its successor.
fn start_afresh(
    mut boards: Query<(&mut Board, &mut Tiles, &mut tilemap::Tilemap, &mut trail::Trail)>,
    meshes: Query<Entity, With<Mesh2d>>,
    mut commands: Commands,
) {
    for mesh in &meshes {
        commands.entity(mesh).despawn();
    }
    for (mut board, mut tiles, mut tilemap, mut trail) in &mut boards {
        board.shown = None;
        tiles.set_changed();
        *tilemap = default();
        *trail = default();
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
