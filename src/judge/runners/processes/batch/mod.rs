//! Runs a program's mutants in batches, in far fewer processes than there are mutants.
//!
//! Python and Java mutants are sent to a [`Host`], which is an interpreter that stays running between batches.
//! C and C++ mutants are compiled together into one executable.
//!
//! | File | Job |
//! |---|---|
//! | `joining` | Writes a batch of C or C++ mutants as one source file |
//! | `native` | Builds that file, and runs it in each test case |
//! | `spare` | Keeps a Java host from a check for its search |

mod joining;
mod native;
mod spare;

pub use spare::Spare;

use super::build_folder::{BuildFolder, COMPILER_LIMITS};
use super::host::{Host, Reply};
use super::launcher::Launcher;
use super::program::{self, Build, Launchable, most_workers};
use super::tools::{Toolbox, Tools};
use crate::judge::Error;
use crate::judge::code::portability::as_on_linux;
use crate::judge::runners::{Batch, BatchRunner, Built, MutantResult};
use crate::judge::source::Source;
use crate::system::Os;
use std::ffi::OsString;
use std::sync::atomic::AtomicBool;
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
    /// The program is in C++, and has failed to compile with the stand-in for `<iostream>`.
    needs_real_streams: AtomicBool,
    made_at: Instant,
}

impl ProcessBatchRunner {
    /// Prepares to run a program's mutants. Returns `None` if the language has no way to.
    pub fn new(source: Arc<Source>, toolbox: &Toolbox, launcher: Arc<Launcher>) -> Result<Option<Self>, Error> {
        let folder = BuildFolder::new(&source)?;
        let tools = toolbox.find(source.language, &folder, &launcher)?.for_source(&source);
        let host_command = tools.batch_host(&source, &folder, &launcher)?;
        // The first host starts while the first edits are being made.
        let first_host = host_command.as_ref().map(|command| Host::start(command, &folder, &launcher)).transpose()?;
        let can_run_batches = host_command.is_some() || matches!(tools, Tools::Native(_));
        Ok(can_run_batches.then(|| Self {
            idle_hosts: Vec::from_iter(first_host).into(),
            launcher,
            folder,
            source,
            tools,
            host_command,
            needs_real_streams: AtomicBool::new(false),
            made_at: Instant::now(),
        }))
    }

    /// Builds one mutant as its program was built. In Java a host does that, since its compiler is already loaded.
    pub fn build_alone(&self, mutant: Arc<Source>, toolbox: Arc<Toolbox>) -> Result<Built<Arc<Launchable>>, Error> {
        if matches!(self.tools, Tools::Java { .. }) {
            let folder = BuildFolder::new(&mutant)?;
            if self.compile_java(&folder, &[folder.source_file()])? {
                let argv = self.tools.recipe(&mutant, &folder)?.run;
                let build = Build { source: mutant, folder, tools: self.tools.clone(), toolbox };
                return Ok(Built::Executable(Launchable::of_build(build, argv, self.launcher.clone()).into()));
            }
        }
        program::build(mutant, toolbox, self.launcher.clone())
    }

    /// Has a Java host compile some files of another folder, into that folder. Returns whether they compiled.
    pub fn compile_java(&self, folder: &BuildFolder, files: &[&str]) -> Result<bool, Error> {
        let mut request = "javac\0-proc:none\0-encoding\0UTF-8\0-d\0".to_owned();
        for name in ["."].iter().chain(files) {
            request += &format!("{}\0", folder.path(name).display());
        }
        Ok(matches!(self.ask_a_host(request, COMPILER_LIMITS.time)?, Some(Reply::Ran { code: 0, .. })))
    }

    /// Sends a request to an idle host, or to a new one. A host that does not reply is dropped.
    fn ask_a_host(&self, request: String, time: Duration) -> Result<Option<Reply>, Error> {
        let Some(command) = &self.host_command else { return Ok(None) };
        let idle_hosts = || self.idle_hosts.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle_hosts().pop();
        let host = match waiting {
            Some(host) => host,
            None => Host::start(command, &self.folder, &self.launcher)?,
        };
        let reply = host.ask(request, time, &self.launcher)?;
        if reply.is_some() {
            idle_hosts().push(host);
        }
        Ok(reply)
    }

    fn run(&self, mut batch: Batch) -> Result<Vec<MutantResult>, Error> {
        for mutant in &mut batch.mutants {
            *mutant = as_on_linux(mutant, self.source.language, Os::CURRENT);
        }
        if let Tools::Native(compiler) = &self.tools {
            return native::run_batch(self, compiler, &batch);
        }
        let Some(Reply::Ran { stdout, .. }) = self.ask_a_host(batch.request(), batch.time)? else {
            return Ok(Vec::new());
        };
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
        blocking::unblock(move || runner.run(batch)).await
    }
}
