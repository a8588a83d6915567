//! Watch: play the run, and see which rule fired and why.

mod bare;
mod chips;
mod code;
pub mod demo;
mod glow;
mod missed;
mod panel;
mod pauses;
mod story;

use crate::app::board::framing::Scenes;
use crate::app::shell::beside_board::beside_board;
use crate::app::shell::mode::{AddMode, Gesture, Mode, is_in};
use crate::app::shell::pointing::Pointing;
use crate::app::shell::transport_bar::{Labels, transport_bar};
use crate::app::state::action::Action;
use crate::app::state::clock::Track;
use crate::app::state::playhead::{self, Playhead};
use crate::app::widgets::{Element, Ui};
use crate::picture::mark::Mark;
use crate::picture::scene::Scene;
use crate::rules::Cell;
use crate::sentences::lesson;
use bevy::prelude::*;
use code::LiveCode;
use missed::GoToCell;
use pauses::Pauses;

const LABELS: Labels = Labels {
    position: "tick-of",
    previous: "previous-tick-hint",
    next: "next-tick-hint",
    marks: "reversal-marks-hint",
    has_moves: false,
};

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Watch).init_resource::<Pauses>();
    app.add_plugins((glow::plugin, missed::plugin, code::plugin, bare::plugin, demo::plugin));
}

pub struct Watch;

impl Mode for Watch {
    fn name(&self) -> &'static str {
        "mode-watch"
    }

    fn hint(&self) -> &'static str {
        "mode-watch-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        if self.is_bare(ui.world) {
            return bare::body(ui);
        }
        let panel = match (ui.get::<LiveCode>().is_open, ui.screen.is_upright) {
            (true, false) => code::panel(ui).width(px(ui.fit(430.0, 560.0))),
            (true, true) => code::panel(ui).height(px((0.4 * ui.screen.size.y).floor())),
            (false, false) => panel::panel(ui),
            (false, true) => panel::in_brief(ui),
        };
        beside_board(ui, "cleaned-label", panel::banner(ui), panel)
    }

    fn is_bare(&self, world: &World) -> bool {
        world.resource::<bare::Bare>().0 || demo::is_on(world)
    }

    fn scenes(&self, world: &World) -> Scenes {
        let playhead = Playhead::of(world);
        let mut scene = Scene::of_tick(playhead.timeline(), &playhead.moment);
        if let Some(decision) = missed::decision(world) {
            scene.show_decision(decision.went, decision.missed);
        }
        if demo::is_on(world) {
            scene.overlays.order = false;
            scene.overlays.rulers = false;
        } else if let Some(cell) = world.resource::<Pointing>().cell {
            scene.marks.insert(0, (cell, Mark::Pointed));
        }
        scene.into()
    }

    fn bar(&self, ui: &Ui) -> Option<Element> {
        Some(transport_bar(ui, &Watch, &LABELS))
    }

    fn track(&self) -> Option<&'static dyn Track> {
        Some(&Self)
    }

    fn on_cell(&self, _: &World, gesture: Gesture) -> Option<Action> {
        let Gesture::Click(cell) = gesture else { return None };
        Some(GoToCell(cell).into())
    }

    fn about_cell(&self, ui: &Ui, cell: Cell) -> String {
        let playhead = Playhead::of(ui.world);
        let fate = playhead.analysis.fate(cell);
        let elsewhere = fate.tick().filter(|tick| *tick != playhead.tick());
        let click = elsewhere.map(|_| ui.say("click-to-go")).unwrap_or_default();
        format!("{} {click}", lesson::fate(ui.language, cell, fate))
    }

    fn idle_hint(&self, world: &World) -> Option<&'static str> {
        let Playhead { analysis, moment, .. } = Playhead::of(world);
        let has_missed_some = moment.robot.has_stopped() && moment.robot.cleaned() < analysis.reachable_floor;
        Some(if has_missed_some { "watch-idle-at-end" } else { "watch-idle" })
    }
}

impl Track for Watch {
    fn play(&self, world: &mut World, ticks: u64) -> bool {
        let shows_code = world.resource::<LiveCode>().is_open && !self.is_bare(world);
        let pauses = world.resource::<Pauses>().rules(Playhead::of(world).timeline().wording(), shows_code);
        // The course plays this track too.
        let may_pause = is_in::<Self>(world) && !demo::is_on(world);
        playhead::advance(world, ticks, |rule| may_pause && pauses.contains(&rule))
    }
}
