//! The camera starts close on the robot, pulls back as the robot speeds up, and at the end moves in on the cell that
//! settled the question.

use super::pace::Pace;
use super::state::Show;
use crate::app::board::Board;
use crate::app::board::robot::Motion;
use crate::app::board::view::View;
use crate::lesson::show::WagerResult;
use crate::picture::viewport::Framing;
use crate::rules::{Cell, Room};
use crate::simulation::{Playhead, Side};
use bevy::prelude::*;

/// How many cells across the view is at the start.
const CLOSE: f32 = 5.0;
/// How many cells across the view is when it moves in on the ending.
const CLOSE_AT_THE_END: f32 = 9.0;
/// How far ahead the camera looks, so that the robot never outruns it.
const LOOK_AHEAD_SECONDS: f64 = 1.0;
/// The camera opens up to the whole room between these two shares of the playing time.
const PULL_BACK_START: f64 = 0.2;
const PULL_BACK_END: f64 = 0.55;
/// How long a finished room is shown whole, before the camera moves in.
const WHOLE_ROOM_SECONDS: f64 = 3.5;
/// How quickly the camera closes on its goal, per second.
const EASING: f32 = 2.0;

/// The camera's state. Its rectangles are in columns and rows.
#[derive(Default)]
pub struct Shot {
    /// Encloses every cell that the robot has visited or is about to.
    visited: Rect,
    /// The part of the room that is in view.
    now: Rect,
}

/// Eases the view towards the part of the room that matters now. With reduced motion, the whole room stays in view.
pub fn aim(
    show: Res<Show>,
    playhead: Single<&Playhead>,
    boards: Query<&Board>,
    mut view: ResMut<View>,
    motion: Motion,
    mut shot: Local<Shot>,
) {
    let timeline = playhead.timeline();
    let whole = whole(timeline.room());
    let robot = playhead.moment.robot;
    if robot.tick() == 0 {
        let close = square_round(robot.pose().cell, CLOSE);
        *shot = Shot { visited: close, now: close };
    }
    let pace = Pace::of_run(playhead.analysis.ticks());
    let soon = timeline.at(pace.ticks_after(show.seconds_played + LOOK_AHEAD_SECONDS) as u64).robot;
    shot.visited = shot.visited.union(square_round(soon.pose().cell, CLOSE - 1.0));
    let progress = show.seconds_played / pace.length;
    let opened = ((progress - PULL_BACK_START) / (PULL_BACK_END - PULL_BACK_START)).clamp(0.0, 1.0) as f32;
    let goal = if show.seconds_since_stop > WHOLE_ROOM_SECONDS
        && let Some(cell) = subject(&show, robot.pose().cell)
    {
        square_round(cell, CLOSE_AT_THE_END)
    } else {
        // Aim a little beyond the room, since easing never quite reaches its goal.
        lerp_rect(shot.visited, whole.inflate(0.02 * whole.width()), opened * opened)
    };
    shot.now = lerp_rect(shot.now, goal, 1.0 - (-EASING * motion.seconds()).exp());

    let shown = boards.iter().find(|board| board.side == Side::First).and_then(|board| board.shown.as_ref());
    let framing = match shown {
        Some(shown) if !motion.is_reduced() => shown.framing_of(shot.now),
        _ => Framing::default(),
    };
    view.cut_to(framing);
}

/// Returns the cell to move in on at the end, or `None` if the whole room should stay in view.
fn subject(show: &Show, robot: Cell) -> Option<Cell> {
    match show.answer? {
        WagerResult::LeftDirty { thickest: cell, .. }
        | WagerResult::MissedCoin(cell)
        | WagerResult::FoundCoin(cell, _) => Some(cell),
        WagerResult::Stopped(_) => Some(robot),
        WagerResult::AllClean => None,
    }
}

fn whole(room: &Room) -> Rect {
    Rect::new(-0.5, -0.5, room.cols() as f32 - 0.5, room.rows() as f32 - 0.5)
}

fn square_round(cell: Cell, side: f32) -> Rect {
    Rect::from_center_size(Vec2::new(cell.col as f32, cell.row as f32), Vec2::splat(side))
}

fn lerp_rect(from: Rect, to: Rect, share: f32) -> Rect {
    Rect { min: from.min.lerp(to.min, share), max: from.max.lerp(to.max, share) }
}
