//! What can be drawn on a cell to say something about it.

use super::canvas::{Align, Canvas, MIDDLE, circle, on_circle, polyline, rounded};
use super::font::Weight;
use super::palette::{AMBER, INK, RIGHT, Rgb, WRONG};
use super::vacuum::Part;
use crate::rules::{Cell, Heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Judgement {
    Right,
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// These three are frames.
    LookedAt,
    Pointed,
    Framed(Judgement),
    /// The first to fourth side in the order of looking.
    Tried(u8),
    /// A look in a wrong move: the program's in a row across the cell, and the rule's in a row under that.
    Look {
        order: u8,
        repeat: u8,
        judgement: Judgement,
    },
    /// What stands for such looks in a key.
    LookKey(Judgement),
    /// A way that the robot might go.
    Option(Heading),
    /// A tick or a cross.
    Judged(Judgement),
    /// The other robot of a comparison.
    Ghost(Heading, Judgement),
    /// An arrow round a robot that faces this way, through its neighbours in the order of looking.
    LookingOrder(Heading),
    Name(Cell),
}

impl Judgement {
    fn colour(self) -> Rgb {
        match self {
            Self::Right => RIGHT,
            Self::Wrong => WRONG,
        }
    }
}

impl Mark {
    pub const MOST_LOOKS: u8 = 9;
    pub const MOST_LOOKS_AT_A_CELL: u8 = 3;

    /// The side of its picture, in cells.
    pub fn span(self) -> f32 {
        match self {
            Self::LookingOrder(_) => 3.0,
            Self::Name(_) => 2.0,
            _ => 1.0,
        }
    }

    pub fn is_over_robot(self) -> bool {
        matches!(self, Self::Judged(_) | Self::Name(_) | Self::Look { .. })
    }

    pub(super) fn draw(self, canvas: &mut Canvas) {
        match self {
            Self::LookedAt => frame(canvas, AMBER, INK, false),
            Self::Pointed => frame(canvas, Rgb::WHITE, INK, true),
            Self::Framed(judgement) => frame(canvas, judgement.colour(), Rgb::WHITE, judgement == Judgement::Wrong),
            Self::Tried(number) => tried(canvas, number),
            Self::Look { order, repeat, judgement } => {
                let down = if judgement == Judgement::Wrong { 0.335 } else { 0.665 };
                look(canvas, order, judgement, (0.2 + 0.3 * f32::from(repeat), down), 0.145);
            }
            Self::LookKey(judgement) => look(canvas, 1, judgement, MIDDLE, 0.46),
            Self::Option(side) => {
                canvas.face(side);
                canvas.fill(circle(MIDDLE, 0.2), INK);
                canvas.stroke(polyline(&[(0.41, 0.54), (0.5, 0.44), (0.59, 0.54)]), 0.055, Rgb::WHITE);
            }
            Self::Judged(judgement) => judged(canvas, judgement),
            Self::Ghost(heading, judgement) => {
                Part::Whole(heading).draw(canvas);
                canvas.fill(circle(MIDDLE, 0.4), judgement.colour().faint(0.22));
                canvas.thin_out(0.72);
                canvas.dashed(circle(MIDDLE, 0.42), 0.06, 0.11, judgement.colour());
            }
            Self::LookingOrder(heading) => looking_order(canvas, heading),
            Self::Name(cell) => name(canvas, cell),
        }
    }
}

fn frame(canvas: &mut Canvas, colour: Rgb, edge: Rgb, is_dashed: bool) {
    let width = 0.055f32.max(1.5 / canvas.pixmap.width() as f32);
    let square = |inset: f32| rounded((inset, inset), (1.0 - 2.0 * inset, 1.0 - 2.0 * inset), 0.09);
    canvas.stroke(square(0.7 * width), 1.4 * width, edge);
    if is_dashed {
        canvas.dashed(square(width / 2.0), width, 0.11, colour);
    } else {
        canvas.stroke(square(width / 2.0), width, colour);
    }
}

fn tried(canvas: &mut Canvas, number: u8) {
    canvas.fill(circle(MIDDLE, 0.22), AMBER);
    canvas.fill(circle(MIDDLE, 0.19), INK);
    if canvas.pixmap.width() >= 24 {
        let font = canvas.font(Weight::Bold, 0.29);
        canvas.text(&number.to_string(), MIDDLE, Align::Centre, font, Rgb::WHITE);
    }
}

/// A program's are square and the rule's round, so that they differ by more than colour.
fn look(canvas: &mut Canvas, order: u8, judgement: Judgement, (x, y): (f32, f32), radius: f32) {
    for (half, colour) in [(radius, Rgb::WHITE), (0.86 * radius, judgement.colour())] {
        let shape = match judgement {
            Judgement::Wrong => rounded((x - half, y - half), (2.0 * half, 2.0 * half), 0.3 * half),
            Judgement::Right => circle((x, y), 1.06 * half),
        };
        canvas.fill(shape, colour);
    }
    let font = canvas.font(Weight::Bold, 1.4 * radius);
    canvas.text(&order.to_string(), (x, y), Align::Centre, font, Rgb::WHITE);
}

/// In the corner, where it hides little of the robot.
fn judged(canvas: &mut Canvas, judgement: Judgement) {
    let (x, y) = (0.77, 0.23);
    canvas.fill(circle((x, y), 0.23), Rgb::WHITE);
    canvas.fill(circle((x, y), 0.2), judgement.colour());
    let strokes: &[&[(f32, f32)]] = match judgement {
        Judgement::Right => &[&[(x - 0.09, y + 0.01), (x - 0.02, y + 0.08), (x + 0.1, y - 0.07)]],
        Judgement::Wrong => {
            &[&[(x - 0.075, y - 0.075), (x + 0.075, y + 0.075)], &[(x + 0.075, y - 0.075), (x - 0.075, y + 0.075)]]
        }
    };
    for stroke in strokes {
        canvas.stroke(polyline(stroke), 0.055, Rgb::WHITE);
    }
}

/// Three arrows: from the left to behind, from behind to the right, and from the right to ahead.
fn looking_order(canvas: &mut Canvas, heading: Heading) {
    canvas.face(heading);
    let at = |degrees: f32, radius: f32| on_circle(MIDDLE, degrees, radius);
    let radius = 1.0 / 3.0;
    for (width, colour) in [(0.036, INK), (0.02, AMBER)] {
        for side in [270.0, 180.0, 90.0] {
            let shaft: Vec<_> = (20..=70).step_by(5).map(|turned| at(side - turned as f32, radius)).collect();
            let head = [at(side - 61.0, radius - 0.035), at(side - 70.0, radius), at(side - 63.0, radius + 0.042)];
            canvas.stroke(polyline(&shaft), width, colour);
            canvas.stroke(polyline(&head), width, colour);
        }
    }
}

/// On a plate along the cell's south side.
fn name(canvas: &mut Canvas, cell: Cell) {
    let text = format!("({}, {})", cell.row, cell.col);
    let font = canvas.font(Weight::Bold, 0.125);
    let width = font.width(&text) / canvas.pixmap.width() as f32 + 0.07;
    canvas.fill(rounded((0.5 - width / 2.0, 0.605), (width, 0.165), 0.06), Rgb::WHITE);
    canvas.text(&text, (0.5, 0.685), Align::Centre, font, INK);
}
