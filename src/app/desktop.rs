//! The system's file dialogs and clipboard, behind a seam where the tests put their own.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::tasks::block_on;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

#[derive(Resource, Clone, Deref)]
pub struct Desktop(pub Arc<dyn Services>);

/// Each of these may block, so call them from a job.
pub trait Services: Send + Sync {
    /// There is no path if the user cancelled, or if the system has no dialogs.
    fn choose_file(&self, title: &str, extensions: &[&str]) -> Option<PathBuf>;
    fn choose_destination(&self, title: &str, suggested_name: &str) -> Option<PathBuf>;
    fn paste(&self) -> Option<String>;
    fn copy(&self, text: String) -> bool;
}

impl Desktop {
    pub fn native() -> Self {
        Self(Arc::new(Native(default())))
    }
}

struct Native(Mutex<Clipboard>);

impl Services for Native {
    fn choose_file(&self, title: &str, extensions: &[&str]) -> Option<PathBuf> {
        let dialog = rfd::AsyncFileDialog::new().set_title(title);
        let dialog = if extensions.is_empty() { dialog } else { dialog.add_filter(extensions.join(", "), extensions) };
        block_on(dialog.pick_file()).map(PathBuf::from)
    }

    fn choose_destination(&self, title: &str, suggested_name: &str) -> Option<PathBuf> {
        let mut dialog = rfd::AsyncFileDialog::new().set_title(title).set_file_name(suggested_name);
        // With a filter, Windows adds the ending to a name typed without one.
        if let Some((_, extension)) = suggested_name.rsplit_once('.') {
            dialog = dialog.add_filter(extension, &[extension]);
        }
        block_on(dialog.save_file()).map(PathBuf::from)
    }

    fn paste(&self) -> Option<String> {
        self.0.lock().ok()?.fetch_text().poll_result()?.ok()
    }

    fn copy(&self, text: String) -> bool {
        self.0.lock().is_ok_and(|mut clipboard| clipboard.set_text(text).is_ok())
    }
}
