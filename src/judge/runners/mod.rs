//! What the judge needs of a machine: to build a program, run it, record it, and try changed copies of it.
//!
//! A [`Runner`] builds a [`Executable`], which may have a [`Recorder`], and makes a [`BatchRunner`] for copies. They are asynchronous, so that one thread can
//! wait on several runs. The desktop's are `processes`, and a browser's are `page`.

#[cfg(target_family = "wasm")]
pub mod page;
#[cfg(not(target_family = "wasm"))]
pub mod processes;

use super::code::Script;
use super::code::files::OpenedFiles;
use super::output::Output;
use super::source::Source;
use super::trace::Untraced;
use super::{Error, Submission};
use std::sync::Arc;
use std::time::Duration;

const PYTHON_RECORDER: &str = include_str!("../../../assets/judge/recorder.py");
const PYTHON_HOST: &str = include_str!("../../../assets/judge/warm.py");
/// It imports the host, as `warm`.
const PYTHON_CONFINEMENT: &str = include_str!("../../../assets/judge/confinement.py");
/// It imports the confinement.
const PYTHON_BATCH_RUNNER: &str = include_str!("../../../assets/judge/batch.py");
/// How many copies a sieve that is an interpreter takes at once.
const HOSTS_BATCH: usize = 100;

pub(super) trait Runner {
    type Executable: Executable;
    type BatchRunner: BatchRunner;

    /// A command has no source, and is run as it is.
    async fn build(
        &self,
        submission: &Submission,
        source: Option<Arc<Source>>,
    ) -> Result<Built<Self::Executable>, Error>;

    /// There is none where this machine cannot run copies of such a program.
    async fn batch_runner(&self, source: Arc<Source>) -> Result<Option<Self::BatchRunner>, Error>;
}

pub(super) enum Built<P> {
    Executable(P),
    Rejected(Rejection),
}

pub(super) struct Rejection {
    /// What the compiler said.
    pub words: String,
    /// The option for the standard that C++ was tried in, if the compiler has no C++20.
    pub only_standard: Option<&'static str>,
}

impl From<String> for Rejection {
    fn from(words: String) -> Self {
        Self { words, only_standard: None }
    }
}

pub(super) trait Executable {
    type Recorder: Recorder;

    /// What the compiler said, though it built the program.
    fn warnings(&self) -> &str;

    /// Gives the option for the standard of C++ that it was built in.
    fn standard(&self) -> Option<&'static str> {
        None
    }

    fn opened_files(&self) -> OpenedFiles;

    /// How many rooms it can be in at once.
    fn workers(&self) -> usize;

    /// The time by a clock that never goes back.
    fn now(&self) -> Duration;

    /// From a cold start, as a judge would.
    async fn run(&self, input: String, time: Duration) -> Result<Output, Error>;

    /// In an interpreter that is already running. There is none unless a cold start would come to the same.
    async fn run_warm(&self, input: String, time: Duration) -> Result<Option<Output>, Error>;

    /// The program is not run again after this.
    async fn recorder(&self) -> Result<Result<Self::Recorder, Untraced>, Error>;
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

impl Allowance {
    /// As a recorder finds it in its environment.
    fn variables(self) -> [(&'static str, String); 3] {
        [("ROBOVAC_SIDE", self.side), ("ROBOVAC_STEPS", self.steps), ("ROBOVAC_BYTES", self.bytes)]
            .map(|(name, number)| (name, number.to_string()))
    }
}

/// Runs changed copies of one program far faster than a judge could, and less faithfully.
pub(super) trait BatchRunner {
    /// How many batches it can sift at once.
    fn workers(&self) -> usize;

    /// How many copies it should be given at once, with this long left.
    fn batch_size(&self, time: Duration) -> usize;

    /// The time since it was asked for.
    fn now(&self) -> Duration;

    fn is_cancelled(&self) -> bool;

    /// In the order of the copies. The last ones may be left out.
    async fn run_batch(&self, batch: Batch) -> Result<Vec<MutantResult>, Error>;
}

pub(super) struct Batch {
    pub mutants: Vec<Mutant>,
    pub test_cases: Arc<[TestCase]>,
    pub time: Duration,
}

impl Batch {
    /// What a sieve from `assets/judge` reads: a list of fields, each ended by a NUL. They are the number of rooms; each room's steps,
    /// answer and input; and then each copy's scored rooms and text.
    fn request(&self) -> String {
        let room = |room: &TestCase| format!("{}\0{}\0{}\0", room.steps, room.answer, room.input);
        let copy = |copy: &Mutant| format!("{}\0{}\0", copy.scored_rooms, copy.text.replace('\0', " "));
        let mut request = format!("{}\0", self.test_cases.len());
        request.extend(self.test_cases.iter().map(room).chain(self.mutants.iter().map(copy)));
        request
    }
}

#[derive(Clone)]
pub(super) struct Mutant {
    /// It calls `robovac_step` in its loops and functions.
    pub text: String,
    /// It runs in so many rooms whatever happens, and then for as long as it has failed none.
    pub scored_rooms: usize,
}

/// A room, and what a copy must do there.
#[derive(Clone)]
pub(super) struct TestCase {
    pub input: String,
    pub answer: u64,
    /// The most calls of `robovac_step`.
    pub steps: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum MutantResult {
    NotBuilt,
    NotRun,
    /// It uses this name, which is not known only to compute, read the input or print.
    Refused(String),
    /// For each room in which it ran.
    Passes(Vec<bool>),
}

impl MutantResult {
    /// Such a sieve prints a line for each copy, of a 1 for each room passed and a 0 for each failed, or `x` if it does not build,
    /// or `!` and a name that it was refused. It may leave out those that follow the third to pass every room.
    fn parse(line: &str) -> Self {
        match line {
            "x" => Self::NotBuilt,
            _ if line.starts_with('!') => Self::Refused(line[1..].into()),
            _ => Self::Passes(line.chars().map(|mark| mark == '1').collect()),
        }
    }
}
