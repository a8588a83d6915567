//! Which question is being asked, and the score.

use crate::app::state::action::Perform;
use crate::lesson::question::{Asking, Choice, Question};
use crate::rules::Room;
use crate::simulation::Playhead;
use crate::simulation::playhead;
use bevy::prelude::*;
use std::sync::Arc;

/// Counts in moves, not ticks, so that it survives a change of wording.
#[derive(Resource, Default)]
pub struct Quiz {
    pub asking: Asking,
    /// The moves made when the current question is put. There is none until the run is recorded.
    moves: Option<u64>,
    answer: Option<Choice>,
    /// The room that the questions are about.
    pub room: Option<Arc<Room>>,
    /// The question before this one, and whether it was answered rightly.
    pub previous: Option<(Question, bool)>,
    pub right: u64,
    pub answered: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    /// The robot is on its way to the next question.
    Approaching,
    Asking(Question),
    Answered(Question, Choice),
}

#[derive(Clone, Copy, PartialEq)]
pub enum QuizAction {
    Answer(Choice),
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
                Self::Answer(choice) => quiz.take_answer(choice, playhead),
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
                    let room = Some(playhead.timeline().shared_room().clone());
                    *quiz = Quiz { asking: quiz.asking, moves: Some(moves), room, ..default() };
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

impl Quiz {
    pub fn turn(&self, playhead: &Playhead) -> Turn {
        match (self.question(playhead), self.answer) {
            (Some(question), Some(choice)) => Turn::Answered(question, choice),
            (Some(question), None) if playhead.tick() >= question.asked_at.robot.tick() => Turn::Asking(question),
            _ => Turn::Approaching,
        }
    }

    /// Until the question is put or, once it is answered, until its move is made.
    pub fn ticks_left(&self, playhead: &Playhead) -> u64 {
        let Some(question) = self.question(playhead) else { return 0 };
        let goal = if self.answer.is_some() { question.settled_at } else { question.asked_at };
        goal.robot.tick().saturating_sub(playhead.tick())
    }

    /// Puts the first question, or the next after a right answer has played.
    pub fn move_on_unasked(&mut self, playhead: &Playhead) {
        if self.moves.is_none() && playhead.is_recorded() {
            self.room = Some(playhead.timeline().shared_room().clone());
            self.ask_after(0, playhead);
        }
        let is_right = matches!(self.turn(playhead), Turn::Answered(question, choice) if choice == question.answer);
        if is_right && self.ticks_left(playhead) == 0 {
            self.go_on(playhead);
        }
    }

    pub fn restart(&mut self) {
        *self = Self { asking: self.asking, ..default() };
    }

    fn question(&self, playhead: &Playhead) -> Option<Question> {
        self.moves.map(|moves| Question::next(playhead.timeline(), moves, Asking::EveryMove))
    }

    fn ask_after(&mut self, moves: u64, playhead: &Playhead) {
        self.moves = Some(Question::next(playhead.timeline(), moves, self.asking).asked_at.robot.moves());
        self.answer = None;
    }

    fn take_answer(&mut self, choice: Choice, playhead: &Playhead) {
        if let Turn::Asking(question) = self.turn(playhead) {
            let choice = if question.oversight(choice).is_none() { question.answer } else { choice };
            self.answer = Some(choice);
            self.answered += 1;
            self.right += u64::from(choice == question.answer);
        }
    }

    fn go_on(&mut self, playhead: &Playhead) {
        if let Turn::Answered(question, choice) = self.turn(playhead)
            && question.answer != Choice::Stop
        {
            self.previous = Some((question, choice == question.answer));
            self.ask_after(question.settled_at.robot.moves(), playhead);
        }
    }

    fn toggle_asking(&mut self, playhead: &Playhead) {
        self.asking = match self.asking {
            Asking::EveryMove => Asking::TellingMoves,
            Asking::TellingMoves => Asking::EveryMove,
        };
        // A question that has been put stays, or its going would hint at its answer.
        if self.turn(playhead) == Turn::Approaching && self.moves.is_some() {
            let robot = playhead.moment.robot;
            self.ask_after(robot.moves() + u64::from(robot.turns() > 0), playhead);
        }
    }
}
