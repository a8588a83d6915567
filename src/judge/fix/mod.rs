//! Searches small edits of a wrong program for one that makes it right.
//!
//! A `Survey` of its text gives some thousands of `Edit`s, of `words`, `phrases`, `tables`, `statements` and `additions`, and the trace says which to
//! try first. The `Search` sends changed copies through a [`Sieve`](super::runners::Sieve), singly and then in pairs, with the
//! `harness` that stops an endless one. A copy that passes every room is built and run as the program was, and is then a [`Fix`].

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
    InVain,
    Found(Arc<Fix>),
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
    /// Unified, and against the file as it was saved.
    pub patch: String,
    pub diff: Vec<DiffLine>,
}

impl Fix {
    /// It puts something after one line, and changes none.
    pub fn only_adds(&self) -> bool {
        let adds = |change: &Change| change.diff.iter().all(|line| line.sign == Sign::Added);
        self.lines.len() == 1 && self.change.as_ref().is_some_and(adds)
    }
}
