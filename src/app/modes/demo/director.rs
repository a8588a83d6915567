//! Plays one episode after another.

use super::state::{DemoSession, Plot, Show, Upcoming};
use crate::app::modes::explore::changes::runs::Comparing;
use crate::app::platform::jobs::Jobs;
use crate::app::platform::pacing::Pacing;
use crate::app::shell::cheer::Cheer;
use crate::app::shell::narration::keep_time;
use crate::app::state::Luck;
use crate::app::state::clock::Clock;
use crate::app::state::recording::{self, Staged};
use crate::lesson::show::{Episode, Playlist};
use crate::simulation::Playhead;
use bevy::prelude::*;
use std::sync::Arc;

/// Starts the playlist from its first episode.
pub fn begin(world: &mut World) {
    let seed = world.resource_mut::<Luck>().seed();
    let mut playlist = Playlist::new(world.resource::<DemoSession>().opening.clone(), seed);
    play(world, playlist.next_episode(), playlist);
}

/// Puts this episode on the board, and starts the search for the next.
fn play(world: &mut World, episode: Episode, mut playlist: Playlist) {
    recording::stage(world, Some(Staged::classic(episode.room.clone())));
    let race = episode.race().map(Arc::new);
    world.resource_mut::<Clock>().track = race.is_some().then(Comparing::track);
    world.insert_resource(Comparing::new(race, None));
    let show = Show::new(episode);
    let work = async move { Upcoming { episode: playlist.next_episode(), playlist } };
    world.resource::<Jobs>().replace(&show.search, work, |upcoming, world| {
        if let Some(mut show) = world.get_resource_mut::<Show>() {
            show.upcoming = Some(upcoming);
        }
    });
    world.insert_resource(show);
}

/// Keeps the run to its script, reveals the answer when it is settled, and moves on once the ending has been shown.
pub fn direct(
    mut show: ResMut<Show>,
    playhead: Single<&Playhead>,
    comparing: Res<Comparing>,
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
    let timeline = playhead.timeline();
    let Show { episode, plot, .. } = &mut *show;
    let Plot { result, settled_at, .. } = *plot.get_or_insert_with(|| {
        let result = episode.wager.result(timeline);
        Plot { script: episode.script(timeline), result, settled_at: result.settled_at(timeline) }
    });
    show.seconds += seconds;
    let cue = show.cue();

    // A race counts moves, and any other episode ticks.
    let (at, end) = match &comparing.run {
        Some(race) => (comparing.at, race.moves()),
        None => (playhead.tick(), playhead.analysis.ticks()),
    };
    let has_stopped = at == end;
    // An answer that comes of the stop waits until the stop has been told.
    let is_settled = if has_stopped { cue.is_none() } else { !show.is_race() && at >= settled_at };
    if is_settled && show.answer.is_none() {
        show.answer = Some(result);
        if result.is_good_news() == Some(true) {
            commands.insert_resource(Cheer::default());
        }
    }

    keep_time(&mut clock, cue, at, end, seconds);

    if show.seconds_left() <= 0.0
        && let Some(Upcoming { episode, playlist }) = show.upcoming.take()
    {
        commands.queue(move |world: &mut World| play(world, episode, playlist));
    }
}
