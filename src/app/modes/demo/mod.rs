//! The demo: plays room after room by itself, each with a question, until a visitor takes up a puzzle.
//!
//! An *episode* is one room with its question. Any key or click gives the *visitor* a puzzle that fills the window, and
//! Escape leads to the *full app*. A visitor's puzzle gives way to the demo when it is left alone, and at a [`Kiosk`]
//! so does the full app. The demo never touches the open room or its edits.
//!
//! | File | Job |
//! |---|---|
//! | `state` | Holds the session, and the episode that is playing |
//! | `director` | Plays the episodes, each by its script from `lesson::script` |
//! | `camera` | Follows the robot |
//! | `actions` | Starts, leaves and resumes the demo |
//! | `marks` | Marks the board |
//! | `caption` | Lays out the caption beside the robot |
//! | `race` | Shows two robots that differ by one rule |
//! | `panel` | Lays out the rules, the question, the answer and the invitation |

mod actions;
mod camera;
mod caption;
mod director;
mod marks;
mod panel;
mod race;
mod state;

pub use actions::StartDemo;
pub use state::{Demo, Kiosk, Show};

use crate::app::board::view::View;
use crate::app::shell::dialog::Close;
use crate::app::shell::input::Takeover;
use crate::app::shell::mode::{Mode, Modes, is_in};
use crate::app::state::action::Perform;
use crate::app::state::keys::{AddKeys, Menu, Reach};
use crate::app::state::recording;
use crate::app::state::status::Status;
use crate::app::widgets::{Element, Ui};
use crate::picture::viewport::Framing;
use crate::simulation::Phase;
use actions::{EndDemo, OfferPuzzle, ToFullApp, is_on_screen, may_resume, resume_if_left_alone};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    // The demo has no tab, so it does not use `add_mode`.
    app.world_mut().resource_mut::<Modes>().all.push(&Demo);
    let is_race = |show: Option<Res<Show>>| show.is_some_and(|show| show.is_race());
    let scenes = (marks::mark_board.run_if(not(is_race)), race::show_robots.run_if(is_race), camera::aim);
    let while_on = (director::direct.in_set(Phase::Cue), scenes.in_set(Phase::Scenes));
    app.add_systems(Update, while_on.run_if(is_in::<Demo>));
    app.add_systems(Update, resume_if_left_alone.before(Phase::Cue).run_if(may_resume));
    bind_keys(app);
}

fn bind_keys(app: &mut App) {
    let mut keys = app.keys("keys-anywhere", Reach::PastMenus);
    keys.add("play-demo", [(KeyCode::F5, StartDemo(Vec::new()))]).in_menu(Menu::View);
    keys.when(|world| world.contains_resource::<Kiosk>()).only_in_menu(Menu::View, "end-demo", EndDemo);
    app.keys("keys-buttons", Reach::Always)
        .when(|world| is_on_screen(world) && !Close.is_possible(world))
        .add("close", [(KeyCode::Escape, ToFullApp)]);
}

impl Mode for Demo {
    fn name(&self) -> &'static str {
        "demo"
    }

    fn hint(&self) -> &'static str {
        "play-demo"
    }

    fn body(&self, ui: &Ui) -> Element {
        panel::body(ui)
    }

    fn is_bare(&self, _: &World) -> bool {
        true
    }

    fn enter(&self, world: &mut World) {
        world.insert_resource(Takeover(OfferPuzzle.into()));
        world.resource_mut::<Status>().clear();
        world.resource_mut::<View>().follow = false;
        director::begin(world);
    }

    fn leave(&self, world: &mut World) {
        world.remove_resource::<Takeover>();
        world.remove_resource::<Show>();
        let mut view = world.resource_mut::<View>();
        view.cut_to(Framing::default());
        view.follow = true;
        recording::stage(world, None);
    }
}
