//! The usual body of a mode: the counter, one board, and a panel to its right.

use super::gutter::{self, gutter};
use super::hud;
use super::status_line::status_line;
use crate::app::board::framing::board_area;
use crate::app::board::{Shown, Side};
use crate::app::widgets::{Element, Ui, column, row};
use bevy::prelude::*;

/// `caption` is the message over the counter, and the banner goes over the counter and the board.
pub fn beside_board(ui: &Ui, caption: &str, banner: Option<Element>, panel: Element) -> Element {
    let count = Shown::on(Side::First, ui.world).map_or(0, |shown| shown.scene.cleaned);
    let counter = hud::counter(ui, caption, count, gutter::width(ui) - ui.space.snug);
    let middle = row(0.0).stretch().grow().child(gutter(ui, Some(counter))).child(board_area(Side::First));
    with_panel(ui, column(ui.space.tight).child(banner).child(middle), panel)
}

/// The panel has the usual width, unless it has its own.
pub fn with_panel(ui: &Ui, left: Element, panel: Element) -> Element {
    let panel_width = match panel.node.width {
        Val::Auto => px((0.34 * ui.screen.size.x).clamp(ui.fit(384.0, 460.0), 540.0)),
        own => own,
    };
    let right = column(ui.space.tight).width(panel_width).child(panel.grow()).child(status_line(ui, 2));
    row(ui.space.gap).child(left.grow()).child(right)
}
