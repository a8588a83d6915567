//! The counter, the reason and the result.

use crate::app::state::clock::Clock;
use crate::app::state::playhead::Playhead;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::messages::{grouped, say};
use crate::sentences::{lesson, rules};

/// Above this many ticks a second, a tick's sentence is gone before it can be read.
const FASTEST_READ: f64 = 4.0;

/// A count out of the floor, as large as this width allows the floor's own count to be.
pub fn counter(ui: &Ui, caption: &str, count: u64, width: f32) -> Element {
    let floor = Playhead::of(ui.world).analysis.floor;
    let of_floor = say!(ui.language, "of-floor", floor = floor);
    column(0.0)
        .centred()
        .child(ui.caption(caption))
        .child(figure(ui, count, width, ui.text.display).spoken(ui.say(caption)))
        .child(paragraph(of_floor, ui.text.control, ui.palette.muted))
}

/// The same, on one line.
pub fn counter_line(ui: &Ui, caption: &str, count: u64) -> Element {
    let of_floor = say!(ui.language, "of-floor", floor = Playhead::of(ui.world).analysis.floor);
    let words = column(0.0).child(ui.caption(caption)).child(label(of_floor, ui.text.caption, ui.palette.muted));
    let count = label(grouped(count), ui.text.figure, ui.palette.text).bold().spoken(ui.say(caption));
    row(ui.space.tight).child(count).child(words)
}

/// A count of cells, at this size or as near it as the width allows.
pub fn figure(ui: &Ui, count: u64, width: f32, size: f32) -> Element {
    let widest = grouped(Playhead::of(ui.world).analysis.floor);
    let ems: f32 = widest.chars().map(|letter| if letter == ',' { 0.3 } else { 0.66 }).sum();
    label(grouped(count), size.min((width / ems).floor()), ui.palette.text).bold()
}

pub fn is_too_fast_to_read(ui: &Ui) -> bool {
    let clock = ui.get::<Clock>();
    clock.is_playing && clock.speed > FASTEST_READ
}

/// Why the latest tick did what it did.
pub fn reason(ui: &Ui) -> Element {
    let card = ui.card().child(ui.caption("why-label"));
    if is_too_fast_to_read(ui) {
        return card.child(ui.sentence(ui.say("too-fast-to-read"), ui.palette.muted));
    }
    let Playhead { analysis, moment, .. } = Playhead::of(ui.world);
    let reason = rules::reason(ui.language, moment, analysis.timeline.wording());
    card.child(ui.sentence(reason, ui.palette.text).spoken(ui.say("why-label"))).child(label(
        rules::arithmetic(ui.language, moment),
        ui.text.body,
        ui.palette.accent,
    ))
}

/// The answer of a run that has ended, and why it is not the whole floor.
pub fn result(ui: &Ui) -> Element {
    let Playhead { analysis, moment, .. } = Playhead::of(ui.world);
    let answer = moment.robot.cleaned();
    let outcome = rules::outcome(ui.language, answer, analysis.floor);
    let size = if answer < 1000 { ui.text.display } else { ui.text.figure };
    let headline = row(ui.space.inset)
        .child(label(grouped(answer), size, ui.palette.good).bold())
        .child(ui.sentence(outcome, ui.palette.good).bold().grow());
    let why_stopped = rules::reason(ui.language, moment, analysis.timeline.wording());
    ui.card()
        .child(headline)
        .child(paragraph(lesson::why_floor_stays(ui.language, analysis), ui.text.body, ui.palette.text))
        .child(ui.small_print(why_stopped).spoken(ui.say("why-label")))
}
