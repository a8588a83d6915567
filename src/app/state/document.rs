//! The open room, and whether it has been saved.

use super::Way;
use super::room_name::RoomName;
use crate::messages::Language;
use crate::rooms::builtin::Lesson;
use crate::rooms::edit::History;
use crate::rules::Room;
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
        let (name, case) = name.split_once(" #").unwrap_or((&name, ""));
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let dash = if case.is_empty() { "" } else { "-" };
        format!("{stem}{dash}{case}.{extension}")
    }
}
