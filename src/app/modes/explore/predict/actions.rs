//! What the learner can do in Predict, and where its questions begin.

use super::quiz::Quiz;
use crate::app::board::view::ViewAction;
use crate::app::modes::explore::on_show::Activity;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::document::Document;
use crate::lesson::question::{Asking, Choice, Question};
use crate::simulation::{Playhead, playhead};
use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum QuizAction {
    Choose(Choice),
    /// Skips ticks that are playing, or goes on after a wrong answer.
    Continue,
    ToggleAsking,
    Restart,
}

impl Perform for QuizAction {
    fn perform(&self, world: &mut World) {
        world.resource_scope(|world, mut quiz: Mut<Quiz>| {
            let playhead = Playhead::of(world);
            match *self {
                Self::Choose(choice) => quiz.take_answer(choice, playhead),
                Self::Continue => match quiz.ticks_left(playhead) {
                    0 => quiz.go_on(playhead),
                    left => playhead::seek(world, playhead.tick() + left),
                },
                Self::ToggleAsking => quiz.toggle_asking(playhead),
                Self::Restart => {
                    quiz.restart();
                    playhead::seek(world, 0);
                }
            }
        });
    }

    fn moves_on(&self) -> bool {
        *self != Self::ToggleAsking
    }
}

/// Asks about the move that follows `moves` moves, even if it is an easy one. At the start of a run, or in another room,
/// the score starts afresh.
pub fn ask_from(world: &mut World, moves: u64) {
    if moves == 0 || !is_of_open_room(world) {
        world.resource_mut::<Quiz>().restart();
    }
    let playhead = Playhead::of(world).clone();
    if !playhead.is_recorded() {
        playhead::seek(world, 0);
    } else {
        world.resource_mut::<Quiz>().jump_to(moves, &playhead);
        playhead::seek(world, Question::next(playhead.timeline(), moves, Asking::EveryMove).asked_at.robot.tick());
    }
    world.perform(ViewAction::Follow);
}

/// Starts afresh if Predict is on as Explore is entered, and the room has changed meanwhile.
pub fn resume(world: &mut World) {
    if Activity::Predict.is_on(world) && !is_of_open_room(world) {
        world.perform(QuizAction::Restart);
    }
}

fn is_of_open_room(world: &World) -> bool {
    world.resource::<Quiz>().room.as_ref() == Some(world.resource::<Document>().room())
}
