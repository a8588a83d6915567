//! Draws a cell of parquet floor, dusty or clean.

use crate::picture::canvas::{Canvas, Point, circle, ellipse, on_circle, polyline, rectangle};
use crate::picture::palette::{CREAM, DIRT, FLUFF, INK, Rgb, Theme, ramp};
use crate::rooms::dice::Dice;

/// The number of colours that cleaned floor can have.
pub const RAMP_STEPS: u8 = 24;
/// The number of patterns of dust. The last has paw prints, and is rare.
pub const DUST_PATTERNS: u8 = 4;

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
    /// Says that the boards run north to south. The direction alternates from cell to cell.
    pub is_crosswise: bool,
    /// Says that a wall to the north casts its shadow here.
    pub is_shaded: bool,
}

impl Cover {
    pub fn colour(self, theme: Theme) -> Rgb {
        match self {
            Self::Dust(_) | Self::Missed => theme.room_colours().dust,
            Self::Clean(step) => ramp(f32::from(step) / f32::from(RAMP_STEPS - 1)),
        }
    }
}

impl Floor {
    pub(super) fn draw(self, canvas: &mut Canvas, theme: Theme) {
        let is_clean = matches!(self.cover, Cover::Clean(_));
        if canvas.pixmap.width() >= LEAST_FINE {
            self.boards(canvas, if is_clean { 1.0 } else { 0.45 });
        }
        match self.cover {
            Cover::Dust(pattern) => dust(canvas, pattern, self.is_crosswise, theme),
            Cover::Missed => fluff(canvas, self.is_crosswise),
            Cover::Clean(_) => {}
        }
        // The joints between cells are drawn along the south and the east only, so that each is drawn once.
        let line = canvas.hairline();
        let joint = DIRT.faint(if is_clean { 0.5 } else { 0.66 });
        canvas.fill(rectangle((0.0, 1.0 - line), (1.0 - line, line)), joint);
        canvas.fill(rectangle((1.0 - line, 0.0), (line, 1.0)), joint);
        if self.is_shaded {
            let whole = rectangle((0.0, 0.0), (1.0, 1.0));
            canvas.fade(whole, ((0.0, 0.0), INK.faint(0.4)), ((0.0, 0.2), INK.faint(0.0)));
        }
    }

    /// Draws the cell's three boards, with their grain. `clearness` is how strongly they show, from 0 to 1.
    fn boards(self, canvas: &mut Canvas, clearness: f32) {
        let at = |along: f32, across: f32| if self.is_crosswise { (across, along) } else { (along, across) };
        let line = canvas.hairline();
        canvas.fill(rectangle(at(0.0, 0.0), at(1.0, 1.0 / 3.0)), Rgb::WHITE.faint(0.2 * clearness * clearness));
        canvas.fill(rectangle(at(0.0, 2.0 / 3.0), at(1.0, 1.0 / 3.0)), DIRT.faint(0.05 * clearness));
        for seam in [1.0 / 3.0, 2.0 / 3.0] {
            canvas.fill(rectangle(at(0.0, seam - line / 2.0), at(1.0, line)), DIRT.faint(0.1 * clearness));
        }
        if canvas.pixmap.width() < 2 * LEAST_FINE {
            return;
        }
        let grain = [
            (0.5, 0.92, 0.12),
            (0.62, 0.85, 0.21),
            (0.06, 0.36, 0.43),
            (0.64, 0.94, 0.58),
            (0.12, 0.58, 0.79),
            (0.3, 0.8, 0.89),
        ];
        for (start, end, across) in grain {
            let bend = at((start + end) / 2.0, across + 0.012);
            canvas.stroke(polyline(&[at(start, across), bend, at(end, across)]), line, DIRT.faint(0.09 * clearness));
        }
    }
}

fn dust(canvas: &mut Canvas, pattern: u8, is_crosswise: bool, theme: Theme) {
    // Each pattern has its own seed for each direction of the boards.
    let first_seed = if is_crosswise { 12 } else { 11 };
    let mut dice = Dice::new(first_seed + 2 * u64::from(pattern));
    let mut within = |least: f32, most: f32| least + (most - least) * dice.below(1000) as f32 / 1000.0;
    let is_fine = canvas.pixmap.width() >= LEAST_FINE;
    let drifts = if is_fine { 4 } else { 0 };
    let specks = if is_fine { 16 } else { 4 };
    for drift in 0..drifts {
        let colour =
            if drift % 2 == 0 { theme.room_colours().dust.towards(FLUFF, 0.4).faint(0.55) } else { DIRT.faint(0.17) };
        canvas.glow((within(0.3, 0.7), within(0.3, 0.7)), 0.02, within(0.2, 0.3), colour);
    }
    for speck in 0..specks {
        let colour = if speck % 3 == 0 { CREAM.faint(0.55) } else { DIRT.faint(0.6) };
        canvas.fill(circle((within(0.08, 0.9), within(0.08, 0.9)), within(0.008, 0.028)), colour);
    }
    if is_fine && pattern == DUST_PATTERNS - 1 {
        let degrees = if is_crosswise { 40.0 } else { 290.0 };
        for aside in [-150.0, 30.0] {
            paw(canvas, on_circle((0.5, 0.5), degrees + aside, 0.2), degrees);
        }
    }
}

fn paw(canvas: &mut Canvas, pad: Point, degrees: f32) {
    canvas.fill(circle(pad, 0.062), DIRT.faint(0.5));
    for toe in [-57.0, -20.0, 20.0, 57.0] {
        canvas.fill(circle(on_circle(pad, degrees + toe, 0.105), 0.027), DIRT.faint(0.5));
    }
}

/// Draws a ball of fluff with a face. It is small and soft, so that nobody takes it for an obstacle.
fn fluff(canvas: &mut Canvas, looks_left: bool) {
    let (x, y) = if looks_left { (0.46, 0.48) } else { (0.53, 0.54) };
    canvas.fill(ellipse((x, y + 0.21), (0.22, 0.06)), INK.faint(0.3));
    for (colour, more) in [(DIRT, 0.02), (FLUFF, 0.0)] {
        canvas.fill(circle((x, y), 0.18 + more), colour);
        for tuft in 0..11u8 {
            let size = 0.05 + 0.012 * f32::from(tuft % 3);
            canvas.fill(circle(on_circle((x, y), f32::from(tuft) * 360.0 / 11.0, 0.165), size + more), colour);
        }
    }
    let nose = if looks_left { x - 0.03 } else { x + 0.03 };
    for eye in [nose - 0.07, nose + 0.07] {
        canvas.fill(ellipse((eye, y - 0.02), (0.028, 0.045)), INK);
    }
    canvas.stroke(polyline(&[(nose - 0.035, y + 0.07), (nose, y + 0.09), (nose + 0.035, y + 0.07)]), 0.018, INK);
}
