//! The marks that are drawn on a cell to say something about it, and their art.

use super::canvas::{Align, Canvas, MIDDLE, Point, circle, on_circle, polyline, rectangle, rounded};
use super::font::Weight;
use super::palette::{AMBER, BACKWARD, CREAM, DIRT, INK, READ, RIGHT, Rgb, WRONG, hex};
use super::sides::OwnSide;
use super::vacuum;
use crate::lesson::show;
use crate::rules::{Cell, Heading};
use crate::words::messages::Language;
use tiny_skia::Path;

/// A `Tried` mark drawn smaller than this many pixels has no number.
const LEAST_NUMBERED_BADGE: u32 = 24;

/// Says whether a move or an answer is right, which decides a mark's colour and shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Judgement {
    Right,
    Wrong,
}

/// A picture laid on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// An amber frame on the cell that the robot is looking at.
    LookedAt,
    /// A bold amber frame on the cell that a caption is about.
    Subject,
    /// The name of one of the robot's sides, on a cell where it stays while the robot turns.
    Side(OwnSide, Language),
    /// A frame on the cell that a line of code reads. It is filled in while the cell or the line is pointed at.
    Read { is_pointed_at: bool },
    /// A dark frame with a filled corner, which points out a cell such as the one under the mouse.
    Pointer,
    /// Four corners on the cell that the arrow keys have chosen.
    Cursor,
    /// A handle, on a wall that can be moved.
    Movable,
    /// A green frame for right, or a striped red frame for wrong.
    Framed(Judgement),
    /// A badge that numbers a side from 1 to 4, in the order of looking.
    Tried(u8),
    /// A sample `Tried` badge, for a legend.
    TriedKey,
    /// A numbered badge on a cell that was looked at before a wrong move. The program's badges run along the top of the
    /// cell and the rule's down its left side, clear of any robot.
    Look {
        /// Numbers the look, counting from 1.
        order: u8,
        /// Counts the earlier looks at the same cell, each of which moves this badge further along.
        repeat: u8,
        judgement: Judgement,
    },
    /// A sample `Look` badge, for a legend.
    LookKey(Judgement),
    /// An arrow for a way that the robot might go.
    Option(Heading),
    /// A check mark or a cross.
    Judged(Judgement),
    /// The other robot of a comparison, as a ring with a nose.
    Ghost(Heading, Judgement),
    /// Arrows around a robot with this heading, through its neighbours in the order of looking.
    LookingOrder(Heading),
    /// A label with the cell's row and column.
    Name(Cell),
    /// A cardboard box, for a wall that a player has put down.
    Carton,
    /// A coin, which the demo asks whether the robot will find.
    Coin,
    /// A lettered pin on one of the places that the demo offers as answers, counting from 0.
    Pin(u8),
    /// A small face beside a robot that has stopped. It stays upright whichever way the robot faces.
    Mood(Mood),
}

