//! The picture of one cell's ground. The trail, the marks and the robot lie over it.
//!
//! A [`Motif`] is one such picture, and a [`Look`] is a motif turned to face some way. The window's tileset holds only
//! 256 pictures, so a motif is turned wherever it can be, and not drawn four times.
//!
//! | File | Job |
//! |---|---|
//! | [`floor`] | Draws floor that is dusty, cleaned or missed |
//! | [`wall`] | Draws the outer wall, and the *partitions*, which are the walls inside the room |
//! | [`furniture`] | Draws the furniture that stands for small groups of wall cells |
//! | [`plan`] | Decides which of those each wall cell of a room is drawn as |
//! | [`array`](mod@array) | Draws any cell as the number that a program holds for it |

pub mod array;
pub mod floor;
pub mod furniture;
pub mod plan;
pub mod wall;

use super::canvas::{Canvas, rectangle};
use super::palette::{Rgb, Theme};
use crate::rules::Heading;
use array::ArrayCell;
use floor::{Cover, Floor};
use furniture::Portion;
use wall::Wall;

/// Tiles smaller than this many pixels are flat colour, with no trail.
pub const LEAST_DETAILED: u32 = 6;

/// What a tile means to the robot, whatever it is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Wall,
    Dirty,
    Clean,
    /// The cell is still dirty, and the robot has stopped.
    Missed,
}

/// A tile's picture, before it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motif {
    Floor(Floor),
    Wall(Wall),
    Furniture(Portion),
    Array(ArrayCell),
}

/// A tile as it appears on the board: a motif, and which way it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    pub motif: Motif,
    /// Where the top of the motif's picture points.
    pub top: Heading,
}

impl From<Motif> for Look {
    fn from(motif: Motif) -> Self {
        Self { motif, top: Heading::North }
    }
}

/// Gives floor with no shade on it.
impl From<Cover> for Look {
    fn from(cover: Cover) -> Self {
        Motif::Floor(Floor { cover, is_shaded: false }).into()
    }
}

impl Look {
    /// Returns what lies on the tile's floor, or `None` for a wall.
    fn cover(self) -> Option<Cover> {
        match self.motif {
            Motif::Floor(floor) => Some(floor.cover),
            Motif::Array(cell) => cell.cover,
            Motif::Wall(_) | Motif::Furniture(_) => None,
        }
    }

    pub fn surface(self) -> Surface {
        match self.cover() {
            Some(Cover::Dust(_)) => Surface::Dirty,
            Some(Cover::Clean(_)) => Surface::Clean,
            Some(Cover::Missed) => Surface::Missed,
            None => Surface::Wall,
        }
    }

    /// Returns the tile's background colour, which is all that a tiny tile shows.
    pub fn colour(self, theme: Theme) -> Rgb {
        self.cover().map_or(theme.room_colours().brick, Cover::colour)
    }

    pub(super) fn draw(self, canvas: &mut Canvas, theme: Theme) {
        canvas.clear(self.colour(theme));
        if canvas.pixmap.width() < LEAST_DETAILED {
            return;
        }
        canvas.face(self.top);
        match self.motif {
            Motif::Floor(floor) => floor.draw(canvas),
            Motif::Wall(wall) => wall.draw(canvas, theme),
            Motif::Array(cell) => cell.draw(canvas, theme),
            Motif::Furniture(portion) => {
                canvas.clear(theme.room_colours().mortar);
                portion.draw(canvas);
                outline_cell(canvas);
            }
        }
    }
}

/// Outlines the cell, to keep the cells of a sofa easy to count. Each tile draws half of each line, so that the tile
/// can be turned.
fn outline_cell(canvas: &mut Canvas) {
    canvas.face(Heading::North);
    let width = canvas.hairline();
    canvas.stroke(rectangle((0.0, 0.0), (1.0, 1.0)), width, Rgb::WHITE.faint(0.16));
}
