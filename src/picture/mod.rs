//! What a board shows, and its art. The window and the exported pictures only place what is decided here.
//!
//! A [`Scene`](scene::Scene) is a room at one moment, with its marks, and a [`Viewport`](viewport::Viewport) is the part of
//! it that is in view. Together they give four lists: each tile's [`Look`](tile::Look), the trail's stripes, digits, and
//! [`Prop`](props::Prop)s such as the robot's parts. A [`Figure`](motion::Figure) is the robot at any part of a tick. Each
//! piece of [`Art`](art::Art) is drawn on the CPU, and an [`Export`](export::Export) paints the lists into a PNG or a GIF.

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
pub mod paper;
mod poster;
pub mod props;
pub mod scene;
pub mod tile;
pub mod trail;
pub mod vacuum;
pub mod viewport;

#[cfg(test)]
mod tests;
