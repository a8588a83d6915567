//! Saying what went wrong.

use super::dialog::{Dialog, Overlay, close_button, default_button, framed};
use crate::app::platform::jobs::JobPanicked;
use crate::app::state::action::Action;
use crate::app::widgets::code::code;
use crate::app::widgets::{Element, Ui, column, paragraph, row};
use crate::input::{Complaint, Excerpt};
use crate::words::messages::{Language, say};
use crate::words::text::shown;
use bevy::prelude::*;
use std::collections::HashMap;

const WIDTH: f32 = 640.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(report_panic);
}

pub struct ErrorDialog {
    /// A message id.
    pub title: &'static str,
    /// The language can be switched while it is open.
    pub complaints: HashMap<Language, Complaint>,
    /// Opens what could be read in the editor.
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
        let edit = self.in_editor.as_ref().map(|_| default_button(ui, "open-in-edit"));
        let buttons = edit.into_iter().chain([close_button(ui, "close")]).collect();
        framed(ui, ui.say(self.title), WIDTH, explanation(ui, &self.complaints[&ui.language]), buttons)
    }

    fn default_choice(&self) -> Option<Action> {
        self.in_editor.clone()
    }
}

pub fn complain(world: &mut World, complaint: impl Fn(Language) -> Complaint) {
    world.resource_mut::<Overlay>().open(ErrorDialog::new(complaint));
}

fn report_panic(panic: On<JobPanicked>, mut overlay: ResMut<Overlay>) {
    overlay.open(ErrorDialog::new(|language| Complaint::with_fix(say!(language, "job-panicked"), shown(&panic.0))));
}

pub fn explanation(ui: &Ui, complaint: &Complaint) -> Element {
    column(ui.space.gap)
        .child(ui.sentence(&complaint.cause, ui.palette.text))
        .child(complaint.excerpt.as_deref().map(|excerpt| faulty_line(ui, excerpt)))
        .child(complaint.fix.as_ref().map(|fix| paragraph(fix, ui.text.body, ui.palette.muted)))
}

fn faulty_line(ui: &Ui, Excerpt { line, before, fault, after }: &Excerpt) -> Element {
    let palette = ui.palette;
    // A text's last spaces would take no width.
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
