//! Lays out the screen of one robot: the banner over the board, and the side panel with the flowchart and the story.

use super::code::LiveCode;
use super::code_panel;
use super::story::{self, Story};
use crate::app::modes::explore::changes::card;
use crate::app::modes::explore::flowchart::{RuleBoxes, flowchart};
use crate::app::modes::explore::on_show::OnShow;
use crate::app::modes::explore::state::Suggestion;
use crate::app::modes::explore::toolbar::with_toolbar;
use crate::app::shell::beside_board::beside_board;
use crate::app::shell::rooms::TurnBuiltIn;
use crate::app::state::Way;
use crate::app::state::document::Document;
use crate::app::widgets::{Element, Ui, column, paragraph, row, spacer};
use crate::picture::icon::Icon;
use crate::rules::Heading;
use crate::words::sentences::lesson;
use bevy::prelude::*;

pub fn body(ui: &Ui) -> Element {
    let is_changed = !OnShow::of(ui.world).changes.is_empty();
    let panel = match (ui.get::<LiveCode>().is_open, ui.screen.is_a_phone()) {
        (true, false) => code_panel::panel(ui).width(px(ui.fit(430.0, 560.0))),
        (true, true) => code_panel::panel(ui).height(px((0.32 * ui.screen.size.y).floor())),
        (false, false) => panel(ui, is_changed),
        (false, true) => in_brief(ui, is_changed),
    };
    let caption = if is_changed { "changed-label" } else { "cleaned-label" };
    beside_board(ui, caption, banner(ui, is_changed), with_toolbar(ui, panel))
}

fn panel(ui: &Ui, is_changed: bool) -> Element {
    let height = (ui.screen.size.y - ui.fit(352.0, 412.0)).clamp(240.0, 420.0);
    let chart = ui.card().pad(ui.space.snug, ui.space.snug).child(flowchart(ui, height, RuleBoxes::Buttons));
    let story = if is_changed { card::in_full(ui) } else { story_card(ui) };
    column(ui.space.snug).child(chart).child(story.grow())
}

/// Lays out the story, and under a tick's short one, another mode's suggestion.
fn story_card(ui: &Ui) -> Element {
    /// A lower window has space only for the story.
    const LEAST_HEIGHT_TO_SUGGEST: f32 = 580.0;
    let story = Story::now(ui);
    let has_space = matches!(story, Story::Tick) && ui.screen.size.y >= LEAST_HEIGHT_TO_SUGGEST;
    let suggestion = if has_space { suggestion(ui) } else { None };
    let card = ui.card().pad(ui.space.inset, ui.space.snug).child(ui.scroller(story.in_full(ui)));
    card.child(spacer()).child(suggestion.map(|button| row(0.0).child(button)))
}

fn suggestion(ui: &Ui) -> Option<Element> {
    ui.world.get_resource().and_then(|Suggestion(button)| button(ui))
}

/// Lays out the panel for a phone. Its height is fixed, so that the board stays still as the story changes.
fn in_brief(ui: &Ui, is_changed: bool) -> Element {
    const HEIGHT: f32 = 126.0;
    if is_changed { card::in_brief(ui) } else { story::small_card(ui) }.height(px(HEIGHT))
}

/// Lays out the banner: the problem in brief, over a warning that a rule is changed or else a built-in room's note.
fn banner(ui: &Ui, is_changed: bool) -> Option<Element> {
    /// On a lower phone there is no space for the room's note.
    const LEAST_HEIGHT_FOR_NOTE: f32 = 760.0;
    let question = |size| paragraph(ui.say("problem-in-brief"), size, ui.palette.text).bold();
    let built_in = ui.get::<Document>().unedited_built_in();
    let warning = || paragraph(ui.say("changed-warning"), ui.text.small, ui.palette.bad).bold();
    let note = built_in.map(|built_in| ui.small_print(lesson::note(ui.language, built_in)));
    let note = if is_changed { Some(warning()) } else { note };
    if ui.screen.is_a_phone() {
        if is_changed {
            return Some(column(0.0).child(warning()));
        }
        if ui.get::<LiveCode>().is_open {
            return None;
        }
        let note = if ui.screen.size.y >= LEAST_HEIGHT_FOR_NOTE { note } else { None };
        return Some(column(0.0).child(question(ui.text.small)).child(note));
    }
    let words = column(0.0).grow().child(question(ui.text.body)).child(note);
    let banner = row(ui.space.tight).pad(ui.space.hair, 0.0).child(words);
    if built_in.is_none() {
        return Some(banner);
    }
    let turn = |way, towards, hint| ui.button(TurnBuiltIn(way)).icon(Icon::Chevron(towards)).hint(hint).build();
    let previous = turn(Way::Back, Heading::West, "previous-room-hint");
    let next = turn(Way::Forward, Heading::East, "next-room-hint");
    Some(banner.child(previous).child(next))
}
