//! The usual body of a mode: the gutter, one board, and a panel to its right.

use super::gutter::gutter;
use super::status_line::status_line;
use crate::app::board::Side;
use crate::app::board::framing::board_area;
use crate::app::widgets::{Element, Ui, column, row};
use bevy::prelude::*;

/// The banner goes over the board.
pub fn beside_board(ui: &Ui, banner: Option<Element>, panel: Element) -> Element {
    let board = column(ui.space.tight).grow().child(banner).child(board_area(Side::First));
    let middle = row(ui.space.gap).stretch().grow().child(gutter(ui)).child(board);
    let left = column(ui.space.hair).grow().child(middle).child(status_line(ui, 2));
    let panel_width = (0.36 * ui.screen.size.x).clamp(ui.fit(376.0, 460.0), 540.0);
    row(ui.space.gap).child(left).child(panel.width(px(panel_width)))
}
