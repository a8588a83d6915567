//! Talks to a *host*: a script from `assets/judge` that keeps an interpreter running and answers requests.
//!
//! A request is sent as a line with its length in bytes, and then its text. The reply is a line with an exit code and
//! two lengths, and then that many bytes of standard output and of standard error. The line is instead `cold` if the
//! host cannot answer this request, or `never` if it can answer none.

use super::build_folder::{BuildFolder, command};
use super::launcher::{Launcher, Running};
use crate::judge::Error;
use crate::judge::output::MEMORY_LIMIT_MIB;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// While a reply is awaited, cancellation and the host's memory are checked this often.
const POLL: Duration = Duration::from_millis(20);
/// A host may use this much processor time in all.
const LIFETIME: Duration = Duration::from_secs(600);

/// A running host. Dropping it ends its process.
pub struct Host {
    process: Running,
    requests: Sender<String>,
    replies: Receiver<Reply>,
}

pub enum Reply {
    Ran {
        code: i32,
        stdout: Vec<u8>,
        stderr: Vec<u8>,
    },
    /// This request needs a cold run.
    Cold,
    /// Every request needs a cold run.
    Never,
}

impl Host {
    pub fn start(argv: &[OsString], folder: &BuildFolder, launcher: &Arc<Launcher>) -> Result<Self, Error> {
        let mut command = command(argv);
        command.current_dir(folder.path(".")).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = launcher.start(command, LIFETIME)?;
        let (mut stdin, stdout) = process.take_pipes().ok_or_else(|| io::Error::from(io::ErrorKind::BrokenPipe))?;
        let (requests, request_receiver) = mpsc::channel::<String>();
        let (reply_sender, replies) = mpsc::channel();
        // Reading a pipe has no timeout, so a thread does the reading. It ends when the host is dropped or dies.
        std::thread::Builder::new().spawn(move || {
            let mut stdout = BufReader::new(stdout);
            for request in request_receiver {
                let Some(reply) = exchange(&mut stdin, &mut stdout, &request) else { break };
                if reply_sender.send(reply).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { process, requests, replies })
    }

    /// Sends a request and waits for the reply. Returns `None` if the host dies, times out or uses too much memory.
    pub fn ask(&self, request: String, timeout: Duration, launcher: &Launcher) -> Result<Option<Reply>, Error> {
        let deadline = Instant::now() + timeout;
        // Sending fails only if the thread has ended, which receiving reports too.
        let _ = self.requests.send(request);
        loop {
            launcher.stop_if_cancelled()?;
            match self.replies.recv_timeout(POLL.min(deadline.saturating_duration_since(Instant::now()))) {
                Ok(reply) => return Ok(Some(reply)),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if Instant::now() >= deadline || self.process.outgrows(MEMORY_LIMIT_MIB) {
                return Ok(None);
            }
        }
    }
}

/// Writes one request and reads its reply. Returns `None` if a pipe breaks or the reply is malformed.
fn exchange(stdin: &mut ChildStdin, stdout: &mut BufReader<ChildStdout>, request: &str) -> Option<Reply> {
    stdin.write_all(format!("{}\n{request}", request.len()).as_bytes()).ok()?;
    let mut line = String::new();
    stdout.read_line(&mut line).ok()?;
    Some(match line.split_whitespace().collect::<Vec<_>>()[..] {
        [code, stdout_length, stderr_length] => Reply::Ran {
            code: code.parse().ok()?,
            stdout: read_exactly(stdout, stdout_length.parse().ok()?)?,
            stderr: read_exactly(stdout, stderr_length.parse().ok()?)?,
        },
        ["cold"] => Reply::Cold,
        _ => Reply::Never,
    })
}

/// Reads `length` bytes, or returns `None` if the stream ends first.
fn read_exactly(stream: &mut impl Read, length: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(length).read_to_end(&mut bytes).ok()?;
    if bytes.len() as u64 == length { Some(bytes) } else { None }
}
