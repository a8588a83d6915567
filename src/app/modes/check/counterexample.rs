//! What the user can do with the counterexample, which is the room that the program fails.

use super::checker::Checker;
use super::name::Check;
use crate::app::modes::explore::changes::actions::{CompareWith, show_path};
use crate::app::modes::explore::changes::state::Experiment;
use crate::app::shell::mode::SwitchMode;
use crate::app::shell::saving;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::document::{Load, RoomName};
use crate::app::state::settings::language;
use bevy::prelude::*;

#[derive(PartialEq)]
pub enum CounterexampleAction {
    Copy,
    Save,
    /// Opens the room in Explore, with the program's own path or else the diagnosed robot beside the correct one.
    Show,
}

impl Perform for CounterexampleAction {
    fn perform(&self, world: &mut World) {
        let Some(outcome) = world.resource::<Checker>().outcome() else { return };
        let Some(example) = &outcome.findings.counterexample else { return };
        let room = example.room.clone();
        let name = RoomName::Counterexample;
        match self {
            Self::Copy => saving::copy(world, room),
            Self::Save => saving::save(world, room, name.text(language(world)) + ".txt", |_, _| {}),
            Self::Show => {
                let own_path = example.path.clone();
                let misreading = outcome.findings.misreading();
                world.perform(Load::named(name, room));
                match own_path {
                    Some(path) => show_path(world, path),
                    None => world.perform(CompareWith(misreading.into_iter().collect())),
                }
                world.resource_mut::<Experiment>().way_back = Some(SwitchMode::to::<Check>());
            }
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<Checker>().counterexample().is_some()
    }
}
