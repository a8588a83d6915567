//! Runs a program's changed copies by the hundred, in far fewer processes than there are copies.
//!
//! Python and Java have a [`Host`] for that.

mod joining;
mod native;

use super::build_folder::BuildFolder;
use super::host::{Host, Reply};
use super::launcher::Launcher;
use super::program::most_workers;
use super::tools::{Toolbox, Tools};
use crate::judge::Error;
use crate::judge::runners::{Batch, BatchRunner, HOSTS_BATCH, MutantResult};
use crate::judge::source::Source;
use std::ffi::OsString;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Its fields are dropped in order, so its processes end before its folder is removed.
pub struct ProcessBatchRunner {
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

impl ProcessBatchRunner {
    /// There is none if the host does not compile.
    pub fn new(source: Arc<Source>, toolbox: &Toolbox, launcher: Arc<Launcher>) -> Result<Option<Self>, Error> {
        let made_at = Instant::now();
        let folder = BuildFolder::new(&source)?;
        let tools = toolbox.find(source.language, &folder, &launcher)?.for_source(&source);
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

    fn ask_a_host(&self, words: &[OsString], batch: &Batch) -> Result<Vec<MutantResult>, Error> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let host = waiting.map_or_else(|| Host::start(words, &self.folder, &self.launcher), Ok)?;
        let Some(Reply::Ran { stdout, .. }) = host.ask(batch.request(), batch.time, &self.launcher)? else {
            return Ok(Vec::new());
        };
        idle().push(host);
        Ok(String::from_utf8_lossy(&stdout).lines().map(MutantResult::parse).collect())
    }
}

impl BatchRunner for Arc<ProcessBatchRunner> {
    fn workers(&self) -> usize {
        most_workers()
    }

    fn batch_size(&self, time: Duration) -> usize {
        if self.host.is_some() { HOSTS_BATCH } else { self.pace().batch_size(time) }
    }

    fn now(&self) -> Duration {
        self.made_at.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        self.launcher.stop_if_cancelled().is_err()
    }

    async fn run_batch(&self, batch: Batch) -> Result<Vec<MutantResult>, Error> {
        let sifter = self.clone();
        blocking::unblock(move || match (&sifter.host, &sifter.tools) {
            (Some(words), _) => sifter.ask_a_host(words, &batch),
            (None, Tools::Native(compiler)) => native::run_batch(&sifter, compiler, &batch),
            _ => Ok(Vec::new()),
        })
        .await
    }
}
