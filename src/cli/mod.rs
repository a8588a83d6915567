//! The command line.
//!
//! [`run`] parses the arguments, and calls the `run` of the subcommand that they name. A subcommand prints its results
//! on standard output, and its notes and warnings on standard error. If it returns a `Failure`, that becomes a message
//! and an exit code.
//!
//! Many functions take a `language`, which is the one to speak. Some also take `chosen`, which is the value of `--lang`
//! alone: when that is `None`, a link or the window's settings may pick the language instead.
//!
//! | File | Job |
//! |---|---|
//! | `check`, `demo`, `export`, `generate`, `mistakes`, `problem`, `solution`, `solve`, `trace`, `worksheet` | Each is the subcommand of its name, with its options |
//! | `window` | Opens the window, when there is no subcommand |
//! | `arguments` | Lists the subcommands, and parses the values of options |
//! | `usage` | Parses the command line, with help and errors in the user's language |
//! | `quoting` | Mends a command line that Windows PowerShell has misquoted |
//! | `room` | Opens the `ROOM` and `--case` that several subcommands take |
//! | `destination` | Checks and writes an output file |
//! | `page` | Renders a report as text for a terminal |
//! | `terminal` | Prints results, notes, warnings, errors and progress |

mod arguments;
mod check;
mod demo;
mod destination;
mod export;
mod generate;
mod mistakes;
mod page;
mod problem;
mod quoting;
mod room;
mod solution;
mod solve;
mod terminal;
mod trace;
mod usage;
mod window;
mod worksheet;

pub use check::full_page;

use crate::input::Complaint;
use crate::system;
use crate::words::messages::{Language, say};
use crate::words::sentences::files::io_reason;
use arguments::Command;
use destination::Destination;
use std::io;
use std::process::ExitCode;
use terminal::{complain, note, print, print_styled, progress_bar, warn};

/// The exit code after an error message.
const ERROR_EXIT: u8 = 2;

/// Why a command did not succeed.
enum Failure {
    /// The usage or the input is bad, or a tool is missing.
    Refused(Complaint),
    /// The results could not be printed.
    Output(io::Error),
    /// The command has already printed all that it has to say, and exits with this code.
    Exit(u8),
}

/// The result of a command, or of one step of a command.
type CommandResult<T = ()> = Result<T, Failure>;

impl<T: Into<Complaint>> From<T> for Failure {
    fn from(complaint: T) -> Self {
        Self::Refused(complaint.into())
    }
}

/// Runs the `robovac` program with this process's arguments.
pub fn run() -> ExitCode {
    let words = quoting::mended(std::env::args_os().collect(), system::unsplit_command_line());
    let chosen = usage::chosen_language(&words);
    let language = chosen.unwrap_or_else(Language::of_system);
    let outcome = usage::parse(&words, language).and_then(|arguments| match arguments.command {
        None => window::run(arguments.window, chosen, language),
        Some(Command::Demo(options)) => demo::run(options, chosen, language),
        Some(Command::Problem(options)) => problem::run(options, language),
        Some(Command::Solve(options)) => solve::run(options, language),
        Some(Command::Trace(options)) => trace::run(options, language),
        Some(Command::Export(options)) => export::run(options, chosen, language),
        Some(Command::Generate(options)) => generate::run(options, language),
        Some(Command::Mistakes(options)) => mistakes::run(options, language),
        Some(Command::Solution(options)) => solution::run(options, language),
        Some(Command::Worksheet(options)) => worksheet::run(options, language),
        Some(Command::Check(options)) => check::run(options, chosen, language),
    });
    let complaint = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Exit(code)) => return code.into(),
        // The reader of a pipe has seen enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => say!(language, "cannot-print", reason = io_reason(language, &error)).into(),
        Err(Failure::Refused(complaint)) => complaint,
    };
    complain(language, &complaint);
    system::alert_if_no_console(&complaint.to_string());
    ExitCode::from(ERROR_EXIT)
}
