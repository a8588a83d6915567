//! Keeps a copy of unsaved edits, and offers the copy that a window left when it ended without asking.

use super::Action;
use super::document::{Document, Load};
use super::jobs::Jobs;
use super::modes::{Mode, SwitchMode};
use super::storage::Storage;
use super::ui::dialog::Dialog;
use crate::input;
use crate::rooms::dice::Dice;
use crate::rules::Room;
use crate::text::shown;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::UNIX_EPOCH;

const FORMAT_VERSION: u64 = 1;
const GROUP: &str = "drafts";

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Keeper::named(fresh_name())).add_observer(answer).add_systems(Last, keep);
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    name: String,
    /// In the clean form.
    room: String,
}

#[derive(Clone, Debug)]
pub struct Draft {
    stored_as: String,
    pub name: String,
    pub room: Arc<Room>,
}

#[derive(Event, Clone, Debug)]
pub enum DraftAction {
    Restore(Draft),
    Discard(Draft),
}

/// This window's own draft.
#[derive(Resource)]
struct Keeper {
    stored_as: String,
    room: Option<Arc<Room>>,
    /// Lets a write that has waited its turn see that a newer one follows.
    revision: Arc<AtomicU64>,
}

impl Keeper {
    fn named(stored_as: String) -> Self {
        Self { stored_as, room: None, revision: default() }
    }
}

/// Later drafts sort after earlier ones.
fn fresh_name() -> String {
    let milliseconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    format!("{GROUP}/{milliseconds:015}-{}.json", Dice::fresh_seed())
}

fn keep(document: Res<Document>, mut keeper: ResMut<Keeper>, storage: Res<Storage>, jobs: Res<Jobs>) {
    if !document.is_changed() {
        return;
    }
    let room = document.has_unsaved_edits().then(|| document.room().clone());
    if room == keeper.room {
        return;
    }
    keeper.room = room.clone();
    let storage = storage.clone();
    let name = document.name.clone();
    let stored_as = keeper.stored_as.clone();
    let latest = keeper.revision.clone();
    let revision = latest.fetch_add(1, Ordering::SeqCst) + 1;
    let store = move || match room {
        _ if latest.load(Ordering::SeqCst) != revision => {}
        None => storage.remove(&stored_as),
        Some(room) => {
            let stored = Stored { version: FORMAT_VERSION, name, room: input::write(&room) };
            storage.claim(&stored_as);
            // Where nothing can be stored, closing the window still asks about the edits.
            let _ = storage.write(&stored_as, &serde_json::to_vec(&stored).unwrap_or_default());
        }
    };
    jobs.queue(store, |(), _| {});
}

/// Asks about the newest draft that no open window has.
pub fn offer(world: &mut World) {
    let storage = world.resource::<Storage>().clone();
    let own = world.resource::<Keeper>().stored_as.clone();
    let find = move || {
        let names = storage.list(GROUP).into_iter().rev().filter(|name| name.ends_with(".json") && *name != own);
        names.filter_map(|name| read(&storage, name)).find(|draft| storage.claim(&draft.stored_as))
    };
    world.resource::<Jobs>().queue(find, |draft, world| {
        if let Some(draft) = draft {
            Action::from(Dialog::Draft(draft)).perform(world);
        }
    });
}

/// One that is damaged, or of a later version, is left as it is.
fn read(storage: &Storage, stored_as: String) -> Option<Draft> {
    let stored: Stored = serde_json::from_slice(&storage.read(&stored_as).ok()?).ok()?;
    let room = input::read(stored.room.as_bytes()).ok()?.pop()?;
    (stored.version == FORMAT_VERSION).then(|| Draft { stored_as, name: shown(stored.name), room: room.into() })
}

fn answer(action: On<DraftAction>, mut commands: Commands) {
    let action = action.clone();
    commands.queue(move |world: &mut World| match action {
        DraftAction::Restore(draft) => {
            Action::from(Load::named(draft.name, draft.room.clone())).then(SwitchMode(Mode::Edit)).perform(world);
            world.resource_mut::<Document>().saved = None;
            let keeper = Keeper { room: Some(draft.room), ..Keeper::named(draft.stored_as) };
            let replaced = std::mem::replace(&mut *world.resource_mut::<Keeper>(), keeper);
            remove(world, replaced.stored_as);
        }
        DraftAction::Discard(draft) => {
            remove(world, draft.stored_as);
            offer(world);
        }
    });
}

fn remove(world: &World, stored_as: String) {
    let storage = world.resource::<Storage>().clone();
    world.resource::<Jobs>().queue(move || storage.remove(&stored_as), |(), _| {});
}
