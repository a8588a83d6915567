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

/// Returns at once, and the browser then calls for each frame.
pub fn run_in_page() {
    let window = Window {
        canvas: Some("#app".into()),
        fit_canvas_to_parent: true,
        // Until it has been fitted. The usual size, times a phone's density, is more than many phones can draw.
        resolution: (320, 320).into(),
        // The page holds back only what the app has a use for.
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
    app.add_plugins(bevy_plugins(window, default())).insert_resource(RenderErrorHandler(stop));
    install(&mut app, launch, web::platform());
    app.add_systems(Startup, listen).add_systems(Last, (describe_page, remember_mode, show_app)).run();
}

fn stop(_: &RenderError, _: &mut World, _: &mut World) -> RenderErrorPolicy {
    host::show_stopped();
    RenderErrorPolicy::StopRendering
}

fn listen(keys: Res<Keys>, jobs: Res<Jobs>) {
    let chords = keys.chords().map(|chord| format!("{}{:?}", chord.modifier_names(), chord.key));
    let [for_storage, for_drops, for_pastes] = [(); 3].map(|()| jobs.clone());
    let on_storage =
        Closure::<dyn Fn()>::new(move || for_storage.post(|world| _ = world.write_message(StorageChanged)));
    let on_drop = move |name: String| for_drops.post(|world| arrive(world, Some(OpenFile(name.into()).into())));
    let on_paste = move || for_pastes.post(|world| arrive(world, action_of(world, control(KeyCode::KeyV))));
    let (on_drop, on_paste) = (Closure::<dyn Fn(String)>::new(on_drop), Closure::<dyn Fn()>::new(on_paste));
    host::listen(chords.collect(), on_drop.into_js_value(), on_paste.into_js_value(), on_storage.into_js_value());
}

fn arrive(world: &mut World, action: Option<Action>) {
    take_over(world);
    if let Some(action) = action.filter(|_| !world.resource::<Overlay>().is_asking()) {
        world.perform(Close);
        world.perform_for_user(action);
    }
}

fn describe_page(
    window: Single<&Window>,
    settings: Res<Settings>,
    document: Res<Document>,
    desk: Res<Desk>,
    exports: Res<Exports>,
) {
    let has_unsaved_work = document.has_unsaved_edits() || desk.cannot_be_stored || exports.least_progress().is_some();
    host::describe_page(&window.title, settings.language.id(), has_unsaved_work);
}

fn remember_mode(modes: Res<Modes>, mut remembered: Local<&'static str>) {
    let name = modes.current().name();
    if name != *remembered && host::remember_mode(name).is_ok() {
        *remembered = name;
    }
}

fn show_app(frame: Res<FrameCount>) {
    if frame.0 == FIRST_WHOLE_FRAME {
        host::show_app();
    }
}
