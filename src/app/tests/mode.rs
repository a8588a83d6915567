//! A whole small mode, as an example. It needs no change elsewhere to get all that a real mode has.

use super::harness::User;
use crate::app::shell::beside_board::beside_board;
use crate::app::shell::mode::{AddMode, Gesture, Mode, is_in};
use crate::app::state::action::{Action, Perform};
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::widgets::{Element, Ui};
use crate::picture::scene::Scene;
use crate::picture::tile::Surface;
use crate::simulation::{Phase, Playhead, Scenes, Side};
use KeyCode::*;
use bevy::prelude::*;

fn plugin(app: &mut App) {
    app.add_mode(&Tally).init_resource::<Total>();
    app.add_systems(Update, show_whole_run.in_set(Phase::Scenes).run_if(is_in::<Tally>));
    app.keys(Tally.name(), Reach::Screen).when(is_in::<Tally>).add("continue", [(KeyJ, Add(1))]);
}

fn show_whole_run(playhead: Single<&Playhead>, mut scenes: ResMut<Scenes>) {
    *scenes = Scene::of_outcome(playhead.timeline()).into();
}

struct Tally;

#[derive(Resource, Default)]
struct Total(i32);

#[derive(PartialEq)]
struct Add(i32);

impl Perform for Add {
    fn perform(&self, world: &mut World) {
        world.resource_mut::<Total>().0 += self.0;
    }
}

impl Mode for Tally {
    fn name(&self) -> &'static str {
        "later"
    }

    fn hint(&self) -> &'static str {
        "fit-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        let total = ui.heading(format!("total {}", ui.get::<Total>().0));
        beside_board(
            ui,
            "answer-label",
            None,
            ui.card().child(total).child(ui.press("continue", Add(1)).with_key().build()),
        )
    }

    fn on_cell(&self, _: &World, gesture: Gesture) -> Option<Action> {
        let Gesture::Click(cell) = gesture else { return None };
        Some(Add(10 * cell.row).into())
    }
}

#[test]
fn one_plugin_gets_a_tab_a_digit_keys_clicks_and_a_board() {
    let mut user = User::new();
    plugin(&mut user.app);
    user.press(&[KeyJ]);
    user.click("Later");
    user.sees("total 0\nContinue\nJ\n");
    assert_eq!(user.count(Side::First, Surface::Clean), 57);

    user.press(&[Digit1, Digit5, KeyJ]);
    user.click("Continue");
    user.drag(&[user.place(7, 4)]);
    user.sees("total 72");
    user.press(&[F1]);
    user.click("All the keys");
    user.sees("Later\nJ\nContinue\n");
}
