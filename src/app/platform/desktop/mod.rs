//! The platform on Linux, macOS and Windows.

mod dialogs;
mod disk;
pub mod graphics;
pub mod preflight;
mod storage;

pub use disk::Disk;
pub use storage::ConfigFolder;

use super::{Clipboard, Platform};
use bevy::prelude::*;
use bevy::tasks::BoxedFuture;
use dialogs::SystemDialogs;
use std::sync::{Arc, Mutex};

pub fn platform(world: &mut World, storage: ConfigFolder) -> Platform {
    Platform {
        dialogs: Arc::new(SystemDialogs::of_window(world)),
        files: Arc::new(Disk),
        clipboard: Arc::new(SystemClipboard::default()),
        storage: Arc::new(storage),
        editor: None,
    }
}

/// Jobs have threads of their own here, so there is nobody to give way to.
pub async fn give_way() {}

pub fn site_address() -> Option<String> {
    crate::rooms::link::site().map(String::from)
}

#[derive(Default)]
struct SystemClipboard(Mutex<bevy::clipboard::Clipboard>);

impl Clipboard for SystemClipboard {
    fn paste(&self) -> BoxedFuture<'_, Option<String>> {
        Box::pin(async { self.0.lock().ok()?.fetch_text().poll_result()?.ok() })
    }

    fn copy(&self, text: String) -> BoxedFuture<'_, bool> {
        Box::pin(async { self.0.lock().is_ok_and(|mut clipboard| clipboard.set_text(text).is_ok()) })
    }
}
