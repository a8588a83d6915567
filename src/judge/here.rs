//! The judge's front door, for the window, the command line, the tests and the benchmarks.
//!
//! A [`Judge`] uses the runner that this machine has: processes on the desktop, and a worker in a page.

#[cfg(target_family = "wasm")]
use super::runners::page::Page as LocalRunner;
#[cfg(not(target_family = "wasm"))]
use super::runners::processes::{Processes as LocalRunner, class::Entry};

#[cfg(target_family = "wasm")]
pub use super::runners::page::source_of;
#[cfg(not(target_family = "wasm"))]
pub use super::runners::processes::source_of;

use super::fix::{self, SearchResult};
use super::source::Source;
use super::trace::Walkthrough;
use super::{CheckOptions, Error, Findings, Progress, Report, RoomReport, Submission, Tryout, examine};
use crate::rules::Room;
use crate::system::interrupt::Cancel;
#[cfg(not(target_family = "wasm"))]
use futures_lite::future::block_on;
use std::sync::Arc;

/// Checks programs with one set of settings. It finds each language's tools once, however many programs it checks.
///
/// The methods are `async` for the sake of a page, which has only one thread. On the desktop each of them blocks its
/// thread until it is done, so a caller with no executor can use `block_on`.
///
/// After it has traced a Java program, a judge keeps a compiler running until its next search or check, or until it is dropped.
pub struct Judge {
    runner: LocalRunner,
    settings: CheckOptions,
}

impl Judge {
    /// Makes a judge that stops early only if robovac itself is interrupted.
    pub fn new(settings: CheckOptions) -> Self {
        Self::with_cancel(settings, Cancel::default())
    }

    /// Makes a judge that stops its work as soon as `cancel` is cancelled.
    pub fn with_cancel(settings: CheckOptions, cancel: Cancel) -> Self {
        Self { runner: LocalRunner::until(cancel), settings }
    }

    /// Reads the submission's source, and checks it in every room of the suite.
    pub async fn check(&self, submission: &Submission, progress: impl Fn(Progress)) -> Result<Report, Error> {
        let source = source_of(submission)?;
        self.check_source(submission, source, progress).await
    }

    /// Does the same as [`Self::check`], with a source that [`source_of`] has already read.
    pub async fn check_source(
        &self,
        submission: &Submission,
        source: Option<Arc<Source>>,
        progress: impl Fn(Progress),
    ) -> Result<Report, Error> {
        run_to_end(examine::check(&self.runner, submission, source, self.settings, &progress)).await
    }

    /// Checks the program in a single room. Returns `None` if one room is not enough to tell what is wrong.
    pub async fn check_one_room(
        &self,
        submission: &Submission,
        source: Option<Arc<Source>>,
        room: Arc<Room>,
    ) -> Result<Option<RoomReport>, Error> {
        run_to_end(examine::check_one_room(&self.runner, submission, source, room, self.settings)).await
    }

    /// Checks a class's entries in order, one at each step of the iterator, and yields each entry with its result.
    ///
    /// An entry that already has an error is not run, and that error becomes its result.
    #[cfg(not(target_family = "wasm"))]
    pub fn check_class(
        &self,
        entries: Vec<Entry>,
        progress: impl Fn(Progress),
    ) -> impl Iterator<Item = (Entry, Result<Report, Error>)> {
        entries.into_iter().map(move |mut entry| {
            let result = match entry.error.take() {
                Some(error) => Err(error),
                None => block_on(self.check(&entry.submission, &progress)),
            };
            (entry, result)
        })
    }

    /// Searches for a change that makes a checked program pass.
    pub async fn search(&self, findings: &Findings, progress: impl Fn(Progress)) -> Result<SearchResult, Error> {
        self.search_harder(findings, 1, progress).await
    }

    /// Searches with `effort` times the usual limits of work and time.
    pub async fn search_harder(
        &self,
        findings: &Findings,
        effort: u32,
        progress: impl Fn(Progress),
    ) -> Result<SearchResult, Error> {
        run_to_end(fix::search(&self.runner, findings, self.settings, effort, &progress)).await
    }

    /// Records a right or a mended program's run in the room. Returns `None` if the program's robot cannot be followed.
    pub async fn walk_through(&self, source: Arc<Source>, room: Arc<Room>) -> Result<Option<Walkthrough>, Error> {
        run_to_end(examine::walk_through(&self.runner, source, room, self.settings)).await
    }

    /// Runs the program once in the room, to show what it prints.
    pub async fn try_out(&self, submission: &Submission, room: Arc<Room>) -> Result<Tryout, Error> {
        let source = source_of(submission)?;
        let runner = &self.runner;
        #[cfg(target_family = "wasm")]
        let runner = &runner.unbuffered();
        run_to_end(examine::try_out(runner, submission, source, room, self.settings)).await
    }
}

/// Blocks this thread until the work is done, and returns the result as a future that is already ready.
///
/// An interrupted robovac does not exit until the work has ended its processes and removed its files. So a source must
/// be read before this is called, since reading may wait on a pipe for ever.
#[cfg(not(target_family = "wasm"))]
fn run_to_end<T>(work: impl Future<Output = T>) -> std::future::Ready<T> {
    let _unfinished = crate::system::interrupt::Unfinished::begin();
    std::future::ready(block_on(work))
}

/// Returns the work as it is, because a page must not block its only thread.
#[cfg(target_family = "wasm")]
fn run_to_end<F: Future>(work: F) -> F {
    work
}
