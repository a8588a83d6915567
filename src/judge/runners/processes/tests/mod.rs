//! The desktop's runner, with real tools.

mod confinement;
mod mutants;
mod recording;
mod warm;

use super::program::Launchable;
use super::{Processes, source_of};
use crate::judge::Submission;
use crate::judge::code::Script;
use crate::judge::examine::{Patience, record};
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

/// There is none if it does not compile.
fn built(text: &str, language: SourceLanguage) -> Option<Arc<Launchable>> {
    let submission = Submission::Pasted { text: text.into(), language };
    let built = block_on(RUNNER.build(&submission, source_of(&submission).unwrap())).unwrap();
    if let Built::Executable(program) = built { Some(program) } else { None }
}

/// In sample 2.
fn recorded(program: &Arc<Launchable>, language: SourceLanguage) -> (Arc<Script>, RecordedRun) {
    let recorder = block_on(program.recorder()).unwrap().unwrap();
    let patience = Patience { time: AMPLE, expects_long_setup: false };
    let run = block_on(record(&recorder, language, BuiltInRoom::SAMPLE_2.room().into(), patience, Reading::Whole));
    (recorder.script().clone(), run.unwrap())
}
