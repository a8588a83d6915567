//! Draws a cell of the array view: a plain square that holds the array's number.

use super::floor::Cover;
use crate::picture::canvas::{Align, Canvas, MIDDLE, rectangle};
use crate::picture::font::Weight;
use crate::picture::palette::{INK, Rgb, Theme};

/// A tile smaller than this many pixels has no space for its number.
const LEAST_NUMBERED: u32 = 9;
/// The number's size, as a share of its tile. In a small tile it is larger, up to `SMALL_FONT_PIXELS`.
const FONT_SHARE: f32 = 0.46;
const SMALL_FONT_PIXELS: f32 = 13.0;

/// One element of the array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArrayCell {
    pub number: u8,
    /// What lies on the floor, which gives the cell its colour. It is `None` for a wall.
    pub cover: Option<Cover>,
}

impl ArrayCell {
    pub const WALL: Self = Self { number: 1, cover: None };
    pub const DIRTY: Self = Self { number: 0, cover: Some(Cover::Dust(0)) };
    pub const MISSED: Self = Self { number: 0, cover: Some(Cover::Missed) };

    pub(super) fn draw(self, canvas: &mut Canvas, theme: Theme) {
        let line = canvas.hairline();
        let joint = theme.room_colours().mortar.faint(0.55);
        canvas.fill(rectangle((0.0, 1.0 - line), (1.0 - line, line)), joint);
        canvas.fill(rectangle((1.0 - line, 0.0), (line, 1.0)), joint);

        if canvas.pixmap.width() >= LEAST_NUMBERED {
            let pixels = canvas.pixmap.width() as f32;
            let size = FONT_SHARE.max(SMALL_FONT_PIXELS / pixels).min(0.85);
            let ink = if self.cover.is_some() { INK } else { Rgb::WHITE.towards(theme.room_colours().brick, 0.15) };
            canvas.text(&self.number.to_string(), MIDDLE, Align::Centre, canvas.font(Weight::Bold, size), ink);
        }
    }
}
