//! The live answer, and the editor's tools.

use super::editor::EditAction;
use crate::app::shell::saving::{CopyRoom, SaveRoom};
use crate::app::simulation::Playhead;
use crate::app::state::document::Document;
use crate::app::widgets::button::Button;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::sentences::rules;
use bevy::prelude::*;

pub fn panel(ui: &Ui) -> Element {
    column(ui.space.gap).child(summary(ui)).child(tools(ui))
}

fn summary(ui: &Ui) -> Element {
    let playhead = Playhead::of(ui.world);
    let end = playhead.timeline().end().robot;
    let summary = if playhead.is_recorded() { rules::summary(ui.language, &end) } else { ui.say("recording") };
    ui.card().child(paragraph(summary, ui.text.body, ui.palette.text))
}

fn tools(ui: &Ui) -> Element {
    let document = ui.get::<Document>();
    let keyed = |id, action: EditAction| ui.press(id, action).with_key();
    let pair = |left: Button, right: Button| row(ui.space.snug).child(left.build().grow()).child(right.build().grow());
    let save = ui.press("save", SaveRoom::default()).primary_if(document.has_unsaved_edits());
    let at_cursor = pair(keyed("toggle-wall", EditAction::ToggleWall), keyed("place-robot", EditAction::PlaceRobot));
    let how = if ui.screen.is_upright { ui.say("edit-how-by-touch") } else { ui.say("edit-how") };
    ui.card()
        .grow()
        .gap(ui.space.snug)
        .child(ui.small_print(how))
        .child(pair(keyed("turn-left", EditAction::TurnLeft), keyed("turn-right", EditAction::TurnRight)))
        // A finger cannot move the cursor without painting.
        .child((!ui.screen.is_upright).then_some(at_cursor))
        .child(side(ui, "rows", document.room().rows(), EditAction::AddRows))
        .child(side(ui, "columns", document.room().cols(), EditAction::AddColumns))
        .child(pair(keyed("clear", EditAction::Clear), keyed("scatter", EditAction::Scatter)))
        .child(pair(ui.press("undo", EditAction::Undo), ui.press("redo", EditAction::Redo)))
        .child(pair(ui.press("copy", CopyRoom), save))
}

/// A length of the room, between the buttons that change it.
fn side(ui: &Ui, id: &str, length: usize, grow: fn(isize) -> EditAction) -> Element {
    const WIDTH: f32 = 48.0;
    let name = ui.say(id);
    let step = |by: isize| {
        let text = format!("{by:+}").replace('-', "−");
        ui.button(grow(by)).text(&text).build().width(px(WIDTH)).spoken(format!("{name} {text}"))
    };
    let length = label(length.to_string(), ui.text.body, ui.palette.text).bold();
    row(ui.space.tight)
        .child(label(&name, ui.text.control, ui.palette.text).grow())
        .children([step(-10), step(-1)])
        .child(row(0.0).centred().width(px(WIDTH)).child(length))
        .children([step(1), step(10)])
}
