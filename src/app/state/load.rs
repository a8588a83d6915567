//! Replacing the open room.

use super::action::Perform;
use super::clock::Clock;
use super::document::Document;
use super::playhead::{self, Jumped};
use super::recording;
use super::room_name::RoomName;
use super::settings::language;
use super::status::tell;
use crate::rooms::builtin::Lesson;
use crate::rules::Room;
use crate::sentences::files::warnings;
use bevy::prelude::*;
use std::sync::Arc;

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
        recording::refresh(world);
        playhead::seek(world, 0);
        world.write_message(Jumped::Far);
        world.resource_mut::<Clock>().is_playing = false;
        world.trigger(Loaded);
    }
}
