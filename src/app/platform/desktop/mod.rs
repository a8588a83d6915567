//! The platform on Linux, macOS and Windows. The clipboard is in this file.
//!
//! | File        | Job                                                            |
//! |-------------|----------------------------------------------------------------|
//! | `dialogs`   | Opens the system's file dialogs                                |
//! | `disk`      | Reads, writes and watches the user's files                     |
//! | `storage`   | Keeps the storage as files in the configuration folder         |
//! | `graphics`  | Chooses the graphics adapter, and replaces a lost one          |
//! | `icon`      | Gives the window its icon                                      |
//! | `preflight` | Finds out before launch whether a window can be opened at all  |

mod dialogs;
mod disk;
pub mod graphics;
pub mod icon;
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

/// Does nothing. In a browser a long job awaits this to let frames be drawn, but here jobs have threads of their own.
pub async fn give_way() {}

/// Returns the address that links begin with, if this build knows of a site.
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
