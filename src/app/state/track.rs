//! Tracks: sequences of steps that can be played, stepped through and scrubbed.
//!
//! The robot's ticks are the track defined here. The modes add a comparison's moves and a program's lines. A
//! **landmark** is a step that is marked on the seek bar, and that the user can jump to.

use super::Way;
use crate::simulation::advance_robot;
use crate::simulation::playhead::{self, Playhead};
use bevy::prelude::*;
use std::any::Any;

/// A track's position and length, in its own steps.
#[derive(Clone, Copy)]
pub struct Span {
    pub at: u64,
    pub end: u64,
    pub has_ended: bool,
}

/// What the transport needs from a track. Each track has a system of its own that plays the steps that are due.
pub trait Track: Any + Sync {
    /// Runs the track's system at once, so that the user's next action sees the result.
    fn advance(&self, world: &mut World);

    /// Returns the track's position and length.
    fn span(&self, world: &World) -> Span;

    /// Jumps to a step, which may be beyond the end.
    fn seek(&self, world: &mut World, step: u64);

    /// Returns the step at which the robot makes its previous or its next move.
    fn move_beside(&self, world: &World, way: Way) -> u64;

    /// Returns the steps to mark on the seek bar.
    fn landmarks(&self, world: &World) -> Vec<u64>;

    /// Returns the nearest landmark before or after the current step.
    fn landmark_beside(&self, world: &World, way: Way) -> Option<u64> {
        let at = self.span(world).at;
        let landmarks = self.landmarks(world).into_iter();
        match way {
            Way::Back => landmarks.filter(|landmark| *landmark < at).max(),
            Way::Forward => landmarks.filter(|landmark| *landmark > at).min(),
        }
    }

    /// Returns the position and length that the transport bar shows as numbers, which may count moves and not steps.
    fn counted(&self, world: &World) -> Span {
        self.span(world)
    }

    /// Tests whether the user may play, pause and seek just now.
    fn is_steered(&self, _world: &World) -> bool {
        true
    }

    /// Tests whether play must not start by itself at this step, but wait for the user.
    fn waits_here(&self, _world: &World) -> bool {
        false
    }
}

/// The track of the simulation's robot, with one step for each tick. Its landmarks are the reversals.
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
            Way::Back if has_just_moved => moves - 1,
            Way::Back => moves,
            Way::Forward => moves + 1,
        };
        playhead.timeline().at_move(number).robot.tick()
    }

    fn landmarks(&self, world: &World) -> Vec<u64> {
        Playhead::of(world).analysis.reversals.clone()
    }

    /// Searches the run itself, since a long run has more reversals than the seek bar marks.
    fn landmark_beside(&self, world: &World, way: Way) -> Option<u64> {
        let Playhead { analysis, moment, .. } = Playhead::of(world);
        let reversal = match way {
            Way::Back => analysis.reversal_before(moment),
            Way::Forward => analysis.reversal_after(moment),
        };
        Some(reversal?.robot.tick())
    }
}
