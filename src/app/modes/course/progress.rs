//! Which steps are done, kept from one run to the next.

use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::state::action::Perform;
use crate::app::state::record;
use crate::lesson::course::Step;
use bevy::prelude::*;
use serde_json::Value;

const NAME: &str = "progress.json";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>().add_systems(Startup, load);
}

#[derive(Resource, Default)]
pub struct Progress(Vec<Step>);

impl Progress {
    pub fn has_done(&self, step: Step) -> bool {
        self.0.contains(&step)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn first_undone(&self) -> Option<Step> {
        Step::all().find(|step| !self.has_done(*step))
    }
}

fn load(platform: Res<Platform>, jobs: Res<Jobs>) {
    let storage = platform.storage.clone();
    jobs.store(async move { record::read(&*storage, NAME).await.unwrap_or_default() }, |stored, world| {
        let done = Step::all().filter(|step| stored.get(step.id()) == Some(&Value::Bool(true)));
        world.insert_resource(Progress(done.collect()));
    });
}

pub fn mark(world: &mut World, step: Step, is_done: bool) {
    let mut progress = world.resource_mut::<Progress>();
    progress.0.retain(|other| *other != step);
    progress.0.extend(is_done.then_some(step));
    let storage = world.resource::<Platform>().storage.clone();
    // Where nothing can be stored, the progress holds until the window closes.
    let work = async move { record::write(&*storage, NAME, step.id(), is_done.into()).await };
    world.resource::<Jobs>().store(work, |_, _| {});
}

#[derive(PartialEq)]
pub struct ResetProgress;

impl Perform for ResetProgress {
    fn perform(&self, world: &mut World) {
        for step in world.resource::<Progress>().0.clone() {
            mark(world, step, false);
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<Progress>().count() > 0
    }
}
