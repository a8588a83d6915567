//! A small change to a program's text.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Splice {
    pub bytes: Range<usize>,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub splices: Vec<Splice>,
    /// Those that it changes, or after which it adds a statement. The first is the one to name.
    pub lines: Vec<usize>,
    pub slip: Slip,
}

/// How often people make the slip that an edit undoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    Common,
    Known,
    Rare,
    /// Such an edit may pass by accident, so only its line is named.
    Unheard,
}

impl Splice {
    pub fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self { bytes, text: text.into() }
    }

    pub fn at(offset: usize, text: impl Into<String>) -> Self {
        Self::new(offset..offset, text)
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.bytes.start < other.bytes.end && other.bytes.start < self.bytes.end
    }
}

impl Edit {
    /// It names the lines of `text` on which its splices begin. There is none if it has no splice.
    pub fn of(text: &str, splices: Vec<Splice>, slip: Slip) -> Option<Self> {
        let mut lines: Vec<_> = splices.iter().map(|each| text[..each.bytes.start].split('\n').count()).collect();
        lines.dedup();
        (!splices.is_empty()).then_some(Self { splices, lines, slip })
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.splices.iter().any(|own| other.splices.iter().any(|theirs| own.overlaps(theirs)))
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
