//! Plays one episode after another.

use super::Duty;
use super::pace::Pace;
use crate::app::platform::jobs::{Jobs, Lane};
use crate::app::platform::pacing::Pacing;
use crate::app::shell::cheer::Cheer;
use crate::app::state::Luck;
use crate::app::state::clock::Clock;
use crate::app::state::recording;
use crate::lesson::show::{Episode, Outcome, Programme};
use crate::simulation::Playhead;
use bevy::prelude::*;

/// How long a finished room stays, and how long it takes to fade in or out.
const ENDING_SECONDS: f64 = 8.0;
const FADE_SECONDS: f64 = 0.45;

#[derive(Resource)]
pub struct Show {
    pub episode: Episode,
    /// With the tick from which it is told. There is none until the run is recorded.
    outcome: Option<(Outcome, u64)>,
    /// It is there once the audience can see it.
    pub answer: Option<Outcome>,
    /// The seconds that the run has played, and that its ending has been shown.
    pub played: f64,
    pub rested: f64,
    /// The next episode is looked for in the background, while this one plays.
    upcoming: Option<(Episode, Programme)>,
    search: Lane,
}

impl Show {
    /// How much of the board is hidden, between two rooms.
    pub fn curtain(&self) -> f32 {
        (1.0 - self.played.min(ENDING_SECONDS - self.rested) / FADE_SECONDS).clamp(0.0, 1.0) as f32
    }
}

pub fn begin(world: &mut World) {
    let mut programme = Programme::new(world.resource::<Duty>().opening.clone(), Luck::seed(world));
    play(world, programme.next_episode(), programme);
}

fn play(world: &mut World, episode: Episode, mut programme: Programme) {
    recording::stage(world, Some(episode.room.clone()));
    let search = Lane::default();
    let work = async move { (programme.next_episode(), programme) };
    world.resource::<Jobs>().replace(&search, work, |upcoming, world| {
        if let Some(mut show) = world.get_resource_mut::<Show>() {
            show.upcoming = Some(upcoming);
        }
    });
    world.insert_resource(Show {
        episode,
        outcome: None,
        answer: None,
        played: 0.0,
        rested: 0.0,
        upcoming: None,
        search,
    });
}

/// A search that is still under way must not hand its room to a later showing.
impl Drop for Show {
    fn drop(&mut self) {
        self.search.abandon();
    }
}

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
    let (outcome, told_from) = *show.outcome.get_or_insert_with(|| wager.outcome(playhead.timeline()));
    if playhead.tick() >= told_from && show.answer.replace(outcome).is_none() && is_happy(outcome) {
        commands.insert_resource(Cheer::default());
    }
    if playhead.moment.robot.has_stopped() {
        show.rested += seconds;
        if show.rested >= ENDING_SECONDS
            && let Some((episode, programme)) = show.upcoming.take()
        {
            commands.queue(move |world: &mut World| play(world, episode, programme));
        }
        return;
    }
    show.played += seconds;
    clock.is_playing = true;
    let due = Pace::of_run(playhead.analysis.ticks()).ticks_after(show.played);
    let behind = due - playhead.tick() as f64 - clock.part_of_step();
    clock.borrow_speed(behind.max(0.0) / seconds);
}

pub fn is_happy(outcome: Outcome) -> bool {
    !matches!(outcome, Outcome::LeftDirty { .. } | Outcome::MissedCoin(_))
}
