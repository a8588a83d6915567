//! A small change to a program's text.

use crate::judge::code::Splice;
use std::cmp::Reverse;

#[derive(Clone, Debug)]
pub struct SourceEdit {
    pub splices: Vec<Splice>,
    /// The lines that the edit changes, or after which it inserts a statement. A report names the first.
    pub lines: Vec<usize>,
    pub rarity: Rarity,
}

/// How seldom people make the error that an edit undoes. The least rare sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rarity {
    Common,
    Occasional,
    Rare,
}

impl SourceEdit {
    /// Makes an edit whose lines are those of `text` on which the splices begin. Returns `None` if there are no splices.
    pub fn new(text: &str, splices: Vec<Splice>, rarity: Rarity) -> Option<Self> {
        if splices.is_empty() {
            return None;
        }
        let mut lines: Vec<_> = splices.iter().map(|splice| text[..splice.bytes.start].split('\n').count()).collect();
        lines.dedup();
        Some(Self { splices, lines, rarity })
    }

    /// Returns the splices of several edits, in an order that does not depend on the order of the edits.
    /// If two edits insert at one offset, the more deeply indented code comes first, since it ends the inner block.
    pub fn splices_of<'a>(edits: impl IntoIterator<Item = &'a Self>) -> impl Iterator<Item = &'a Splice> {
        let mut edits: Vec<_> = edits.into_iter().collect();
        edits.sort_by_key(|edit| {
            let text = &edit.splices[0].text;
            (Reverse(text.len() - text.trim_start().len()), text)
        });
        edits.into_iter().flat_map(|edit| &edit.splices)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.splices.iter().any(|own| other.splices.iter().any(|theirs| own.overlaps(theirs)))
    }
}
