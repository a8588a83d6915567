//! Goes to the moment that settled a clicked cell's fate. For a missed cell, that is the decision to go another way.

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

/// The cell whose fate the user last asked about.
#[derive(Resource, Default)]
pub struct Clicked(Option<Cell>);

/// Handles a click on a cell: seeks to the tick that settled its fate, if there is one.
#[derive(PartialEq)]
pub struct GoToCell(pub Cell);

impl Perform for GoToCell {
    fn perform(&self, world: &mut World) {
        // A touch screen has no hovering, so in a browser the press also tells the cell's fate.
        if IS_BROWSER {
            tell(world, lesson::fate(language(world), self.0, Playhead::of(world).analysis.fate(self.0)));
        }
        if Playhead::of(world).analysis.fate(self.0).tick().is_some() {
            world.perform(Explain(self.0));
        }
    }
}

/// Remembers the cell, and seeks to its tick. The cell is remembered even while a long run is still being recorded,
/// since a link may give the tick itself.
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

/// A moment at which the robot, in the pose `from`, leaves towards `went` and not for its neighbour `missed`.
#[derive(Clone, Copy)]
pub struct Decision {
    pub missed: Cell,
    pub from: Pose,
    pub went: Heading,
}

impl Clicked {
    /// Returns the decision that passed the clicked cell by, while the run is paused on that tick.
    pub fn decision(&self, playhead: &Playhead, clock: &Clock) -> Option<Decision> {
        if clock.is_playing {
            return None;
        }
        let missed = self.0?;
        match playhead.analysis.fate(missed) {
            Fate::PassedBy { tick, from, went } if tick == playhead.tick() => Some(Decision { missed, from, went }),
            _ => None,
        }
    }
}
