//! The transport: the actions that play, pause, step, seek and change the speed.

use super::Way;
use super::action::Perform;
use super::clock::Clock;
use super::track::Track;
use crate::simulation::DueTicks;
use bevy::prelude::*;

/// The speeds that `Faster` and `Slower` go through, in steps a second.
const SPEEDS: [f64; 14] = [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 120.0, 300.0, 1e3, 4e3, 2e4, 1e5];
/// The most seconds between pressing Play and the first step, however slow the speed.
const LONGEST_WAIT: f64 = 0.25;

/// An action on the current track. All but `Toggle` and `Play` leave it paused.
#[derive(Clone, Copy, PartialEq)]
pub enum Transport {
    /// Plays or pauses. At the end of the track, it starts over.
    Toggle,
    /// Plays, unless the track has ended or waits for the user.
    Play,
    /// Goes one step.
    Tick(Way),
    /// Goes to the robot's previous or next move.
    Move(Way),
    Landmark(Way),
    Seek(u64),
    /// Seeks to a fraction of the whole track, from 0 to 1.
    Scrub(f64),
}

/// Returns the current track, if the user may steer it.
fn steered_track(world: &World) -> Option<&'static dyn Track> {
    world.resource::<Clock>().track.filter(|track| track.is_steered(world))
}

impl Perform for Transport {
    fn perform(&self, world: &mut World) {
        let Some(track) = steered_track(world) else { return };
        let span = track.span(world);
        let is_playing = match self {
            Self::Toggle => !world.resource::<Clock>().is_playing,
            Self::Play => !span.has_ended && !track.waits_here(world),
            _ => false,
        };
        match *self {
            Self::Toggle if is_playing && span.has_ended => track.seek(world, 0),
            Self::Toggle | Self::Play => {}
            Self::Tick(Way::Forward) => play_up_to(track, world, span.at + 1),
            Self::Tick(Way::Back) => track.seek(world, span.at.saturating_sub(1)),
            Self::Move(Way::Forward) => play_up_to(track, world, track.move_beside(world, Way::Forward)),
            Self::Move(Way::Back) => track.seek(world, track.move_beside(world, Way::Back)),
            Self::Landmark(way) => track.seek(world, track.landmark_beside(world, way).unwrap_or(span.at)),
            Self::Seek(step) => track.seek(world, step),
            Self::Scrub(fraction) => track.seek(world, (fraction * span.end as f64).round() as u64),
        }
        let mut clock = world.resource_mut::<Clock>();
        clock.is_playing = is_playing;
        clock.partial_step = (1.0 - clock.speed * LONGEST_WAIT).max(0.0);
    }

    fn is_possible(&self, world: &World) -> bool {
        let Some(track) = steered_track(world) else { return false };
        match *self {
            Self::Landmark(way) => track.landmark_beside(world, way).is_some(),
            _ => true,
        }
    }
}

/// Plays the track up to `step`. It goes one step at a time, since a track may pause on the way.
fn play_up_to(track: &dyn Track, world: &mut World, step: u64) {
    for _ in track.span(world).at..step {
        world.resource_mut::<DueTicks>().count = 1;
        track.advance(world);
    }
}

/// The action that changes the speed of play.
#[derive(Clone, Copy, PartialEq)]
pub enum Speed {
    Faster,
    Slower,
    /// Sets the speed, in steps a second.
    Exactly(f64),
}

impl Perform for Speed {
    fn perform(&self, world: &mut World) {
        let mut clock = world.resource_mut::<Clock>();
        let speed = clock.speed;
        clock.speed = match *self {
            Self::Faster => SPEEDS.into_iter().find(|other| *other > speed).unwrap_or(speed),
            Self::Slower => SPEEDS.into_iter().rfind(|other| *other < speed).unwrap_or(speed),
            Self::Exactly(speed) => speed,
        };
    }
}
