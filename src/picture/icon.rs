//! Draws the icons that the font lacks, in white.

use super::canvas::{Canvas, circle, polyline, rounded};
use super::palette::Rgb;
use crate::rules::Heading;

/// The width of the icons' strokes, as a share of an icon's side.
const LINE_WIDTH: f32 = 0.13;

/// An icon. A heading says which way it points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Play,
    Pause,
    Pencil,
    Cross,
    /// Six dots, on something that can be dragged.
    Grip,
    /// A chevron against a bar, for going to the start or the end.
    End(Heading),
    Chevron(Heading),
    DoubleChevron(Heading),
    Arrow(Heading),
    /// The head of an arrow whose shaft is drawn separately.
    Tip(Heading),
    /// A checkbox.
    Box {
        ticked: bool,
    },
}

impl Icon {
    pub(super) fn draw(self, canvas: &mut Canvas) {
        let white = Rgb::WHITE;
        let chevron = |tip: f32| polyline(&[(0.22, tip + 0.28), (0.5, tip), (0.78, tip + 0.28)]);
        if let Self::End(way) | Self::Chevron(way) | Self::DoubleChevron(way) | Self::Arrow(way) | Self::Tip(way) = self
        {
            canvas.face(way);
        }
        match self {
            Self::Play => canvas.fill(polyline(&[(0.24, 0.1), (0.9, 0.5), (0.24, 0.9)]), white),
            Self::Pause => {
                canvas.fill(rounded((0.18, 0.12), (0.23, 0.76), 0.05), white);
                canvas.fill(rounded((0.59, 0.12), (0.23, 0.76), 0.05), white);
            }
            Self::Pencil => {
                canvas.fill(polyline(&[(0.06, 0.94), (0.13, 0.65), (0.35, 0.87)]), white);
                canvas.fill(polyline(&[(0.19, 0.59), (0.72, 0.06), (0.94, 0.28), (0.41, 0.81)]), white);
            }
            Self::Cross => {
                canvas.stroke(polyline(&[(0.2, 0.2), (0.8, 0.8)]), LINE_WIDTH, white);
                canvas.stroke(polyline(&[(0.8, 0.2), (0.2, 0.8)]), LINE_WIDTH, white);
            }
            Self::Grip => {
                for y in [0.2, 0.5, 0.8] {
                    canvas.fill(circle((0.35, y), 0.09), white);
                    canvas.fill(circle((0.65, y), 0.09), white);
                }
            }
            Self::End(_) => {
                canvas.stroke(polyline(&[(0.2, 0.2), (0.8, 0.2)]), LINE_WIDTH, white);
                canvas.stroke(chevron(0.48), LINE_WIDTH, white);
            }
            Self::Chevron(_) => canvas.stroke(chevron(0.35), LINE_WIDTH, white),
            Self::DoubleChevron(_) => {
                canvas.stroke(chevron(0.18), LINE_WIDTH, white);
                canvas.stroke(chevron(0.54), LINE_WIDTH, white);
            }
            Self::Arrow(_) => {
                canvas.stroke(chevron(0.15), LINE_WIDTH, white);
                canvas.stroke(polyline(&[(0.5, 0.17), (0.5, 0.87)]), LINE_WIDTH, white);
            }
            Self::Tip(_) => canvas.fill(polyline(&[(0.5, 0.05), (0.95, 0.85), (0.05, 0.85)]), white),
            Self::Box { ticked } => {
                canvas.stroke(rounded((0.1, 0.1), (0.8, 0.8), 0.18), 0.09, white);
                if ticked {
                    canvas.stroke(polyline(&[(0.29, 0.52), (0.44, 0.67), (0.72, 0.34)]), 0.12, white);
                }
            }
        }
    }
}
