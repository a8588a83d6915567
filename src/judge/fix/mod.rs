//! Searches for a small edit that makes a wrong program right, by the methods of mutation testing.
//!
//! An *edit* is a small change to the program's text, and a *mutation operator* is a rule for making edits. A *mutant* is
//! the program with one or two edits. A *test case* is a room with its answer. A *batch* is many mutants that a
//! [`BatchRunner`](super::runners::BatchRunner) runs together, far faster than a judge could, and less faithfully.
//!
//! 1. **Generate.** The operators make edits, starting at the lines that the trace marks.
//! 2. **Rank.** Common errors come first, and so do edits of the marked lines. An edit that helps is paired with a second.
//! 3. **Run.** Each batch goes through the test cases. Nearly every mutant fails the first.
//! 4. **Confirm.** A batch's result may be wrong, so a mutant that passes every test case is built on its own, with no
//!    counting of steps, and run as the program was. It is a [`Fix`] only if it then passes the counterexample, the
//!    samples, the longest runs, and as much of the rest of the suite as a second and a half allows.
//!
//! | File | Job |
//! |---|---|
//! | `search` | The loop over those four steps, and its time limit |
//! | `analysis` | What the operators need to know about the program |
//! | `edit` | An edit, and how rare the error is that it undoes |
//! | `operators` | The mutation operators |
//! | `generator` | Step 1: applies the operators, and drops duplicate edits |
//! | `queue` | Step 2: chooses the edits and pairs of edits to try next |
//! | `doubt` | Which edits may pass by accident, so that others of their line are tried too |
//! | `test_cases` | The rooms of step 3 |
//! | `instrumentation` | What is added to a mutant for step 3, to stop endless loops and silence debugging output |
//! | `confirm` | Step 4 |
//! | `diff` | The fix as changed lines and as a patch |
//!
//! A mutant may run lines that the program never did. So wherever it runs, it is confined to computing, reading its input
//! and printing.

mod analysis;
mod confirm;
mod diff;
mod doubt;
mod edit;
mod generator;
mod instrumentation;
mod operators;
mod queue;
mod search;
mod test_cases;
#[cfg(test)]
mod tests;

pub use diff::{DiffLine, Sign};
pub use search::is_worth_a_search;
pub(super) use search::search;

use super::source::Source;
use std::sync::Arc;

/// The result of the search for a fix.
#[derive(Clone, Debug, Default)]
pub enum SearchResult {
    /// No search has been made, or there is nothing that an edit could mend.
    #[default]
    NotSearched,
    Skipped(Obstacle),
    /// Every edit was tried, and none passed.
    Exhausted,
    /// The time ran out with edits still to try.
    OutOfTime,
    Found(Arc<Fix>),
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
    /// The unchanged program does not fail in a batch, so a batch cannot tell whether an edit helps.
    PassesInBatch,
}

/// What it takes to make the program pass, as confirmed by running it.
#[derive(Debug)]
pub struct Fix {
    /// The edited lines, with the one to look at first. The list is empty if the logic is right as it stands.
    pub lines: Vec<usize>,
    /// Those of the lines that are right as they stand, and after which code is missing.
    pub missing_after: Vec<usize>,
    /// The edited program, or `None` if there is no edit or no person would write the edit.
    pub change: Option<Change>,
    /// The lines that print prompts or debugging output, which were silenced for the test.
    pub debugging: Vec<usize>,
    /// Whether Python's recursion limit had to be raised.
    pub needs_deeper_recursion: bool,
    /// The number of rooms that the mutant passed in its batch.
    pub rooms: usize,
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
    /// Tests whether the fix inserts code after each of its lines, and changes no line.
    pub fn only_adds(&self) -> bool {
        !self.lines.is_empty() && self.missing_after == self.lines
    }
}
