//! Keeps a copy of unsaved edits, and finds the copy that a window left when it ended without asking.

use super::action::PerformActions;
use super::document::Document;
use super::load::Load;
use super::room_name::RoomName;
use super::settings::Settings;
use crate::app::platform::jobs::{Jobs, Lane, before_exit};
use crate::app::platform::{Platform, Storage};
use crate::input;
use crate::rooms::builtin::Lesson;
use crate::rooms::dice::Dice;
use crate::rules::Room;
use crate::system;
use crate::text::shown;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const FORMAT_VERSION: u64 = 1;
const GROUP: &str = "drafts";

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Keeper { stored_as: fresh_name(), room: None, lane: default() });
    app.add_systems(Last, keep.run_if(resource_changed::<Document>));
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    name: String,
    /// In the clean form.
    room: String,
}

#[derive(Clone, PartialEq)]
pub struct Draft {
    stored_as: String,
    pub name: String,
    pub room: Arc<Room>,
}

/// This window's own draft.
#[derive(Resource)]
struct Keeper {
    stored_as: String,
    room: Option<Arc<Room>>,
    lane: Lane,
}

/// Later drafts sort after earlier ones.
fn fresh_name() -> String {
    let milliseconds = system::milliseconds_since_1970();
    format!("{GROUP}/{milliseconds:015}-{}.json", Dice::fresh_seed())
}

fn keep(
    document: Res<Document>,
    settings: Res<Settings>,
    mut keeper: ResMut<Keeper>,
    platform: Res<Platform>,
    jobs: Res<Jobs>,
) {
    let room = document.has_edits_worth_keeping().then(|| document.room().clone());
    if room == keeper.room {
        return;
    }
    keeper.room = room.clone();
    let storage = platform.storage.clone();
    let name = document.name.text(settings.language);
    let stored_as = keeper.stored_as.clone();
    let work = async move {
        let Some(room) = room else { return storage.remove(&stored_as).await };
        let stored = Stored { version: FORMAT_VERSION, name, room: input::write(&room) };
        storage.claim(&stored_as).await;
        // Where nothing can be stored, closing the window still asks about the edits.
        let _ = storage.write(&stored_as, serde_json::to_vec(&stored).unwrap_or_default()).await;
    };
    jobs.replace(&keeper.lane, before_exit(work), |(), _| {});
}

/// Looks for the newest draft that no open window has.
pub fn find(world: &World, once_found: fn(Draft, &mut World)) {
    let storage = world.resource::<Platform>().storage.clone();
    let own = world.resource::<Keeper>().stored_as.clone();
    let work = async move {
        let names = storage.list(GROUP).await;
        for name in names.into_iter().rev().filter(|name| name.ends_with(".json") && *name != own) {
            if let Some(draft) = read(&*storage, name).await
                && storage.claim(&draft.stored_as).await
            {
                return Some(draft);
            }
        }
        None
    };
    world.resource::<Jobs>().store(work, move |draft, world| {
        if let Some(draft) = draft {
            once_found(draft, world);
        }
    });
}

/// One that is damaged, or of a later version, is left as it is.
async fn read(storage: &dyn Storage, stored_as: String) -> Option<Draft> {
    let stored: Stored = serde_json::from_slice(&storage.read(&stored_as).await.ok()?).ok()?;
    let room = input::read(stored.room.as_bytes()).ok()?.pop()?;
    (stored.version == FORMAT_VERSION).then(|| Draft { stored_as, name: shown(stored.name), room: room.into() })
}

impl Draft {
    /// Opens it as unsaved edits, and makes it this window's own draft.
    pub fn restore(self, world: &mut World) {
        world.perform(Load {
            room: self.room.clone(),
            lesson: Lesson::named(&self.name),
            name: RoomName::Given(self.name),
        });
        world.resource_mut::<Document>().saved = None;
        let keeper = Keeper { stored_as: self.stored_as, room: Some(self.room), lane: default() };
        let replaced = std::mem::replace(&mut *world.resource_mut::<Keeper>(), keeper);
        let work = before_exit(removal(world, replaced.stored_as));
        world.resource::<Jobs>().replace(&replaced.lane, work, |(), _| {});
    }

    pub fn discard(self, world: &World) {
        world.resource::<Jobs>().store(removal(world, self.stored_as), |(), _| {});
    }
}

fn removal(world: &World, stored_as: String) -> impl Future<Output = ()> + use<> {
    let storage = world.resource::<Platform>().storage.clone();
    async move { storage.remove(&stored_as).await }
}
