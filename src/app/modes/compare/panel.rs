//! The two boards with their counters, and the sentence on where they part.

use super::dialogs::{Explanation, MistakePicker};
use super::pairing::{Comparing, Pairing};
use crate::app::board::Side;
use crate::app::board::framing::board_area;
use crate::app::shell::dialog::Open;
use crate::app::shell::gutter::gutter;
use crate::app::shell::saving::guarded;
use crate::app::shell::status_line::status_line;
use crate::app::state::document::Document;
use crate::app::state::load::Load;
use crate::app::widgets::text::LINE_SPACING;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::lesson::mistake::Mistake;
use crate::lesson::run::Run;
use crate::messages::grouped;
use crate::sentences::lesson::{self, Aspect};

pub fn body(ui: &Ui) -> Element {
    let comparing = ui.get::<Comparing>();
    let comparison = comparing.comparison();
    let wrong_name = match comparison {
        Some(comparison) => lesson::wrong_robot(ui.language, comparison),
        None => lesson::mistake(ui.language, comparing.mistake, Aspect::Name),
    };
    let boards = row(ui.space.gap)
        .stretch()
        .grow()
        .child(board(ui, Side::First, ui.say("correct-robot"), comparison.map(|both| &both.right)))
        .child(board(ui, Side::Second, wrong_name, comparison.map(|both| &both.wrong)));
    let main = column(ui.space.tight).grow().child(boards).child(verdict(ui)).child(status_line(ui, 1));
    row(ui.space.gap).child(gutter(ui)).child(main)
}

fn board(ui: &Ui, side: Side, name: String, run: Option<&Run>) -> Element {
    let at = ui.get::<Comparing>().at;
    let colour = match side {
        Side::First => ui.palette.good,
        Side::Second => ui.palette.bad,
    };
    let count = run.map_or("–".into(), |run| grouped(run.at(at).count));
    let count = label(count, ui.text.figure, ui.palette.text).bold().spoken(name.clone());
    let progress = run.map(|run| lesson::progress(ui.language, run, at)).unwrap_or_default();
    let words = column(0.0).child(label(name, ui.text.lead, colour).bold()).child(label(
        progress,
        ui.text.small,
        ui.palette.muted,
    ));
    column(ui.space.hair).grow().child(row(ui.space.gap).centred().child(count).child(words)).child(board_area(side))
}

fn verdict(ui: &Ui) -> Element {
    let comparing = ui.get::<Comparing>();
    let (text, wants_other_room) = match &comparing.pairing {
        Pairing::Ready(both) => (lesson::comparison(ui.language, both, comparing.at), both.answers_agree()),
        Pairing::Undefined(_) => (ui.say("compare-undefined"), true),
        Pairing::Stale | Pairing::Working(_) => (ui.say("recording"), false),
    };
    let ink = if comparing.parting() == Some(comparing.at) { ui.palette.accent } else { ui.palette.text };
    let two_lines = (2.0 * LINE_SPACING * ui.text.body).ceil() + 2.0;
    let sentence = paragraph(text, ui.text.body, ink).least_height(two_lines).spoken(ui.say("why-label"));
    let mistake = comparing.comparison().map_or(Some(comparing.mistake), |both| both.mistake);
    let buttons = row(ui.space.snug)
        .child(ui.press("choose-mistake", Open(MistakePicker)).with_key().build())
        .child(mistake.map(|mistake| ui.press("explain", Open(Explanation(mistake))).build()))
        .child(mistake.map(|mistake| smallest_room(ui, mistake, wants_other_room)));
    ui.card().child(sentence).child(buttons)
}

fn smallest_room(ui: &Ui, mistake: Mistake, is_wanted: bool) -> Element {
    let load = Load::named(mistake.id(), mistake.smallest_room());
    let is_open = load.room == *ui.get::<Document>().room();
    let id = if is_wanted { "room-that-shows-it" } else { "smallest-room" };
    ui.press(id, guarded(load)).primary_if(is_wanted).enabled(!is_open).build()
}
