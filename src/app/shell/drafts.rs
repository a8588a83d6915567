//! Offers the edits that a window left when it ended without asking.

use super::dialog::{Dialog, Overlay, close_button, closing, default_button, question};
use super::error::ErrorDialog;
use super::menus::FILE_KEYS;
use super::opening::EditsRooms;
use super::saving::guarded;
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::drafts::{self, Draft, Found};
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
    keys.only_in_menu(Menu::File, "restore-earlier-edits", Offer::OnRequest);
}

/// The last look at the storage found a draft.
#[derive(Resource)]
struct HasDrafts;

/// Looks for a draft, and says so if there is one.
#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    AtStart,
    /// A question would cover what the link was sent for, so the status line only points to the menu.
    BesideLink,
    OnRequest,
}

impl Perform for Offer {
    fn perform(&self, world: &mut World) {
        let offer = *self;
        let is_wanted: fn(&Draft) -> bool = match offer {
            Self::AtStart | Self::BesideLink => |draft| !draft.was_offered,
            Self::OnRequest => |_| true,
        };
        drafts::find(world, is_wanted, move |found, world| offer.present(world, found));
    }
}

impl Offer {
    fn present(self, world: &mut World, Found { draft, has_any, damaged }: Found) {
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
                draft.note_offer(world);
                world.resource_mut::<Clock>().is_playing = false;
                world.resource_mut::<Overlay>().open_in_turn(DraftQuestion(draft));
            }
        }
    }
}

struct DraftQuestion(Draft);

impl Dialog for DraftQuestion {
    fn sheet(&self, ui: &Ui) -> Element {
        let Draft { name, room, was_downloaded, .. } = &self.0;
        let name = BuiltInRoom::named(name).map_or_else(|| abridged(name, 60), |each| lesson::title(ui.language, each));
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
                world.perform(Offer::OnRequest);
            }
        }
    }
}
