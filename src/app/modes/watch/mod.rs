//! Watch: play the run, and see which rule fired and why.

mod panel;

use crate::app::board::framing::Scenes;
use crate::app::shell::beside_board::beside_board;
use crate::app::shell::mode::{AddMode, Gesture, Mode};
use crate::app::shell::pointing::Pointing;
use crate::app::shell::transport_bar::{Labels, transport_bar};
use crate::app::state::action::{Action, Perform};
use crate::app::state::clock::Track;
use crate::app::state::playhead::{self, Playhead};
use crate::app::state::transport::Transport;
use crate::app::widgets::{Element, Ui};
use crate::picture::scene::Scene;
use crate::picture::tile::Outline;
use crate::rules::{Cell, Rule};
use crate::sentences::lesson;
use bevy::prelude::*;

const LABELS: Labels = Labels {
    position: "tick-of",
    previous_landmark: "previous-reversal-hint",
    next_landmark: "next-reversal-hint",
    has_ticks: true,
};

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Watch).init_resource::<Pauses>();
}

pub struct Watch;

/// The rules after which play pauses.
#[derive(Resource, Default)]
struct Pauses(Vec<Rule>);

#[derive(PartialEq)]
struct TogglePause(Rule);

impl Perform for TogglePause {
    fn perform(&self, world: &mut World) {
        let rules = &mut world.resource_mut::<Pauses>().0;
        match rules.iter().position(|rule| *rule == self.0) {
            Some(place) => _ = rules.remove(place),
            None => rules.push(self.0),
        }
    }
}

impl Mode for Watch {
    fn name(&self) -> &'static str {
        "mode-watch"
    }

    fn hint(&self) -> &'static str {
        "mode-watch-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        beside_board(ui, panel::banner(ui), panel::panel(ui))
    }

    fn scenes(&self, world: &World) -> Scenes {
        let playhead = Playhead::of(world);
        let mut scene = Scene::of_tick(playhead.timeline(), &playhead.moment);
        if let Some(cell) = world.resource::<Pointing>().cell {
            scene.outlines.insert(0, (cell, Outline::Pointed));
        }
        scene.into()
    }

    fn bar(&self, ui: &Ui) -> Option<Element> {
        Some(transport_bar(ui, self, &LABELS))
    }

    fn track(&self) -> Option<&'static dyn Track> {
        Some(&Self)
    }

    fn on_cell(&self, world: &World, gesture: Gesture) -> Option<Action> {
        let Gesture::Click(cell) = gesture else { return None };
        Some(Transport::Seek(Playhead::of(world).analysis.fate(cell).tick()?).into())
    }

    fn about_cell(&self, ui: &Ui, cell: Cell) -> String {
        let fate = Playhead::of(ui.world).analysis.fate(cell);
        let click = fate.tick().map(|_| ui.say("click-to-go")).unwrap_or_default();
        format!("{} {click}", lesson::fate(ui.language, cell, fate))
    }

    fn idle_hint(&self) -> Option<&'static str> {
        Some("watch-idle")
    }
}

impl Track for Watch {
    fn play(&self, world: &mut World, ticks: u64) -> bool {
        let pauses = world.resource::<Pauses>().0.clone();
        playhead::advance(world, ticks, |rule| pauses.contains(&rule))
    }
}
