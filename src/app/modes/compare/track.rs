//! The comparison as the clock plays it. Two robots' ticks do not line up, so a step here is a move.

use super::pairing::{Comparing, Pairing};
use crate::app::board::Side;
use crate::app::board::robot::Acted;
use crate::app::state::Way;
use crate::app::state::clock::{Span, Track};
use crate::app::state::playhead::Jumped;
use crate::picture::motion::Act;
use bevy::prelude::*;

pub struct Moves;

impl Track for Moves {
    /// It pauses where the robots part.
    fn play(&self, world: &mut World, moves: u64) -> bool {
        let comparing = world.resource::<Comparing>();
        let Some(comparison) = comparing.comparison().cloned() else {
            return matches!(comparing.pairing, Pairing::Working(_));
        };
        let from = comparing.at;
        let pause_at = self.landmark_beside(world, Way::Forward).unwrap_or(u64::MAX).min(comparison.moves());
        let to = (from + moves).min(pause_at);
        if to > from {
            world.resource_mut::<Comparing>().at = to;
            for (side, run) in [(Side::First, &comparison.right), (Side::Second, &comparison.wrong)] {
                let act = Act::of_move(run.at(to - 1), run.at(to));
                if act.from != act.to {
                    world.write_message(Acted::now(side, act));
                }
            }
        }
        to < pause_at
    }

    /// Robots that part at the start have nothing to play up to.
    fn waits_here(&self, world: &World) -> bool {
        let comparing = world.resource::<Comparing>();
        comparing.parting() == Some(comparing.at)
    }

    fn span(&self, world: &World) -> Span {
        let comparing = world.resource::<Comparing>();
        let end = comparing.comparison().map(|comparison| comparison.moves());
        Span { at: comparing.at, end: end.unwrap_or(0), has_ended: end == Some(comparing.at) }
    }

    fn seek(&self, world: &mut World, number: u64) {
        let span = self.span(world);
        let is_waiting = matches!(world.resource::<Comparing>().pairing, Pairing::Working(_));
        let number = if is_waiting { number } else { number.min(span.end) };
        world.resource_mut::<Comparing>().at = number;
        world.write_message(Jumped::by(number.abs_diff(span.at)));
    }

    fn move_beside(&self, world: &World, way: Way) -> u64 {
        let at = world.resource::<Comparing>().at;
        match way {
            Way::Back => at.saturating_sub(1),
            Way::Forward => at + 1,
        }
    }

    fn landmarks(&self, world: &World) -> Vec<u64> {
        world.resource::<Comparing>().parting().into_iter().collect()
    }

    fn landmark_beside(&self, world: &World, way: Way) -> Option<u64> {
        let comparing = world.resource::<Comparing>();
        comparing.parting().filter(|parting| way.leads(comparing.at, *parting))
    }
}
