//! The live answer, and the editor's tools.

use super::EditAction;
use crate::app::files::FileAction;
use crate::app::modes::watch::counter;
use crate::app::ui::Ui;
use crate::app::ui::element::{Element, column, label, row};
use crate::app::ui::widgets::{Button, Kind, button};
use crate::messages::say;
use crate::rules::Rule;
use bevy::prelude::*;

pub fn panel(ui: &Ui) -> Element {
    let (room, history, end) = (ui.document.room(), &ui.document.history, ui.playhead.analysis.timeline.end().robot);
    let summary = match ui.playhead.is_recorded() {
        true => say!(
            ui.language(),
            "run-summary",
            cell = end.pose().cell,
            moves = end.moves(),
            back = end.uses(Rule::BackUp)
        ),
        false => ui.say("recording"),
    };
    let answer = counter(ui, "answer-label", end.cleaned(), room.start()).child(ui.small_print(summary));

    let pair = |buttons: [Button; 2]| row(6.0).children(buttons.map(|button| button.build(ui).grow()));
    let side = |id: &str, length: usize, grow: fn(isize) -> EditAction| {
        let step = |by: isize| button(grow(by)).text(format!("{by:+}").replace('-', "−")).build(ui).width(px(48));
        let length = row(0.0).centred().width(px(48)).child(label(length.to_string(), 16.0, ui.palette().text).bold());
        let name = label(ui.say(id), ui.fit(14.0, 15.0), ui.palette().text).grow();
        row(4.0).child(name).child(step(-10)).child(step(-1)).child(length).child(step(1)).child(step(10))
    };
    let tools = ui
        .card()
        .grow()
        .style(|node| node.row_gap = px(ui.fit(6.0, 10.0)))
        .child(ui.small_print(ui.say("edit-how")))
        .child(pair([
            ui.press("turn-left", EditAction::TurnLeft).key("Q"),
            ui.press("turn-right", EditAction::TurnRight).key("E"),
        ]))
        .child(pair([
            ui.press("toggle-wall", EditAction::ToggleWall).key("Space"),
            ui.press("place-robot", EditAction::PlaceRobot).key("P"),
        ]))
        .child(side("rows", room.rows(), |rows| EditAction::Grow { rows, cols: 0 }))
        .child(side("columns", room.cols(), |cols| EditAction::Grow { rows: 0, cols }))
        .child(pair([
            ui.press("clear", EditAction::Clear).key("Delete"),
            ui.press("scatter", EditAction::Scatter).key("G"),
        ]))
        .child(pair([
            ui.press("undo", EditAction::Undo).enabled(history.can_undo()),
            ui.press("redo", EditAction::Redo).enabled(history.can_redo()),
        ]))
        .child(pair([
            ui.press("copy", FileAction::Copy(room.clone())),
            ui.press("save", FileAction::Save { then: None }).kind(if ui.document.has_unsaved_edits() {
                Kind::Primary
            } else {
                Kind::Plain
            }),
        ]));
    column(ui.gap()).child(answer).child(tools)
}
