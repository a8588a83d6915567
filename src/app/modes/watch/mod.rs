//! Watch: play the run, and see which rule fired and why.
//!
//! The *story* is the explanation of the moment on screen. The *live code* is a solution whose lines light up as the
//! robot runs. A *chip* is a small box that names a rule.
//!
//! | File | Job |
//! |---|---|
//! | `state` | Holds the resources that other modes share |
//! | [`lit`] | Says which rule is lit |
//! | `missed` | Goes to the moment that settled a clicked cell's fate |
//! | [`reads`] | Ties a line of code to the cell that it reads |
//! | `code` | Holds the live code, and opens and copies it |
//! | `pauses` | Pauses play at the chosen rules and lines |
//! | [`story`] | Explains the moment on screen, and draws the chips |
//! | [`flowchart`] | Draws the rules as a flowchart |
//! | `panel`, `code_panel` | Lay out the side panel, without and with the live code |
//! | [`bare`] | Switches to the bare layout, and lays out Watch's |

pub mod bare;
mod code;
mod code_panel;
pub mod flowchart;
pub mod lit;
mod missed;
mod panel;
mod pauses;
pub mod reads;
mod state;
pub mod story;

pub use state::{BareLayout, Suggestion, Watch};

use crate::app::shell::beside_board::beside_board;
use crate::app::shell::mode::{AddMode, Gesture, Mode, is_in};
use crate::app::shell::pointing::Pointing;
use crate::app::shell::transport_bar::ticks_bar;
use crate::app::state::action::Action;
use crate::app::state::clock::Clock;
use crate::app::state::track::{Ticks, Track};
use crate::app::widgets::{Element, Ui};
use crate::picture::mark::Mark;
use crate::rooms::link::Showing;
use crate::rules::Cell;
use crate::simulation::{Phase, Playhead, Scenes};
use crate::words::sentences::lesson;
use bevy::prelude::*;
use code::LiveCode;
use missed::{Clicked, GoToCell};

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Watch).add_systems(Update, mark_board.in_set(Phase::Scenes).run_if(is_in::<Watch>));
    app.add_plugins((pauses::plugin, missed::plugin, code::plugin, bare::plugin));
}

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
        let panel = match (ui.get::<LiveCode>().is_open, ui.screen.is_a_phone()) {
            (true, false) => code_panel::panel(ui).width(px(ui.fit(430.0, 560.0))),
            (true, true) => code_panel::panel(ui).height(px((0.4 * ui.screen.size.y).floor())),
            (false, false) => panel::panel(ui),
            (false, true) => panel::in_brief(ui),
        };
        beside_board(ui, "cleaned-label", panel::banner(ui), panel)
    }

    fn bar(&self, ui: &Ui) -> Option<Element> {
        Some(ticks_bar(ui))
    }

    fn is_bare(&self, world: &World) -> bool {
        world.resource::<BareLayout>().is_on
    }

    fn shows_code(&self, world: &World) -> bool {
        world.resource::<LiveCode>().is_open
    }

    fn track(&self) -> Option<&'static dyn Track> {
        Some(&Ticks)
    }

    fn on_cell(&self, _: &World, gesture: Gesture) -> Option<Action> {
        let Gesture::Click(cell) = gesture else { return None };
        Some(GoToCell(cell).into())
    }

    fn about_cell(&self, ui: &Ui, cell: Cell) -> String {
        let playhead = Playhead::of(ui.world);
        let fate = playhead.analysis.fate(cell);
        let is_elsewhere = fate.tick().is_some_and(|tick| tick != playhead.tick());
        let click = if is_elsewhere { ui.say("click-to-go") } else { String::new() };
        format!("{} {click}", lesson::fate(ui.language, cell, fate))
    }

    fn showing(&self, world: &World) -> Showing {
        let decision = world.resource::<Clicked>().decision(Playhead::of(world), world.resource());
        Showing { why: decision.map(|decision| decision.missed), ..self.pictures(world).showing() }
    }

    fn idle_hint(&self, world: &World) -> Option<&'static str> {
        let Playhead { analysis, moment, .. } = Playhead::of(world);
        let has_missed_some = moment.robot.has_stopped() && moment.robot.cleaned() < analysis.reachable_floor;
        Some(if has_missed_some { "watch-idle-at-end" } else { "watch-idle" })
    }
}

/// Marks the cell under the pointer, the cell that the live code reads, and the decision that passed a clicked cell by.
fn mark_board(
    mut scenes: ResMut<Scenes>,
    playhead: Single<&Playhead>,
    clicked: Res<Clicked>,
    clock: Res<Clock>,
    pointing: Res<Pointing>,
    live_code: Res<LiveCode>,
) {
    let Some(scene) = &mut scenes.first else { return };
    if let Some(decision) = clicked.decision(&playhead, &clock) {
        scene.show_decision(decision.went, decision.missed);
    } else if live_code.is_open {
        let reads = code::reads(&playhead, &clock, &pointing);
        reads.mark(scene);
        if reads.is_pointed_at() {
            return;
        }
    }
    if let Some(cell) = pointing.cell {
        scene.marks.insert(0, (cell, Mark::Pointer));
    }
}
