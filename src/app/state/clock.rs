//! The one clock. Each frame it works out how many ticks are due, and has the current track play them.

use super::playhead::{self, Playhead};
use super::{Phase, Way};
use crate::app::platform::pacing::Pacing;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Clock { is_playing: false, speed: 4.0, users_speed: None, track: None, owed: 0.0 })
        .add_systems(Update, run.in_set(Phase::Step));
}

#[derive(Resource)]
pub struct Clock {
    pub is_playing: bool,
    /// Ticks a second.
    pub speed: f64,
    /// The speed to go back to, while a mode or the demo has its own.
    users_speed: Option<f64>,
    pub track: Option<&'static dyn Track>,
    /// The fraction of a tick that has built up.
    pub(super) owed: f64,
}

impl Clock {
    /// Changes of speed then last only until it is given back, which leaving the mode does.
    pub fn borrow_speed(&mut self) {
        self.users_speed.get_or_insert(self.speed);
    }

    pub fn give_speed_back(&mut self) {
        self.speed = self.users_speed.take().unwrap_or(self.speed);
    }

    /// How much of the latest step's time has passed, in play.
    pub fn part_of_step(&self) -> f64 {
        if self.is_playing { self.owed } else { 0.0 }
    }
}

/// Where a track stands, in its own steps.
#[derive(Clone, Copy)]
pub struct Span {
    pub at: u64,
    pub end: u64,
    pub has_ended: bool,
}

/// What the clock plays and the transport steers. Unless a method is overridden, it is the robot's run, in ticks.
pub trait Track: Sync {
    /// Plays this many steps, and says whether to go on.
    fn play(&self, world: &mut World, steps: u64) -> bool;

    /// Whether the user may play, pause and seek.
    fn is_steered(&self, _world: &World) -> bool {
        true
    }

    /// Whether play must wait here until the user presses for it.
    fn waits_here(&self, _world: &World) -> bool {
        false
    }

    fn span(&self, world: &World) -> Span {
        let playhead = Playhead::of(world);
        Span { at: playhead.tick(), end: playhead.analysis.ticks(), has_ended: playhead.moment.robot.has_stopped() }
    }

    /// Where it stands, in what the transport counts.
    fn counted(&self, world: &World) -> Span {
        self.span(world)
    }

    fn seek(&self, world: &mut World, step: u64) {
        playhead::seek(world, step);
    }

    /// The step at which the next or the previous move is made.
    fn move_beside(&self, world: &World, way: Way) -> u64 {
        let playhead = Playhead::of(world);
        let moves = playhead.moment.robot.moves();
        let has_just_moved = playhead.moment.step.is_some_and(|step| step.rule.is_move());
        let number = match way {
            Way::Back => moves - u64::from(has_just_moved),
            Way::Forward => moves + 1,
        };
        playhead.timeline().at_move(number).robot.tick()
    }

    /// The steps to mark on a timeline: here, the reversals.
    fn landmarks(&self, world: &World) -> Vec<u64> {
        Playhead::of(world).analysis.reversals.clone()
    }

    fn landmark_beside(&self, world: &World, way: Way) -> Option<u64> {
        let Playhead { analysis, moment, .. } = Playhead::of(world);
        let reversal = match way {
            Way::Back => analysis.reversal_before(moment),
            Way::Forward => analysis.reversal_after(moment),
        };
        Some(reversal?.robot.tick())
    }
}

/// The robot's run where the user has no say: it plays for as many ticks as the function says are left.
pub struct Unsteered(pub fn(&World) -> u64);

impl Track for Unsteered {
    fn play(&self, world: &mut World, ticks: u64) -> bool {
        let left = self.0(world);
        playhead::advance(world, ticks.min(left), |_| false)
    }

    fn is_steered(&self, _world: &World) -> bool {
        false
    }
}

/// It runs once a frame, not on Bevy's fixed clock, so that play asks for the next frame however short frames are.
fn run(world: &mut World) {
    let clock = world.resource::<Clock>();
    let Some(track) = clock.track.filter(|_| clock.is_playing) else { return };
    let seconds = world.resource::<Pacing>().seconds(world.resource());
    let owed = clock.owed + clock.speed * seconds;
    let goes_on = track.play(world, owed as u64);
    let mut clock = world.resource_mut::<Clock>();
    clock.owed = owed.fract();
    clock.is_playing = goes_on;
    world.resource_mut::<Pacing>().keep_drawing();
}
