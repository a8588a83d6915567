//! The names of the robot's own sides, which stand on its neighbours and turn with it.

use super::canvas::{Align, Canvas, MIDDLE, rounded};
use super::font::Weight;
use super::palette::{AMBER, INK, Rgb};
use crate::words::messages::{Language, say};

/// A side of the robot that the rules speak of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OwnSide {
    Left,
    Ahead,
    Behind,
}

impl OwnSide {
    pub const ALL: [Self; 3] = [Self::Left, Self::Ahead, Self::Behind];

    /// Returns the side's angle from the robot's heading, in quarter turns clockwise.
    pub(super) fn angle(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Ahead => 0.0,
            Self::Behind => 2.0,
        }
    }

    /// Draws the name on a plate. The left stands out, since the robot looks there first.
    pub(super) fn draw(self, canvas: &mut Canvas, language: Language) {
        let (name, plate, ink) = match self {
            Self::Left => (say!(language, "side-left"), AMBER, INK),
            Self::Ahead => (say!(language, "side-ahead"), INK, Rgb::WHITE),
            Self::Behind => (say!(language, "side-behind"), INK, Rgb::WHITE),
        };
        let font = canvas.font(Weight::Bold, 0.24);
        let width = font.width(&name) / canvas.pixmap.width() as f32 + 0.14;
        canvas.fill(rounded((0.5 - width / 2.0, 0.35), (width, 0.3), 0.11), plate);
        canvas.text(&name, MIDDLE, Align::Centre, font, ink);
    }
}
