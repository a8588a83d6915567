//! The numbers on and round a board: the cleaning order and the rulers.

use super::font::{Font, Weight};
use super::mark::{Judgement, Mark};
use super::palette::{INK, Palette, Rgb};
use super::scene::Scene;
use super::trail;
use super::viewport::Viewport;
use crate::rules::Cell;

/// The room that the rulers need to the left of a board and above it, in units of the interface.
pub const RULER_SPACE: (f32, f32) = (30.0, 22.0);

const RULER_SIZE: f32 = 13.0;
/// A digit's width, as a share of the font's size.
const DIGIT_PITCH: f32 = 0.6;

/// One digit, centred on a point in pixels from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Digit {
    pub value: u8,
    pub centre: (f32, f32),
    pub font: Font,
    pub colour: Rgb,
}

/// Only what is on screen and large enough to read.
pub fn digits(scene: &Scene, viewport: &Viewport, palette: &Palette) -> Vec<Digit> {
    let mut digits = Vec::new();
    if scene.overlays.rulers {
        rulers(&mut digits, scene.robot.cell, viewport, palette);
    }
    if scene.overlays.order {
        cleaning_order(&mut digits, scene, viewport);
    }
    digits
}

/// Each number keeps to the top left quarter of its cell, which no trail crosses.
fn cleaning_order(digits: &mut Vec<Digit>, scene: &Scene, viewport: &Viewport) {
    let tile = viewport.tile as f32;
    let inset = (0.05 * tile).round();
    let width = if scene.overlays.trail { (tile - trail::width(viewport)) / 2.0 - 1.0 } else { tile - inset } - inset;
    let pitch = (width / length(scene.floor()) as f32).floor();
    let size = (0.29 * tile).max(10.0).min(pitch / DIGIT_PITCH).floor();
    if tile < 20.0 || size < 8.0 {
        return;
    }
    let font = Font::new(Weight::Bold, size);
    let half = viewport.cell_size() / 2.0;
    let is_covered = |cell| {
        cell == scene.robot.cell
            || scene.marks.iter().any(|(at, mark)| {
                *at == cell
                    && matches!(
                        mark,
                        Mark::LookedAt | Mark::Cursor | Mark::Framed(Judgement::Wrong) | Mark::Look { .. }
                    )
            })
    };
    let extent = (length(scene.floor()) as f32 * pitch, size);
    for cell in viewport.cells().filter(|cell| !is_covered(*cell)) {
        let (x, y) = viewport.place_of(cell);
        let (left, top) = (x - half + inset, y - half + inset);
        let is_in_view = viewport.holds((left, top)) && viewport.holds((left + extent.0, top + extent.1));
        if let Some(order) = scene.order(cell).filter(|_| is_in_view) {
            write(digits, order, (left, top + 0.55 * size), font, INK);
        }
    }
}

fn rulers(digits: &mut Vec<Digit>, robot: Cell, viewport: &Viewport, palette: &Palette) {
    let size = RULER_SIZE * viewport.unit;
    let first = viewport.first();
    let last = viewport.last();
    let width = |number: i32| length(number as u64) as f32 * pitch(Font::new(Weight::Bold, size));
    let style = |is_lit| match is_lit {
        true => (Font::new(Weight::Bold, size), palette.accent),
        false => (Font::new(Weight::Regular, size), palette.muted),
    };
    for row in ticks(first.row..=last.row, robot.row, 1.25 * size / viewport.cell_size()) {
        let (font, colour) = style(row == robot.row);
        let y = viewport.place_of(Cell::new(row, 0)).1;
        if viewport.holds((0.0, y)) {
            write(digits, row as u64, (-0.45 * size - width(row), y), font, colour);
        }
    }
    for col in ticks(first.col..=last.col, robot.col, (width(last.col) + 0.5 * size) / viewport.cell_size()) {
        let (font, colour) = style(col == robot.col);
        let x = viewport.place_of(Cell::new(0, col)).0;
        if viewport.holds((x, 0.0)) {
            write(digits, col as u64, (x - width(col) / 2.0, -0.85 * size), font, colour);
        }
    }
}

/// Round numbers at least `spacing` apart, making way for the robot's own.
fn ticks(range: std::ops::RangeInclusive<i32>, robot: i32, spacing: f32) -> impl Iterator<Item = i32> {
    let step = [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|step| *step as f32 >= spacing).unwrap_or(500);
    range.filter(move |at| *at == robot || (at % step == 0 && (at - robot).abs() as f32 >= spacing))
}

fn length(number: u64) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}

fn pitch(font: Font) -> f32 {
    (font.pixels as f32 * DIGIT_PITCH).round()
}

/// Adds a number that starts at `left`.
fn write(digits: &mut Vec<Digit>, number: u64, (left, y): (f32, f32), font: Font, colour: Rgb) {
    let length = length(number);
    digits.extend((0..length).map(|place| Digit {
        value: (number / 10u64.pow(length - 1 - place) % 10) as u8,
        centre: ((left + (place as f32 + 0.5) * pitch(font)).round(), y.round()),
        font,
        colour,
    }));
}
