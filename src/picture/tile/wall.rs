//! Draws walls, as courses of bricks with no opening in them.

use crate::picture::canvas::{Canvas, rectangle};
use crate::picture::palette::{Rgb, Theme};

/// A brick's width and height, in cells.
const BRICK: (f32, f32) = (0.5, 0.25);
/// The outer wall takes this share of its cells, on the side of the room. At full thickness it would dwarf a small room.
const OUTER_THICKNESS: f32 = 0.5;
/// A tile smaller than this many pixels is too small to show its bricks.
const LEAST_BRICKED: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wall {
    /// A length of the outer wall, with the room to its south.
    Side,
    /// A corner of the outer wall, with the room to its south-east.
    Corner,
    /// A wall inside the room, which fills its cell.
    Partition,
}

impl Wall {
    pub(super) fn draw(self, canvas: &mut Canvas, theme: Theme) {
        if canvas.pixmap.width() >= LEAST_BRICKED {
            bricks(canvas, theme);
        }
        let outside = theme.room_colours().outside;
        let margin = 1.0 - OUTER_THICKNESS;
        if self != Self::Partition {
            canvas.fill(rectangle((0.0, 0.0), (1.0, margin)), outside);
        }
        if self == Self::Corner {
            canvas.fill(rectangle((0.0, 0.0), (margin, 1.0)), outside);
        }
    }
}

/// Fills the cell with bricks. Every other course is shifted by half a brick.
fn bricks(canvas: &mut Canvas, theme: Theme) {
    let colours = theme.room_colours();
    let (width, height) = BRICK;
    let joint = canvas.hairline().max(0.035);
    canvas.clear(colours.mortar);
    for course in 0..4u8 {
        let shift = f32::from(course % 2) * width / 2.0;
        let top = f32::from(course) * height + joint / 2.0;
        for place in 0..3u8 {
            let left = f32::from(place) * width - shift + joint / 2.0;
            canvas.fill(rectangle((left, top), (width - joint, height - joint)), colours.brick);
            canvas.fill(rectangle((left, top), (width - joint, joint)), Rgb::WHITE.faint(0.1));
        }
    }
}
