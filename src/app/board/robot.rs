//! Animates what the robot has just done. The animation follows the ticks, and never affects them.
//!
//! Time is counted in *steps* of the clock.
//! A step is usually a tick, but in some modes it is a move or a program's line.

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
/// While the clock is paused, a single step is animated at no more than this many ticks a second.
const FASTEST_STEP: f64 = 2.5;
/// A glide takes this many ticks, which is the least that can lie between two moves.
const GLIDE_TICKS: f32 = 2.0;
const SPARKLE_SECONDS: f32 = 0.6;
/// The rate per second at which the lag decays.
const CATCHING_UP: f32 = 16.0;
/// A lag smaller than this cannot be seen, and is dropped so that the window can rest.
const LEAST_LAG: f32 = 0.005;
/// While the robot glides, its brushes spin this many times a second.
const GLIDING_BRUSH_SPEED: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Acted>().add_systems(Update, (announce_acts, animate_robots).chain().in_set(Phase::Animate));
}

/// Announces an act for the robot on one board to animate.
#[derive(Message, Clone, Copy)]
pub struct Acted {
    side: Side,
    act: Act,
    /// How many steps ago the act began.
    age: f32,
    /// How many steps the act takes.
    length: f32,
}

impl Acted {
    /// Makes an act that begins now and takes one step.
    pub fn now(side: Side, act: Act) -> Self {
        Self { side, act, age: 0.0, length: 1.0 }
    }

    /// Makes the act take this many steps.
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
    /// Tests whether the user has asked for reduced motion.
    pub fn is_reduced(&self) -> bool {
        self.settings.reduced_motion
    }

    /// Tests whether play is too fast to animate each tick.
    pub fn is_gliding(&self) -> bool {
        self.clock.is_playing && self.clock.speed > FASTEST_ACTED
    }

    /// Returns the seconds that this frame took.
    pub fn seconds(&self) -> f32 {
        self.pacing.seconds(&self.time) as f32
    }

    /// Returns the steps that this frame took.
    fn steps(&self) -> f32 {
        let speed = if self.clock.is_playing { self.clock.speed } else { self.clock.speed.min(FASTEST_STEP) };
        speed as f32 * self.seconds()
    }
}

/// The state of one robot's animation.
#[derive(Component, Default)]
pub struct Body {
    /// The robot as it is drawn in this frame.
    pub figure: Figure,
    animation: Option<AnimatedAct>,
    /// The scene's pose in the last frame. If it is `None`, the figure snaps to its place.
    pose: Option<Pose>,
    /// The offset from where the figure should be to where it is drawn, in rows, columns and quarter turns.
    /// It decays to zero, which smooths over a change of pose.
    lag: Vec3,
    /// The progress from 0 to 1 of the sparkles that a cleaning sets off during a glide.
    sparkles: Option<f32>,
}

/// An act that is being animated.
#[derive(Clone, Copy)]
struct AnimatedAct {
    act: Act,
    is_glide: bool,
    /// How many steps ago the act began.
    age: f32,
    /// How many steps the act takes.
    length: f32,
}

/// Turns a frame's ticks into acts. Only the last tick is animated, or in a glide the last move and the last cleaning.
fn announce_acts(mut ticks: MessageReader<Ticked>, mut acts: MessageWriter<Acted>, motion: Motion) {
    let count = ticks.len();
    let mut last = None;
    let mut last_cleaning = None;
    for (index, Ticked(step)) in ticks.read().enumerate() {
        if step.rule.is_move() || !motion.is_gliding() {
            last = Some((index, step));
        } else if step.rule == Rule::Clean {
            last_cleaning = Some((index, step));
        }
    }
    let length = if motion.is_gliding() { GLIDE_TICKS } else { 1.0 };
    for (index, step) in last_cleaning.into_iter().chain(last) {
        let ticks_since = count - 1 - index;
        acts.write(Acted { side: Side::First, act: Act::of_tick(*step), age: ticks_since as f32, length });
    }
}

/// Moves each robot's animation on by one frame, and asks for another frame while anything is still moving.
fn animate_robots(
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
        body.advance_time(&motion);
        if jump.is_some() {
            body.animation = None;
        }
        for acted in acts.iter().filter(|acted| acted.side == *side) {
            body.begin(acted, &motion);
        }
        if jump == Some(&Jumped::Far) || motion.is_reduced() {
            *body = Body::default();
        }
        body.update_figure(&shown.scene, &motion);
        if body.animation.is_some() || body.sparkles.is_some() || body.lag != Vec3::ZERO {
            motion.pacing.keep_drawing();
        }
    }
}

impl Body {
    fn advance_time(&mut self, motion: &Motion) {
        if let Some(animation) = &mut self.animation {
            animation.age += motion.steps();
        }
        self.sparkles = self.sparkles.map(|age| age + motion.seconds() / SPARKLE_SECONDS).filter(|age| *age < 1.0);
        self.lag *= (-CATCHING_UP * motion.seconds()).exp();
        if self.lag.length() < LEAST_LAG {
            self.lag = Vec3::ZERO;
        }
    }

    /// Starts to animate an act, in place of any that is under way.
    fn begin(&mut self, &Acted { act, age, length, .. }: &Acted, motion: &Motion) {
        let is_glide = motion.is_gliding();
        if is_glide && act.cleans {
            self.sparkles.get_or_insert(0.0);
        }
        // A glide shows only moves.
        if !is_glide || act.from.cell != act.to.cell {
            let age = age + motion.clock.part_of_step() as f32;
            self.animation = Some(AnimatedAct { act, is_glide, age, length });
        }
    }

    /// Works out how the robot is drawn in this frame.
    fn update_figure(&mut self, scene: &Scene, motion: &Motion) {
        // An act ends when its time is up, or when the robot is no longer on the cell that the act leads to.
        self.animation.take_if(|playing| playing.age >= playing.length || playing.act.to.cell != scene.robot.cell);
        let mut figure = match self.animation {
            Some(AnimatedAct { act, is_glide: true, age, length }) => {
                Figure { angle: scene.figure().angle, ..act.gliding(age / length) }
            }
            Some(AnimatedAct { act, age, length, .. }) => act.at(age / length),
            None => scene.figure(),
        };
        let has_new_pose = self.pose.is_some_and(|before| before != scene.robot);
        self.pose = Some(scene.robot);
        if has_new_pose {
            let gap = Vec2::new(self.figure.row - figure.row, self.figure.col - figure.col);
            // In play the robot keeps to its path, since catching up would cut corners.
            let keeps_to_path = motion.clock.is_playing || (self.animation.is_some() && gap.length() > 1.0);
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
            figure.brushes = if motion.is_reduced() {
                0.0
            } else {
                self.figure.brushes.fract() + GLIDING_BRUSH_SPEED * motion.seconds()
            };
        }
        self.figure = figure;
    }
}
