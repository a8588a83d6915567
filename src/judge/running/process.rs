//! Runs one process within limits of time, output and memory.
//!
//! All three streams are unnamed temporary files, not pipes. Nothing can then block on a program that
//! never reads or on a child that holds a stream open, and `/dev/stdin` opens as it does on a judge.

use crate::interrupt::Cancel;
use crate::judge::output::{Capture, Output, STDOUT_LIMIT};
use crate::judge::{End, Error};
use crate::system::{self, Watchdog};
use crate::text::shown;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A judge ignores standard error, so there is room here for plenty of debugging.
const STDERR_LIMIT: u64 = 32 << 20;
const MEMORY_POLL: Duration = Duration::from_millis(40);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mib: u64,
}

/// Starts the processes of one check, and ends any that remain when it is dropped.
pub struct Launcher<'a> {
    cancel: &'a Cancel,
    tag: String,
    launches: AtomicUsize,
    watchdog: Mutex<Watchdog>,
}

impl<'a> Launcher<'a> {
    pub fn new(cancel: &'a Cancel) -> io::Result<Self> {
        static CHECKS: AtomicUsize = AtomicUsize::new(0);
        let tag = format!("{}-{}-", std::process::id(), CHECKS.fetch_add(1, Ordering::Relaxed));
        Ok(Self { cancel, tag, launches: AtomicUsize::new(0), watchdog: Watchdog::start()?.into() })
    }

    pub fn run(&self, mut command: Command, input: &str, limits: Limits) -> Result<Output, Error> {
        let tag = format!("{}{}.", self.tag, self.launches.fetch_add(1, Ordering::Relaxed));
        let (mut stdin, stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?).env(system::RUN_VARIABLE, &tag);

        let name = shown(command.get_program());
        let mut command = CommandWrap::from(command);
        system::contain(&mut command);
        let mut child = command.spawn().map_err(|error| Error::CannotStart { name, error })?;
        let (began, id) = (Instant::now(), child.id());
        let watch = |is_running| self.watchdog.lock().unwrap_or_else(PoisonError::into_inner).set(id, is_running);
        watch(true);
        system::restrain(id, limits.time);

        let floods = || Ok(stdout.metadata()?.len() > STDOUT_LIMIT || stderr.metadata()?.len() > STDERR_LIMIT);
        let end = self.supervise(&mut *child, limits, floods);
        let elapsed = began.elapsed();
        // The group may outlive its leader. These fail only when it is gone already.
        let _ = child.start_kill();
        watch(false);
        let _ = child.wait();
        system::end_strays(&tag, id);
        Ok(Output { end: end?, stdout: Capture::of_answer(stdout)?, stderr: Capture::of(stderr)?, elapsed })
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
            // The first process alone: a job object would wait for every child that it left behind.
            let status = child.inner_mut().try_wait()?;
            if self.cancel.is_cancelled() {
                return Err(Error::Cancelled);
            } else if floods()? {
                return Ok(End::TooMuchOutput);
            } else if let Some(status) = status {
                return Ok(end_of(status));
            } else if began.elapsed() >= limits.time {
                return Ok(End::TimedOut);
            } else if weighed.elapsed() >= MEMORY_POLL {
                weighed = Instant::now();
                if system::resident_bytes(child) > limits.memory_mib << 20 {
                    return Ok(End::TooMuchMemory);
                }
            }
            std::thread::sleep((began.elapsed() / 20).clamp(Duration::from_micros(300), Duration::from_millis(5)));
        }
    }
}

fn end_of(status: ExitStatus) -> End {
    system::signal_of(status).map_or(End::Exited(status.code().unwrap_or(-1)), End::Signalled)
}

impl Drop for Launcher<'_> {
    fn drop(&mut self) {
        system::end_strays(&self.tag, 0);
    }
}
