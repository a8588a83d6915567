//! Text that goes into a program, in place of some of its own or between it.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Splice {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self { bytes, text: text.into() }
    }

    pub fn at(offset: usize, text: impl Into<String>) -> Self {
        Self::new(offset..offset, text)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.bytes.start < other.bytes.end && other.bytes.start < self.bytes.end
    }
}

/// Splices at one place keep their order. One that begins within another is left out.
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
