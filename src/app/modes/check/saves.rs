//! Notices when the learner saves the program's file in their editor.

use super::checker::{self, Checker, Program};
use super::choosing;
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::state::action::Perform;
use crate::interrupt::{Cancel, CancelOnDrop};
use bevy::prelude::*;
use std::path::PathBuf;

pub fn watch(world: &World, path: PathBuf) -> CancelOnDrop {
    let jobs = world.resource::<Jobs>().clone();
    let cancel = Cancel::default();
    let watching = cancel.clone();
    let tell_app = move || jobs.post_unless(&watching, on_save);
    world.resource::<Platform>().files.watch(path, cancel.clone(), Box::new(tell_app));
    CancelOnDrop(cancel)
}

fn on_save(world: &mut World) {
    let ignores_saves = world.resource::<Checker>().ignores_saves;
    let Some(program) = Program::of_mut(world) else { return };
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
