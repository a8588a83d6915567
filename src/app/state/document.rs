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

#[derive(Resource)]
pub struct Document {
    pub history: History,
    pub name: RoomName,
    pub built_in: Option<BuiltInRoom>,
    /// The room as it was last loaded or saved. A restored draft has none.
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

    /// A lesson's title, or else the name.
    pub fn title(&self, language: Language) -> String {
        self.built_in.map_or_else(|| self.name.text(language), |built_in| lesson::title(language, built_in))
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.saved.as_ref() != Some(self.room())
    }

    /// What follows its name to say so.
    pub fn star(&self) -> &'static str {
        if self.has_unsaved_edits() { "*" } else { "" }
    }

    /// What a lesson says about its room holds only until the room is edited.
    pub fn unedited_built_in(&self) -> Option<BuiltInRoom> {
        self.built_in.filter(|_| !self.has_unsaved_edits())
    }

    /// From a room that is no lesson, it is the first either way.
    pub fn built_in_beside(&self, way: Way) -> Option<BuiltInRoom> {
        let position = match (self.built_in, way) {
            (None, _) => 0,
            (Some(built_in), Way::Back) => built_in.position().checked_sub(1)?,
            (Some(built_in), Way::Forward) => built_in.position() + 1,
        };
        BuiltInRoom::ALL.get(position).copied()
    }

    /// A name to suggest in a save dialog.
    pub fn file_name(&self, language: Language, extension: &str) -> String {
        let name = self.name.text(language);
        // One room of several is called `rooms.txt #2`, and a file may be called `lesson #2.txt`.
        let numbered = name.rsplit_once(" #").filter(|(_, case)| case.parse::<usize>().is_ok());
        let (name, case) = numbered.unwrap_or((&name, ""));
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let dash = if case.is_empty() { "" } else { "-" };
        format!("{stem}{dash}{case}.{extension}")
    }
}

/// A name that the app gives is put into words only when it is shown, so that it follows the language.
#[derive(Clone, PartialEq)]
pub enum RoomName {
    /// A file's name, or a built-in room's id.
    Given(String),
    Pasted,
    Linked,
    Counterexample,
    /// It counts from 1.
    OneOf(Box<RoomName>, usize),
}

impl RoomName {
    /// A link's room is called so, whether the link was typed, pasted or in a file.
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

/// Opens a room, and leaves the app paused at tick 0.
#[derive(Clone, PartialEq)]
pub struct Load {
    pub room: Arc<Room>,
    pub name: RoomName,
    pub built_in: Option<BuiltInRoom>,
}

/// Another room has been opened, or the same one afresh.
#[derive(Event)]
pub struct Loaded;

impl Load {
    pub fn built_in(built_in: BuiltInRoom) -> Self {
        Self { room: built_in.room().into(), name: built_in.id.into(), built_in: Some(built_in) }
    }

    /// A room of a text that holds several.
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
