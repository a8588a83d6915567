//! The platform in a browser. `host` binds the page's JavaScript functions, and [`Browser`] implements every trait by
//! calling them.

pub mod host;

pub use host::give_way;

use super::editor::{CodeEditor, EditorEvent, EditorView};
use super::{Clipboard, Dialogs, Files, Platform, Storage};
use crate::input::MAX_BYTES;
use bevy::tasks::BoxedFuture;
use js_sys::Uint8Array;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};

pub fn platform() -> Platform {
    let browser = Arc::new(Browser);
    Platform {
        dialogs: browser.clone(),
        files: browser.clone(),
        clipboard: browser.clone(),
        storage: browser.clone(),
        editor: Some(browser),
    }
}

/// Returns the address that links begin with, which is this page's own.
pub fn site_address() -> Option<String> {
    Some(host::address())
}

struct Browser;

impl Dialogs for Browser {
    fn choose_file(&self, _title: String, _extensions: &'static [&'static str]) -> BoxedFuture<'_, Option<PathBuf>> {
        Box::pin(async { host::choose_file().await.as_string().map(PathBuf::from) })
    }

    /// Returns the suggested name without asking, since the browser itself asks where a download goes.
    fn choose_destination(&self, _title: String, suggested_name: String) -> BoxedFuture<'_, Option<PathBuf>> {
        Box::pin(async { Some(suggested_name.into()) })
    }
}

impl Files for Browser {
    fn read<'a>(&'a self, name: &'a Path) -> BoxedFuture<'a, io::Result<Vec<u8>>> {
        Box::pin(async move {
            let bytes = host::read_file(&name.to_string_lossy(), MAX_BYTES + 1).await.map_err(io_error)?;
            Ok(Uint8Array::new(&bytes).to_vec())
        })
    }

    fn write<'a>(&'a self, name: &'a Path, bytes: Vec<u8>) -> BoxedFuture<'a, io::Result<()>> {
        host::download(&name.to_string_lossy(), bytes);
        Box::pin(async { Ok(()) })
    }
}

impl Clipboard for Browser {
    fn paste(&self) -> BoxedFuture<'_, Option<String>> {
        Box::pin(async { host::paste().await.as_string() })
    }

    fn copy(&self, text: String) -> BoxedFuture<'_, bool> {
        Box::pin(async move { host::copy(&text).await.is_truthy() })
    }
}

impl CodeEditor for Browser {
    fn listen(&self, listener: Box<dyn Fn(EditorEvent) + Send + Sync>) {
        let hear = move |json: String| {
            if let Ok(event) = serde_json::from_str::<EditorEvent>(&json) {
                listener(event);
            }
        };
        host::listen_to_editor(Closure::<dyn Fn(String)>::new(hear).into_js_value());
    }

    fn fetch(&self, code_font: &'static [u8], other_font: &'static [u8]) {
        host::fetch_editor(code_font, other_font);
    }

    fn replace(&self, text: &str) {
        host::replace_text(text);
    }

    fn show(&self, view: Option<&EditorView>) {
        host::show_editor(&serde_json::to_string(&view).unwrap_or_default());
    }

    fn focus(&self) {
        host::focus_editor();
    }

    fn undo(&self) {
        host::undo_in_editor();
    }

    fn redo(&self) {
        host::redo_in_editor();
    }

    fn announce(&self, text: &str) {
        host::announce(text);
    }

    fn open_page(&self, address: &str) {
        host::open_page(address);
    }

    fn is_in_webkit(&self) -> bool {
        host::is_webkit()
    }
}

/// Converts a JavaScript exception, and keeps its message.
fn io_error(thrown: JsValue) -> io::Error {
    let message = thrown.dyn_ref::<js_sys::Error>().map(|error| String::from(error.message()));
    io::Error::other(message.unwrap_or_default())
}

/// Keeps the entries in `localStorage`, which may be blocked or full.
impl Storage for Browser {
    fn read<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, io::Result<Vec<u8>>> {
        Box::pin(async move { Ok(host::read_stored(name).map_err(storage_error)?.unwrap_or_default().into()) })
    }

    fn write<'a>(&'a self, name: &'a str, bytes: Vec<u8>) -> BoxedFuture<'a, io::Result<()>> {
        Box::pin(async move { host::write_stored(name, &String::from_utf8_lossy(&bytes)).map_err(storage_error) })
    }

    fn set_aside<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, io::Result<String>> {
        Box::pin(async move {
            let taken = host::stored_names().map_err(storage_error)?;
            let mut places = (1..).map(|number| format!("damaged-{number}-{name}"));
            let place = places.find(|place| !taken.contains(place)).unwrap_or_default();
            Storage::write(self, &place, Storage::read(self, name).await?).await?;
            host::remove_stored(name).map_err(storage_error)?;
            Ok(place)
        })
    }

    fn list<'a>(&'a self, group: &'a str) -> BoxedFuture<'a, Vec<String>> {
        Box::pin(async move {
            let mut names = host::stored_names().unwrap_or_default();
            names.retain(|name| name.starts_with(&format!("{group}/")));
            names.sort();
            names
        })
    }

    fn claim<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, bool> {
        Box::pin(async move { host::claim(name).await.is_truthy() })
    }

    fn remove<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, ()> {
        Box::pin(async move { _ = host::remove_stored(name) })
    }
}

/// Converts an exception from `localStorage`, which means that the storage is either full or blocked.
fn storage_error(thrown: JsValue) -> io::Error {
    let is_full = thrown.dyn_ref::<js_sys::Error>().is_some_and(|error| error.name() == "QuotaExceededError");
    let kind = if is_full { io::ErrorKind::StorageFull } else { io::ErrorKind::PermissionDenied };
    kind.into()
}
