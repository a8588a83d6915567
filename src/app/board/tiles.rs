//! The tilemap. It holds the tiles in view, and its tileset holds the looks that they have needed.

use super::{Board, at};
use crate::app::state::Phase;
use crate::app::state::settings::Settings;
use crate::picture::palette::Theme;
use crate::picture::tile::Look;
use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData, update_tilemap_chunk_indices};

/// The layers that every graphics adapter allows in a texture.
const MOST_LOOKS: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, colour_tiles.in_set(Phase::Draw).before(update_tilemap_chunk_indices));
}

#[derive(Component, Default)]
pub struct Tiles {
    /// The tilemap, with its columns and rows.
    pub chunk: Option<(Entity, UVec2)>,
    pub tileset: Tileset,
}

/// Colours are baked in, not tinted on, because Bevy treats a tile's tint as linear when it is sRGB.
#[derive(Default)]
pub struct Tileset {
    pixels: u32,
    theme: Theme,
    pub looks: Vec<Look>,
    indices: HashMap<Look, u16>,
    image: Handle<Image>,
    /// How many looks the image has room for, and how many are drawn on it.
    layers: usize,
    drawn: usize,
}

impl Tileset {
    fn index(&mut self, look: Look) -> u16 {
        *self.indices.entry(look).or_insert_with(|| {
            if self.looks.len() < MOST_LOOKS {
                self.looks.push(look);
            }
            self.looks.len() as u16 - 1
        })
    }

    /// Draws the new looks, and says whether that took a new image.
    fn draw(&mut self, images: &mut Assets<Image>) -> bool {
        let outgrown = self.looks.len() > self.layers;
        if outgrown {
            self.layers = self.looks.len().next_power_of_two().max(32);
            self.drawn = 0;
            let size = Extent3d { width: self.pixels, height: self.pixels, depth_or_array_layers: self.layers as u32 };
            let mut image = Image::new_fill(
                size,
                TextureDimension::D2,
                &[0; 4],
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::all(),
            );
            image.sampler = ImageSampler::nearest();
            self.image = images.add(image);
        }
        if self.drawn < self.looks.len()
            && let Some(mut image) = images.get_mut(&self.image)
            && let Some(data) = &mut image.data
        {
            let layers = data.chunks_mut((4 * self.pixels * self.pixels) as usize);
            for (layer, look) in layers.zip(&self.looks).skip(self.drawn) {
                layer.copy_from_slice(look.draw(self.pixels, self.theme).data());
            }
            self.drawn = self.looks.len();
        }
        outgrown
    }
}

fn colour_tiles(
    mut boards: Query<(Entity, Ref<Board>, &mut Tiles)>,
    mut chunks: Query<&mut TilemapChunkTileData>,
    mut images: ResMut<Assets<Image>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    for (entity, board, mut tiles) in &mut boards {
        let Some(shown) = board.shown.as_ref().filter(|_| board.is_changed() || settings.is_changed()) else {
            continue;
        };
        let viewport = shown.viewport;
        let tileset = &mut tiles.tileset;
        if (tileset.pixels, tileset.theme) != (viewport.tile, settings.theme)
            || tileset.looks.len() > MOST_LOOKS * 3 / 4
        {
            *tileset = Tileset { pixels: viewport.tile, theme: settings.theme, ..default() };
        }
        // Neighbours mostly look alike, which saves most of the hashing in a large room.
        let mut previous = None;
        let index = |look| match previous {
            Some((same, index)) if same == look => index,
            _ => previous.insert((look, tileset.index(look))).1,
        };
        let indices: Vec<u16> = shown.scene.looks(&viewport).map(index).collect();
        // A tilemap's first row is its lowest.
        let wanted = indices.chunks(viewport.cols as usize).rev().flatten().copied();

        let has_new_image = tileset.draw(&mut images);
        let size = UVec2::new(viewport.cols, viewport.rows);
        let reusable = tiles.chunk.filter(|(_, old_size)| *old_size == size && !has_new_image);
        if let Some(mut data) = reusable.and_then(|(chunk, _)| chunks.get_mut(chunk).ok()) {
            let mut changed = false;
            for (tile, index) in data.bypass_change_detection().iter_mut().flatten().zip(wanted) {
                changed |= std::mem::replace(&mut tile.tileset_index, index) != index;
            }
            // One changed tile uploads them all.
            if changed {
                data.set_changed();
            }
            continue;
        }
        if let Some((old, _)) = tiles.chunk {
            commands.entity(old).despawn();
        }
        let chunk = commands.spawn((
            TilemapChunk {
                chunk_size: size,
                tile_display_size: UVec2::splat(viewport.tile),
                tileset: tiles.tileset.image.clone(),
                alpha_mode: AlphaMode2d::Opaque,
            },
            TilemapChunkTileData(wanted.map(|index| Some(TileData::from_tileset_index(index))).collect()),
            at((UVec2::from(viewport.size()).as_vec2() / 2.0).into(), 0.0),
            ChildOf(entity),
        ));
        tiles.chunk = Some((chunk.id(), size));
    }
}
