//! The tasks that are answered with a button: where the robot goes next, and which of two is wrong.

use super::Course;
use super::attempt::{self, Attempt};
use super::screen::{Feedback, Parts, board_and_counter};
use crate::app::board::framing::board_area;
use crate::app::modes::compare::pairing::Comparing;
use crate::app::modes::predict::panel::answers;
use crate::app::shell::mode::{Gesture, Mode, is_in};
use crate::app::state::action::{Action, Perform};
use crate::app::state::clock::Clock;
use crate::app::state::keys::{ARROWS, AddKeys, Reach};
use crate::app::widgets::{Ui, column, row};
use crate::lesson::course::{Place, Step, Task};
use crate::lesson::question::{Asking, Choice, Question};
use crate::picture::scene::Scene;
use crate::simulation::playhead;
use crate::simulation::{Pauses, Phase, Playhead, Scenes, Side};
use crate::words::messages::say;
use crate::words::sentences::{course, lesson};
use bevy::prelude::*;

/// Ticks a second, for the rest of a long run once its questions are answered.
const FINISHING_SPEED: f64 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (cue.in_set(Phase::Cue), (notice_parting, mark_board).in_set(Phase::Scenes)).run_if(is_in::<Course>),
    );
    let advances = ARROWS.map(|(key, side)| (key, Choice::Advance(side)));
    let choices = advances.into_iter().chain([(KeyCode::KeyB, Choice::BackUp), (KeyCode::KeyS, Choice::Stop)]);
    app.keys(Course.name(), Reach::Screen)
        .when(is_in::<Course>)
        .add("key-answer", choices.map(|(key, choice)| (key, Answer::Goes(choice))));
}

#[derive(Default)]
pub struct Answers {
    /// The moves that have been predicted.
    predicted: u64,
    /// The question stands until it is answered rightly.
    miss: Option<Answer>,
    /// The two robots have been played as far as their parting. Until then an answer could only be a guess.
    has_seen_them_part: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Goes(Choice),
    IsWrong(Place),
}

impl Attempt {
    /// The question that waits for an answer.
    fn question(&self, playhead: &Playhead) -> Option<Question> {
        let Some(Task::Predict { after, .. }) = self.task().filter(|_| !self.is_solved) else { return None };
        let question = Question::next(playhead.timeline(), after + self.answers.predicted, Asking::EveryMove);
        (question.asked_at.robot.tick() <= playhead.tick()).then_some(question)
    }

    /// The tick to play up to: the next question, the last answer's move, or the end of a run that was joined midway.
    fn goal(&self, playhead: &Playhead) -> Option<u64> {
        let Task::Predict { after, .. } = self.task()? else { return None };
        let question = |moves| Question::next(playhead.timeline(), after + moves, Asking::EveryMove);
        let goal = match self.is_solved {
            false => question(self.answers.predicted).asked_at,
            true if after > 0 => playhead.timeline().end(),
            true => question(self.answers.predicted - 1).settled_at,
        };
        Some(goal.robot.tick())
    }
}

pub fn skip_to_goal(world: &mut World) {
    let playhead = Playhead::of(world);
    if let Some(goal) = world.resource::<Attempt>().goal(playhead).filter(|goal| *goal != playhead.tick()) {
        playhead::seek(world, goal);
    }
}

fn cue(attempt: Res<Attempt>, robot: Single<(&Playhead, &mut Pauses)>, mut clock: ResMut<Clock>) {
    let (playhead, mut pauses) = robot.into_inner();
    *pauses = Pauses { at_tick: attempt.goal(playhead), ..default() };
    if let Some(goal) = pauses.at_tick {
        clock.is_playing = playhead.tick() < goal;
    }
}

fn notice_parting(mut attempt: ResMut<Attempt>, comparing: Res<Comparing>) {
    let parting = comparing.comparison().and_then(|comparison| comparison.parting);
    if matches!(attempt.task(), Some(Task::FindWrongRobot(..))) && parting.is_some_and(|it| comparing.at >= it.number) {
        attempt.answers.has_seen_them_part = true;
    }
}

fn mark_board(
    attempt: Res<Attempt>,
    playhead: Single<&Playhead>,
    comparing: Res<Comparing>,
    mut scenes: ResMut<Scenes>,
) {
    if let (Some(Task::FindWrongRobot(..)), Some(comparison)) = (attempt.task(), comparing.comparison()) {
        let mut both = Scene::of_comparison(comparison, comparing.at);
        // Nothing tells them apart until the learner has.
        both.iter_mut().for_each(|scene| scene.marks.retain(|_| attempt.is_solved));
        let [first, second] = both.map(Some);
        *scenes = Scenes { first, second };
    } else if let (Some(question), Some(scene)) = (attempt.question(&playhead), &mut scenes.first) {
        scene.ask(&question);
    }
}

