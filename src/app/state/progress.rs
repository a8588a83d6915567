//! Remembers which of the course's steps and the ladder's puzzles are done, and stores that from one launch to the next.

use super::settings::{language, read_record, write_record};
use super::status::{set_warning, tell};
use crate::app::platform::jobs::Jobs;
use crate::app::platform::{Platform, StorageChanged};
use crate::words::messages::say;
use bevy::prelude::*;
use serde_json::Value;
use std::collections::BTreeSet;
use std::io;

const FILE_NAME: &str = "progress.json";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>().add_systems(Update, load.run_if(run_once.or_eager(on_message::<StorageChanged>)));
}

#[derive(Resource, Default)]
pub struct Progress {
    /// The ids of the steps and puzzles that are done.
    done: BTreeSet<String>,
    /// How many changes have not reached the storage. While there are any, the stored file is out of date.
    unstored_changes: usize,
}

impl Progress {
    pub fn has_done(&self, id: &str) -> bool {
        self.done.contains(id)
    }
}

/// Reads the stored progress, at launch and whenever another window may have changed it.
fn load(platform: Res<Platform>, jobs: Res<Jobs>) {
    let storage = platform.storage.clone();
    jobs.store(async move { read_record(&*storage, FILE_NAME).await }, |stored, world| {
        set_warning(world, "progress-damaged", stored.is_none().then(|| io::ErrorKind::InvalidData.into()));
        let mut progress = world.resource_mut::<Progress>();
        if let Some(stored) = stored
            && progress.unstored_changes == 0
        {
            progress.done =
                stored.into_iter().filter(|(_, value)| *value == Value::Bool(true)).map(|(id, _)| id).collect();
        }
    });
}

pub fn mark_done(world: &mut World, id: &str) {
    let mut progress = world.resource_mut::<Progress>();
    progress.done.insert(id.into());
    // If an earlier write has failed or is still under way, write its ids again too.
    let ids = if progress.unstored_changes > 0 { progress.done.iter().cloned().collect() } else { vec![id.into()] };
    store(world, ids, true);
}

pub fn mark_not_done(world: &mut World, ids: Vec<String>) {
    world.resource_mut::<Progress>().done.retain(|id| !ids.contains(id));
    store(world, ids, false);
}

/// Writes these ids as done or not done, in the background, and warns if that fails.
fn store(world: &mut World, ids: Vec<String>, is_done: bool) {
    let mut progress = world.resource_mut::<Progress>();
    progress.unstored_changes += 1;
    let change = progress.unstored_changes;
    let storage = world.resource::<Platform>().storage.clone();
    let work = async move {
        let changes = ids.iter().map(|id| (id.as_str(), is_done.into())).collect();
        write_record(&*storage, FILE_NAME, changes).await
    };
    world.resource::<Jobs>().store(work, move |written, world| {
        let Ok(set_aside) = written else { return set_warning(world, "progress-not-stored", written.err()) };
        set_warning(world, "progress-not-stored", None);
        set_warning(world, "progress-damaged", None);
        if let Some(name) = set_aside {
            tell(world, say!(language(world), "progress-set-aside", name = name));
        }
        let mut progress = world.resource_mut::<Progress>();
        // The storage is up to date only if no later change was made during this write.
        if progress.unstored_changes == change {
            progress.unstored_changes = 0;
        }
    });
}
