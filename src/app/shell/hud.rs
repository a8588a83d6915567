//! The counter, and the reason for the latest tick.

use crate::app::state::clock::Clock;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::simulation::{Counter, Playhead};
use crate::words::messages::{grouped, say};
use crate::words::sentences::rules;

/// Above this many ticks a second, a tick's sentence is gone before it can be read.
const FASTEST_READ: f64 = 4.0;

/// The count out of the floor, as large as this width allows the floor's own count to be.
pub fn counter(ui: &Ui, caption: &str, width: f32) -> Element {
    let floor = Playhead::of(ui.world).analysis.floor;
    let of_floor = say!(ui.language, "of-floor", floor = floor);
    column(0.0)
        .centred()
        .child(ui.caption(caption))
        .child(figure(ui, width, ui.text.display).spoken(ui.say(caption)))
        .child(paragraph(of_floor, ui.text.control, ui.palette.muted))
}

/// The same, on one line.
pub fn counter_line(ui: &Ui, caption: &str) -> Element {
    let of_floor = say!(ui.language, "of-floor", floor = Playhead::of(ui.world).analysis.floor);
    let words = column(0.0).child(ui.caption(caption)).child(label(of_floor, ui.text.caption, ui.palette.muted));
    let count = figure(ui, f32::MAX, ui.text.figure).spoken(ui.say(caption));
    row(ui.space.tight).child(count).child(words)
}

/// The place where the simulation writes its count, at this size or as near it as the width allows.
pub fn figure(ui: &Ui, width: f32, size: f32) -> Element {
    let widest = grouped(Playhead::of(ui.world).analysis.floor);
    let ems: f32 = widest.chars().map(|letter| if letter == ',' { 0.3 } else { 0.66 }).sum();
    label("", size.min((width / ems).floor()), ui.palette.text).bold().role(Counter)
}

pub fn is_too_fast_to_read(ui: &Ui) -> bool {
    let clock = ui.get::<Clock>();
    clock.is_playing && clock.speed > FASTEST_READ
}

/// Why the latest tick did what it did, if there is time to read that.
pub fn why(ui: &Ui) -> String {
    let Playhead { analysis, moment, .. } = Playhead::of(ui.world);
    match is_too_fast_to_read(ui) {
        true => ui.say("too-fast-to-read"),
        false => rules::reason(ui.language, moment, analysis.timeline.wording()),
    }
}
