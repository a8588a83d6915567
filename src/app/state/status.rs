//! The latest news for the status line.

use super::settings::language;
use crate::words::messages::{Language, say};
use crate::words::sentences::files::io_reason;
use bevy::prelude::*;
use std::collections::BTreeMap;
use std::io;

/// It stays until the next action, or until the pointer moves onto a cell.
#[derive(Resource, Default)]
pub struct Status(pub String);

impl Status {
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

pub fn tell(world: &mut World, news: String) {
    world.insert_resource(Status(news));
}

/// Tells a message that has nothing to fill in.
pub fn tell_message(world: &mut World, id: &str) {
    tell(world, say!(language(world), id));
}

/// What is wrong with the storage, by its message. The status line returns to one whenever it has no news.
#[derive(Resource, Default)]
pub struct Warnings(BTreeMap<&'static str, io::Error>);

impl Warnings {
    pub fn first(&self, language: Language) -> Option<String> {
        self.0.first_key_value().map(|(id, error)| warning(language, id, error))
    }
}

pub fn warning(language: Language, id: &str, error: &io::Error) -> String {
    say!(language, id, reason = io_reason(language, error))
}

/// Tells of an error, or without one takes the warning back.
pub fn set_warning(world: &mut World, id: &'static str, error: Option<io::Error>) {
    match error {
        Some(error) => {
            tell(world, warning(language(world), id, &error));
            world.resource_mut::<Warnings>().0.insert(id, error);
        }
        None => _ = world.resource_mut::<Warnings>().0.remove(id),
    }
}
