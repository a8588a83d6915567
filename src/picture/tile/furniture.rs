//! Draws furniture from above.
//! Each piece is drawn whole, in cells and with its back to the north, and a tile shows one portion of it.
//!
//! A piece fills its cells and stands on the walls' dark colour, so that no part of it can be taken for floor.

use crate::picture::canvas::{Canvas, MIDDLE, Point, circle, on_circle, polyline, rectangle, rounded};
use crate::picture::palette::{AMBER, CREAM, INK, Rgb, hex};

const WALNUT: Rgb = hex(0x5e3626);
const CORAL: Rgb = hex(0xb8473f);
const TEAL: Rgb = hex(0x1f7480);
const PLUM: Rgb = hex(0x7a4a94);
const BLUE: Rgb = hex(0x3a62b0);
const LEAF: Rgb = hex(0x2c8a4f);
const STEEL: Rgb = hex(0x9aa5bd);

/// A piece of furniture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Plant,
    Armchair,
    Lamp,
    Settee,
    Desk,
    Sofa,
    Television,
    Kitchen,
    RoundTable,
    Bed,
    Table,
    Piano,
    LongTable,
}

/// One cell of a piece, counted from its back left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Portion {
    pub piece: Piece,
    pub across: u8,
    pub forward: u8,
}

impl Piece {
    pub const ALL: [Self; 13] = {
        use Piece::*;
        [Plant, Armchair, Lamp, Settee, Desk, Sofa, Television, Kitchen, RoundTable, Bed, Table, Piano, LongTable]
    };

    /// Returns the piece's width, and its depth from back to front, in cells.
    pub fn size(self) -> (u8, u8) {
        match self {
            Self::Plant | Self::Armchair | Self::Lamp => (1, 1),
            Self::Settee | Self::Desk => (2, 1),
            Self::Sofa | Self::Television => (3, 1),
            Self::Kitchen => (4, 1),
            Self::RoundTable => (2, 2),
            Self::Bed => (2, 3),
            Self::Table => (3, 2),
            Self::Piano => (3, 3),
            Self::LongTable => (6, 2),
        }
    }

    /// Tests whether the piece would look odd in the middle of a room.
    pub fn wants_a_wall(self) -> bool {
        matches!(self, Self::Bed | Self::Television)
    }
}

impl Portion {
    pub(super) fn draw(self, canvas: &mut Canvas) {
        // The whole piece is drawn, shifted so that this portion's cell lands on the canvas.
        canvas.shift((-f32::from(self.across), -f32::from(self.forward)));
        let (width, depth) = self.piece.size();
        match self.piece {
            Piece::Plant => plant(canvas, MIDDLE, 1.0),
            Piece::Armchair => seat(canvas, width, PLUM),
            Piece::Lamp => lamp(canvas),
            Piece::Settee => seat(canvas, width, TEAL),
            Piece::Desk => desk(canvas),
            Piece::Sofa => seat(canvas, width, CORAL),
            Piece::Television => television(canvas),
            Piece::Kitchen => kitchen(canvas),
            Piece::RoundTable => round_table(canvas),
            Piece::Bed => bed(canvas),
            Piece::Table | Piece::LongTable => table(canvas, width, depth),
            Piece::Piano => piano(canvas),
        }
    }
}

/// Draws a rounded rectangle with a dark edge and a highlight inside the edge.
fn block(canvas: &mut Canvas, (left, top): Point, (width, height): Point, radius: f32, colour: Rgb) {
    let inset =
        |by: f32| rounded((left + by, top + by), (width - 2.0 * by, height - 2.0 * by), (radius - by).max(0.01));
    canvas.fill(inset(0.0), colour.towards(INK, 0.55));
    canvas.fill(inset(0.022), colour.towards(Rgb::WHITE, 0.18));
    canvas.fill(inset(0.05), colour);
}

/// Draws a block that fills this many cells.
fn tabletop(canvas: &mut Canvas, width: u8, depth: u8, colour: Rgb) {
    block(canvas, (0.04, 0.04), (f32::from(width) - 0.08, f32::from(depth) - 0.08), 0.1, colour);
}

fn plant(canvas: &mut Canvas, centre: Point, size: f32) {
    canvas.fill(circle(centre, 0.4 * size), hex(0x8f4630));
    canvas.fill(circle(centre, 0.33 * size), hex(0x2e2019));
    for (first, reach, colour) in [(0.0, 0.52, LEAF.towards(INK, 0.25)), (26.0, 0.38, LEAF.towards(CREAM, 0.12))] {
        for leaf in 0..7u8 {
            let degrees = first + f32::from(leaf) * 360.0 / 7.0;
            let at = |aside: f32, share: f32| on_circle(centre, degrees + aside, share * reach * size);
            let edge = [centre, at(-30.0, 0.42), at(-17.0, 0.74), at(0.0, 0.96), at(17.0, 0.74), at(30.0, 0.42)];
            canvas.fill(polyline(&edge), colour);
            canvas.stroke(polyline(&[centre, at(0.0, 0.75)]), 0.016 * size, CREAM.faint(0.3));
        }
    }
}

