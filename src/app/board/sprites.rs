//! Keeps a sprite for each prop on a board: the robot's parts, the marks and the effects.

use super::robot::Body;
use super::{Board, at, visible_if};
use crate::app::state::settings::Settings;
use crate::app::widgets::element::colour;
use crate::app::widgets::gallery::Gallery;
use crate::picture::props::{Prop, props};
use crate::simulation::Phase;
use bevy::prelude::*;
use std::f32::consts::FRAC_PI_2;

/// Props on the floor start at the first of these layers, and the rest at the second.
/// The trail and the numbers lie between.
const FLOOR_LAYER: f32 = 0.1;
const TOP_LAYER: f32 = 3.0;
/// Each prop lies this far in front of the one before it.
const LAYER_STEP: f32 = 1.0 / 256.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_props.in_set(Phase::Draw));
}

/// A board's pool of sprites, each with the prop that it shows and that prop's layer.
/// A spare sprite has `None`, and is hidden.
#[derive(Component, Default)]
pub struct Sprites(pub Vec<(Entity, Option<(Prop, f32)>)>);

/// Brings each board's sprites up to date with its props, and touches only the sprites that differ.
fn place_props(
    bodies: Query<(&ChildOf, &Body)>,
    mut boards: Query<(&Board, &mut Sprites)>,
    settings: Res<Settings>,
    mut gallery: Gallery,
    mut commands: Commands,
) {
    for (parent, body) in &bodies {
        let Ok((Board { shown: Some(shown), .. }, mut sprites)) = boards.get_mut(parent.parent()) else { continue };
        let props = props(&shown.scene, &body.figure, &shown.viewport, settings.theme);
        let wanted: Vec<_> = layered(props.on_floor, FLOOR_LAYER).chain(layered(props.above, TOP_LAYER)).collect();
        while sprites.0.len() < wanted.len() {
            sprites.0.push((commands.spawn(ChildOf(parent.parent())).id(), None));
        }
        for (index, (entity, old)) in sprites.0.iter_mut().enumerate() {
            let new = wanted.get(index).copied();
            if *old == new {
                continue;
            }
            *old = new;
            let mut entity = commands.entity(*entity);
            entity.insert(visible_if(new.is_some()));
            if let Some((prop, layer)) = new {
                entity.insert(sprite_of(prop, layer, &mut gallery));
            }
        }
    }
}

/// Pairs each prop with its layer, counting up from `first`.
fn layered(props: Vec<Prop>, first: f32) -> impl Iterator<Item = (Prop, f32)> {
    props.into_iter().enumerate().map(move |(index, prop)| (prop, first + index as f32 * LAYER_STEP))
}

fn sprite_of(prop: Prop, layer: f32, gallery: &mut Gallery) -> (Sprite, Transform) {
    let sprite = Sprite {
        image: gallery.image(prop.art, prop.pixels),
        custom_size: Some(prop.size.into()),
        color: colour(prop.tint).with_alpha(prop.opacity),
        ..default()
    };
    (sprite, at(prop.centre, layer).with_rotation(Quat::from_rotation_z(-FRAC_PI_2 * prop.angle)))
}
