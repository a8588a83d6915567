//! Black-box tests of the `robovac` program.

mod check;
mod class;
mod confinement;
mod export;
mod fixing;
mod generate;
#[cfg(target_os = "linux")]
mod limits;
mod links;
mod mistakes;
mod names;
mod portability;
mod problem;
mod python_errors;
mod solution;
mod solve;
mod starter;
mod suite;
#[path = "../support/mod.rs"]
mod support;
#[cfg(target_os = "linux")]
mod tools;
mod trace;
mod tracing;
mod usage;
#[cfg(all(target_os = "linux", feature = "window"))]
mod window;
#[cfg(windows)]
mod windows;
mod worksheet;
mod wrong_robots;

use std::ffi::OsStr;
use std::process::{Command, Output};
use std::time::Duration;

const BINARY: &str = env!("CARGO_BIN_EXE_robovac");

/// A command that hangs is killed after this long, so that its test fails and does not wait for ever.
const DEADLINE: Duration = Duration::from_secs(600);

/// Holds the exit code and the output of a command that has ended.
struct Ran {
    code: i32,
    out: String,
    err: String,
}

/// Makes a command that runs robovac with no display, in English unless the arguments say otherwise.
fn robovac<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Command {
    let mut command = Command::new(BINARY);
    let arguments: Vec<_> = arguments.into_iter().map(|argument| argument.as_ref().to_owned()).collect();
    if !arguments.iter().any(|argument| argument == "--lang") {
        command.args(["--lang", "en"]);
    }
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("CLICOLOR_FORCE");
    command
}

/// Runs a command to its end, with this standard input.
fn finish(command: Command, input: &str) -> Ran {
    let mut command = assert_cmd::Command::from_std(command);
    let mut run = || Ran::from(command.write_stdin(input).timeout(DEADLINE).output().unwrap());
    let ran = run();
    // Wine now and then fails to start a process, with this code for an internal error.
    if ran.err.contains("os error 1359") { run() } else { ran }
}

/// Runs robovac with the words of `line` as its arguments.
fn run(line: &str, input: &str) -> Ran {
    finish(robovac(line.split_whitespace()), input)
}

/// Runs robovac with the words of `line` and then a path as its arguments.
fn run_on(line: &str, path: impl AsRef<OsStr>) -> Ran {
    finish(robovac(line.split_whitespace().map(OsStr::new).chain([path.as_ref()])), "")
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap().replace('\u{a0}', " ");
        Self { code: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    /// Gives the rows of a class's table, without its heading and its tally.
    fn rows(&self) -> impl Iterator<Item = &str> {
        self.out.lines().skip(1).take_while(|line| !line.is_empty())
    }

    #[track_caller]
    fn success(self) -> String {
        assert_eq!(self.code, 0, "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    fn assert_refused(&self, gist: &str) {
        assert!(
            self.code == 2 && self.out.is_empty() && self.err.contains(gist),
            "{} {}{}",
            self.code,
            self.out,
            self.err
        );
    }
}
