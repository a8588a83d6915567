//! Tests of the desktop's runner, with real compilers and interpreters.
//!
//! | Module | Tests that |
//! |---|---|
//! | `confinement` | A mutant stays confined when it is built and traced |
//! | `mutants` | What a trace says of a wrong program is true |
//! | `recording` | The recorders note the right lines and values |
//! | `warm` | A warm run agrees with a cold run |

mod confinement;
mod mutants;
mod recording;
mod warm;

use super::program::Launchable;
use super::{Processes, source_of};
use crate::judge::Submission;
use crate::judge::code::Script;
use crate::judge::examine::{RecordingBudget, record};
use crate::judge::reading::Reading;
use crate::judge::runners::{Built, Executable, Recorder, Runner};
use crate::judge::source::SourceLanguage;
use crate::judge::trace::run::RecordedRun;
use crate::rooms::built_in::BuiltInRoom;
use futures_lite::future::block_on;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

const AMPLE: Duration = Duration::from_secs(60);

static RUNNER: LazyLock<Processes> = LazyLock::new(Processes::default);

/// Builds a program. Returns `None` if it does not compile.
fn built(text: &str, language: SourceLanguage) -> Option<Arc<Launchable>> {
    let submission = Submission::Pasted { text: text.into(), language };
    let built = block_on(RUNNER.build(&submission, source_of(&submission).unwrap())).unwrap();
    if let Built::Executable(program) = built { Some(program) } else { None }
}

/// Records a program's run in sample 2.
fn recorded(program: &Arc<Launchable>, language: SourceLanguage) -> (Arc<Script>, RecordedRun) {
    let recorder = block_on(program.recorder()).unwrap().unwrap();
    let budget = RecordingBudget { time: AMPLE, expects_long_setup: false };
    let run = block_on(record(&recorder, language, BuiltInRoom::SAMPLE_2.room().into(), budget, Reading::Whole));
    (recorder.script().clone(), run.unwrap())
}
