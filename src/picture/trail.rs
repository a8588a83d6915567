//! The trail that the robot leaves, as rectangles in pixels from the board's top left corner.

use super::motion::{Act, ActKind};
use super::palette::{BACKWARD, FORWARD, Rgb};
use super::scene::Scene;
use super::tile::LEAST_DETAILED;
use super::viewport::Viewport;
use crate::rules::{Cell, Gait, Heading};

/// How far off-centre the backward trail is, in cells, so that both trails show where the robot backed over its own.
const BACKWARD_OFFSET: f32 = 0.23;
/// The backward trail has this many dashes in each cell.
const DASHES_A_CELL: u8 = 4;
/// In tiles smaller than this many pixels, the backward trail is solid.
const LEAST_DASHED_TILE: u32 = 20;
/// The trail's width, in cells.
const WIDTH: f32 = 0.055;

/// One rectangle of the trail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stripe {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub gait: Gait,
}

impl Stripe {
    pub fn colour(&self) -> Rgb {
        match self.gait {
            Gait::Forward => FORWARD,
            Gait::Backward => BACKWARD,
        }
    }

    /// Returns the part of this stripe that lies inside `other`, or `None` if they do not overlap.
    fn clipped_to(self, other: Self) -> Option<Self> {
        let left = self.left.max(other.left);
        let top = self.top.max(other.top);
        let right = self.right.min(other.right);
        let bottom = self.bottom.min(other.bottom);
        if left < right && top < bottom { Some(Self { left, top, right, bottom, gait: self.gait }) } else { None }
    }
}

/// Returns the trail's width, in whole pixels.
pub fn width(viewport: &Viewport) -> f32 {
    (WIDTH * viewport.cell_size()).round().max(1.0)
}

fn shows_trail(scene: &Scene, viewport: &Viewport) -> bool {
    scene.overlays.trail && viewport.tile >= LEAST_DETAILED
}

/// Returns the visible trail of the first `moves` moves.
pub fn laid(scene: &Scene, moves: u64, viewport: &Viewport) -> Vec<Stripe> {
    let mut stripes = Vec::new();
    if !shows_trail(scene, viewport) {
        return stripes;
    }
    let first = viewport.first();
    for gait in [Gait::Forward, Gait::Backward] {
        for cell in viewport.cells() {
            let mut add_if_crossed = |side| {
                if scene.crossed(cell, side, gait, moves) {
                    add_edge(&mut stripes, cell, cell.neighbour(side), gait, viewport);
                }
            };
            add_if_crossed(Heading::East);
            add_if_crossed(Heading::South);
            // The top row and the left column also have the trail that comes in from out of sight.
            if cell.row == first.row {
                add_if_crossed(Heading::North);
            }
            if cell.col == first.col {
                add_if_crossed(Heading::West);
            }
        }
    }
    stripes
}

/// Returns the trail of a move under way, of which `share` has been made.
pub fn growing(scene: &Scene, act: Act, share: f32, viewport: &Viewport) -> Vec<Stripe> {
    let mut stripes = Vec::new();
    let (from, to) = (act.from.cell, act.to.cell);
    let ActKind::Move(gait) = act.kind else { return stripes };
    if shows_trail(scene, viewport) && share > 0.0 && from.distance(to) == 1 {
        add_edge(&mut stripes, from, to, gait, viewport);
    }
    let travelled = piece(from, to, (0.0, share), gait, viewport);
    stripes.into_iter().filter_map(|stripe| stripe.clipped_to(travelled)).collect()
}

/// Adds the trail between two adjacent cells: solid if forward, and dashed if backward.
fn add_edge(stripes: &mut Vec<Stripe>, from: Cell, to: Cell, gait: Gait, viewport: &Viewport) {
    let (right, bottom) = viewport.size();
    let board = Stripe { left: 0.0, top: 0.0, right: right as f32, bottom: bottom as f32, gait };
    let mut add = |shares| stripes.extend(piece(from, to, shares, gait, viewport).clipped_to(board));
    if gait == Gait::Forward || viewport.tile < LEAST_DASHED_TILE {
        add((0.0, 1.0));
        return;
    }
    let period = 1.0 / f32::from(DASHES_A_CELL);
    for dash in 0..DASHES_A_CELL {
        let middle = (f32::from(dash) + 0.5) * period;
        add((middle - 0.17 * period, middle + 0.17 * period));
    }
}

/// Returns the stripe between two shares of the way from one cell to another, snapped to whole pixels.
fn piece(from: Cell, to: Cell, (start, end): (f32, f32), gait: Gait, viewport: &Viewport) -> Stripe {
    let offset = if gait == Gait::Backward { BACKWARD_OFFSET } else { 0.0 };
    let width = width(viewport);
    let corner = |share: f32| {
        let along = |from: i32, to: i32| from as f32 + (to - from) as f32 * share + offset;
        let (x, y) = viewport.place(along(from.row, to.row), along(from.col, to.col));
        // Adding 0.01 stops floating-point error from rounding the same line differently in different cells.
        ((x - width / 2.0 + 0.01).floor(), (y - width / 2.0 + 0.01).floor())
    };
    let (a, b) = (corner(start), corner(end));
    Stripe { left: a.0.min(b.0), top: a.1.min(b.1), right: a.0.max(b.0) + width, bottom: a.1.max(b.1) + width, gait }
}
