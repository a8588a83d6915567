//! The robot's art, from above and facing north. Each part fills a square the size of a cell.

use super::canvas::{Canvas, MIDDLE, Point, circle, on_circle, polyline, rounded};
use super::palette::{AMBER, INK, Rgb, SHELL, hex};
use crate::rules::Heading;

/// The radius of the robot's body, in cells.
pub const RADIUS: f32 = 0.385;
/// The brushes' offsets from the robot's centre, rightwards and backwards, in cells.
pub const BRUSHES: [Point; 2] = [(-0.265, -0.255), (0.265, -0.255)];
/// A brush's width, in cells.
pub const BRUSH_SIZE: f32 = 0.42;

const EYE: Rgb = hex(0x62ecf5);
const TAIL_LIGHT: Rgb = hex(0xff3b4e);

/// A part of the robot that is drawn as a picture of its own, so that it can move or fade separately.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VacuumPart {
    /// The body, whose eyes are closed once the robot has stopped.
    Body {
        is_resting: bool,
    },
    Brush,
    Shadow,
    TailLights,
    /// The beam of light, which shines northwards from the middle of its picture's south side.
    Beam,
    /// The body with its brushes, facing this way, for a still picture.
    Whole(Heading),
}

impl VacuumPart {
    pub(super) fn draw(self, canvas: &mut Canvas) {
        match self {
            Self::Body { is_resting } => body(canvas, is_resting),
            Self::Brush => brush(canvas, MIDDLE, 1.0),
            Self::Shadow => canvas.glow(MIDDLE, 0.33, 0.5, INK.faint(0.55)),
            Self::TailLights => tail_lights(canvas),
            Self::Beam => beam(canvas),
            Self::Whole(heading) => {
                canvas.face(heading);
                for (x, y) in BRUSHES {
                    brush(canvas, (0.5 + x, 0.5 + y), BRUSH_SIZE);
                }
                body(canvas, false);
            }
        }
    }
}

/// Returns points along an arc around the centre. The angles are in degrees clockwise from north.
fn arc(from: f32, to: f32, radius: f32) -> Vec<Point> {
    (0..=16).map(|step| on_circle(MIDDLE, from + (to - from) * step as f32 / 16.0, radius)).collect()
}

fn body(canvas: &mut Canvas, is_resting: bool) {
    for side in [-1.0, 1.0] {
        canvas.fill(rounded((0.45 + side * 0.365, 0.44), (0.1, 0.24), 0.04), INK);
    }
    canvas.fill(circle(MIDDLE, RADIUS), INK);
    canvas.fill(circle(MIDDLE, RADIUS - 0.022), hex(0xc3c9dc));
    canvas.fill(circle(MIDDLE, RADIUS - 0.06), SHELL);
    canvas.stroke(polyline(&arc(-72.0, 72.0, RADIUS - 0.052)), 0.075, AMBER);

    canvas.fill(rounded((0.29, 0.265), (0.42, 0.215), 0.11), INK);
    for x in [0.41, 0.59] {
        if is_resting {
            canvas.stroke(polyline(&[(x - 0.045, 0.395), (x, 0.345), (x + 0.045, 0.395)]), 0.035, EYE);
        } else {
            canvas.fill(rounded((x - 0.042, 0.31), (0.084, 0.125), 0.045), EYE);
        }
    }
    canvas.fill(circle((0.5, 0.645), 0.105), hex(0xc3c9dc));
    canvas.fill(circle((0.5, 0.645), 0.045), hex(0x646d8c));
    for side in [-1.0, 1.0] {
        canvas.stroke(polyline(&arc(180.0 + side * 24.0, 180.0 + side * 42.0, RADIUS - 0.05)), 0.04, hex(0xa86470));
    }
}

/// Draws a brush. It has three tufts, so it looks the same after a third of a turn.
fn brush(canvas: &mut Canvas, hub: Point, size: f32) {
    for tuft in [0.0, 120.0, 240.0] {
        for spread in [-22.0, -7.0, 7.0, 22.0] {
            canvas.stroke(polyline(&[hub, on_circle(hub, tuft + spread, 0.47 * size)]), 0.05 * size, hex(0x39415e));
        }
    }
}

fn tail_lights(canvas: &mut Canvas) {
    for side in [-1.0, 1.0] {
        canvas.glow(on_circle(MIDDLE, 180.0 + side * 33.0, RADIUS - 0.03), 0.04, 0.19, TAIL_LIGHT.faint(0.7));
        let light = arc(180.0 + side * 22.0, 180.0 + side * 44.0, RADIUS - 0.05);
        canvas.stroke(polyline(&light), 0.07, TAIL_LIGHT);
    }
}

/// Draws the beam, in a deeper amber than elsewhere so that it shows on pale floor too.
fn beam(canvas: &mut Canvas) {
    let cone = polyline(&[(0.42, 1.0), (0.13, 0.0), (0.87, 0.0), (0.58, 1.0)]);
    canvas.fade(cone, ((0.5, 1.0), hex(0xffc93c).faint(0.9)), ((0.5, 0.0), hex(0xff9a1f).faint(0.12)));
}
