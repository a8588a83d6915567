//! Searches small edits of a wrong program for one that makes it right.
//!
//! From a `Survey` of its text, the `Supply` makes `Edit`s, of `words`, `phrases`, `tables`, `statements` and `additions`, and the trace says which to
//! try first. The `Search` sends changed copies, or mutants, through a [`BatchRunner`](super::runners::BatchRunner), singly and then in pairs, with the
//! `harness` that stops an endless one. A copy that passes every room is built and run as the program was, and is then a [`Fix`].
//!
//! A mutant may run lines that the program never did. So wherever it runs, it is confined to computing, reading its input and printing.

mod additions;
mod blocks;
mod confirm;
mod diff;
mod edit;
mod harness;
mod layout;
mod missing;
mod phrases;
mod queue;
mod rooms;
mod search;
mod statements;
mod supply;
mod survey;
mod tables;
#[cfg(test)]
mod tests;
mod word;
mod words;

pub use diff::{DiffLine, Sign};
pub use search::is_worth_a_search;
pub(super) use search::search;

use super::source::Source;
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub enum Searched {
    #[default]
    Not,
    Skipped(Obstacle),
    InVain,
    Found(Arc<Fix>),
}

/// Why a wrong program could not be searched.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// It or a mutant uses this name, which is not known only to compute, read the input or print.
    Uses(String),
    TooLong,
    TooDeep,
    /// The sieve did not build and run even the unchanged program.
    NotRunInBatch,
}

/// What has been tested to make the program pass.
#[derive(Debug)]
pub struct Fix {
    /// The line to look at is first. There is none if the logic is right as it stands.
    pub lines: Vec<usize>,
    /// There is none unless a person would write it.
    pub change: Option<Change>,
    /// These lines print for debugging, and were kept quiet.
    pub debugging: Vec<usize>,
    /// Python's limit on recursion was raised.
    pub needs_deeper_recursion: bool,
    pub rooms: usize,
}

#[derive(Debug)]
pub struct Change {
    pub mended: Arc<Source>,
    /// The same line for line, but without the debugging output.
    pub quiet: Arc<Source>,
    /// A unified diff against the file as it was saved, unless the `patch` tool would misread that file.
    pub patch: Option<String>,
    pub diff: Vec<DiffLine>,
}

impl Fix {
    /// It puts something after one line, and changes none.
    pub fn only_adds(&self) -> bool {
        let adds = |change: &Change| change.diff.iter().all(|line| line.sign == Sign::Added);
        self.lines.len() == 1 && self.change.as_ref().is_some_and(adds)
    }
}
