//! Saves or copies a room or any other text, and asks before unsaved edits are lost.

use super::dialog::{Dialog, Overlay, close_button, closing, default_button, question};
use super::error::complain;
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::document::{Document, RoomName};
use crate::app::state::drafts;
use crate::app::state::settings::language;
use crate::app::state::status::{tell, tell_message};
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui};
use crate::input;
use crate::rules::Room;
use crate::system::IS_BROWSER;
use crate::words::messages::say;
use crate::words::sentences::files::{cannot_write, saved};
use crate::words::text::file_name;
use bevy::prelude::*;
use bevy::tasks::ConditionalSendFuture;
use std::path::PathBuf;
use std::sync::Arc;

/// The action that copies the open room's text.
#[derive(PartialEq)]
pub struct CopyRoom;

impl Perform for CopyRoom {
    fn perform(&self, world: &mut World) {
        copy(world, world.resource::<Document>().room().clone());
    }
}

/// Copies a room's text to the clipboard.
pub fn copy(world: &World, room: Arc<Room>) {
    copy_text(world, move || input::write(&room), "copied", "not-copied");
}

/// Copies a text in the background, and then shows the message `done` or `failed`.
pub fn copy_text(
    world: &World,
    text: impl FnOnce() -> String + Send + 'static,
    done: &'static str,
    failed: &'static str,
) {
    let clipboard = world.resource::<Platform>().clipboard.clone();
    let work = async move { clipboard.copy(text()).await };
    world
        .resource::<Jobs>()
        .spawn(work, move |is_copied, world| tell_message(world, if is_copied { done } else { failed }));
}

/// The action that saves the open room.
#[derive(Default, PartialEq)]
pub struct SaveRoom {
    /// An action to perform next, only if the room is saved.
    then: Option<Action>,
}

impl Perform for SaveRoom {
    fn perform(&self, world: &mut World) {
        let document = world.resource::<Document>();
        let room = document.room().clone();
        let then = self.then.clone();
        save(world, room.clone(), document.file_name(language(world), "txt"), move |path, world| {
            let document = world.resource::<Document>();
            // The room may have been edited or replaced while the dialog was open.
            if *document.room() == room {
                if IS_BROWSER && document.has_unsaved_edits() {
                    drafts::keep_download(world);
                }
                let mut document = world.resource_mut::<Document>();
                document.saved = Some(room);
                document.name = RoomName::Given(file_name(&path));
                document.built_in = None;
            }
            if let Some(then) = then {
                world.perform(guarded(then));
            }
        });
    }
}

/// Saves a room, always through a dialog: overwriting its file would wipe out the file's other rooms and comments.
pub fn save(
    world: &World,
    room: Arc<Room>,
    suggested_name: String,
    once_saved: impl FnOnce(PathBuf, &mut World) + Send + 'static,
) {
    let dialog = SaveDialog { title: "save-room", name: suggested_name, cancelled: "nothing-saved" };
    save_text(world, async move { input::write(&room) }, dialog, once_saved);
}

/// The words for a save dialog.
pub struct SaveDialog {
    /// The message id of the dialog's title.
    pub title: &'static str,
    /// The id of the message to show if the dialog returns no file.
    pub cancelled: &'static str,
    /// The file name to suggest.
    pub name: String,
}

/// Asks for a file name, writes the text there, and says how that went. `text` is awaited only once there is a name.
pub fn save_text(
    world: &World,
    text: impl ConditionalSendFuture<Output = String> + 'static,
    SaveDialog { title, cancelled, name }: SaveDialog,
    once_saved: impl FnOnce(PathBuf, &mut World) + Send + 'static,
) {
    let platform = world.resource::<Platform>().clone();
    let title = say!(language(world), title);
    let work = async move {
        let path = platform.dialogs.choose_destination(title, name).await?;
        let written = platform.files.write(&path, text.await.into()).await;
        Some((path, written))
    };
    world.resource::<Jobs>().spawn(work, move |outcome, world| match outcome {
        None => tell_message(world, cancelled),
        Some((path, Err(error))) => complain(world, |language| cannot_write(language, &path, &error)),
        Some((path, Ok(()))) => {
            tell(world, saved(language(world), &path));
            once_saved(path, world);
        }
    });
}

/// Wraps an action so that it first asks whether to save any unsaved edits.
pub fn guarded(action: impl Into<Action>) -> Action {
    Guarded(action.into()).into()
}

#[derive(PartialEq)]
struct Guarded(Action);

impl Perform for Guarded {
    fn perform(&self, world: &mut World) {
        if world.resource::<Document>().has_unsaved_edits() {
            world.resource_mut::<Overlay>().open(UnsavedQuestion(self.0.clone()));
        } else {
            world.perform(self.0.clone());
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        self.0.is_possible(world)
    }
}

/// Asks whether to save or discard the edits, before the action that it holds.
struct UnsavedQuestion(Action);

impl Dialog for UnsavedQuestion {
    fn sheet(&self, ui: &Ui) -> Element {
        let name = abridged(&ui.get::<Document>().title(ui.language), 60);
        let discard = closing(ui.press("discard", self.0.clone())).build();
        let buttons = vec![default_button(ui, "save"), discard, close_button(ui, "cancel")];
        question(ui, "unsaved-title", say!(ui.language, "unsaved", name = name), buttons)
    }

    fn default_choice(&self) -> Option<Action> {
        Some(SaveRoom { then: Some(self.0.clone()) }.into())
    }

    fn is_question(&self) -> bool {
        true
    }
}
