//! The caption, which floats over the board beside the robot.

use super::state::Show;
use crate::app::board::Shown;
use crate::app::shell::billboard;
use crate::app::shell::narration::bubble;
use crate::app::widgets::{Element, Ui, row};
use crate::lesson::show::Venue;
use crate::simulation::{Playhead, Side};
use bevy::prelude::*;

/// The caption's greatest width, in font sizes.
const MOST_WIDTH: f32 = 25.0;
/// The caption stands this many cells from the robot's middle, which leaves its neighbours clear.
const CLEARANCE: f32 = 1.56;
/// It also stands at least this many units away, since the robot is drawn larger than a tiny cell.
const LEAST_CLEARANCE: f32 = 34.0;

/// Lays out the caption of this instant, above or below the robot. Its place is measured from the window's corner.
pub fn caption(ui: &Ui, show: &Show) -> Option<Element> {
    let cue = show.cue()?;
    let caption = cue.caption()?;
    let Shown { viewport, corner, space, scene } = Shown::on(Side::First, ui.world)?;
    let unit = viewport.unit;
    let middle = *corner + UVec2::from(viewport.size()).as_vec2() / 2.0;
    let area = Rect::from_center_size(middle / unit, *space / unit);

    // The caption keeps still while the robot moves, and takes the side that has more of the room. The explaining
    // act starts in the middle of its room, and a caption that stays under that cell hides none of the floor.
    let tick = if show.episode.venue == Venue::Explainer { 0 } else { cue.beat.from };
    let cell = Playhead::of(ui.world).timeline().at(tick).robot.pose().cell;
    let robot = (*corner + Vec2::from(viewport.place_of(cell))) / unit;
    let clearance = (CLEARANCE * viewport.cell_size() / unit).max(LEAST_CLEARANCE);
    let is_above = 2 * cell.row + 1 > scene.room.rows() as i32;
    let (top, bottom) = if is_above {
        (Val::Auto, px((ui.screen.size.y - robot.y + clearance).round()))
    } else {
        (px((robot.y + clearance).round()), Val::Auto)
    };

    let size = if billboard::is_tight(ui) { ui.text.lead } else { ui.text.heading + 3.0 };
    let width = (MOST_WIDTH * size).min(area.width()).floor();
    let left = (robot.x - width / 2.0).min(area.max.x - width).max(area.min.x).round();
    let bubble = bubble(ui, caption, size);
    Some(row(0.0).centred().width(px(width)).pinned(UiRect::new(px(left), Val::Auto, top, bottom)).child(bubble))
}
