//! What a board shows, and its art. The window and the exported pictures only place what is decided here.
//!
//! A *board* is a room drawn from above. A [`Scene`](scene::Scene) is a room at one moment, and a
//! [`Viewport`](viewport::Viewport) is the part of it that is in view. Together they give four lists: the *tiles*,
//! which are the cells' pictures; the *stripes* of the robot's trail; the *digits* of the numbers; and the *props*,
//! which are all the other pictures, such as the robot's parts and the *marks* that point out a cell.
//!
//! Sizes are in physical pixels, or else in *units*. A unit is one pixel of the interface before it is scaled.
//!
//! | Files | Job |
//! |---|---|
//! | `scene`, `viewport` | Say what there is to show, and which part is in view |
//! | `motion` | Poses the robot partway through a tick |
//! | `tiler`, `trail`, `labels`, `props` | Make the four lists |
//! | `art` | Names every picture, and draws it on the CPU |
//! | `tile`, `vacuum`, `sides`, `mark`, `icon` | Draw the cells, the robot, the names of its sides, the marks and the icons |
//! | `canvas`, `font`, `palette` | Provide shapes, text and colours |
//! | `export`, `poster`, `painter`, `gif` | Write a PNG or a GIF: the file, its layout, its boards and GIF encoding |
//! | `paper` | Writes worksheets and a class's results |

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
pub mod sides;
pub mod tile;
pub mod tiler;
pub mod trail;
pub mod vacuum;
pub mod viewport;

#[cfg(test)]
mod tests;
