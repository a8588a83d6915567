//! Compare: the correct robot beside a wrong one, move by move on one timeline.

mod panel;

pub use panel::{panel, picker};

use super::{Entered, Mode, SwitchMode};
use crate::app::Present;
use crate::app::board::Stage;
use crate::app::document::{Document, Load};
use crate::app::jobs::Jobs;
use crate::app::pacing::Pacing;
use crate::app::playback::{Playback, Playhead, Transport, Way};
use crate::app::recording::is_quick;
use crate::lesson::compare::Comparison;
use crate::lesson::mistake::Mistake;
use crate::picture::scene::Scene;
use crate::rules::Room;
use bevy::prelude::*;
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Duel { mistake: Mistake::FloodFill, pairing: Pairing::Stale, at: 0 })
        .add_observer(choose)
        .add_observer(steer)
        .add_observer(|_: On<Load>, mut duel: ResMut<Duel>, mut commands: Commands| {
            duel.pairing = Pairing::Stale;
            commands.trigger(Pair);
        })
        .add_observer(|_: On<Entered>, mut commands: Commands| commands.trigger(Pair))
        .add_observer(pair)
        .add_systems(FixedUpdate, apply_due_moves.run_if(resource_equals(Mode::Compare)))
        .add_systems(Update, stage.in_set(Present::Stage).run_if(resource_equals(Mode::Compare)));
}

#[derive(Resource)]
pub struct Duel {
    /// The misreading last chosen, which a program's path stands in for until the room changes.
    pub mistake: Mistake,
    pub pairing: Pairing,
    at: u64,
}

pub enum Pairing {
    Stale,
    Working(Arc<Room>),
    Undefined(Arc<Room>),
    Ready(Arc<Comparison>),
}

/// Opens Compare with this robot on the second board.
#[derive(Event, Clone, Debug)]
pub enum Rival {
    Mistake(Mistake),
    /// A program's own path, in the open room.
    Program(Arc<Comparison>),
}

/// The comparison may no longer be of the open room.
#[derive(Event)]
struct Pair;

impl Duel {
    pub fn comparison(&self) -> Option<&Arc<Comparison>> {
        if let Pairing::Ready(comparison) = &self.pairing { Some(comparison) } else { None }
    }

    /// The move on show.
    pub fn at(&self) -> u64 {
        self.at.min(self.comparison().map_or(0, |comparison| comparison.moves()))
    }

    /// Where play pauses.
    pub fn parting(&self) -> Option<u64> {
        Some(self.comparison()?.parting?.number)
    }

    fn is_of(&self, room: &Arc<Room>) -> bool {
        match &self.pairing {
            Pairing::Stale => false,
            Pairing::Working(other) | Pairing::Undefined(other) => other == room,
            Pairing::Ready(comparison) => comparison.right.room == *room,
        }
    }
}

fn choose(rival: On<Rival>, mut duel: ResMut<Duel>, mut playback: ResMut<Playback>, mut commands: Commands) {
    match rival.clone() {
        Rival::Mistake(mistake) => (duel.mistake, duel.pairing) = (mistake, Pairing::Stale),
        Rival::Program(comparison) => (duel.pairing, duel.at) = (Pairing::Ready(comparison), 0),
    }
    playback.playing = false;
    commands.trigger(SwitchMode(Mode::Compare));
    commands.trigger(Pair);
}

fn pair(_: On<Pair>, mut duel: ResMut<Duel>, mode: Res<Mode>, document: Res<Document>, jobs: Res<Jobs>) {
    let (room, mistake) = (document.room().clone(), duel.mistake);
    if *mode != Mode::Compare || duel.is_of(&room) {
        return;
    }
    let work = move |room: Arc<Room>| {
        Comparison::with_mistake(room.clone(), mistake)
            .map_or(Pairing::Undefined(room), |both| Pairing::Ready(both.into()))
    };
    duel.at = 0;
    if is_quick(&room) {
        duel.pairing = work(room);
        return;
    }
    duel.pairing = Pairing::Working(room.clone());
    jobs.spawn(
        move || (work(room.clone()), room),
        move |(pairing, room), world| {
            let mut duel = world.resource_mut::<Duel>();
            if duel.mistake == mistake && matches!(&duel.pairing, Pairing::Working(wanted) if *wanted == room) {
                duel.pairing = pairing;
            }
        },
    );
}

fn steer(transport: On<Transport>, mode: Res<Mode>, mut duel: ResMut<Duel>, mut playback: ResMut<Playback>) {
    if *mode != Mode::Compare {
        return;
    }
    let (at, end) = (duel.at(), duel.comparison().map(|comparison| comparison.moves()));
    let starts_over = playback.obey(*transport, end == Some(at));
    duel.at = match *transport {
        _ if starts_over => 0,
        Transport::Tick(Way::Forward) | Transport::Move(Way::Forward) => at + 1,
        Transport::Tick(Way::Back) | Transport::Move(Way::Back) => at.saturating_sub(1),
        Transport::Landmark(_) => duel.parting().unwrap_or(at),
        Transport::Seek(number) => number,
        Transport::Scrub(fraction) => (fraction * end.unwrap_or(0) as f64).round() as u64,
        _ => duel.at,
    };
    // Robots that part at the start have nothing to play up to, so play waits to be asked for.
    if *transport == Transport::Play && duel.parting() == Some(duel.at()) {
        playback.playing = false;
    }
}

fn apply_due_moves(
    mut duel: ResMut<Duel>,
    mut playback: ResMut<Playback>,
    mut pacing: ResMut<Pacing>,
    time: Res<Time>,
) {
    let Some(end) = duel.comparison().map(|comparison| comparison.moves()).filter(|_| playback.playing) else { return };
    let at = duel.at();
    let pause_at = duel.parting().filter(|parting| *parting > at).unwrap_or(end).min(end);
    duel.at = (at + playback.take_due(&mut pacing, &time)).min(pause_at);
    playback.playing = duel.at < pause_at;
}

fn stage(duel: Res<Duel>, playhead: Single<&Playhead>, mut stage: ResMut<Stage>) {
    let timeline = &playhead.analysis.timeline;
    stage.0 = match duel.comparison() {
        Some(comparison) => Scene::of_comparison(comparison, duel.at()).map(Some),
        None => [Some(Scene::of_tick(timeline, &timeline.at(0))), None],
    };
}
