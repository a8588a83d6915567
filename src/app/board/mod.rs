//! Draws the simulation's scenes with Bevy.
//!
//! A [`Board`] is the entity that shows one [`Scene`]. There are two, so that a comparison can show two robots. In each
//! frame `framing` decides what a board has [`Shown`], and each layer then brings itself up to date with that.
//!
//! | File | Job |
//! |---|---|
//! | `view` | Holds the user's zoom, pan and overlays |
//! | `framing` | Fits each scene into the space that the layout leaves for it |
//! | `robot` | Animates the robot's ticks |
//! | `tilemap`, `trail`, `numbers`, `sprites` | Each keep one layer of the picture up to date |
//! | `camera` | Aims the one camera |
//! | `miniature` | Draws a small still room inside the interface |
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
        .add_systems(
            Update,
            reset_for_new_device.before(Phase::Frame).run_if(resource_exists_and_changed::<RenderDevice>),
        )
        .add_systems(Update, place_boards.in_set(Phase::Draw));
}

#[derive(Resource)]
struct Boards {
    first: Entity,
    second: Entity,
}

/// A room on screen. Its layers and its robot are its children.
#[derive(Component)]
#[require(Transform, Visibility, tilemap::Tilemap, trail::Trail, numbers::Numbers, sprites::Sprites)]
pub struct Board {
    pub side: Side,
    /// What the board shows in this frame, or `None` while it is hidden.
    pub shown: Option<Shown>,
}

/// A scene, with its place and scale on screen.
#[derive(Clone, PartialEq)]
pub struct Shown {
    pub scene: Scene,
    pub viewport: Viewport,
    /// The top left corner of the tiles, in the window's pixels.
    pub corner: Vec2,
    /// The width and height in pixels that the tiles may take.
    pub space: Vec2,
}

impl Shown {
    /// Returns what that board shows, or `None` while it is hidden.
    pub fn on(side: Side, world: &World) -> Option<&Self> {
        let boards = world.resource::<Boards>();
        let board = match side {
            Side::First => boards.first,
            Side::Second => boards.second,
        };
        world.get::<Board>(board)?.shown.as_ref()
    }

    /// Returns the viewport that this board would have at another zoom and centre.
    fn viewport_at(&self, framing: Framing) -> Viewport {
        Viewport::new(&self.scene.room, self.space.into(), self.viewport.unit, framing)
    }

    /// Returns the framing that shows `part` of the room as large as possible. In `part`, x is columns and y is rows.
    pub fn framing_of(&self, part: Rect) -> Framing {
        let wanted_cell_size = (self.space / part.size()).min_element();
        let centre = (part.center().y, part.center().x);
        let at = |zoom: f32| self.viewport_at(Framing { zoom, centre });
        let mut zoom = 0.0;
        while at(zoom).can_zoom_in && at(zoom + 1.0).cell_size() <= wanted_cell_size {
            zoom += 1.0;
        }
        // The wanted size may lie between two whole steps of zoom.
        let below = at(zoom).cell_size();
        let above = at(zoom + 1.0).cell_size();
        let between = if above > below { ((wanted_cell_size - below) / (above - below)).max(0.0) } else { 0.0 };
        Framing { zoom: zoom + between, centre }
    }

    /// Returns the space that the tiles leave empty on each side, in units of the interface.
    pub fn margin(&self) -> Vec2 {
        ((self.space - UVec2::from(self.viewport.size()).as_vec2()) / self.viewport.unit / 2.0).floor()
    }

    /// Returns the cell under a point in the window's pixels, if there is one.
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        self.viewport.cell_at((point - self.corner).into())
    }
}

/// Spawns a board, and gives it `robot` as its animated robot.
fn spawn(world: &mut World, side: Side, robot: Entity) -> Entity {
    let board = world.spawn((Board { side, shown: None }, Tiles { side, ..default() })).id();
    world.entity_mut(robot).insert((robot::Body::default(), ChildOf(board)));
    board
}

/// Makes every board rebuild its meshes, since meshes made on a lost graphics device are not drawn on its replacement.
fn reset_for_new_device(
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

/// Shows or hides each board, and moves it to its place in the window.
fn place_boards(mut boards: Query<(&Board, &mut Transform, &mut Visibility), Changed<Board>>) {
    for (board, mut transform, mut visibility) in &mut boards {
        visibility.set_if_neq(visible_if(board.shown.is_some()));
        if let Some(shown) = &board.shown {
            transform.set_if_neq(at(shown.corner.into(), 0.0));
        }
    }
}

/// Returns the transform of a point that is measured rightwards and downwards in pixels. A higher layer is in front.
fn at((x, y): (f32, f32), layer: f32) -> Transform {
    Transform::from_xyz(x, -y, layer)
}

fn visible_if(visible: bool) -> Visibility {
    if visible { Visibility::Inherited } else { Visibility::Hidden }
}
