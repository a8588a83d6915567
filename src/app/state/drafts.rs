//! Drafts: stored backups of unsaved edits.
//!
//! Each window keeps one draft up to date, and removes it once the edits are saved or given up. So a draft that no open
//! window has claimed was left by a window that ended without asking, and can be offered to the user.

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
/// The storage group that holds the drafts.
const GROUP: &str = "drafts";

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(OwnDraft { stored_as: fresh_name(), room: None, lane: default() });
    app.insert_resource(DownloadDraftName(fresh_name()));
    app.add_observer(|_: On<Loaded>, mut name: ResMut<DownloadDraftName>| name.0 = fresh_name());
    app.add_systems(Last, update_own_draft.run_if(resource_changed::<Document>));
}

/// A draft as JSON. Later releases must go on reading this format.
#[derive(Serialize, Deserialize)]
struct StoredDraft {
    version: u64,
    name: String,
    /// The room's text, as `input::write` gives it.
    room: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    downloaded: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    offered: bool,
    /// The time of writing, in milliseconds since 1970. A draft that lacks it counts as older than any that has it.
    #[serde(default)]
    written: u64,
}

/// A backup of an edited room.
#[derive(Clone, PartialEq)]
pub struct Draft {
    /// The draft's name in the storage.
    stored_as: String,
    /// The room's name, as the user saw it.
    pub name: String,
    pub room: Arc<Room>,
    /// The edits were saved as a download, which may not have arrived.
    pub was_downloaded: bool,
    /// The draft of a download has been offered. It is offered at one start only, since the download has usually
    /// arrived.
    pub was_offered: bool,
    /// The time of writing, in milliseconds since 1970.
    written: u64,
}

/// The result of [`find`].
#[derive(Default)]
pub struct FoundDrafts {
    /// The newest wanted draft that no other open window has claimed.
    pub draft: Option<Draft>,
    /// Whether there is any draft, wanted or not.
    pub has_any: bool,
    /// The places to which damaged drafts were moved.
    pub damaged: Vec<String>,
}

/// This window's own draft.
#[derive(Resource)]
struct OwnDraft {
    stored_as: String,
    /// The room that was last sent to the storage, or `None` if there are no unsaved edits.
    room: Option<Arc<Room>>,
    lane: Lane,
}

/// The storage name for the draft of the open room's latest download.
#[derive(Resource)]
struct DownloadDraftName(String);

/// Returns a storage name that no other draft has. The names sort by time.
fn fresh_name() -> String {
    static NAMES_GIVEN: AtomicUsize = AtomicUsize::new(0);
    let milliseconds = system::milliseconds_since_1970();
    format!("{GROUP}/{milliseconds:015}-{}-{}.json", Dice::fresh_seed(), NAMES_GIVEN.fetch_add(1, Ordering::Relaxed))
}

/// Stores the open room while it has unsaved edits, and removes the draft once it has none.
fn update_own_draft(
    document: Res<Document>,
    settings: Res<Settings>,
    mut own_draft: ResMut<OwnDraft>,
    platform: Res<Platform>,
    jobs: Res<Jobs>,
) {
    let room = document.has_unsaved_edits().then(|| document.room().clone());
    if room == own_draft.room {
        return;
    }
    own_draft.room = room.clone();
    let storage = platform.storage.clone();
    let name = document.name.text(settings.language);
    let stored_as = own_draft.stored_as.clone();
    let work = async move {
        let Some(room) = room else {
            storage.remove(&stored_as).await;
            return Ok(());
        };
        Draft::new(stored_as, name, room).write(&*storage).await
    };
    jobs.replace(&own_draft.lane, before_exit(work), |result, world| {
        set_warning(world, "draft-not-stored", result.err())
    });
}

/// Stores a draft of edits that were saved as a download, since a page cannot see whether the download was refused or
/// cancelled.
pub fn keep_download(world: &World) {
    let document = world.resource::<Document>();
    let stored_as = world.resource::<DownloadDraftName>().0.clone();
    let draft = Draft::new(stored_as, document.name.text(language(world)), document.room().clone());
    Draft { was_downloaded: true, ..draft }.store(world.resource(), world.resource());
}

