//! Check: judges a learner's program in the background, and steps through its run. Nothing runs until Run is pressed.
//!
//! A *check* runs the program in every room of the suite, and its *outcome* is the report made ready for the screen. If
//! the program is wrong, a *search* looks for a fix, which is offered as *hints*. The *mended* program is the learner's
//! with that fix. A *walkthrough* is a run recorded line by line, which the debugger steps through.
//!
//! Each file imports only from those listed before it.
//!
//! | File | Job |
//! |---|---|
//! | **State** | |
//! | `name` | The mode's type and its message id |
//! | `layout` | What differs between the desktop and a page |
//! | `job` | The judge's work in the background, which can be cancelled |
//! | `listing`, `outcome` | A source and a report, made ready for the screen |
//! | `debugger` | The walkthrough on show, and the step that it is at |
//! | `checker` | The open program, with its jobs, its result and its hints |
//! | **Actions** | |
//! | `hints` | Showing a hint |
//! | `follow_up` | What follows a verdict: the search, or the recording of a right program |
//! | `running` | Starting and cancelling a check, on request and at each save |
//! | `choosing` | Opening and closing a program |
//! | `counterexample` | Copying, saving and comparing in the room that the program fails |
//! | `keys` | The keys that the desktop and a page share |
//! | **Screens** | |
//! | `lights` | Which lines of the source are lit |
//! | `time_limit`, `hint_card`, `verdict_panel`, `source_panel` | The parts of the screen |
//! | `class` | A class's folder, on the desktop |
//! | `files` | The whole screen on the desktop |
//! | `page` | The whole screen in a page, round its editor |

pub mod checker;
pub mod choosing;
#[cfg(not(target_family = "wasm"))]
pub mod class;
mod counterexample;
pub mod debugger;
#[cfg(not(target_family = "wasm"))]
pub mod files;
mod follow_up;
mod hint_card;
pub mod hints;
mod job;
mod keys;
mod layout;
mod lights;
mod listing;
mod name;
pub mod outcome;
pub mod page;
mod running;
mod source_panel;
mod time_limit;
mod verdict_panel;

pub use checker::Accepted;
pub use name::Check;

use crate::app::platform::Platform;
use crate::app::shell::mode::{AddMode, Mode, is_in};
use crate::app::shell::opening::TakesPrograms;
use crate::app::shell::playback;
use crate::app::shell::transport_bar::{Labels, transport_bar};
use crate::app::state::track::Track;
use crate::app::widgets::{Element, Ui};
use crate::judge::trace::Walkthrough;
use crate::simulation::Phase;
use bevy::prelude::*;
use checker::Checker;
use debugger::{Debugger, Stepping};
use layout::Layout;

const LABELS: Labels = Labels {
    position: "move-of",
    previous: "previous-line-hint",
    next: "next-line-hint",
    marks: "fault-mark-hint",
    has_moves: true,
};

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Check).init_resource::<Checker>().init_resource::<Debugger>();
    app.insert_resource(TakesPrograms(choosing::open_in_check))
        .add_plugins(playback::plugin::<Walkthrough>)
        .add_systems(Update, checker::show_own_robot.in_set(Phase::Scenes).run_if(is_in::<Check>));
    if let Some(editor) = app.world().resource::<Platform>().editor.clone() {
        page::install(app, editor);
    } else {
        #[cfg(not(target_family = "wasm"))]
        files::plugin(app);
    }
}

impl Mode for Check {
    fn name(&self) -> &'static str {
        name::NAME
    }

    fn hint(&self) -> &'static str {
        "mode-check-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        (ui.get::<Layout>().body)(ui)
    }

    fn bar(&self, ui: &Ui) -> Option<Element> {
        ui.get::<Stepping>().run.is_some().then(|| transport_bar(ui, Stepping::track(), &LABELS))
    }

    fn shows_code(&self, _: &World) -> bool {
        true
    }

    fn subject(&self) -> Option<fn(&Ui) -> Element> {
        Some(|ui| (ui.get::<Layout>().subject)(ui))
    }

    fn track(&self) -> Option<&'static dyn Track> {
        Some(Stepping::track())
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
