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
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// An online judge ignores standard error, so no run is stopped for it. It is cut back when it passes this size.
const LONGEST_STDERR: u64 = 32 << 20;
/// This many bytes at the start of standard error are kept when it is cut back.
const KEPT_STDERR: u64 = 1 << 20;
/// A process's memory is measured this often.
const MEMORY_POLL: Duration = Duration::from_millis(40);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mib: u64,
}

/// A finished process. Unlike an [`Output`], it holds both streams as files.
pub struct Ran {
    pub end: End,
    pub stdout: File,
    pub stderr: File,
    pub elapsed: Duration,
}

impl Ran {
    pub fn into_output(self) -> io::Result<Output> {
        Output::new(self.end, self.stdout, self.stderr, self.elapsed)
    }
}

/// Reads the whole of one of a finished process's streams.
pub fn text_of(mut stream: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    stream.rewind()?;
    stream.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// Starts the processes of one check, and ends any that remain when it is dropped.
pub struct Launcher {
    cancel: Cancel,
    /// Begins the tag of each of this launcher's processes.
    tag: String,
    launches: AtomicUsize,
    /// Ends the running processes if robovac itself is killed.
    watchdog: Mutex<Watchdog>,
}

/// A running process. Dropping it ends the process and all its children.
pub struct Running {
    child: Box<dyn ChildWrapper>,
    /// Is set in the process's environment, so that children which leave its process group can still be found.
    tag: String,
    launcher: Arc<Launcher>,
}

impl Launcher {
    pub fn new(cancel: Cancel) -> io::Result<Arc<Self>> {
        static CHECKS: AtomicUsize = AtomicUsize::new(0);
        let tag = format!("{}-{}-", std::process::id(), CHECKS.fetch_add(1, Ordering::Relaxed));
        Ok(Arc::new(Self { cancel, tag, launches: AtomicUsize::new(0), watchdog: Watchdog::start()?.into() }))
    }

    /// Runs a command to its end or to a limit, and returns the start and the end of its output.
    pub fn run(self: &Arc<Self>, command: Command, input: &str, limits: Limits) -> Result<Output, Error> {
        Ok(self.run_to_files(command, input, limits)?.into_output()?)
    }

    /// Runs a command to its end or to a limit, and returns its output as files.
    pub fn run_to_files(self: &Arc<Self>, mut command: Command, input: &str, limits: Limits) -> Result<Ran, Error> {
        let mut stdin = system::stream_file()?;
        let stdout = system::stream_file()?;
        let stderr = system::stream_file()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let mut process = self.start(command, limits.time)?;
        let began = Instant::now();
        let end = self.supervise(&mut process, limits, &stdout, &stderr)?;
        let elapsed = began.elapsed();
        drop(process);
        Ok(Ran { end, stdout, stderr, elapsed })
    }

    /// Starts a process without waiting for it. `time` limits its processor time, in case it outlives robovac.
    pub fn start(self: &Arc<Self>, mut command: Command, time: Duration) -> Result<Running, Error> {
        let tag = format!("{}{}.", self.tag, self.launches.fetch_add(1, Ordering::Relaxed));
        command.env(system::RUN_VARIABLE, &tag);
        let name = shown(command.get_program());
        let mut command = CommandWrap::from(command);
        system::contain(&mut command);
        let child = command.spawn().map_err(|error| Error::CannotStart { name, error })?;
        self.watch(child.id(), true);
        system::limit_resources(child.id(), time);
        Ok(Running { child, tag, launcher: self.clone() })
    }

    pub fn stop_if_cancelled(&self) -> Result<(), Error> {
        if self.cancel.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Tells the watchdog that a process has started or ended.
    fn watch(&self, id: u32, is_running: bool) {
        self.watchdog.lock().unwrap_or_else(PoisonError::into_inner).set(id, is_running);
    }

    /// Polls a process until it exits or passes a limit. The caller then ends it, by dropping it.
    fn supervise(&self, process: &mut Running, limits: Limits, stdout: &File, stderr: &File) -> Result<End, Error> {
        let began = Instant::now();
        let mut memory_checked_at = began;
        loop {
            // Only the first process is waited for. A job object would also wait for every child that it left behind.
            let status = process.child.inner_mut().try_wait()?;
            self.stop_if_cancelled()?;
            if stdout.metadata()?.len() > STDOUT_LIMIT {
                return Ok(End::TooMuchOutput);
            } else if let Some(status) = status {
                return Ok(end_of(status));
            } else if began.elapsed() >= limits.time {
                return Ok(End::TimedOut);
            } else if memory_checked_at.elapsed() >= MEMORY_POLL {
                memory_checked_at = Instant::now();
                if process.outgrows(limits.memory_mib) {
                    return Ok(End::TooMuchMemory);
                }
            }
            cut_back(stderr)?;
            // Polling is frequent at first, since most runs are very short.
            std::thread::sleep((began.elapsed() / 20).clamp(Duration::from_micros(100), Duration::from_millis(5)));
        }
    }
}

impl Running {
    /// Tests whether the process and its children use more resident memory than this.
    pub fn outgrows(&self, memory_mib: u64) -> bool {
        system::resident_bytes(&*self.child) > memory_mib << 20
    }

    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        let stdin = self.child.stdin().take()?;
        let stdout = self.child.stdout().take()?;
        Some((stdin, stdout))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let id = self.child.id();
        // The process group may outlive its leader. Killing and waiting fail only if it is already gone.
        let _ = self.child.start_kill();
        self.launcher.watch(id, false);
        let _ = self.child.wait();
        system::kill_strays(&self.tag, id);
    }
}

/// Keeps a running process's standard error from filling the disk or the memory.
fn cut_back(mut stderr: &File) -> io::Result<()> {
    if stderr.metadata()?.len() > LONGEST_STDERR {
        // The process shares this position, so it goes on writing from there.
        stderr.seek(SeekFrom::Start(KEPT_STDERR))?;
        stderr.set_len(KEPT_STDERR)?;
    }
    Ok(())
}

fn end_of(status: ExitStatus) -> End {
    match system::signal_of(status) {
        Some(signal) => End::Signalled(signal),
        None => End::Exited(status.code().unwrap_or(-1)),
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        system::kill_strays(&self.tag, 0);
    }
}
