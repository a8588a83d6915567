//! Watch's side panel, with the flowchart and the story, and the banner over the board.

use super::code::{CodeAction, LiveCode};
use super::flowchart::{RuleBoxes, flowchart, rules_button};
use super::state::Suggestion;
use super::story::{self, Story};
use crate::app::shell::rooms::TurnBuiltIn;
use crate::app::state::Way;
use crate::app::state::document::Document;
use crate::app::widgets::{Element, Ui, column, paragraph, row, spacer};
use crate::picture::icon::Icon;
use crate::rules::Heading;
use crate::words::sentences::lesson;
use bevy::prelude::*;

pub fn panel(ui: &Ui) -> Element {
    let height = (ui.screen.size.y - ui.fit(330.0, 405.0)).clamp(215.0, 380.0);
    let chart = ui.card().pad(ui.space.snug, ui.space.snug).child(flowchart(ui, height, RuleBoxes::Buttons));
    let story = ui.card().grow().child(ui.scroller(Story::now(ui).in_full(ui))).child(spacer()).child(offers(ui));
    column(ui.space.snug).child(chart).child(story)
}

/// Lays out the panel for a phone. Its height is fixed, so that the board stays still as the story changes.
pub fn in_brief(ui: &Ui) -> Element {
    const HEIGHT: f32 = 160.0;
    let buttons = offers(ui).child(rules_button(ui));
    column(ui.space.snug).height(px(HEIGHT)).child(story::small_card(ui).grow()).child(buttons)
}

/// Returns the row of buttons under the story: another mode's suggestion, and the one that opens the code.
fn offers(ui: &Ui) -> Element {
    let show_code = ui.press("show-code", CodeAction::Toggle).with_key().hint("show-code-hint").build();
    let suggestion = ui.world.get_resource().and_then(|Suggestion(button)| button(ui));
    row(ui.space.tight).child(suggestion).child(spacer()).child(show_code)
}

/// Lays out the banner: the problem in brief and, while a built-in room is unedited, what to watch for in it.
pub fn banner(ui: &Ui) -> Option<Element> {
    /// On a lower phone there is no space for the room's note.
    const LEAST_HEIGHT_FOR_NOTE: f32 = 760.0;
    let question = |size| paragraph(ui.say("problem-in-brief"), size, ui.palette.text).bold();
    let built_in = ui.get::<Document>().unedited_built_in();
    let note = built_in.map(|built_in| ui.small_print(lesson::note(ui.language, built_in)));
    if ui.screen.is_a_phone() {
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
    let previous = turn(Way::Back, Heading::West, "previous-lesson-hint");
    let next = turn(Way::Forward, Heading::East, "next-lesson-hint");
    Some(banner.child(previous).child(next))
}
