//! Remembers which steps are done, and stores them from one launch to the next.

use crate::app::platform::jobs::Jobs;
use crate::app::platform::{Platform, StorageChanged};
use crate::app::state::action::Perform;
use crate::app::state::settings::{language, read_record, write_record};
use crate::app::state::status::{set_warning, tell};
use crate::lesson::course::CourseStep;
use crate::words::messages::say;
use bevy::prelude::*;
use serde_json::Value;
use std::io;

const FILE_NAME: &str = "progress.json";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CourseProgress>()
        .add_systems(Update, load.run_if(run_once.or_eager(on_message::<StorageChanged>)));
}

#[derive(Resource, Default)]
pub struct CourseProgress {
    done: Vec<CourseStep>,
    /// How many changes have not reached the storage. While there are any, the stored file is out of date.
    unstored_changes: usize,
}

impl CourseProgress {
    pub fn has_done(&self, step: CourseStep) -> bool {
        self.done.contains(&step)
    }

    pub fn count(&self) -> usize {
        self.done.len()
    }

    pub fn first_undone(&self) -> Option<CourseStep> {
        CourseStep::ALL.into_iter().find(|step| !self.has_done(*step))
    }
}

/// Reads the stored progress, at launch and whenever another window may have changed it.
fn load(platform: Res<Platform>, jobs: Res<Jobs>) {
    let storage = platform.storage.clone();
    jobs.store(async move { read_record(&*storage, FILE_NAME).await }, |stored, world| {
        set_warning(world, "progress-damaged", stored.is_none().then(|| io::ErrorKind::InvalidData.into()));
        let mut progress = world.resource_mut::<CourseProgress>();
        if let Some(stored) = stored
            && progress.unstored_changes == 0
        {
            progress.done =
                CourseStep::ALL.into_iter().filter(|step| stored.get(step.id) == Some(&Value::Bool(true))).collect();
        }
    });
}

pub fn mark_done(world: &mut World, step: CourseStep) {
    let mut progress = world.resource_mut::<CourseProgress>();
    if !progress.has_done(step) {
        progress.done.push(step);
    }
    // If an earlier write has failed or is still under way, write its steps again too.
    let steps = if progress.unstored_changes > 0 { progress.done.clone() } else { vec![step] };
    store(world, steps, true);
}

/// Writes these steps as done or not done, in the background, and warns if that fails.
fn store(world: &mut World, steps: Vec<CourseStep>, is_done: bool) {
    let mut progress = world.resource_mut::<CourseProgress>();
    progress.unstored_changes += 1;
    let change = progress.unstored_changes;
    let storage = world.resource::<Platform>().storage.clone();
    let changes = steps.iter().map(|step| (step.id, is_done.into())).collect();
    let work = async move { write_record(&*storage, FILE_NAME, changes).await };
    world.resource::<Jobs>().store(work, move |written, world| {
        let Ok(set_aside) = written else { return set_warning(world, "progress-not-stored", written.err()) };
        set_warning(world, "progress-not-stored", None);
        set_warning(world, "progress-damaged", None);
        if let Some(name) = set_aside {
            tell(world, say!(language(world), "progress-set-aside", name = name));
        }
        let mut progress = world.resource_mut::<CourseProgress>();
        // The storage is up to date only if no later change was made during this write.
        if progress.unstored_changes == change {
            progress.unstored_changes = 0;
        }
    });
}

#[derive(PartialEq)]
pub struct ResetProgress;

impl Perform for ResetProgress {
    fn perform(&self, world: &mut World) {
        world.resource_mut::<CourseProgress>().done.clear();
        // Clear every step, since another window may have done steps that this one does not know of.
        store(world, CourseStep::ALL.into(), false);
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<CourseProgress>().count() > 0
    }
}
