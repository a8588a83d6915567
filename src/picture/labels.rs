//! The numbers on and around a board: the cleaning order and the rulers.

use super::font::{Font, Weight};
use super::mark::{Judgement, Mark};
use super::palette::{ORDER, Palette, Rgb};
use super::scene::Scene;
use super::trail;
use super::viewport::Viewport;
use crate::rules::Cell;

/// The space that the rulers need to the left of a board and above it, in units.
pub const RULER_SPACE: (f32, f32) = (30.0, 22.0);

/// The size of the rulers' font, in units.
const RULER_SIZE: f32 = 13.0;
/// A digit's width, as a share of the font's size.
const DIGIT_PITCH: f32 = 0.6;
/// The cleaning order is left out if its tiles or its font would be smaller than these, in pixels.
const LEAST_NUMBERED_TILE: f32 = 20.0;
const LEAST_READABLE_SIZE: f32 = 8.0;

/// One digit, centred on a point in pixels from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Digit {
    pub value: u8,
    pub centre: (f32, f32),
    pub font: Font,
    pub colour: Rgb,
}

/// Lists the digits of the numbers that are on screen and large enough to read.
pub fn digits(scene: &Scene, viewport: &Viewport, palette: &Palette) -> Vec<Digit> {
    let mut digits = Vec::new();
    if scene.overlays.rulers {
        let read = scene.marks.iter().find(|(_, mark)| matches!(mark, Mark::Read { .. }));
        match read {
            Some((cell, _)) => add_rulers(&mut digits, (*cell, palette.read), viewport, palette),
            None => add_rulers(&mut digits, (scene.robot.cell, palette.accent), viewport, palette),
        }
    }
    if scene.overlays.order {
        add_cleaning_order(&mut digits, scene, viewport);
    }
    digits
}

/// Adds each cleaned cell's number. While the trail shows, a number keeps to its cell's top left quarter, which no
/// trail crosses.
fn add_cleaning_order(digits: &mut Vec<Digit>, scene: &Scene, viewport: &Viewport) {
    let tile = viewport.tile as f32;
    let inset = (0.05 * tile).round();
    let right_limit = if scene.overlays.trail { (tile - trail::width(viewport)) / 2.0 - 1.0 } else { tile - inset };
    let most_digits = digit_count(scene.floor()) as f32;
    let pitch = ((right_limit - inset) / most_digits).floor();
    let size = (0.29 * tile).max(10.0).min(pitch / DIGIT_PITCH).floor();
    if tile < LEAST_NUMBERED_TILE || size < LEAST_READABLE_SIZE {
        return;
    }
    let font = Font::new(Weight::Bold, size);
    let half = viewport.cell_size() / 2.0;
    for cell in viewport.cells() {
        let Some(order) = scene.order(cell) else { continue };
        let (x, y) = viewport.place_of(cell);
        let left = x - half + inset;
        let top = y - half + inset;
        let is_in_view = viewport.holds((left, top)) && viewport.holds((left + most_digits * pitch, top + size));
        if is_in_view && !is_number_covered(scene, cell) {
            add_number(digits, order, (left, top + 0.55 * size), font, ORDER);
        }
    }
}

/// Tests whether the robot or a mark would overlap the cell's number.
fn is_number_covered(scene: &Scene, cell: Cell) -> bool {
    let covers = |mark: &Mark| {
        matches!(
            mark,
            Mark::LookedAt
                | Mark::Read { .. }
                | Mark::Cursor
                | Mark::Framed(Judgement::Wrong)
                | Mark::Look { .. }
                | Mark::Ghost(..)
        )
    };
    cell == scene.robot.cell || scene.marks.iter().any(|(at, mark)| *at == cell && covers(mark))
}

/// Adds the row and column numbers, with those of the cell `lit` in a colour of their own.
fn add_rulers(digits: &mut Vec<Digit>, (lit, lit_colour): (Cell, Rgb), viewport: &Viewport, palette: &Palette) {
    let size = RULER_SIZE * viewport.unit;
    let first = viewport.first();
    let last = viewport.last();
    let width = |number: i32| digit_count(number as u64) as f32 * pitch(Font::new(Weight::Bold, size));
    let style = |is_lit| {
        if is_lit {
            (Font::new(Weight::Bold, size), lit_colour)
        } else {
            (Font::new(Weight::Regular, size), palette.muted)
        }
    };
    for row in ruler_numbers(first.row..=last.row, lit.row, 1.25 * size / viewport.cell_size()) {
        let (font, colour) = style(row == lit.row);
        let y = viewport.place_of(Cell::new(row, 0)).1;
        if viewport.holds((0.0, y)) {
            add_number(digits, row as u64, (-0.45 * size - width(row), y), font, colour);
        }
    }
    for col in ruler_numbers(first.col..=last.col, lit.col, (width(last.col) + 0.5 * size) / viewport.cell_size()) {
        let (font, colour) = style(col == lit.col);
        let x = viewport.place_of(Cell::new(0, col)).0;
        if viewport.holds((x, 0.0)) {
            add_number(digits, col as u64, (x - width(col) / 2.0, -0.85 * size), font, colour);
        }
    }
}

/// Picks the rows or columns to number: the lit one, and round numbers at least `spacing` from it and each other.
fn ruler_numbers(range: std::ops::RangeInclusive<i32>, lit: i32, spacing: f32) -> impl Iterator<Item = i32> {
    let step = [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|step| *step as f32 >= spacing).unwrap_or(500);
    range.filter(move |at| *at == lit || (at % step == 0 && (at - lit).abs() as f32 >= spacing))
}

fn digit_count(number: u64) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}

/// Returns the distance from one digit to the next, in whole pixels.
fn pitch(font: Font) -> f32 {
    (font.pixels as f32 * DIGIT_PITCH).round()
}

/// Adds the digits of a number that starts at `left` and is centred on `y`.
fn add_number(digits: &mut Vec<Digit>, number: u64, (left, y): (f32, f32), font: Font, colour: Rgb) {
    let length = digit_count(number);
    digits.extend((0..length).map(|place| Digit {
        value: (number / 10u64.pow(length - 1 - place) % 10) as u8,
        centre: ((left + (place as f32 + 0.5) * pitch(font)).round(), y.round()),
        font,
        colour,
    }));
}
