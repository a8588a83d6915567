//! Draws the trail as one mesh. The mesh covers few pixels, where a second tilemap would cover them all.

use super::robot::Body;
use super::{Board, at, visible_if};
use crate::app::widgets::element::colour;
use crate::picture::trail::{self, Stripe};
use crate::simulation::Phase;
use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

/// The trail lies over the tiles and under the numbers.
const LAYER: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_trails.in_set(Phase::Draw));
}

/// The trail that a board has drawn so far.
#[derive(Component, Default)]
pub struct Trail {
    /// The child entity and its mesh, which are made when the first stripe is laid.
    entity: Option<(Entity, Handle<Mesh>)>,
    /// Counts the moves that `stripes` covers.
    moves: u64,
    pub stripes: Vec<Stripe>,
}

/// Rebuilds a board's mesh whenever its stripes change.
fn lay_trails(
    bodies: Query<(&ChildOf, &Body)>,
    mut boards: Query<(Ref<Board>, &mut Trail)>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut commands: Commands,
) {
    for (parent, body) in &bodies {
        let Ok((board, mut laid)) = boards.get_mut(parent.parent()) else { continue };
        let Some(shown) = &board.shown else { continue };
        // The move under way is left out, since its trail is a prop that grows behind the robot.
        let is_moving = body.figure.travel.is_some();
        let moves = if is_moving { shown.scene.moves.saturating_sub(1) } else { shown.scene.moves };
        if !board.is_changed() && laid.moves == moves {
            continue;
        }
        laid.moves = moves;
        let stripes = trail::laid(&shown.scene, moves, &shown.viewport);
        if laid.stripes == stripes {
            continue;
        }
        laid.stripes = stripes;
        match &laid.entity {
            Some((entity, mesh)) => {
                commands.entity(*entity).insert(visible_if(!laid.stripes.is_empty()));
                if !laid.stripes.is_empty() {
                    let _ = meshes.insert(mesh, mesh_of(&laid.stripes));
                }
            }
            None => {
                let mesh = meshes.add(mesh_of(&laid.stripes));
                let material = MeshMaterial2d(materials.add(Color::WHITE));
                let bundle = (Mesh2d(mesh.clone()), material, NoFrustumCulling, at((0.0, 0.0), LAYER), parent.clone());
                laid.entity = Some((commands.spawn(bundle).id(), mesh));
            }
        }
    }
}

/// Returns a mesh with two triangles for each stripe.
fn mesh_of(stripes: &[Stripe]) -> Mesh {
    let mut corners = Vec::with_capacity(4 * stripes.len());
    let mut colours = Vec::with_capacity(4 * stripes.len());
    let mut indices = Vec::with_capacity(6 * stripes.len());
    for run in stripes.chunk_by(|a, b| a.gait == b.gait) {
        let ink = colour(run[0].colour()).to_linear().to_f32_array();
        for &Stripe { left, top, right, bottom, .. } in run {
            let first = corners.len() as u32;
            indices.extend_from_slice(&[first, first + 1, first + 2, first, first + 2, first + 3]);
            corners.extend_from_slice(&[
                [left, -top, 0.0],
                [left, -bottom, 0.0],
                [right, -bottom, 0.0],
                [right, -top, 0.0],
            ]);
            colours.extend_from_slice(&[ink; 4]);
        }
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::all())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(indices))
}
