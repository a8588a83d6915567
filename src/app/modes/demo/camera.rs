//! The camera starts close on the robot, pulls back as it speeds up, and at the end moves in on what settled the question.

use super::director::Show;
use super::pace::Pace;
use crate::app::board::Board;
use crate::app::board::robot::Motion;
use crate::app::board::view::View;
use crate::lesson::show::Outcome;
use crate::rules::{Cell, Room};
use crate::simulation::{Playhead, Side};
use bevy::prelude::*;

/// How many cells are in view round the robot, and round the subject of an ending.
const CLOSE: f32 = 5.0;
const CLOSE_AT_THE_END: f32 = 9.0;
/// The seconds that the camera looks ahead, so that the robot never outruns it.
const FORESIGHT: f64 = 1.0;
/// The shares of the run between which it opens up to the whole room.
const PULLS_BACK: (f64, f64) = (0.2, 0.55);
/// The seconds for which the whole of a finished room is shown first.
const ADMIRING: f64 = 3.5;
/// How quickly it closes on its goal, per second.
const EASING: f32 = 2.0;

/// Parts of the room, in columns and rows.
#[derive(Default)]
pub struct Shot {
    /// Round all that the robot has been to or is about to.
    visited: Rect,
    now: Rect,
}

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
        let close = round(robot.pose().cell, CLOSE);
        *shot = Shot { visited: close, now: close };
    }
    let pace = Pace::of_run(playhead.analysis.ticks());
    let soon = timeline.at(pace.ticks_after(show.played + FORESIGHT) as u64).robot;
    shot.visited = shot.visited.union(round(soon.pose().cell, CLOSE - 1.0));
    let opened = ((show.played / pace.length - PULLS_BACK.0) / (PULLS_BACK.1 - PULLS_BACK.0)).clamp(0.0, 1.0) as f32;
    let goal = match subject(&show, robot.pose().cell).filter(|_| show.rested > ADMIRING) {
        Some(cell) => round(cell, CLOSE_AT_THE_END),
        // A little more than the room, which an easing would otherwise never quite reach.
        None => between(shot.visited, whole.inflate(0.02 * whole.width()), opened * opened),
    };
    shot.now = between(shot.now, goal, 1.0 - (-EASING * motion.seconds()).exp());

    let shown = boards.iter().find(|board| board.side == Side::First).and_then(|board| board.shown.as_ref());
    let framing = shown.filter(|_| !motion.is_reduced()).map(|shown| shown.framing_of(shot.now));
    view.cut_to(framing.unwrap_or_default());
}

/// There is none where the whole room is the sight.
fn subject(show: &Show, robot: Cell) -> Option<Cell> {
    match show.answer? {
        Outcome::LeftDirty { thickest: cell, .. } | Outcome::MissedCoin(cell) | Outcome::FoundCoin(cell, _) => {
            Some(cell)
        }
        Outcome::Stopped(_) => Some(robot),
        Outcome::AllClean => None,
    }
}

fn whole(room: &Room) -> Rect {
    Rect::new(-0.5, -0.5, room.cols() as f32 - 0.5, room.rows() as f32 - 0.5)
}

fn round(cell: Cell, side: f32) -> Rect {
    Rect::from_center_size(Vec2::new(cell.col as f32, cell.row as f32), Vec2::splat(side))
}

fn between(from: Rect, to: Rect, share: f32) -> Rect {
    Rect { min: from.min.lerp(to.min, share), max: from.max.lerp(to.max, share) }
}
