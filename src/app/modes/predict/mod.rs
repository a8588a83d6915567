//! Predict: say where the robot goes next, then see the ticks play.

mod panel;

pub use panel::panel;

use super::{Entered, Mode};
use crate::app::Present;
use crate::app::board::Stage;
use crate::app::document::Load;
use crate::app::pacing::Pacing;
use crate::app::playback::{Playback, Playhead};
use crate::lesson::question::{Asking, Choice, Question};
use crate::picture::scene::Scene;
use crate::picture::tile::{Badge, Outline};
use crate::rules::{Cell, Heading};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Quiz>()
        .add_observer(respond)
        .add_observer(|_: On<Load>, mut quiz: ResMut<Quiz>| quiz.restart())
        .add_observer(|entered: On<Entered>, mut commands: Commands| {
            if entered.0 == Mode::Predict {
                commands.trigger(PredictAction::Restart);
            }
        })
        .add_systems(FixedUpdate, play_on.run_if(resource_equals(Mode::Predict)))
        .add_systems(Update, stage.in_set(Present::Stage).run_if(resource_equals(Mode::Predict)));
}

/// Counts in moves, not ticks, so that it survives a change of wording.
#[derive(Resource, Default)]
pub struct Quiz {
    pub asking: Asking,
    /// The moves made when the current question is put. There is none until the run is recorded.
    moves: Option<u64>,
    pub answer: Option<Choice>,
    /// The question before this one, if it was answered rightly.
    pub just_got: Option<Question>,
    pub right: u64,
    pub answered: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The robot is on its way to the next question.
    Approaching,
    Asking(Question),
    Answered(Question, Choice),
}

#[derive(Event, Clone, Copy, Debug)]
pub enum PredictAction {
    Answer(Choice),
    /// A click on a cell, which answers if it is a neighbour.
    Pick(Cell),
    /// Skips ticks that are playing, or goes on after a wrong answer.
    Continue,
    ToggleAsking,
    Restart,
}

impl Quiz {
    pub fn phase(&self, playhead: &Playhead) -> Phase {
        match (self.question(playhead), self.answer) {
            (Some(question), Some(choice)) => Phase::Answered(question, choice),
            (Some(question), None) if playhead.moment.robot.tick() >= question.asked_at.robot.tick() => {
                Phase::Asking(question)
            }
            _ => Phase::Approaching,
        }
    }

    fn question(&self, playhead: &Playhead) -> Option<Question> {
        self.moves.map(|moves| Question::next(&playhead.analysis.timeline, moves, Asking::EveryMove))
    }

    /// The tick to play up to.
    fn goal(&self, playhead: &Playhead) -> u64 {
        self.question(playhead).map_or(0, |question| {
            if self.answer.is_some() { question.settled_at } else { question.asked_at }.robot.tick()
        })
    }

    fn ask_after(&mut self, moves: u64, playhead: &Playhead) {
        self.moves = Some(Question::next(&playhead.analysis.timeline, moves, self.asking).asked_at.robot.moves());
        self.answer = None;
    }

    fn go_on(&mut self, playhead: &Playhead) {
        if let Phase::Answered(question, choice) = self.phase(playhead)
            && question.answer != Choice::Stop
        {
            self.just_got = (choice == question.answer).then_some(question);
            self.ask_after(question.settled_at.robot.moves(), playhead);
        }
    }

    fn restart(&mut self) {
        *self = Self { asking: self.asking, ..default() };
    }
}

fn respond(action: On<PredictAction>, mut quiz: ResMut<Quiz>, mut playhead: Single<&mut Playhead>) {
    let phase = quiz.phase(&playhead);
    let choice = match (*action, phase) {
        (PredictAction::Answer(choice), _) => Some(choice),
        (PredictAction::Pick(cell), Phase::Asking(question)) => {
            Heading::ALL.map(Choice::Advance).into_iter().find(|choice| question.destination(*choice) == cell)
        }
        (PredictAction::Pick(_), _) => None,
        (PredictAction::Continue, _) => {
            let goal = quiz.goal(&playhead);
            if playhead.moment.robot.tick() < goal {
                playhead.seek(goal);
            } else {
                quiz.go_on(&playhead);
            }
            None
        }
        (PredictAction::ToggleAsking, _) => {
            quiz.asking = if quiz.asking == Asking::EveryMove { Asking::TellingMoves } else { Asking::EveryMove };
            // A question that has been put stays, or its going would hint at its answer.
            if phase == Phase::Approaching && quiz.moves.is_some() {
                let robot = playhead.moment.robot;
                quiz.ask_after(robot.moves() + u64::from(robot.turns() > 0), &playhead);
            }
            None
        }
        (PredictAction::Restart, _) => {
            quiz.restart();
            playhead.seek(0);
            None
        }
    };
    if let (Some(choice), Phase::Asking(question)) = (choice, phase) {
        quiz.answer = Some(choice);
        quiz.answered += 1;
        quiz.right += u64::from(choice == question.answer);
    }
}

fn play_on(
    mut quiz: ResMut<Quiz>,
    mut playhead: Single<&mut Playhead>,
    mut playback: ResMut<Playback>,
    mut pacing: ResMut<Pacing>,
    time: Res<Time>,
) {
    if quiz.moves.is_none() && playhead.is_recorded() {
        quiz.ask_after(0, &playhead);
    }
    let left = quiz.goal(&playhead).saturating_sub(playhead.moment.robot.tick());
    playback.playing = left > 0;
    if playback.playing {
        for _ in 0..playback.take_due(&mut pacing, &time).min(left) {
            playhead.advance();
        }
    } else if matches!(quiz.phase(&playhead), Phase::Answered(question, choice) if choice == question.answer) {
        quiz.go_on(&playhead);
    }
}

fn stage(quiz: Res<Quiz>, playhead: Single<&Playhead>, mut stage: ResMut<Stage>) {
    let mut scene = Scene::of_tick(&playhead.analysis.timeline, &playhead.moment);
    match quiz.phase(&playhead) {
        Phase::Approaching => {}
        Phase::Asking(question) => {
            scene.outlines.clear();
            scene.badges =
                Heading::ALL.map(|side| (question.destination(Choice::Advance(side)), Badge::Option(side))).into();
        }
        Phase::Answered(question, choice) => {
            scene.mark(question.destination(choice), Outline::Wrong, Badge::Wrong);
            scene.mark(question.destination(question.answer), Outline::Right, Badge::Right);
        }
    }
    stage.0 = [Some(scene), None];
}
