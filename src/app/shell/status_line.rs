//! The status line: what just happened, or what the pointer is on.

use super::export::Exports;
use super::mode;
use super::pointing::Pointing;
use crate::app::board::Shown;
use crate::app::state::status::{Status, Warnings};
use crate::app::widgets::text::LINE_SPACING;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::picture::palette::Rgb;
use crate::simulation::{Playhead, Side};
use bevy::prelude::*;

/// Describes the status line. It is always at least `lines` high, so that nothing jumps when a message comes.
pub fn status_line(ui: &Ui, lines: u8) -> Element {
    let height = (f32::from(lines) * LINE_SPACING * ui.text.small).ceil() + 1.0;
    let line = column(0.0).pad(ui.space.snug, 0.0).justify(JustifyContent::Center).least_height(height);
    if let Some(share) = ui.get::<Exports>().least_progress() {
        let exporting = label(ui.say("exporting"), ui.text.small, ui.palette.text);
        return line.child(row(ui.space.gap).child(exporting).child(ui.progress(share).grow()));
    }
    let (text, colour) = text_and_colour(ui);
    line.child(paragraph(text, ui.text.small, colour))
}

/// Returns the most pressing thing that there is to say, and its colour.
fn text_and_colour(ui: &Ui) -> (String, Rgb) {
    let Status(message) = ui.get();
    if !message.is_empty() {
        return (message.clone(), ui.palette.accent);
    }
    if !Playhead::of(ui.world).is_recorded() {
        return (ui.say("recording"), ui.palette.accent);
    }
    let mode = mode::current(ui.world);
    if let Some(cell) = ui.get::<Pointing>().cell
        && Shown::on(Side::First, ui.world).is_some_and(|shown| shown.scene.room.contains(cell))
    {
        return (mode.about_cell(ui, cell), ui.palette.text);
    }
    // On a phone a long hint would push its button from under the pointer.
    if !ui.screen.is_a_phone()
        && let Some(hint) = ui.pointed_hint()
    {
        return (hint, ui.palette.text);
    }
    if let Some(warning) = ui.get::<Warnings>().first(ui.language) {
        return (warning, ui.palette.accent);
    }
    // The idle hints speak of pointing and of keys, which a phone lacks.
    if !ui.screen.is_a_phone()
        && let Some(id) = mode.idle_hint(ui.world)
    {
        return (ui.say(id), ui.palette.muted);
    }
    (String::new(), ui.palette.muted)
}
