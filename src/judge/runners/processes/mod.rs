//! The desktop's runner, which builds with the tools on the path and runs each program as a process.
//!
//! [`Processes`] is the way in. Each of its calls has a `Launcher` for its processes and a `BuildFolder` for its files, and
//! all of them are gone when it returns. `warm` keeps interpreters running from one room to the next, and `batch_runner` runs changed copies.
//! `class` finds the programs in a folder.

mod batch;
mod build_folder;
pub mod class;
mod host;
mod launcher;
mod program;
mod recorder;
mod sources;
#[cfg(test)]
mod tests;
mod tools;
mod warm;

pub use sources::{language_of, source_of};

use super::{Built, Runner};
use crate::judge::fix::{self, Searched};
use crate::judge::source::Source;
use crate::judge::{Error, Findings, Progress, Report, RoomReport, Settings, Submission, examine};
use crate::rules::Room;
use crate::system::interrupt::{Cancel, Unfinished};
use batch::ProcessBatchRunner;
use launcher::Launcher;
use program::Launchable;
use std::sync::Arc;
use tools::Toolbox;

/// It finds each language's tools once, however many programs it checks.
#[derive(Default)]
pub struct Processes {
    cancel: Cancel,
    toolbox: Arc<Toolbox>,
}

impl Processes {
    pub fn until(cancel: Cancel) -> Self {
        Self { cancel, ..Self::default() }
    }

    pub fn check(
        &self,
        submission: &Submission,
        settings: Settings,
        progress: &dyn Fn(Progress),
    ) -> Result<Report, Error> {
        finish(examine::check(self, submission, source_of(submission)?, settings, progress))
    }

    /// After a check, for a change that makes its program pass.
    pub fn search(
        &self,
        findings: &Findings,
        settings: Settings,
        progress: &dyn Fn(Progress),
    ) -> Result<Searched, Error> {
        finish(fix::search(self, findings, settings, progress))
    }

    /// There is none where one room cannot tell what is wrong.
    pub fn check_one_room(
        &self,
        submission: &Submission,
        room: Arc<Room>,
        settings: Settings,
    ) -> Result<Option<RoomReport>, Error> {
        finish(examine::check_one_room(self, submission, source_of(submission)?, room, settings))
    }
}

/// An interrupted robovac exits only after this has cleaned up. So the source is read before, as that may wait on a pipe.
pub(in crate::judge) fn finish<T>(work: impl Future<Output = T>) -> T {
    let _unfinished = Unfinished::begin();
    futures_lite::future::block_on(work)
}

impl Runner for Processes {
    type Executable = Arc<Launchable>;
    type BatchRunner = Arc<ProcessBatchRunner>;

    async fn build(
        &self,
        submission: &Submission,
        source: Option<Arc<Source>>,
    ) -> Result<Built<Self::Executable>, Error> {
        let launcher = Launcher::new(self.cancel.clone())?;
        let Some(source) = source else {
            return Ok(Built::Executable(Launchable::of_command(submission.words(), launcher).into()));
        };
        let toolbox = self.toolbox.clone();
        blocking::unblock(move || program::build(source, &toolbox, launcher)).await
    }

    async fn batch_runner(&self, source: Arc<Source>) -> Result<Option<Self::BatchRunner>, Error> {
        let (toolbox, launcher) = (self.toolbox.clone(), Launcher::new(self.cancel.clone())?);
        Ok(blocking::unblock(move || ProcessBatchRunner::new(source, &toolbox, launcher)).await?.map(Arc::new))
    }
}
