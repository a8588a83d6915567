//! Predict: say where the robot goes next, and then see the ticks play.
//!
//! | File | Job |
//! |---|---|
//! | `quiz` | Holds the state: the current question, and the score |
//! | `actions` | Answers, continues and restarts the quiz |
//! | `zoom` | Zooms in on the robot in a large room |
//! | [`panel`] | Lays out the question, its verdict and the score |

pub(super) mod actions;
pub mod panel;
mod quiz;
mod zoom;

use super::on_show::Activity;
use crate::app::shell::mode::Gesture;
use crate::app::state::action::Action;
use crate::app::state::clock::Clock;
use crate::app::state::document::Loaded;
use crate::app::state::keys::{ARROWS, AddKeys, Reach};
use crate::lesson::question::Choice;
use crate::picture::mark::Judgement;
use crate::simulation::{Pauses, Phase, Playhead, Scenes};
use actions::QuizAction;
use bevy::prelude::*;
use quiz::{Quiz, QuizState};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Quiz>()
        .add_observer(|_: On<Loaded>, mut quiz: ResMut<Quiz>| quiz.restart())
        .add_systems(Update, (cue.in_set(Phase::Cue), mark_board.in_set(Phase::Scenes)).run_if(is_on));
    app.add_plugins(zoom::plugin);
    bind_keys(app);
}

fn is_on(world: &World) -> bool {
    Activity::Predict.is_on(world)
}

fn bind_keys(app: &mut App) {
    use KeyCode::*;
    use QuizAction::*;
    let mut keys = app.keys("predict", Reach::Screen);
    keys.when(is_on);
    keys.add("key-advance", ARROWS.map(|(key, side)| (key, Choose(Choice::Advance(side))))).chief();
    keys.add("key-back-or-stop", [(KeyB, Choose(Choice::BackUp)), (KeyS, Choose(Choice::Stop))]).chief();
    keys.add("continue", [(Space, Continue), (Enter, Continue), (PageDown, Continue)]).chief();
    keys.add("key-asking", [(KeyA, ToggleAsking)]).chief();
    keys.add("restart", [(Home, Restart)]).chief();
}

pub(super) fn on_cell(world: &World, gesture: Gesture) -> Option<Action> {
    let Gesture::Click(cell) = gesture else { return None };
    let QuizState::Asking(question) = world.resource::<Quiz>().state(Playhead::of(world)) else { return None };
    Some(QuizAction::Choose(question.choice_of(cell)?).into())
}

/// Runs the clock while there are ticks to play before the next question or verdict.
fn cue(mut quiz: ResMut<Quiz>, robot: Single<(&Playhead, &mut Pauses)>, mut clock: ResMut<Clock>) {
    let (playhead, mut pauses) = robot.into_inner();
    quiz.advance_by_itself(playhead);
    let ticks_left = quiz.ticks_left(playhead);
    *pauses = Pauses { at_tick: Some(playhead.tick() + ticks_left), ..default() };
    clock.is_playing = ticks_left > 0;
}

/// Draws the question's arrows on the board, or marks the answer right or wrong.
fn mark_board(quiz: Res<Quiz>, playhead: Single<&Playhead>, mut scenes: ResMut<Scenes>) {
    let Some(scene) = &mut scenes.first else { return };
    match quiz.state(&playhead) {
        QuizState::Approaching => {}
        QuizState::Asking(question) => scene.ask(&question),
        QuizState::Answered(question, choice) => {
            let right = question.destination(question.answer);
            if question.destination(choice) != right {
                scene.judge(question.destination(choice), Judgement::Wrong);
            }
            scene.judge(right, Judgement::Right);
        }
    }
}
