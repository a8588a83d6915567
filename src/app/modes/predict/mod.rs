//! Predict: say where the robot goes next, and then see the ticks play.
//!
//! | File | Job |
//! |---|---|
//! | `quiz` | Holds the state: the current question, and the score |
//! | `actions` | Answers, continues and restarts the quiz |
//! | `zoom` | Zooms in on the robot in a large room |
//! | [`panel`] | Lays out the question, its verdict and the score |

mod actions;
pub mod panel;
mod quiz;
mod zoom;

pub use quiz::Predict;

use super::watch::flowchart::rules_button;
use super::watch::{BareLayout, Watch, bare};
use crate::app::board::view::ViewAction;
use crate::app::shell::beside_board::beside_board;
use crate::app::shell::mode::{AddMode, Gesture, Mode, is_in};
use crate::app::shell::transport_bar::{empty_bar, speed};
use crate::app::state::action::{Action, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::document::{Document, Loaded};
use crate::app::state::keys::{ARROWS, AddKeys, Menu, Reach};
use crate::app::widgets::{Element, Ui, spacer};
use crate::lesson::question::Choice;
use crate::picture::mark::Judgement;
use crate::simulation::{Pauses, Phase, Playhead, Scenes};
use actions::{AskFromWatch, QuizAction};
use bevy::prelude::*;
use quiz::{Quiz, QuizState};

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Predict)
        .init_resource::<Quiz>()
        .add_observer(|_: On<Loaded>, mut quiz: ResMut<Quiz>| quiz.restart())
        .add_systems(Update, (cue.in_set(Phase::Cue), mark_board.in_set(Phase::Scenes)).run_if(is_in::<Predict>));
    app.add_plugins(zoom::plugin);
    bind_keys(app);
}

fn bind_keys(app: &mut App) {
    use KeyCode::*;
    use QuizAction::*;
    let mut keys = app.keys(Predict.name(), Reach::Screen);
    keys.when(is_in::<Predict>);
    keys.add("key-advance", ARROWS.map(|(key, side)| (key, Choose(Choice::Advance(side)))));
    keys.add("key-back-or-stop", [(KeyB, Choose(Choice::BackUp)), (KeyS, Choose(Choice::Stop))]);
    keys.add("continue", [(Space, Continue), (Enter, Continue), (PageDown, Continue)]);
    keys.add("key-asking", [(KeyA, ToggleAsking)]);
    keys.add("restart", [(Home, Restart)]);
    // B is an answer here, so only H toggles the bare layout.
    bare::offer(app, is_in::<Predict>, &[KeyH]);
    let mut keys = app.keys(Watch.name(), Reach::PastMenus);
    keys.when(is_in::<Watch>).add("predict-from-here", [(KeyP, AskFromWatch)]).in_menu(Menu::View);
}

impl Mode for Predict {
    fn name(&self) -> &'static str {
        "mode-predict"
    }

    fn hint(&self) -> &'static str {
        "mode-predict-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        if self.is_bare(ui.world) {
            return panel::bare_body(ui);
        }
        let panel = if ui.screen.is_a_phone() { panel::in_brief(ui) } else { panel::panel(ui) };
        beside_board(ui, "cleaned-label", None, panel)
    }

    fn is_bare(&self, world: &World) -> bool {
        world.resource::<BareLayout>().is_on
    }

    /// Returns a bar with no seek bar, whose marks and length would give the answers away.
    fn bar(&self, ui: &Ui) -> Option<Element> {
        let keys = ui.small_print(ui.say("predict-keys"));
        let start = if ui.screen.is_a_phone() { rules_button(ui) } else { keys };
        Some(empty_bar(ui).child(start).child(spacer()).child(speed(ui)))
    }

    fn enter(&self, world: &mut World) {
        let room = world.resource::<Document>().room();
        if world.resource::<Quiz>().room.as_ref() != Some(room) {
            world.perform(QuizAction::Restart);
        }
        world.perform(ViewAction::Follow);
    }

    fn on_cell(&self, world: &World, gesture: Gesture) -> Option<Action> {
        let Gesture::Click(cell) = gesture else { return None };
        let QuizState::Asking(question) = world.resource::<Quiz>().state(Playhead::of(world)) else { return None };
        Some(QuizAction::Choose(question.choice_of(cell)?).into())
    }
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
