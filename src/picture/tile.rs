//! How one cell looks. Everything on a cell but the robot and its number is baked into its tile.

use super::canvas::{Align, Canvas, circle, polyline, rounded};
use super::font::Weight;
use super::palette::{AMBER, BACKWARD, FORWARD, INK, RIGHT, Rgb, SPECK, Theme, WRONG};
use crate::rooms::dice::Dice;
use crate::rules::Heading;
use tiny_skia::Pixmap;

/// Tiles smaller than this many pixels are flat colour, with no trail.
pub const LEAST_DETAILED: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Wall,
    /// With one of a few patterns of dirt.
    Dirty(u8),
    Clean,
    /// Still dirty when the robot has stopped.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outline {
    LookedAt,
    Pointed,
    Right,
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Badge {
    /// The first to fourth side tried in a spin.
    Tried(u8),
    Option(Heading),
    Right,
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    pub surface: Surface,
    /// Which sides the trail crosses in each gait, in the order of `d`.
    pub forward: [bool; 4],
    pub backward: [bool; 4],
    pub outline: Option<Outline>,
    pub badge: Option<Badge>,
}

impl Look {
    pub const fn plain(surface: Surface) -> Self {
        Self { surface, forward: [false; 4], backward: [false; 4], outline: None, badge: None }
    }

    pub fn draw(self, pixels: u32, theme: Theme) -> Pixmap {
        let palette = theme.palette();
        let colour = match self.surface {
            Surface::Wall => palette.wall,
            Surface::Dirty(_) | Surface::Missed => palette.dirty,
            Surface::Clean => palette.clean,
        };
        let mut canvas = Canvas::square(pixels);
        if pixels < LEAST_DETAILED {
            canvas.clear(if self.surface == Surface::Missed { colour.towards(WRONG, 0.45) } else { colour });
            return canvas.pixmap;
        }
        let pixel = 1.0 / pixels as f32;
        let gap = (pixels / 40).max(1) as f32 * pixel;
        canvas.clear(if pixels < 20 { colour.towards(palette.background, 0.35) } else { palette.background });
        canvas.fill(rounded((0.0, 0.0), (1.0 - gap, 1.0 - gap), 0.11), colour);
        match self.surface {
            Surface::Dirty(pattern) => dirt(&mut canvas, pattern),
            Surface::Missed => missed(&mut canvas, pixels),
            Surface::Wall | Surface::Clean => {}
        }
        self.trail(&mut canvas, 0.06f32.max(1.5 * pixel));
        if let Some(kind) = self.outline {
            outline(&mut canvas, kind, 0.055f32.max(1.5 * pixel), gap);
        }
        if let Some(kind) = self.badge {
            badge(&mut canvas, kind, pixels);
        }
        canvas.pixmap
    }

    fn trail(self, canvas: &mut Canvas, width: f32) {
        let arm = |centre: f32, side: Heading| {
            let end = match side {
                Heading::North => (centre, -0.1),
                Heading::East => (1.1, centre),
                Heading::South => (centre, 1.1),
                Heading::West => (-0.1, centre),
            };
            polyline(&[(centre, centre), end])
        };
        for side in Heading::ALL.into_iter().filter(|side| self.forward[*side as usize]) {
            canvas.stroke(arm(0.5, side), width, FORWARD);
        }
        // Off-centre, so that both trails show where the robot backed over its own.
        for side in Heading::ALL.into_iter().filter(|side| self.backward[*side as usize]) {
            canvas.dashed(arm(0.75, side), width, 0.125, BACKWARD);
        }
    }
}

fn dirt(canvas: &mut Canvas, pattern: u8) {
    let mut dice = Dice::new(pattern.into());
    for (x, y) in [(0, 0), (2, 0), (1, 1), (0, 2), (2, 2), (dice.below(3), dice.below(3))] {
        let mut place = |third: usize| 0.14 + 0.25 * third as f32 + dice.below(20) as f32 / 100.0;
        let centre = (place(x), place(y));
        canvas.fill(circle(centre, 0.018 + dice.below(25) as f32 / 1000.0), SPECK);
    }
}

fn missed(canvas: &mut Canvas, pixels: u32) {
    if pixels < 16 {
        return canvas.stroke(polyline(&[(0.25, 0.7), (0.7, 0.25)]), 0.16, WRONG);
    }
    canvas.fill(circle((0.49, 0.49), 0.3), Rgb::WHITE);
    canvas.fill(circle((0.49, 0.49), 0.26), WRONG);
    canvas.stroke(polyline(&[(0.49, 0.35), (0.49, 0.51)]), 0.075, Rgb::WHITE);
    canvas.fill(circle((0.49, 0.635), 0.045), Rgb::WHITE);
}

fn outline(canvas: &mut Canvas, kind: Outline, width: f32, gap: f32) {
    let frame = |inset: f32| rounded((inset, inset), (1.0 - gap - 2.0 * inset, 1.0 - gap - 2.0 * inset), 0.09);
    let (colour, edge) = match kind {
        Outline::LookedAt => (AMBER, INK),
        Outline::Pointed => (Rgb::WHITE, INK),
        Outline::Right => (RIGHT, Rgb::WHITE),
        Outline::Wrong => (WRONG, Rgb::WHITE),
    };
    canvas.stroke(frame(0.75 * width), 1.4 * width, edge);
    match kind {
        Outline::Pointed | Outline::Wrong => canvas.dashed(frame(width / 2.0), width, 0.11, colour),
        Outline::LookedAt | Outline::Right => canvas.stroke(frame(width / 2.0), width, colour),
    }
}

fn badge(canvas: &mut Canvas, kind: Badge, pixels: u32) {
    let centre = (0.49, 0.49);
    match kind {
        Badge::Tried(number) => {
            canvas.fill(circle(centre, 0.25), AMBER);
            canvas.fill(circle(centre, 0.22), INK);
            if pixels >= 20 {
                let font = canvas.font(Weight::Bold, 0.33);
                canvas.text(&number.to_string(), centre, Align::Centre, font, Rgb::WHITE);
            }
        }
        Badge::Option(side) => {
            canvas.face(side);
            canvas.fill(circle((0.5, 0.5), 0.2), INK);
            canvas.stroke(polyline(&[(0.41, 0.54), (0.5, 0.44), (0.59, 0.54)]), 0.055, Rgb::WHITE);
        }
        // In a corner, where the robot does not hide them.
        Badge::Right => {
            canvas.fill(circle((0.8, 0.18), 0.18), RIGHT);
            canvas.stroke(polyline(&[(0.72, 0.19), (0.78, 0.25), (0.89, 0.12)]), 0.05, Rgb::WHITE);
        }
        Badge::Wrong => {
            canvas.fill(circle((0.8, 0.18), 0.18), WRONG);
            canvas.stroke(polyline(&[(0.73, 0.11), (0.87, 0.25)]), 0.05, Rgb::WHITE);
            canvas.stroke(polyline(&[(0.87, 0.11), (0.73, 0.25)]), 0.05, Rgb::WHITE);
        }
    }
}
