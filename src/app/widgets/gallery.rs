//! The compiled-in fonts, and a cache of art drawn at the size at which it is shown.

use crate::picture::art::Art;
use crate::picture::font::Weight;
use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

/// The cache is emptied once it has more images than this, since resizing a window asks for many sizes. An image that
/// is in use stays alive through its other handles.
const CACHE_LIMIT: usize = 200;

pub static CODE_FONT: &[u8] = include_bytes!("../../../assets/fonts/JetBrainsMono-Regular.ttf");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let mut add = |file: &[u8]| fonts.add(Font::from_bytes(file.to_vec()));
    let handles = Handles {
        regular: add(Weight::Regular.file()),
        bold: add(Weight::Bold.file()),
        code: add(CODE_FONT),
        images: default(),
    };
    app.insert_resource(handles);
}

#[derive(Resource)]
struct Handles {
    regular: Handle<Font>,
    bold: Handle<Font>,
    code: Handle<Font>,
    /// The cache, by the art and its size in physical pixels.
    images: HashMap<(Art, u32), Handle<Image>>,
}

/// Hands out fonts and images.
#[derive(SystemParam)]
pub struct Gallery<'w> {
    handles: ResMut<'w, Handles>,
    images: ResMut<'w, Assets<Image>>,
}

impl Gallery<'_> {
    pub fn font(&self, weight: Weight) -> Handle<Font> {
        match weight {
            Weight::Regular => self.handles.regular.clone(),
            Weight::Bold => self.handles.bold.clone(),
        }
    }

    pub fn code_font(&self) -> Handle<Font> {
        self.handles.code.clone()
    }

    /// Returns an image of the art at this size in physical pixels, and draws it unless it is cached.
    pub fn image(&mut self, art: Art, pixels: u32) -> Handle<Image> {
        if self.handles.images.len() > CACHE_LIMIT {
            self.handles.images.clear();
        }
        let draw = || {
            let pixmap = art.draw(pixels);
            let size = Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
            let data = pixmap.take_demultiplied();
            self.images.add(Image::new(
                size,
                TextureDimension::D2,
                data,
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::all(),
            ))
        };
        self.handles.images.entry((art, pixels)).or_insert_with(draw).clone()
    }
}
