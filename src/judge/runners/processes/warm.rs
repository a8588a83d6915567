//! Interpreters that stay running from room to room, since starting one takes far longer than a room does.
//!
//! Each gives the program a fresh start in every room, or says that it cannot. Its requests are the rooms.

use super::build_folder::BuildFolder;
use super::host::{Host, Reply};
use super::launcher::Launcher;
use crate::judge::output::Output;
use crate::judge::{End, Error};
use std::ffi::OsString;
use std::io::Cursor;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A run that needs longer is left to a cold start, which alone can say whether it times out.
const PATIENCE: Duration = Duration::from_millis(500);
/// For a host's first room, which includes its own start.
const FIRST_PATIENCE: Duration = Duration::from_secs(1);
/// After this many hosts have had to be ended, new ones cost more than they save.
const MOST_LOST: usize = 2;

pub struct Hosts {
    words: Vec<OsString>,
    idle: Mutex<Vec<Host>>,
    lost: AtomicUsize,
}

impl Hosts {
    pub fn new(words: Vec<OsString>) -> Self {
        Self { words, idle: Mutex::default(), lost: AtomicUsize::new(0) }
    }

    pub fn run(
        &self,
        folder: &BuildFolder,
        launcher: &Arc<Launcher>,
        input: String,
        time: Duration,
    ) -> Result<Option<Output>, Error> {
        if self.lost.load(Relaxed) >= MOST_LOST {
            return Ok(None);
        }
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let patience = if waiting.is_some() { PATIENCE } else { FIRST_PATIENCE };
        let host = waiting.map_or_else(|| Host::start(&self.words, folder, launcher), Ok)?;
        let began = Instant::now();
        let output = match host.ask(input, patience.min(time / 2), launcher)? {
            Some(Reply::Ran { code, stdout, stderr }) => {
                Some(Output::new(End::Exited(code), Cursor::new(stdout), Cursor::new(stderr), began.elapsed())?)
            }
            Some(Reply::Cold) => None,
            lost => {
                self.lost.fetch_add(if lost.is_some() { MOST_LOST } else { 1 }, Relaxed);
                return Ok(None);
            }
        };
        idle().push(host);
        Ok(output)
    }
}
