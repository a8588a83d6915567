//! What can be wrong with a text, and where.

use crate::rules::Cell;
use crate::text::steers;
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
