//! Confetti over the whole window, for when something has gone well.

use crate::app::board::robot::Motion;
use crate::app::widgets::{Element, Ui};
use crate::picture::palette::ramp;
use crate::rooms::dice::Dice;
use crate::simulation::Phase;
use bevy::prelude::*;

const SECONDS: f32 = 2.8;
const PIECES: usize = 70;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fall.in_set(Phase::Animate).run_if(resource_exists::<Cheer>));
}

/// Insert this resource to throw confetti. It holds how far the fall has gone, from 0 to 1.
#[derive(Resource, Default)]
pub struct Cheer(f32);

/// Advances the fall, and ends it when it is over or if the user wants less motion.
fn fall(mut cheer: ResMut<Cheer>, mut motion: Motion, mut commands: Commands) {
    cheer.0 += motion.seconds() / SECONDS;
    motion.pacing.keep_drawing();
    if cheer.0 >= 1.0 || motion.is_reduced() {
        commands.remove_resource::<Cheer>();
    }
}

/// Describes the confetti, or returns `None` if none is falling.
pub(super) fn confetti(ui: &Ui) -> Option<Element> {
    let Cheer(time) = *ui.world.get_resource()?;
    // The seed is fixed, so that each piece draws the same numbers in every frame.
    let mut dice = Dice::new(57);
    let mut share = || dice.below(1000) as f32 / 1000.0;
    let pieces = (0..PIECES).map(|_| {
        let across = share();
        let start = share();
        let pace = share();
        let phase = share();
        let flutter = (12.0 * time + 6.0 * phase).sin();
        let top = -5.0 - 60.0 * start + (170.0 + 80.0 * pace) * time;
        let piece = Element::default().at(percent(100.0 * across + 1.5 * flutter), percent(top));
        piece.width(px(4.0 + 7.0 * flutter.abs())).height(px(12)).round(2.0).fill(ramp(phase))
    });
    Some(Element::default().pinned(UiRect::ZERO).clipping().children(pieces))
}
