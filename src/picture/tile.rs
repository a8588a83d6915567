//! How the ground of one cell looks. The trail, the marks and the robot lie over it.

use super::canvas::{Canvas, circle, ellipse, polyline, rectangle, rounded};
use super::palette::{CREAM, DIRT, DIRTY, INK, Rgb, WALL, WALL_FACE, WALL_RIM, ramp};
use crate::rooms::dice::Dice;

/// Tiles smaller than this many pixels are flat colour, with no trail.
pub const LEAST_DETAILED: u32 = 6;
/// With the edges, these make at most 164 looks, and a tileset holds 256.
pub const RAMP_STEPS: u8 = 32;
pub const DIRT_PATTERNS: u8 = 4;

/// How much of a wall's cell is its front, seen where there is floor to its south.
const FACE_HEIGHT: f32 = 0.26;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Wall,
    Dirty,
    Clean,
    /// Still dirty when the robot has stopped.
    Missed,
}

/// For a wall, the sides with floor beyond them. For floor, those with a wall that casts shade: north and west.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Edges {
    pub north: bool,
    pub east: bool,
    pub south: bool,
    pub west: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    pub surface: Surface,
    /// The pattern of dirt, or the step along the ramp of cleaning order.
    pub variant: u8,
    pub edges: Edges,
}

impl Look {
    pub fn plain(surface: Surface, variant: u8) -> Self {
        Self { surface, variant, edges: Edges::default() }
    }

    pub fn colour(self) -> Rgb {
        match self.surface {
            Surface::Wall => WALL,
            Surface::Dirty | Surface::Missed => DIRTY,
            Surface::Clean => ramp(f32::from(self.variant) / f32::from(RAMP_STEPS - 1)),
        }
    }

    pub(super) fn draw(self, canvas: &mut Canvas) {
        let pixels = canvas.pixmap.width();
        canvas.clear(self.colour());
        if pixels < LEAST_DETAILED {
            return;
        }
        let line = (pixels / 56).max(1) as f32 / pixels as f32;
        match self.surface {
            Surface::Wall => return wall(canvas, self.edges, line),
            Surface::Dirty => dirt(canvas, self.variant),
            Surface::Missed => missed(canvas),
            Surface::Clean => shine(canvas),
        }
        grid(canvas, line, INK, if self.surface == Surface::Clean { 0.2 } else { 0.36 });
        shade(canvas, self.edges);
    }
}

/// Along the south and the east, so that each line is drawn once.
fn grid(canvas: &mut Canvas, line: f32, colour: Rgb, opacity: f32) {
    canvas.fill(rectangle((0.0, 1.0 - line), (1.0 - line, line)), colour.faint(opacity));
    canvas.fill(rectangle((1.0 - line, 0.0), (line, 1.0)), colour.faint(opacity));
}

fn wall(canvas: &mut Canvas, edges: Edges, line: f32) {
    grid(canvas, line, Rgb::WHITE, 0.14);
    let pixels = canvas.pixmap.width() as f32;
    let whole_pixels = |length: f32| (length * pixels).round().max(1.0) / pixels;
    let rim = whole_pixels(0.04);
    let top = if edges.south { 1.0 - whole_pixels(FACE_HEIGHT) } else { 1.0 };
    if edges.south {
        canvas.fill(rectangle((0.0, top), (1.0, 1.0)), WALL_FACE);
        canvas.fill(rectangle((0.0, top - rim), (1.0, rim)), WALL_RIM);
    }
    if edges.north {
        canvas.fill(rectangle((0.0, 0.0), (1.0, rim)), WALL_RIM);
    }
    if edges.west {
        canvas.fill(rectangle((0.0, 0.0), (rim, top)), WALL_RIM);
    }
    if edges.east {
        canvas.fill(rectangle((1.0 - rim, 0.0), (rim, top)), WALL_RIM);
    }
}

fn shade(canvas: &mut Canvas, edges: Edges) {
    let whole = || rectangle((0.0, 0.0), (1.0, 1.0));
    if edges.north {
        canvas.fade(whole(), ((0.0, 0.0), INK.faint(0.42)), ((0.0, 0.2), INK.faint(0.0)));
    }
    if edges.west {
        canvas.fade(whole(), ((0.0, 0.0), INK.faint(0.28)), ((0.13, 0.0), INK.faint(0.0)));
    }
}

fn dirt(canvas: &mut Canvas, pattern: u8) {
    let mut dice = Dice::new(u64::from(pattern) + 11);
    let mut within = |least: f32, most: f32| least + (most - least) * dice.below(1000) as f32 / 1000.0;
    // In a small tile the whole pattern would repeat as a weave.
    let (smudges, specks) = if canvas.pixmap.width() < 20 { (0, 5) } else { (3, 13) };
    for _ in 0..smudges {
        let centre = (within(0.28, 0.72), within(0.25, 0.75));
        canvas.fill(ellipse(centre, (within(0.13, 0.24), within(0.08, 0.15))), DIRT.faint(0.2));
    }
    for speck in 0..specks {
        let colour = if speck % 4 == 0 { CREAM.faint(0.6) } else { DIRT.faint(0.75) };
        canvas.fill(circle((within(0.1, 0.88), within(0.1, 0.88)), within(0.012, 0.036)), colour);
    }
}

fn missed(canvas: &mut Canvas) {
    let width = 0.065f32.max(1.4 / canvas.pixmap.width() as f32);
    dirt(canvas, 0);
    canvas.dashed(rounded((0.13, 0.13), (0.72, 0.72), 0.2), width, 0.11, CREAM);
}

/// In the quarter that has neither the number nor the backward trail's upright.
fn shine(canvas: &mut Canvas) {
    if canvas.pixmap.width() >= 20 {
        canvas.stroke(polyline(&[(0.33, 0.62), (0.15, 0.8)]), 0.04, Rgb::WHITE.faint(0.8));
        canvas.stroke(polyline(&[(0.37, 0.76), (0.26, 0.87)]), 0.04, Rgb::WHITE.faint(0.8));
    }
}
