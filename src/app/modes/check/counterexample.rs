//! What the user can do with the counterexample, which is the room that the program fails.

use super::checker::Checker;
use super::name::Check;
use crate::app::modes::compare::pairing::Comparing;
use crate::app::modes::compare::{self, CompareWith};
use crate::app::modes::watch::Watch;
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
    /// Opens the room in Compare, with the program's own path or else the diagnosed robot.
    /// With neither, it opens in Watch.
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
                match (own_path, misreading) {
                    (Some(path), _) => compare::show_path(world, path),
                    (None, Some(misreading)) => world.perform(CompareWith(misreading)),
                    (None, None) => return world.perform(SwitchMode::to::<Watch>()),
                }
                world.resource_mut::<Comparing>().way_back = Some(SwitchMode::to::<Check>());
            }
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<Checker>().counterexample().is_some()
    }
}
