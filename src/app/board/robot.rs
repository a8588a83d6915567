//! The robot's sprite, which eases after the robot, and its sparkle. Neither feeds back into the rules.

use super::{Board, at, visible_if};
use crate::app::Present;
use crate::app::pacing::Pacing;
use crate::app::playback::Playback;
use crate::app::settings::Settings;
use crate::app::ui::gallery::Gallery;
use crate::picture::art::Art;
use crate::picture::scene::Scene;
use crate::rules::{Cell, Heading, Pose};
use bevy::prelude::*;
use std::f32::consts::FRAC_PI_2;

/// Above this many ticks a second, the robot snaps from cell to cell.
const FASTEST_EASED: f64 = 20.0;
const LONGEST_EASE: f32 = 0.3;
const SPARKLE_SECONDS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (ease_robots, twinkle).in_set(Present::Draw));
}

#[derive(Component, Default)]
#[require(Sprite)]
pub struct Body {
    /// The pose that it is heading for, and the moves made by then.
    goal: Option<(Pose, u64)>,
    /// These are a row, a column, and quarter turns clockwise from north.
    from: Vec3,
    pub now: Vec3,
    progress: f32,
}

#[derive(Component, Default)]
#[require(Sprite)]
pub struct Sparkle {
    cleaned: u64,
    /// Where it is and how far it has faded, while it shows.
    burst: Option<(Cell, f32)>,
}

fn is_animated(playback: &Playback, settings: &Settings) -> bool {
    let is_too_fast = playback.playing && playback.speed > FASTEST_EASED;
    !is_too_fast && !settings.reduced_motion
}

impl Body {
    fn follow(&mut self, scene: &Scene, animated: bool, step: f32) {
        let Pose { cell, heading } = scene.robot;
        if self.goal != Some((scene.robot, scene.moves)) {
            let is_next =
                |(pose, moves): (Pose, u64)| pose.cell.distance(cell) <= 2 && moves.abs_diff(scene.moves) <= 1;
            self.progress = if animated && self.goal.is_some_and(is_next) { 0.0 } else { 1.0 };
            (self.goal, self.from) = (Some((scene.robot, scene.moves)), self.now);
        }
        self.progress = (self.progress + step).min(1.0);
        // The short way round, and leftwards for a half turn.
        let turn = (f32::from(heading.d()) - self.from.z + 2.0).rem_euclid(4.0) - 2.0;
        let travel = Vec2::new(cell.row as f32, cell.col as f32) - self.from.xy();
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
    (playback, settings, time): (Res<Playback>, Res<Settings>, Res<Time>),
    mut pacing: ResMut<Pacing>,
    mut gallery: Gallery,
) {
    let seconds = LONGEST_EASE.min(if playback.playing { 0.9 / playback.speed as f32 } else { 1.0 });
    for (parent, mut body, mut sprite, mut transform, mut visibility) in &mut bodies {
        let Some(shown) = boards.get(parent.parent()).ok().and_then(|board| board.shown.as_ref()) else { continue };
        body.follow(&shown.scene, is_animated(&playback, &settings), pacing.seconds(&time) as f32 / seconds);
        if body.progress < 1.0 {
            pacing.keep_drawing();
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

fn twinkle(
    mut sparkles: Query<(&ChildOf, &mut Sparkle, &mut Sprite, &mut Transform, &mut Visibility)>,
    boards: Query<&Board>,
    (playback, settings, time): (Res<Playback>, Res<Settings>, Res<Time>),
    mut pacing: ResMut<Pacing>,
    mut gallery: Gallery,
) {
    for (parent, mut sparkle, mut sprite, mut transform, mut visibility) in &mut sparkles {
        let Some(shown) = boards.get(parent.parent()).ok().and_then(|board| board.shown.as_ref()) else { continue };
        let (scene, viewport) = (&shown.scene, &shown.viewport);
        let just_cleaned = scene.cleaned == sparkle.cleaned + 1 && scene.order(scene.robot.cell) == Some(scene.cleaned);
        if just_cleaned && is_animated(&playback, &settings) {
            sparkle.burst = Some((scene.robot.cell, 0.0));
        }
        let faded = pacing.seconds(&time) as f32 / SPARKLE_SECONDS;
        sparkle.cleaned = scene.cleaned;
        sparkle.burst = sparkle
            .burst
            .map(|(cell, age)| (cell, age + faded))
            .filter(|(cell, age)| *age < 1.0 && viewport.shows(*cell));
        visibility.set_if_neq(visible_if(sparkle.burst.is_some()));
        if let Some((cell, age)) = sparkle.burst {
            sprite.image = gallery.image(Art::Sparkle, 2 * viewport.robot_size());
            sprite.color = Color::WHITE.with_alpha(1.0 - age * age);
            *transform = at(viewport.place_of(cell), 4.0).with_scale(Vec3::splat(0.4 + 0.35 * age.sqrt()));
            pacing.keep_drawing();
        }
    }
}
