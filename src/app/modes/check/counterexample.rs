//! What can be done with the room in which a program fails.

use super::Check;
use super::checker::Checker;
use crate::app::modes::compare::pairing::Comparing;
use crate::app::modes::compare::{self, CompareWith};
use crate::app::modes::watch::Watch;
use crate::app::shell::mode::SwitchMode;
use crate::app::shell::saving;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::document::{Load, RoomName};
use crate::app::state::settings::language;
use crate::judge::{self, Findings};
use bevy::prelude::*;

#[derive(PartialEq)]
pub enum Counterexample {
    Copy,
    Save,
    /// Opens it beside the program's real path, or else the diagnosed robot, or else alone.
    Show,
}

impl Perform for Counterexample {
    fn perform(&self, world: &mut World) {
        let Some((findings, example)) = found(world) else { return };
        let room = example.room.clone();
        let name = RoomName::Counterexample;
        match self {
            Self::Copy => saving::copy(world, room),
            Self::Save => saving::save(world, room, name.text(language(world)) + ".txt", |_, _| {}),
            Self::Show => {
                let wrong_robot = (example.path.clone(), findings.misreading());
                world.perform(Load::named(name, room));
                match wrong_robot {
                    (Some(path), _) => compare::show_path(world, path),
                    (None, Some(misreading)) => world.perform(CompareWith(misreading)),
                    (None, None) => return world.perform(SwitchMode::to::<Watch>()),
                }
                world.resource_mut::<Comparing>().way_back = Some(SwitchMode::to::<Check>());
            }
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        found(world).is_some()
    }
}

fn found(world: &World) -> Option<(&Findings, &judge::Counterexample)> {
    let findings = &world.resource::<Checker>().outcome()?.findings;
    Some((findings, findings.counterexample.as_ref()?))
}
