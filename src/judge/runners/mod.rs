//! The traits through which the judge builds and runs programs, and their two implementations.
//!
//! A [`Runner`] builds a submission into an [`Executable`], which runs in rooms. An executable may give a [`Recorder`],
//! which runs the program while recording each statement. A runner also makes a [`BatchRunner`], which runs mutants.
//! The traits are asynchronous, so that one thread can wait on several runs.
//!
//! | Module | Job |
//! |---|---|
//! | `processes` | The desktop's runner, which starts compilers and programs as processes |
//! | `page` | A browser's runner, which runs Python in a web worker |
//!
//! A *host* is a script from `assets/judge` that keeps an interpreter running, and serves warm runs or batches.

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
use crate::rules::{Room, Stride};
use std::sync::Arc;
use std::time::Duration;

const PYTHON_RECORDER: &str = include_str!("../../../assets/judge/recorder.py");
const PYTHON_HOST: &str = include_str!("../../../assets/judge/warm.py");
/// This script imports [`PYTHON_HOST`] under the name `warm`.
const PYTHON_CONFINEMENT: &str = include_str!("../../../assets/judge/confinement.py");
/// This script imports [`PYTHON_CONFINEMENT`] under the name `confinement`.
const PYTHON_BATCH_RUNNER: &str = include_str!("../../../assets/judge/batch.py");
/// A quick run reports at most this many cells of its robot's path. Each batch host has the same number.
pub(super) const LONGEST_QUICK_PATH: usize = 100;
/// A compiler's output is cut to this many characters for each stream.
const LONGEST_COMPILER_OUTPUT: usize = 4000;

/// Builds programs on one kind of machine.
pub(super) trait Runner {
    type Executable: Executable;
    type BatchRunner: BatchRunner;

    /// Builds a submission. A command has no source, and is run as it is.
    async fn build(
        &self,
        submission: &Submission,
        source: Option<Arc<Source>>,
    ) -> Result<Built<Self::Executable>, Error>;

    /// Makes a runner for mutants of `source`. Returns `None` if this machine cannot run them.
    async fn batch_runner(&self, source: Arc<Source>) -> Result<Option<Self::BatchRunner>, Error>;

    /// Builds one mutant as its program was built. The batch runner is there to lend a compiler that is already running.
    async fn build_mutant(&self, mutant: Arc<Source>, _: &Self::BatchRunner) -> Result<Built<Self::Executable>, Error> {
        self.build(&Submission::Pasted { text: mutant.text.as_str().into(), language: mutant.language }, Some(mutant))
            .await
    }
}

/// The result of a build: a program, or the compiler's rejection of it.
pub(super) enum Built<P> {
    Executable(P),
    Rejected(Rejection),
}

pub(super) struct Rejection {
    /// Holds the compiler's output.
    pub words: String,
    /// Holds the `-std=` option that a C++ program was tried with, if the compiler has no C++20 to try as well.
    pub only_standard: Option<&'static str>,
}

impl From<String> for Rejection {
    fn from(compiler_output: String) -> Self {
        Self { words: compiler_output, only_standard: None }
    }
}

/// A program that has been built and is ready to run.
pub(super) trait Executable {
    type Recorder: Recorder;

    /// Returns the compiler's warnings.
    fn warnings(&self) -> &str;

    /// Returns the `-std=` option that a C or C++ program was built with.
    fn standard(&self) -> Option<&'static str> {
        None
    }

    fn opened_files(&self) -> OpenedFiles;

    /// Returns how many runs may be under way at once.
    fn workers(&self) -> usize;

    /// Reads a monotonic clock.
    fn now(&self) -> Duration;

    /// Runs the program from a cold start, as an online judge would, for at most `time`.
    async fn run(&self, input: String, time: Duration) -> Result<Output, Error>;

    /// Runs the program in an interpreter that is already running.
    /// Returns `None` if there is no such interpreter, or if a cold run might give a different result.
    async fn run_warm(&self, input: String, time: Duration) -> Result<Option<Output>, Error>;

    /// Builds the program's recorder, or says why it has none. The program itself must not be run after this.
    async fn recorder(&self) -> Result<Result<Self::Recorder, Untraced>, Error>;
}

/// A build of the program that records its variables before each statement.
pub(super) trait Recorder {
    /// Returns the statements that a recording refers to.
    fn script(&self) -> &Arc<Script>;

    /// Runs the program, and returns its output and the text of its recording.
    async fn record(&self, input: String, limits: RecordingLimits) -> Result<(Output, String), Error>;
}

/// The limits on one recording.
#[derive(Clone, Copy)]
pub(super) struct RecordingLimits {
    pub time: Duration,
    /// Limits how many items of a list are recorded.
    pub side: usize,
    /// Limits how many executed statements are recorded.
    pub steps: usize,
    pub bytes: usize,
}

