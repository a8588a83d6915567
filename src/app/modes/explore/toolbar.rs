//! The row of buttons that every activity has: the pencil, the rules, Predict and the code.

use super::changes::dialogs::ChangeList;
use super::changes::state::Experiment;
use super::flowchart::ChartToChange;
use super::on_show::is_watching;
use super::state::Tool;
use super::tools::ToggleTool;
use super::watch::code::{CodeAction, LiveCode};
use crate::app::shell::dialog::Open;
use crate::app::state::action::Action;
use crate::app::widgets::button::Button;
use crate::app::widgets::{Element, Ui, column, row};
use crate::picture::icon::Icon;

pub fn toolbar(ui: &Ui) -> Element {
    let tool = *ui.get::<Tool>();
    // A phone has no flowchart on screen, so its button opens one.
    let has_chart_dialog = ui.screen.is_a_phone() && is_watching(ui.world);
    let change: Action = if has_chart_dialog { Open(ChartToChange).into() } else { Open(ChangeList).into() };
    let shows_code = is_watching(ui.world) && ui.get::<LiveCode>().is_open;
    let buttons = [
        ui.press("edit-room", ToggleTool(Tool::Pencil))
            .icon(Icon::Pencil)
            .chosen(tool == Tool::Pencil)
            .hint("edit-room-hint"),
        ui.press("change-a-rule", change)
            .chosen(tool != Tool::Predict && !ui.get::<Experiment>().changes.is_empty())
            .hint("change-a-rule-hint"),
        ui.switch("predict", tool == Tool::Predict, ToggleTool(Tool::Predict))
            .chosen(tool == Tool::Predict)
            .hint("predict-hint"),
        ui.press("show-code", CodeAction::Toggle).chosen(shows_code).hint("show-code-hint"),
    ];
    row(ui.space.tight).children(buttons.map(Button::build_stretched))
}

/// Puts the toolbar over a panel, or on a phone under it, where it stays still whatever the panel's height.
pub fn with_toolbar(ui: &Ui, panel: Element) -> Element {
    let both = column(ui.space.snug).width(panel.node.width);
    if ui.screen.is_upright {
        both.child(panel).child(toolbar(ui))
    } else if ui.screen.is_sideways {
        both.child(panel.grow()).child(toolbar(ui))
    } else {
        both.child(toolbar(ui)).child(panel.grow())
    }
}
