//! The open room, and whether it has been saved.

use super::recording::Rerun;
use super::settings::Settings;
use super::ui::status::Status;
use crate::rooms::builtin::Lesson;
use crate::rooms::edit::History;
use crate::rules::Room;
use crate::sentences::files::warnings;
use bevy::prelude::*;
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Document::new(&Load::lesson(Lesson::SAMPLE_2))).init_resource::<Offered>().add_observer(load);
}

#[derive(Resource)]
pub struct Document {
    pub history: History,
    pub name: String,
    pub lesson: Option<Lesson>,
    /// The room as it was last loaded or saved. A restored draft has none.
    pub saved: Option<Arc<Room>>,
}

/// Replaces the open room, and leaves the app paused at tick 0.
#[derive(Event, Clone, Debug)]
pub struct Load {
    pub room: Arc<Room>,
    pub name: String,
    pub lesson: Option<Lesson>,
}

/// The rooms of the latest file or paste that held several.
#[derive(Resource, Default)]
pub struct Offered {
    pub name: String,
    pub rooms: Vec<Arc<Room>>,
}

impl Load {
    pub fn lesson(lesson: Lesson) -> Self {
        Self { room: lesson.room().into(), name: lesson.id.into(), lesson: Some(lesson) }
    }

    pub fn named(name: impl Into<String>, room: impl Into<Arc<Room>>) -> Self {
        Self { room: room.into(), name: name.into(), lesson: None }
    }
}

impl Offered {
    pub fn load(&self, index: usize) -> Load {
        Load::named(format!("{} #{}", self.name, index + 1), self.rooms[index].clone())
    }
}

impl Document {
    fn new(Load { room, name, lesson }: &Load) -> Self {
        Self { history: History::new(room.clone()), name: name.clone(), lesson: *lesson, saved: Some(room.clone()) }
    }

    pub fn room(&self) -> &Arc<Room> {
        self.history.room()
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.saved.as_ref() != Some(self.room())
    }

    /// The lesson this many places on from the open one. From any other room, it is the first.
    pub fn lesson_beside(&self, places: isize) -> Option<Lesson> {
        let position = self.lesson.map_or(Some(0), |lesson| lesson.position().checked_add_signed(places))?;
        Lesson::ALL.get(position).copied()
    }

    /// A name to suggest in a save dialog.
    pub fn file_name(&self, extension: &str) -> String {
        let (name, case) = self.name.split_once(" #").unwrap_or((&self.name, ""));
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        format!("{stem}{}{case}.{extension}", if case.is_empty() { "" } else { "-" })
    }
}

fn load(
    load: On<Load>,
    mut document: ResMut<Document>,
    mut status: ResMut<Status>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    *document = Document::new(&load);
    status.tell(warnings(settings.language, &load.room).join(" "));
    commands.trigger(Rerun);
}
