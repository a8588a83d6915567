//! The latest news for the status line.

use super::settings::language;
use crate::messages::say;
use bevy::prelude::*;
use std::collections::BTreeSet;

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

/// The messages about what is wrong with the storage. The status line returns to one whenever it has no news.
#[derive(Resource, Default)]
pub struct Warnings(pub BTreeSet<&'static str>);

pub fn set_warning(world: &mut World, id: &'static str, holds: bool) {
    if holds {
        world.resource_mut::<Warnings>().0.insert(id);
        tell_message(world, id);
    } else {
        world.resource_mut::<Warnings>().0.remove(id);
    }
}
