//! The billboard: a layout with no controls, to be read from across a room. It has a column of large words, and the
//! board.

use super::hud;
use crate::app::widgets::{Element, Ui, column, label, row};
use crate::picture::palette::Rgb;
use crate::simulation::Playhead;
use crate::words::messages::say;
use bevy::prelude::*;

/// Returns the width of the column of words.
pub fn width(ui: &Ui) -> f32 {
    if ui.screen.is_upright { ui.screen.size.x } else { (0.4 * ui.screen.size.x).min(ui.fit(320.0, 380.0)).floor() }
}

/// Describes the billboard, whose column has `above` at its top and `below` at its foot. On an upright screen they go
/// above and below the board.
pub fn billboard(ui: &Ui, above: Element, board: Element, below: Element) -> Element {
    if ui.screen.is_upright {
        return column(ui.space.snug).children([above, board.grow(), below]);
    }
    let margin = if ui.screen.is_low() { ui.space.tight } else { (0.025 * ui.screen.size.x).floor() };
    let margins = UiRect::new(px(margin), px(margin.max(ui.space.gap)), px(margin), px(0.6 * margin));
    let words = column(ui.space.snug).width(px(width(ui))).style(|node| node.margin = margins);
    row(0.0).child(words.child(above.grow()).child(below)).child(board.grow())
}

/// Tests whether the words have little height, as on an upright or a low screen.
pub fn is_tight(ui: &Ui) -> bool {
    ui.screen.is_upright || ui.screen.is_low()
}

/// Returns the font size of the column's sentences.
pub fn line_size(ui: &Ui) -> f32 {
    if is_tight(ui) { ui.text.body } else { ui.text.heading }
}

/// Returns the font size of the column's title.
pub fn title_size(ui: &Ui) -> f32 {
    if ui.screen.is_a_phone() { ui.text.heading } else { share_of_height(ui, 0.056, 4.0) }
}

/// Returns a font size that is a share of the screen's height, so that it looks the same at any chosen size of text. It
/// is rounded down to a multiple of `step`, since each size has its glyphs drawn anew.
fn share_of_height(ui: &Ui, share: f32, step: f32) -> f32 {
    (share * ui.screen.size.y.min(720.0) / step).floor().max(1.0) * step
}

/// Describes the count of cleaned cells, as large as there is space for. `of_floor` is the id of a message about the
/// floor's size, which goes under the count, or on a phone beside it.
pub fn counter(ui: &Ui, of_floor: &str, ink: Rgb) -> Element {
    let of_floor = say!(ui.language, of_floor, floor = Playhead::of(ui.world).analysis.floor);
    let figure = |width, size| hud::figure(ui, width, size).spoken(ui.say("cleaned-label"));
    if ui.screen.is_a_phone() {
        return row(ui.space.snug).child(figure(150.0, ui.text.display)).child(label(of_floor, ui.text.body, ink));
    }
    let size = share_of_height(ui, 0.15, 10.0);
    column(0.0).child(figure(width(ui), size)).child(label(of_floor, ui.text.heading, ink))
}
