//! Check in a page, where the learner writes Python in an editor that lies over the window.
//!
//! The `desk` holds their program and keeps it, and `replacing` asks before another takes its place. `screen` leaves a space for
//! the editor, and `placing` puts it there with the report's marks. `tryout` runs the program in one room.

mod announcing;
pub mod desk;
mod placing;
pub mod replacing;
mod screen;
mod tryout;

use super::checker::{self, Checker, Run};
use super::choosing::Choose;
use super::debugger::{Lines, RunToLine};
use super::{Check, Layout, NAME};
use crate::app::platform::editor::{Arrival, CodeEditor, News};
use crate::app::platform::jobs::Jobs;
use crate::app::platform::{Platform, StorageChanged};
use crate::app::shell::mode::is_in;
use crate::app::shell::opening::TakesFiles;
use crate::app::shell::top_bar::room_button;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::keys::{AddKeys, Menu, Reach, control, shift};
use crate::app::state::status::{Status, tell_message};
use crate::app::state::track::Track;
use crate::app::widgets::gallery::CODE_FONT;
use crate::picture::font::Weight;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use desk::{CopyProgram, Desk, Download};
use replacing::{BringBack, BuiltIn};
use std::sync::Arc;

#[derive(Resource)]
struct Editor {
    handle: Arc<dyn CodeEditor>,
    arrival: Arrival,
    python: Arrival,
    /// A worker that could not be ended may be using a whole core, until the tab is closed.
    has_stray_worker: bool,
}

pub fn is_in_use(world: &World) -> bool {
    world.contains_resource::<Editor>()
}

pub(super) fn install(app: &mut App, handle: Arc<dyn CodeEditor>) {
    let jobs = app.world().resource::<Jobs>().clone();
    let storage = app.world().resource::<Platform>().storage.clone();
    handle.listen(Box::new(move |news| {
        let typed = if let News::Typed(text) = &news { Some(text.clone()) } else { None };
        jobs.post(|world| hear(world, news));
        // The page may be closed before its next frame.
        if let Some(text) = typed {
            desk::keep(&jobs, storage.clone(), text, None);
        }
    }));
    app.insert_resource(Editor { handle, arrival: default(), python: default(), has_stray_worker: false })
        .insert_resource(Layout { body: screen::body, subject: room_button, idle_hint })
        .insert_resource(TakesFiles(super::take_program))
        .init_resource::<Desk>()
        .init_resource::<screen::Pane>()
        .init_resource::<tryout::Printed>()
        .add_systems(Update, desk::load.run_if(run_once.or_eager(on_message::<StorageChanged>)))
        .add_systems(Update, open_desk.run_if(is_in::<Check>.and_then(run_once)))
        .add_systems(Update, (screen::turn_pane, tryout::forget_on_check))
        .add_systems(PostUpdate, announcing::news.pipe(announcing::announce))
        .add_systems(PostUpdate, placing::area.pipe(placing::view).pipe(placing::show).after(UiSystems::PostLayout));
    bind_keys(app);
}

fn bind_keys(app: &mut App) {
    use KeyCode::*;
    super::bind_keys(app, [(control(Enter), Run.into())], [tryout::Dismiss.into()]);
    let mut keys = app.keys(NAME, Reach::Screen);
    keys.when(is_in::<Check>);
    keys.add("key-write", [(KeyE, Write)]);
    keys.add("key-undo", [(control(KeyZ), History::Undo), (control(shift(KeyZ)), History::Redo)]);
    keys.add("try-out", [(KeyP, tryout::TryOut)]);
    let mut keys = app.keys(NAME, Reach::PastMenus);
    keys.when(is_in::<Check>);
    keys.add("download-program", [(control(KeyS), Download)]).in_menu(Menu::File);
    keys.only_in_menu(Menu::File, "copy-program", CopyProgram);
    keys.only_in_menu(Menu::File, "bring-back-program", BringBack);
    keys.only_in_menu(Menu::File, "open-starter", BuiltIn::Starter);
    keys.only_in_menu(Menu::File, "open-faulty", BuiltIn::Faulty);
}

fn open_desk(world: &mut World) {
    desk::lay_out(world);
    world.perform(Fetch);
    // A phone shows no idle hints.
    if world.resource::<Editor>().handle.is_in_webkit() && world.resource::<Status>().0.is_empty() {
        tell_message(world, "editor-idle-in-webkit");
    }
}

fn idle_hint(world: &World) -> Option<&'static str> {
    Some(if Lines.is_steered(world) {
        "editor-and-debugger-idle"
    } else if world.resource::<Editor>().handle.is_in_webkit() {
        "editor-idle-in-webkit"
    } else {
        "editor-idle"
    })
}

fn hear(world: &mut World, news: News) {
    match news {
        News::Typed(text) => {
            // Notes that come and go would move the lines that are being written.
            world.resource_mut::<Clock>().is_playing = false;
            desk::set_text(world, text);
        }
        // Unlike the button, the key starts afresh in the middle of a check.
        News::Run if world.resource::<Checker>().is_running() => checker::start(world),
        News::Run => world.perform_for_user(Run),
        News::Open => world.perform_for_user(Choose::File),
        News::Download => world.perform_for_user(Download),
        News::Line(line) => {
            if let Some(line) = placing::checked_line(world, line) {
                world.perform_for_user(RunToLine(line));
            }
        }
        News::Editor(arrival) => world.resource_mut::<Editor>().arrival = arrival,
        News::Python(arrival) => world.resource_mut::<Editor>().python = arrival,
        News::PythonWasEnded => {
            let mut editor = world.resource_mut::<Editor>();
            editor.has_stray_worker = editor.handle.is_in_webkit();
        }
    }
}

#[derive(PartialEq)]
struct Fetch;

impl Perform for Fetch {
    fn perform(&self, world: &mut World) {
        world.resource::<Editor>().handle.fetch(CODE_FONT, Weight::Regular.file());
    }
}

/// Gives the editor the keys.
#[derive(PartialEq)]
struct Write;

impl Perform for Write {
    fn perform(&self, world: &mut World) {
        world.resource::<Editor>().handle.focus();
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<Editor>().arrival == Arrival::Ready
    }
}

/// The editor's own undo and redo, for when the app has the keys, as it has after a dialog.
#[derive(PartialEq)]
enum History {
    Undo,
    Redo,
}

impl Perform for History {
    fn perform(&self, world: &mut World) {
        let editor = &world.resource::<Editor>().handle;
        match self {
            Self::Undo => editor.undo(),
            Self::Redo => editor.redo(),
        }
    }
}
