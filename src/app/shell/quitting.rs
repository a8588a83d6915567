//! Closes the window, after asking about whatever would be lost.

use super::dialog::{Dialog, Overlay, closing, default_button, question};
use super::export::{ExportEnded, Exports};
use super::saving::guarded;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::document::Document;
use crate::app::widgets::{Element, Ui};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(withdraw_question);
}

/// The action that quits, after asking about a running export and about unsaved edits.
#[derive(PartialEq)]
pub struct AskToQuit;

impl Perform for AskToQuit {
    fn perform(&self, world: &mut World) {
        if world.resource::<Exports>().is_running() {
            world.resource_mut::<Overlay>().open(ExportQuestion);
        } else {
            world.perform(guarded(Quit));
        }
    }
}

#[derive(PartialEq)]
struct Quit;

impl Perform for Quit {
    fn perform(&self, world: &mut World) {
        // The user has given up any edits. Marking them as saved removes their draft too.
        let mut document = world.resource_mut::<Document>();
        document.saved = Some(document.room().clone());
        world.write_message(AppExit::Success);
    }
}

/// Asks whether to quit during an export.
struct ExportQuestion;

impl Dialog for ExportQuestion {
    fn sheet(&self, ui: &Ui) -> Element {
        let quit = closing(ui.press("quit-anyway", guarded(Quit))).build();
        let buttons = vec![default_button(ui, "keep-exporting"), quit];
        question(ui, "export-unfinished-title", ui.say("export-unfinished"), buttons)
    }

    fn is_question(&self) -> bool {
        true
    }
}

/// Closes the question about an export once the last export has ended.
fn withdraw_question(_: On<ExportEnded>, exports: Res<Exports>, mut overlay: ResMut<Overlay>) {
    if !exports.is_running() && overlay.shows::<ExportQuestion>() {
        overlay.close();
    }
}
