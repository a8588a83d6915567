//! Zooms in on the robot where cells are so small that it would hide the arrows round it.

use super::Predict;
use crate::app::board::Board;
use crate::app::board::view::View;
use crate::app::shell::mode::is_in;
use crate::picture::viewport::Framing;
use crate::rules::Room;
use crate::simulation::{Phase, Side};
use bevy::prelude::*;
use std::sync::Arc;

/// These two are times the robot's least size.
const LEAST_CELL: f32 = 0.8;
const WANTED_CELL: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Closeness>().add_systems(
        Update,
        (close_in.run_if(is_in::<Predict>), back_away.run_if(not(is_in::<Predict>))).in_set(Phase::Cue),
    );
}

#[derive(Resource, Default)]
struct Closeness {
    /// The board's space in the frame before, since the layout takes some frames to settle.
    space: Vec2,
    /// It is zoomed once for a room and a space, so that the user can zoom out again.
    done_for: Option<(Arc<Room>, Vec2)>,
    own_zoom: Option<f32>,
}

fn close_in(boards: Query<&Board>, mut view: ResMut<View>, mut closeness: ResMut<Closeness>) {
    let board = boards.iter().find(|board| board.side == Side::First);
    let Some(shown) = board.and_then(|board| board.shown.as_ref()) else { return };
    let case = Some((shown.scene.room.clone(), shown.space));
    if std::mem::replace(&mut closeness.space, shown.space) != shown.space || closeness.done_for == case {
        return;
    }
    closeness.done_for = case;
    let least = shown.viewport.least_robot();
    if shown.viewport.cell_size() < LEAST_CELL * least {
        let robot = shown.scene.robot.cell;
        let part =
            Rect::from_center_size(Vec2::new(robot.col as f32, robot.row as f32), shown.space / (WANTED_CELL * least));
        let framing = shown.framing_of(part);
        view.cut_to(Framing { zoom: framing.zoom.floor().max(1.0), ..framing });
        view.follow = true;
        closeness.own_zoom = Some(view.goal.zoom);
    }
}

/// A zoom that the user chose stays.
fn back_away(mut view: ResMut<View>, mut closeness: ResMut<Closeness>) {
    if std::mem::take(&mut *closeness).own_zoom == Some(view.goal.zoom) {
        view.cut_to(Framing::default());
    }
}
