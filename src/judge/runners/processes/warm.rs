//! Interpreters that stay running from room to room, since starting one takes far longer than a room does.
//!
//! Each is a host from `assets/judge`, which gives the program a fresh start in every room, or says that it cannot. It is
//! sent a line with the input's length, and the input. It replies with a line of the exit code and two lengths, and then
//! what was printed on both streams. Or its line is `cold` for this room, or `never` for all of them.

use super::build_folder::{BuildFolder, command};
use super::launcher::{Launcher, Running};
use crate::judge::output::{Capture, MEMORY_LIMIT_MIB, Output};
use crate::judge::{End, Error};
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A run that needs longer is left to a cold start, which alone can say whether it times out.
const PATIENCE: Duration = Duration::from_millis(500);
/// For a host's first room, which includes its own start.
const FIRST_PATIENCE: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(20);
/// A host has this much processor time in all.
const LIFETIME: Duration = Duration::from_secs(60);
/// After this many hosts have had to be ended, new ones cost more than they save.
const MOST_LOST: usize = 2;

pub struct Hosts {
    words: Vec<OsString>,
    idle: Mutex<Vec<Host>>,
    lost: AtomicUsize,
}

struct Host {
    process: Running,
    inputs: Sender<String>,
    replies: Receiver<Reply>,
    is_new: bool,
}

enum Reply {
    Ran { code: i32, stdout: Vec<u8>, stderr: Vec<u8> },
    Cold,
    Never,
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
        let mut host = waiting.map_or_else(|| Host::start(&self.words, folder, launcher), Ok)?;
        let began = Instant::now();
        let output = match host.ask(input, time, launcher)? {
            Some(Reply::Ran { code, stdout, stderr }) => Some(Output {
                end: End::Exited(code),
                stdout: Capture::of_answer(Cursor::new(stdout))?,
                stderr: Capture::of(Cursor::new(stderr))?,
                elapsed: began.elapsed(),
            }),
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

impl Host {
    fn start(words: &[OsString], folder: &BuildFolder, launcher: &Arc<Launcher>) -> Result<Self, Error> {
        let mut command = command(words);
        command.current_dir(folder.path(".")).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = launcher.start(command, LIFETIME)?;
        let (mut stdin, stdout) = process.take_pipes().ok_or_else(|| io::Error::from(io::ErrorKind::BrokenPipe))?;
        let (inputs, asked) = mpsc::channel::<String>();
        let (answer, replies) = mpsc::channel();
        // A pipe cannot be waited on for a limited time. The thread ends with the process.
        std::thread::Builder::new().spawn(move || {
            let mut stdout = BufReader::new(stdout);
            let mut replies = asked.iter().map_while(|input| exchange(&mut stdin, &mut stdout, &input));
            replies.try_for_each(|reply| answer.send(reply))
        })?;
        Ok(Self { process, inputs, replies, is_new: true })
    }

    /// There is no reply from a host that has died, or has gone beyond the limits.
    fn ask(&mut self, input: String, time: Duration, launcher: &Launcher) -> Result<Option<Reply>, Error> {
        let patience = if std::mem::take(&mut self.is_new) { FIRST_PATIENCE } else { PATIENCE };
        let deadline = Instant::now() + patience.min(time / 2);
        // If the thread has ended, there is no reply either.
        let _ = self.inputs.send(input);
        loop {
            launcher.stop_if_cancelled()?;
            match self.replies.recv_timeout(POLL.min(deadline.saturating_duration_since(Instant::now()))) {
                Ok(reply) => return Ok(Some(reply)),
                Err(RecvTimeoutError::Timeout)
                    if Instant::now() < deadline && !self.process.outgrows(MEMORY_LIMIT_MIB) => {}
                Err(_) => return Ok(None),
            }
        }
    }
}

fn exchange(stdin: &mut ChildStdin, stdout: &mut BufReader<ChildStdout>, input: &str) -> Option<Reply> {
    stdin.write_all(format!("{}\n{input}", input.len()).as_bytes()).ok()?;
    let mut line = String::new();
    stdout.read_line(&mut line).ok()?;
    let mut bytes = |length: &str| {
        let mut bytes = Vec::new();
        let length = length.parse().ok()?;
        (stdout.by_ref().take(length).read_to_end(&mut bytes).ok()? as u64 == length).then_some(bytes)
    };
    Some(match line.split_whitespace().collect::<Vec<_>>()[..] {
        [code, stdout, stderr] => {
            Reply::Ran { code: code.parse().ok()?, stdout: bytes(stdout)?, stderr: bytes(stderr)? }
        }
        ["cold"] => Reply::Cold,
        _ => Reply::Never,
    })
}
