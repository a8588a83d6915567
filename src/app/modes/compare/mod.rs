//! Compare: the correct robot beside a wrong one, move by move on one timeline.
//!
//! A *pairing* is the comparison for the open room and the chosen misreading, which may not be ready yet. The robots
//! *part* at the first move on which they differ, and play pauses there.
//!
//! | File | Job |
//! |---|---|
//! | [`pairing`] | Holds the state: the misreading, the pairing and the move on screen |
//! | `track` | Plays the comparison, a move at a time |
//! | `actions` | Chooses the wrong robot, and keeps the pairing up to date |
//! | [`dialogs`] | Lists the misreadings, and explains one |
//! | `panel` | Lays out the two boards, and the sentence on where the robots part |

mod actions;
pub mod dialogs;
pub mod pairing;
mod panel;
mod track;

pub use actions::{CompareWith, prepare, show_path};
pub use pairing::Compare;

use super::watch::{BareLayout, bare};
use crate::app::board::view::ViewAction;
use crate::app::shell::dialog::Open;
use crate::app::shell::links::ShowsMisreadings;
use crate::app::shell::mode::{AddMode, Mode, Pictures, is_in};
use crate::app::shell::transport_bar::{Labels, transport_bar};
use crate::app::state::action::PerformActions;
use crate::app::state::clock::plays;
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::state::track::Track;
use crate::app::widgets::{Element, Ui};
use crate::picture::export::ExportSubject;
use crate::picture::mark::Mark;
use crate::picture::scene::Scene;
use crate::rooms::link::Showing;
use crate::simulation::{Phase, Playhead, Scenes};
use bevy::prelude::*;
use dialogs::MisreadingPicker;
use pairing::Comparing;

/// The transport bar's messages, which here speak of moves and not of ticks.
const LABELS: Labels = Labels {
    position: "move-of",
    previous: "previous-move-hint",
    next: "next-move-hint",
    marks: "parting-mark-hint",
    has_moves: false,
};

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Compare).init_resource::<Comparing>();
    app.insert_resource(ShowsMisreadings(|misreading| CompareWith(misreading).into()))
        .add_observer(actions::follow_open_room)
        .add_systems(Update, track::advance_both_robots.in_set(Phase::Step).run_if(plays::<track::Moves>))
        .add_systems(Update, show_both_robots.in_set(Phase::Scenes).run_if(is_in::<Compare>));
    app.keys(Compare.name(), Reach::Screen)
        .when(is_in::<Compare>)
        .add("choose-mistake", [(KeyCode::KeyC, Open(MisreadingPicker))]);
    bare::offer(app, is_in::<Compare>, &[KeyCode::KeyH, KeyCode::KeyB]);
}

impl Mode for Compare {
    fn name(&self) -> &'static str {
        "mode-compare"
    }

    fn hint(&self) -> &'static str {
        "mode-compare-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        panel::body(ui)
    }

    fn bar(&self, ui: &Ui) -> Option<Element> {
        let is_ready = ui.get::<Comparing>().comparison().is_some();
        is_ready.then(|| transport_bar(ui, &track::Moves, &LABELS))
    }

    fn track(&self) -> Option<&'static dyn Track> {
        Some(&track::Moves)
    }

    fn enter(&self, world: &mut World) {
        world.resource_mut::<Comparing>().plays_through = false;
        world.perform(ViewAction::Follow);
        actions::refresh(world);
    }

    fn leave(&self, world: &mut World) {
        world.resource_mut::<Comparing>().way_back = None;
    }

    fn is_bare(&self, world: &World) -> bool {
        world.resource::<BareLayout>().is_on
    }

    fn idle_hint(&self, world: &World) -> Option<&'static str> {
        let marks = &world.resource::<Scenes>().first.as_ref()?.marks;
        marks.iter().any(|(_, mark)| matches!(mark, Mark::Ghost(..))).then_some("ghost-is-the-other")
    }

    fn pictures(&self, world: &World) -> Pictures {
        let comparing = world.resource::<Comparing>();
        let Some(comparison) = comparing.comparison() else { return Pictures::of_run(Playhead::of(world), 0) };
        let subject = ExportSubject::Comparison(comparison.clone());
        Pictures { still: (subject.clone(), comparing.at), animation: subject }
    }

    /// Names the misreading in the link, even where it has no run to picture.
    fn showing(&self, world: &World) -> Showing {
        Showing { compare: world.resource::<Comparing>().misreading_on_show(), ..self.pictures(world).showing() }
    }
}

fn show_both_robots(comparing: Res<Comparing>, playhead: Single<&Playhead>, mut scenes: ResMut<Scenes>) {
    let timeline = playhead.timeline();
    *scenes = match comparing.comparison() {
        Some(comparison) => {
            let [right, wrong] = Scene::of_comparison(comparison, comparing.at);
            Scenes { first: Some(right), second: Some(wrong) }
        }
        None => Scenes { first: Some(Scene::of_tick(timeline, &timeline.at(0))), second: None },
    };
}
