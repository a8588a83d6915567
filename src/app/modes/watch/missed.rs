//! Going to the moment that settled a cell's fate. For a missed cell, that is the decision to go another way.

use crate::app::shell::links::ExplainsCells;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::document::Loaded;
use crate::app::state::settings::language;
use crate::app::state::status::tell;
use crate::app::state::transport::Transport;
use crate::lesson::analysis::Fate;
use crate::rules::{Cell, Heading, Pose};
use crate::simulation::Playhead;
use crate::system::IS_BROWSER;
use crate::words::sentences::lesson;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clicked>().add_observer(|_: On<Loaded>, mut clicked: ResMut<Clicked>| clicked.0 = None);
    app.insert_resource(ExplainsCells(|cell| Explain(cell).into()));
}

#[derive(Resource, Default)]
pub struct Clicked(Option<Cell>);

#[derive(PartialEq)]
pub struct GoToCell(pub Cell);

impl Perform for GoToCell {
    fn perform(&self, world: &mut World) {
        // A finger cannot point without pressing.
        if IS_BROWSER {
            tell(world, lesson::fate(language(world), self.0, Playhead::of(world).analysis.fate(self.0)));
        }
        if Playhead::of(world).analysis.fate(self.0).tick().is_some() {
            world.perform(Explain(self.0));
        }
    }
}

/// The cell is kept even while a long run is still being recorded, for a link that also gives the tick.
#[derive(PartialEq)]
struct Explain(Cell);

impl Perform for Explain {
    fn perform(&self, world: &mut World) {
        world.insert_resource(Clicked(Some(self.0)));
        if let Some(tick) = Playhead::of(world).analysis.fate(self.0).tick() {
            world.perform(Transport::Seek(tick));
        }
    }
}

#[derive(Clone, Copy)]
pub struct Decision {
    pub missed: Cell,
    pub from: Pose,
    pub went: Heading,
}

impl Clicked {
    /// There is one while the run is paused where the clicked cell was passed by.
    pub fn decision(&self, playhead: &Playhead, clock: &Clock) -> Option<Decision> {
        let missed = self.0.filter(|_| !clock.is_playing)?;
        match playhead.analysis.fate(missed) {
            Fate::PassedBy { tick, from, went } if tick == playhead.tick() => Some(Decision { missed, from, went }),
            _ => None,
        }
    }
}
