//! Edit's panel: a summary of the run, and the tools.

use super::editor::EditAction;
use crate::app::shell::saving::{CopyRoom, SaveRoom};
use crate::app::state::document::Document;
use crate::app::widgets::button::Button;
use crate::app::widgets::{Element, Ui, column, paragraph, row};
use crate::simulation::Playhead;
use crate::words::sentences::rules;
use bevy::prelude::*;

pub fn panel(ui: &Ui) -> Element {
    if ui.screen.is_a_phone() {
        return in_brief(ui);
    }
    column(ui.space.gap).child(ui.card().child(paragraph(summary(ui), ui.text.body, ui.palette.text))).child(tools(ui))
}

/// Lays out the panel for a phone, which has no use for the cursor's buttons. The words are above the buttons, so that
/// the buttons stay still however the words wrap.
fn in_brief(ui: &Ui) -> Element {
    let document = ui.get::<Document>();
    let full_row = |buttons: Vec<Button>| {
        let stretched = |button: Button| button.build().pad(ui.space.tight, 0.0).style(|node| node.flex_grow = 1.0);
        row(ui.space.tight).children(buttons.into_iter().map(stretched))
    };
    let press = |id, action: EditAction| ui.press(id, action);
    let save = ui.press("save", SaveRoom::default()).primary_if(document.has_unsaved_edits());
    let turns = [press("turn-left", EditAction::TurnLeft), press("turn-right", EditAction::TurnRight)];
    let history = [press("undo", EditAction::Undo), press("redo", EditAction::Redo)];
    let words = if document.has_unsaved_edits() {
        paragraph(summary(ui), ui.text.small, ui.palette.text)
    } else {
        ui.small_print(ui.say("edit-how-by-touch"))
    };
    column(ui.space.tight)
        .justify(JustifyContent::End)
        .child(column(0.0).least_height(4.2 * ui.text.small).justify(JustifyContent::Center).child(words))
        .child(full_row(turns.into_iter().chain(history).collect()))
        .child(ui.stepper("rows", document.room().rows(), EditAction::AddRows))
        .child(ui.stepper("columns", document.room().cols(), EditAction::AddColumns))
        .child(full_row(vec![press("clear", EditAction::Clear), press("scatter", EditAction::Scatter), save]))
}

fn summary(ui: &Ui) -> String {
    let playhead = Playhead::of(ui.world);
    let end = playhead.timeline().end().robot;
    if playhead.is_recorded() { rules::summary(ui.language, &end) } else { ui.say("recording") }
}

fn tools(ui: &Ui) -> Element {
    let document = ui.get::<Document>();
    let keyed = |id, action: EditAction| ui.press(id, action).with_key();
    let pair = |left: Button, right: Button| row(ui.space.snug).child(left.build().grow()).child(right.build().grow());
    let save = ui.press("save", SaveRoom::default()).primary_if(document.has_unsaved_edits());
    let at_cursor = pair(keyed("toggle-wall", EditAction::ToggleWall), keyed("place-robot", EditAction::PlaceRobot));
    ui.card()
        .grow()
        .gap(ui.space.snug)
        .child(ui.small_print(ui.say("edit-how")))
        .child(pair(keyed("turn-left", EditAction::TurnLeft), keyed("turn-right", EditAction::TurnRight)))
        .child(at_cursor)
        .child(ui.stepper("rows", document.room().rows(), EditAction::AddRows))
        .child(ui.stepper("columns", document.room().cols(), EditAction::AddColumns))
        .child(pair(keyed("clear", EditAction::Clear), keyed("scatter", EditAction::Scatter)))
        .child(pair(ui.press("undo", EditAction::Undo), ui.press("redo", EditAction::Redo)))
        .child(pair(ui.press("copy", CopyRoom), save))
}
