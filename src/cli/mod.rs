//! The command line: one file a subcommand.
//!
//! [`run`] has `usage` parse the words into a `Command`, in the user's language, and calls that subcommand's own `run`.
//! With none it calls `window`. Each gives an `Outcome`, whose `Failure` becomes a message and an exit code.

mod arguments;
mod check;
mod demo;
mod destination;
mod export;
mod generate;
mod mistakes;
mod page;
mod problem;
mod room;
mod solution;
mod solve;
mod trace;
mod usage;
mod window;
mod worksheet;

pub use check::full_page;

use crate::input::Complaint;
use crate::system;
use crate::words::messages::{Language, say};
use crate::words::text::printable;
use anstyle::{AnsiColor, Style};
use arguments::Command;
use destination::Destination;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

/// Why a command did not succeed.
enum Failure {
    /// Bad usage, bad input or a missing tool.
    Refused(Complaint),
    /// The results could not be printed.
    Output(io::Error),
    /// The command has said what there is to say.
    Exit(u8),
}

type Outcome<T = ()> = Result<T, Failure>;

impl<T: Into<Complaint>> From<T> for Failure {
    fn from(complaint: T) -> Self {
        Self::Refused(complaint.into())
    }
}

/// Runs the `robovac` program with this process's arguments.
pub fn run() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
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
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => {
            say!(language, "cannot-print", reason = crate::words::sentences::files::io_reason(language, &error)).into()
        }
        Err(Failure::Refused(complaint)) => complaint,
    };
    complain(language, &complaint);
    system::alert_if_no_console(&complaint.to_string());
    ExitCode::from(2)
}

/// Writes results, buffered.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).map_err(Failure::Output)
}

/// Writes results that hold colour, which is dropped unless they go to a terminal that wants it.
fn print_styled(text: &str) -> Outcome {
    let mut out = anstream::stdout();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Failure::Output)
}

fn complain(language: Language, complaint: &Complaint) {
    tell(AnsiColor::Red, &say!(language, "error"), complaint);
}

fn warn(language: Language, text: &str) {
    tell(AnsiColor::Yellow, &say!(language, "warning"), &text);
}

fn note(language: Language, text: &str) {
    tell(AnsiColor::Cyan, &say!(language, "note"), &text);
}

fn tell(colour: AnsiColor, label: &str, text: &dyn std::fmt::Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let text = printable(&text.to_string());
    // If standard error is closed too, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
}

/// Shows on a terminal only.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style)
}
