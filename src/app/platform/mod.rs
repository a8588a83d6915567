//! What the window asks of the system. It is all asynchronous, and in names and bytes, so that a browser can answer too.
//!
//! A [`Platform`] holds one of each trait here, from `desktop` or from `web`. [`Jobs`](jobs::Jobs) awaits them in the
//! background, and [`Pacing`](pacing::Pacing) asks for frames while anything is changing.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
pub mod editor;
pub mod jobs;
pub mod pacing;
#[cfg(target_family = "wasm")]
pub mod web;

#[cfg(not(target_family = "wasm"))]
pub use desktop::{give_way, site_address};
#[cfg(target_family = "wasm")]
pub use web::{give_way, site_address};

use crate::system::interrupt::Cancel;
use bevy::prelude::*;
use bevy::tasks::BoxedFuture;
use bevy::window::WindowFocused;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((jobs::plugin, pacing::plugin)).add_message::<StorageChanged>().add_systems(PreUpdate, on_return);
}

/// Another window or tab may have written to the storage.
#[derive(Message)]
pub struct StorageChanged;

fn on_return(mut focus: MessageReader<WindowFocused>, mut changed: MessageWriter<StorageChanged>) {
    changed.write_batch(focus.read().filter(|change| change.focused).map(|_| StorageChanged));
}

/// Await its parts in a [job](jobs::Jobs).
#[derive(Resource, Clone)]
pub struct Platform {
    pub dialogs: Arc<dyn Dialogs>,
    pub files: Arc<dyn Files>,
    pub clipboard: Arc<dyn Clipboard>,
    pub storage: Arc<dyn Storage>,
    /// On the desktop, learners have their own.
    pub editor: Option<Arc<dyn editor::CodeEditor>>,
}

/// There is no name if the user cancelled, or if the system has no dialogs.
pub trait Dialogs: Send + Sync {
    fn choose_file(&self, title: String, extensions: &'static [&'static str]) -> BoxedFuture<'_, Option<PathBuf>>;
    fn choose_destination(&self, title: String, suggested_name: String) -> BoxedFuture<'_, Option<PathBuf>>;
    #[cfg(not(target_family = "wasm"))]
    fn choose_folder(&self, title: String) -> BoxedFuture<'_, Option<PathBuf>>;
}

/// The user's files, by the names that a dialog or a drop gave.
pub trait Files: Send + Sync {
    fn read<'a>(&'a self, name: &'a Path) -> BoxedFuture<'a, io::Result<Vec<u8>>>;
    fn write<'a>(&'a self, name: &'a Path, bytes: Vec<u8>) -> BoxedFuture<'a, io::Result<()>>;
    /// Calls `on_save` whenever another program saves the file, where that can be known.
    fn watch(&self, _name: PathBuf, _until: Cancel, _on_save: Box<dyn Fn() + Send>) {}
}

pub trait Clipboard: Send + Sync {
    fn paste(&self) -> BoxedFuture<'_, Option<String>>;
    /// Says whether it worked.
    fn copy(&self, text: String) -> BoxedFuture<'_, bool>;
}

/// What is kept from one run to the next.
pub trait Storage: Send + Sync {
    /// What is not there is empty.
    fn read<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, io::Result<Vec<u8>>>;
    fn write<'a>(&'a self, name: &'a str, bytes: Vec<u8>) -> BoxedFuture<'a, io::Result<()>>;
    /// Gives it a name that nothing else has, and says where it now is.
    fn set_aside<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, io::Result<String>>;
    /// The whole names of what is in a group such as `drafts`, in order.
    fn list<'a>(&'a self, group: &'a str) -> BoxedFuture<'a, Vec<String>>;
    /// Makes the name this window's own until it closes, unless another open window has done so.
    fn claim<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, bool>;
    /// On the desktop, it gives up the claim too.
    fn remove<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, ()>;
}
