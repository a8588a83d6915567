//! The demo: Watch playing one room after another by itself, until a key or a click takes over.

mod pace;
mod playlist;

use super::Watch;
use crate::app::platform::pacing::Pacing;
use crate::app::shell::input::Takeover;
use crate::app::shell::mode::SwitchMode;
use crate::app::shell::saving::guarded;
use crate::app::state::Phase;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::keys::{AddKeys, Menu, Reach};
use crate::app::state::load::Load;
use crate::app::state::playhead::Playhead;
use crate::rooms::dice::Dice;
use bevy::prelude::*;
use playlist::Playlist;

/// How long a finished room stays on screen.
const RESULT_SECONDS: f64 = 3.5;

pub(super) fn plugin(app: &mut App) {
    let start = guarded(StartDemo { rooms: Vec::new(), seed: Dice::fresh_seed() });
    app.keys("mode-watch", Reach::PastMenus).add("play-demo", [(KeyCode::F5, start)]).in_menu(Menu::View);
    app.add_systems(Update, direct.in_set(Phase::Cue).run_if(resource_exists::<Demo>));
}

#[derive(Resource)]
struct Demo {
    playlist: Playlist,
    /// How long this room has played, and how long its result has been shown.
    played: f64,
    rested: f64,
}

pub fn is_on(world: &World) -> bool {
    world.contains_resource::<Demo>()
}

/// Plays these rooms, or else the built-in ones, and then those that the seed gives.
#[derive(PartialEq)]
pub struct StartDemo {
    pub rooms: Vec<Load>,
    pub seed: u64,
}

impl Perform for StartDemo {
    fn perform(&self, world: &mut World) {
        let playlist = Playlist::new(self.rooms.clone(), self.seed);
        world.insert_resource(Demo { playlist, played: 0.0, rested: 0.0 });
        world.insert_resource(Takeover(StopDemo.into()));
        world.perform(SwitchMode::to::<Watch>());
        world.resource_mut::<Clock>().borrow_speed();
        next_room(world);
    }
}

#[derive(PartialEq)]
struct StopDemo;

impl Perform for StopDemo {
    fn perform(&self, world: &mut World) {
        world.remove_resource::<Demo>();
        let mut clock = world.resource_mut::<Clock>();
        clock.is_playing = false;
        clock.give_speed_back();
    }
}

fn next_room(world: &mut World) {
    let mut demo = world.resource_mut::<Demo>();
    demo.played = 0.0;
    demo.rested = 0.0;
    let load = demo.playlist.next();
    world.perform(load);
}

fn direct(world: &mut World) {
    world.resource_mut::<Pacing>().keep_drawing();
    let seconds = world.resource::<Pacing>().seconds(world.resource());
    let playhead = Playhead::of(world);
    let ticks = playhead.analysis.ticks();
    if playhead.moment.robot.has_stopped() {
        let mut demo = world.resource_mut::<Demo>();
        demo.rested += seconds;
        if demo.rested >= RESULT_SECONDS {
            next_room(world);
        }
    } else if playhead.is_recorded() {
        let mut demo = world.resource_mut::<Demo>();
        let speed = pace::speed(ticks, demo.played + seconds / 2.0);
        demo.played += seconds;
        let mut clock = world.resource_mut::<Clock>();
        clock.speed = speed;
        clock.is_playing = true;
    }
}
