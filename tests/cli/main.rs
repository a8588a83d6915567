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
mod problem;
mod solution;
mod solve;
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
mod worksheet;
mod wrong_robots;

use std::ffi::OsStr;
use std::process::{Command, Output};

const BINARY: &str = env!("CARGO_BIN_EXE_robovac");

struct Ran {
    code: i32,
    out: String,
    err: String,
}

/// In English unless the arguments say otherwise, and with no display.
fn robovac<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Command {
    let mut command = Command::new(BINARY);
    let arguments: Vec<_> = arguments.into_iter().map(|argument| argument.as_ref().to_owned()).collect();
    if !arguments.iter().any(|argument| argument == "--lang") {
        command.args(["--lang", "en"]);
    }
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("CLICOLOR_FORCE");
    command
}

fn finish(command: Command, input: &str) -> Ran {
    Ran::from(assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap())
}

/// The words of `line` are the arguments.
fn run(line: &str, input: &str) -> Ran {
    finish(robovac(line.split_whitespace()), input)
}

/// With a path after the words of `line`.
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
    /// Of a class's table, without its heading and its tally.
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
