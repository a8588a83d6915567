//! What a board shows, and its art. The window and the exported pictures only place what is decided here.

pub mod art;
mod canvas;
pub mod export;
pub mod font;
mod gif;
pub mod icon;
pub mod labels;
pub mod mark;
pub mod motion;
mod painter;
pub mod palette;
mod poster;
pub mod props;
pub mod scene;
pub mod tile;
pub mod trail;
pub mod vacuum;
pub mod viewport;

#[cfg(test)]
mod tests;
