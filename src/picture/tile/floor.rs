//! Draws a cell of floor, dusty or clean.

use crate::picture::canvas::{Canvas, circle, ellipse, on_circle, polyline, rectangle};
use crate::picture::palette::{DIRT, DUST, FLUFF, INK, Rgb, ramp};
use crate::rooms::dice::Dice;

/// The number of colours that cleaned floor can have.
pub const RAMP_STEPS: u8 = 24;
/// The number of patterns of dust.
pub const DUST_PATTERNS: u8 = 5;

/// Tiles smaller than this many pixels leave out fine detail, which would repeat like a weave.
const LEAST_FINE: u32 = 20;

/// What lies on a floor cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cover {
    /// Dust, with the number of its pattern.
    Dust(u8),
    /// Clean floor, with its step along the cleaning order's gradient.
    Clean(u8),
    /// Dust that the robot has left for good. A ball of fluff has settled in it.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Floor {
    pub cover: Cover,
    /// Says that a wall to the north casts its shadow here.
    pub is_shaded: bool,
}

impl Cover {
    pub fn colour(self) -> Rgb {
        match self {
            Self::Dust(_) | Self::Missed => DUST,
            Self::Clean(step) => ramp(f32::from(step) / f32::from(RAMP_STEPS - 1)),
        }
    }
}

impl Floor {
    pub(super) fn draw(self, canvas: &mut Canvas) {
        match self.cover {
            Cover::Dust(pattern) => dust(canvas, pattern),
            Cover::Missed => fluff(canvas),
            Cover::Clean(_) => {}
        }
        // The joints between cells are drawn along the south and the east only, so that each is drawn once.
        let line = canvas.hairline();
        let joint = DIRT.faint(if matches!(self.cover, Cover::Clean(_)) { 0.2 } else { 0.42 });
        canvas.fill(rectangle((0.0, 1.0 - line), (1.0 - line, line)), joint);
        canvas.fill(rectangle((1.0 - line, 0.0), (line, 1.0)), joint);
        if self.is_shaded {
            let whole = rectangle((0.0, 0.0), (1.0, 1.0));
            canvas.fade(whole, ((0.0, 0.0), INK.faint(0.25)), ((0.0, 0.14), INK.faint(0.0)));
        }
    }
}

/// Scatters some wisps and crumbs. A pattern's number is its seed, so it always looks the same.
fn dust(canvas: &mut Canvas, pattern: u8) {
    if canvas.pixmap.width() < LEAST_FINE {
        return;
    }
    let mut dice = Dice::new(11 + u64::from(pattern));
    let mut within = |least: f32, most: f32| least + (most - least) * dice.below(1000) as f32 / 1000.0;
    // Each wisp of dust is a few overlapping puffs.
    for _ in 0..2 {
        let wisp = (within(0.24, 0.76), within(0.24, 0.76));
        for _ in 0..4 {
            let puff = on_circle(wisp, within(0.0, 360.0), within(0.02, 0.07));
            canvas.fill(circle(puff, within(0.04, 0.065)), FLUFF.faint(0.26));
        }
    }
    for _ in 0..7 {
        canvas.fill(circle((within(0.1, 0.88), within(0.1, 0.88)), within(0.012, 0.028)), DIRT.faint(0.5));
    }
}

/// Draws a ball of fluff with a face. It is small and soft, so that nobody takes it for an obstacle.
fn fluff(canvas: &mut Canvas) {
    let (x, y) = (0.48, 0.49);
    canvas.fill(ellipse((x, y + 0.21), (0.22, 0.06)), INK.faint(0.3));
    for (colour, more) in [(DIRT, 0.02), (FLUFF, 0.0)] {
        canvas.fill(circle((x, y), 0.18 + more), colour);
        for tuft in 0..11u8 {
            let size = 0.05 + 0.012 * f32::from(tuft % 3);
            canvas.fill(circle(on_circle((x, y), f32::from(tuft) * 360.0 / 11.0, 0.165), size + more), colour);
        }
    }
    let nose = x - 0.03;
    for eye in [nose - 0.07, nose + 0.07] {
        canvas.fill(ellipse((eye, y - 0.02), (0.028, 0.045)), INK);
    }
    canvas.stroke(polyline(&[(nose - 0.035, y + 0.07), (nose, y + 0.09), (nose + 0.035, y + 0.07)]), 0.018, INK);
}
