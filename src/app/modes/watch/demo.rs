//! The demo: Watch playing one room after another by itself, until a key or a click takes over.

use super::Watch;
use crate::app::platform::pacing::Pacing;
use crate::app::shell::input::Takeover;
use crate::app::shell::mode::SwitchMode;
use crate::app::shell::saving::guarded;
use crate::app::simulation::{Phase, Playhead};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::document::{Load, RoomName};
use crate::app::state::keys::{AddKeys, Menu, Reach};
use crate::rooms::builtin::Lesson;
use crate::rooms::dice::Dice;
use crate::rooms::generate::{furnished, scattered};
use crate::rules::{Room, solve};
use bevy::prelude::*;
use std::collections::VecDeque;

/// How long a finished room stays on screen.
const RESULT_SECONDS: f64 = 3.5;

pub(super) fn plugin(app: &mut App) {
    let start = guarded(StartDemo { rooms: Vec::new(), seed: Dice::fresh_seed() });
    app.keys("mode-watch", Reach::PastMenus).add("play-demo", [(KeyCode::F5, start)]).in_menu(Menu::View);
    app.add_systems(Update, direct.in_set(Phase::Cue).run_if(resource_exists::<Demo>));
}

#[derive(Resource)]
pub struct Demo {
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

fn direct(
    mut demo: ResMut<Demo>,
    playhead: Single<&Playhead>,
    mut clock: ResMut<Clock>,
    time: Res<Time>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    pacing.keep_drawing();
    let seconds = pacing.seconds(&time);
    if playhead.moment.robot.has_stopped() {
        demo.rested += seconds;
        if demo.rested >= RESULT_SECONDS {
            commands.queue(next_room);
        }
    } else if playhead.is_recorded() {
        clock.speed = speed(playhead.analysis.ticks(), demo.played + seconds / 2.0);
        clock.is_playing = true;
        demo.played += seconds;
    }
}

/// Seconds. A room starts slowly enough to follow, and speeds up so as to last between these.
const SHORTEST: f64 = 7.5;
const LONGEST: f64 = 25.0;
/// It keeps to this many ticks a second for this many seconds.
const SLOW_SPEED: f64 = 2.5;
const SLOW_SECONDS: f64 = 3.0;

/// Ticks a second, this many seconds into a run of this many ticks.
fn speed(ticks: u64, seconds: f64) -> f64 {
    let ticks = ticks as f64;
    let length = (3.5 * ticks.ln()).clamp(SHORTEST, LONGEST);
    let slow = SLOW_SPEED.min(0.8 * ticks / length);
    // The ticks beyond the slow pace grow as the cube of the time.
    let hurry = (ticks - slow * length) / (length - SLOW_SECONDS).powi(3);
    slow + 3.0 * hurry * (seconds - SLOW_SECONDS).max(0.0).powi(2)
}

/// These come first, since they are what a passer-by stops for.
const OPENERS: [&str; 3] = ["spiral", "sample-2", "showpiece"];
/// In most random rooms the robot soon stops, so the best of this many is played.
const TRIES: usize = 16;

/// A list of rooms, and then generated ones without end.
struct Playlist {
    waiting: VecDeque<Load>,
    dice: Dice,
    generated: u64,
}

impl Playlist {
    fn new(mut rooms: Vec<Load>, seed: u64) -> Self {
        if rooms.is_empty() {
            let others = Lesson::ALL.into_iter().filter(|lesson| !OPENERS.contains(&lesson.id));
            rooms = OPENERS.into_iter().filter_map(Lesson::named).chain(others).map(Load::lesson).collect();
        }
        Self { waiting: rooms.into(), dice: Dice::new(seed), generated: 0 }
    }

    fn next(&mut self) -> Load {
        self.waiting.pop_front().unwrap_or_else(|| {
            self.generated += 1;
            Load::named(RoomName::Generated(self.generated), self.generate())
        })
    }

    fn generate(&mut self) -> Room {
        let dice = &mut self.dice;
        let rows = dice.between(10, 32);
        let cols = rows + dice.below(rows / 6 + 1);
        let is_furnished = dice.chance(0.6);
        let candidate = || if is_furnished { furnished(rows, cols, dice) } else { scattered(rows, cols, 0.1, dice) };
        std::iter::repeat_with(candidate).take(TRIES).max_by_key(solve).expect("there is at least one try")
    }
}
