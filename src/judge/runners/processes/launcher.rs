//! Runs one process within limits of time, output and memory.
//!
//! All three streams are unnamed temporary files, not pipes. Nothing can then block on a program that
//! never reads or on a child that holds a stream open, and `/dev/stdin` opens as it does on a judge.

use crate::judge::output::{Output, STDOUT_LIMIT};
use crate::judge::{End, Error};
use crate::system::interrupt::Cancel;
use crate::system::{self, Watchdog};
use crate::words::text::shown;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A judge ignores standard error, so there is room here for plenty of debugging.
const STDERR_LIMIT: u64 = 32 << 20;
const MEMORY_POLL: Duration = Duration::from_millis(40);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mib: u64,
}

/// An [`Output`] with the whole of its streams.
pub struct Ran {
    pub end: End,
    pub stdout: File,
    pub stderr: File,
    pub elapsed: Duration,
}

/// Starts the processes of one check, and ends any that remain when it is dropped.
pub struct Launcher {
    cancel: Cancel,
    tag: String,
    launches: AtomicUsize,
    watchdog: Mutex<Watchdog>,
}

/// A process, which is ended with all its children when this is dropped.
pub struct Running {
    child: Box<dyn ChildWrapper>,
    tag: String,
    launcher: Arc<Launcher>,
}

impl Launcher {
    pub fn new(cancel: Cancel) -> io::Result<Arc<Self>> {
        static CHECKS: AtomicUsize = AtomicUsize::new(0);
        let tag = format!("{}-{}-", std::process::id(), CHECKS.fetch_add(1, Ordering::Relaxed));
        Ok(Arc::new(Self { cancel, tag, launches: AtomicUsize::new(0), watchdog: Watchdog::start()?.into() }))
    }

    pub fn run(self: &Arc<Self>, command: Command, input: &str, limits: Limits) -> Result<Output, Error> {
        let Ran { end, stdout, stderr, elapsed } = self.run_to_files(command, input, limits)?;
        Ok(Output::new(end, stdout, stderr, elapsed)?)
    }

    pub fn run_to_files(self: &Arc<Self>, mut command: Command, input: &str, limits: Limits) -> Result<Ran, Error> {
        let (mut stdin, stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let mut process = self.start(command, limits.time)?;
        let began = Instant::now();
        let floods = || Ok(stdout.metadata()?.len() > STDOUT_LIMIT || stderr.metadata()?.len() > STDERR_LIMIT);
        let end = self.supervise(&mut process, limits, floods)?;
        let elapsed = began.elapsed();
        drop(process);
        Ok(Ran { end, stdout, stderr, elapsed })
    }

    /// `time` bounds its processor time, in case it outlives robovac.
    pub fn start(self: &Arc<Self>, mut command: Command, time: Duration) -> Result<Running, Error> {
        let tag = format!("{}{}.", self.tag, self.launches.fetch_add(1, Ordering::Relaxed));
        command.env(system::RUN_VARIABLE, &tag);
        let name = shown(command.get_program());
        let mut command = CommandWrap::from(command);
        system::contain(&mut command);
        let child = command.spawn().map_err(|error| Error::CannotStart { name, error })?;
        self.watch(child.id(), true);
        system::restrain(child.id(), time);
        Ok(Running { child, tag, launcher: self.clone() })
    }

    pub fn stop_if_cancelled(&self) -> Result<(), Error> {
        if self.cancel.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    fn watch(&self, id: u32, is_running: bool) {
        self.watchdog.lock().unwrap_or_else(PoisonError::into_inner).set(id, is_running);
    }

    fn supervise(
        &self,
        process: &mut Running,
        limits: Limits,
        floods: impl Fn() -> io::Result<bool>,
    ) -> Result<End, Error> {
        let began = Instant::now();
        let mut weighed = began;
        loop {
            // The first process alone: a job object would wait for every child that it left behind.
            let status = process.child.inner_mut().try_wait()?;
            self.stop_if_cancelled()?;
            if floods()? {
                return Ok(End::TooMuchOutput);
            } else if let Some(status) = status {
                return Ok(end_of(status));
            } else if began.elapsed() >= limits.time {
                return Ok(End::TimedOut);
            } else if weighed.elapsed() >= MEMORY_POLL {
                weighed = Instant::now();
                if process.outgrows(limits.memory_mib) {
                    return Ok(End::TooMuchMemory);
                }
            }
            std::thread::sleep((began.elapsed() / 20).clamp(Duration::from_micros(300), Duration::from_millis(5)));
        }
    }
}

impl Running {
    pub fn outgrows(&self, memory_mib: u64) -> bool {
        system::resident_bytes(&*self.child) > memory_mib << 20
    }

    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.child.stdin().take().zip(self.child.stdout().take())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let id = self.child.id();
        // The group may outlive its leader. These fail only when it is gone already.
        let _ = self.child.start_kill();
        self.launcher.watch(id, false);
        let _ = self.child.wait();
        system::end_strays(&self.tag, id);
    }
}

fn end_of(status: ExitStatus) -> End {
    system::signal_of(status).map_or(End::Exited(status.code().unwrap_or(-1)), End::Signalled)
}

impl Drop for Launcher {
    fn drop(&mut self) {
        system::end_strays(&self.tag, 0);
    }
}
