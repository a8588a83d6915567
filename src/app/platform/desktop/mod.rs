//! The platform on Linux, macOS and Windows.

mod dialogs;
pub mod graphics;
pub mod preflight;
mod storage;

pub use storage::ConfigFolder;

use super::{Clipboard, Files, Platform};
use crate::input::gather;
use crate::rooms::files::write_atomically;
use bevy::prelude::*;
use bevy::tasks::BoxedFuture;
use dialogs::SystemDialogs;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};

pub fn platform(world: &mut World, storage: ConfigFolder) -> Platform {
    Platform {
        dialogs: Arc::new(SystemDialogs::of_window(world)),
        files: Arc::new(Disk),
        clipboard: Arc::new(SystemClipboard::default()),
        storage: Arc::new(storage),
    }
}

pub struct Disk;

impl Files for Disk {
    fn read<'a>(&'a self, name: &'a Path) -> BoxedFuture<'a, io::Result<Vec<u8>>> {
        Box::pin(async move { File::open(name).and_then(gather) })
    }

    fn write<'a>(&'a self, name: &'a Path, bytes: Vec<u8>) -> BoxedFuture<'a, io::Result<()>> {
        Box::pin(async move { write_atomically(name, |file| file.write_all(&bytes)) })
    }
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
