//! The system's own file dialogs.

use crate::app::platform::Dialogs;
use crate::system::Os;
use bevy::prelude::*;
use bevy::tasks::BoxedFuture;
use bevy::window::RawHandleWrapperHolder;
use std::path::PathBuf;

pub struct SystemDialogs {
    window: Option<RawHandleWrapperHolder>,
}

impl SystemDialogs {
    pub fn of_window(world: &mut World) -> Self {
        Self { window: world.query::<&RawHandleWrapperHolder>().single(world).ok().cloned() }
    }

    /// Starts a dialog with this title.
    fn dialog(&self, title: String) -> rfd::AsyncFileDialog {
        let dialog = rfd::AsyncFileDialog::new().set_title(title);
        // On Windows, a dialog with no owner falls behind the window.
        if Os::CURRENT == Os::Windows
            && let Some(window) = self.window.as_ref().and_then(|window| window.0.lock().ok()?.clone())
        {
            // SAFETY: Windows lets any thread name a window as an owner, and the wrapper keeps it alive.
            return dialog.set_parent(&unsafe { window.get_handle() });
        }
        dialog
    }
}

impl Dialogs for SystemDialogs {
    fn choose_file(&self, title: String, extensions: &'static [&'static str]) -> BoxedFuture<'_, Option<PathBuf>> {
        let mut dialog = self.dialog(title);
        if !extensions.is_empty() {
            dialog = dialog.add_filter(extensions.join(", "), extensions);
        }
        Box::pin(async { dialog.pick_file().await.map(PathBuf::from) })
    }

    fn choose_folder(&self, title: String) -> BoxedFuture<'_, Option<PathBuf>> {
        let dialog = self.dialog(title);
        Box::pin(async { dialog.pick_folder().await.map(PathBuf::from) })
    }

    fn choose_destination(&self, title: String, suggested_name: String) -> BoxedFuture<'_, Option<PathBuf>> {
        let mut dialog = self.dialog(title).set_file_name(&suggested_name);
        // With a filter, Windows adds the extension to a name typed without one.
        if let Some((_, extension)) = suggested_name.rsplit_once('.') {
            dialog = dialog.add_filter(extension, &[extension]);
        }
        Box::pin(async { dialog.save_file().await.map(PathBuf::from) })
    }
}
