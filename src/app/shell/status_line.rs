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

/// This many lines are always kept free, so that nothing jumps when a message comes.
pub fn status_line(ui: &Ui, lines: u8) -> Element {
    let height = (f32::from(lines) * LINE_SPACING * ui.text.small).ceil() + 1.0;
    let line = column(0.0).pad(ui.space.snug, 0.0).justify(JustifyContent::Center).least_height(height);
    if let Some(share) = ui.get::<Exports>().least_progress() {
        let exporting = label(ui.say("exporting"), ui.text.small, ui.palette.text);
        return line.child(row(ui.space.gap).child(exporting).child(ui.progress(share).grow()));
    }
    let (text, colour) = news(ui);
    line.child(paragraph(text, ui.text.small, colour))
}

fn news(ui: &Ui) -> (String, Rgb) {
    let Status(message) = ui.get();
    if !message.is_empty() {
        return (message.clone(), ui.palette.accent);
    }
    if !Playhead::of(ui.world).is_recorded() {
        return (ui.say("recording"), ui.palette.accent);
    }
    let mode = mode::current(ui.world);
    let room = Shown::on(Side::First, ui.world).map(|shown| &shown.scene.room);
    let cell = ui.get::<Pointing>().cell.filter(|cell| room.is_some_and(|room| room.contains(*cell)));
    // On a phone a long hint would push its button from under the pointer.
    let hint = || ui.pointed_hint().filter(|_| !ui.screen.is_a_phone());
    match cell.map(|cell| mode.about_cell(ui, cell)).or_else(hint) {
        Some(text) => (text, ui.palette.text),
        None if let Some(warning) = ui.get::<Warnings>().first(ui.language) => (warning, ui.palette.accent),
        // The hints speak of pointing and of keys.
        None if ui.screen.is_a_phone() => (String::new(), ui.palette.muted),
        None => (mode.idle_hint(ui.world).map(|id| ui.say(id)).unwrap_or_default(), ui.palette.muted),
    }
}
