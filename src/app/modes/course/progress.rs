//! Which steps are done, kept from one run to the next.

use crate::app::platform::jobs::Jobs;
use crate::app::platform::{Platform, StorageChanged};
use crate::app::state::action::Perform;
use crate::app::state::settings::{language, read_record, write_record};
use crate::app::state::status::{set_warning, tell};
use crate::lesson::course::Step;
use crate::words::messages::say;
use bevy::prelude::*;
use serde_json::Value;
use std::io;

const NAME: &str = "progress.json";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>().add_systems(Update, load.run_if(run_once.or_eager(on_message::<StorageChanged>)));
}

#[derive(Resource, Default)]
pub struct Progress {
    done: Vec<Step>,
    /// How many changes the storage lacks. While there are any, what it holds is out of date.
    unstored: usize,
}

impl Progress {
    pub fn has_done(&self, step: Step) -> bool {
        self.done.contains(&step)
    }

    pub fn count(&self) -> usize {
        self.done.len()
    }

    pub fn first_undone(&self) -> Option<Step> {
        Step::ALL.into_iter().find(|step| !self.has_done(*step))
    }
}

fn load(platform: Res<Platform>, jobs: Res<Jobs>) {
    let storage = platform.storage.clone();
    jobs.store(async move { read_record(&*storage, NAME).await }, |stored, world| {
        set_warning(world, "progress-damaged", stored.is_none().then(|| io::ErrorKind::InvalidData.into()));
        let mut progress = world.resource_mut::<Progress>();
        if let Some(stored) = stored.filter(|_| progress.unstored == 0) {
            progress.done =
                Step::ALL.into_iter().filter(|step| stored.get(step.id) == Some(&Value::Bool(true))).collect();
        }
    });
}

pub fn mark_done(world: &mut World, step: Step) {
    let mut progress = world.resource_mut::<Progress>();
    if !progress.has_done(step) {
        progress.done.push(step);
    }
    // The steps before it too, if they could not be stored then.
    let steps = if progress.unstored > 0 { progress.done.clone() } else { vec![step] };
    store(world, steps, true);
}

fn store(world: &mut World, steps: Vec<Step>, is_done: bool) {
    let mut progress = world.resource_mut::<Progress>();
    progress.unstored += 1;
    let change = progress.unstored;
    let storage = world.resource::<Platform>().storage.clone();
    let changes = steps.iter().map(|step| (step.id, is_done.into())).collect();
    let work = async move { write_record(&*storage, NAME, changes).await };
    world.resource::<Jobs>().store(work, move |written, world| {
        let Ok(set_aside) = written else { return set_warning(world, "progress-not-stored", written.err()) };
        set_warning(world, "progress-not-stored", None);
        set_warning(world, "progress-damaged", None);
        if let Some(name) = set_aside {
            tell(world, say!(language(world), "progress-set-aside", name = name));
        }
        let mut progress = world.resource_mut::<Progress>();
        if progress.unstored == change {
            progress.unstored = 0;
        }
    });
}

#[derive(PartialEq)]
pub struct ResetProgress;

impl Perform for ResetProgress {
    fn perform(&self, world: &mut World) {
        world.resource_mut::<Progress>().done.clear();
        // Every step, since another window may have done more.
        store(world, Step::ALL.into(), false);
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<Progress>().count() > 0
    }
}
