//! The open room: what it is called, whether it has been saved, and opening another.

use super::action::Perform;
use super::settings::language;
use super::status::tell;
use super::{Way, recording};
use crate::messages::{Language, say};
use crate::opening::Opened;
use crate::rooms::builtin::Lesson;
use crate::rooms::edit::History;
use crate::rules::Room;
use crate::sentences::files::warnings;
use crate::sentences::lesson;
use bevy::prelude::*;
use std::sync::Arc;

#[derive(Resource)]
pub struct Document {
    pub history: History,
    pub name: RoomName,
    pub lesson: Option<Lesson>,
    /// The room as it was last loaded or saved. A restored draft has none.
    pub saved: Option<Arc<Room>>,
}

impl Default for Document {
    fn default() -> Self {
        let lesson = Lesson::SAMPLE_2;
        Self::new(lesson.room().into(), lesson.id.into(), Some(lesson))
    }
}

impl Document {
    pub fn new(room: Arc<Room>, name: RoomName, lesson: Option<Lesson>) -> Self {
        Self { history: History::new(room.clone()), name, lesson, saved: Some(room) }
    }

    pub fn room(&self) -> &Arc<Room> {
        self.history.room()
    }

    /// A lesson's title, or else the name.
    pub fn title(&self, language: Language) -> String {
        self.lesson.map_or_else(|| self.name.text(language), |lesson| lesson::title(language, lesson))
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.saved.as_ref() != Some(self.room())
    }

    /// What follows its name to say so.
    pub fn star(&self) -> &'static str {
        if self.has_unsaved_edits() { "*" } else { "" }
    }

    /// What a lesson says about its room holds only until the room is edited.
    pub fn unedited_lesson(&self) -> Option<Lesson> {
        self.lesson.filter(|_| !self.has_unsaved_edits())
    }

    /// From a room that is no lesson, it is the first either way.
    pub fn lesson_beside(&self, way: Way) -> Option<Lesson> {
        let position = match (self.lesson, way) {
            (None, _) => 0,
            (Some(lesson), Way::Back) => lesson.position().checked_sub(1)?,
            (Some(lesson), Way::Forward) => lesson.position() + 1,
        };
        Lesson::ALL.get(position).copied()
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
    pub lesson: Option<Lesson>,
}

/// Another room has been opened, or the same one afresh.
#[derive(Event)]
pub struct Loaded;

impl Load {
    pub fn lesson(lesson: Lesson) -> Self {
        Self { room: lesson.room().into(), name: lesson.id.into(), lesson: Some(lesson) }
    }

    /// A room of a text that holds several.
    pub fn one_of(name: &RoomName, index: usize, room: impl Into<Arc<Room>>) -> Self {
        Self::named(RoomName::OneOf(name.clone().into(), index + 1), room)
    }

    pub fn named(name: impl Into<RoomName>, room: impl Into<Arc<Room>>) -> Self {
        Self { room: room.into(), name: name.into(), lesson: None }
    }
}

impl Perform for Load {
    fn perform(&self, world: &mut World) {
        world.insert_resource(Document::new(self.room.clone(), self.name.clone(), self.lesson));
        tell(world, warnings(language(world), &self.room).join(" "));
        recording::start_over(world);
        world.trigger(Loaded);
    }
}
