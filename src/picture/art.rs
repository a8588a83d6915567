//! Names every picture that is drawn once, cached, and then placed as often as needed.

use super::canvas::{Align, Canvas, MIDDLE, circle, on_circle, polyline, rounded};
use super::font::Font;
use super::icon::Icon;
use super::mark::Mark;
use super::palette::{AMBER, BACKWARD, FORWARD, Rgb, Theme};
use super::sides::OwnSide;
use super::tile::Look;
use super::vacuum::VacuumPart;
use crate::rules::Gait;
use crate::words::messages::Language;
use tiny_skia::Pixmap;

/// The name of a picture. Equal names give equal pixels, so a name serves as a cache's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Tile(Look, Theme),
    Vacuum(VacuumPart),
    Mark(Mark),
    /// The name of a side that turns with the robot.
    SideName(OwnSide, Language),
    Sparkle,
    /// A piece of trail, for a legend.
    Trail(Gait),
    // The variants from here on are white, and are tinted when they are placed.
    Icon(Icon),
    Square,
    Dot,
    /// The area outside a rounded top left corner, which rounds off a board when drawn in the background's colour.
    Corner,
    /// The ten digits, side by side, each in a square.
    Digits(Font),
}

impl Art {
    /// Draws the picture `pixels` high. It is square, except for `Digits`, which is ten squares wide.
    pub fn draw(self, pixels: u32) -> Pixmap {
        let mut canvas = Canvas::square(pixels);
        let across = || polyline(&[(0.05, 0.5), (0.95, 0.5)]);
        match self {
            Self::Tile(look, theme) => look.draw(&mut canvas, theme),
            Self::Vacuum(part) => part.draw(&mut canvas),
            Self::Mark(mark) => mark.draw(&mut canvas),
            Self::SideName(side, language) => side.draw(&mut canvas, language),
            Self::Sparkle => sparkle(&mut canvas),
            Self::Trail(Gait::Forward) => canvas.stroke(across(), 0.12, FORWARD),
            Self::Trail(Gait::Backward) => canvas.dashed(across(), 0.12, 0.15, BACKWARD),
            Self::Icon(icon) => icon.draw(&mut canvas),
            Self::Square => canvas.clear(Rgb::WHITE),
            Self::Dot => canvas.fill(circle((0.5, 0.5), 0.48), Rgb::WHITE),
            Self::Corner => {
                canvas.clear(Rgb::WHITE);
                canvas.erase(rounded((0.0, 0.0), (3.0, 3.0), 1.0));
            }
            Self::Digits(font) => return digits(font, pixels),
        }
        canvas.pixmap
    }
}

/// Draws a white four-pointed star with an amber edge.
fn sparkle(canvas: &mut Canvas) {
    for (reach, colour) in [(0.5, AMBER), (0.41, Rgb::WHITE)] {
        let point = |number: u8| {
            let radius = if number.is_multiple_of(2) { reach } else { reach * 0.36 };
            on_circle(MIDDLE, f32::from(number) * 45.0, radius)
        };
        canvas.fill(polyline(&(0..8).map(point).collect::<Vec<_>>()), colour);
    }
}

fn digits(font: Font, pixels: u32) -> Pixmap {
    let mut canvas = Canvas::new(10 * pixels, pixels, pixels as f32);
    // The window blends in linear light, which thins dark strokes, so each digit is drawn twice.
    for digit in (0..10).chain(0..10) {
        canvas.text(&digit.to_string(), (digit as f32 + 0.5, 0.5), Align::Centre, font, Rgb::WHITE);
    }
    canvas.pixmap
}
