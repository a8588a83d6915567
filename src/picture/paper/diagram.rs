//! A room as a line drawing that takes little ink, and leaves its floor white for a pencil. One unit is a cell.

use crate::rules::{Cell, Gait, Heading, Room, Timeline};
use maud::{Markup, html};

/// The outer wall is drawn this thick. The rest of its cells' space goes to larger cells, and to the rulers.
const OUTER_WALL: f32 = 0.32;
/// The width of a ruler, which holds the numbers of the rows or the columns.
const RULER: f32 = 0.38;
/// A path keeps to the lower right of its cells, clear of the numbers. A backward move lies a little further out.
const FORWARD_PATH: f32 = 0.62;
const BACKWARD_PATH: f32 = 0.8;

/// Draws the room with the robot at its start.
pub fn room(room: &Room) -> Markup {
    drawing(room, robot(room, 0.5, 0.36))
}

/// Draws the room with the robot's whole path, and the order in which the cells are cleaned.
pub fn solved(timeline: &Timeline) -> Markup {
    let room = timeline.room();
    let orders = room.cells().filter_map(|cell| Some((cell, timeline.order(cell)?)));
    let marks = html! {
        path.path d=(path(timeline, Gait::Forward, FORWARD_PATH)) {}
        path.path.backwards d=(path(timeline, Gait::Backward, BACKWARD_PATH)) {}
        (robot(room, FORWARD_PATH, 0.24))
        @for (cell, order) in orders {
            text.order x=(cell.col as f32 + 0.28) y=(cell.row as f32 + 0.37) { (order) }
        }
    };
    drawing(room, marks)
}

/// Draws the walls, the grid and the rulers, with `marks` on top. The room must have a wall all round.
fn drawing(room: &Room, marks: Markup) -> Markup {
    let rows = room.rows() as i32;
    let cols = room.cols() as i32;
    // The outer wall's top and left edges are both at this coordinate.
    let near = 1.0 - OUTER_WALL;
    let height = rows as f32 - 2.0 * near;
    let width = cols as f32 - 2.0 * near;
    let inner_walls = || room.cells().filter(|cell| room.is_wall(*cell) && !room.on_border(*cell));
    let squares: String = inner_walls().map(|Cell { row, col }| format!("M{col} {row}h1v1h-1z")).collect();
    let hatching: String =
        inner_walls().map(|Cell { row, col }| format!("M{col} {row}m0 .5l.5-.5m.5 0l-1 1m.5 0l.5-.5")).collect();
    let across = (1..rows).map(|row| format!("M1 {row}H{}", cols - 1));
    let down = (1..cols).map(|col| format!("M{col} 1V{}", rows - 1));
    let outline = format!("M{near} {near}h{width}v{height}h-{width}z");
    let floor = format!("M1 1V{}H{}V1z", rows - 1, cols - 1);
    let corner = near - RULER;
    html! {
        svg viewBox=(format!("{corner} {corner} {} {}", width + RULER + 0.02, height + RULER + 0.02)) {
            path.wall d={ (outline) (floor) (squares) } {}
            path.hatch d=(hatching) {}
            path.lines d={ (outline) (across.chain(down).collect::<String>()) } {}
            @for row in 1..rows - 1 { text x=(near - 0.2) y=(row as f32 + 0.6) { (row) } }
            @for col in 1..cols - 1 { text x=(col as f32 + 0.5) y=(near - 0.1) { (col) } }
            (marks)
        }
    }
}

/// Draws the robot at its start, with its centre `offset` to the right of and below its cell's top left corner.
fn robot(room: &Room, offset: f32, radius: f32) -> Markup {
    let start = room.start();
    let x = start.cell.col as f32 + offset;
    let y = start.cell.row as f32 + offset;
    html! {
        g transform=(format!("translate({x} {y})rotate({})", 90 * u32::from(start.heading.d()))) {
            circle.robot r=(radius) {}
            path transform=(format!("scale({radius})")) d="M0-.85L.6 0H.2V.7H-.2V0H-.6z" {}
        }
    }
}

/// Returns SVG path data with a line between each two cells that the robot moved between with this gait.
fn path(timeline: &Timeline, gait: Gait, offset: f32) -> String {
    let room = timeline.room();
    let mut data = String::new();
    for cell in room.cells() {
        for (side, line) in [(Heading::East, "h1"), (Heading::South, "v1")] {
            if timeline.footprints().crossed(room, cell, side, gait, u64::MAX) {
                data += &format!("M{} {}{line}", cell.col as f32 + offset, cell.row as f32 + offset);
            }
        }
    }
    data
}
