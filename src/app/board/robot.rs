//! Acts out what the robot has just done. It listens to the ticks, and never feeds back into them.

use super::Board;
use crate::app::platform::pacing::Pacing;
use crate::app::state::clock::Clock;
use crate::app::state::settings::Settings;
use crate::picture::motion::{Act, Figure, shortest_turn};
use crate::picture::scene::Scene;
use crate::rules::{Pose, Rule};
use crate::simulation::playhead::Jumped;
use crate::simulation::{Phase, Side, Ticked};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// Above this many ticks a second, the robot only glides along its path.
const FASTEST_ACTED: f64 = 12.0;
/// Ticks a second. A single step is acted no faster than this.
const FASTEST_STEP: f64 = 2.5;
/// A glide takes this many ticks, which is the least that can lie between two moves.
const GLIDE_TICKS: f32 = 2.0;
const SPARKLE_SECONDS: f32 = 0.6;
/// How quickly the robot makes up a gap between where it is shown and where it is, per second.
const CATCHING_UP: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Acted>().add_systems(Update, (hear_ticks, act).chain().in_set(Phase::Animate));
}

#[derive(Message, Clone, Copy)]
pub struct Acted {
    side: Side,
    act: Act,
    /// In steps of the clock: how long ago it began, and how long it takes.
    age: f32,
    length: f32,
}

impl Acted {
    pub fn now(side: Side, act: Act) -> Self {
        Self { side, act, age: 0.0, length: 1.0 }
    }

    pub fn lasting(self, steps: f32) -> Self {
        Self { length: steps, ..self }
    }
}

/// What every animation needs to know.
#[derive(SystemParam)]
pub struct Motion<'w> {
    clock: Res<'w, Clock>,
    settings: Res<'w, Settings>,
    time: Res<'w, Time>,
    pub pacing: ResMut<'w, Pacing>,
}

impl Motion<'_> {
    pub fn is_reduced(&self) -> bool {
        self.settings.reduced_motion
    }

    pub fn is_gliding(&self) -> bool {
        self.clock.is_playing && self.clock.speed > FASTEST_ACTED
    }

    pub fn seconds(&self) -> f32 {
        self.pacing.seconds(&self.time) as f32
    }

    /// The steps that this frame took.
    fn steps(&self) -> f32 {
        let speed = if self.clock.is_playing { self.clock.speed } else { self.clock.speed.min(FASTEST_STEP) };
        speed as f32 * self.seconds()
    }
}

#[derive(Component, Default)]
pub struct Body {
    pub figure: Figure,
    performance: Option<Performance>,
    /// Where the robot was in the last frame. Without it, the figure snaps.
    pose: Option<Pose>,
    /// From where the figure should be to where it is, in rows, columns and quarter turns.
    lag: Vec3,
    sparkles: Option<f32>,
}

#[derive(Clone, Copy)]
struct Performance {
    act: Act,
    is_glide: bool,
    /// In steps of the clock.
    age: f32,
    length: f32,
}

/// Of a frame's ticks, only the last can be acted, or the last move and the last cleaning if it glides.
fn hear_ticks(mut ticks: MessageReader<Ticked>, mut acts: MessageWriter<Acted>, motion: Motion) {
    let count = ticks.len();
    let mut last = None;
    let mut last_cleaning = None;
    for (place, Ticked(step)) in ticks.read().enumerate() {
        if step.rule.is_move() || !motion.is_gliding() {
            last = Some((place, step));
        } else if step.rule == Rule::Clean {
            last_cleaning = Some((place, step));
        }
    }
    let length = if motion.is_gliding() { GLIDE_TICKS } else { 1.0 };
    for (place, step) in last_cleaning.into_iter().chain(last) {
        acts.write(Acted { side: Side::First, act: Act::of_tick(*step), age: (count - 1 - place) as f32, length });
    }
}

fn act(
    mut bodies: Query<(&ChildOf, &mut Body)>,
    boards: Query<&Board>,
    mut acts: MessageReader<Acted>,
    mut jumps: MessageReader<Jumped>,
    mut motion: Motion,
) {
    let acts: Vec<_> = acts.read().collect();
    let jump = jumps.read().max();
    for (parent, mut body) in &mut bodies {
        let Ok(Board { side, shown: Some(shown) }) = boards.get(parent.parent()) else {
            *body = Body::default();
            continue;
        };
        body.grow_older(&motion);
        if jump.is_some() {
            body.performance = None;
        }
        for acted in acts.iter().filter(|acted| acted.side == *side) {
            body.begin(acted, &motion);
        }
        if jump == Some(&Jumped::Far) || motion.is_reduced() {
            *body = Body::default();
        }
        body.pose_for(&shown.scene, &motion);
        if body.performance.is_some() || body.sparkles.is_some() || body.lag != Vec3::ZERO {
            motion.pacing.keep_drawing();
        }
    }
}

impl Body {
    fn grow_older(&mut self, motion: &Motion) {
        if let Some(performance) = &mut self.performance {
            performance.age += motion.steps();
        }
        self.sparkles = self.sparkles.map(|age| age + motion.seconds() / SPARKLE_SECONDS).filter(|age| *age < 1.0);
        self.lag *= (-CATCHING_UP * motion.seconds()).exp();
        if self.lag.length() < 0.005 {
            self.lag = Vec3::ZERO;
        }
    }

    fn begin(&mut self, &Acted { act, age, length, .. }: &Acted, motion: &Motion) {
        let is_glide = motion.is_gliding();
        if is_glide && act.cleans {
            self.sparkles.get_or_insert(0.0);
        }
        if !is_glide || act.from.cell != act.to.cell {
            let age = age + motion.clock.part_of_step() as f32;
            self.performance = Some(Performance { act, is_glide, age, length });
        }
    }

    fn pose_for(&mut self, scene: &Scene, motion: &Motion) {
        self.performance.take_if(|each| each.age >= each.length || each.act.to.cell != scene.robot.cell);
        let mut figure = match self.performance {
            Some(Performance { act, is_glide: true, age, length }) => {
                Figure { angle: scene.figure().angle, ..act.gliding(age / length) }
            }
            Some(Performance { act, age, length, .. }) => act.at(age / length),
            None => scene.figure(),
        };
        if self.pose.replace(scene.robot).is_some_and(|before| before != scene.robot) {
            let gap = Vec2::new(self.figure.row - figure.row, self.figure.col - figure.col);
            // In play it keeps to its path, where catching up would cut corners.
            let keeps_to_path = motion.clock.is_playing || (self.performance.is_some() && gap.length() > 1.0);
            let gap = if keeps_to_path { Vec2::ZERO } else { gap };
            self.lag = gap.extend(shortest_turn(figure.angle, self.figure.angle));
            self.lag.z *= (-CATCHING_UP * motion.seconds()).exp();
        }
        figure.row += self.lag.x;
        figure.col += self.lag.y;
        figure.angle += self.lag.z;
        figure.sparkles = figure.sparkles.or(self.sparkles);
        if motion.is_gliding() {
            figure.is_gliding = true;
            figure.beam = 0.0;
            figure.brushes =
                if motion.is_reduced() { 0.0 } else { self.figure.brushes.fract() + 2.0 * motion.seconds() };
        }
        self.figure = figure;
    }
}
