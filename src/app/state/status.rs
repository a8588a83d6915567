//! What the status line has to say: the latest message, and warnings about the storage.

use super::settings::language;
use crate::words::messages::{Language, say};
use crate::words::sentences::files::io_reason;
use bevy::prelude::*;
use std::collections::BTreeMap;
use std::io;

/// The latest message, or an empty string. It stays until the user's next action, or until the pointer moves onto a
/// cell.
#[derive(Resource, Default)]
pub struct Status(pub String);

impl Status {
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// Shows this text in the status line.
pub fn tell(world: &mut World, message: String) {
    world.insert_resource(Status(message));
}

/// Shows the message with this id in the status line. The message must have no variables.
pub fn tell_message(world: &mut World, id: &str) {
    tell(world, say!(language(world), id));
}

/// The storage's current errors, by the message id of each one's warning. The status line shows a warning whenever it
/// has nothing newer to say.
#[derive(Resource, Default)]
pub struct Warnings(BTreeMap<&'static str, io::Error>);

impl Warnings {
    /// Returns the text of the warning whose id sorts first.
    pub fn first(&self, language: Language) -> Option<String> {
        self.0.first_key_value().map(|(id, error)| warning(language, id, error))
    }
}

/// Returns the message with this id, with the error as its reason.
pub fn warning(language: Language, id: &str, error: &io::Error) -> String {
    say!(language, id, reason = io_reason(language, error))
}

/// Shows a warning about an error, and keeps it. With `None`, it withdraws the warning that has this id.
pub fn set_warning(world: &mut World, id: &'static str, error: Option<io::Error>) {
    if let Some(error) = error {
        tell(world, warning(language(world), id, &error));
        world.resource_mut::<Warnings>().0.insert(id, error);
    } else {
        world.resource_mut::<Warnings>().0.remove(id);
    }
}
