//! What the window asks of the operating system or the browser.
//!
//! The traits here are asynchronous, and deal in names and bytes, so that a browser can implement them too. A
//! [`Platform`] holds one implementation of each. **Files** are the user's own, and **storage** is what the app keeps
//! for itself from one run to the next.
//!
//! | File      | Job                                                     |
//! |-----------|---------------------------------------------------------|
//! | `desktop` | Implements the traits on Linux, macOS and Windows       |
//! | `web`     | Implements the traits in a browser                      |
//! | `editor`  | Defines the code editor that a web page has             |
//! | `jobs`    | Runs futures in the background, and delivers the result |
//! | `pacing`  | Asks for frames only while something is changing        |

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
    app.add_plugins((jobs::plugin, pacing::plugin))
        .add_message::<StorageChanged>()
        .add_systems(PreUpdate, announce_return_of_focus);
}

/// Sent when another window or tab may have written to the storage.
#[derive(Message)]
pub struct StorageChanged;

/// Sends [`StorageChanged`] when the window regains the focus, since the user may have been in another window of the app.
fn announce_return_of_focus(mut focus: MessageReader<WindowFocused>, mut changed: MessageWriter<StorageChanged>) {
    for change in focus.read() {
        if change.focused {
            changed.write(StorageChanged);
        }
    }
}

/// The system's services. Await their futures in a [job](jobs::Jobs).
#[derive(Resource, Clone)]
pub struct Platform {
    pub dialogs: Arc<dyn Dialogs>,
    pub files: Arc<dyn Files>,
    pub clipboard: Arc<dyn Clipboard>,
    pub storage: Arc<dyn Storage>,
    /// A web page's code editor. It is `None` on the desktop, where learners have their own.
    pub editor: Option<Arc<dyn editor::CodeEditor>>,
}

/// The system's file dialogs. Each returns `None` if the user cancels, or if the system has no dialogs.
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
    /// Calls `on_save` whenever another program saves the file, until `until` is cancelled. By default it does nothing,
    /// since a browser cannot watch a file.
    fn watch(&self, _name: PathBuf, _until: Cancel, _on_save: Box<dyn Fn() + Send>) {}
}

pub trait Clipboard: Send + Sync {
    /// Returns the clipboard's text, or `None` if it has none or cannot be read.
    fn paste(&self) -> BoxedFuture<'_, Option<String>>;
    /// Puts the text on the clipboard, and returns whether that worked.
    fn copy(&self, text: String) -> BoxedFuture<'_, bool>;
}

/// Named entries that are kept from one run to the next, such as the settings and the drafts.
pub trait Storage: Send + Sync {
    /// Reads an entry. A missing entry reads as empty.
    fn read<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, io::Result<Vec<u8>>>;
    fn write<'a>(&'a self, name: &'a str, bytes: Vec<u8>) -> BoxedFuture<'a, io::Result<()>>;
    /// Moves a damaged entry to an unused name, and returns its new place, to show to the user.
    fn set_aside<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, io::Result<String>>;
    /// Returns the full names of the entries in a group such as `drafts`, sorted.
    fn list<'a>(&'a self, group: &'a str) -> BoxedFuture<'a, Vec<String>>;
    /// Locks the name for this window until it closes. Returns `false` if another open window holds the lock.
    fn claim<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, bool>;
    /// Removes an entry. On the desktop, this also releases the claim on it.
    fn remove<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, ()>;
}
