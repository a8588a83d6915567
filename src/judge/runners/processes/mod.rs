//! The desktop's runner, which builds with the tools on the path and runs each program as a process.
//!
//! [`Processes`] is the runner. Each build has a `Launcher` for its processes and a `BuildFolder` for its files, and
//! both clean up when they are dropped. A *host* is an interpreter that stays running from one request to the next.
//!
//! | File | Job |
//! |---|---|
//! | `sources` | Reads a learner's file, and tells its language |
//! | `class` | Finds the programs in folders and patterns |
//! | `tools` | Finds each language's compiler or interpreter, and builds with it |
//! | `build_folder` | Holds one build's temporary files |
//! | `launcher` | Starts, limits and ends processes |
//! | `program` | Builds a program and runs it |
//! | `recorder` | Runs a program with its steps recorded, for the tracer |
//! | `host`, `warm` | Keep hosts running, and run a program's rooms in them |
//! | `batch` | Runs batches of mutants, for the search for a fix |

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

pub use sources::source_of;

use super::{Built, Runner};
use crate::judge::source::Source;
use crate::judge::{Error, Submission};
use crate::system::interrupt::Cancel;
use batch::ProcessBatchRunner;
use launcher::Launcher;
use program::Launchable;
use std::sync::Arc;
use tools::Toolbox;

/// Runs programs as processes. It finds each language's tools once, however many programs it builds.
#[derive(Default)]
pub struct Processes {
    cancel: Cancel,
    toolbox: Arc<Toolbox>,
}

impl Processes {
    /// Makes a runner that ends its processes as soon as `cancel` is cancelled.
    pub fn until(cancel: Cancel) -> Self {
        Self { cancel, ..Self::default() }
    }
}

impl Runner for Processes {
    type Executable = Arc<Launchable>;
    type BatchRunner = Arc<ProcessBatchRunner>;

    async fn build(
        &self,
        submission: &Submission,
        source: Option<Arc<Source>>,
    ) -> Result<Built<Self::Executable>, Error> {
        // No search has followed the last check.
        drop(self.toolbox.spare.take());
        let launcher = Launcher::new(self.cancel.clone())?;
        let Some(source) = source else {
            return Ok(Built::Executable(Launchable::of_command(submission.words(), launcher).into()));
        };
        let toolbox = self.toolbox.clone();
        blocking::unblock(move || program::build(source, toolbox, launcher)).await
    }

    async fn batch_runner(&self, source: Arc<Source>) -> Result<Option<Self::BatchRunner>, Error> {
        if let Some(spare) = self.toolbox.spare.take_for(&source) {
            return Ok(Some(spare));
        }
        let (toolbox, launcher) = (self.toolbox.clone(), Launcher::new(self.cancel.clone())?);
        Ok(blocking::unblock(move || ProcessBatchRunner::new(source, &toolbox, launcher)).await?.map(Arc::new))
    }

    async fn build_mutant(
        &self,
        mutant: Arc<Source>,
        batch_runner: &Self::BatchRunner,
    ) -> Result<Built<Self::Executable>, Error> {
        let (toolbox, batch_runner) = (self.toolbox.clone(), batch_runner.clone());
        blocking::unblock(move || batch_runner.build_alone(mutant, toolbox)).await
    }
}
