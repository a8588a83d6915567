//! Notices when the learner saves the program's file in their editor.

use super::checker::{self, Checker, Program};
use super::choosing;
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::state::action::Perform;
use crate::interrupt::Cancel;
use bevy::prelude::*;
use std::path::PathBuf;

/// Dropping it ends the watching.
pub struct SaveWatcher(Cancel);

impl Drop for SaveWatcher {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl SaveWatcher {
    pub fn start(world: &World, path: PathBuf) -> Self {
        let jobs = world.resource::<Jobs>().clone();
        let cancel = Cancel::default();
        let watching = cancel.clone();
        let tell_app = move || {
            let watching = watching.clone();
            jobs.post(move |world| on_save(world, &watching));
        };
        world.resource::<Platform>().files.watch(path, cancel.clone(), Box::new(tell_app));
        Self(cancel)
    }
}

fn on_save(world: &mut World, watching: &Cancel) {
    let ignores_saves = world.resource::<Checker>().ignores_saves;
    let Some(program) = Program::of_mut(world).filter(|_| !watching.is_cancelled()) else { return };
    program.is_changed = true;
    if program.has_been_run && !ignores_saves {
        checker::start(world);
    } else if !matches!(program.result, Some(Ok(_))) {
        choosing::read_source(world);
    }
}

#[derive(PartialEq)]
pub struct ToggleChecksOnSave;

impl Perform for ToggleChecksOnSave {
    fn perform(&self, world: &mut World) {
        world.resource_mut::<Checker>().ignores_saves ^= true;
    }
}
