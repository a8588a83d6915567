//! Offers the edits that a window left when it ended without asking.

use super::dialog::{Dialog, Overlay, close_button, closing, default_button, question};
use super::error::ErrorDialog;
use super::opening::EditsRooms;
use super::saving::guarded;
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::drafts::{self, Draft, Found};
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui};
use crate::input::Complaint;
use crate::messages::{Language, say};
use crate::rooms::builtin::Lesson;
use crate::sentences::lesson;
use bevy::prelude::*;

pub fn offer(world: &World) {
    drafts::find(world, |Found { draft, damaged }, world| {
        if !damaged.is_empty() {
            let complaint =
                |language: Language| Complaint::with_fix(say!(language, "draft-damaged"), damaged.join("\n"));
            let dialog = ErrorDialog { title: "draft-damaged-title", ..ErrorDialog::new(complaint) };
            world.resource_mut::<Overlay>().open_in_turn(dialog);
        }
        if let Some(draft) = draft {
            world.resource_mut::<Clock>().is_playing = false;
            world.resource_mut::<Overlay>().open_in_turn(DraftQuestion(draft));
        }
    });
}

struct DraftQuestion(Draft);

impl Dialog for DraftQuestion {
    fn sheet(&self, ui: &Ui) -> Element {
        let Draft { name, room, was_downloaded, .. } = &self.0;
        let name = Lesson::named(name).map_or_else(|| abridged(name, 60), |each| lesson::title(ui.language, each));
        let id = if *was_downloaded { "draft-of-download" } else { "draft" };
        let text = say!(ui.language, id, name = name, rows = room.rows(), cols = room.cols());
        let discard = closing(ui.press("discard-draft", Answer::Discard(self.0.clone()))).build();
        question(ui, "draft-title", text, vec![default_button(ui, "restore"), discard, close_button(ui, "later")])
    }

    fn default_choice(&self) -> Option<Action> {
        Some(guarded(Answer::Restore(self.0.clone())))
    }

    fn is_question(&self) -> bool {
        true
    }
}

#[derive(PartialEq)]
enum Answer {
    Restore(Draft),
    Discard(Draft),
}

impl Perform for Answer {
    fn perform(&self, world: &mut World) {
        match self {
            Self::Restore(draft) => {
                draft.clone().restore(world);
                world.perform(world.resource::<EditsRooms>().0);
            }
            Self::Discard(draft) => {
                draft.clone().discard(world);
                offer(world);
            }
        }
    }
}
