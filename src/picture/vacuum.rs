//! The robot's art, from above and facing north. Each part fills a square the size of a cell.
//!
//! The robot has a pointed nose and an arrow, and no face, which would seem to look at the viewer and not ahead.

use super::canvas::{Canvas, MIDDLE, Point, circle, on_circle, polyline, rounded};
use super::palette::{AMBER, INK, Rgb, SHELL, hex};
use crate::rules::Heading;
use tiny_skia::Path;

/// The radius of the robot's body, in cells.
pub const RADIUS: f32 = 0.36;
/// The brushes' offsets from the robot's centre, rightwards and backwards, in cells.
pub const BRUSHES: [Point; 2] = [(-0.28, -0.19), (0.28, -0.19)];
/// A brush's width, in cells.
pub const BRUSH_SIZE: f32 = 0.34;

const TAIL_LIGHT: Rgb = hex(0xff3b4e);

/// A part of the robot that is drawn as a picture of its own, so that it can move or fade separately.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VacuumPart {
    Body,
    /// The robot as a ring with a nose, facing this way. The array's number shows through it.
    Ring(Heading),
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
            Self::Body => body(canvas),
            Self::Ring(heading) => {
                canvas.face(heading);
                ring(canvas, AMBER, INK);
            }
            Self::Brush => brush(canvas, MIDDLE, 1.0),
            Self::Shadow => canvas.glow(MIDDLE, 0.3, 0.47, INK.faint(0.45)),
            Self::TailLights => tail_lights(canvas),
            Self::Beam => beam(canvas),
            Self::Whole(heading) => {
                canvas.face(heading);
                for (x, y) in BRUSHES {
                    brush(canvas, (0.5 + x, 0.5 + y), BRUSH_SIZE);
                }
                body(canvas);
            }
        }
    }
}

/// Returns points along an arc around the centre. The angles are in degrees clockwise from north.
fn arc(from: f32, to: f32, radius: f32) -> Vec<Point> {
    (0..=16).map(|step| on_circle(MIDDLE, from + (to - from) * step as f32 / 16.0, radius)).collect()
}

/// Returns the nose, which makes the outline a drop that points ahead.
fn nose() -> Option<Path> {
    polyline(&[(0.27, 0.255), (0.5, 0.035), (0.73, 0.255)])
}

fn body(canvas: &mut Canvas) {
    for side in [-1.0, 1.0] {
        canvas.fill(rounded((0.45 + side * 0.345, 0.47), (0.1, 0.22), 0.04), INK);
    }
    canvas.stroke(nose(), 0.05, INK);
    canvas.fill(circle(MIDDLE, RADIUS), INK);
    canvas.fill(nose(), AMBER);
    canvas.fill(circle(MIDDLE, RADIUS - 0.025), AMBER);
    canvas.fill(circle((0.5, 0.535), RADIUS - 0.06), SHELL);

    let head = [(0.5, 0.29), (0.69, 0.54), (0.565, 0.54), (0.565, 0.74), (0.435, 0.74), (0.435, 0.54), (0.31, 0.54)];
    canvas.fill(polyline(&head), INK);
}

/// Draws a robot that leaves the middle of its cell clear.
pub(super) fn ring(canvas: &mut Canvas, colour: Rgb, edge: Rgb) {
    let radius = RADIUS - 0.03;
    canvas.stroke(nose(), 0.06, edge);
    canvas.fill(circle(MIDDLE, radius + 0.06), edge);
    canvas.fill(nose(), colour);
    canvas.fill(circle(MIDDLE, radius + 0.03), colour);
    canvas.fill(circle((0.5, 0.525), radius - 0.045), edge);
    canvas.erase(circle((0.5, 0.525), radius - 0.065));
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
