//! The judge on the machine that the app is running on: with processes on the desktop, and with a worker in a page.

#[cfg(target_family = "wasm")]
use super::runners::page::Page as Machine;
#[cfg(not(target_family = "wasm"))]
use super::runners::processes::Processes as Machine;

#[cfg(target_family = "wasm")]
pub use super::runners::page::source_of;
#[cfg(not(target_family = "wasm"))]
pub use super::runners::processes::source_of;

use super::fix::{self, Searched};
use super::source::Source;
use super::trace::Walkthrough;
use super::{Error, Findings, Progress, Report, RoomReport, Settings, Submission, Tryout, examine};
use crate::rules::Room;
use crate::system::interrupt::Cancel;
use std::sync::Arc;

pub struct Judge {
    machine: Machine,
    settings: Settings,
}

/// On the desktop the work keeps its thread until it is done, and in a page it shares the only one.
pub async fn with_judge<T>(settings: Settings, cancel: Cancel, work: impl AsyncFnOnce(&Judge) -> T) -> T {
    let judge = Judge { machine: Machine::until(cancel), settings };
    #[cfg(not(target_family = "wasm"))]
    return super::runners::processes::finish(work(&judge));
    #[cfg(target_family = "wasm")]
    work(&judge).await
}

impl Judge {
    pub async fn check(
        &self,
        submission: &Submission,
        source: Option<Arc<Source>>,
        progress: &dyn Fn(Progress),
    ) -> Result<Report, Error> {
        examine::check(&self.machine, submission, source, self.settings, progress).await
    }

    /// There is none where one room cannot tell what is wrong.
    pub async fn check_one_room(
        &self,
        submission: &Submission,
        source: Option<Arc<Source>>,
        room: Arc<Room>,
    ) -> Result<Option<RoomReport>, Error> {
        examine::check_one_room(&self.machine, submission, source, room, self.settings).await
    }

    /// After a check, for a change that makes its program pass.
    pub async fn search(&self, findings: &Findings, progress: &dyn Fn(Progress)) -> Result<Searched, Error> {
        fix::search(&self.machine, findings, self.settings, progress).await
    }

    /// The run of a program that is right. There is none if its robot cannot be followed.
    pub async fn walk_through(&self, source: Arc<Source>, room: Arc<Room>) -> Result<Option<Walkthrough>, Error> {
        examine::walk_through(&self.machine, source, room, self.settings).await
    }

    pub async fn try_out(&self, submission: &Submission, room: Arc<Room>) -> Result<Tryout, Error> {
        let machine = &self.machine;
        #[cfg(target_family = "wasm")]
        let machine = &machine.unbuffered();
        examine::try_out(machine, submission, source_of(submission)?, room, self.settings).await
    }
}
