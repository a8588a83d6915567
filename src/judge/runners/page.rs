//! A browser's runner, which can run only Python.
//!
//! `assets/web/python.js` runs a script in a web worker as a process would run it: from a fresh start, with files,
//! arguments, an environment and three streams. So the desktop's recorder and batch scripts work here unchanged.

use super::LONGEST_COMPILER_OUTPUT;
use super::{Batch, BatchRunner, Built, Executable, MutantResult, Recorder, RecordingLimits, Runner};
use super::{PYTHON_BATCH_RUNNER, PYTHON_CONFINEMENT, PYTHON_HOST, PYTHON_RECORDER};
use crate::judge::code::files::{self, OpenedFiles};
use crate::judge::code::{Script, python};
use crate::judge::output::Output;
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::trace::Untraced;
use crate::judge::{End, Error, Lack, Submission};
use crate::system::interrupt::Cancel;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::io::{self, Cursor};
use std::sync::Arc;
use std::time::Duration;
use wasm_bindgen::prelude::*;

/// The worker sees the program under this name.
const SOURCE_FILE: &str = "main.py";
/// This limit is generous, because compiling also imports the program's modules for the first time.
const TIME_TO_COMPILE: Duration = Duration::from_secs(60);

#[wasm_bindgen(raw_module = "robovac/python.js")]
extern "C" {
    #[wasm_bindgen(js_name = runPython)]
    async fn run_python(request: &str, is_cancelled: &JsValue) -> JsValue;
    #[wasm_bindgen(js_name = workingSeconds)]
    fn working_seconds() -> f64;
}

/// Returns the source of pasted text. A page has no files to read.
pub fn source_of(submission: &Submission) -> Result<Option<Arc<Source>>, Error> {
    Ok(submission.pasted_source())
}

/// The runner of a browser's page.
#[derive(Clone)]
pub struct Page {
    cancel: Cancel,
    is_unbuffered: bool,
}

/// Mirrors `Reply` in `assets/web/worker.js`.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Reply {
    Ran(Ran),
    Lacks {
        name: String,
        line: usize,
    },
    /// The interpreter itself crashed.
    Broke,
    NoPython,
    Cancelled,
}

/// The result of a script that ran.
#[derive(Deserialize)]
struct Ran {
    end: End,
    stdout: String,
    stderr: String,
    recording: String,
    milliseconds: u64,
}

impl Ran {
    fn output(&self) -> Result<Output, Error> {
        let elapsed = Duration::from_millis(self.milliseconds);
        Ok(Output::new(self.end, Cursor::new(&self.stdout), Cursor::new(&self.stderr), elapsed)?)
    }
}

impl Page {
    /// Makes a runner that stops when `cancel` is triggered.
    pub fn until(cancel: Cancel) -> Self {
        Self { cancel, is_unbuffered: false }
    }

    /// Returns a runner that acts as `python -u`, so that what a program prints before a hang is not lost.
    /// An online judge does buffer, so this is not used for verdicts.
    pub fn unbuffered(&self) -> Self {
        Self { is_unbuffered: true, ..self.clone() }
    }

    /// Sends a request to the worker. `request` is a `Request` of `assets/web/worker.js` without its time limit.
    async fn run(&self, mut request: Value, time: Duration) -> Result<Ran, Error> {
        request["milliseconds"] = (time.as_millis() as u64).into();
        let cancel = self.cancel.clone();
        let is_cancelled = Closure::<dyn Fn() -> bool>::new(move || cancel.is_cancelled());
        let reply = run_python(&request.to_string(), is_cancelled.as_ref()).await.as_string().unwrap_or_default();
        match serde_json::from_str(&reply).map_err(io::Error::from)? {
            Reply::Ran(ran) => Ok(ran),
            Reply::Lacks { name, line } => Err(Error::NeedsDesktop(Lack::Name { name, line })),
            Reply::Broke => Err(Error::NeedsDesktop(Lack::Stack)),
            Reply::NoPython => Err(Error::NoPython),
            Reply::Cancelled => Err(Error::Cancelled),
        }
    }
}

impl Runner for Page {
    type Executable = PageExecutable;
    type BatchRunner = PageBatchRunner;

