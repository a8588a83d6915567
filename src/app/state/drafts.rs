//! Keeps a copy of unsaved edits, and finds the copy that a window left when it ended without asking.

use super::action::PerformActions;
use super::document::{Document, Load, Loaded, RoomName};
use super::settings::{Settings, language};
use super::status::set_warning;
use crate::app::platform::jobs::{Jobs, Lane, before_exit};
use crate::app::platform::{Platform, Storage};
use crate::input;
use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::dice::Dice;
use crate::rules::Room;
use crate::system;
use crate::words::text::shown;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

const FORMAT_VERSION: u64 = 1;
const GROUP: &str = "drafts";

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Keeper { stored_as: fresh_name(), room: None, lane: default() });
    app.insert_resource(CopyOfDownload(fresh_name()));
    app.add_observer(|_: On<Loaded>, mut copy: ResMut<CopyOfDownload>| copy.0 = fresh_name());
    app.add_systems(Last, keep.run_if(resource_changed::<Document>));
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    name: String,
    /// In the clean form.
    room: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    downloaded: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    offered: bool,
    /// In milliseconds since 1970. A draft that lacks it is older than any that has it.
    #[serde(default)]
    written: u64,
}

#[derive(Clone, PartialEq)]
pub struct Draft {
    stored_as: String,
    pub name: String,
    pub room: Arc<Room>,
    /// The edits were saved as a download, which may not have arrived.
    pub was_downloaded: bool,
    /// The copy of a download is offered at one start only, since the download has usually arrived.
    pub was_offered: bool,
    written: u64,
}

/// What earlier windows left.
#[derive(Default)]
pub struct Found {
    /// The last to be written, of those that were wanted and that no open window has.
    pub draft: Option<Draft>,
    /// There is a draft, whether or not it was wanted.
    pub has_any: bool,
    /// Where the damaged ones have been put.
    pub damaged: Vec<String>,
}

/// This window's own draft.
#[derive(Resource)]
struct Keeper {
    stored_as: String,
    room: Option<Arc<Room>>,
    lane: Lane,
}

/// Where the open room's latest download is kept.
#[derive(Resource)]
struct CopyOfDownload(String);

fn fresh_name() -> String {
    static NAMED: AtomicUsize = AtomicUsize::new(0);
    let milliseconds = system::milliseconds_since_1970();
    format!("{GROUP}/{milliseconds:015}-{}-{}.json", Dice::fresh_seed(), NAMED.fetch_add(1, Ordering::Relaxed))
}

fn keep(
    document: Res<Document>,
    settings: Res<Settings>,
    mut keeper: ResMut<Keeper>,
    platform: Res<Platform>,
    jobs: Res<Jobs>,
) {
    let room = document.has_unsaved_edits().then(|| document.room().clone());
    if room == keeper.room {
        return;
    }
    keeper.room = room.clone();
    let storage = platform.storage.clone();
    let name = document.name.text(settings.language);
    let stored_as = keeper.stored_as.clone();
    let work = async move {
        let Some(room) = room else {
            storage.remove(&stored_as).await;
            return Ok(());
        };
        Draft::new(stored_as, name, room).write(&*storage).await
    };
    jobs.replace(&keeper.lane, before_exit(work), |kept, world| set_warning(world, "draft-not-stored", kept.err()));
}

/// A page cannot see whether a download was refused or cancelled, so edits that are saved as one are kept too.
pub fn keep_download(world: &World) {
    let document = world.resource::<Document>();
    let stored_as = world.resource::<CopyOfDownload>().0.clone();
    let draft = Draft::new(stored_as, document.name.text(language(world)), document.room().clone());
    Draft { was_downloaded: true, ..draft }.store(world);
}

/// A draft of the very room that is open has nothing to restore, and is passed over.
pub fn find(world: &World, is_wanted: fn(&Draft) -> bool, once_found: impl FnOnce(Found, &mut World) + Send + 'static) {
    let storage = world.resource::<Platform>().storage.clone();
    let own = world.resource::<Keeper>().stored_as.clone();
    let open_room = world.resource::<Document>().room().clone();
    let work = async move {
        let mut found = Found::default();
        let mut drafts = Vec::new();
        for name in storage.list(GROUP).await.into_iter().filter(|name| name.ends_with(".json") && *name != own) {
            let Ok(bytes) = storage.read(&name).await else { continue };
            let text = input::decode(&bytes).unwrap_or_default();
            match Draft::parse(&name, &text) {
                None if is_of_later_version(&text) => {}
                None => found.damaged.push(storage.set_aside(&name).await.unwrap_or_else(|_| shown(&name))),
                Some(draft) if draft.room != open_room => drafts.push(draft),
                Some(_) => {}
            }
        }
        found.has_any = !drafts.is_empty();
        // Among drafts with no time, edits that were never saved come first, and then the later name.
        drafts.sort_by_key(|draft| (draft.written, !draft.was_downloaded));
        for draft in drafts.into_iter().rev().filter(is_wanted) {
            if storage.claim(&draft.stored_as).await {
                found.draft = Some(draft);
                break;
            }
        }
        found
    };
    world.resource::<Jobs>().store(work, once_found);
}

fn is_of_later_version(text: &str) -> bool {
    serde_json::from_str::<Value>(text).is_ok_and(|stored| stored["version"].as_u64() > Some(FORMAT_VERSION))
}

impl Draft {
    fn new(stored_as: String, name: String, room: Arc<Room>) -> Self {
        let written = system::milliseconds_since_1970() as u64;
        Self { stored_as, name, room, was_downloaded: false, was_offered: false, written }
    }

    fn parse(stored_as: &str, text: &str) -> Option<Self> {
        let stored = serde_json::from_str::<Stored>(text).ok().filter(|stored| stored.version == FORMAT_VERSION)?;
        let room = input::read(stored.room.as_bytes()).ok()?.pop()?.into();
        Some(Self {
            stored_as: stored_as.into(),
            name: shown(stored.name),
            room,
            was_downloaded: stored.downloaded,
            was_offered: stored.offered,
            written: stored.written,
        })
    }

    async fn write(self, storage: &dyn Storage) -> io::Result<()> {
        let room = input::write(&self.room);
        let stored = Stored {
            version: FORMAT_VERSION,
            name: self.name,
            room,
            downloaded: self.was_downloaded,
            offered: self.was_offered,
            written: self.written,
        };
        storage.claim(&self.stored_as).await;
        storage.write(&self.stored_as, serde_json::to_vec(&stored).unwrap_or_default()).await
    }

    fn store(self, world: &World) {
        let storage = world.resource::<Platform>().storage.clone();
        world.resource::<Jobs>().store(async move { self.write(&*storage).await }, |_, _| {});
    }

    pub fn note_offer(&self, world: &World) {
        if self.was_downloaded && !self.was_offered {
            Self { was_offered: true, ..self.clone() }.store(world);
        }
    }

    /// Opens it as unsaved edits, and makes it this window's own draft.
    pub fn restore(self, world: &mut World) {
        world.perform(Load {
            room: self.room,
            built_in: BuiltInRoom::named(&self.name),
            name: RoomName::Given(self.name),
        });
        world.resource_mut::<Document>().saved = None;
        // With no room, the keeper writes it afresh as edits that are not saved.
        let keeper = Keeper { stored_as: self.stored_as, room: None, lane: default() };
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
