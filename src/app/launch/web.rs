//! The app in a page's canvas.

use super::{Launch, bevy_plugins, install};
use crate::app::modes::check::page::desk::Desk;
use crate::app::platform::StorageChanged;
use crate::app::platform::jobs::Jobs;
use crate::app::platform::web::{self, host};
use crate::app::shell::dialog::{Close, Overlay};
use crate::app::shell::export::Exports;
use crate::app::shell::input::{action_of, take_over};
use crate::app::shell::mode::Modes;
use crate::app::shell::opening::{OpenFile, Opening};
use crate::app::state::action::{Action, PerformActions};
use crate::app::state::document::{Document, RoomName};
use crate::app::state::keys::{Keys, control};
use crate::app::state::settings::Settings;
use crate::rooms::link::Link;
use crate::rooms::opening::RoomSource;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use wasm_bindgen::prelude::*;

/// Before this frame the layout has not settled, and the page's own picture stays in front.
const FIRST_WHOLE_FRAME: u32 = 4;

/// Starts the app and returns at once. The browser then calls it for each frame.
pub fn run_in_page() {
    let window = Window {
        canvas: Some("#app".into()),
        fit_canvas_to_parent: true,
        // This size lasts until the canvas is fitted. The usual size, times a phone's density, is more than many phones
        // can draw.
        resolution: (320, 320).into(),
        // The page itself suppresses the browser's handling, and only of the events that the app uses.
        prevent_default_event_handling: false,
        // Taking the focus would scroll the page that has embedded this one.
        focused: !host::is_embedded(),
        ..default()
    };
    let address = host::end_of_address();
    let source = RoomSource::Link(Link::parse(&address));
    let launch = Launch {
        opening: Some(Opening::new(RoomName::Given(source.name()), source.open())),
        is_linked: Link::find(&address).is_some(),
        reloaded_in: host::remembered_mode(),
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(bevy_plugins(window, default())).insert_resource(RenderErrorHandler(stop_rendering));
    install(&mut app, launch, web::platform());
    app.add_systems(Startup, listen).add_systems(Last, (describe_page, remember_mode, show_app)).run();
}

/// Has the page say that the app has stopped, after any error of the renderer.
fn stop_rendering(_: &RenderError, _: &mut World, _: &mut World) -> RenderErrorPolicy {
    host::show_stopped();
    RenderErrorPolicy::StopRendering
}

/// Gives the page the table of keys, and the callbacks for a drop, a paste and a change to the storage.
fn listen(keys: Res<Keys>, jobs: Res<Jobs>) {
    let chords = keys.chords().map(|chord| format!("{}{:?}", chord.modifier_names(), chord.key));

    let drop_jobs = jobs.clone();
    let on_drop = Closure::<dyn Fn(String)>::new(move |name: String| {
        drop_jobs.post(|world| perform_from_page(world, Some(OpenFile(name.into()).into())));
    });
    let paste_jobs = jobs.clone();
    let on_paste = Closure::<dyn Fn()>::new(move || {
        paste_jobs.post(|world| perform_from_page(world, action_of(world, control(KeyCode::KeyV))));
    });
    let storage_jobs = jobs.clone();
    let on_storage = Closure::<dyn Fn()>::new(move || {
        storage_jobs.post(|world| _ = world.write_message(StorageChanged));
    });
    host::listen(chords.collect(), on_drop.into_js_value(), on_paste.into_js_value(), on_storage.into_js_value());
}

/// Performs the action of a drop or a paste. It closes any menu first, and does nothing while a question is open.
fn perform_from_page(world: &mut World, action: Option<Action>) {
    take_over(world);
    let Some(action) = action else { return };
    if !world.resource::<Overlay>().is_asking() {
        world.perform(Close);
        world.perform_for_user(action);
    }
}

/// Tells the page its title and language, and whether leaving it would lose any work.
fn describe_page(
    window: Single<&Window>,
    settings: Res<Settings>,
    document: Res<Document>,
    desk: Res<Desk>,
    exports: Res<Exports>,
) {
    let has_unsaved_work = document.has_unsaved_edits() || desk.cannot_be_stored || exports.is_running();
    host::describe_page(&window.title, settings.language.id(), has_unsaved_work);
}

/// Has the page remember the current mode, so that a reload returns to it.
fn remember_mode(modes: Res<Modes>, mut remembered: Local<&'static str>) {
    let name = modes.current().name();
    if name != *remembered && host::remember_mode(name).is_ok() {
        *remembered = name;
    }
}

/// Has the page take its own picture away, once the app has drawn a whole frame.
fn show_app(frame: Res<FrameCount>) {
    if frame.0 == FIRST_WHOLE_FRAME {
        host::show_app();
    }
}
