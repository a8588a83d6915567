//! Draws walls, seen from above as in a doll's house: a dark top, and a papered face on each side that has floor.

use crate::picture::canvas::{Canvas, circle, polyline, rectangle, rounded};
use crate::picture::palette::{AMBER, CREAM, INK, Rgb, RoomColours, hex};
use crate::rules::Heading;

/// The share of a cell that a face takes, on the outer wall and on a partition.
const OUTER_FACE: f32 = 0.66;
const INNER_FACE: f32 = 0.27;

const SKY: Rgb = hex(0x5d9fd6);
const DOOR: Rgb = hex(0x8a3f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wall {
    /// A length of the outer wall, with the room to its south.
    Side(Fitting),
    /// A corner of the outer wall, with the room to its south-east.
    Corner,
    /// A wall inside the room. Both arrays are indexed by heading. `sides` says which neighbours are floor,
    /// and `corners` says where the only floor is the diagonal neighbour just clockwise of that side.
    Partition { sides: [bool; 4], corners: [bool; 4] },
}

/// A decoration on the outer wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fitting {
    None,
    Window,
    Picture,
    Door,
}

impl Wall {
    /// A wall with no floor beside it, and so no face.
    pub const SOLID: Self = Self::Partition { sides: [false; 4], corners: [false; 4] };

    pub(super) fn draw(self, canvas: &mut Canvas, home: &RoomColours) {
        let face = Face { home, depth: OUTER_FACE };
        match self {
            Self::Side(fitting) => {
                canvas.clear(home.coping);
                face.draw(canvas, (0.0, 0.0), (1.0, 1.0));
                fitting.draw(canvas);
            }
            Self::Corner => {
                canvas.clear(home.coping);
                face.draw(canvas, (1.0, 1.0 - OUTER_FACE), (1.0, 1.0));
                canvas.turn_right(3);
                face.draw(canvas, (0.0, 0.0), (0.0, OUTER_FACE));
                canvas.stroke(polyline(&[(0.0, 1.0), (OUTER_FACE, 1.0 - OUTER_FACE)]), 0.02, INK.faint(0.4));
            }
            Self::Partition { sides, corners } => {
                for side in Heading::ALL {
                    canvas.face(side.behind());
                    partition_face(canvas, home, side, sides, corners);
                }
            }
        }
    }
}

/// Draws a partition's face on one side. The caller has turned the canvas so that `side` is at the bottom, which puts
/// `side.right()` at the left.
fn partition_face(canvas: &mut Canvas, home: &RoomColours, side: Heading, sides: [bool; 4], corners: [bool; 4]) {
    let face = Face { home, depth: INNER_FACE };
    let has = |open: [bool; 4], heading: Heading| open[usize::from(heading.d())];
    if has(sides, side) {
        let mitre = |beside| if has(sides, beside) { INNER_FACE } else { 0.0 };
        face.draw(canvas, (0.0, mitre(side.right())), (1.0, 1.0 - mitre(side.left())));
        return;
    }
    // Where two faces meet in an inside corner, each runs on into this cell.
    if has(corners, side) {
        face.draw(canvas, (0.0, 0.0), (0.0, INNER_FACE));
    }
    if has(corners, side.left()) {
        face.draw(canvas, (1.0, 1.0 - INNER_FACE), (1.0, 1.0));
    }
}

/// A face along the bottom of a cell.
struct Face<'a> {
    home: &'a RoomColours,
    depth: f32,
}

impl Face<'_> {
    /// Draws the face. `left` and `right` each give the x of that end at the floor and at the top, so an end can slant.
    fn draw(&self, canvas: &mut Canvas, left: (f32, f32), right: (f32, f32)) {
        let band = |low: f32, high: f32| {
            let at = |(foot, top): (f32, f32), share: f32| (foot + (top - foot) * share, 1.0 - share * self.depth);
            polyline(&[at(left, low), at(left, high), at(right, high), at(right, low)])
        };
        let skirting = (0.11 / self.depth).min(0.22);
        canvas.fill(band(0.0, 1.0), self.home.paper);
        if self.depth == OUTER_FACE && left == (0.0, 0.0) && right == (1.0, 1.0) {
            for stripe in [0.0625, 0.3125, 0.5625, 0.8125] {
                canvas.fill(rectangle((stripe, 1.0 - self.depth), (0.125, self.depth)), Rgb::WHITE.faint(0.07));
            }
        }
        let (floor, top) = ((0.0, 1.0), (0.0, 1.0 - self.depth));
        canvas.fade(band(0.0, 1.0), (floor, INK.faint(0.28)), (top, INK.faint(0.0)));
        canvas.fill(band(0.0, skirting), self.home.skirting);
        canvas.fill(band(0.0, 0.025 / self.depth), INK.faint(0.6));
        canvas.fill(band(1.0 - 0.04 / self.depth, 1.0), self.home.rim);
    }
}

impl Fitting {
    fn draw(self, canvas: &mut Canvas) {
        match self {
            Self::None => {}
            Self::Window => {
                canvas.fill(rounded((0.14, 0.44), (0.72, 0.36), 0.03), CREAM);
                for left in [0.18, 0.52] {
                    canvas.fill(rectangle((left, 0.48), (0.3, 0.28)), SKY);
                    canvas.stroke(polyline(&[(left + 0.08, 0.66), (left + 0.17, 0.55)]), 0.03, Rgb::WHITE.faint(0.6));
                }
            }
            Self::Picture => {
                canvas.fill(rounded((0.29, 0.47), (0.42, 0.3), 0.02), AMBER);
                canvas.fill(rectangle((0.325, 0.505), (0.35, 0.23)), hex(0x274060));
                let hills = [(0.325, 0.735), (0.44, 0.59), (0.52, 0.68), (0.58, 0.63), (0.675, 0.735)];
                canvas.fill(polyline(&hills), hex(0x6fbf8f));
                canvas.fill(circle((0.6, 0.56), 0.028), CREAM);
            }
            Self::Door => {
                canvas.fill(rectangle((0.2, 0.41), (0.6, 0.565)), CREAM);
                canvas.fill(rectangle((0.245, 0.45), (0.51, 0.525)), DOOR);
                for top in [0.5, 0.74] {
                    canvas.stroke(rectangle((0.32, top), (0.3, 0.17)), 0.018, INK.faint(0.35));
                }
                canvas.fill(circle((0.69, 0.72), 0.028), AMBER);
            }
        }
    }
}
