//! What the judge needs of a machine: to build a program, run it, record it, and try changed copies of it.
//!
//! A [`Runner`] builds a [`Program`], which may have a [`Recorder`], and makes a [`Sieve`] for copies. They are asynchronous, so that one thread can
//! wait on several runs. The desktop's are `processes`.

#[cfg(not(target_family = "wasm"))]
pub mod processes;

use super::code::Script;
use super::code::files::OpenedFiles;
use super::output::Output;
use super::source::Source;
use super::{Error, Submission};
use std::sync::Arc;
use std::time::Duration;

pub(super) trait Runner {
    type Program: Program;
    type Sieve: Sieve;

    /// A command has no source, and is run as it is.
    async fn build(&self, submission: &Submission, source: Option<Arc<Source>>) -> Result<Built<Self::Program>, Error>;

    /// There is none where this machine cannot run copies of such a program.
    async fn sieve(&self, source: Arc<Source>) -> Result<Option<Self::Sieve>, Error>;
}

pub(super) enum Built<P> {
    Program(P),
    /// With the compiler's words.
    Rejected(String),
}

pub(super) trait Program {
    type Recorder: Recorder;

    /// What the compiler said, though it built the program.
    fn warnings(&self) -> &str;

    fn opened_files(&self) -> OpenedFiles;

    /// How many rooms it can be in at once.
    fn workers(&self) -> usize;

    /// The time by a clock that never goes back.
    fn now(&self) -> Duration;

    /// From a cold start, as a judge would.
    async fn run(&self, input: String, time: Duration) -> Result<Output, Error>;

    /// In an interpreter that is already running. There is none unless a cold start would come to the same.
    async fn run_warm(&self, input: String, time: Duration) -> Result<Option<Output>, Error>;

    /// There is none if the copy that records does not build. The program is not run again after this.
    async fn recorder(&self) -> Result<Option<Self::Recorder>, Error>;
}

pub(super) trait Recorder {
    fn script(&self) -> &Arc<Script>;

    /// Gives the run's output, and the text of its recording.
    async fn record(&self, input: String, allowance: Allowance) -> Result<(Output, String), Error>;
}

/// How much a recorder may take down.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub time: Duration,
    /// The most items that it notes of a list.
    pub side: usize,
    pub steps: usize,
    pub bytes: usize,
}

/// Runs changed copies of one program far faster than a judge could, and less faithfully.
pub(super) trait Sieve {
    /// How many batches it can sift at once.
    fn workers(&self) -> usize;

    /// How many copies it should be given at once, with this long left.
    fn batch_size(&self, time: Duration) -> usize;

    /// The time since it was asked for.
    fn now(&self) -> Duration;

    /// In the order of the copies. The last ones may be left out.
    async fn sift(&self, batch: Batch) -> Result<Vec<Marks>, Error>;
}

pub(super) struct Batch {
    pub copies: Vec<Copy>,
    pub hurdles: Arc<[Hurdle]>,
    pub time: Duration,
}

#[derive(Clone)]
pub(super) struct Copy {
    /// It calls `robovac_step` in its loops and functions.
    pub text: String,
    /// It runs in so many rooms whatever happens, and then for as long as it has failed none.
    pub scored_rooms: usize,
}

/// A room, and what a copy must do there.
#[derive(Clone)]
pub(super) struct Hurdle {
    pub input: String,
    pub answer: u64,
    /// The most calls of `robovac_step`.
    pub steps: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Marks {
    NotBuilt,
    NotRun,
    /// For each room in which it ran.
    Passes(Vec<bool>),
}
