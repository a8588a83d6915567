//! The usual body of a mode: the counter, one board, and a panel to its right. On an upright screen the panel goes
//! below.

use super::gutter::{self, gutter};
use super::hud;
use super::status_line::status_line;
use crate::app::board::framing::board_area;
use crate::app::widgets::{Element, Ui, column, row, spacer};
use crate::simulation::Side;
use bevy::prelude::*;

/// Describes the body. `caption` is the id of the message over the counter, and `banner` goes above the counter and the
/// board.
pub fn beside_board(ui: &Ui, caption: &str, banner: Option<Element>, panel: Element) -> Element {
    if ui.screen.is_a_phone() {
        return on_a_phone(ui, caption, banner, panel);
    }
    let counter = hud::counter(ui, caption, gutter::width(ui) - ui.space.snug);
    let middle = row(0.0).stretch().grow().child(gutter(ui, Some(counter))).child(board_area(Side::First));
    let left = column(ui.space.tight).child(banner).child(middle);
    // The panel has the usual width, unless it has its own.
    let panel_width = match panel.node.width {
        Val::Auto => px((0.34 * ui.screen.size.x).clamp(ui.fit(384.0, 460.0), 540.0)),
        own => own,
    };
    let right = column(ui.space.tight).width(panel_width).child(panel.grow()).child(status_line(ui, 2));
    row(ui.space.gap).child(left.grow()).child(right)
}

/// Describes the body on a phone. The board gets the space that the panel does not need, and shrinks for a long status,
/// so that no button moves.
fn on_a_phone(ui: &Ui, caption: &str, banner: Option<Element>, panel: Element) -> Element {
    let tools = row(ui.space.tight).child(gutter::legend_button(ui)).child(gutter::zoom_buttons(ui));
    let heading = hud::counter_line(ui, caption).wrapping().child(spacer()).child(tools);
    let board = column(0.0).grow().child(board_area(Side::First)).child(status_line(ui, 1));
    if ui.screen.is_upright {
        return column(ui.space.tight).child(banner).child(heading).child(board).child(panel);
    }
    let right = column(ui.space.tight).width(px(sideways_panel_width(ui))).child(heading).child(panel.grow());
    row(ui.space.gap).child(board).child(right)
}

/// Returns the panel's width on a sideways phone. It is about as wide as an upright phone, so that the same panel
/// serves both.
pub fn sideways_panel_width(ui: &Ui) -> f32 {
    (0.5 * ui.screen.size.x).clamp(350.0, 420.0).floor()
}