/// Looks in the background for drafts that other windows left, and passes the result to `once_found`.
///
/// A draft of the very room that is open has nothing to restore, and is skipped.
pub fn find(
    world: &World,
    is_wanted: fn(&Draft) -> bool,
    once_found: impl FnOnce(FoundDrafts, &mut World) + Send + 'static,
) {
    let storage = world.resource::<Platform>().storage.clone();
    let own_name = world.resource::<OwnDraft>().stored_as.clone();
    let open_room = world.resource::<Document>().room().clone();
    let work = async move {
        let mut found = FoundDrafts::default();
        let mut drafts = Vec::new();
        for name in storage.list(GROUP).await {
            if !name.ends_with(".json") || name == own_name {
                continue;
            }
            let Ok(bytes) = storage.read(&name).await else { continue };
            let text = input::decode(&bytes).unwrap_or_default();
            if let Some(draft) = Draft::parse(&name, &text) {
                if draft.room != open_room {
                    drafts.push(draft);
                }
            } else if !is_of_later_version(&text) {
                found.damaged.push(storage.set_aside(&name).await.unwrap_or_else(|_| shown(&name)));
            }
        }
        found.has_any = !drafts.is_empty();
        // The newest is tried first. At equal times, edits that were never saved come first, and then the later name.
        drafts.sort_by_key(|draft| (draft.written, !draft.was_downloaded));
        for draft in drafts.into_iter().rev() {
            if is_wanted(&draft) && storage.claim(&draft.stored_as).await {
                found.draft = Some(draft);
                break;
            }
        }
        found
    };
    world.resource::<Jobs>().store(work, once_found);
}

/// Tests whether a later release wrote this draft, in which case it is not damaged and must be left alone.
fn is_of_later_version(text: &str) -> bool {
    serde_json::from_str::<Value>(text).is_ok_and(|stored| stored["version"].as_u64() > Some(FORMAT_VERSION))
}

impl Draft {
    fn new(stored_as: String, name: String, room: Arc<Room>) -> Self {
        let written = system::milliseconds_since_1970() as u64;
        Self { stored_as, name, room, was_downloaded: false, was_offered: false, written }
    }

    /// Parses a stored draft. Returns `None` if it is damaged or of another version.
    fn parse(stored_as: &str, text: &str) -> Option<Self> {
        let stored: StoredDraft = serde_json::from_str(text).ok()?;
        if stored.version != FORMAT_VERSION {
            return None;
        }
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
        let stored = StoredDraft {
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

    /// Writes the draft in the background, and ignores a failure.
    fn store(self, platform: &Platform, jobs: &Jobs) {
        let storage = platform.storage.clone();
        jobs.store(async move { self.write(&*storage).await }, |_, _| {});
    }

    /// Records that the draft of a download has been offered, so that the next start does not offer it again.
    pub fn mark_offered(&self, platform: &Platform, jobs: &Jobs) {
        if self.was_downloaded && !self.was_offered {
            Self { was_offered: true, ..self.clone() }.store(platform, jobs);
        }
    }

    /// Opens the draft's room as unsaved edits, and makes the draft this window's own in place of the one it had.
    pub fn restore(self, world: &mut World) {
        world.perform(Load {
            room: self.room,
            built_in: BuiltInRoom::named(&self.name),
            name: RoomName::Given(self.name),
        });
        world.resource_mut::<Document>().saved = None;
        // With `room: None`, `update_own_draft` writes the draft again, and no longer as that of a download.
        let own_draft = OwnDraft { stored_as: self.stored_as, room: None, lane: default() };
        let replaced = std::mem::replace(&mut *world.resource_mut::<OwnDraft>(), own_draft);
        let work = before_exit(removal(world.resource(), replaced.stored_as));
        world.resource::<Jobs>().replace(&replaced.lane, work, |(), _| {});
    }

    /// Removes the draft from the storage.
    pub fn discard(self, platform: &Platform, jobs: &Jobs) {
        jobs.store(removal(platform, self.stored_as), |(), _| {});
    }
}

/// Returns the work of removing a draft, for a job to run.
fn removal(platform: &Platform, stored_as: String) -> impl Future<Output = ()> + use<> {
    let storage = platform.storage.clone();
    async move { storage.remove(&stored_as).await }
}
