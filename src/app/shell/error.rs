//! The dialog that says what went wrong.

use super::dialog::{Dialog, Overlay, close_button, default_button, framed};
use crate::app::platform::jobs::JobPanicked;
use crate::app::state::action::Action;
use crate::app::widgets::code::code;
use crate::app::widgets::{Element, Ui, column, paragraph, row};
use crate::input::{Complaint, LineExcerpt};
use crate::words::messages::{Language, say};
use crate::words::text::shown;
use bevy::prelude::*;
use std::collections::HashMap;

const WIDTH: f32 = 640.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(report_panic);
}

pub struct ErrorDialog {
    /// The title's message id.
    pub title: &'static str,
    /// The complaint in every language, since the language can be switched while the dialog is open.
    pub complaints: HashMap<Language, Complaint>,
    /// The action that opens in the room editor as much as could be read, if there is any.
    pub in_editor: Option<Action>,
}

impl ErrorDialog {
    pub fn new(complaint: impl Fn(Language) -> Complaint) -> Self {
        let complaints = Language::ALL.map(|language| (language, complaint(language))).into();
        Self { title: "error-title", complaints, in_editor: None }
    }
}

impl Dialog for ErrorDialog {
    fn sheet(&self, ui: &Ui) -> Element {
        let mut buttons = Vec::new();
        if self.in_editor.is_some() {
            buttons.push(default_button(ui, "open-in-edit"));
        }
        buttons.push(close_button(ui, "close"));
        framed(ui, ui.say(self.title), WIDTH, explanation(ui, &self.complaints[&ui.language]), buttons)
    }

    fn default_choice(&self) -> Option<Action> {
        self.in_editor.clone()
    }
}

/// Opens an error dialog. `complaint` words the error in any language.
pub fn complain(world: &mut World, complaint: impl Fn(Language) -> Complaint) {
    world.resource_mut::<Overlay>().open(ErrorDialog::new(complaint));
}

fn report_panic(panic: On<JobPanicked>, mut overlay: ResMut<Overlay>) {
    overlay.open(ErrorDialog::new(|language| Complaint::with_fix(say!(language, "job-panicked"), shown(&panic.0))));
}

/// Describes a complaint: its cause, the faulty line if there is one, and its fix.
pub fn explanation(ui: &Ui, complaint: &Complaint) -> Element {
    column(ui.space.gap)
        .child(ui.sentence(&complaint.cause, ui.palette.text))
        .child(complaint.excerpt.as_deref().map(|excerpt| faulty_line(ui, excerpt)))
        .child(complaint.fix.as_ref().map(|fix| paragraph(fix, ui.text.body, ui.palette.muted)))
}

/// Describes a line of input, with a box round its fault.
fn faulty_line(ui: &Ui, LineExcerpt { line, before, fault, after }: &LineExcerpt) -> Element {
    let palette = ui.palette;
    // The spaces are made no-break spaces, since plain ones at the end of a text would take no width.
    let text = |text: &str, colour| code([(text.replace(' ', "\u{a0}"), colour)], ui.text.small);
    let fault = row(0.0).border(1.0, palette.bad).round(4.0).pad(3.0, 1.0).child(text(fault, palette.bad));
    let line = row(0.0)
        .wrapping()
        .child(text(&format!("{line} | "), palette.muted))
        .child(text(before, palette.text))
        .child(fault)
        .child(text(after, palette.text));
    ui.quotation().clipping().child(line)
}