/// How the robot takes the news at the end of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Glad,
    Sorry,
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
    /// The most `Look` badges for one robot, since a badge holds one digit.
    pub const MOST_LOOKS: u8 = 9;
    /// The most `Look` badges that fit along one side of a cell.
    pub const MOST_LOOKS_AT_A_CELL: u8 = 3;

    /// Returns the side of the mark's picture, in cells.
    pub fn span(self) -> f32 {
        match self {
            Self::LookingOrder(_) => 3.0,
            Self::Name(_) | Self::Mood(_) => 2.0,
            _ => 1.0,
        }
    }

    /// Tests whether the mark is drawn over the robot, and not under it.
    pub fn is_over_robot(self) -> bool {
        matches!(self, Self::Judged(_) | Self::Name(_) | Self::Look { .. } | Self::Mood(_))
    }

    pub(super) fn draw(self, canvas: &mut Canvas) {
        match self {
            Self::LookedAt => frame(canvas, AMBER, INK),
            Self::Subject => bold_frame(canvas, AMBER),
            Self::Side(side, language) => side.draw(canvas, language),
            Self::Read { is_pointed_at } => {
                if is_pointed_at {
                    canvas.fill(square(0.03), READ.faint(0.45));
                }
                bold_frame(canvas, READ);
            }
            Self::Pointer => pointer(canvas),
            Self::Cursor => cursor(canvas),
            Self::Movable => handle(canvas),
            Self::Framed(judgement) => framed(canvas, judgement),
            // The top right corner keeps the badge apart from the array's number and the cleaning order's.
            Self::Tried(number) if canvas.pixmap.width() >= LEAST_NUMBERED_BADGE => {
                tried(canvas, &number.to_string(), (0.79, 0.21), 0.2);
            }
            Self::Tried(_) => tried(canvas, "", MIDDLE, 0.22),
            Self::TriedKey => tried(canvas, "1", MIDDLE, 0.5),
            Self::Look { order, repeat, judgement } => {
                let along = 0.16 + 0.3 * f32::from(repeat);
                let place = if judgement == Judgement::Wrong { (along, 0.16) } else { (0.16, (along + 0.3).min(0.84)) };
                look(canvas, order, judgement, place, 0.145);
            }
            Self::LookKey(judgement) => look(canvas, 1, judgement, MIDDLE, 0.46),
            Self::Option(side) => {
                canvas.face(side);
                // The arrow keeps to the robot's side of the cell, clear of the array's number.
                canvas.fill(circle((0.5, 0.83), 0.17), INK);
                canvas.stroke(polyline(&[(0.42, 0.865), (0.5, 0.775), (0.58, 0.865)]), 0.05, Rgb::WHITE);
            }
            Self::Judged(judgement) => judged(canvas, judgement),
            Self::Ghost(heading, judgement) => {
                canvas.face(heading);
                vacuum::ring(canvas, judgement.colour(), Rgb::WHITE);
            }
            Self::LookingOrder(heading) => looking_order(canvas, heading),
            Self::Name(cell) => name(canvas, cell),
            Self::Carton => carton(canvas),
            Self::Coin => coin(canvas),
            Self::Pin(number) => pin(canvas, number),
            Self::Mood(mood) => face(canvas, mood),
        }
    }
}

/// Returns the width of a frame's line, which is more than a pixel however small the cell.
fn line_width(canvas: &Canvas) -> f32 {
    0.055f32.max(1.5 / canvas.pixmap.width() as f32)
}

fn square(inset: f32) -> Option<Path> {
    rounded((inset, inset), (1.0 - 2.0 * inset, 1.0 - 2.0 * inset), 0.09)
}

fn frame(canvas: &mut Canvas, colour: Rgb, edge: Rgb) {
    let width = line_width(canvas);
    canvas.stroke(square(0.7 * width), 1.4 * width, edge);
    canvas.stroke(square(width / 2.0), width, colour);
}

fn bold_frame(canvas: &mut Canvas, colour: Rgb) {
    let width = 1.5 * line_width(canvas);
    canvas.stroke(square(0.65 * width), 1.3 * width, INK);
    canvas.stroke(square(width / 2.0), width, colour);
}

fn framed(canvas: &mut Canvas, judgement: Judgement) {
    if judgement == Judgement::Wrong {
        for start in (-4..5).map(|stripe| 0.22 * stripe as f32) {
            canvas.stroke(polyline(&[(start, 1.0), (start + 1.0, 0.0)]), 0.07, WRONG);
        }
        canvas.erase(square(0.14));
    }
    frame(canvas, judgement.colour(), Rgb::WHITE);
}

fn pointer(canvas: &mut Canvas) {
    frame(canvas, INK, Rgb::WHITE);
    let corner = || polyline(&[(0.97, 0.52), (0.97, 0.97), (0.52, 0.97)]);
    canvas.stroke(corner(), 0.03, INK);
    canvas.fill(corner(), INK);
}

fn cursor(canvas: &mut Canvas) {
    let width = 1.2 * line_width(canvas);
    for (width, colour) in [(1.8 * width, INK), (width, Rgb::WHITE)] {
        for corner in Heading::ALL {
            canvas.face(corner);
            canvas.stroke(polyline(&[(0.07, 0.28), (0.07, 0.07), (0.28, 0.07)]), width, colour);
        }
    }
}

fn handle(canvas: &mut Canvas) {
    canvas.fill(circle(MIDDLE, 0.27), INK);
    canvas.fill(circle(MIDDLE, 0.245), Rgb::WHITE);
    for way in Heading::ALL {
        canvas.face(way);
        canvas.stroke(polyline(&[MIDDLE, (0.5, 0.36)]), 0.035, INK);
        canvas.fill(polyline(&[(0.5, 0.29), (0.57, 0.38), (0.43, 0.38)]), INK);
    }
}

