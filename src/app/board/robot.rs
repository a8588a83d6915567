//! The robot's sprite, which eases after the robot and never feeds back into the rules.

use super::{Board, at, visible_if};
use crate::app::platform::pacing::Pacing;
use crate::app::state::Phase;
use crate::app::state::clock::Clock;
use crate::app::state::playhead::Jumped;
use crate::app::state::settings::Settings;
use crate::app::widgets::gallery::Gallery;
use crate::picture::art::Art;
use crate::rules::{Heading, Pose};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use std::f32::consts::FRAC_PI_2;

/// Above this many ticks a second, the robot snaps from cell to cell.
const FASTEST_EASED: f64 = 20.0;
const LONGEST_EASE: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ease_robots.in_set(Phase::Draw));
}

/// What every animation needs to know.
#[derive(SystemParam)]
pub(super) struct Motion<'w> {
    clock: Res<'w, Clock>,
    settings: Res<'w, Settings>,
    time: Res<'w, Time>,
    pub pacing: ResMut<'w, Pacing>,
}

impl Motion<'_> {
    pub fn is_wanted(&self) -> bool {
        let is_too_fast = self.clock.is_playing && self.clock.speed > FASTEST_EASED;
        !is_too_fast && !self.settings.reduced_motion
    }

    pub fn seconds(&self) -> f32 {
        self.pacing.seconds(&self.time) as f32
    }

    fn ease_seconds(&self) -> f32 {
        if self.clock.is_playing { LONGEST_EASE.min(0.9 / self.clock.speed as f32) } else { LONGEST_EASE }
    }
}

#[derive(Component, Default)]
#[require(Sprite)]
pub struct Body {
    /// Without one, it snaps to its next pose.
    goal: Option<Pose>,
    /// These are a row, a column, and quarter turns clockwise from north.
    from: Vec3,
    pub now: Vec3,
    progress: f32,
}

impl Body {
    fn follow(&mut self, pose: Pose, step: f32) {
        if self.goal != Some(pose) {
            self.progress = if self.goal.is_some() { 0.0 } else { 1.0 };
            self.goal = Some(pose);
            self.from = self.now;
        }
        self.progress = (self.progress + step).min(1.0);
        // The short way round, and leftwards for a half turn.
        let turn = (f32::from(pose.heading.d()) - self.from.z + 2.0).rem_euclid(4.0) - 2.0;
        let travel = Vec2::new(pose.cell.row as f32, pose.cell.col as f32) - self.from.xy();
        // A tick that turns and moves does the one and then the other.
        let (turned_by, sets_off) = if turn.abs() > 0.5 && travel.length() > 0.5 { (0.45, 0.3) } else { (1.0, 0.0) };
        let eased = |part: f32| EaseFunction::SmoothStep.sample_clamped(part);
        let moved = travel * eased((self.progress - sets_off) / (1.0 - sets_off));
        self.now = self.from + moved.extend(turn * eased(self.progress / turned_by));
    }
}

fn ease_robots(
    mut bodies: Query<(&ChildOf, &mut Body, &mut Sprite, &mut Transform, &mut Visibility)>,
    boards: Query<&Board>,
    mut jumps: MessageReader<Jumped>,
    mut motion: Motion,
    mut gallery: Gallery,
) {
    let far_jumps = jumps.read().filter(|jump| **jump == Jumped::Far).count();
    let snaps = far_jumps > 0 || !motion.is_wanted();
    for (parent, mut body, mut sprite, mut transform, mut visibility) in &mut bodies {
        let shown = boards.get(parent.parent()).ok().and_then(|board| board.shown.as_ref());
        if snaps || shown.is_none() {
            body.goal = None;
        }
        let Some(shown) = shown else { continue };
        body.follow(shown.scene.robot, motion.seconds() / motion.ease_seconds());
        if body.progress < 1.0 {
            motion.pacing.keep_drawing();
        }
        let image = gallery.image(Art::Robot(Heading::North), shown.viewport.robot_size());
        if sprite.image != image {
            sprite.image = image;
        }
        let place = at(shown.viewport.place(body.now.x, body.now.y), 3.0);
        transform.set_if_neq(place.with_rotation(Quat::from_rotation_z(-FRAC_PI_2 * body.now.z)));
        visibility.set_if_neq(visible_if(shown.viewport.shows(shown.scene.robot.cell)));
    }
}
