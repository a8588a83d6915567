//! What can be wrong with a text and where, and that in words.

use super::parse::MOST_STRAY_LINES;
use super::{Complaint, MAX_BYTES};
use crate::rules::{Cell, Room};
use crate::words::messages::{Language, say};
use crate::words::text::steers;
use std::fmt;
use std::ops::Range;

/// Why a text is not a room. Its `Display` gives the cause, the line and the likely fix, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) problem: Problem,
    pub(crate) excerpt: Option<Box<Excerpt>>,
}

impl ReadError {
    /// The offending line, counting from 1, where there is one.
    pub fn line(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.line)
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { problem, excerpt: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    NoRoom,
    Binary,
    TooLong,
    TooManyStrayLines,
    TooLarge {
        side: u64,
    },
    ZeroSize,
    Negative,
    Overflow,
    /// The grid is kept so that an editor can open it.
    NoHeader {
        cols: usize,
        walls: Vec<bool>,
    },
    Unreadable,
    NoSizeLine,
    NoStartLine,
    BadSizeLine {
        found: usize,
    },
    LabelsOutOfOrder,
    RowLength {
        found: usize,
        expected: usize,
    },
    TooFewRows {
        found: usize,
        expected: usize,
    },
    ExtraRow {
        expected: usize,
    },
    SizeExchanged {
        rows: usize,
        cols: usize,
    },
    NumberCount {
        found: usize,
        rows: usize,
        cols: usize,
    },
    BadCell {
        text: String,
    },
    CleanedCell,
    StartOutside {
        rows: usize,
        cols: usize,
    },
    StartOnWall {
        cell: Cell,
    },
    BadHeading {
        d: u64,
    },
}

/// The part of a line round the fault, safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub line: usize,
    pub before: String,
    pub fault: String,
    pub after: String,
}

impl Excerpt {
    const CONTEXT_CHARS: usize = 32;

    pub(super) fn new(line: usize, text: &str, span: Range<usize>) -> Self {
        let before = clip(text[..span.start].trim_start().chars().rev(), Self::CONTEXT_CHARS);
        Self {
            line,
            before: before.chars().rev().collect(),
            fault: clip(text[span.clone()].chars(), 2 * Self::CONTEXT_CHARS),
            after: clip(text[span.end..].trim_end().chars(), Self::CONTEXT_CHARS),
        }
    }
}

/// At most `most` characters, with none that could steer a terminal.
pub(super) fn clip(mut chars: impl Iterator<Item = char>, most: usize) -> String {
    let printable = |c: char| if steers(c) || c.is_whitespace() { ' ' } else { c };
    let mut text: String = chars.by_ref().take(most).map(printable).collect();
    if chars.next().is_some() {
        text.push('…');
    }
    text
}

impl ReadError {
    pub(crate) fn complaint(&self, language: Language) -> Complaint {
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
                // A header to be typed has no separator in its numbers.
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
                both!(
                    "number-count",
                    "number-count-fix",
                    found = found,
                    rows = rows,
                    cols = cols,
                    expected = 5 + rows * cols
                )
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

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.complaint(Language::English).fmt(f)
    }
}

impl std::error::Error for ReadError {}
