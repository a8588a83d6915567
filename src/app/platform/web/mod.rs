//! The platform in a browser.

pub mod host;
mod storage;

pub use host::give_way;

use super::{Clipboard, Dialogs, Files, Platform};
use crate::input::MAX_BYTES;
use bevy::tasks::BoxedFuture;
use js_sys::Uint8Array;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use wasm_bindgen::{JsCast, JsValue};

pub fn platform() -> Platform {
    let browser = Arc::new(Browser);
    Platform { dialogs: browser.clone(), files: browser.clone(), clipboard: browser.clone(), storage: browser }
}

pub fn site_address() -> Option<String> {
    Some(host::address())
}

struct Browser;

impl Dialogs for Browser {
    fn choose_file(&self, _title: String, _extensions: &'static [&'static str]) -> BoxedFuture<'_, Option<PathBuf>> {
        Box::pin(async { host::choose_file().await.as_string().map(PathBuf::from) })
    }

    /// Where a download goes is the browser's to ask.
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

fn io_error(thrown: JsValue) -> io::Error {
    let message = thrown.dyn_ref::<js_sys::Error>().map(|error| String::from(error.message()));
    io::Error::other(message.unwrap_or_default())
}
