//! The robot entity's place in its run. A tick advances it, and a seek overwrites it.

use super::Pauses;
use crate::lesson::analysis::Analysis;
use crate::rules::{Moment, Step, Timeline};
use bevy::prelude::*;
use std::sync::Arc;

/// Names the one entity that has a [`Playhead`].
#[derive(Resource)]
pub struct RobotEntity(pub Entity);

/// Announces that what is on show has changed by a seek or a new run, and not by a tick.
#[derive(Message, PartialEq, Eq, PartialOrd, Ord)]
pub enum Jumped {
    /// The robot has gone at most one move, which the eye can follow, so it is eased to its place.
    Near,
    /// The robot has gone further, so it snaps to its place.
    Far,
}

impl Jumped {
    /// Classifies a jump across this many moves.
    pub fn by(moves: u64) -> Self {
        if moves <= 1 { Self::Near } else { Self::Far }
    }
}

/// The robot's run, and how far through it the robot has come.
#[derive(Component, Clone)]
#[require(Pauses)]
pub struct Playhead {
    /// Holds the whole run, computed beforehand so that a seek can reach any tick.
    pub analysis: Arc<Analysis>,
    /// Holds the robot after the current tick, and what that tick did.
    pub moment: Moment,
    /// Remembers the tick last sought, so that the seek can be made once a long run has been recorded.
    pub wanted_tick: u64,
}

impl Playhead {
    pub fn new(analysis: Analysis, tick: u64) -> Self {
        Self { moment: analysis.timeline.at(tick), analysis: analysis.into(), wanted_tick: tick }
    }

    pub fn at_start(timeline: Timeline) -> Self {
        Self::new(Analysis::new(timeline), 0)
    }

    /// Runs one tick, which ends in a call to `Robot::step`, and returns what it did.
    /// Returns `None` once the robot has stopped, or while a long run is being recorded.
    pub fn apply_next_rule(&mut self) -> Option<Step> {
        self.analysis.timeline.advance(&mut self.moment)
    }

    /// Returns the robot's playhead.
    pub fn of(world: &World) -> &Self {
        world.get(world.resource::<RobotEntity>().0).expect("the robot is never despawned")
    }

    pub fn of_mut(world: &mut World) -> Mut<'_, Self> {
        world.get_mut(world.resource::<RobotEntity>().0).expect("the robot is never despawned")
    }

    pub fn timeline(&self) -> &Timeline {
        &self.analysis.timeline
    }

    pub fn tick(&self) -> u64 {
        self.moment.robot.tick()
    }

    /// Tests whether the whole run is known. Until then, the timeline is a stand-in that ends at tick 0.
    pub fn is_recorded(&self) -> bool {
        self.timeline().end().robot.has_stopped()
    }

    /// Returns the matching tick of another timeline of this room, which may be in the other wording: the tick on the
    /// same move, with the same number of cells cleaned.
    pub fn tick_in(&self, other: &Timeline) -> u64 {
        let robot = self.moment.robot;
        if !self.is_recorded() {
            self.wanted_tick
        } else if other.wording() == self.timeline().wording() {
            robot.tick()
        } else if robot.has_stopped() {
            other.end().robot.tick()
        } else {
            // Go to the same move, and one tick further if the robot has since cleaned the cell that it reached.
            let arrived = other.at_move(robot.moves()).robot;
            arrived.tick() + robot.cleaned() - arrived.cleaned()
        }
    }
}

/// Moves the playhead straight to `tick`, or to the end of a shorter run, and announces the jump.
pub fn seek(world: &mut World, tick: u64) {
    let mut playhead = Playhead::of_mut(world);
    let moves_before = playhead.moment.robot.moves();
    playhead.moment = playhead.timeline().at(tick);
    playhead.wanted_tick = tick;
    let moves = playhead.moment.robot.moves().abs_diff(moves_before);
    world.write_message(Jumped::by(moves));
}
