//! Draws the cleaning order and the rulers, with one sprite for each digit. Laying out so many texts would stall a pan.

use super::{Board, at};
use crate::app::state::settings::Settings;
use crate::app::widgets::element::colour;
use crate::app::widgets::gallery::Gallery;
use crate::picture::art::Art;
use crate::picture::font::Weight;
use crate::picture::labels::{Digit, digits};
use crate::simulation::Phase;
use bevy::prelude::*;

/// The numbers lie over the trail and under the robot.
const FIRST_LAYER: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, write_numbers.in_set(Phase::Draw));
}

/// Holds each of a board's digit sprites, with the digit that it shows.
#[derive(Component, Default)]
pub struct Numbers(Vec<(Entity, Digit)>);

/// Brings each changed board's digits up to date, reusing the sprites that it has.
fn write_numbers(
    mut boards: Query<(Entity, Ref<Board>, &mut Numbers)>,
    mut gallery: Gallery,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    for (entity, board, mut numbers) in &mut boards {
        if !board.is_changed() && !settings.is_changed() {
            continue;
        }
        let Some(shown) = &board.shown else { continue };
        let wanted = digits(&shown.scene, &shown.viewport, settings.theme.palette());
        let kept = numbers.0.len().min(wanted.len());
        for (spare, _) in numbers.0.drain(kept..) {
            commands.entity(spare).despawn();
        }
        for (index, digit) in wanted.into_iter().enumerate() {
            match numbers.0.get_mut(index) {
                Some((_, old)) if *old == digit => {}
                Some((sprite, old)) => {
                    *old = digit;
                    commands.entity(*sprite).insert(sprite_of(digit, &mut gallery));
                }
                None => {
                    let sprite = commands.spawn((sprite_of(digit, &mut gallery), ChildOf(entity))).id();
                    numbers.0.push((sprite, digit));
                }
            }
        }
    }
}

/// Returns a sprite that shows one digit, cut from its font's strip of ten.
fn sprite_of(digit: Digit, gallery: &mut Gallery) -> (Sprite, Transform) {
    // An even size puts the sprite's edges on whole pixels.
    let pixels = digit.font.pixels.next_multiple_of(2);
    let left = f32::from(digit.value) * pixels as f32;
    let sprite = Sprite {
        image: gallery.image(Art::Digits(digit.font), pixels),
        rect: Some(Rect::new(left, 0.0, left + pixels as f32, pixels as f32)),
        color: colour(digit.colour),
        ..default()
    };
    // A layer for each font keeps its digits in one batch.
    let font_number = match digit.font.weight {
        Weight::Regular => 2 * digit.font.pixels,
        Weight::Bold => 2 * digit.font.pixels + 1,
    };
    let layer = FIRST_LAYER + font_number as f32 / 1000.0;
    (sprite, at(digit.centre, layer))
}
