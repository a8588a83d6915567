//! Errors in the user's language: the form that they all take, and the words for each [`ReadError`].

use super::parse::MOST_STRAY_LINES;
use super::{LineExcerpt, MAX_BYTES, Problem, ReadError, header};
use crate::rules::Room;
use crate::words::messages::{Language, say};
use std::fmt;
use unicode_width::UnicodeWidthStr;

/// An error that is ready to show: its cause, the text that it points to, and the likely fix.
#[derive(Clone, Debug, PartialEq)]
pub struct Complaint {
    pub cause: String,
    pub excerpt: Option<Box<LineExcerpt>>,
    pub fix: Option<String>,
}

impl From<String> for Complaint {
    fn from(cause: String) -> Self {
        Self { cause, excerpt: None, fix: None }
    }
}

impl Complaint {
    pub fn with_fix(cause: String, fix: String) -> Self {
        Self { cause, excerpt: None, fix: Some(fix) }
    }
}

/// Writes the complaint for a terminal, with carets under the fault.
impl fmt::Display for Complaint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        if let Some(LineExcerpt { line, before, fault, after }) = self.excerpt.as_deref() {
            let margin = " ".repeat(line.to_string().len());
            let indent = " ".repeat(before.width());
            let carets = "^".repeat(fault.width().max(1));
            write!(f, "\n  {line} | {before}{fault}{after}\n  {margin} | {indent}{carets}")?;
        }
        if let Some(fix) = &self.fix {
            write!(f, "\n{fix}")?;
        }
        Ok(())
    }
}

impl ReadError {
    /// Puts the error into words.
    pub(crate) fn complaint(&self, language: Language) -> Complaint {
        // Fills in the message for the cause and the message for the fix with the same variables.
        macro_rules! both {
            ($cause:literal, $fix:literal $(, $name:ident = $value:expr)*) => {(
                say!(language, $cause $(, $name = $value)*),
                say!(language, $fix $(, $name = $value)*),
            )};
        }
        let (cause, fix) = match self.problem {
            Problem::NoRoom => both!("no-room", "no-room-fix"),
            Problem::Binary => both!("binary", "binary-fix"),
            Problem::TooLong => both!("too-long", "too-long-fix", mib = MAX_BYTES >> 20),
            Problem::TooManyStrayLines => both!("stray-lines", "stray-lines-fix", most = MOST_STRAY_LINES),
            Problem::TooLarge { side } => both!("too-large", "too-large-fix", side = side, most = Room::MAX_SIDE),
            Problem::ZeroSize => both!("zero-size", "zero-size-fix"),
            Problem::Negative => both!("negative", "negative-fix"),
            Problem::Overflow => both!("overflow", "overflow-fix"),
            Problem::NoHeader { cols, ref walls } => {
                // The user will type these numbers, so they are passed as text, which gets no thousands separator.
                both!("no-header", "no-header-fix", rows = (walls.len() / cols).to_string(), cols = cols.to_string())
            }
            Problem::Unreadable => both!("unreadable", "unreadable-fix"),
            Problem::NoSizeLine => both!("no-size-line", "no-size-line-fix"),
            Problem::NoStartLine => both!("no-start-line", "no-start-line-fix"),
            Problem::BadSizeLine { found } => both!("bad-size-line", "bad-size-line-fix", found = found),
            Problem::LabelsOutOfOrder => both!("label-order", "label-order-fix"),
            Problem::RowLength { found, expected } => {
                both!("row-length", "row-length-fix", found = found, expected = expected)
            }
            Problem::TooFewRows { found, expected } => {
                both!("too-few-rows", "too-few-rows-fix", found = found, expected = expected)
            }
            Problem::ExtraRow { expected } => both!("extra-row", "extra-row-fix", expected = expected),
            Problem::SizeExchanged { rows, cols } => {
                both!("size-exchanged", "size-exchanged-fix", rows = rows.to_string(), cols = cols.to_string())
            }
            Problem::NumberCount { found, rows, cols } => {
                let expected = header::NUMBER_COUNT + rows * cols;
                both!("number-count", "number-count-fix", found = found, rows = rows, cols = cols, expected = expected)
            }
            Problem::BadCell { ref text } => both!("bad-cell", "bad-cell-fix", text = text.as_str()),
            Problem::CleanedCell => both!("cleaned-cell", "cleaned-cell-fix"),
            Problem::StartOutside { rows, cols } => {
                both!("start-outside", "start-outside-fix", row = rows - 1, col = cols - 1)
            }
            Problem::StartOnWall { cell } => both!("start-on-wall", "start-on-wall-fix", cell = cell),
            Problem::BadHeading { d } => both!("bad-heading", "bad-heading-fix", d = d),
        };
        let cause = match self.line() {
            Some(line) => say!(language, "at-line", line = line.to_string(), cause = cause),
            None => cause,
        };
        Complaint { cause, excerpt: self.excerpt.clone(), fix: Some(fix) }
    }
}
