//! Edits a program's text by inserting and replacing ranges of bytes.

use std::ops::Range;

/// An edit that replaces `bytes` with `text`. An empty range makes it an insertion.
#[derive(Clone, Debug, PartialEq)]
pub struct Splice {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self { bytes, text: text.into() }
    }

    /// Makes an insertion at `offset`.
    pub fn at(offset: usize, text: impl Into<String>) -> Self {
        Self::new(offset..offset, text)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.bytes.start < other.bytes.end && other.bytes.start < self.bytes.end
    }
}

/// Applies splices to `text`. Insertions at one offset keep their order, and a splice that begins inside another is
/// skipped.
pub fn spliced<'a>(text: &str, splices: impl IntoIterator<Item = &'a Splice>) -> String {
    let mut splices: Vec<_> = splices.into_iter().collect();
    splices.sort_by_key(|splice| (splice.bytes.start, splice.bytes.end));
    let mut result = String::new();
    let mut copied = 0;
    for splice in splices {
        if splice.bytes.start >= copied {
            result += &text[copied..splice.bytes.start];
            result += &splice.text;
            copied = splice.bytes.end;
        }
    }
    result + &text[copied..]
}
