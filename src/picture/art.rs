//! The robot, its sparkle, and the icons that the font lacks.

use super::canvas::{Align, Canvas, circle, polyline, rounded};
use super::font::Font;
use super::palette::{AMBER, INK, Rgb, Theme};
use super::tile::Look;
use crate::rules::Heading;
use tiny_skia::Pixmap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Robot(Heading),
    Sparkle,
    Tile(Look, Theme),
    Icon(Icon),
    /// The ten digits in white, side by side, each in a square.
    Digits(Font),
}

/// Drawn in white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Play,
    Pause,
    /// These point east or west.
    End(Heading),
    Move(Heading),
    Chevron(Heading),
    Arrow(Heading),
    /// An arrow with the backward trail's dashes.
    Reversal(Heading),
    Box {
        ticked: bool,
    },
}

impl Art {
    pub fn draw(self, pixels: u32) -> Pixmap {
        let mut canvas = Canvas::square(pixels);
        match self {
            Self::Tile(look, theme) => return look.draw(pixels, theme),
            Self::Robot(heading) => robot(&mut canvas, heading),
            Self::Sparkle => sparkle(&mut canvas),
            Self::Icon(kind) => icon(&mut canvas, kind),
            Self::Digits(font) => {
                canvas = Canvas::new(10 * pixels, pixels, pixels as f32);
                for digit in 0..10 {
                    canvas.text(&digit.to_string(), (digit as f32 + 0.5, 0.5), Align::Centre, font, Rgb::WHITE);
                }
            }
        }
        canvas.pixmap
    }
}

/// A round vacuum from above. Its bumper, brushes and arrow all mark the front.
fn robot(canvas: &mut Canvas, heading: Heading) {
    let on_rim = |degrees: f32, radius: f32| {
        let (sin, cos) = degrees.to_radians().sin_cos();
        (0.5 + radius * sin, 0.5 - radius * cos)
    };
    canvas.face(heading);
    for side in [-1.0, 1.0] {
        for spread in [34.0, 45.0, 56.0] {
            canvas.stroke(polyline(&[on_rim(side * 45.0, 0.3), on_rim(side * spread, 0.5)]), 0.018, INK);
        }
        canvas.fill(rounded((0.45 + side * 0.375, 0.44), (0.1, 0.24), 0.04), INK);
    }
    canvas.fill(circle((0.5, 0.5), 0.4), INK);
    canvas.fill(circle((0.5, 0.5), 0.37), Rgb([244, 246, 251]));
    let bumper: Vec<_> = (-7..=7).map(|step| on_rim(step as f32 * 9.5, 0.33)).collect();
    canvas.stroke(polyline(&bumper), 0.085, AMBER);
    canvas.fill(circle((0.5, 0.52), 0.255), INK);
    canvas.fill(polyline(&[(0.5, 0.3), (0.66, 0.65), (0.5, 0.57), (0.34, 0.65)]), AMBER);
}

fn sparkle(canvas: &mut Canvas) {
    for (x, y, size) in [(0.2, 0.2, 0.12), (0.83, 0.27, 0.09), (0.76, 0.82, 0.12), (0.17, 0.74, 0.07)] {
        for (reach, colour) in [(size * 1.25, AMBER), (size * 0.9, Rgb::WHITE)] {
            let star: Vec<_> = (0..8)
                .map(|point| {
                    let (sin, cos) = (point as f32 * 45.0).to_radians().sin_cos();
                    let radius = if point % 2 == 0 { reach } else { reach * 0.35 };
                    (x + radius * sin, y + radius * cos)
                })
                .collect();
            canvas.fill(polyline(&star), colour);
        }
    }
}

fn icon(canvas: &mut Canvas, kind: Icon) {
    let white = Rgb::WHITE;
    let chevron = |canvas: &mut Canvas, tip: f32| {
        canvas.stroke(polyline(&[(0.22, tip + 0.28), (0.5, tip), (0.78, tip + 0.28)]), 0.13, white);
    };
    if let Icon::End(way) | Icon::Move(way) | Icon::Chevron(way) | Icon::Arrow(way) | Icon::Reversal(way) = kind {
        canvas.face(way);
    }
    match kind {
        Icon::Play => canvas.fill(polyline(&[(0.24, 0.1), (0.9, 0.5), (0.24, 0.9)]), white),
        Icon::Pause => {
            canvas.fill(rounded((0.18, 0.12), (0.23, 0.76), 0.05), white);
            canvas.fill(rounded((0.59, 0.12), (0.23, 0.76), 0.05), white);
        }
        Icon::End(_) => {
            canvas.fill(rounded((0.14, 0.14), (0.72, 0.13), 0.04), white);
            canvas.fill(polyline(&[(0.5, 0.27), (0.86, 0.85), (0.14, 0.85)]), white);
        }
        Icon::Move(_) => [0.2, 0.53].into_iter().for_each(|tip| chevron(canvas, tip)),
        Icon::Chevron(_) => chevron(canvas, 0.35),
        Icon::Arrow(_) => {
            chevron(canvas, 0.15);
            canvas.stroke(polyline(&[(0.5, 0.17), (0.5, 0.87)]), 0.13, white);
        }
        Icon::Reversal(_) => {
            chevron(canvas, 0.09);
            canvas.dashed(polyline(&[(0.5, 0.2), (0.5, 1.0)]), 0.13, 0.16, white);
        }
        Icon::Box { ticked } => {
            canvas.stroke(rounded((0.1, 0.1), (0.8, 0.8), 0.18), 0.09, white);
            if ticked {
                canvas.stroke(polyline(&[(0.29, 0.52), (0.44, 0.67), (0.72, 0.34)]), 0.12, white);
            }
        }
    }
}
