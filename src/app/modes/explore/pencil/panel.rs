//! The pencil's screen: the answer, how to draw, and the tools, of which the rarer are folded away.

use super::editor::{EditAction, Editor};
use crate::app::modes::explore::changes::card;
use crate::app::modes::explore::changes::state::Experiment;
use crate::app::modes::explore::state::Tool;
use crate::app::modes::explore::toolbar::with_toolbar;
use crate::app::modes::explore::tools::UseTool;
use crate::app::shell::beside_board::beside_board;
use crate::app::shell::saving::{CopyRoom, SaveRoom};
use crate::app::state::action::Perform;
use crate::app::state::document::Document;
use crate::app::widgets::button::{Button, ButtonStyle};
use crate::app::widgets::{Element, Ui, column, paragraph, row};
use crate::picture::icon::Icon;
use crate::rules::Heading;
use crate::simulation::Playhead;
use crate::words::sentences::rules;
use bevy::prelude::*;

#[derive(PartialEq)]
struct ToggleAllTools;

impl Perform for ToggleAllTools {
    fn perform(&self, world: &mut World) {
        let mut editor = world.resource_mut::<Editor>();
        editor.shows_all_tools = !editor.shows_all_tools;
    }
}

pub fn body(ui: &Ui) -> Element {
    let panel = if ui.screen.is_a_phone() { in_brief(ui) } else { panel(ui) };
    let caption = if is_changed(ui) { "changed-label" } else { "answer-label" };
    beside_board(ui, caption, None, with_toolbar(ui, panel))
}

fn is_changed(ui: &Ui) -> bool {
    !ui.get::<Experiment>().changes.is_empty()
}

fn panel(ui: &Ui) -> Element {
    let keyed = |id, action: EditAction| ui.press(id, action).with_key();
    let put_back = is_changed(ui).then(|| row(0.0).child(card::put_back(ui).build()));
    // The card keeps space for two lines, so that the tools stay still as the answer changes.
    let words =
        column(0.0).least_height(2.8 * ui.text.body).justify(JustifyContent::Center).child(summary(ui, ui.text.body));
    let summary = ui.card().pad(ui.space.inset, ui.space.snug).child(words).child(put_back);
    let tools = ui.card().gap(ui.space.snug).child(ui.small_print(ui.say("edit-how"))).child(chief_tools(ui));
    let tools = tools.child(ui.get::<Editor>().shows_all_tools.then(|| {
        column(ui.space.tight)
            .children(sizes(ui))
            .child(full_row(ui, [keyed("clear", EditAction::Clear), keyed("scatter", EditAction::Scatter)]))
            .child(full_row(ui, [keyed("turn-left", EditAction::TurnLeft), keyed("turn-right", EditAction::TurnRight)]))
            .child(full_row(
                ui,
                [keyed("toggle-wall", EditAction::ToggleWall), keyed("place-robot", EditAction::PlaceRobot)],
            ))
            .child(full_row(ui, [ui.press("redo", EditAction::Redo), ui.press("copy", CopyRoom), save(ui)]))
    }));
    column(ui.space.snug).child(summary).child(tools)
}

/// Lays out the panel for a phone, which has no use for the cursor's buttons. The words are above the buttons, so that
/// the buttons stay still however the words wrap.
fn in_brief(ui: &Ui) -> Element {
    let panel = column(ui.space.tight).justify(JustifyContent::End);
    if ui.get::<Editor>().shows_all_tools {
        let press = |id, action: EditAction| ui.press(id, action);
        let fills = [press("clear", EditAction::Clear), press("scatter", EditAction::Scatter), save(ui)];
        let turns = [
            press("turn-left", EditAction::TurnLeft),
            press("turn-right", EditAction::TurnRight),
            press("redo", EditAction::Redo),
        ];
        return panel.children(sizes(ui)).child(full_row(ui, fills)).child(full_row(ui, turns)).child(chief_tools(ui));
    }
    let summary = column(0.0).least_height(2.8 * ui.text.small).child(summary(ui, ui.text.small));
    panel.child(summary).child(ui.small_print(ui.say("edit-how-by-touch"))).child(chief_tools(ui))
}

/// Says how the run ends, or how a changed robot's answer compares with the problem's.
fn summary(ui: &Ui, size: f32) -> Element {
    let playhead = Playhead::of(ui.world);
    if !is_changed(ui) && playhead.is_recorded() {
        paragraph(rules::summary(ui.language, &playhead.timeline().end().robot), size, ui.palette.text)
    } else if is_changed(ui) && ui.get::<Experiment>().comparison().is_some() {
        card::answers(ui, size)
    } else {
        paragraph(card::why_no_run(ui), size, ui.palette.text)
    }
}

/// Lays out the tools that are never folded away.
fn chief_tools(ui: &Ui) -> Element {
    let way = if ui.get::<Editor>().shows_all_tools { Heading::North } else { Heading::South };
    let fold = ui.press("more-tools", ToggleAllTools).icon(Icon::Chevron(way));
    let done = ui.press("done-editing", UseTool(Tool::None)).styled(ButtonStyle::Primary).with_key();
    full_row(ui, [ui.press("undo", EditAction::Undo), fold, done])
}

fn sizes(ui: &Ui) -> [Element; 2] {
    let room = ui.get::<Document>().room();
    [ui.stepper("rows", room.rows(), EditAction::AddRows), ui.stepper("columns", room.cols(), EditAction::AddColumns)]
}

fn save<'a>(ui: &'a Ui) -> Button<'a> {
    ui.press("save", SaveRoom::default())
}

/// Lays out buttons that share a row between them.
fn full_row<const COUNT: usize>(ui: &Ui, buttons: [Button; COUNT]) -> Element {
    row(ui.space.tight).children(buttons.map(Button::build_stretched))
}