/// Draws an armchair or a sofa, with a cushion for each cell.
fn seat(canvas: &mut Canvas, width: u8, colour: Rgb) {
    let length = f32::from(width);
    let frame = colour.towards(INK, 0.3);
    block(canvas, (0.04, 0.04), (length - 0.08, 0.8), 0.3, frame);
    for cushion in (0..width).map(f32::from) {
        let left = cushion.max(0.2);
        let right = (cushion + 1.0).min(length - 0.2);
        block(canvas, (left, 0.3), (right - left, 0.66), 0.11, colour.towards(Rgb::WHITE, 0.12));
    }
    for left in [0.03, length - 0.24] {
        block(canvas, (left, 0.2), (0.21, 0.74), 0.1, frame);
    }
    block(canvas, (0.31, 0.23), (0.38, 0.26), 0.1, hex(0xe0a030));
}

fn lamp(canvas: &mut Canvas) {
    tabletop(canvas, 1, 1, WALNUT);
    canvas.glow(MIDDLE, 0.15, 0.44, AMBER.faint(0.3));
    canvas.fill(circle(MIDDLE, 0.24), hex(0xe39b3b));
    for pleat in (0..12u8).map(|pleat| 30.0 * f32::from(pleat)) {
        canvas.stroke(polyline(&[MIDDLE, on_circle(MIDDLE, pleat, 0.23)]), 0.014, WALNUT.faint(0.45));
    }
    canvas.fill(circle(MIDDLE, 0.09), CREAM);
}

fn desk(canvas: &mut Canvas) {
    tabletop(canvas, 2, 1, WALNUT);
    block(canvas, (0.2, 0.16), (0.66, 0.3), 0.05, hex(0x2f86c4));
    block(canvas, (0.2, 0.44), (0.66, 0.36), 0.05, STEEL);
    canvas.fill(rounded((0.29, 0.52), (0.48, 0.14), 0.02), INK.faint(0.7));
    block(canvas, (1.14, 0.24), (0.36, 0.5), 0.03, CORAL);
    plant(canvas, (1.72, 0.36), 0.36);
}

fn television(canvas: &mut Canvas) {
    tabletop(canvas, 3, 1, WALNUT);
    block(canvas, (0.72, 0.16), (1.56, 0.58), 0.05, hex(0x161a26));
    canvas.fade(rectangle((0.79, 0.23), (1.42, 0.44)), ((0.8, 0.2), BLUE.into()), ((2.2, 0.7), PLUM.into()));
    plant(canvas, (0.39, 0.5), 0.5);
    for (left, colour) in [(2.4, CORAL), (2.54, TEAL), (2.68, AMBER)] {
        canvas.fill(rounded((left, 0.26), (0.12, 0.46), 0.02), colour);
    }
}

fn kitchen(canvas: &mut Canvas) {
    tabletop(canvas, 4, 1, hex(0x2f6a5c));
    block(canvas, (0.17, 0.24), (0.7, 0.56), 0.14, STEEL.towards(INK, 0.2));
    canvas.fill(circle((0.52, 0.56), 0.05), INK);
    canvas.stroke(polyline(&[(0.52, 0.15), (0.52, 0.38)]), 0.06, CREAM);
    block(canvas, (1.2, 0.28), (0.6, 0.44), 0.07, hex(0xb5763c));
    canvas.fill(circle((1.42, 0.5), 0.09), CORAL);
    block(canvas, (2.1, 0.12), (0.8, 0.76), 0.05, hex(0x1b2030));
    for ring in [(2.32, 0.33), (2.68, 0.33), (2.32, 0.67), (2.68, 0.67)] {
        canvas.stroke(circle(ring, 0.1), 0.03, if ring == (2.68, 0.67) { CORAL } else { STEEL });
    }
    fruit(canvas, (3.48, 0.5));
}

fn fruit(canvas: &mut Canvas, bowl: Point) {
    canvas.fill(circle(bowl, 0.26), CREAM);
    canvas.fill(circle(bowl, 0.22), BLUE);
    for (degrees, colour) in [(0.0, AMBER), (120.0, CORAL), (240.0, hex(0x8cc152))] {
        canvas.fill(circle(on_circle(bowl, degrees, 0.1), 0.092), colour);
    }
}

fn plate(canvas: &mut Canvas, centre: Point) {
    canvas.fill(circle(centre, 0.17), CREAM);
    canvas.stroke(circle(centre, 0.11), 0.018, BLUE.faint(0.7));
}

