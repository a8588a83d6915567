//! The robot entity's place in its run. A tick advances it, and a seek overwrites it.

use super::Pauses;
use crate::lesson::analysis::Analysis;
use crate::rules::{Moment, Step, Timeline};
use bevy::prelude::*;
use std::sync::Arc;

#[derive(Resource)]
pub struct RobotEntity(pub Entity);

/// What is on show has changed, and not by a tick.
#[derive(Message, PartialEq, Eq, PartialOrd, Ord)]
pub enum Jumped {
    /// By no more than a move, which the eye can follow.
    Near,
    Far,
}

impl Jumped {
    pub fn by(moves: u64) -> Self {
        if moves <= 1 { Self::Near } else { Self::Far }
    }
}

#[derive(Component, Clone)]
#[require(Pauses)]
pub struct Playhead {
    /// The whole run, worked out beforehand so that any tick can be sought.
    pub analysis: Arc<Analysis>,
    pub moment: Moment,
    /// A seek that waits for a long run to be recorded.
    pub wanted_tick: u64,
}

impl Playhead {
    pub fn new(analysis: Analysis, tick: u64) -> Self {
        Self { moment: analysis.timeline.at(tick), analysis: analysis.into(), wanted_tick: tick }
    }

    pub fn at_start(timeline: Timeline) -> Self {
        Self::new(Analysis::new(timeline), 0)
    }

    /// There is none once the robot has stopped, or while a long run is being recorded.
    pub fn apply_next_rule(&mut self) -> Option<Step> {
        self.analysis.timeline.advance(&mut self.moment)
    }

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

    pub fn is_recorded(&self) -> bool {
        self.timeline().end().robot.has_stopped()
    }

    /// The tick of another timeline of this room, which may be in the other wording, that is on the same move with the same count.
    pub fn tick_in(&self, other: &Timeline) -> u64 {
        let robot = self.moment.robot;
        if !self.is_recorded() {
            self.wanted_tick
        } else if other.wording() == self.timeline().wording() {
            robot.tick()
        } else if robot.has_stopped() {
            other.end().robot.tick()
        } else {
            let arrived = other.at_move(robot.moves()).robot;
            arrived.tick() + robot.cleaned() - arrived.cleaned()
        }
    }
}

pub fn seek(world: &mut World, tick: u64) {
    let mut playhead = Playhead::of_mut(world);
    let moves_before = playhead.moment.robot.moves();
    playhead.moment = playhead.timeline().at(tick);
    playhead.wanted_tick = tick;
    let moves = playhead.moment.robot.moves().abs_diff(moves_before);
    world.write_message(Jumped::by(moves));
}
