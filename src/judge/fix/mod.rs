//! Searches for a small edit that makes a wrong program right, by the methods of mutation testing.
//!
//! An *edit* is a small change to the program's text, and a *mutation operator* is a rule for making edits. A *chain* is a
//! set of up to four edits, and a *mutant* is the program with a chain's edits. A *test case* is a room with its answer.
//! A *batch* is many mutants that a [`BatchRunner`](super::runners::BatchRunner) runs together. Its runs are *quick*: far
//! faster than a judge's, and less faithful.
//!
//! 1. **Generate.** The operators make edits, starting at the lines that the trace marks.
//! 2. **Choose.** Common errors come first, and so do edits of the marked lines. A chain that helps gets another edit.
//! 3. **Run.** A batch scores each mutant by how far its robot stays right. The unchanged program goes first, and unless
//!    its quick runs agree with its real ones the search ends.
//! 4. **Confirm.** A chain that passes every test case loses any edit that it can do without. It is then built on its own
//!    and run as the program was, and is a [`Fix`] only if it passes there too.
//!
//! | File | Step | Job |
//! |---|---|---|
//! | `search` | All | The loop over the steps |
//! | `budget` | All | Bounds the work |
//! | `analysis` | 1 | What the operators need to know about the program |
//! | `edit`, `chain` | 1 | An edit, with how rare the error is that it undoes, and a set of edits |
//! | `operators`, `generator` | 1 | The mutation operators, and what applies them and drops duplicates |
//! | `ranking`, `queue` | 2 | Rank the edits, and choose the chains to try next |
//! | `validity` | 2 | Spots a mutant that will not compile |
//! | `tester`, `test_cases` | 3 | Run mutants in batches, and choose the rooms |
//! | `instrumentation`, `probe`, `silencing` | 3 | Stop a mutant's endless loops, follow its robot and silence its debugging output |
//! | `baseline` | 3 | Holds the unchanged program's quick runs against its real ones |
//! | `score` | 3 | Scores a mutant |
//! | `doubt` | 4 | Tells which edits may pass by accident, so that others of their line are tried too |
//! | `order` | 4 | Puts a chain's edits in the order of the hints |
//! | `confirm`, `diff` | 4 | Confirm a fix, and give it as changed lines and as a patch |
//!
//! A mutant may run lines that the program never did. So wherever it runs, it is confined to computing, reading its input
//! and printing.

mod analysis;
mod baseline;
mod budget;
mod chain;
mod confirm;
mod diff;
mod doubt;
mod edit;
mod generator;
mod instrumentation;
mod operators;
mod order;
mod probe;
mod queue;
mod ranking;
mod score;
mod search;
mod silencing;
mod test_cases;
mod tester;
#[cfg(test)]
mod tests;
mod validity;

pub use diff::{DiffLine, Sign};
pub use search::is_worth_a_search;
pub(super) use search::search;

use super::source::Source;
use std::collections::HashSet;
use std::sync::Arc;

/// The result of the search for a fix.
#[derive(Clone, Debug, Default)]
pub enum SearchResult {
    /// No search has been made, or there is nothing that an edit could mend.
    #[default]
    NotSearched,
    Skipped(Obstacle),
    /// Every edit was tried, and so were the likeliest chains. None passed.
    Exhausted(Option<Lead>),
    /// The work or the time ran out with edits still to try.
    OutOfTime(Option<Lead>),
    Found(Arc<Fix>),
}

/// A line at which an edit helped much, though no chain passed. The edit is never shown.
#[derive(Clone, Copy, Debug)]
pub struct Lead {
    pub line: usize,
}

/// Why a wrong program could not be searched.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// The program or a mutant uses this name, which confinement does not allow.
    Uses(String),
    TooLong,
    /// The program's blocks or expressions are nested too deeply to parse.
    TooDeep,
    /// The batch runner could not build and run even the unchanged program.
    NotRunInBatch,
    /// The unchanged program does not do in a batch what it does alone, so a batch cannot tell whether an edit helps.
    DiffersInBatch,
}

/// What it takes to make the program pass, as confirmed by running it.
#[derive(Debug)]
pub struct Fix {
    /// Holds a fault for each edit, in the order of the hints. The list is empty if the logic is right as it stands.
    pub faults: Vec<Fault>,
    /// The program with every edit, or `None` if there is no edit.
    pub change: Option<Change>,
    /// The lines that print prompts or debugging output, which were silenced for the test.
    pub debugging: Vec<usize>,
    /// Whether Python's recursion limit had to be raised.
    pub needs_deeper_recursion: bool,
    /// The number of rooms that the mutant passed.
    pub rooms: usize,
}

/// One thing to change, which one edit mends.
#[derive(Debug)]
pub struct Fault {
    /// The edited lines, with the one to look at first.
    pub lines: Vec<usize>,
    /// The lines are right as they stand, and code is missing after them.
    pub is_missing_code: bool,
    /// The program with this edit alone.
    pub change: Change,
}

/// The edited program, and how it differs from the learner's.
#[derive(Debug)]
pub struct Change {
    /// The program with the edits.
    pub mended: Arc<Source>,
    /// The same program line for line, but without the debugging output.
    pub quiet: Arc<Source>,
    /// A unified diff against the file as it was saved, or `None` if the `patch` tool would misread that file.
    pub patch: Option<String>,
    pub diff: Vec<DiffLine>,
}

impl Fix {
    /// Returns the lines of every fault, in the order of the hints.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines: Vec<_> = self.faults.iter().flat_map(|fault| fault.lines.clone()).collect();
        let mut seen = HashSet::new();
        lines.retain(|line| seen.insert(*line));
        lines
    }
}
