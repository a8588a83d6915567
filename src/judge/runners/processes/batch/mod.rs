//! Runs a program's mutants in batches, in far fewer processes than there are mutants.
//!
//! Python and Java mutants are sent to a [`Host`], which is an interpreter that stays running between batches.
//! C and C++ mutants are compiled together into one executable.
//!
//! | File | Job |
//! |---|---|
//! | `joining` | Writes a batch of C or C++ mutants as one source file |
//! | `native` | Builds that file, and runs it in each test case |

mod joining;
mod native;

use super::build_folder::BuildFolder;
use super::host::{Host, Reply};
use super::launcher::Launcher;
use super::program::most_workers;
use super::tools::{Toolbox, Tools};
use crate::judge::Error;
use crate::judge::runners::{Batch, BatchRunner, MutantResult};
use crate::judge::source::Source;
use std::ffi::OsString;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// The desktop's batch runner. Its fields are dropped in order, so its processes end before its folder is removed.
pub struct ProcessBatchRunner {
    idle_hosts: Mutex<Vec<Host>>,
    launcher: Arc<Launcher>,
    folder: BuildFolder,
    source: Arc<Source>,
    tools: Tools,
    /// The command that starts a host, or `None` for C and C++.
    host_command: Option<Vec<OsString>>,
    made_at: Instant,
}

impl ProcessBatchRunner {
    /// Prepares to run a program's mutants. Returns `None` if the language has no host, or its host does not compile.
    pub fn new(source: Arc<Source>, toolbox: &Toolbox, launcher: Arc<Launcher>) -> Result<Option<Self>, Error> {
        let made_at = Instant::now();
        let folder = BuildFolder::new(&source)?;
        let tools = toolbox.find(source.language, &folder, &launcher)?.for_source(&source);
        let host_command = tools.batch_host(&source, &folder, &launcher)?;
        let can_run_batches = host_command.is_some() || matches!(tools, Tools::Native(_));
        Ok(can_run_batches.then(|| Self {
            idle_hosts: Mutex::default(),
            launcher,
            folder,
            source,
            tools,
            host_command,
            made_at,
        }))
    }

    /// Runs a batch on an idle host, or on a new one. Returns no results if the host does not reply, and drops that host.
    fn run_on_host(&self, command: &[OsString], batch: &Batch) -> Result<Vec<MutantResult>, Error> {
        let idle_hosts = || self.idle_hosts.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle_hosts().pop();
        let host = match waiting {
            Some(host) => host,
            None => Host::start(command, &self.folder, &self.launcher)?,
        };
        let Some(Reply::Ran { stdout, .. }) = host.ask(batch.request(), batch.time, &self.launcher)? else {
            return Ok(Vec::new());
        };
        idle_hosts().push(host);
        Ok(String::from_utf8_lossy(&stdout).lines().map(MutantResult::parse).collect())
    }
}

impl BatchRunner for Arc<ProcessBatchRunner> {
    fn workers(&self) -> usize {
        most_workers()
    }

    fn now(&self) -> Duration {
        self.made_at.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        self.launcher.stop_if_cancelled().is_err()
    }

    async fn run_batch(&self, batch: Batch) -> Result<Vec<MutantResult>, Error> {
        let runner = self.clone();
        blocking::unblock(move || match (&runner.host_command, &runner.tools) {
            (Some(command), _) => runner.run_on_host(command, &batch),
            (None, Tools::Native(compiler)) => native::run_batch(&runner, compiler, &batch),
            _ => Ok(Vec::new()),
        })
        .await
    }
}
