//! Confetti, over the whole window, for what has gone well.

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

/// How far through its course it is.
#[derive(Resource, Default)]
pub struct Cheer(f32);

fn fall(mut cheer: ResMut<Cheer>, mut motion: Motion, mut commands: Commands) {
    cheer.0 += motion.seconds() / SECONDS;
    motion.pacing.keep_drawing();
    if cheer.0 >= 1.0 || motion.is_reduced() {
        commands.remove_resource::<Cheer>();
    }
}

pub(super) fn confetti(ui: &Ui) -> Option<Element> {
    let Cheer(time) = *ui.world.get_resource()?;
    // The same throws in every frame.
    let mut dice = Dice::new(57);
    let mut share = || dice.below(1000) as f32 / 1000.0;
    let pieces = (0..PIECES).map(|_| {
        let (across, start, pace, phase) = (share(), share(), share(), share());
        let flutter = (12.0 * time + 6.0 * phase).sin();
        let top = -5.0 - 60.0 * start + (170.0 + 80.0 * pace) * time;
        let piece = Element::default().at(percent(100.0 * across + 1.5 * flutter), percent(top));
        piece.width(px(4.0 + 7.0 * flutter.abs())).height(px(12)).round(2.0).fill(ramp(phase))
    });
    Some(Element::default().pinned(UiRect::ZERO).clipping().children(pieces))
}
