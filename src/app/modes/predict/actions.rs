//! What the learner can do in Predict, and the way into it from Watch.

use super::quiz::{Predict, Quiz};
use crate::app::modes::watch::Watch;
use crate::app::shell::mode::{Modes, SwitchMode};
use crate::app::state::action::{Perform, PerformActions};
use crate::lesson::question::{Asking, Choice, Question};
use crate::rules::Moment;
use crate::simulation::{Playhead, playhead};
use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum QuizAction {
    Choose(Choice),
    /// Skips ticks that are playing, or goes on after a wrong answer.
    Continue,
    ToggleAsking,
    Restart,
    /// Starts afresh, with the question that follows this many moves.
    StartAfter(u64),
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
                Self::StartAfter(moves) => {
                    quiz.restart_after(moves, playhead);
                    let question = Question::next(playhead.timeline(), moves, Asking::EveryMove);
                    playhead::seek(world, question.asked_at.robot.tick());
                }
            }
        });
    }

    fn moves_on(&self) -> bool {
        *self != Self::ToggleAsking
    }
}

/// Opens Predict at the move that Watch has reached, even if that move is an easy one.
#[derive(PartialEq)]
pub struct AskFromWatch;

impl AskFromWatch {
    /// Returns the moment that Watch has reached, or `None` if there is no next move to ask about in the open room.
    pub fn moment(world: &World) -> Option<Moment> {
        let watched = Modes::playhead_in::<Watch>(world)?;
        let timeline = Playhead::of(world).timeline();
        let is_under_way = watched.is_recorded() && !watched.moment.robot.has_stopped();
        if !is_under_way || watched.timeline().room() != timeline.room() {
            return None;
        }
        Some(timeline.at(watched.tick_in(timeline)))
    }
}

impl Perform for AskFromWatch {
    fn perform(&self, world: &mut World) {
        let Some(moment) = Self::moment(world) else { return };
        world.perform(SwitchMode::to::<Predict>());
        world.perform(QuizAction::StartAfter(moment.robot.moves()));
    }

    fn is_possible(&self, world: &World) -> bool {
        Self::moment(world).is_some()
    }
}
