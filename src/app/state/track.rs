//! What can be played, stepped and scrubbed: the robot's ticks here, and in the modes a comparison's moves and a program's lines.

use super::Way;
use crate::simulation::advance_robot;
use crate::simulation::playhead::{self, Playhead};
use bevy::prelude::*;
use std::any::Any;

/// Where a track stands, in its own steps.
#[derive(Clone, Copy)]
pub struct Span {
    pub at: u64,
    pub end: u64,
    pub has_ended: bool,
}

/// What the transport needs to know of a track. Each has a system of its own that plays the steps that are due.
pub trait Track: Any + Sync {
    /// Runs that system now, so that the user's next action sees its result.
    fn advance(&self, world: &mut World);

    fn span(&self, world: &World) -> Span;

    fn seek(&self, world: &mut World, step: u64);

    /// The step at which the next or the previous move is made.
    fn move_beside(&self, world: &World, way: Way) -> u64;

    /// The steps to mark on a timeline.
    fn landmarks(&self, world: &World) -> Vec<u64>;

    fn landmark_beside(&self, world: &World, way: Way) -> Option<u64> {
        let at = self.span(world).at;
        let beyond = self
            .landmarks(world)
            .into_iter()
            .filter(|landmark| if way == Way::Back { *landmark < at } else { *landmark > at });
        beyond.min_by_key(|landmark| landmark.abs_diff(at))
    }

    /// Where it stands, in what the transport counts.
    fn counted(&self, world: &World) -> Span {
        self.span(world)
    }

    /// Whether the user may play, pause and seek.
    fn is_steered(&self, _world: &World) -> bool {
        true
    }

    /// Whether play must wait here until the user presses for it.
    fn waits_here(&self, _world: &World) -> bool {
        false
    }
}

/// The robot's run. Its landmarks are the reversals.
pub struct Ticks;

impl Track for Ticks {
    fn advance(&self, world: &mut World) {
        _ = world.run_system_cached(advance_robot);
    }

    fn span(&self, world: &World) -> Span {
        let playhead = Playhead::of(world);
        Span { at: playhead.tick(), end: playhead.analysis.ticks(), has_ended: playhead.moment.robot.has_stopped() }
    }

    fn seek(&self, world: &mut World, step: u64) {
        playhead::seek(world, step);
    }

    fn move_beside(&self, world: &World, way: Way) -> u64 {
        let playhead = Playhead::of(world);
        let moves = playhead.moment.robot.moves();
        let has_just_moved = playhead.moment.step.is_some_and(|step| step.rule.is_move());
        let number = match way {
            Way::Back => moves - u64::from(has_just_moved),
            Way::Forward => moves + 1,
        };
        playhead.timeline().at_move(number).robot.tick()
    }

    fn landmarks(&self, world: &World) -> Vec<u64> {
        Playhead::of(world).analysis.reversals.clone()
    }

    /// A long run has more reversals than it marks.
    fn landmark_beside(&self, world: &World, way: Way) -> Option<u64> {
        let Playhead { analysis, moment, .. } = Playhead::of(world);
        let reversal = match way {
            Way::Back => analysis.reversal_before(moment),
            Way::Forward => analysis.reversal_after(moment),
        };
        Some(reversal?.robot.tick())
    }
}