impl RecordingLimits {
    /// Returns the environment variables that pass these limits to a recorder.
    fn variables(self) -> [(&'static str, String); 3] {
        [("ROBOVAC_SIDE", self.side), ("ROBOVAC_STEPS", self.steps), ("ROBOVAC_BYTES", self.bytes)]
            .map(|(name, number)| (name, number.to_string()))
    }
}

/// Runs mutants of one program, far faster than cold runs would and less faithfully.
pub(super) trait BatchRunner {
    /// Returns how many batches may run at once.
    fn workers(&self) -> usize;

    /// Reads a monotonic clock.
    fn now(&self) -> Duration;

    fn is_cancelled(&self) -> bool;

    /// Runs a batch, and returns the results in the order of its mutants. The last results may be missing.
    async fn run_batch(&self, batch: Batch) -> Result<Vec<MutantResult>, Error>;
}

/// Mutants to be run on the same test cases, within `time` in all.
pub(super) struct Batch {
    /// Holds each mutant's source. It calls `robovac_step` in its loops and functions so that an endless run can be
    /// stopped, and may call `robovac_at` with its robot's row and column.
    pub mutants: Vec<String>,
    pub test_cases: Vec<TestCase>,
    /// A mutant runs this many test cases even if it fails some. It runs later ones only while it has failed none.
    pub scored_rooms: usize,
    pub time: Duration,
}

impl Batch {
    /// Encodes the batch for a host, as a list of fields that each end in a NUL.
    ///
    /// The numbers of scored rooms and of test cases come first, then each test case's steps, answer and input, and then
    /// the mutants.
    fn request(&self) -> String {
        let mut request = format!("{}\0{}\0", self.scored_rooms, self.test_cases.len());
        for TestCase { input, answer, steps, .. } in &self.test_cases {
            request += &format!("{steps}\0{answer}\0{input}\0");
        }
        for mutant in &self.mutants {
            request += &format!("{}\0", mutant.replace('\0', " "));
        }
        request
    }
}

/// A room's input, and the answer that a mutant must print for it.
#[derive(Clone)]
pub(super) struct TestCase {
    pub room: Arc<Room>,
    pub input: Arc<str>,
    pub answer: u64,
    /// Holds the start of the right robot's path.
    pub path: Arc<[Stride]>,
    /// Limits how often a mutant may call `robovac_step`.
    pub steps: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum MutantResult {
    NotBuilt,
    NotRun,
    /// The mutant was refused for using this name, which might do more than compute, read the input or print.
    Refused(String),
    /// Holds a run for each test case that the mutant was given.
    Ran(Vec<QuickRun>),
}

/// One run of a mutant in a batch.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct QuickRun {
    pub end: QuickEnd,
    /// Holds the row and the column that `robovac_at` was given, each time that they changed.
    pub path: Vec<(i32, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum QuickEnd {
    /// The mutant ended normally, and printed this number alone.
    Printed(u64),
    /// The mutant ended normally, and printed something else or nothing.
    NoAnswer,
    Crashed,
    OutOfSteps,
}

impl MutantResult {
    /// Parses the line that a host prints for one mutant. The line is `x` if the mutant did not build, or `!` and the name
    /// for which it was refused, or else its runs with a semicolon between each two.
    fn parse(line: &str) -> Self {
        if line == "x" {
            Self::NotBuilt
        } else if let Some(name) = line.strip_prefix('!') {
            Self::Refused(name.into())
        } else {
            Self::Ran(line.split(';').map(QuickRun::parse).collect())
        }
    }

    pub fn runs(&self) -> &[QuickRun] {
        if let Self::Ran(runs) = self { runs } else { &[] }
    }
}

impl QuickRun {
    /// Parses a run as a host prints it. Its first word is the number that was printed, or `none`, `crashed` or `endless`.
    /// The rows and columns of its path follow, if its room is a scored one.
    fn parse(text: &str) -> Self {
        let mut words = text.split(' ');
        let end = match words.next().unwrap_or_default() {
            "crashed" => QuickEnd::Crashed,
            "endless" => QuickEnd::OutOfSteps,
            word => word.parse().map_or(QuickEnd::NoAnswer, QuickEnd::Printed),
        };
        let numbers: Vec<_> = words.map_while(|word| word.parse().ok()).collect();
        Self { end, path: numbers.chunks_exact(2).map(|cell| (cell[0], cell[1])).collect() }
    }

    pub fn answer(&self) -> Option<u64> {
        if let QuickEnd::Printed(answer) = self.end { Some(answer) } else { None }
    }
}
