//! Closing the window, after asking about whatever would be lost.

use super::dialog::{Close, Dialog, Overlay, closing, default_button, question};
use super::export::{ExportEnded, Exports};
use super::saving::guarded;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::document::Document;
use crate::app::widgets::{Element, Ui};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ExportEnded>, mut commands: Commands| commands.queue(withdraw_question));
}

#[derive(PartialEq)]
pub struct AskToQuit;

impl Perform for AskToQuit {
    fn perform(&self, world: &mut World) {
        if is_exporting(world) {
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
        // The user has given up any edits, so their draft goes too.
        let mut document = world.resource_mut::<Document>();
        document.saved = Some(document.room().clone());
        world.write_message(AppExit::Success);
    }
}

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

fn is_exporting(world: &World) -> bool {
    world.resource::<Exports>().least_progress().is_some()
}

fn withdraw_question(world: &mut World) {
    if !is_exporting(world) && world.resource::<Overlay>().shows::<ExportQuestion>() {
        world.perform(Close);
    }
}
