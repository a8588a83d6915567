//! The user's files.

use crate::app::platform::Files;
use crate::input::gather;
use crate::rooms::files::write_atomically;
use crate::system::interrupt::Cancel;
use bevy::tasks::BoxedFuture;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{io, thread};

const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

pub struct Disk;

impl Files for Disk {
    fn read<'a>(&'a self, name: &'a Path) -> BoxedFuture<'a, io::Result<Vec<u8>>> {
        Box::pin(async move { File::open(name).and_then(gather) })
    }

    fn write<'a>(&'a self, name: &'a Path, bytes: Vec<u8>) -> BoxedFuture<'a, io::Result<()>> {
        Box::pin(async move { write_atomically(name, |file| file.write_all(&bytes)) })
    }

    /// Looking, unlike subscribing, also works on network drives and with editors that replace the file.
    fn watch(&self, name: PathBuf, until: Cancel, on_save: Box<dyn Fn() + Send>) {
        let mut known = stamp(&name);
        thread::spawn(move || {
            let mut previous = known;
            while !until.is_cancelled() {
                thread::sleep(BETWEEN_LOOKS);
                let now = stamp(&name);
                // A file that is still being written is left until it has settled.
                if now.is_some() && now == previous && now != known {
                    known = now;
                    on_save();
                }
                previous = now;
            }
        });
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
