//! Compare's screen: the two boards with their counters, and the sentence on where the robots part.

use super::dialogs::{Explanation, MisreadingPicker};
use super::pairing::{Comparing, Pairing};
use crate::app::board::Shown;
use crate::app::board::framing::board_area;
use crate::app::modes::watch::{BareLayout, bare};
use crate::app::shell::dialog::Open;
use crate::app::shell::gutter::{self, Unfolded, fold_button, gutter};
use crate::app::shell::saving::guarded;
use crate::app::shell::status_line::status_line;
use crate::app::state::document::{Document, Load, RoomName};
use crate::app::state::transport::Transport;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row, spacer};
use crate::lesson::misreading::Misreading;
use crate::lesson::route::Route;
use crate::picture::palette::Rgb;
use crate::simulation::Side;
use crate::words::messages::{grouped, say};
use crate::words::sentences::lesson::{self, Aspect};
use bevy::prelude::*;

/// The width of a robot's count and name, where they stand beside its board.
const WORDS_WIDTH: f32 = 140.0;
/// The width of the verdict's card on a phone held sideways.
const VERDICT_WIDTH: f32 = 270.0;
/// An upright screen this tall stacks the boards. On a lower one they are larger side by side.
const LEAST_HEIGHT_TO_STACK: f32 = 780.0;

pub fn body(ui: &Ui) -> Element {
    let comparing = ui.get::<Comparing>();
    let comparison = comparing.comparison();
    let wrong_name = match comparison {
        Some(comparison) => lesson::wrong_robot(ui.language, comparison),
        None => lesson::misreading(ui.language, comparing.misreading, Aspect::Name),
    };
    let is_stacked = ui.screen.is_upright && ui.screen.size.y >= LEAST_HEIGHT_TO_STACK;
    let boards = if is_stacked { column(ui.space.gap) } else { row(ui.space.gap).stretch() };
    let boards = boards
        .grow()
        .child(board(ui, Side::First, ui.say("correct-robot"), comparison.map(|both| &both.right)))
        .child(board(ui, Side::Second, wrong_name, comparison.map(|both| &both.wrong)));
    if ui.get::<BareLayout>().is_on {
        let (text, ink) = story(ui);
        return column(ui.space.snug).children([
            boards,
            ui.reason(text, ui.text.heading, ink),
            bare::foot(ui, "bare-keys"),
        ]);
    }
    if ui.screen.is_a_phone() {
        let boards = column(0.0).grow().child(boards).child(status_line(ui, 1));
        let width = if ui.screen.is_upright { Val::Auto } else { px(VERDICT_WIDTH) };
        return ui.abreast(ui.space.tight).child(boards).child(verdict(ui).width(width));
    }
    let main = column(ui.space.snug).grow().child(boards).child(verdict(ui)).child(status_line(ui, 1));
    let has_gutter = ui.get::<Unfolded>().0;
    row(ui.space.gap).child(has_gutter.then(|| gutter(ui, None))).child(main)
}

/// Lays out one robot's board, with its count, its name and whether it has stopped.
fn board(ui: &Ui, side: Side, name: String, run: Option<&Route>) -> Element {
    let at = ui.get::<Comparing>().at;
    let colour = match side {
        Side::First => ui.palette.good,
        Side::Second => ui.palette.bad,
    };
    let count = run.map_or("–".into(), |run| grouped(run.at(at).count));
    let progress = run.map(|run| lesson::progress(ui.language, run, at)).unwrap_or_default();
    let progress = label(progress, ui.text.small, ui.palette.muted);
    let counter = |size| label(&count, size, ui.palette.text).bold().spoken(name.clone());
    // A board is centred in its space, so its words shift by the board's margin to stay next to it.
    let margin = Shown::on(side, ui.world).or(Shown::on(Side::First, ui.world)).map(Shown::margin).unwrap_or_default();
    if has_space_beside(ui) {
        let name = ui.sentence(&name, colour).bold();
        let words = column(ui.space.hair).width(px(WORDS_WIDTH)).justify(JustifyContent::Center);
        let words = words.child(counter(ui.text.display)).child(name).child(progress);
        // The words go on the outside, so that the boards stand together.
        let halves = match side {
            Side::First => {
                [words.align(AlignItems::End).style(|node| node.left = px(margin.x - ui.space.snug)), board_area(side)]
            }
            Side::Second => {
                [board_or_reason(ui, side), words.style(|node| node.right = px(margin.x)).pad(ui.space.gap, 0.0)]
            }
        };
        return row(0.0).stretch().grow().pad(ui.space.gap, 0.0).children(halves);
    }
    let title = if ui.screen.is_a_phone() {
        paragraph(&name, ui.text.small, colour)
    } else {
        label(&name, ui.text.lead, colour)
    };
    let words = column(0.0).child(title.bold()).child(progress);
    let words = if ui.screen.is_a_phone() {
        words.grow().least_height(2.0 * ui.text.figure).justify(JustifyContent::Center)
    } else {
        words
    };
    let heading = row(ui.space.gap).centred().child(counter(ui.text.figure)).child(words);
    let heading = heading.style(|node| node.top = px(margin.y));
    column(ui.space.hair).grow().child(heading).child(board_or_reason(ui, side))
}

