//! Zooms in on the robot where the cells are so small that the robot would hide the arrows round it.

use crate::app::board::Board;
use crate::app::board::view::View;
use crate::app::modes::explore::on_show::Activity;
use crate::picture::viewport::Framing;
use crate::rules::Room;
use crate::simulation::{Phase, Side};
use bevy::prelude::*;
use std::sync::Arc;

/// A cell smaller than this many times the robot's least size calls for a zoom.
const LEAST_CELL: f32 = 0.8;
/// The zoom makes a cell about this many times the robot's least size.
const WANTED_CELL: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    let is_on = |world: &World| Activity::Predict.is_on(world);
    app.init_resource::<AutoZoom>()
        .add_systems(Update, (zoom_in.run_if(is_on), zoom_out.run_if(not(is_on))).in_set(Phase::Cue));
}

#[derive(Resource, Default)]
struct AutoZoom {
    /// The board's space in the previous frame. The layout takes some frames to settle, and the zoom waits for that.
    space: Vec2,
    /// The room and the space last dealt with. Each pair is zoomed only once, so that the user can zoom out again.
    done_for: Option<(Arc<Room>, Vec2)>,
    /// The zoom that [`zoom_in`] set.
    applied_zoom: Option<f32>,
}

fn zoom_in(boards: Query<&Board>, mut view: ResMut<View>, mut auto: ResMut<AutoZoom>) {
    let board = boards.iter().find(|board| board.side == Side::First);
    let Some(shown) = board.and_then(|board| board.shown.as_ref()) else { return };
    let room_and_space = Some((shown.scene.room.clone(), shown.space));
    let has_settled = auto.space == shown.space;
    auto.space = shown.space;
    if !has_settled || auto.done_for == room_and_space {
        return;
    }
    auto.done_for = room_and_space;
    let least = shown.viewport.least_robot();
    if shown.viewport.cell_size() < LEAST_CELL * least {
        let robot = shown.scene.robot.cell;
        let part =
            Rect::from_center_size(Vec2::new(robot.col as f32, robot.row as f32), shown.space / (WANTED_CELL * least));
        let framing = shown.framing_of(part);
        view.cut_to(Framing { zoom: framing.zoom.floor().max(1.0), ..framing });
        view.follow = true;
        auto.applied_zoom = Some(view.goal.zoom);
    }
}

/// Undoes the automatic zoom once Predict is switched off. A zoom that the user chose stays.
fn zoom_out(mut view: ResMut<View>, mut auto: ResMut<AutoZoom>) {
    let applied_zoom = auto.applied_zoom;
    *auto = AutoZoom::default();
    if applied_zoom == Some(view.goal.zoom) {
        view.cut_to(Framing::default());
    }
}
