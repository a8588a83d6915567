//! Keeps Bevy's tilemap and its tileset in step with a board's [`Tiles`].
//!
//! The tilemap holds only the tiles in view, and its mesh is cut to the view, so that it can pan by less than a tile.

use crate::app::state::settings::Settings;
use crate::picture::art::Art;
use crate::picture::palette::Theme;
use crate::picture::tile::{Look, Motif};
use crate::picture::viewport::Viewport;
use crate::rules::Heading;
use crate::simulation::{Phase, Tiles};
use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::sprite_render::{
    AlphaMode2d, TileData, TileOrientation, TilemapChunk, TilemapChunkTileData, update_tilemap_chunk_indices,
};

/// A tilemap's sides are multiples of this, so that a pan or a zoom seldom needs a new one.
const CHUNK_STEP: u32 = 8;
/// A tileset's image starts with this many layers, and doubles. WebGL misreads one of 1 layer, or of a multiple of 6.
const LEAST_LAYERS: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, upload_tiles.in_set(Phase::Draw).before(update_tilemap_chunk_indices));
}

/// A board's layer of tiles.
#[derive(Component, Default)]
pub struct Tilemap {
    pub chunk: Option<Chunk>,
    pub tileset: Tileset,
}

/// The child entity that holds Bevy's [`TilemapChunk`]. It is replaced when its size or its tileset's image changes.
pub struct Chunk {
    pub entity: Entity,
    /// The chunk's columns and rows. The view takes its top left part.
    pub size: UVec2,
    mesh: Handle<Mesh>,
    viewport: Viewport,
}

/// Copies each board's changed tiles into its chunk, and draws any motif that its tileset lacks.
fn upload_tiles(
    mut boards: Query<(Entity, Ref<Tiles>, &mut Tilemap)>,
    settings: Res<Settings>,
    mut tile_data: Query<&mut TilemapChunkTileData>,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    for (entity, tiles, mut tilemap) in &mut boards {
        if !tiles.is_changed() && !settings.is_changed() {
            continue;
        }
        let Some(viewport) = tiles.viewport else { continue };
        let Tilemap { chunk, tileset } = &mut *tilemap;
        if tileset.pixels != viewport.tile || tileset.theme != settings.theme {
            *tileset = Tileset { pixels: viewport.tile, theme: settings.theme, ..default() };
        }
        let wanted = tile_data_of(&tiles.looks, tileset);
        let has_new_image = tileset.draw(&mut images);
        let size = UVec2::new(viewport.across.tiles, viewport.down.tiles).map(|side| side.next_multiple_of(CHUNK_STEP));
        if let Some(outgrown) = chunk.take_if(|chunk| chunk.size != size || has_new_image) {
            commands.entity(outgrown.entity).despawn();
        }
        let Some(chunk) = chunk else {
            let mut data = vec![Some(TileData::default()); size.element_product() as usize];
            copy_tiles(&mut data, size, &wanted, &viewport);
            let mesh = meshes.add(cut_to_view(&viewport, size));
            let tileset = tileset.image.clone();
            let tilemap = TilemapChunk { chunk_size: size, tileset, alpha_mode: AlphaMode2d::Opaque, ..default() };
            let mut spawned = commands.spawn((tilemap, TilemapChunkTileData(data), NoFrustumCulling, ChildOf(entity)));
            spawned.insert(Mesh2d(mesh.clone()));
            *chunk = Some(Chunk { entity: spawned.id(), size, mesh, viewport });
            continue;
        };
        if chunk.viewport != viewport {
            chunk.viewport = viewport;
            let _ = meshes.insert(&chunk.mesh, cut_to_view(&viewport, size));
        }
        // Bevy uploads the whole chunk if it is marked as changed, so it is marked only if a tile really differs.
        if let Ok(mut data) = tile_data.get_mut(chunk.entity)
            && copy_tiles(data.bypass_change_detection(), size, &wanted, &viewport)
        {
            data.set_changed();
        }
    }
}

/// Converts looks to Bevy's tiles, and adds each new motif to the tileset.
fn tile_data_of(looks: &[Look], tileset: &mut Tileset) -> Vec<TileData> {
    let mut data = Vec::with_capacity(looks.len());
    let mut previous_motif = None;
    let mut tileset_index = 0;
    for look in looks {
        // Small tiles mostly look like their neighbours, so this test saves most of the hashing in a large room.
        if previous_motif != Some(look.motif) {
            previous_motif = Some(look.motif);
            tileset_index = tileset.index(look.motif);
        }
        data.push(TileData { tileset_index, orientation: orientation(look.top), ..default() });
    }
    data
}

