//! Check: judge a learner's program in the background, and step through it. Nothing runs until Run is pressed.
//!
//! The `checker` runs it, and `verdict_panel`, `source_panel`, `hints` and the `debugger` show what came of that. `files` lays those
//! out for the desktop, and `page` round a page's editor.

pub mod checker;
pub mod choosing;
#[cfg(not(target_family = "wasm"))]
pub mod class;
mod counterexample;
pub mod debugger;
#[cfg(not(target_family = "wasm"))]
pub mod files;
pub mod hints;
mod lights;
mod listing;
pub mod outcome;
pub mod page;
mod source_panel;
mod time_limit;
mod verdict_panel;

use crate::app::platform::Platform;
use crate::app::shell::mode::{AddMode, Mode, SwitchMode, is_in};
use crate::app::shell::opening::TakesPrograms;
use crate::app::shell::transport_bar::{Labels, transport_bar};
use crate::app::state::Way;
use crate::app::state::action::Action;
use crate::app::state::clock::plays;
use crate::app::state::keys::{AddKeys, Chord, Menu, Reach, control};
use crate::app::state::track::Track;
use crate::app::widgets::scroller::ScrollKey;
use crate::app::widgets::{Element, Ui};
use crate::judge::Submission;
use crate::judge::source::SourceLanguage;
use crate::simulation::{Phase, Scenes};
use bevy::prelude::*;
use checker::{CancelRun, Checker, Run};
use choosing::Choose;
use counterexample::Counterexample;
use debugger::{Debugger, Lines};
use std::path::Path;

const NAME: &str = "mode-check";
const LABELS: Labels = Labels {
    position: "move-of",
    previous: "previous-line-hint",
    next: "next-line-hint",
    marks: "fault-mark-hint",
    has_moves: true,
};

/// What differs between the desktop and a page.
#[derive(Resource)]
struct Layout {
    body: fn(&Ui) -> Element,
    subject: fn(&Ui) -> Element,
    idle_hint: fn(&World) -> Option<&'static str>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Check).init_resource::<Checker>().init_resource::<Debugger>();
    app.insert_resource(TakesPrograms(open))
        .add_systems(Update, debugger::advance_lines.in_set(Phase::Step).run_if(plays::<Lines>))
        .add_systems(Update, show_own_robot.in_set(Phase::Scenes).run_if(is_in::<Check>));
    if let Some(editor) = app.world().resource::<Platform>().editor.clone() {
        page::install(app, editor);
    } else {
        #[cfg(not(target_family = "wasm"))]
        files::plugin(app);
    }
}

/// With whatever else runs and cancels.
fn bind_keys(
    app: &mut App,
    runs: impl IntoIterator<Item = (Chord, Action)>,
    cancels: impl IntoIterator<Item = Action>,
) {
    use KeyCode::*;
    let mut keys = app.keys(NAME, Reach::Screen);
    keys.when(is_in::<Check>);
    keys.add("run", [(Enter.into(), Run.into())].into_iter().chain(runs));
    keys.add("cancel", [CancelRun.into()].into_iter().chain(cancels).map(|action| (Escape, action)));
    let (up, down) = (ScrollKey::Step(Way::Back), ScrollKey::Step(Way::Forward));
    keys.add("key-scroll", [(ArrowUp, up), (ArrowDown, down), (PageUp, up), (PageDown, down)]).repeating();
    keys.add("key-scroll-ends", [(Home, ScrollKey::End(Way::Back)), (End, ScrollKey::End(Way::Forward))]);

    let mut keys = app.keys(NAME, Reach::PastMenus);
    keys.when(is_in::<Check>);
    keys.add("choose-program", [(control(KeyO), Choose::File)]).in_menu(Menu::File);
    keys.add("paste-program", [(control(KeyV), Choose::Clipboard)]).in_menu(Menu::File);
    keys.add("copy-counterexample", [(control(KeyC), Counterexample::Copy)]).in_menu(Menu::File);
}

pub struct Check;

impl Mode for Check {
    fn name(&self) -> &'static str {
        NAME
    }

    fn hint(&self) -> &'static str {
        "mode-check-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        (ui.get::<Layout>().body)(ui)
    }

    fn bar(&self, ui: &Ui) -> Option<Element> {
        Lines.is_steered(ui.world).then(|| transport_bar(ui, &Lines, &LABELS))
    }

    fn subject(&self) -> Option<fn(&Ui) -> Element> {
        Some(|ui| (ui.get::<Layout>().subject)(ui))
    }

    fn track(&self) -> Option<&'static dyn Track> {
        Some(&Lines)
    }

    fn enter(&self, world: &mut World) {
        debugger::take_clock(world);
    }

    fn leave(&self, world: &mut World) {
        debugger::remember_speed(world);
    }

    fn idle_hint(&self, world: &World) -> Option<&'static str> {
        (world.resource::<Layout>().idle_hint)(world)
    }
}

/// Before there is a result, the open room stays.
fn show_own_robot(checker: Res<Checker>, debugger: Res<Debugger>, mut scenes: ResMut<Scenes>) {
    if let Some(outcome) = checker.outcome() {
        scenes.first = debugger.scene().or_else(|| outcome.scene.clone());
    }
}

fn take_program(path: &Path) -> Option<Action> {
    SourceLanguage::of(path).map(|_| open(Submission::File(path.into())))
}

fn open(submission: Submission) -> Action {
    Action::from(SwitchMode::to::<Check>()).then(Choose::This(submission))
}
