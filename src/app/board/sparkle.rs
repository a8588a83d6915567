//! The sparkle on a cell that has just been cleaned.

use super::robot::Motion;
use super::{Board, Side, at, visible_if};
use crate::app::state::Phase;
use crate::app::state::playhead::Ticked;
use crate::app::widgets::gallery::Gallery;
use crate::picture::art::Art;
use crate::rules::{Cell, Rule};
use bevy::prelude::*;

const SECONDS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cleaned>().add_systems(Update, (hear_ticks, kindle, fade).chain().in_set(Phase::Draw));
}

/// The robot on this board has cleaned this cell.
#[derive(Message)]
pub struct Cleaned(pub Side, pub Cell);

#[derive(Component, Default)]
#[require(Sprite)]
pub struct Sparkle {
    /// While it shows.
    pub cell: Option<Cell>,
    /// From 0 to 1.
    age: f32,
}

fn hear_ticks(mut ticks: MessageReader<Ticked>, mut cleanings: MessageWriter<Cleaned>) {
    if let Some(Ticked(step)) = ticks.read().filter(|Ticked(step)| step.rule == Rule::Clean).last() {
        cleanings.write(Cleaned(Side::First, step.looked_at));
    }
}

fn kindle(
    mut cleanings: MessageReader<Cleaned>,
    mut sparkles: Query<(&ChildOf, &mut Sparkle)>,
    boards: Query<&Board>,
    motion: Motion,
) {
    for Cleaned(side, cell) in cleanings.read().filter(|_| motion.is_wanted()) {
        for (parent, mut sparkle) in &mut sparkles {
            if boards.get(parent.parent()).is_ok_and(|board| board.side == *side) {
                *sparkle = Sparkle { cell: Some(*cell), age: 0.0 };
            }
        }
    }
}

fn fade(
    mut sparkles: Query<(&ChildOf, &mut Sparkle, &mut Sprite, &mut Transform, &mut Visibility)>,
    boards: Query<&Board>,
    mut motion: Motion,
    mut gallery: Gallery,
) {
    for (parent, mut sparkle, mut sprite, mut transform, mut visibility) in &mut sparkles {
        let viewport = boards.get(parent.parent()).ok().and_then(|board| Some(board.shown.as_ref()?.viewport));
        let age = (sparkle.age + motion.seconds() / SECONDS).min(1.0);
        let cell = sparkle.cell.filter(|cell| age < 1.0 && viewport.is_some_and(|viewport| viewport.shows(*cell)));
        *sparkle = Sparkle { cell, age };
        visibility.set_if_neq(visible_if(cell.is_some()));
        if let Some((cell, viewport)) = cell.zip(viewport) {
            sprite.image = gallery.image(Art::Sparkle, 2 * viewport.robot_size());
            sprite.color = Color::WHITE.with_alpha(1.0 - age * age);
            *transform = at(viewport.place_of(cell), 4.0).with_scale(Vec3::splat(0.4 + 0.35 * age.sqrt()));
            motion.pacing.keep_drawing();
        }
    }
}
