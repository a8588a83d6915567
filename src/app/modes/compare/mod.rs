//! Compare: the correct robot beside a wrong one, move by move on one timeline.

pub mod dialogs;
pub mod pairing;
mod panel;
mod track;

use super::watch::bare;
use crate::app::board::view::ViewAction;
use crate::app::shell::dialog::Open;
use crate::app::shell::links::ShowsMisreadings;
use crate::app::shell::mode::{AddMode, Mode, Pictures, SwitchMode, is_in};
use crate::app::shell::transport_bar::{Labels, transport_bar};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::{Clock, plays};
use crate::app::state::document::Loaded;
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::state::track::Track;
use crate::app::widgets::{Element, Ui};
use crate::lesson::compare::Comparison;
use crate::lesson::misreading::Misreading;
use crate::picture::export::Subject;
use crate::picture::mark::Mark;
use crate::picture::scene::Scene;
use crate::rooms::link::Showing;
use crate::simulation::{Phase, Playhead, Scenes};
use bevy::prelude::*;
use dialogs::MisreadingPicker;
use pairing::{Comparing, Pairing};
use std::sync::Arc;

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
        .add_observer(follow_open_room)
        .add_systems(Update, track::advance_both_robots.in_set(Phase::Step).run_if(plays::<track::Moves>))
        .add_systems(Update, show_both_robots.in_set(Phase::Scenes).run_if(is_in::<Compare>));
    app.keys(Compare.name(), Reach::Screen)
        .when(is_in::<Compare>)
        .add("choose-mistake", [(KeyCode::KeyC, Open(MisreadingPicker))]);
    bare::offer(app, is_in::<Compare>, &[KeyCode::KeyH, KeyCode::KeyB]);
}

pub struct Compare;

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
        ui.get::<Comparing>().comparison().map(|_| transport_bar(ui, &track::Moves, &LABELS))
    }

    fn track(&self) -> Option<&'static dyn Track> {
        Some(&track::Moves)
    }

    fn enter(&self, world: &mut World) {
        world.resource_mut::<Comparing>().plays_through = false;
        world.perform(ViewAction::Follow);
        pairing::refresh(world);
    }

    fn leave(&self, world: &mut World) {
        world.resource_mut::<Comparing>().way_back = None;
    }

    fn is_bare(&self, world: &World) -> bool {
        bare::is_on(world)
    }

    fn idle_hint(&self, world: &World) -> Option<&'static str> {
        let marks = &world.resource::<Scenes>().first.as_ref()?.marks;
        marks.iter().any(|(_, mark)| matches!(mark, Mark::Ghost(..))).then_some("ghost-is-the-other")
    }

    fn pictures(&self, world: &World) -> Pictures {
        let comparing = world.resource::<Comparing>();
        let Some(comparison) = comparing.comparison() else { return Pictures::of_run(world, 0) };
        let subject = Subject::Comparison(comparison.clone());
        Pictures { still: (subject.clone(), comparing.at), animation: subject }
    }

    /// The link has the misreading even where there is no run of it to picture.
    fn showing(&self, world: &World) -> Showing {
        Showing { compare: world.resource::<Comparing>().misreading_on_show(), ..self.pictures(world).showing() }
    }
}

fn show_both_robots(comparing: Res<Comparing>, playhead: Single<&Playhead>, mut scenes: ResMut<Scenes>) {
    let timeline = playhead.timeline();
    let [first, second] = match comparing.comparison() {
        Some(comparison) => Scene::of_comparison(comparison, comparing.at).map(Some),
        None => [Some(Scene::of_tick(timeline, &timeline.at(0))), None],
    };
    *scenes = Scenes { first, second };
}

/// Opens Compare with this misreading on the second board.
#[derive(PartialEq)]
pub struct CompareWith(pub Misreading);

impl Perform for CompareWith {
    fn perform(&self, world: &mut World) {
        world.resource_mut::<Comparing>().misreading = self.0;
        world.resource_mut::<Clock>().is_playing = false;
        pairing::set(world, Pairing::Stale);
        world.perform(SwitchMode::to::<Compare>());
        pairing::refresh(world);
    }
}

/// Opens Compare with a program's own path, which is in the open room.
pub fn show_path(world: &mut World, comparison: Arc<Comparison>) {
    pairing::set(world, Pairing::Ready(comparison));
    world.perform(SwitchMode::to::<Compare>());
}

/// Gets this misreading ready for another mode to show, and returns the track that plays it.
pub fn prepare(world: &mut World, misreading: Misreading) -> &'static dyn Track {
    let mut comparing = world.resource_mut::<Comparing>();
    comparing.plays_through = true;
    if comparing.misreading_on_show() != Some(misreading) {
        comparing.misreading = misreading;
        pairing::set(world, Pairing::Stale);
    }
    pairing::refresh(world);
    &track::Moves
}

/// It forgets at once, since observers run in no set order, and another mode's may go on to prepare a pairing.
fn follow_open_room(_: On<Loaded>, mut comparing: ResMut<Comparing>, mut commands: Commands) {
    comparing.restart(Pairing::Stale);
    commands.queue(|world: &mut World| {
        if is_in::<Compare>(world) {
            pairing::refresh(world);
        }
    });
}
