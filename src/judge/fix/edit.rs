//! A small change to a program's text.

use crate::judge::code::Splice;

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