    async fn build(&self, _: &Submission, source: Option<Arc<Source>>) -> Result<Built<PageExecutable>, Error> {
        let source = source.ok_or_else(|| io::Error::from(io::ErrorKind::Unsupported))?;
        let text = python::without_coding_line(&source.text);
        let request = json!({ "files": { SOURCE_FILE: text }, "arguments": [SOURCE_FILE], "onlyCompiles": true });
        let output = self.run(request, TIME_TO_COMPILE).await?.output()?;
        if output.end == End::Exited(0) {
            let script = python::script(&source.text).into();
            return Ok(Built::Executable(PageExecutable { page: self.clone(), text: text.into(), script }));
        }
        match SourceLanguage::guess(&text) {
            None | Some(SourceLanguage::Python) => {
                Ok(Built::Rejected(output.stderr.start(LONGEST_COMPILER_OUTPUT).into()))
            }
            Some(other) => Err(Error::NeedsDesktop(Lack::Language(other))),
        }
    }

    async fn batch_runner(&self, _: Arc<Source>) -> Result<Option<PageBatchRunner>, Error> {
        Ok(Some(PageBatchRunner { page: self.clone(), made_at: now() }))
    }
}

/// Reads a clock that leaves out the time that Python takes to load, and to restart after it had to be ended.
fn now() -> Duration {
    Duration::from_secs_f64(working_seconds())
}

#[derive(Clone)]
pub(in crate::judge) struct PageExecutable {
    page: Page,
    text: Arc<str>,
    script: Arc<Script>,
}

impl Executable for PageExecutable {
    type Recorder = Self;

    fn warnings(&self) -> &str {
        ""
    }

    fn opened_files(&self) -> OpenedFiles {
        files::opened(&self.text, SourceLanguage::Python)
    }

    fn workers(&self) -> usize {
        1
    }

    fn now(&self) -> Duration {
        now()
    }

    async fn run(&self, input: String, time: Duration) -> Result<Output, Error> {
        let request = json!({
            "files": { SOURCE_FILE: *self.text },
            "arguments": [SOURCE_FILE],
            "input": input,
            "isUnbuffered": self.page.is_unbuffered,
        });
        self.page.run(request, time).await?.output()
    }

    /// Always returns `None`, since a cold start in the worker is just as quick.
    async fn run_warm(&self, _input: String, _time: Duration) -> Result<Option<Output>, Error> {
        Ok(None)
    }

    async fn recorder(&self) -> Result<Result<Self, Untraced>, Error> {
        Ok(Ok(self.clone()))
    }
}

impl Recorder for PageExecutable {
    fn script(&self) -> &Arc<Script> {
        &self.script
    }

    async fn record(&self, input: String, limits: RecordingLimits) -> Result<(Output, String), Error> {
        let request = json!({
            "files": { SOURCE_FILE: *self.text, "recorder.py": PYTHON_RECORDER },
            "arguments": ["recorder.py", SOURCE_FILE],
            "variables": Map::from_iter(limits.variables().map(|(name, value)| (name.into(), value.into()))),
            "input": input,
        });
        let ran = self.page.run(request, limits.time).await?;
        Ok((ran.output()?, ran.recording))
    }
}

pub(in crate::judge) struct PageBatchRunner {
    page: Page,
    made_at: Duration,
}

impl BatchRunner for PageBatchRunner {
    fn workers(&self) -> usize {
        1
    }

    fn now(&self) -> Duration {
        now() - self.made_at
    }

    fn is_cancelled(&self) -> bool {
        self.page.cancel.is_cancelled()
    }

    /// Starts the batch host and sends it one request. The first line of its reply holds no results, and is skipped.
    async fn run_batch(&self, batch: Batch) -> Result<Vec<MutantResult>, Error> {
        let mutants = batch.request();
        let request = json!({
            "files": { "batch.py": PYTHON_BATCH_RUNNER, "confinement.py": PYTHON_CONFINEMENT, "warm.py": PYTHON_HOST },
            "arguments": ["batch.py"],
            "input": format!("{}\n{mutants}", mutants.len()),
        });
        match self.page.run(request, batch.time).await {
            Ok(ran) => Ok(ran.stdout.lines().skip(1).map(MutantResult::parse).collect()),
            // One mutant needed something that a browser lacks, so the whole batch's results are lost.
            Err(Error::NeedsDesktop(_)) => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }
}
