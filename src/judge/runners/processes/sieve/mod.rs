//! Runs a program's changed copies by the hundred, in far fewer processes than there are copies.
//!
//! Python and Java have a [`Host`] for that. Its request is a list of fields, each ended by a NUL: the number of rooms; each room's
//! steps, answer and input; and then each copy's scored rooms and text. It prints a line for each copy, of a 1 for each room
//! passed and a 0 for each failed, or `x` if it does not build. It may leave out those that follow the third to pass every room.

mod joining;
mod native;

use super::build_folder::BuildFolder;
use super::host::{Host, Reply};
use super::launcher::Launcher;
use super::program::most_workers;
use super::tools::{Toolbox, Tools};
use crate::judge::Error;
use crate::judge::runners::{Batch, Marks, Sieve};
use crate::judge::source::Source;
use std::ffi::OsString;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const HOSTS_BATCH: usize = 100;

/// Its fields are dropped in order, so its processes end before its folder is removed.
pub struct Sifter {
    idle: Mutex<Vec<Host>>,
    launcher: Arc<Launcher>,
    folder: BuildFolder,
    source: Arc<Source>,
    tools: Tools,
    /// What starts a host. C and C++ have none.
    host: Option<Vec<OsString>>,
    made_at: Instant,
    pace: Mutex<native::Pace>,
}

impl Sifter {
    /// There is none if the host does not compile.
    pub fn new(source: Arc<Source>, toolbox: &Toolbox, launcher: Arc<Launcher>) -> Result<Option<Self>, Error> {
        let made_at = Instant::now();
        let folder = BuildFolder::new(&source)?;
        let tools = toolbox.find(source.language, &folder, &launcher)?;
        let host = tools.sieve_host(&source, &folder, &launcher)?;
        let can_sift = host.is_some() || matches!(tools, Tools::Native(_));
        Ok(can_sift.then(|| Self {
            idle: Mutex::default(),
            launcher,
            folder,
            source,
            tools,
            host,
            made_at,
            pace: Mutex::default(),
        }))
    }

    fn pace(&self) -> MutexGuard<'_, native::Pace> {
        self.pace.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn ask_a_host(&self, words: &[OsString], batch: &Batch) -> Result<Vec<Marks>, Error> {
        let mut request = format!("{}\0", batch.hurdles.len());
        request.extend(batch.hurdles.iter().map(|room| format!("{}\0{}\0{}\0", room.steps, room.answer, room.input)));
        request.extend(
            batch.copies.iter().map(|copy| format!("{}\0{}\0", copy.scored_rooms, copy.text.replace('\0', " "))),
        );
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let host = waiting.map_or_else(|| Host::start(words, &self.folder, &self.launcher), Ok)?;
        let Some(Reply::Ran { stdout, .. }) = host.ask(request, batch.time, &self.launcher)? else {
            return Ok(Vec::new());
        };
        idle().push(host);
        let marks = |line: &str| match line {
            "x" => Marks::NotBuilt,
            _ => Marks::Passes(line.chars().map(|mark| mark == '1').collect()),
        };
        Ok(String::from_utf8_lossy(&stdout).lines().map(marks).collect())
    }
}

impl Sieve for Arc<Sifter> {
    fn workers(&self) -> usize {
        most_workers()
    }

    fn batch_size(&self, time: Duration) -> usize {
        if self.host.is_some() { HOSTS_BATCH } else { self.pace().batch_size(time) }
    }

    fn now(&self) -> Duration {
        self.made_at.elapsed()
    }

    async fn sift(&self, batch: Batch) -> Result<Vec<Marks>, Error> {
        let sifter = self.clone();
        blocking::unblock(move || match (&sifter.host, &sifter.tools) {
            (Some(words), _) => sifter.ask_a_host(words, &batch),
            (None, Tools::Native(compiler)) => native::sift(&sifter, compiler, &batch),
            _ => Ok(Vec::new()),
        })
        .await
    }
}
