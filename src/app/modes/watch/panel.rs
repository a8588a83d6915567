//! The flowchart, the reason, and what the room is about.

use super::Suggestion;
use super::code::{CodeAction, LiveCode};
use super::flowchart::{Rules, flowchart, rules_button};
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
    let chart = ui.card().pad(ui.space.snug, ui.space.snug).child(flowchart(ui, height, Rules::Buttons));
    let story = ui.card().grow().child(ui.scroller(Story::now(ui).in_full(ui))).child(spacer()).child(offers(ui));
    column(ui.space.snug).child(chart).child(story)
}

/// For a phone. Its height is fixed, so that the board stays still as the reason changes.
pub fn in_brief(ui: &Ui) -> Element {
    const HEIGHT: f32 = 160.0;
    let buttons = offers(ui).child(rules_button(ui));
    column(ui.space.snug).height(px(HEIGHT)).child(story::small_card(ui).grow()).child(buttons)
}

fn offers(ui: &Ui) -> Element {
    let show_code = ui.press("show-code", CodeAction::Toggle).with_key().hint("show-code-hint").build();
    let suggestion = ui.world.get_resource().and_then(|Suggestion(button)| button(ui));
    row(ui.space.tight).child(suggestion).child(spacer()).child(show_code)
}

/// What is asked, and what to watch for in a lesson's room for as long as it is unedited.
pub fn banner(ui: &Ui) -> Option<Element> {
    let question = |size| paragraph(ui.say("problem-in-brief"), size, ui.palette.text).bold();
    let current = ui.get::<Document>().unedited_built_in();
    let note = current.map(|current| ui.small_print(lesson::note(ui.language, current)));
    if ui.screen.is_a_phone() {
        let both = column(0.0).child(question(ui.text.small)).child(note.filter(|_| ui.screen.size.y >= 760.0));
        return (!ui.get::<LiveCode>().is_open).then_some(both);
    }
    let turn = |way, towards, hint| ui.button(TurnBuiltIn(way)).icon(Icon::Chevron(towards)).hint(hint).build();
    let turns =
        [turn(Way::Back, Heading::West, "previous-lesson-hint"), turn(Way::Forward, Heading::East, "next-lesson-hint")];
    let words = column(0.0).grow().child(question(ui.text.body)).child(note);
    Some(
        row(ui.space.tight)
            .pad(ui.space.hair, 0.0)
            .child(words)
            .children(turns.into_iter().filter(|_| current.is_some())),
    )
}
