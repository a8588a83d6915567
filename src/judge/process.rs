//! Runs one process within limits of time, output and memory.
//!
//! All three streams are unnamed temporary files, not pipes. Nothing can then block on a program that
//! never reads or on a child that holds a stream open, and `/dev/stdin` opens as it does on a judge.

use super::capture::Capture;
use super::{Cancel, Error, strays};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

pub const MEMORY_LIMIT_MIB: u64 = 512;
const STDOUT_LIMIT: u64 = 1 << 20;
/// A judge ignores standard error, so there is room here for plenty of debugging.
const STDERR_LIMIT: u64 = 32 << 20;
const MEMORY_POLL: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exited(i32),
    #[cfg_attr(not(unix), allow(dead_code))]
    Signalled(i32),
    TimedOut,
    TooMuchOutput,
    TooMuchMemory,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mib: u64,
}

#[derive(Clone, Debug)]
pub struct Output {
    pub end: End,
    pub stdout: Capture,
    pub stderr: Capture,
    pub elapsed: Duration,
}

impl Output {
    /// It said that its stack was full, as native code does not.
    pub fn overflowed_stack(&self) -> bool {
        self.stderr.mentions(&["RecursionError", "StackOverflowError", "Maximum call stack", "overflowed its stack"])
    }
}

/// Starts the processes of one check, and ends any that remain when it is dropped.
pub struct Launcher<'a> {
    cancel: &'a Cancel,
    tag: String,
    launches: AtomicUsize,
}

impl<'a> Launcher<'a> {
    pub fn new(cancel: &'a Cancel) -> Self {
        static CHECKS: AtomicUsize = AtomicUsize::new(0);
        let tag = format!("{}-{}-", std::process::id(), CHECKS.fetch_add(1, Ordering::Relaxed));
        Self { cancel, tag, launches: AtomicUsize::new(0) }
    }

    pub fn run(&self, mut command: Command, input: &str, limits: Limits) -> Result<Output, Error> {
        let tag = format!("{}{}.", self.tag, self.launches.fetch_add(1, Ordering::Relaxed));
        let (mut stdin, stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?).env(strays::VARIABLE, &tag);

        let name = command.get_program().to_string_lossy().into_owned();
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn().map_err(|error| Error::CannotStart { name, error })?;
        let (began, id) = (Instant::now(), child.id());
        strays::restrain(id, limits.time);

        let floods = || Ok(stdout.metadata()?.len() > STDOUT_LIMIT || stderr.metadata()?.len() > STDERR_LIMIT);
        let end = self.supervise(&mut *child, limits, floods);
        let elapsed = began.elapsed();
        // The group may outlive its leader. These fail only when it is gone already.
        let _ = child.start_kill();
        let _ = child.wait();
        strays::end_all(&tag, id);
        Ok(Output { end: end?, stdout: Capture::of(stdout)?, stderr: Capture::of(stderr)?, elapsed })
    }

    fn supervise(
        &self,
        child: &mut dyn ChildWrapper,
        limits: Limits,
        floods: impl Fn() -> io::Result<bool>,
    ) -> Result<End, Error> {
        let began = Instant::now();
        let mut weighed = began;
        loop {
            let status = child.try_wait()?;
            if self.cancel.is_cancelled() {
                return Err(Error::Cancelled);
            } else if floods()? {
                return Ok(End::TooMuchOutput);
            } else if let Some(status) = status {
                return Ok(End::of(status));
            } else if began.elapsed() >= limits.time {
                return Ok(End::TimedOut);
            } else if weighed.elapsed() >= MEMORY_POLL {
                weighed = Instant::now();
                if strays::resident_bytes(child.id()) > limits.memory_mib << 20 {
                    return Ok(End::TooMuchMemory);
                }
            }
            std::thread::sleep((began.elapsed() / 20).clamp(Duration::from_micros(300), Duration::from_millis(5)));
        }
    }
}

impl Drop for Launcher<'_> {
    fn drop(&mut self) {
        strays::end_all(&self.tag, 0);
    }
}

impl End {
    fn of(status: ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Self::Signalled(signal);
        }
        Self::Exited(status.code().unwrap_or(-1))
    }

    /// A segmentation fault or a bus error, or Windows' access violation or stack overflow.
    pub fn is_memory_fault(self) -> bool {
        const BUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
        matches!(self, Self::Signalled(11 | BUS))
            || matches!(self, Self::Exited(code) if matches!(code as u32, 0xC000_0005 | 0xC000_00FD))
    }
}
