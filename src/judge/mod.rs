//! Checks a learner's program: judge, diagnose, shrink, and follow its robot to the first wrong move.
//!
//! A [`Submission`] is a file, pasted text or a command. One of the [`runners`] builds it, and `examine` has it run in each
//! room of the [`suite`], where each run is a [`Trial`](trial::Trial). If one fails, their answers give a [`Diagnosis`], the
//! smallest failing room is shrunk into a [`Counterexample`], and a recording there becomes a [`Trace`](trace::Trace). Those,
//! with any plain [`Fact`], are the [`Findings`]. With the suite's [`Tally`] they make the [`Report`], which `sentences` puts into words.
//! A search for a [`fix`] may follow. The app asks for all this through [`here`].
//!
//! Only a runner starts a process or a thread, touches a file or reads a clock. The rest is data and reasoning about it.

pub mod code;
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
mod submission;
pub mod suite;
pub mod trace;
mod trial;

pub use examine::diagnose::{Cause, Diagnosis};
pub use facts::Fact;
pub use output::{Capture, Crash, End, MEMORY_LIMIT_MIB};
pub use report::{Counterexample, Findings, Report, RoomReport, Tally, Tryout};
pub use submission::Submission;
pub use trial::Verdict;

use source::SourceLanguage;
use std::io;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Without one, a program has what the problem's judge allowed its language.
    pub time_limit: Option<Duration>,
    pub seed: u64,
    /// Without one, the search for a fix has 10 seconds in Python and 20 in the other languages.
    pub search_time: Option<Duration>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { time_limit: None, seed: suite::DEFAULT_SEED, search_time: None }
    }
}

/// A report, with what it takes to make it again.
pub struct Checked {
    pub submission: Submission,
    pub settings: Settings,
    pub report: Report,
}

/// One program of a class, with what came of its check.
pub struct Marked {
    pub name: String,
    pub result: Result<Report, Error>,
}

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub stage: Stage,
    pub done: usize,
    pub of: usize,
}

/// Why there is no verdict.
#[derive(Debug)]
pub enum Error {
    Unreadable {
        name: String,
        error: io::Error,
    },
    NotSource {
        name: String,
    },
    Notebook {
        name: String,
    },
    UnknownLanguage {
        name: String,
    },
    /// A folder or a pattern, with the other files that it holds.
    NoProgram {
        name: String,
        holds: Vec<String>,
    },
    MissingTool {
        tool: &'static str,
        language: SourceLanguage,
    },
    CannotStart {
        name: String,
        error: io::Error,
    },
    System(io::Error),
    Cancelled,
    /// A browser cannot run the program as a judge would.
    NeedsDesktop(Lack),
    /// A browser could not fetch or start its Python.
    #[cfg(target_family = "wasm")]
    NoPython,
}

/// What a program needs, and a browser does not have.
#[derive(Clone, Debug, PartialEq)]
pub enum Lack {
    Language(SourceLanguage),
    /// A module or a function.
    #[cfg(target_family = "wasm")]
    Name {
        name: String,
        line: usize,
    },
    /// The interpreter gave way under it, which a deep enough recursion through built-in functions does.
    #[cfg(target_family = "wasm")]
    Stack,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

#[cfg(test)]
mod tests;
