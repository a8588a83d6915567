//! The usual body of a mode: the counter, one board, and a panel to its right. On an upright screen it goes below.

use super::gutter::{self, gutter};
use super::hud;
use super::status_line::status_line;
use crate::app::board::framing::board_area;
use crate::app::simulation::Side;
use crate::app::widgets::{Element, Ui, column, row, spacer};
use bevy::prelude::*;

/// Under a board.
const MOST_PANEL_HEIGHT: f32 = 390.0;

/// `caption` is the message over the counter, and the banner goes over the counter and the board.
pub fn beside_board(ui: &Ui, caption: &str, banner: Option<Element>, panel: Element) -> Element {
    if ui.screen.is_upright {
        let tools = row(ui.space.tight).child(gutter::legend_button(ui)).child(gutter::zoom_buttons(ui));
        let heading = hud::counter_line(ui, caption).wrapping().child(spacer()).child(tools);
        return with_panel(
            ui,
            column(ui.space.tight).child(banner).child(heading).child(board_area(Side::First)),
            panel,
        );
    }
    let counter = hud::counter(ui, caption, gutter::width(ui) - ui.space.snug);
    let middle = row(0.0).stretch().grow().child(gutter(ui, Some(counter))).child(board_area(Side::First));
    with_panel(ui, column(ui.space.tight).child(banner).child(middle), panel)
}

/// The panel has the usual width, unless it has its own.
pub fn with_panel(ui: &Ui, left: Element, panel: Element) -> Element {
    if ui.screen.is_upright {
        return column(ui.space.tight).child(left.grow()).child(below(ui, panel)).child(status_line(ui, 1));
    }
    let panel_width = match panel.node.width {
        Val::Auto => px((0.34 * ui.screen.size.x).clamp(ui.fit(384.0, 460.0), 540.0)),
        own => own,
    };
    let right = column(ui.space.tight).width(panel_width).child(panel.grow()).child(status_line(ui, 2));
    row(ui.space.gap).child(left.grow()).child(right)
}

/// A panel with no height of its own scrolls, so that the board keeps its share.
fn below(ui: &Ui, panel: Element) -> Element {
    if panel.node.height != Val::Auto {
        return panel;
    }
    let height = MOST_PANEL_HEIGHT.min(0.46 * ui.screen.size.y).floor();
    let content = column(0.0).least_height(height).child(unsquashed(panel.grow()));
    column(0.0).height(px(height)).child(ui.scroller(content))
}

/// Makes what grows in a column at least as tall as what it holds.
fn unsquashed(mut element: Element) -> Element {
    element.node.flex_basis = Val::Auto;
    if element.node.flex_direction == FlexDirection::Column {
        element.children = element.children.into_iter().map(unsquashed).collect();
    }
    element
}
