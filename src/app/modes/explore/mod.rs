//! Explore: one room in which everything can be touched. The user plays the run, changes the room or a rule, and
//! predicts the robot's moves.
//!
//! The *tool* is what the user has switched on: the pencil, Predict, or neither. The *experiment* is the changes that
//! the user has made to the rules. Together they decide the *activity*, which is what the screen shows.
//!
//! | File | Job |
//! |---|---|
//! | `state` | Holds the tool, and the resources that other modes share |
//! | `on_show` | Works out the activity, and which robot's moment is on screen |
//! | `tools` | Switches the tools on and off |
//! | `toolbar` | Lays out their buttons |
//! | [`lit`] | Says which rule is lit |
//! | [`flowchart`] | Draws the rules as a flowchart, whose boxes offer changes |
//! | [`watch`] | Explains each tick, in words and in code |
//! | [`changes`] | Runs a robot whose rules are changed |
//! | [`pencil`] | Changes the room |
//! | [`predict`] | Asks where the robot goes next |
//! | `bare` | Switches to the bare layout, and lays out that of one board |

mod bare;
pub mod changes;
pub mod flowchart;
pub mod lit;
pub mod on_show;
pub mod pencil;
pub mod predict;
mod state;
mod toolbar;
pub mod tools;
pub mod watch;

pub use state::{Explore, Suggestion, Tool};

use crate::app::shell::mode::{AddMode, Gesture, Mode, Pictures};
use crate::app::shell::transport_bar::ticks_bar;
use crate::app::state::action::Action;
use crate::app::state::track::{Ticks, Track};
use crate::app::widgets::{Element, Ui};
use crate::rooms::link::Showing;
use crate::rules::Cell;
use crate::simulation::Playhead;
use crate::words::messages::say;
use bevy::prelude::*;
use changes::state::Experiment;
use on_show::Activity;
use state::BareLayout;

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Explore).init_resource::<Tool>();
    app.add_plugins((tools::plugin, changes::plugin, watch::plugin, pencil::plugin, predict::plugin, bare::plugin));
}

impl Mode for Explore {
    fn name(&self) -> &'static str {
        state::NAME
    }

    fn hint(&self) -> &'static str {
        "mode-explore-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        match (Activity::of(ui.world), self.is_bare(ui.world)) {
            (Activity::Watch | Activity::WatchChanged, false) => watch::panel::body(ui),
            (Activity::Watch | Activity::WatchChanged, true) => bare::body(ui),
            (Activity::Compare, _) => changes::two_boards::body(ui),
            (Activity::Edit, _) => pencil::panel::body(ui),
            (Activity::Predict, false) => predict::panel::body(ui),
            (Activity::Predict, true) => predict::panel::bare_body(ui),
        }
    }

    fn bar(&self, ui: &Ui) -> Option<Element> {
        match Activity::of(ui.world) {
            Activity::Watch => Some(ticks_bar(ui)),
            Activity::WatchChanged => changes::runs::ticks_bar(ui),
            Activity::Compare => changes::runs::moves_bar(ui),
            Activity::Edit => None,
            Activity::Predict => Some(predict::panel::bar(ui)),
        }
    }

    fn is_bare(&self, world: &World) -> bool {
        world.resource::<BareLayout>().is_on && Activity::of(world) != Activity::Edit
    }

    fn shows_code(&self, world: &World) -> bool {
        on_show::is_watching(world) && world.resource::<watch::code::LiveCode>().is_open
    }

    /// Returns the track that Explore opens with. A tool or a change of the rules replaces it.
    fn track(&self) -> Option<&'static dyn Track> {
        Some(&Ticks)
    }

    fn enter(&self, world: &mut World) {
        changes::actions::resume(world);
        predict::actions::resume(world);
    }

    fn leave(&self, world: &mut World) {
        changes::actions::suspend(world);
    }

    fn on_cell(&self, world: &World, gesture: Gesture) -> Option<Action> {
        match Activity::of(world) {
            Activity::Watch => watch::on_cell(gesture),
            Activity::Edit => pencil::on_cell(gesture),
            Activity::Predict => predict::on_cell(world, gesture),
            Activity::WatchChanged | Activity::Compare => None,
        }
    }

    fn about_cell(&self, ui: &Ui, cell: Cell) -> String {
        match Activity::of(ui.world) {
            Activity::Watch => watch::about_cell(ui, cell),
            Activity::Edit if ui.get::<Experiment>().changes.is_empty() => pencil::about_cell(ui, cell),
            _ => say!(ui.language, "position", row = cell.row, col = cell.col),
        }
    }

    fn idle_hint(&self, world: &World) -> Option<&'static str> {
        match Activity::of(world) {
            Activity::Watch => Some(watch::idle_hint(world)),
            Activity::WatchChanged | Activity::Compare => changes::idle_hint(world),
            Activity::Edit | Activity::Predict => None,
        }
    }

    fn pictures(&self, world: &World) -> Pictures {
        let playhead = Playhead::of(world);
        match (Activity::of(world), world.resource::<Experiment>().comparison()) {
            (Activity::Watch | Activity::Predict, _) => Pictures::of_run(playhead, playhead.tick()),
            (Activity::Edit, None) => Pictures::of_outcome(playhead),
            (Activity::Edit, Some(both)) => Pictures::of_comparison(both.clone(), both.moves()),
            (_, Some(both)) => Pictures::of_comparison(both.clone(), changes::actions::move_on_show(world)),
            (_, None) => Pictures::of_run(playhead, 0),
        }
    }

    fn showing(&self, world: &World) -> Showing {
        let showing = self.pictures(world).showing();
        match Activity::of(world) {
            Activity::Watch => Showing { why: watch::explained_cell(world), ..showing },
            Activity::Predict => showing,
            // The link names the changes, even where they leave no run to picture.
            _ => {
                Showing { compare: Some(world.resource::<Experiment>().changes).filter(|it| !it.is_empty()), ..showing }
            }
        }
    }
}
