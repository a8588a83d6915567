//! Reads, writes and watches the user's files.

use crate::app::platform::Files;
use crate::input::read_within_limit;
use crate::rooms::files::write_atomically;
use crate::system::interrupt::Cancel;
use bevy::tasks::BoxedFuture;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{io, thread};

const POLL_INTERVAL: Duration = Duration::from_millis(100);

pub struct Disk;

impl Files for Disk {
    fn read<'a>(&'a self, name: &'a Path) -> BoxedFuture<'a, io::Result<Vec<u8>>> {
        Box::pin(async move { File::open(name).and_then(read_within_limit) })
    }

    fn write<'a>(&'a self, name: &'a Path, bytes: Vec<u8>) -> BoxedFuture<'a, io::Result<()>> {
        Box::pin(async move { write_atomically(name, |file| file.write_all(&bytes)) })
    }

    /// Polls the file. Unlike a subscription, that also works on network drives and with editors that replace the file.
    fn watch(&self, name: PathBuf, until: Cancel, on_save: Box<dyn Fn() + Send>) {
        let mut reported = time_and_size(&name);
        thread::spawn(move || {
            let mut previous = reported;
            while !until.is_cancelled() {
                thread::sleep(POLL_INTERVAL);
                let now = time_and_size(&name);
                // A change counts once two polls agree, so that a file is not read while it is being written.
                if now.is_some() && now == previous && now != reported {
                    reported = now;
                    on_save();
                }
                previous = now;
            }
        });
    }
}

/// Returns the file's time of modification and its length, or `None` if they cannot be read.
fn time_and_size(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
