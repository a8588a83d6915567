//! The looks that a tilemap has needed, each a layer of one image.

use crate::picture::art::Art;
use crate::picture::tile::Look;
use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

/// Colours are baked in, not tinted on, because Bevy treats a tile's tint as linear when it is sRGB.
#[derive(Default)]
pub struct Tileset {
    pub pixels: u32,
    pub looks: Vec<Look>,
    pub image: Handle<Image>,
    indices: HashMap<Look, u16>,
    /// How many looks the image has room for, and how many are drawn on it.
    layers: usize,
    drawn: usize,
}

impl Tileset {
    pub fn new(pixels: u32) -> Self {
        Self { pixels, ..default() }
    }

    pub fn index(&mut self, look: Look) -> u16 {
        *self.indices.entry(look).or_insert_with(|| {
            self.looks.push(look);
            self.looks.len() as u16 - 1
        })
    }

    /// Draws the new looks, and says whether that took a new image.
    pub fn draw(&mut self, images: &mut Assets<Image>) -> bool {
        let is_outgrown = self.looks.len() > self.layers;
        if is_outgrown {
            self.layers = self.looks.len().next_power_of_two().max(16);
            self.drawn = 0;
            self.image = images.add(self.blank_image());
        }
        if self.drawn < self.looks.len()
            && let Some(mut image) = images.get_mut(&self.image)
            && let Some(data) = &mut image.data
        {
            let layers = data.chunks_mut((4 * self.pixels * self.pixels) as usize);
            for (layer, look) in layers.zip(&self.looks).skip(self.drawn) {
                layer.copy_from_slice(Art::Tile(*look).draw(self.pixels).data());
            }
            self.drawn = self.looks.len();
        }
        is_outgrown
    }

    fn blank_image(&self) -> Image {
        let size = Extent3d { width: self.pixels, height: self.pixels, depth_or_array_layers: self.layers as u32 };
        let data = vec![0; 4 * (self.pixels * self.pixels) as usize * self.layers];
        let image =
            Image::new(size, TextureDimension::D2, data, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all());
        Image { sampler: ImageSampler::nearest(), ..image }
    }
}
