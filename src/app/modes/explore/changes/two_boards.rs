//! The correct robot beside a wrong one: the two boards with their counters, and the sentence on where the robots part.

use super::actions::ToggleTwoBoards;
use super::card;
use super::runs::Comparing;
use super::state::{Experiment, Pairing};
use crate::app::board::Shown;
use crate::app::board::framing::board_area;
use crate::app::modes::explore::bare;
use crate::app::modes::explore::state::BareLayout;
use crate::app::modes::explore::toolbar::toolbar;
use crate::app::shell::gutter::{self, Unfolded, fold_button, gutter};
use crate::app::shell::status_line::status_line;
use crate::app::state::document::Document;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::lesson::route::Route;
use crate::picture::palette::Rgb;
use crate::simulation::Side;
use crate::words::messages::grouped;
use crate::words::sentences::{changes, lesson};
use bevy::prelude::*;

/// The width of a robot's count and name, where they stand beside its board.
const WORDS_WIDTH: f32 = 140.0;
/// The width of the verdict's card on a phone held sideways.
const VERDICT_WIDTH: f32 = 340.0;
/// The toolbar's width, under two boards.
const TOOLBAR_WIDTH: f32 = 420.0;
/// An upright screen this tall stacks the boards. On a lower one they are larger side by side.
const LEAST_HEIGHT_TO_STACK: f32 = 780.0;

pub fn body(ui: &Ui) -> Element {
    let experiment = ui.get::<Experiment>();
    let comparison = experiment.comparison();
    let wrong_name = match comparison {
        Some(comparison) => lesson::wrong_robot(ui.language, comparison),
        None => changes::name(ui.language, experiment.changes),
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
        return ui
            .abreast(ui.space.tight)
            .child(boards)
            .child(column(ui.space.snug).width(width).child(ui.share(verdict(ui))).child(toolbar(ui)));
    }
    let foot = row(ui.space.gap).child(status_line(ui, 1).grow()).child(toolbar(ui).width(px(TOOLBAR_WIDTH)));
    let main = column(ui.space.snug).grow().child(boards).child(verdict(ui)).child(foot);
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
    if side == Side::First || !matches!(ui.get::<Experiment>().pairing, Pairing::Undefined(_)) {
        return board_area(side);
    }
    let words = paragraph(card::why_no_run(ui), ui.text.body, ui.palette.text);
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
    let text = match &ui.get::<Experiment>().pairing {
        Pairing::Ready(both) => lesson::comparison(ui.language, both, comparing.at),
        Pairing::Undefined(_) => ui.say("compare-undefined"),
        Pairing::None | Pairing::Working(_) => ui.say("recording"),
    };
    let ink = if comparing.is_at_fault() { ui.palette.accent } else { ui.palette.text };
    (text, ink)
}

/// Lays out the card under the boards: the sentence, and the buttons.
fn verdict(ui: &Ui) -> Element {
    let experiment = ui.get::<Experiment>();
    let (text, ink) = story(ui);
    let sentence = ui.reason(text, if ui.screen.is_a_phone() { ui.text.small } else { ui.text.body }, ink);
    let is_changed = !experiment.changes.is_empty();
    // A phone has space only for the buttons that matter most.
    let is_roomy = !ui.screen.is_a_phone();
    let buttons = [
        experiment.way_back.map(|way_back| ui.press("back-to-code", way_back).with_key()),
        if is_roomy { card::to_parting(ui) } else { None },
        experiment.has_ticks().then(|| ui.press("one-board", ToggleTwoBoards)),
        card::explain(ui),
        (is_changed && (is_roomy || card::wants_other_room(ui))).then(|| card::telling_room(ui)),
        Some(if is_changed { card::put_back(ui) } else { card::put_back(ui).text(ui.say("correct-robot-alone")) }),
    ];
    let buttons = row(ui.space.tight)
        .wrapping()
        .child((is_roomy && !ui.get::<Unfolded>().0).then(|| fold_button(ui)))
        .children(buttons.into_iter().flatten().map(|button| button.build()));
    let sentence = if ui.screen.is_sideways { column(0.0).grow().child(ui.scroller(sentence)) } else { sentence };
    ui.card().pad(ui.space.gap, ui.space.snug).child(sentence).child(buttons)
}
