//! The robot entity's place in its run. A tick advances it and a seek overwrites it, and both are announced.

use super::document::Document;
use super::settings::Settings;
use crate::lesson::analysis::Analysis;
use crate::rules::{Moment, Rule, Step, Timeline};
use bevy::prelude::*;
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let room = world.resource::<Document>().room().clone();
    let timeline = Timeline::new(room, world.resource::<Settings>().wording);
    let robot = world.spawn(Playhead::new(Analysis::new(timeline), 0)).id();
    app.insert_resource(RobotEntity(robot)).add_message::<Ticked>().add_message::<Jumped>();
}

#[derive(Resource)]
pub struct RobotEntity(pub Entity);

/// The robot has applied one rule.
#[derive(Message)]
pub struct Ticked(pub Step);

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

#[derive(Component)]
pub struct Playhead {
    pub analysis: Arc<Analysis>,
    pub moment: Moment,
    /// A seek that waits for a long run to be recorded.
    pub wanted_tick: u64,
}

impl Playhead {
    pub fn new(analysis: Analysis, tick: u64) -> Self {
        Self { moment: analysis.timeline.at(tick), analysis: analysis.into(), wanted_tick: tick }
    }

    pub fn of(world: &World) -> &Self {
        world.get(world.resource::<RobotEntity>().0).expect("the robot is never despawned")
    }

    pub(super) fn of_mut(world: &mut World) -> Mut<'_, Self> {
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
}

/// Applies up to this many ticks, one rule each. Says whether the robot has neither stopped nor met a rule to pause on.
pub fn advance(world: &mut World, ticks: u64, pauses_after: impl Fn(Rule) -> bool) -> bool {
    let playhead = Playhead::of_mut(world).into_inner();
    if !playhead.is_recorded() {
        return true;
    }
    let mut steps = Vec::new();
    let mut goes_on = !playhead.moment.robot.has_stopped();
    while goes_on
        && (steps.len() as u64) < ticks
        && let Some(step) = playhead.analysis.timeline.advance(&mut playhead.moment)
    {
        goes_on = step.rule != Rule::Stop && !pauses_after(step.rule);
        steps.push(Ticked(step));
    }
    world.write_message_batch(steps);
    goes_on
}

pub fn seek(world: &mut World, tick: u64) {
    let mut playhead = Playhead::of_mut(world);
    let moves_before = playhead.moment.robot.moves();
    playhead.moment = playhead.timeline().at(tick);
    playhead.wanted_tick = tick;
    let moves = playhead.moment.robot.moves().abs_diff(moves_before);
    world.write_message(Jumped::by(moves));
}
