//! A fake runner, whose "program" is a closure. Its clock advances only by the time that each run claims to take.

use crate::input;
use crate::judge::code::files::OpenedFiles;
use crate::judge::code::{Script, python};
use crate::judge::output::{End, Output};
use crate::judge::runners::{
    Batch, BatchRunner, Built, Executable, MutantResult, QuickEnd, QuickRun, Recorder, RecordingLimits, Runner,
};
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::trace::Untraced;
use crate::judge::{CheckOptions, Error, Report, RoomReport, Submission, examine};
use crate::rules::Room;
use futures_lite::future::{block_on, yield_now};
use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::time::Duration;

/// One run that the fake program is asked to make.
#[derive(Clone)]
pub struct FakeRun {
    pub room: Room,
    /// Holds the run's time limit.
    pub seconds: f64,
    pub is_warm: bool,
    /// Counts the other runs that were under way at the same time.
    pub company: usize,
}

pub struct Fake<'a> {
    program: &'a dyn Fn(&FakeRun) -> Output,
    /// Gives the answer of a mutant with this text, in a room.
    pub answer_in_batch: &'a dyn Fn(&str, &Room) -> u64,
    /// Holds how long a batch takes.
    pub batch_time: Duration,
    /// If this is set, every build fails with this error.
    pub rejection: Option<&'static str>,
    /// Logs every run, in the order in which they ended.
    pub runs: RefCell<Vec<FakeRun>>,
    /// Logs the room of every recording.
    pub recorded: RefCell<Vec<Room>>,
    pub clock: Cell<Duration>,
    running: Cell<usize>,
    script: Arc<Script>,
}

impl<'a> Fake<'a> {
    pub fn new(program: &'a dyn Fn(&FakeRun) -> Output) -> Self {
        Self {
            program,
            answer_in_batch: &|_, _| 0,
            batch_time: Duration::from_millis(500),
            rejection: None,
            runs: RefCell::default(),
            recorded: RefCell::default(),
            clock: Cell::default(),
            running: Cell::default(),
            script: python::script("pass").into(),
        }
    }

    fn handed_in() -> (Submission, Option<Arc<Source>>) {
        (Submission::File("a.py".into()), Some(Source::new(SourceLanguage::Python, "a.py".into(), "pass").into()))
    }

    pub fn check(&self) -> Report {
        let (submission, source) = Self::handed_in();
        block_on(examine::check(&self, &submission, source, CheckOptions::default(), &|_| {})).unwrap()
    }

    pub fn check_one_room(&self, room: Room) -> Option<RoomReport> {
        let (submission, source) = Self::handed_in();
        block_on(examine::check_one_room(&self, &submission, source, room.into(), CheckOptions::default())).unwrap()
    }

    async fn answer(&self, input: &str, time: Duration, is_warm: bool) -> Output {
        let room = input::read(input.as_bytes()).unwrap().remove(0);
        let began = self.clock.get();
        let others_at_start = self.running.get();
        self.running.set(others_at_start + 1);
        // Yielding lets the other workers start their runs.
        yield_now().await;
        let others_at_end = self.running.get() - 1;
        self.running.set(others_at_end);
        let company = others_at_start.max(others_at_end);
        let run = FakeRun { room, seconds: time.as_secs_f64(), is_warm, company };
        let output = (self.program)(&run);
        let elapsed = if output.end == End::TimedOut { time } else { output.elapsed };
        self.clock.set(self.clock.get().max(began + elapsed));
        self.runs.borrow_mut().push(run);
        Output { elapsed, ..output }
    }
}

impl Runner for &Fake<'_> {
    type Executable = Self;
    type BatchRunner = Self;

    async fn build(&self, _: &Submission, _: Option<Arc<Source>>) -> Result<Built<Self>, Error> {
        Ok(match self.rejection {
            Some(error) => Built::Rejected(error.to_owned().into()),
            None => Built::Executable(*self),
        })
    }

    async fn batch_runner(&self, _: Arc<Source>) -> Result<Option<Self>, Error> {
        Ok(Some(*self))
    }
}

impl BatchRunner for &Fake<'_> {
    fn workers(&self) -> usize {
        2
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn is_cancelled(&self) -> bool {
        false
    }

    async fn run_batch(&self, batch: Batch) -> Result<Vec<MutantResult>, Error> {
        let began = self.clock.get();
        yield_now().await;
        self.clock.set(began + batch.time.min(self.batch_time));
        let result = |text: &String| {
            let mut runs = Vec::new();
            let mut has_failed = false;
            for test_case in &batch.test_cases {
                if has_failed && runs.len() >= batch.scored_rooms {
                    break;
                }
                let answer = (self.answer_in_batch)(text, &test_case.room);
                has_failed |= answer != test_case.answer;
                runs.push(QuickRun { end: QuickEnd::Printed(answer), path: Vec::new() });
            }
            MutantResult::Ran(runs)
        };
        Ok(batch.mutants.iter().map(result).collect())
    }
}

impl Executable for &Fake<'_> {
    type Recorder = Self;

    fn warnings(&self) -> &str {
        ""
    }

    fn opened_files(&self) -> OpenedFiles {
        OpenedFiles::default()
    }

    fn workers(&self) -> usize {
        2
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    async fn run(&self, input: String, time: Duration) -> Result<Output, Error> {
        Ok(self.answer(&input, time, false).await)
    }

    async fn run_warm(&self, input: String, _: Duration) -> Result<Option<Output>, Error> {
        let output = self.answer(&input, Duration::ZERO, true).await;
        Ok(matches!(output.end, End::Exited(_)).then_some(output))
    }

    async fn recorder(&self) -> Result<Result<Self, Untraced>, Error> {
        Ok(Ok(*self))
    }
}

impl Recorder for &Fake<'_> {
    fn script(&self) -> &Arc<Script> {
        &self.script
    }

    /// Returns an empty recording, in which the tracer finds no robot.
    async fn record(&self, input: String, _: RecordingLimits) -> Result<(Output, String), Error> {
        let room = input::read(input.as_bytes()).unwrap().remove(0);
        self.recorded.borrow_mut().push(room.clone());
        Ok(((self.program)(&FakeRun { room, seconds: 0.0, is_warm: false, company: 0 }), String::new()))
    }
}
