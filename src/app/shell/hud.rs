//! The count of cleaned cells, and the reason for the latest tick.

use crate::app::state::clock::Clock;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::simulation::{Counter, Playhead};
use crate::words::messages::{grouped, say};
use crate::words::sentences::rules;

/// The width of a bold digit, in font sizes.
const DIGIT_WIDTH: f32 = 0.66;
/// The width of a bold comma, in font sizes.
const COMMA_WIDTH: f32 = 0.3;

/// Describes the count, with the message `caption` over it and the number of floor cells under it.
pub fn counter(ui: &Ui, caption: &str, width: f32) -> Element {
    let floor = Playhead::of(ui.world).analysis.floor;
    let of_floor = say!(ui.language, "of-floor", floor = floor);
    column(0.0)
        .centred()
        .child(ui.caption(caption))
        .child(figure(ui, width, ui.text.display).spoken(ui.say(caption)))
        .child(paragraph(of_floor, ui.text.control, ui.palette.muted))
}

/// Describes the count, with its caption and the number of floor cells beside it.
pub fn counter_line(ui: &Ui, caption: &str) -> Element {
    let of_floor = say!(ui.language, "of-floor", floor = Playhead::of(ui.world).analysis.floor);
    let words = column(0.0).child(ui.caption(caption)).child(label(of_floor, ui.text.caption, ui.palette.muted));
    let count = figure(ui, f32::MAX, ui.text.figure).spoken(ui.say(caption));
    row(ui.space.tight).child(count).child(words)
}

/// Returns the empty text into which the simulation writes its count. The font is of this `size`, or smaller if the
/// largest possible count would not fit in `width`.
pub fn figure(ui: &Ui, width: f32, size: f32) -> Element {
    let widest = grouped(Playhead::of(ui.world).analysis.floor);
    let ems: f32 = widest.chars().map(|letter| if letter == ',' { COMMA_WIDTH } else { DIGIT_WIDTH }).sum();
    label("", size.min((width / ems).floor()), ui.palette.text).bold().role(Counter)
}

/// Returns why the latest tick did what it did, or a notice that play is too fast for that to be read.
pub fn why(ui: &Ui) -> String {
    let Playhead { analysis, moment, .. } = Playhead::of(ui.world);
    if ui.get::<Clock>().is_too_fast_to_read() {
        ui.say("too-fast-to-read")
    } else {
        rules::reason(ui.language, moment, analysis.timeline.wording())
    }
}
