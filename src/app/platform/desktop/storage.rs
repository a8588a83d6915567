//! Storage as files in the user's configuration folder.

use crate::app::platform::Storage;
use crate::input::read_within_limit;
use crate::rooms::files::write_atomically;
use crate::words::text::shown;
use bevy::tasks::BoxedFuture;
use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

/// A folder with a file for each entry. The default value has no folder, and stores nothing.
#[derive(Default)]
pub struct ConfigFolder {
    folder: Option<PathBuf>,
    /// The lock file of each claimed name. The system releases these locks however the process ends.
    claims: Mutex<HashMap<String, File>>,
}

impl ConfigFolder {
    /// Returns the storage in `robovac`, under the system's configuration folder.
    pub fn usual() -> Self {
        dirs::config_dir().map(|folder| Self::at(folder.join("robovac"))).unwrap_or_default()
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..Self::default() }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?.join(name))
    }

    /// Returns the entry's path, after creating the folders that lead to it.
    fn path_to_write(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name)?;
        if let Some(parent) = path.parent() {
            fs::create_dir_all(parent)?;
        }
        Ok(path)
    }
}

impl Storage for ConfigFolder {
    fn read<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, io::Result<Vec<u8>>> {
        Box::pin(async move {
            match self.path(name).and_then(File::open).and_then(read_within_limit) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
                read => read,
            }
        })
    }

    fn write<'a>(&'a self, name: &'a str, bytes: Vec<u8>) -> BoxedFuture<'a, io::Result<()>> {
        Box::pin(async move { write_atomically(&self.path_to_write(name)?, |file| file.write_all(&bytes)) })
    }

    fn set_aside<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, io::Result<String>> {
        Box::pin(async move {
            let path = self.path(name)?;
            let folder = self.path("")?;
            let mut places = (1..).map(|number| folder.join(format!("damaged-{number}-{}", name.replace('/', "-"))));
            let place = places.find(|place| place.symlink_metadata().is_err()).unwrap_or_default();
            fs::rename(path, &place)?;
            Ok(shown(place))
        })
    }

    fn list<'a>(&'a self, group: &'a str) -> BoxedFuture<'a, Vec<String>> {
        Box::pin(async move {
            let Ok(files) = self.path(group).and_then(fs::read_dir) else { return Vec::new() };
            let mut names: Vec<_> =
                files.flatten().map(|file| format!("{group}/{}", file.file_name().display())).collect();
            names.sort();
            names
        })
    }

    fn claim<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, bool> {
        Box::pin(async move {
            let mut claims = self.claims.lock().unwrap_or_else(PoisonError::into_inner);
            if claims.contains_key(name) {
                return true;
            }
            // A read-only folder has no locks, and a network drive may have none. The claim then succeeds.
            let Ok(lock) = self.path_to_write(&lock_name(name)).and_then(File::create) else { return true };
            let is_free = !matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
            if is_free {
                claims.insert(name.into(), lock);
            }
            is_free
        })
    }

    fn remove<'a>(&'a self, name: &'a str) -> BoxedFuture<'a, ()> {
        Box::pin(async move {
            let _ = self.path(name).and_then(fs::remove_file);
            self.claims.lock().unwrap_or_else(PoisonError::into_inner).remove(name);
            let _ = self.path(&lock_name(name)).and_then(fs::remove_file);
        })
    }
}

fn lock_name(name: &str) -> String {
    format!("{name}.lock")
}
