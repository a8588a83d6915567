//! The open room: what it is called, whether it has been saved, and opening another.

use super::action::Perform;
use super::settings::language;
use super::status::tell;
use super::{Way, recording};
use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::edit::History;
use crate::rooms::opening::Opened;
use crate::rules::Room;
use crate::words::messages::{Language, say};
use crate::words::sentences::files::warnings;
use crate::words::sentences::lesson;
use bevy::prelude::*;
use std::sync::Arc;

/// The open room, with its edits.
#[derive(Resource)]
pub struct Document {
    /// Holds the room as it is now, and the versions that undo and redo lead to.
    pub history: History,
    pub name: RoomName,
    /// The built-in room that was opened, if any. It stays set through edits, until the room is saved as a file.
    pub built_in: Option<BuiltInRoom>,
    /// The room as it was last loaded or saved. It is `None` for a restored draft, which has never been saved.
    pub saved: Option<Arc<Room>>,
}

impl Default for Document {
    fn default() -> Self {
        let built_in = BuiltInRoom::SAMPLE_2;
        Self::new(built_in.room().into(), built_in.id.into(), Some(built_in))
    }
}

impl Document {
    pub fn new(room: Arc<Room>, name: RoomName, built_in: Option<BuiltInRoom>) -> Self {
        Self { history: History::new(room.clone()), name, built_in, saved: Some(room) }
    }

    pub fn room(&self) -> &Arc<Room> {
        self.history.room()
    }

    /// Returns a built-in room's title, or any other room's name.
    pub fn title(&self, language: Language) -> String {
        match self.built_in {
            Some(built_in) => lesson::title(language, built_in),
            None => self.name.text(language),
        }
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.saved.as_ref() != Some(self.room())
    }

    /// Returns the `*` that follows the name of a room with unsaved edits, or else an empty string.
    pub fn star(&self) -> &'static str {
        if self.has_unsaved_edits() { "*" } else { "" }
    }

    /// Returns the built-in room unless it has been edited, since its notes may no longer hold after an edit.
    pub fn unedited_built_in(&self) -> Option<BuiltInRoom> {
        if self.has_unsaved_edits() { None } else { self.built_in }
    }

    /// Returns the previous or the next of the listed built-in rooms, or `None` at either end. From a room that is not
    /// built in, both ways lead to the first.
    pub fn built_in_beside(&self, way: Way) -> Option<BuiltInRoom> {
        let Some(open) = self.built_in else { return Some(BuiltInRoom::SAMPLE_1) };
        let mut rooms = BuiltInRoom::ALL;
        if way == Way::Back {
            rooms.reverse();
        }
        rooms.into_iter().skip_while(|room| *room != open).skip(1).find(|room| room.is_listed())
    }

    /// Returns a file name to suggest in a save dialog. The room `rooms.txt #2` gives `rooms-2.png`.
    pub fn file_name(&self, language: Language, extension: &str) -> String {
        let name = self.name.text(language);
        // A file may itself be called `lesson #2.txt`, so only a number at the very end is a room's number.
        match name.rsplit_once(" #") {
            Some((file, number)) if number.parse::<usize>().is_ok() => format!("{}-{number}.{extension}", stem(file)),
            _ => format!("{}.{extension}", stem(&name)),
        }
    }
}

/// Returns a file's name without its extension.
fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// What a room is called. A name that the app gives is put into words only when it is shown, so that it follows the
/// language.
#[derive(Clone, PartialEq)]
pub enum RoomName {
    /// A file's name, or a built-in room's id.
    Given(String),
    Pasted,
    Linked,
    Counterexample,
    /// One room of a text that holds several: the text's name, and the room's number from 1.
    OneOf(Box<RoomName>, usize),
}

impl RoomName {
    /// Returns `Linked` if the room came from a link, whether typed, pasted or in a file, and otherwise `self`.
    pub fn unless_linked(self, opened: &Opened) -> Self {
        if opened.showing.is_some() { Self::Linked } else { self }
    }

    pub fn text(&self, language: Language) -> String {
        match self {
            Self::Given(name) => name.clone(),
            Self::Pasted => say!(language, "pasted-name"),
            Self::Linked => say!(language, "linked-name"),
            Self::Counterexample => say!(language, "counterexample-name"),
            Self::OneOf(whole, number) => format!("{} #{number}", whole.text(language)),
        }
    }
}

impl From<&str> for RoomName {
    fn from(name: &str) -> Self {
        Self::Given(name.into())
    }
}

/// The action that opens a room, and leaves the app paused at tick 0. It does not ask about unsaved edits.
#[derive(Clone, PartialEq)]
pub struct Load {
    pub room: Arc<Room>,
    pub name: RoomName,
    pub built_in: Option<BuiltInRoom>,
}

/// Triggered when a room has been opened, even if it is the same room again.
#[derive(Event)]
pub struct Loaded;

impl Load {
    pub fn built_in(built_in: BuiltInRoom) -> Self {
        Self { room: built_in.room().into(), name: built_in.id.into(), built_in: Some(built_in) }
    }

    /// Opens the room at `index`, from 0, of a text that holds several.
    pub fn one_of(name: &RoomName, index: usize, room: impl Into<Arc<Room>>) -> Self {
        Self::named(RoomName::OneOf(name.clone().into(), index + 1), room)
    }

    pub fn named(name: impl Into<RoomName>, room: impl Into<Arc<Room>>) -> Self {
        Self { room: room.into(), name: name.into(), built_in: None }
    }
}

impl Perform for Load {
    fn perform(&self, world: &mut World) {
        world.insert_resource(Document::new(self.room.clone(), self.name.clone(), self.built_in));
        tell(world, warnings(language(world), &self.room).join(" "));
        recording::start_over(world);
        world.trigger(Loaded);
    }
}
