//! Tracks how brightly each rule is lit. In fast play a rule fades after it fires, since going dark at once would
//! flicker.

use crate::app::board::robot::Motion;
use crate::picture::palette::{AMBER, Palette, Rgb};
use crate::rules::Rule;
use crate::simulation::{Phase, Playhead, Ticked};
use bevy::prelude::*;

const FADE_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Glow>().add_systems(Update, glow.in_set(Phase::Animate));
}

/// The rules that are lit, each with its brightness from 0 to 1.
#[derive(Resource, Default)]
pub struct Glow(Vec<(Rule, f32)>);

/// The colours of a rule's box or chip.
pub struct Lighting {
    pub is_lit: bool,
    pub fill: Option<Rgb>,
    pub border: Option<Rgb>,
}

impl Glow {
    pub fn lighting(&self, rule: Rule, palette: &Palette) -> Lighting {
        let glow = self.0.iter().find(|(lit, _)| *lit == rule).map(|(_, glow)| *glow);
        Lighting {
            is_lit: glow.is_some(),
            fill: Some(palette.raised.towards(palette.accent_wash, glow.unwrap_or(0.0))),
            border: glow.map(|glow| palette.raised.towards(AMBER, glow)),
        }
    }

    /// Returns the brightness of the brightest of these rules.
    pub fn brightness(&self, rules: &[Rule]) -> f32 {
        let glows = self.0.iter().filter(|(rule, _)| rules.contains(rule)).map(|(_, glow)| *glow);
        glows.fold(0.0, f32::max)
    }

    /// Returns the rules that are lit.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        self.0.iter().map(|(rule, _)| *rule)
    }

    fn light(&mut self, rule: Rule) {
        match self.0.iter_mut().find(|(lit, _)| *lit == rule) {
            Some((_, glow)) => *glow = 1.0,
            None => self.0.push((rule, 1.0)),
        }
    }
}

/// Fades the lit rules and lights those that have just fired. When nothing glides, only the latest rule is lit.
fn glow(mut glow: ResMut<Glow>, mut ticks: MessageReader<Ticked>, playhead: Single<&Playhead>, motion: Motion) {
    if motion.is_gliding() {
        for (_, brightness) in &mut glow.0 {
            *brightness -= motion.seconds() / FADE_SECONDS;
        }
        glow.0.retain(|(_, brightness)| *brightness > 0.0);
        for Ticked(step) in ticks.read() {
            glow.light(step.rule);
        }
    } else {
        ticks.clear();
        glow.0 = playhead.moment.step.iter().map(|step| (step.rule, 1.0)).collect();
    }
}
