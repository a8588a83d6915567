//! Check in a page, where the learner writes Python in an editor that lies over the window.
//!
//! The *desk* holds the learner's program and keeps it in the browser's storage. A *tryout* runs that program in one
//! room, to show what it prints. Each file imports only from those listed before it.
//!
//! | File | Job |
//! |---|---|
//! | `editor` | The editor, and how far it has been loaded |
//! | `pane` | Which half of the screen a phone shows |
//! | `built_in` | The starter and the faulty example |
//! | `tryout` | Running a tryout |
//! | `desk` | Holding, storing and downloading the program |
//! | `desktop_app` | Pointing the learner to the desktop app, for what a page cannot run |
//! | `replacing` | Asking before another program takes the place of the learner's |
//! | `placing` | Putting the editor in its space, with the report's marks |
//! | `listening` | Acting on the editor's news |
//! | `tryout_card`, `screen` | The screen |
//! | `announcing` | Telling a screen reader the result |

mod announcing;
mod built_in;
pub mod desk;
mod desktop_app;
mod editor;
mod listening;
mod pane;
mod placing;
pub mod replacing;
mod screen;
mod tryout;
mod tryout_card;

use super::layout::Layout;
use super::name::{Check, NAME};
use super::running::RunCheck;
use super::{choosing, keys};
use crate::app::platform::editor::CodeEditor;
use crate::app::platform::jobs::Jobs;
use crate::app::platform::{Platform, StorageChanged};
use crate::app::shell::mode::is_in;
use crate::app::shell::opening::TakesFiles;
use crate::app::shell::top_bar::room_button;
use crate::app::state::action::PerformActions;
use crate::app::state::keys::{AddKeys, Menu, Reach, control, shift};
use crate::app::state::status::{Status, tell_message};
use bevy::prelude::*;
use bevy::ui::UiSystems;
use desk::{CopyProgram, Desk, Download};
use editor::{EditorHistory, FetchEditor, FocusEditor, PageEditor};
use replacing::{BringBack, BuiltIn};
use std::sync::Arc;

/// Tests whether Check is laid out for a page, with an editor.
pub fn is_in_use(world: &World) -> bool {
    world.contains_resource::<PageEditor>()
}

/// Lays Check out round this editor, and adds the page's resources, systems and keys.
pub(super) fn install(app: &mut App, handle: Arc<dyn CodeEditor>) {
    let jobs = app.world().resource::<Jobs>().clone();
    let storage = app.world().resource::<Platform>().storage.clone();
    listening::listen(&*handle, jobs, storage);
    let layout = Layout {
        has_editor: true,
        take_program: replacing::take,
        body: screen::body,
        subject: room_button,
        idle_hint: screen::idle_hint,
    };
    app.insert_resource(PageEditor::new(handle))
        .insert_resource(layout)
        .insert_resource(TakesFiles(choosing::open_if_program))
        .init_resource::<Desk>()
        .init_resource::<pane::Pane>()
        .init_resource::<tryout::CurrentTryout>()
        .add_systems(Update, desk::load.run_if(run_once.or_eager(on_message::<StorageChanged>)))
        .add_systems(Update, on_first_visit.run_if(is_in::<Check>.and_then(run_once)))
        .add_systems(Update, (pane::turn_pane, tryout::forget_on_check))
        .add_systems(PostUpdate, announcing::event.pipe(announcing::announce))
        .add_systems(PostUpdate, placing::area.pipe(placing::view).pipe(placing::show).after(UiSystems::PostLayout));
    bind_keys(app);
}

fn bind_keys(app: &mut App) {
    use KeyCode::*;
    keys::bind_shared(app, (control(Enter), RunCheck.into()), vec![tryout::Dismiss.into()]);
    let mut keys = app.keys(NAME, Reach::Screen);
    keys.when(is_in::<Check>);
    keys.add("key-write", [(KeyE, FocusEditor)]).chief();
    keys.add("key-undo", [(control(KeyZ), EditorHistory::Undo), (control(shift(KeyZ)), EditorHistory::Redo)]);
    keys.add("try-out", [(KeyP, tryout::TryOut)]).chief();
    let mut keys = app.keys(NAME, Reach::PastMenus);
    keys.when(is_in::<Check>);
    keys.add("download-program", [(control(KeyS), Download)]).in_menu(Menu::File);
    keys.only_in_menu(Menu::File, "copy-program", CopyProgram);
    keys.only_in_menu(Menu::File, "bring-back-program", BringBack);
    keys.only_in_menu(Menu::File, "open-starter", BuiltIn::Starter);
    keys.only_in_menu(Menu::File, "open-faulty", BuiltIn::Faulty);
}

/// Fills the editor and starts to load it. Nothing is fetched for a visitor who never opens Check.
fn on_first_visit(world: &mut World) {
    desk::fill_if_empty(world);
    world.perform(FetchEditor);
    // A phone shows no idle hints, so the warning that WebKit forgets the program goes in the status line.
    if world.resource::<PageEditor>().handle.is_in_webkit() && world.resource::<Status>().0.is_empty() {
        tell_message(world, "editor-idle-in-webkit");
    }
}