fn carton(canvas: &mut Canvas) {
    canvas.clear(INK);
    canvas.fill(square(0.04), hex(0xa85416));
    canvas.fill(square(0.09), hex(0xe8892b));
    canvas.fill(rectangle((0.41, 0.04), (0.18, 0.92)), CREAM);
    canvas.stroke(polyline(&[(0.5, 0.09), (0.5, 0.91)]), 0.015, INK.faint(0.4));
    canvas.fill(rounded((0.66, 0.66), (0.18, 0.14), 0.02), INK.faint(0.6));
}

fn coin(canvas: &mut Canvas) {
    canvas.glow(MIDDLE, 0.3, 0.5, Rgb::WHITE.faint(0.8));
    canvas.fill(circle(MIDDLE, 0.35), DIRT);
    canvas.fill(circle(MIDDLE, 0.32), hex(0xf0a818));
    canvas.fill(circle(MIDDLE, 0.25), hex(0xffd84a));
    let tip =
        |number: u8| on_circle(MIDDLE, 36.0 * f32::from(number), if number.is_multiple_of(2) { 0.19 } else { 0.08 });
    canvas.fill(polyline(&(0..10).map(tip).collect::<Vec<_>>()), hex(0xc97d0c));
}

fn pin(canvas: &mut Canvas, number: u8) {
    canvas.fill(circle(MIDDLE, 0.42), INK);
    canvas.fill(circle(MIDDLE, 0.39), Rgb::WHITE);
    canvas.fill(circle(MIDDLE, 0.34), BACKWARD);
    let font = canvas.font(Weight::Bold, 0.48);
    canvas.text(&show::letter(number), MIDDLE, Align::Centre, font, Rgb::WHITE);
}

/// Draws a face in a speech bubble, above and to the right of the robot.
fn face(canvas: &mut Canvas, mood: Mood) {
    let (x, y) = (0.76, 0.24);
    let colour = match mood {
        Mood::Glad => hex(0xffd84a),
        Mood::Sorry => hex(0xb9d3fb),
    };
    let tail = || polyline(&[(x - 0.125, y + 0.04), (x - 0.15, y + 0.15), (x - 0.04, y + 0.125)]);
    canvas.stroke(tail(), 0.024, INK);
    canvas.fill(circle((x, y), 0.155), INK);
    canvas.fill(circle((x, y), 0.143), colour);
    canvas.fill(tail(), colour);
    for eye in [x - 0.05, x + 0.05] {
        canvas.fill(circle((eye, y - 0.035), 0.02), INK);
    }
    let mouth_at = |degrees: i16| match mood {
        Mood::Glad => on_circle((x, y), 180.0 + f32::from(degrees), 0.08),
        Mood::Sorry => on_circle((x, y + 0.115), f32::from(degrees), 0.07),
    };
    canvas.stroke(polyline(&(-50..=50).step_by(10).map(mouth_at).collect::<Vec<_>>()), 0.02, INK);
}

fn tried(canvas: &mut Canvas, number: &str, centre: Point, radius: f32) {
    canvas.fill(circle(centre, radius), INK);
    canvas.fill(circle(centre, 0.87 * radius), AMBER);
    canvas.text(number, centre, Align::Centre, canvas.font(Weight::Bold, 1.4 * radius), INK);
}

/// Draws a numbered badge. A program's is square and the rule's is round, so that they differ by more than colour.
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

/// Draws a check mark or a cross in the top right corner, where it hides little of the robot.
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

/// Draws three arrows: from the left to behind, from behind to the right, and from the right to ahead.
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

/// Writes the cell's row and column on a plate along its south side.
fn name(canvas: &mut Canvas, cell: Cell) {
    let text = format!("({}, {})", cell.row, cell.col);
    let font = canvas.font(Weight::Bold, 0.125);
    let width = font.width(&text) / canvas.pixmap.width() as f32 + 0.07;
    canvas.fill(rounded((0.5 - width / 2.0, 0.605), (width, 0.165), 0.06), Rgb::WHITE);
    canvas.text(&text, (0.5, 0.685), Align::Centre, font, INK);
}
