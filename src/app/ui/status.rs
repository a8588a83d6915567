//! The line under the board: what just happened, or what the pointer is on.

use super::Ui;
use super::element::{Element, Role, column, label, paragraph, row};
use crate::app::modes::Mode;
use crate::app::settings::Settings;
use crate::messages::say;
use crate::sentences::lesson;
use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Status {
    /// It stays until the next action, or until the pointer moves onto a cell.
    message: String,
    /// How far each running export has come.
    pub exports: std::collections::BTreeMap<std::path::PathBuf, f32>,
}

impl Status {
    pub fn tell(&mut self, message: String) {
        self.message = message;
    }

    pub fn clear(&mut self) {
        self.message.clear();
    }
}

/// Shows a message that has nothing to fill in.
pub fn tell(world: &mut World, id: &str) {
    let message = say!(world.resource::<Settings>().language, id);
    world.resource_mut::<Status>().tell(message);
}

pub fn line(ui: &Ui) -> Element {
    let (status, palette, size) = (&ui.status, ui.palette(), ui.fit(13.0, 15.0));
    // Two lines are always kept free, so that the board does not jump when a message comes.
    let line = column(0.0)
        .pad(6.0, 0.0)
        .style(|node| (node.justify_content, node.min_height) = (JustifyContent::Center, px(2.8 * size)));
    if let Some(share) = status.exports.values().copied().reduce(f32::min) {
        return line
            .child(row(10.0).child(label(ui.say("exporting"), size, palette.text)).child(ui.progress(share).grow()));
    }
    let hint = match ui.pointer.hovered.and_then(|entity| ui.layout.targets.role(entity)) {
        Some(Role::Button { hint, .. }) => hint.clone(),
        _ => None,
    };
    line.child(match (about_cell(ui), hint) {
        _ if !status.message.is_empty() => paragraph(&status.message, size, palette.accent),
        _ if !ui.playhead.is_recorded() => paragraph(ui.say("recording"), size, palette.accent),
        (Some(text), _) | (_, Some(text)) => paragraph(text, size, palette.text),
        _ if *ui.mode == Mode::Watch => paragraph(ui.say("watch-idle"), size, palette.muted),
        _ => paragraph("", size, palette.muted),
    })
}

fn about_cell(ui: &Ui) -> Option<String> {
    let cell = ui.pointer.cell.filter(|cell| ui.playhead.is_recorded() && ui.document.room().contains(*cell))?;
    Some(match *ui.mode {
        Mode::Watch => {
            let fate = ui.playhead.analysis.fate(cell);
            let click = fate.tick().map(|_| ui.say("click-to-go")).unwrap_or_default();
            format!("{} {click}", lesson::fate(ui.language(), cell, fate))
        }
        Mode::Edit => lesson::fate(ui.language(), cell, ui.playhead.analysis.fate(cell)),
        // In Predict, a cell's fate would give the answer away.
        _ => say!(ui.language(), "position", row = cell.row, col = cell.col),
    })
}