/// Returns the orientation that points a tile's top this way. Bevy's rotations are anticlockwise.
pub fn orientation(top: Heading) -> TileOrientation {
    match top {
        Heading::North => TileOrientation::Default,
        Heading::West => TileOrientation::Rotate90,
        Heading::South => TileOrientation::Rotate180,
        Heading::East => TileOrientation::Rotate270,
    }
}

/// Copies `wanted` into the top left of a chunk's data, and returns whether any tile changed.
fn copy_tiles(data: &mut [Option<TileData>], size: UVec2, wanted: &[TileData], viewport: &Viewport) -> bool {
    let mut has_changed = false;
    // A tilemap's first row is its lowest.
    for (tiles, wanted) in data.chunks_mut(size.x as usize).rev().zip(wanted.chunks(viewport.across.tiles as usize)) {
        for (tile, new) in tiles.iter_mut().flatten().zip(wanted) {
            has_changed |= tile.tileset_index != new.tileset_index || tile.orientation != new.orientation;
            *tile = *new;
        }
    }
    has_changed
}

/// Returns a rectangle the size of the view, which shows the visible part of a chunk of this size.
fn cut_to_view(viewport: &Viewport, size: UVec2) -> Mesh {
    let (left, right) = viewport.tile_range(viewport.across);
    let (top, bottom) = viewport.tile_range(viewport.down);
    let uvs = [[left, top], [left, bottom], [right, bottom], [right, top]].map(|at| Vec2::from(at) / size.as_vec2());
    let width = viewport.across.length;
    let height = viewport.down.length;
    let corners = [[0.0, 0.0, 0.0], [0.0, -height, 0.0], [width, -height, 0.0], [width, 0.0, 0.0]];
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::all())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners.to_vec())
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs.to_vec())
        .with_inserted_indices(Indices::U32(vec![0, 1, 2, 0, 2, 3]))
}

/// The motifs that a tilemap has needed, each a layer of one image.
///
/// Colours are baked in, not tinted on, because Bevy treats a tile's tint as linear when it is sRGB.
#[derive(Default)]
pub struct Tileset {
    pub pixels: u32,
    pub theme: Theme,
    pub motifs: Vec<Motif>,
    pub image: Handle<Image>,
    indices: HashMap<Motif, u16>,
    /// Counts the motifs that the image has space for.
    layers: usize,
    /// Counts the motifs that have been drawn on the image.
    drawn: usize,
}

impl Tileset {
    /// Returns the motif's layer, and assigns the next one if the motif is new.
    fn index(&mut self, motif: Motif) -> u16 {
        *self.indices.entry(motif).or_insert_with(|| {
            self.motifs.push(motif);
            self.motifs.len() as u16 - 1
        })
    }

    /// Draws the new motifs, and returns whether that needed a new image.
    fn draw(&mut self, images: &mut Assets<Image>) -> bool {
        let is_outgrown = self.motifs.len() > self.layers;
        if is_outgrown {
            self.layers = self.motifs.len().next_power_of_two().max(LEAST_LAYERS);
            self.drawn = 0;
            self.image = images.add(self.blank_image());
        }
        if self.drawn < self.motifs.len()
            && let Some(mut image) = images.get_mut(&self.image)
            && let Some(data) = &mut image.data
        {
            let layers = data.chunks_mut((4 * self.pixels * self.pixels) as usize);
            for (layer, motif) in layers.zip(&self.motifs).skip(self.drawn) {
                layer.copy_from_slice(Art::Tile((*motif).into(), self.theme).draw(self.pixels).data());
            }
            self.drawn = self.motifs.len();
        }
        is_outgrown
    }

    fn blank_image(&self) -> Image {
        let size = Extent3d { width: self.pixels, height: self.pixels, depth_or_array_layers: self.layers as u32 };
        let data = vec![0; 4 * (self.pixels * self.pixels) as usize * self.layers];
        let image =
            Image::new(size, TextureDimension::D2, data, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all());
        // Between two steps of zoom the tiles are shown smaller, and their fine lines would flicker without blending.
        let sampler =
            ImageSamplerDescriptor { min_filter: ImageFilterMode::Linear, ..ImageSamplerDescriptor::nearest() };
        Image { sampler: ImageSampler::Descriptor(sampler), ..image }
    }
}
