//! Predict: say where the robot goes next, then see the ticks play.

mod closeness;
pub mod panel;
mod quiz;

use super::watch::{Watch, bare};
use crate::app::board::view::ViewAction;
use crate::app::modes::watch::flowchart::rules_button;
use crate::app::shell::beside_board::beside_board;
use crate::app::shell::mode::{AddMode, Gesture, Mode, Modes, SwitchMode, is_in};
use crate::app::shell::transport_bar::{empty_bar, speed};
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::document::{Document, Loaded};
use crate::app::state::keys::{ARROWS, AddKeys, Menu, Reach};
use crate::app::widgets::{Element, Ui, spacer};
use crate::lesson::question::Choice;
use crate::picture::mark::Judgement;
use crate::rules::Moment;
use crate::simulation::{Pauses, Phase, Playhead, Scenes};
use bevy::prelude::*;
use quiz::{Quiz, QuizAction, Turn};

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Predict)
        .init_resource::<Quiz>()
        .add_observer(|_: On<Loaded>, mut quiz: ResMut<Quiz>| quiz.restart())
        .add_systems(Update, (cue.in_set(Phase::Cue), mark_board.in_set(Phase::Scenes)).run_if(is_in::<Predict>));
    app.add_plugins(closeness::plugin);
    bind_keys(app);
}

fn bind_keys(app: &mut App) {
    use KeyCode::*;
    use QuizAction::*;
    let mut keys = app.keys(Predict.name(), Reach::Screen);
    keys.when(is_in::<Predict>);
    keys.add("key-advance", ARROWS.map(|(key, side)| (key, Answer(Choice::Advance(side)))));
    keys.add("key-back-or-stop", [(KeyB, Answer(Choice::BackUp)), (KeyS, Answer(Choice::Stop))]);
    keys.add("continue", [(Space, Continue), (Enter, Continue), (PageDown, Continue)]);
    keys.add("key-asking", [(KeyA, ToggleAsking)]);
    keys.add("restart", [(Home, Restart)]);
    // Here B is an answer.
    bare::offer(app, is_in::<Predict>, &[KeyH]);
    let mut keys = app.keys(Watch.name(), Reach::PastMenus);
    keys.when(is_in::<Watch>).add("predict-from-here", [(KeyP, AskFromWatch)]).in_menu(Menu::View);
}

/// Asks for the next move from where Watch stands, even if that move is an easy one.
#[derive(PartialEq)]
struct AskFromWatch;

impl AskFromWatch {
    fn moment(world: &World) -> Option<Moment> {
        let watched = Modes::playhead_in::<Watch>(world)?;
        let timeline = Playhead::of(world).timeline();
        let is_under_way = watched.is_recorded() && !watched.moment.robot.has_stopped();
        (is_under_way && watched.timeline().room() == timeline.room()).then(|| timeline.at(watched.tick_in(timeline)))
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

pub struct Predict;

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
        beside_board(
            ui,
            "cleaned-label",
            None,
            if ui.screen.is_a_phone() { panel::in_brief(ui) } else { panel::panel(ui) },
        )
    }

    fn is_bare(&self, world: &World) -> bool {
        bare::is_on(world)
    }

    /// A timeline's marks and length would give the answers away.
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
        let turn = world.resource::<Quiz>().turn(Playhead::of(world));
        let (Gesture::Click(cell), Turn::Asking(question)) = (gesture, turn) else { return None };
        Some(QuizAction::Answer(question.choice_of(cell)?).into())
    }
}

/// Runs the clock while there are ticks to play before the next question or verdict.
fn cue(mut quiz: ResMut<Quiz>, robot: Single<(&Playhead, &mut Pauses)>, mut clock: ResMut<Clock>) {
    let (playhead, mut pauses) = robot.into_inner();
    quiz.move_on_unasked(playhead);
    let ticks_left = quiz.ticks_left(playhead);
    *pauses = Pauses { at_tick: Some(playhead.tick() + ticks_left), ..default() };
    clock.is_playing = ticks_left > 0;
}

fn mark_board(quiz: Res<Quiz>, playhead: Single<&Playhead>, mut scenes: ResMut<Scenes>) {
    let Some(scene) = &mut scenes.first else { return };
    match quiz.turn(&playhead) {
        Turn::Approaching => {}
        Turn::Asking(question) => scene.ask(&question),
        Turn::Answered(question, choice) => {
            let right = question.destination(question.answer);
            if question.destination(choice) != right {
                scene.judge(question.destination(choice), Judgement::Wrong);
            }
            scene.judge(right, Judgement::Right);
        }
    }
}
