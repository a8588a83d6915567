//! Turns a source into something that can be launched, as a judge would, and launches it.

use super::build_folder::{BuildFolder, command};
use super::launcher::{Launcher, Limits};
use super::recorder::RecordingCopy;
use super::sources::read;
use super::tools::{Compiled, Toolbox, Tools};
use super::warm::Hosts;
use crate::judge::Error;
use crate::judge::code::files::{self, OpenedFiles};
use crate::judge::output::{MEMORY_LIMIT_MIB, Output};
use crate::judge::runners::{Built, Executable, Rejection};
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::trace::Untraced;
use blocking::unblock;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Each of the programs that run at once may be filling memory.
const MOST_WORKERS: usize = 8;

/// Its fields are dropped in order, so its processes end before its folder is removed.
pub struct Launchable {
    hosts: Option<Hosts>,
    pub launcher: Arc<Launcher>,
    /// A command has none, and runs in the current folder as it was typed.
    pub build: Option<Build>,
    /// What launches it.
    pub words: Vec<OsString>,
    warnings: String,
    opened_files: OpenedFiles,
    made_at: Instant,
}

pub struct Build {
    pub source: Arc<Source>,
    pub folder: BuildFolder,
    pub tools: Tools,
}

impl Launchable {
    pub fn of_command(words: &[OsString], launcher: Arc<Launcher>) -> Self {
        let opened = |path: &Path| Some(files::opened(&read(path).ok()?, SourceLanguage::of(path)?));
        let mut sources = words.iter().map(Path::new).filter(|path| SourceLanguage::of(path).is_some());
        Self {
            hosts: None,
            launcher,
            build: None,
            words: words.to_vec(),
            warnings: String::new(),
            opened_files: sources.find_map(opened).unwrap_or_default(),
            made_at: Instant::now(),
        }
    }
}

pub fn most_workers() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS)
}

pub(super) fn build(
    source: Arc<Source>,
    toolbox: &Toolbox,
    launcher: Arc<Launcher>,
) -> Result<Built<Arc<Launchable>>, Error> {
    let folder = BuildFolder::new(&source)?;
    let tools = toolbox.find(source.language, &folder, &launcher)?.for_source(&source);
    let Compiled { tools, recipe, has_built, said, lacks_cpp_20 } = tools.compile(&source, &folder, &launcher)?;
    if !has_built {
        let only_standard = tools.standard().filter(|_| lacks_cpp_20);
        return Ok(Built::Rejected(Rejection { words: said, only_standard }));
    }
    let opened_files = files::opened(&source.text, source.language);
    Ok(Built::Executable(Arc::new(Launchable {
        // A file would outlast the room that wrote it.
        hosts: recipe.host.filter(|_| opened_files.writes_on_line.is_none()).map(Hosts::new),
        launcher,
        build: Some(Build { source, folder, tools }),
        words: recipe.run,
        warnings: said,
        opened_files,
        made_at: Instant::now(),
    })))
}

impl Executable for Arc<Launchable> {
    type Recorder = RecordingCopy;

    fn warnings(&self) -> &str {
        &self.warnings
    }

    fn standard(&self) -> Option<&'static str> {
        self.build.as_ref()?.tools.standard()
    }

    fn opened_files(&self) -> OpenedFiles {
        self.opened_files
    }

    /// Runs that may write to the same file must take turns.
    fn workers(&self) -> usize {
        let may_share_a_file = self.build.is_none() || self.opened_files.writes_on_line.is_some();
        if may_share_a_file { 1 } else { most_workers() }
    }

    fn now(&self) -> Duration {
        self.made_at.elapsed()
    }

    async fn run(&self, input: String, time: Duration) -> Result<Output, Error> {
        let (program, command) = (self.clone(), command(&self.words));
        unblock(move || match &program.build {
            Some(build) => build.folder.run(command, &program.launcher, &input, time),
            None => program.launcher.run(command, &input, Limits { time, memory_mib: MEMORY_LIMIT_MIB }),
        })
        .await
    }

    async fn run_warm(&self, input: String, time: Duration) -> Result<Option<Output>, Error> {
        let program = self.clone();
        unblock(move || match (&program.hosts, &program.build) {
            (Some(hosts), Some(build)) => hosts.run(&build.folder, &program.launcher, input, time),
            _ => Ok(None),
        })
        .await
    }

    async fn recorder(&self) -> Result<Result<RecordingCopy, Untraced>, Error> {
        let program = self.clone();
        unblock(move || RecordingCopy::build(program)).await
    }
}