pub fn on_cell(world: &World, gesture: Gesture) -> Option<Action> {
    let Gesture::Click(cell) = gesture else { return None };
    let question = world.resource::<Attempt>().question(Playhead::of(world))?;
    Some(Answer::Goes(question.choice_of(cell)?).into())
}

impl Perform for Answer {
    fn perform(&self, world: &mut World) {
        // A quick learner need not wait for the robot.
        skip_to_goal(world);
        let attempt = world.resource::<Attempt>();
        let question = attempt.question(Playhead::of(world));
        let (is_right, is_last) = match (*self, attempt.task()) {
            (Self::Goes(choice), Some(Task::Predict { moves, .. })) => {
                (question.is_some_and(|it| it.oversight(choice).is_none()), attempt.answers.predicted + 1 == moves)
            }
            (Self::IsWrong(place), Some(Task::FindWrongRobot(_, wrong))) => (place == wrong, true),
            _ => return,
        };
        let is_midway = matches!(attempt.task(), Some(Task::Predict { after: 1.., .. }));
        let answers = &mut world.resource_mut::<Attempt>().into_inner().answers;
        answers.miss = (!is_right).then_some(*self);
        answers.predicted += u64::from(is_right);
        if is_right && is_last {
            attempt::solve(world);
        }
        if is_right && is_last && is_midway {
            world.resource_mut::<Clock>().borrow_speed(FINISHING_SPEED);
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        let attempt = world.resource::<Attempt>();
        let fits = match self {
            Self::Goes(_) => matches!(attempt.task(), Some(Task::Predict { .. })),
            Self::IsWrong(_) => attempt.answers.has_seen_them_part,
        };
        fits && !attempt.is_solved
    }

    fn moves_on(&self) -> bool {
        true
    }
}

pub fn predicting(ui: &Ui, step: Step, moves: u64) -> Parts {
    let at = moves.min(ui.get::<Attempt>().answers.predicted + 1);
    let controls = column(ui.space.tight)
        .child((moves > 1).then(|| ui.small_print(say!(ui.language, "question-of", at = at, of = moves))))
        .child(answers(ui, Answer::Goes));
    Parts { stage: board_and_counter(ui, "cleaned-label"), controls, feedback: feedback(ui, step), code: None }
}

/// The wrong robot is in this place.
pub fn accusing(ui: &Ui, step: Step, wrong: Place) -> Parts {
    let half = |name, side| {
        let name = row(0.0).centred().child(ui.heading(ui.say(name)));
        column(ui.space.tight).grow().child(name).child(board_area(side))
    };
    let (left, right) = match wrong {
        Place::Left => (Side::Second, Side::First),
        Place::Right => (Side::First, Side::Second),
    };
    let stage = row(ui.space.gap).stretch().child(half("robot-a", left)).child(half("robot-b", right));
    let buttons = vec![
        ui.press("a-is-wrong", Answer::IsWrong(Place::Left)),
        ui.press("b-is-wrong", Answer::IsWrong(Place::Right)),
    ];
    let is_too_early = !ui.get::<Attempt>().answers.has_seen_them_part;
    let advice = ui.small_print(if is_too_early { ui.say("play-them-first") } else { " ".into() });
    let controls = column(ui.space.tight).child(advice).child(ui.side_by_side(buttons));
    Parts { stage, controls, feedback: feedback(ui, step), code: None }
}

fn feedback(ui: &Ui, step: Step) -> Option<Feedback> {
    let attempt = ui.get::<Attempt>();
    let oversight = match attempt.answers.miss {
        _ if attempt.is_solved => return Some(Feedback::solved(ui, step)),
        None => return (attempt.answers.predicted > 0).then(|| Feedback(ui.say("right-so-far"), ui.palette.good)),
        Some(Answer::IsWrong(_)) => None,
        Some(Answer::Goes(choice)) => {
            let question = attempt.question(Playhead::of(ui.world))?;
            Some(lesson::oversight(ui.language, &question, question.oversight(choice)?))
        }
    };
    let sentences = [Some(ui.say("not-quite")), oversight, Some(course::hint(ui.language, step))];
    Some(Feedback(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "), ui.palette.accent))
}
