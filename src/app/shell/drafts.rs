//! Offers to restore a draft: the unsaved edits that a window left when it ended without asking.

use super::dialog::{Dialog, Overlay, close_button, closing, default_button, question};
use super::error::ErrorDialog;
use super::menus::FILE_KEYS;
use super::opening::RoomEditor;
use super::saving::guarded;
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::drafts::{self, Draft, FoundDrafts};
use crate::app::state::keys::{AddKeys, Menu, Reach};
use crate::app::state::status::tell_message;
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui};
use crate::input::Complaint;
use crate::rooms::built_in::BuiltInRoom;
use crate::words::messages::{Language, say};
use crate::words::sentences::lesson;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let mut keys = app.keys(FILE_KEYS, Reach::PastMenus);
    keys.when(|world| world.contains_resource::<HasDrafts>());
    keys.only_in_menu(Menu::File, "restore-earlier-edits", OfferDraft::OnRequest);
}

/// Exists if the latest search of the storage found a draft. The File menu then offers to restore it.
#[derive(Resource)]
struct HasDrafts;

/// The action that looks for a draft, and offers any that it finds.
#[derive(Clone, Copy, PartialEq)]
pub enum OfferDraft {
    /// Asks about a draft at launch.
    AtStart,
    /// Only points to the menu from the status line, since a question would cover what a link was sent to show.
    BesideLink,
    /// Asks about any draft, even one that was offered before, and says so if there is none.
    OnRequest,
}

impl Perform for OfferDraft {
    fn perform(&self, world: &mut World) {
        let offer = *self;
        let is_wanted: fn(&Draft) -> bool = match offer {
            Self::AtStart | Self::BesideLink => |draft| !draft.was_offered,
            Self::OnRequest => |_| true,
        };
        drafts::find(world, is_wanted, move |found, world| offer.present(world, found));
    }
}

impl OfferDraft {
    /// Tells the user what the search found.
    fn present(self, world: &mut World, FoundDrafts { draft, has_any, damaged }: FoundDrafts) {
        if has_any {
            world.insert_resource(HasDrafts);
        } else {
            world.remove_resource::<HasDrafts>();
        }
        if !damaged.is_empty() {
            let complaint =
                |language: Language| Complaint::with_fix(say!(language, "draft-damaged"), damaged.join("\n"));
            let dialog = ErrorDialog { title: "draft-damaged-title", ..ErrorDialog::new(complaint) };
            world.resource_mut::<Overlay>().open_in_turn(dialog);
        }
        match (draft, self) {
            (None, Self::OnRequest) => tell_message(world, "no-earlier-edits"),
            (None, _) => {}
            (Some(_), Self::BesideLink) => tell_message(world, "has-earlier-edits"),
            (Some(draft), _) => {
                draft.mark_offered(world.resource(), world.resource());
                world.resource_mut::<Clock>().is_playing = false;
                world.resource_mut::<Overlay>().open_in_turn(DraftQuestion(draft));
            }
        }
    }
}

/// Asks whether to restore a draft, delete it or leave it for later.
struct DraftQuestion(Draft);

impl Dialog for DraftQuestion {
    fn sheet(&self, ui: &Ui) -> Element {
        let Draft { name, room, was_downloaded, .. } = &self.0;
        let name = match BuiltInRoom::named(name) {
            Some(built_in) => lesson::title(ui.language, built_in),
            None => abridged(name, 60),
        };
        let id = if *was_downloaded { "draft-of-download" } else { "draft" };
        let text = say!(ui.language, id, name = name, rows = room.rows(), cols = room.cols());
        let discard = closing(ui.press("discard-draft", DraftChoice::Discard(self.0.clone()))).build();
        question(ui, "draft-title", text, vec![default_button(ui, "restore"), discard, close_button(ui, "later")])
    }

    fn default_choice(&self) -> Option<Action> {
        Some(guarded(DraftChoice::Restore(self.0.clone())))
    }

    fn is_question(&self) -> bool {
        true
    }
}

/// The action that answers the question. After a draft is discarded, the next one is offered.
#[derive(PartialEq)]
enum DraftChoice {
    Restore(Draft),
    Discard(Draft),
}

impl Perform for DraftChoice {
    fn perform(&self, world: &mut World) {
        match self {
            Self::Restore(draft) => {
                draft.clone().restore(world);
                world.perform(world.resource::<RoomEditor>().open.clone());
            }
            Self::Discard(draft) => {
                draft.clone().discard(world.resource(), world.resource());
                world.perform(OfferDraft::OnRequest);
            }
        }
    }
}