/// Returns the space for a board. A robot that cannot start has no run to draw, so its space says where it would start.
fn board_or_reason(ui: &Ui, side: Side) -> Element {
    let comparing = ui.get::<Comparing>();
    let (Side::Second, Pairing::Undefined(room)) = (side, &comparing.pairing) else { return board_area(side) };
    let start = comparing.misreading.start(room.start()).cell;
    let id = if room.contains(start) { "starts-on-wall" } else { "starts-outside" };
    let words =
        paragraph(say!(ui.language, id, cell = start, right = room.start().cell), ui.text.body, ui.palette.text);
    column(0.0).grow().justify(JustifyContent::Center).child(ui.card().child(words))
}

/// Tests whether the boards are larger with their words beside them than with their words above.
fn has_space_beside(ui: &Ui) -> bool {
    let room = ui.get::<Document>().room();
    let gutter = if ui.get::<Unfolded>().0 { gutter::width(ui) } else { 0.0 };
    // These estimate one board's space. The numbers allow for the padding, the bars and the verdict.
    let width = (ui.screen.size.x - gutter) / 2.0 - WORDS_WIDTH - 70.0;
    let height = ui.screen.size.y - if ui.get::<BareLayout>().is_on { 170.0 } else { 340.0 };
    !ui.screen.is_a_phone() && room.area() < 1000 && width / room.cols() as f32 > height / room.rows() as f32
}

/// Returns the sentence on how the robots compare so far, and its colour.
fn story(ui: &Ui) -> (String, Rgb) {
    let comparing = ui.get::<Comparing>();
    let text = match &comparing.pairing {
        Pairing::Ready(both) => lesson::comparison(ui.language, both, comparing.at),
        Pairing::Undefined(_) => ui.say("compare-undefined"),
        Pairing::Stale | Pairing::Working(_) => ui.say("recording"),
    };
    let ink = if comparing.parting() == Some(comparing.at) { ui.palette.accent } else { ui.palette.text };
    (text, ink)
}

/// Lays out the card under the boards: the sentence, and the buttons.
fn verdict(ui: &Ui) -> Element {
    let comparing = ui.get::<Comparing>();
    let wants_other_room = match &comparing.pairing {
        Pairing::Ready(both) => both.answers_agree(),
        Pairing::Undefined(_) => true,
        Pairing::Stale | Pairing::Working(_) => false,
    };
    let (text, ink) = story(ui);
    let sentence = ui.reason(text, ui.text.body, ink);
    let misreading = comparing.misreading_on_show();
    let buttons = row(ui.space.snug)
        .wrapping()
        .child((!ui.get::<Unfolded>().0 && !ui.screen.is_a_phone()).then(|| fold_button(ui)))
        .child(comparing.way_back.map(|way_back| ui.press("back-to-code", way_back).with_key().build()))
        .child(to_parting(ui))
        .child((!ui.screen.is_a_phone()).then(spacer))
        .child(ui.press("choose-mistake", Open(MisreadingPicker)).with_key().build())
        .child(misreading.map(|misreading| ui.press("explain", Open(Explanation(misreading))).build()))
        .child(misreading.map(|misreading| smallest_room(ui, misreading, wants_other_room)));
    let sentence = if ui.screen.is_sideways { column(0.0).grow().child(ui.scroller(sentence)) } else { sentence };
    ui.card().child(sentence).child(buttons)
}

fn to_parting(ui: &Ui) -> Option<Element> {
    let comparing = ui.get::<Comparing>();
    let parting = comparing.parting()?;
    Some(ui.press("to-parting", Transport::Seek(parting)).enabled(parting != comparing.at).build())
}

/// Returns the button that opens the misreading's smallest room. `is_wanted` makes it stand out, for when the open room
/// does not show the misreading.
fn smallest_room(ui: &Ui, misreading: Misreading, is_wanted: bool) -> Element {
    let load = Load::named(RoomName::Counterexample, misreading.smallest_room());
    let is_open = load.room == *ui.get::<Document>().room();
    let id = if is_wanted { "room-that-shows-it" } else { "smallest-room" };
    ui.press(id, guarded(load)).primary_if(is_wanted).enabled(!is_open).build()
}
