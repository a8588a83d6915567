//! Plays one episode after another.

use super::pace::Pace;
use super::state::{DemoSession, ENDING_SECONDS, Show, Upcoming};
use crate::app::platform::jobs::Jobs;
use crate::app::platform::pacing::Pacing;
use crate::app::shell::cheer::Cheer;
use crate::app::state::Luck;
use crate::app::state::clock::Clock;
use crate::app::state::recording;
use crate::lesson::show::{Episode, Playlist};
use crate::simulation::Playhead;
use bevy::prelude::*;

/// Starts the playlist from its first episode.
pub fn begin(world: &mut World) {
    let seed = world.resource_mut::<Luck>().seed();
    let mut playlist = Playlist::new(world.resource::<DemoSession>().opening.clone(), seed);
    play(world, playlist.next_episode(), playlist);
}

/// Puts this episode on the board, and starts the search for the next.
fn play(world: &mut World, episode: Episode, mut playlist: Playlist) {
    recording::stage(world, Some(episode.room.clone()));
    let show = Show::new(episode);
    let work = async move { Upcoming { episode: playlist.next_episode(), playlist } };
    world.resource::<Jobs>().replace(&show.search, work, |upcoming, world| {
        if let Some(mut show) = world.get_resource_mut::<Show>() {
            show.upcoming = Some(upcoming);
        }
    });
    world.insert_resource(show);
}

/// Keeps the run to its pace, reveals the answer when it is settled, and moves on once the ending has been shown.
pub fn direct(
    mut show: ResMut<Show>,
    playhead: Single<&Playhead>,
    mut clock: ResMut<Clock>,
    time: Res<Time>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    pacing.keep_drawing();
    let seconds = pacing.seconds(&time);
    if !playhead.is_recorded() || seconds == 0.0 {
        return;
    }
    let wager = show.episode.wager;
    let result = *show.result.get_or_insert_with(|| wager.result(playhead.timeline()));
    let settled_at = *show.settled_at.get_or_insert_with(|| result.settled_at(playhead.timeline()));
    if show.answer.is_none() && playhead.tick() >= settled_at {
        show.answer = Some(result);
        if result.is_happy() {
            commands.insert_resource(Cheer::default());
        }
    }
    if playhead.moment.robot.has_stopped() {
        show.seconds_since_stop += seconds;
        if show.seconds_since_stop >= ENDING_SECONDS
            && let Some(Upcoming { episode, playlist }) = show.upcoming.take()
        {
            commands.queue(move |world: &mut World| play(world, episode, playlist));
        }
        return;
    }
    show.seconds_played += seconds;
    clock.is_playing = true;
    // Set the speed at which the robot catches up with the pace within this frame.
    let due = Pace::of_run(playhead.analysis.ticks()).ticks_after(show.seconds_played);
    let behind = due - playhead.tick() as f64 - clock.part_of_step();
    clock.borrow_speed(behind.max(0.0) / seconds);
}