/// Draws a round table, with a chair in each corner that the table would leave bare.
fn round_table(canvas: &mut Canvas) {
    for corner in [(0.03, 0.03), (1.37, 0.03), (0.03, 1.37), (1.37, 1.37)] {
        block(canvas, corner, (0.6, 0.6), 0.2, TEAL);
    }
    let middle = (1.0, 1.0);
    canvas.fill(circle(middle, 0.93), WALNUT.towards(INK, 0.5));
    canvas.fill(circle(middle, 0.905), WALNUT.towards(Rgb::WHITE, 0.18));
    canvas.fill(circle(middle, 0.87), WALNUT);
    for place in [45.0, 135.0, 225.0, 315.0] {
        plate(canvas, on_circle(middle, place, 0.6));
    }
    fruit(canvas, middle);
}

fn bed(canvas: &mut Canvas) {
    tabletop(canvas, 2, 3, WALNUT);
    canvas.fill(rounded((0.13, 0.2), (1.74, 1.0), 0.06), BLUE.towards(INK, 0.35));
    for left in [0.22, 1.08] {
        block(canvas, (left, 0.27), (0.7, 0.4), 0.15, hex(0xd9def0));
    }
    block(canvas, (0.08, 0.8), (1.84, 2.1), 0.12, BLUE);
    block(canvas, (0.08, 0.76), (1.84, 0.26), 0.1, BLUE.towards(Rgb::WHITE, 0.3));
    for (row, col) in (0..4u8).flat_map(|row| (0..4 - row % 2).map(move |col| (row, col))) {
        let centre = (0.37 + 0.42 * f32::from(col) + 0.21 * f32::from(row % 2), 1.3 + 0.42 * f32::from(row));
        canvas.fill(circle(centre, 0.04), CREAM.faint(0.6));
    }
    cat(canvas, (1.32, 2.2));
}

/// Draws a cat, curled up on the bed and out of the robot's way.
fn cat(canvas: &mut Canvas, (x, y): Point) {
    let ginger = hex(0xe08a3c);
    canvas.fill(circle((x, y), 0.29), ginger.towards(INK, 0.25));
    canvas.fill(circle((x, y), 0.26), ginger);
    let tail: Vec<_> = (110..=230).step_by(15).map(|degrees| on_circle((x, y), degrees as f32, 0.28)).collect();
    canvas.stroke(polyline(&tail), 0.1, ginger.towards(CREAM, 0.35));
    let head = (x - 0.17, y - 0.08);
    for ear in [-55.0, 25.0] {
        let tip = [on_circle(head, ear - 25.0, 0.14), on_circle(head, ear, 0.26), on_circle(head, ear + 25.0, 0.14)];
        canvas.fill(polyline(&tip), ginger.towards(CREAM, 0.35));
    }
    canvas.fill(circle(head, 0.16), ginger.towards(CREAM, 0.35));
    for eye in [-0.09, 0.03] {
        canvas.stroke(polyline(&[(head.0 + eye, head.1 + 0.02), (head.0 + eye + 0.06, head.1 + 0.02)]), 0.02, INK);
    }
}

/// Draws a dining table, with a plate in each cell.
fn table(canvas: &mut Canvas, width: u8, depth: u8) {
    tabletop(canvas, width, depth, WALNUT);
    canvas.fill(rectangle((0.05, 0.78), (f32::from(width) - 0.1, 0.44)), CORAL);
    for col in (0..width).map(f32::from) {
        plate(canvas, (col + 0.5, 0.42));
        plate(canvas, (col + 0.5, 1.58));
    }
    for bowl in (1..width).step_by(3) {
        fruit(canvas, (f32::from(bowl) + 0.5, 1.0));
    }
}

fn piano(canvas: &mut Canvas) {
    tabletop(canvas, 3, 3, hex(0x7c2f3e));
    canvas.stroke(rounded((0.2, 0.2), (2.6, 2.6), 0.04), 0.03, AMBER.faint(0.6));
    let bay = (-90..=70).step_by(16).map(|degrees| on_circle((1.0, 0.9), degrees as f32, 0.68));
    let bend = [(1.78, 1.0), (2.0, 1.22), (2.35, 1.34), (2.6, 1.5), (2.68, 1.8), (2.68, 2.68), (0.32, 2.68)];
    let outline: Vec<_> = bay.chain(bend).chain([(0.32, 0.9)]).collect();
    canvas.fill(polyline(&outline), hex(0x14161f));
    canvas.stroke(polyline(&outline), 0.04, hex(0x596180));
    canvas.stroke(polyline(&[(0.6, 1.6), (0.9, 0.7)]), 0.07, Rgb::WHITE.faint(0.14));
    canvas.fill(rectangle((0.45, 2.28), (2.1, 0.32)), CREAM);
    for key in (1..14u8).filter(|key| !matches!(key % 7, 0 | 3)) {
        canvas.fill(rectangle((0.41 + 0.15 * f32::from(key), 2.28), (0.08, 0.19)), INK);
    }
    plant(canvas, (2.32, 0.68), 0.8);
}
