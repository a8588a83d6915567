//! The demo: room after room by itself, each with a question, until a visitor takes up a puzzle.
//!
//! The `director` plays each episode of the programme at its `pace`, and the `camera` follows it. The open room and its edits wait
//! meanwhile. A visitor's puzzle gives way to the demo when it is left alone, and at a [`Kiosk`] so does the full app.

mod camera;
mod director;
mod pace;
mod panel;

pub use director::Show;

use super::puzzle::{Game, Puzzle};
use crate::app::board::view::View;
use crate::app::platform::pacing::Pacing;
use crate::app::shell::dialog::Close;
use crate::app::shell::input::{LastInput, Takeover};
use crate::app::shell::mode::{self, Mode, Modes, SwitchMode, is_in};
use crate::app::state::Luck;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::keys::{AddKeys, Menu, Reach};
use crate::app::state::recording;
use crate::app::state::status::{Status, tell_message};
use crate::app::widgets::{Element, Ui};
use crate::lesson::show::Episode;
use crate::picture::viewport::Framing;
use crate::simulation::Phase;
use bevy::prelude::*;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(60);
/// A window at rest has a frame every ten seconds, and each frame tells the time of the one before.
const LONGEST_REST: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Modes>().all.push(&Demo);
    let while_on = (director::direct.in_set(Phase::Cue), (panel::mark_board, camera::aim).in_set(Phase::Scenes));
    app.add_systems(Update, while_on.run_if(is_in::<Demo>));
    app.add_systems(Update, resume_if_left_alone.before(Phase::Cue).run_if(is_waiting));
    bind_keys(app);
}

fn bind_keys(app: &mut App) {
    let mut keys = app.keys("keys-anywhere", Reach::PastMenus);
    keys.add("play-demo", [(KeyCode::F5, StartDemo(Vec::new()))]).in_menu(Menu::View);
    keys.when(|world| world.contains_resource::<Kiosk>()).only_in_menu(Menu::View, "end-demo", EndDemo);
    app.keys("keys-buttons", Reach::Always)
        .when(|world| has_the_window(world) && !Close.is_possible(world))
        .add("close", [(KeyCode::Escape, ToFullApp)]);
}

pub struct Demo;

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

/// While there is one, the demo resumes from the full app too.
#[derive(Resource)]
pub struct Kiosk;

/// What the demo was first started with.
#[derive(Resource)]
struct Duty {
    opening: Vec<Episode>,
    /// Where the app was left.
    way_back: SwitchMode,
}

fn is_waiting(world: &World) -> bool {
    !is_in::<Demo>(world) && (has_the_window(world) || world.contains_resource::<Kiosk>())
}

/// Whether the demo or its visitor's puzzle is on screen.
fn has_the_window(world: &World) -> bool {
    is_in::<Demo>(world) || (is_in::<Puzzle>(world) && Puzzle.is_bare(world))
}

/// Plays these episodes, or else the built-in one, and then generated ones.
#[derive(PartialEq)]
pub struct StartDemo(pub Vec<Episode>);

impl Perform for StartDemo {
    fn perform(&self, world: &mut World) {
        if !world.contains_resource::<Duty>() {
            let way_back = mode::current(world).into();
            world.insert_resource(Duty { opening: self.0.clone(), way_back });
        }
        resume(world);
    }
}

fn resume(world: &mut World) {
    if !has_the_window(world) {
        world.resource_mut::<Duty>().way_back = mode::current(world).into();
    }
    // Closing a question leaves things as they are.
    while Close.is_possible(world) {
        world.perform(Close);
    }
    world.perform(SwitchMode::to::<Demo>());
}

fn resume_if_left_alone(
    time: Res<Time<Real>>,
    last: Res<LastInput>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let alone = time.elapsed().saturating_sub(last.0);
    if alone >= PATIENCE {
        commands.queue(resume);
    } else if alone + LONGEST_REST >= PATIENCE {
        pacing.keep_drawing();
    }
}

#[derive(PartialEq)]
struct OfferPuzzle;

impl Perform for OfferPuzzle {
    fn perform(&self, world: &mut World) {
        let mut game = Game::easy(Luck::seed(world));
        game.way_out = Some(ToFullApp.into());
        world.insert_resource(game);
        world.perform(SwitchMode::to::<Puzzle>());
    }
}

#[derive(PartialEq)]
struct ToFullApp;

impl Perform for ToFullApp {
    fn perform(&self, world: &mut World) {
        let Some(way_back) = world.get_resource::<Duty>().map(|duty| duty.way_back) else { return };
        // The way back may lead to the puzzle that is on screen.
        if let Some(mut game) = world.get_resource_mut::<Game>() {
            game.way_out = None;
        }
        world.perform(way_back);
        if world.contains_resource::<Kiosk>() {
            tell_message(world, "demo-will-resume");
        }
    }
}

#[derive(PartialEq)]
struct EndDemo;

impl Perform for EndDemo {
    fn perform(&self, world: &mut World) {
        world.remove_resource::<Kiosk>();
        tell_message(world, "demo-has-ended");
    }
}
