//! The robot's run, the clock that advances it one rule per tick, and the transport controls.

use super::document::Load;
use super::modes::Mode;
use super::pacing::Pacing;
use crate::lesson::analysis::Analysis;
use crate::rules::{Moment, Rule, Step};
use bevy::prelude::*;
use std::collections::HashSet;
use std::sync::Arc;

/// Ticks a second.
const SPEEDS: [f64; 14] = [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 120.0, 300.0, 1e3, 4e3, 2e4, 1e5];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(60.0))
        .insert_resource(Playback { playing: false, speed: 4.0, pause_on: HashSet::new(), owed: 0.0 })
        .add_observer(set_speed)
        .add_observer(steer)
        .add_observer(|_: On<Load>, mut playhead: Single<&mut Playhead>, mut playback: ResMut<Playback>| {
            playhead.seek(0);
            playback.playing = false;
        })
        .add_systems(FixedUpdate, apply_due_ticks.run_if(resource_equals(Mode::Watch)));
}

/// The robot entity's state. A tick advances it, and a seek overwrites it.
#[derive(Component)]
pub struct Playhead {
    pub analysis: Arc<Analysis>,
    pub moment: Moment,
    /// A seek that waits for a long run to be recorded.
    pub wanted_tick: u64,
}

impl Playhead {
    pub fn new(analysis: Analysis, tick: u64) -> Self {
        Self { moment: analysis.timeline.at(tick), analysis: analysis.into(), wanted_tick: tick }
    }

    /// Applies one rule.
    pub fn advance(&mut self) -> Option<Step> {
        self.analysis.timeline.advance(&mut self.moment)
    }

    pub fn seek(&mut self, tick: u64) {
        self.moment = self.analysis.timeline.at(tick);
        self.wanted_tick = tick;
    }

    pub fn is_recorded(&self) -> bool {
        self.analysis.timeline.end().robot.has_stopped()
    }
}

#[derive(Resource)]
pub struct Playback {
    pub playing: bool,
    pub speed: f64,
    pub pause_on: HashSet<Rule>,
    /// The fraction of a tick that has built up.
    owed: f64,
}

impl Playback {
    /// How many ticks fall due in this step of the fixed clock.
    pub fn take_due(&mut self, pacing: &mut Pacing, time: &Time) -> u64 {
        pacing.keep_drawing();
        self.owed += self.speed * pacing.seconds(time);
        let due = self.owed.floor();
        self.owed -= due;
        due as u64
    }

    /// Pauses unless the control is about playing or speed, and says whether to start over.
    pub fn obey(&mut self, transport: Transport, at_end: bool) -> bool {
        self.playing = match transport {
            Transport::Toggle => !self.playing,
            Transport::Play => !at_end,
            Transport::Faster | Transport::Slower | Transport::Speed(_) | Transport::PauseOn(_) => return false,
            _ => false,
        };
        self.owed = 0.0;
        self.playing && at_end
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Toggle,
    Play,
    Tick(Way),
    Move(Way),
    /// To a reversal; in a comparison, to where the robots part.
    Landmark(Way),
    Seek(u64),
    /// To a fraction of the whole run.
    Scrub(f64),
    Faster,
    Slower,
    Speed(f64),
    PauseOn(Rule),
}

fn apply_due_ticks(
    mut playhead: Single<&mut Playhead>,
    mut playback: ResMut<Playback>,
    mut pacing: ResMut<Pacing>,
    time: Res<Time>,
) {
    if !playback.playing || !playhead.is_recorded() {
        return;
    }
    for _ in 0..playback.take_due(&mut pacing, &time) {
        let rule = playhead.advance().map_or(Rule::Stop, |step| step.rule);
        if rule == Rule::Stop || playback.pause_on.contains(&rule) {
            playback.playing = false;
            break;
        }
    }
}

fn set_speed(transport: On<Transport>, mut playback: ResMut<Playback>) {
    let speed = playback.speed;
    playback.speed = match *transport {
        Transport::Faster => SPEEDS.into_iter().find(|other| *other > speed).unwrap_or(speed),
        Transport::Slower => SPEEDS.into_iter().rfind(|other| *other < speed).unwrap_or(speed),
        Transport::Speed(speed) => speed,
        _ => speed,
    };
}

fn steer(
    transport: On<Transport>,
    mode: Res<Mode>,
    mut playhead: Single<&mut Playhead>,
    mut playback: ResMut<Playback>,
) {
    if *mode != Mode::Watch {
        return;
    }
    let (analysis, moment) = (playhead.analysis.clone(), playhead.moment);
    let (tick, moves) = (moment.robot.tick(), moment.robot.moves());
    let starts_over = playback.obey(*transport, moment.robot.has_stopped());
    let tick_of = |moment: Moment| moment.robot.tick();
    let target = match *transport {
        _ if starts_over => 0,
        Transport::Tick(Way::Forward) => tick + 1,
        Transport::Tick(Way::Back) => tick.saturating_sub(1),
        Transport::Move(Way::Forward) => tick_of(analysis.timeline.at_move(moves + 1)),
        Transport::Move(Way::Back) => {
            let just_moved = moment.step.is_some_and(|step| step.rule.is_move());
            tick_of(analysis.timeline.at_move(moves - u64::from(just_moved)))
        }
        Transport::Landmark(Way::Forward) => analysis.reversal_after(&moment).map_or(tick, tick_of),
        Transport::Landmark(Way::Back) => analysis.reversal_before(&moment).map_or(tick, tick_of),
        Transport::Seek(tick) => tick,
        Transport::Scrub(fraction) => (fraction * analysis.ticks() as f64).round() as u64,
        Transport::PauseOn(rule) => {
            if !playback.pause_on.remove(&rule) {
                playback.pause_on.insert(rule);
            }
            return;
        }
        _ => return,
    };
    playhead.seek(target);
}
