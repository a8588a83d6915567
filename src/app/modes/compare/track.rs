//! Plays the comparison. Two robots' ticks do not line up, so a step here is a whole move.

use super::pairing::{Comparing, Pairing};
use crate::app::board::robot::Acted;
use crate::app::state::Way;
use crate::app::state::track::{Span, Track};
use crate::picture::motion::Act;
use crate::simulation::playhead::Jumped;
use crate::simulation::{DueTicks, Side};
use bevy::prelude::*;

/// Makes the moves that are due, and halts where the robots part.
pub fn advance_both_robots(
    mut due: ResMut<DueTicks>,
    mut comparing: ResMut<Comparing>,
    mut acts: MessageWriter<Acted>,
) {
    let Some(comparison) = comparing.comparison().cloned() else {
        due.is_halted = !matches!(comparing.pairing, Pairing::Working(_));
        return;
    };
    let from = comparing.at;
    let pause_at = match comparing.parting() {
        Some(parting) if parting > from => parting.min(comparison.moves()),
        _ => comparison.moves(),
    };
    let to = (from + due.take()).min(pause_at);
    due.is_halted = to == pause_at;
    if to > from {
        comparing.at = to;
        for (side, run) in [(Side::First, &comparison.right), (Side::Second, &comparison.wrong)] {
            let act = Act::of_move(run.at(to - 1), run.at(to));
            if act.from != act.to {
                acts.write(Acted::now(side, act));
            }
        }
    }
}

/// The track of the comparison's moves. Its one landmark is the parting.
pub struct Moves;

impl Track for Moves {
    fn advance(&self, world: &mut World) {
        _ = world.run_system_cached(advance_both_robots);
    }

    /// Holds play at the parting. That matters for robots that part at the start, where no move leads up to it.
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
        // While the comparison is being worked out its length is unknown, so the number is kept as it is.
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
}
