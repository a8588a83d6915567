//! A sprite for each prop on a board: the robot's parts, the marks and the effects.

use super::robot::Body;
use super::{Board, at, visible_if};
use crate::app::state::settings::Settings;
use crate::app::widgets::element::colour;
use crate::app::widgets::gallery::Gallery;
use crate::picture::props::{Prop, props};
use crate::simulation::Phase;
use bevy::prelude::*;
use std::f32::consts::FRAC_PI_2;

/// The trail and the numbers lie between these.
const FLOOR_LAYER: f32 = 0.1;
const TOP_LAYER: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_props.in_set(Phase::Draw));
}

/// Each sprite, with the prop that it shows and its layer. The spare ones are hidden.
#[derive(Component, Default)]
pub struct Sprites(pub Vec<(Entity, Option<(Prop, f32)>)>);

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
        let layered =
            |props: Vec<Prop>, first: f32| props.into_iter().zip((0..).map(move |n| first + n as f32 / 256.0));
        let wanted: Vec<_> = layered(props.on_floor, FLOOR_LAYER).chain(layered(props.above, TOP_LAYER)).collect();
        while sprites.0.len() < wanted.len() {
            sprites.0.push((commands.spawn(ChildOf(parent.parent())).id(), None));
        }
        for (place, (entity, old)) in sprites.0.iter_mut().enumerate() {
            let new = wanted.get(place).copied();
            if std::mem::replace(old, new) == new {
                continue;
            }
            let mut entity = commands.entity(*entity);
            entity.insert(visible_if(new.is_some()));
            if let Some((prop, layer)) = new {
                entity.insert(sprite_of(prop, layer, &mut gallery));
            }
        }
    }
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
