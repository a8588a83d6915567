//! Why a text is not a room, in words.

use super::parse::MOST_STRAY_LINES;
use super::{Complaint, MAX_BYTES, Problem, ReadError};
use crate::messages::{Language, say};
use crate::rules::Room;
use std::fmt;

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
                both!("no-header", "no-header-fix", rows = walls.len() / cols, cols = cols)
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
                both!("size-exchanged", "size-exchanged-fix", rows = rows, cols = cols)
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
