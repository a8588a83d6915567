//! An interpreter that stays running, and answers one request after another.
//!
//! It is a host from `assets/judge`. It is sent a line with the request's length, and the request. It replies with a line of an
//! exit code and two lengths, and then what was printed on both streams. Or its line is `cold` if it cannot answer this request,
//! or `never` if it can answer none.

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

const POLL: Duration = Duration::from_millis(20);
/// A host has this much processor time in all.
const LIFETIME: Duration = Duration::from_secs(60);

pub struct Host {
    process: Running,
    requests: Sender<String>,
    replies: Receiver<Reply>,
}

pub enum Reply {
    Ran { code: i32, stdout: Vec<u8>, stderr: Vec<u8> },
    Cold,
    Never,
}

impl Host {
    pub fn start(words: &[OsString], folder: &BuildFolder, launcher: &Arc<Launcher>) -> Result<Self, Error> {
        let mut command = command(words);
        command.current_dir(folder.path(".")).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = launcher.start(command, LIFETIME)?;
        let (mut stdin, stdout) = process.take_pipes().ok_or_else(|| io::Error::from(io::ErrorKind::BrokenPipe))?;
        let (requests, asked) = mpsc::channel::<String>();
        let (answer, replies) = mpsc::channel();
        // A pipe cannot be waited on for a limited time. The thread ends with the process.
        std::thread::Builder::new().spawn(move || {
            let mut stdout = BufReader::new(stdout);
            let mut replies = asked.iter().map_while(|request| exchange(&mut stdin, &mut stdout, &request));
            replies.try_for_each(|reply| answer.send(reply))
        })?;
        Ok(Self { process, requests, replies })
    }

    /// There is no reply from a host that has died, or has gone beyond the limits.
    pub fn ask(&self, request: String, patience: Duration, launcher: &Launcher) -> Result<Option<Reply>, Error> {
        let deadline = Instant::now() + patience;
        // If the thread has ended, there is no reply either.
        let _ = self.requests.send(request);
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

fn exchange(stdin: &mut ChildStdin, stdout: &mut BufReader<ChildStdout>, request: &str) -> Option<Reply> {
    stdin.write_all(format!("{}\n{request}", request.len()).as_bytes()).ok()?;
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
