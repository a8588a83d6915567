//! A small change to a program's text.

use crate::judge::code::Splice;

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
    /// An implausible edit may pass by accident, so a report names its line and does not show the change.
    Implausible,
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

    pub fn overlaps(&self, other: &Self) -> bool {
        self.splices.iter().any(|own| other.splices.iter().any(|theirs| own.overlaps(theirs)))
    }
}
