//! The camera shows the whole room while its question is asked and answered. It is close on the robot for each caption,
//! and pulls back for a long rush.

use super::state::Show;
use crate::app::board::Board;
use crate::app::board::robot::Motion;
use crate::app::board::view::View;
use crate::lesson::script::{BeatKind, Cue};
use crate::picture::viewport::Framing;
use crate::rules::{Cell, Room, Timeline};
use crate::simulation::{Playhead, Side};
use bevy::prelude::*;

/// How many cells across the view is when it is close on the robot.
const CLOSE: f32 = 7.0;
/// How far ahead the camera looks, so that the robot never outruns it.
const LOOK_AHEAD_SECONDS: f64 = 0.5;
/// The camera stays close through a rush that is shorter than this.
const SHORTEST_PULL_BACK_SECONDS: f64 = 5.0;
/// In a long rush, the camera takes this long to pull back, and begins to close in this long before the end.
const PULLING_BACK_SECONDS: f64 = 2.0;
const CLOSING_IN_SECONDS: f64 = 1.2;
/// How quickly the camera closes on its goal, per second.
const EASING: f32 = 2.8;

/// Eases the view towards the part of the room that matters now. With reduced motion, the whole room stays in view.
///
/// Rectangles here are in columns and rows.
pub fn aim(
    show: Res<Show>,
    playhead: Single<&Playhead>,
    boards: Query<&Board>,
    mut view: ResMut<View>,
    motion: Motion,
    mut in_view: Local<Rect>,
) {
    let timeline = playhead.timeline();
    let whole = whole(timeline.room());
    *in_view = match show.cue() {
        _ if show.is_race() => whole,
        Some(cue) if cue.beat.kind == BeatKind::Ask => whole,
        None if show.plot.is_none() => whole,
        cue => {
            let goal = cue.map_or(whole, |cue| goal(cue, timeline));
            let eased = lerp_rect(*in_view, goal, 1.0 - (-EASING * motion.seconds()).exp());
            eased.union(square_round(playhead.moment.robot.pose().cell, 3.0))
        }
    };

    let shown = boards.iter().find(|board| board.side == Side::First).and_then(|board| board.shown.as_ref());
    let framing = match shown {
        Some(shown) if !motion.is_reduced() => shown.framing_of(*in_view),
        _ => Framing::default(),
    };
    view.cut_to(framing);
}

/// Returns the part of the room that the camera should be heading for.
fn goal(Cue { beat, seconds_into_beat, .. }: Cue, timeline: &Timeline) -> Rect {
    let close_on_tick = |tick| square_round(timeline.at(tick).robot.pose().cell, CLOSE);
    if beat.kind != BeatKind::Rush {
        return close_on_tick(beat.from);
    }
    let close = close_on_tick(beat.acted_after(seconds_into_beat + LOOK_AHEAD_SECONDS) as u64);
    if beat.seconds < SHORTEST_PULL_BACK_SECONDS || beat.seconds - seconds_into_beat < CLOSING_IN_SECONDS {
        return close;
    }
    let opened = (seconds_into_beat / PULLING_BACK_SECONDS).min(1.0) as f32;
    lerp_rect(close, whole(timeline.room()), opened * opened)
}

/// Returns a little more than the room, since easing never quite reaches its goal.
fn whole(room: &Room) -> Rect {
    let whole = Rect::new(-0.5, -0.5, room.cols() as f32 - 0.5, room.rows() as f32 - 0.5);
    whole.inflate(0.02 * whole.size().max_element())
}

fn square_round(cell: Cell, side: f32) -> Rect {
    Rect::from_center_size(Vec2::new(cell.col as f32, cell.row as f32), Vec2::splat(side))
}

fn lerp_rect(from: Rect, to: Rect, share: f32) -> Rect {
    Rect { min: from.min.lerp(to.min, share), max: from.max.lerp(to.max, share) }
}
