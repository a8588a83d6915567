//! What can be wrong with a text, and where.

use crate::rules::Cell;
use crate::words::messages::Language;
use crate::words::text::is_unsafe_to_show;
use std::fmt;
use std::ops::Range;

/// Why a text is not a room. Its `Display` gives the cause, the line and the likely fix, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) problem: Problem,
    pub(crate) excerpt: Option<Box<LineExcerpt>>,
}

impl ReadError {
    /// Returns the number of the offending line, counting from 1, or `None` if no single line is at fault.
    pub fn line(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.line)
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { problem, excerpt: None }
    }
}

/// The cause of a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// Nothing in the text looks like a room.
    NoRoom,
    /// The input is a binary file.
    Binary,
    /// The input is longer than [`MAX_BYTES`](super::MAX_BYTES).
    TooLong,
    /// Too many lines of numbers belong to no room.
    TooManyStrayLines,
    /// N or M is over the limit.
    TooLarge { side: u64 },
    /// N or M is 0.
    ZeroSize,
    /// A number in the header is negative.
    Negative,
    /// A number in the header does not fit in 32 bits.
    Overflow,
    /// A whole grid has no header. Its cells are kept, so that the room editor can open them.
    NoHeader { cols: usize, walls: Vec<bool> },
    /// Some lines look like part of a room, and no other variant says what is wrong with them.
    Unreadable,
    /// The line `N M` is missing.
    NoSizeLine,
    /// The line `r c d` is missing.
    NoStartLine,
    /// The line that should be `N M` holds `found` numbers.
    BadSizeLine { found: usize },
    /// The header's labels are not in the order N, M, r, c, d.
    LabelsOutOfOrder,
    /// A row does not have M cells.
    RowLength { found: usize, expected: usize },
    /// The grid ends before N rows.
    TooFewRows { found: usize, expected: usize },
    /// The grid goes on after N rows.
    ExtraRow { expected: usize },
    /// The header says `rows` and `cols`, but the grid has `cols` rows of `rows` cells.
    SizeExchanged { rows: usize, cols: usize },
    /// A stream does not hold exactly 5 + N × M numbers.
    NumberCount { found: usize, rows: usize, cols: usize },
    /// A cell is not 0, 1 or 2.
    BadCell { text: String },
    /// A cell is 2, which is how many programs mark a cleaned cell.
    CleanedCell,
    /// The robot starts outside the grid.
    StartOutside { rows: usize, cols: usize },
    /// The robot starts on a wall.
    StartOnWall { cell: Cell },
    /// The heading is not 0 to 3.
    BadHeading { d: u64 },
}

/// The faulty text of a line with what stands on either side, shortened and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineExcerpt {
    /// The line's number, counting from 1.
    pub line: usize,
    pub before: String,
    pub fault: String,
    pub after: String,
}

impl LineExcerpt {
    /// How many characters are kept on each side of the fault.
    const CONTEXT_CHARS: usize = 32;

    /// Cuts an excerpt from a line's `text`, in which the bytes of `fault` are wrong.
    pub(super) fn new(line: usize, text: &str, fault: Range<usize>) -> Self {
        // The text before the fault is clipped backwards, so that it loses its start.
        let before_reversed = clip_printable(text[..fault.start].trim_start().chars().rev(), Self::CONTEXT_CHARS);
        Self {
            line,
            before: before_reversed.chars().rev().collect(),
            fault: clip_printable(text[fault.clone()].chars(), 2 * Self::CONTEXT_CHARS),
            after: clip_printable(text[fault.end..].trim_end().chars(), Self::CONTEXT_CHARS),
        }
    }
}

/// Returns the first `most` characters, with `…` if there are more. Control characters and whitespace become spaces.
pub(super) fn clip_printable(mut chars: impl Iterator<Item = char>, most: usize) -> String {
    let printable = |c: char| if is_unsafe_to_show(c) || c.is_whitespace() { ' ' } else { c };
    let mut text: String = chars.by_ref().take(most).map(printable).collect();
    if chars.next().is_some() {
        text.push('…');
    }
    text
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.complaint(Language::English).fmt(f)
    }
}

impl std::error::Error for ReadError {}
