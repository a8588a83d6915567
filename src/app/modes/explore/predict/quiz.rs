//! Predict's state: which question is being asked, and the score.

use crate::lesson::question::{Asking, Choice, Question};
use crate::rules::Room;
use crate::simulation::Playhead;
use bevy::prelude::*;
use std::sync::Arc;

/// The quiz in hand. It keeps its place in moves and not in ticks, so that it survives a change of wording.
#[derive(Resource, Default)]
pub struct Quiz {
    pub asking: Asking,
    /// How many moves the robot has made when the current question is asked. It is `None` until the run is recorded.
    moves: Option<u64>,
    /// The learner's answer to the current question.
    answer: Option<Choice>,
    /// The room that the questions are about.
    pub room: Option<Arc<Room>>,
    /// The question before the current one.
    pub previous: Option<PastQuestion>,
    /// How many of the `answered` questions were answered correctly.
    pub right: u64,
    pub answered: u64,
}

#[derive(Clone, Copy)]
pub struct PastQuestion {
    pub question: Question,
    pub was_right: bool,
}

/// Where the quiz stands with its current question.
#[derive(Clone, Copy, PartialEq)]
pub enum QuizState {
    /// The robot is on its way to the next question.
    Approaching,
    Asking(Question),
    Answered(Question, Choice),
}

impl Quiz {
    pub fn state(&self, playhead: &Playhead) -> QuizState {
        match (self.question(playhead), self.answer) {
            (Some(question), Some(choice)) => QuizState::Answered(question, choice),
            (Some(question), None) if playhead.tick() >= question.asked_at.robot.tick() => QuizState::Asking(question),
            _ => QuizState::Approaching,
        }
    }

    /// Returns the ticks to play until the question is asked or, once it is answered, until its move is made.
    pub fn ticks_left(&self, playhead: &Playhead) -> u64 {
        let Some(question) = self.question(playhead) else { return 0 };
        let goal = if self.answer.is_some() { question.settled_at } else { question.asked_at };
        goal.robot.tick().saturating_sub(playhead.tick())
    }

    /// Moves on where no press is needed: to the first question, and to the next once a right answer has played.
    pub fn advance_by_itself(&mut self, playhead: &Playhead) {
        if self.moves.is_none() && playhead.is_recorded() {
            self.room = Some(playhead.timeline().shared_room().clone());
            self.ask_after(0, playhead);
        }
        let is_right =
            matches!(self.state(playhead), QuizState::Answered(question, choice) if choice == question.answer);
        if is_right && self.ticks_left(playhead) == 0 {
            self.go_on(playhead);
        }
    }

    /// Clears everything but the choice of which moves to ask about.
    pub fn restart(&mut self) {
        *self = Self { asking: self.asking, ..default() };
    }

    /// Goes to the question that follows `moves` moves, even if that is an easy one. The score stands.
    pub fn jump_to(&mut self, moves: u64, playhead: &Playhead) {
        self.moves = Some(moves);
        self.answer = None;
        self.previous = None;
        self.room = Some(playhead.timeline().shared_room().clone());
    }

    fn question(&self, playhead: &Playhead) -> Option<Question> {
        self.moves.map(|moves| Question::next(playhead.timeline(), moves, Asking::EveryMove))
    }

    /// Goes to the first question once `moves` moves have been made.
    fn ask_after(&mut self, moves: u64, playhead: &Playhead) {
        self.moves = Some(Question::next(playhead.timeline(), moves, self.asking).asked_at.robot.moves());
        self.answer = None;
    }

    pub fn take_answer(&mut self, choice: Choice, playhead: &Playhead) {
        if let QuizState::Asking(question) = self.state(playhead) {
            // A choice with no oversight counts as the right answer, even if it is put another way.
            let choice = if question.oversight(choice).is_none() { question.answer } else { choice };
            self.answer = Some(choice);
            self.answered += 1;
            if choice == question.answer {
                self.right += 1;
            }
        }
    }

    /// Goes from an answered question to the next, unless the robot has stopped.
    pub fn go_on(&mut self, playhead: &Playhead) {
        if let QuizState::Answered(question, choice) = self.state(playhead)
            && question.answer != Choice::Stop
        {
            self.previous = Some(PastQuestion { question, was_right: choice == question.answer });
            self.ask_after(question.settled_at.robot.moves(), playhead);
        }
    }

    pub fn toggle_asking(&mut self, playhead: &Playhead) {
        self.asking = match self.asking {
            Asking::EveryMove => Asking::TrickyMoves,
            Asking::TrickyMoves => Asking::EveryMove,
        };
        // A question that is already on screen stays, since withdrawing it would hint at its answer.
        if self.state(playhead) == QuizState::Approaching && self.moves.is_some() {
            let robot = playhead.moment.robot;
            // A robot that has begun to turn is past the question about its coming move.
            let moves = if robot.turns() > 0 { robot.moves() + 1 } else { robot.moves() };
            self.ask_after(moves, playhead);
        }
    }
}
