//! Prints results on standard output, and notes, warnings, errors and progress on standard error.

use super::{CommandResult, Failure};
use crate::input::Complaint;
use crate::words::messages::{Language, say};
use crate::words::text::printable;
use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, BufWriter, Write};

/// Lets `write` print results, through a buffer.
pub(super) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> CommandResult {
    const BUFFER_BYTES: usize = 64 << 10;
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).map_err(Failure::Output)
}

/// Prints results that hold colour codes. The codes are dropped unless they go to a terminal that wants them.
pub(super) fn print_styled(text: &str) -> CommandResult {
    let mut out = anstream::stdout();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Failure::Output)
}

/// Prints an error.
pub(super) fn complain(language: Language, complaint: &Complaint) {
    print_labelled(AnsiColor::Red, &say!(language, "error"), &complaint.to_string());
}

pub(super) fn warn(language: Language, text: &str) {
    print_labelled(AnsiColor::Yellow, &say!(language, "warning"), text);
}

pub(super) fn note(language: Language, text: &str) {
    print_labelled(AnsiColor::Cyan, &say!(language, "note"), text);
}

/// Prints `label: text` on standard error, with the label in colour.
fn print_labelled(colour: AnsiColor, label: &str, text: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let text = printable(text);
    // If standard error is closed too, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
}

/// Makes a progress bar, which is drawn only if standard error is a terminal.
pub(super) fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style)
}
