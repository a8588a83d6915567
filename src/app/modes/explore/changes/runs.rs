//! The two ways to play a comparison. On one board a step is a tick of the changed robot. On two it is a whole move,
//! since two robots' ticks do not line up.

use crate::app::board::robot::Acted;
use crate::app::shell::mode::Pictures;
use crate::app::shell::playback::{Playback, Run};
use crate::app::shell::transport_bar::{Labels, TICK_LABELS, transport_bar};
use crate::app::widgets::code::Variable;
use crate::app::widgets::{Element, Ui};
use crate::lesson::compare::Comparison;
use crate::picture::motion::Act;
use crate::picture::scene::Scene;
use crate::rules::Timeline;
use crate::simulation::{Playhead, Side};
use bevy::prelude::*;
use std::sync::Arc;

/// The playback of a changed robot's ticks.
pub type Ticking = Playback<ChangedTicks>;
/// The playback of two robots' moves.
pub type Comparing = Playback<Comparison>;

const MOVE_LABELS: Labels = Labels {
    position: "move-of",
    previous: "previous-move-hint",
    next: "next-move-hint",
    marks: "parting-mark-hint",
    has_moves: false,
};

/// A comparison whose wrong robot has ticks.
pub struct ChangedTicks(Arc<Comparison>);

impl ChangedTicks {
    pub fn new(comparison: &Arc<Comparison>) -> Option<Self> {
        comparison.wrong.timeline().map(|_| Self(comparison.clone()))
    }

    pub fn timeline(&self) -> &Timeline {
        self.0.wrong.timeline().expect("it was tested for when the run was made")
    }

    /// Returns the tick at which the robots part. It is the last tick if the changed robot stops too soon.
    pub fn parting_tick(&self) -> Option<u64> {
        Some(self.timeline().at_move(self.0.parting?.number).robot.tick())
    }
}

impl Run for ChangedTicks {
    fn paths(&self) -> &Comparison {
        &self.0
    }

    fn last_step(&self) -> u64 {
        self.timeline().end().robot.tick()
    }

    fn moves_due(&self, step: u64) -> u64 {
        let robot = self.timeline().at(step).robot;
        match self.0.parting {
            Some(parting) if robot.has_stopped() => robot.moves().max(parting.number),
            _ => robot.moves(),
        }
    }

    fn scene(&self, step: u64) -> Scene {
        Scene::of_tick(self.timeline(), &self.timeline().at(step))
    }

    fn acts(&self, _: u64, to: u64, _: bool) -> Vec<Acted> {
        Vec::from_iter(self.timeline().at(to).step.map(|step| Acted::now(Side::First, Act::of_tick(step))))
    }

    fn variables(&self, step: u64) -> Vec<Variable> {
        Variable::of_moment(self.timeline(), self.timeline().at(step))
    }
}

impl Run for Comparison {
    fn paths(&self) -> &Comparison {
        self
    }

    fn last_step(&self) -> u64 {
        self.moves()
    }

    fn moves_due(&self, step: u64) -> u64 {
        step
    }

    fn scene(&self, step: u64) -> Scene {
        Scene::of_move(&self.wrong, step)
    }

    fn acts(&self, _: u64, to: u64, _: bool) -> Vec<Acted> {
        let mut acts = Vec::new();
        for (side, route) in [(Side::First, &self.right), (Side::Second, &self.wrong)] {
            let act = Act::of_move(route.at(to - 1), route.at(to));
            if act.from != act.to {
                acts.push(Acted::now(side, act));
            }
        }
        acts
    }

    /// Returns none, since a path is no program.
    fn variables(&self, _: u64) -> Vec<Variable> {
        Vec::new()
    }
}

/// Returns the transport bar for one board, or `None` if the changed robot has no run.
pub fn ticks_bar(ui: &Ui) -> Option<Element> {
    let labels = Labels { marks: "parting-mark-hint", ..TICK_LABELS };
    ui.get::<Ticking>().run.is_some().then(|| transport_bar(ui, Ticking::track(), &labels))
}

/// Returns the transport bar for two boards, or `None` if the wrong robot has no run.
pub fn moves_bar(ui: &Ui) -> Option<Element> {
    ui.get::<Comparing>().run.is_some().then(|| transport_bar(ui, Comparing::track(), &MOVE_LABELS))
}

/// Returns the pictures of the two boards.
pub fn pictures(world: &World) -> Pictures {
    match world.resource::<Comparing>() {
        Comparing { run: Some(comparison), at, .. } => Pictures::of_comparison(comparison.clone(), *at),
        _ => Pictures::of_run(Playhead::of(world), 0),
    }
}
