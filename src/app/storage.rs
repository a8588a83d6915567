//! What is kept from one run to the next: named files in the user's configuration folder.

use crate::input::gather;
use crate::rooms::files::write_atomically;
use crate::text::shown;
use bevy::prelude::*;
use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

/// By default it has no folder, and keeps nothing.
#[derive(Resource, Clone, Default)]
pub struct Storage {
    folder: Option<PathBuf>,
    /// The system releases these locks however the process ends.
    claims: Arc<Mutex<HashMap<String, File>>>,
}

impl Storage {
    pub fn usual() -> Self {
        dirs::config_dir().map(|folder| Self::in_folder(folder.join("robovac"))).unwrap_or_default()
    }

    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder: Some(folder), claims: default() }
    }

    /// What is not there is empty.
    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        match self.path(name).and_then(File::open).and_then(gather) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            read => read,
        }
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_atomically(&self.path_to_write(name)?, |file| file.write_all(bytes))
    }

    /// Gives it a name that nothing else has, and says where it now is.
    pub fn set_aside(&self, name: &str) -> io::Result<String> {
        let path = self.path(name)?;
        let mut places = (1..).map(|number| path.with_file_name(format!("damaged-{number}-{name}")));
        let place = places.find(|place| place.symlink_metadata().is_err()).unwrap_or_default();
        fs::rename(path, &place)?;
        Ok(shown(place))
    }

    /// The whole names of what is in a group such as `drafts`, in order.
    pub fn list(&self, group: &str) -> Vec<String> {
        let files = self.path(group).and_then(fs::read_dir).into_iter().flatten().flatten();
        let mut names: Vec<_> = files.map(|file| format!("{group}/{}", file.file_name().display())).collect();
        names.sort();
        names
    }

    /// Makes the name this window's own until it closes, unless another open window has done so.
    pub fn claim(&self, name: &str) -> bool {
        let mut claims = self.claims.lock().unwrap_or_else(PoisonError::into_inner);
        if claims.contains_key(name) {
            return true;
        }
        let Ok(lock) = self.path_to_write(&lock_of(name)).and_then(File::create) else { return false };
        // A network drive may have no locks at all.
        let is_free = !matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        if is_free {
            claims.insert(name.into(), lock);
        }
        is_free
    }

    /// Gives up the claim on it too.
    pub fn remove(&self, name: &str) {
        let _ = self.path(name).and_then(fs::remove_file);
        self.claims.lock().unwrap_or_else(PoisonError::into_inner).remove(name);
        let _ = self.path(&lock_of(name)).and_then(fs::remove_file);
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?.join(name))
    }

    fn path_to_write(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }
}

fn lock_of(name: &str) -> String {
    format!("{name}.lock")
}
