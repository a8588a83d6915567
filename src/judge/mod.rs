//! Checks a learner's program, explains why it fails, and searches for a fix.
//!
//! # Where to start
//!
//! A check begins at [`Judge`](here::Judge), in `here.rs`, which calls `examine::check`. That builds the program and
//! runs it in every room of the suite. If a room fails, it diagnoses the fault, shrinks the room and traces the program
//! there. The result is a [`Report`], which `words::sentences::report` puts into words.
//!
//! The search for a fix is a separate, later step, in [`fix`]. A fix is confirmed in `fix/confirm.rs`, which builds and
//! runs the changed program in the same way as the original.
//!
//! Only a runner starts a process or a thread, touches a file or reads a clock. The rest is data and reasoning.
//!
//! # Glossary
//!
//! | Term | Meaning |
//! |---|---|
//! | submission | What a learner hands in: a file, pasted text or a command |
//! | suite | The rooms that every program is judged on |
//! | runner | The code that builds and runs programs on one kind of machine: a desktop or a browser |
//! | cold run | A run in a new process, as on an online judge |
//! | warm run | A faster run, in a Python or Java interpreter that stays alive between rooms |
//! | trial | One run of a program in one room, with the expected answer |
//! | verdict | An online judge's result, such as "Accepted" or "Wrong answer" |
//! | reading | A rule for picking the answer out of a program's output. It is unrelated to a misreading |
//! | fact | Something that was directly observed of a failing program, such as that it prints nothing |
//! | diagnosis | A cause that is inferred from many trials, usually a misreading of one of the robot's rules |
//! | counterexample | The failing room that the report shows, shrunk as far as possible |
//! | trace | A line-by-line recording of the program in that room, with its robot's first wrong move |
//! | mutant | A copy of the program with a small edit, which the search for a fix tries |
//! | test case | A room as input, with its answer. One for a mutant also has a limit on steps |
//! | batch | Many mutants that are run together, which is quick but less faithful than a cold run |
//! | fix | A mutant that passed every test case and was then confirmed |
//!
//! "The online judge" is Baekjoon Online Judge, whose compilers and limits a check imitates.
//!
//! # Map
//!
//! | Module | Job |
//! |---|---|
//! | `here` | The way in: [`Judge`](here::Judge), on this machine's runner |
//! | `submission`, `source` | What was handed in, and its text and language |
//! | `starter` | Recognising a starter file that is untouched |
//! | `suite` | The rooms |
//! | `runners` | Building and running programs |
//! | `output`, `trial` | The result of one process, and its verdict in one room |
//! | `reading`, `printed` | Finding the answer, and the robot's path, in what a program printed |
//! | `examine` | The steps of a check: judge, diagnose, shrink and record |
//! | `facts` | Finding the facts |
//! | `code` | Reading a program's text without running it |
//! | `trace` | Finding the robot and its first wrong move in a recording |
//! | `fix` | The search for a fix |
//! | `report`, `error` | What a check found, or why it gave no verdict |

pub mod code;
mod error;
mod examine;
mod facts;
pub mod fix;
pub mod here;
mod output;
mod printed;
mod reading;
mod report;
pub mod runners;
pub mod source;
mod starter;
mod submission;
pub mod suite;
pub mod trace;
mod trial;

pub use error::{Error, Lack};
pub use examine::diagnose::{Cause, Diagnosis};
pub use facts::Fact;
pub use output::{Capture, Crash, End, MEMORY_LIMIT_MIB};
pub use report::{Counterexample, Findings, Grounds, Report, RoomReport, Tally, Tryout};
pub use submission::Submission;
pub use trial::Verdict;

use std::time::Duration;

/// The options of a check.
#[derive(Clone, Copy, Debug)]
pub struct CheckOptions {
    /// Limits the time for each room. With `None`, a program gets what the online judge allowed its language.
    pub time_limit: Option<Duration>,
    /// Seeds the suite's random rooms.
    pub seed: u64,
    /// Limits the search for a fix. With `None`, it gets 40 seconds in Python and 80 in the other languages.
    pub search_time: Option<Duration>,
}

impl Default for CheckOptions {
    fn default() -> Self {
        Self { time_limit: None, seed: suite::DEFAULT_SEED, search_time: None }
    }
}

/// A report, with the submission and settings that are needed to repeat its check.
pub struct Checked {
    pub submission: Submission,
    pub settings: CheckOptions,
    pub report: Report,
}

/// One program of a class, with the result of its check.
pub struct ClassEntry {
    pub name: String,
    /// Stands for the name while names are hidden.
    pub number: usize,
    pub result: Result<Report, Error>,
}

/// The step that a check, or a search for a fix, has reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Compiling,
    Judging,
    /// A room has timed out, and is being run again with more time.
    Retrying,
    Shrinking,
    Tracing,
    Searching,
}

/// How far the current stage has got: `done` steps out of `of`. Both are 0 if the stage has no count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub stage: Stage,
    pub done: usize,
    pub of: usize,
}

#[cfg(test)]
mod tests;
