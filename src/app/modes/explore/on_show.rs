//! Works out what Explore is showing: its activity, and the moment of the robot on its board.

use super::changes::runs::Ticking;
use super::changes::state::Experiment;
use super::state::{Explore, Tool};
use crate::app::shell::mode::is_in;
use crate::lesson::changes::Changes;
use crate::rules::{Moment, Timeline, Wording};
use crate::simulation::Playhead;
use bevy::prelude::*;

/// What Explore shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    /// The correct robot plays tick by tick.
    Watch,
    /// A changed robot plays tick by tick, with the correct one as a ghost.
    WatchChanged,
    /// The correct robot and a wrong one play move by move, on two boards.
    Compare,
    /// The pencil is on, and the board shows the whole run.
    Edit,
    /// The user says where the correct robot goes next. Any changes to the rules wait meanwhile.
    Predict,
}

impl Activity {
    pub fn of(world: &World) -> Self {
        let experiment = world.resource::<Experiment>();
        match world.resource::<Tool>() {
            Tool::Pencil => Self::Edit,
            Tool::Predict => Self::Predict,
            Tool::None if experiment.has_two_boards() => Self::Compare,
            Tool::None if experiment.changes.is_empty() => Self::Watch,
            Tool::None => Self::WatchChanged,
        }
    }

    /// Tests whether Explore is the current mode, and shows this activity.
    pub fn is_on(self, world: &World) -> bool {
        is_in::<Explore>(world) && Self::of(world) == self
    }
}

/// Tests whether one robot is playing tick by tick, with its rules changed or not.
pub fn is_watching(world: &World) -> bool {
    Activity::Watch.is_on(world) || Activity::WatchChanged.is_on(world)
}

/// The moment that the flowchart, the story and the code explain. It is the changed robot's while that is being
/// watched, and otherwise the simulation's.
#[derive(Clone, Copy)]
pub struct OnShow<'w> {
    pub timeline: &'w Timeline,
    pub moment: Moment,
    pub changes: Changes,
}

impl<'w> OnShow<'w> {
    pub fn of(world: &'w World) -> Self {
        let playhead = Playhead::of(world);
        let timeline = playhead.timeline();
        if !Activity::WatchChanged.is_on(world) {
            return Self { timeline, moment: playhead.moment, changes: Changes::default() };
        }
        let changes = world.resource::<Experiment>().changes;
        match world.resource::<Ticking>() {
            Ticking { run: Some(run), at, .. } => {
                Self { timeline: run.timeline(), moment: run.timeline().at(*at), changes }
            }
            // A robot that has no run stays at the start.
            _ => Self { timeline, moment: timeline.at(0), changes },
        }
    }

    /// Returns the wording of the chart and the code. A changed robot always follows the classic one.
    pub fn wording(self) -> Wording {
        if self.changes.is_empty() { self.timeline.wording() } else { Wording::Classic }
    }

    /// Returns the moment one tick earlier, or the start.
    pub fn before(self) -> Moment {
        self.timeline.at(self.moment.robot.tick().saturating_sub(1))
    }
}
