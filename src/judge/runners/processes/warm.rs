//! Makes warm runs, in a pool of [`Host`]s. Starting an interpreter takes far longer than running one room does.
//!
//! Each request is a room. The host gives the program a fresh state in every room, or replies that it cannot.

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

/// A warm run may take this long, or a quarter of the time limit if that is longer.
const LEAST_TIMEOUT: Duration = Duration::from_millis(500);
/// Warm runs stop after this many hosts have had to be ended, since new ones then cost more than they save.
const MOST_LOST: usize = 2;

/// A pool of hosts for one program. A host is started whenever none is idle.
pub struct Hosts {
    argv: Vec<OsString>,
    idle: Mutex<Vec<Host>>,
    /// Counts the hosts that died or had to be ended.
    lost: AtomicUsize,
}

impl Hosts {
    pub fn new(argv: Vec<OsString>) -> Self {
        Self { argv, idle: Mutex::default(), lost: AtomicUsize::new(0) }
    }

    /// Runs the program warm on `input`. Returns `None` if the room must be run cold instead.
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
        // A slow run is left to a cold start, since only that can say whether it times out. A host's first room gets
        // longer, because it includes the host's own start.
        let timeout = if waiting.is_some() { (time / 4).max(LEAST_TIMEOUT).min(time / 2) } else { time / 2 };
        let host = match waiting {
            Some(host) => host,
            None => Host::start(&self.argv, folder, launcher)?,
        };
        let began = Instant::now();
        let output = match host.ask(input, timeout, launcher)? {
            Some(Reply::Ran { code, stdout, stderr }) => {
                Some(Output::new(End::Exited(code), Cursor::new(stdout), Cursor::new(stderr), began.elapsed())?)
            }
            Some(Reply::Cold) => None,
            Some(Reply::Never) => {
                // No other host could run this program either.
                self.lost.fetch_add(MOST_LOST, Relaxed);
                return Ok(None);
            }
            None => {
                self.lost.fetch_add(1, Relaxed);
                return Ok(None);
            }
        };
        idle().push(host);
        Ok(output)
    }
}
