//! The system's file dialogs and clipboard, behind a seam where the tests put their own.

use crate::system::Os;
use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::window::RawHandleWrapperHolder;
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
    pub fn native(world: &mut World) -> Self {
        let window = world.query::<&RawHandleWrapperHolder>().single(world).ok().cloned();
        Self(Arc::new(Native { clipboard: default(), window }))
    }
}

struct Native {
    clipboard: Mutex<Clipboard>,
    window: Option<RawHandleWrapperHolder>,
}

impl Native {
    fn dialog(&self, title: &str) -> rfd::AsyncFileDialog {
        let dialog = rfd::AsyncFileDialog::new().set_title(title);
        let window = self.window.as_ref().and_then(|window| window.0.lock().ok()?.clone());
        // On Windows, a dialog with no owner falls behind the window.
        match window.filter(|_| Os::CURRENT == Os::Windows) {
            // SAFETY: Windows lets any thread name a window as an owner, and the wrapper keeps it alive.
            Some(window) => dialog.set_parent(&unsafe { window.get_handle() }),
            None => dialog,
        }
    }
}

impl Services for Native {
    fn choose_file(&self, title: &str, extensions: &[&str]) -> Option<PathBuf> {
        let dialog = self.dialog(title);
        let dialog = if extensions.is_empty() { dialog } else { dialog.add_filter(extensions.join(", "), extensions) };
        block_on(dialog.pick_file()).map(PathBuf::from)
    }

    fn choose_destination(&self, title: &str, suggested_name: &str) -> Option<PathBuf> {
        let mut dialog = self.dialog(title).set_file_name(suggested_name);
        // With a filter, Windows adds the ending to a name typed without one.
        if let Some((_, extension)) = suggested_name.rsplit_once('.') {
            dialog = dialog.add_filter(extension, &[extension]);
        }
        block_on(dialog.save_file()).map(PathBuf::from)
    }

    fn paste(&self) -> Option<String> {
        self.clipboard.lock().ok()?.fetch_text().poll_result()?.ok()
    }

    fn copy(&self, text: String) -> bool {
        self.clipboard.lock().is_ok_and(|mut clipboard| clipboard.set_text(text).is_ok())
    }
}
