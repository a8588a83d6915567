//! Builds a source as an online judge would, and runs the result as a process.

use super::build_folder::{BuildFolder, command};
use super::launcher::{Launcher, Limits};
use super::recorder::ProcessRecorder;
use super::sources::read;
use super::tools::{Compiled, Toolbox, Tools};
use super::warm::Hosts;
use crate::judge::Error;
use crate::judge::code::files::{self, OpenedFiles};
use crate::judge::output::{MEMORY_LIMIT_MIB, Output};
use crate::judge::runners::{Built, Executable, Rejection};
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::trace::Untraced;
use crate::system;
use blocking::unblock;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// No more than this many runs are made at once, since each of them may be filling memory.
const MOST_WORKERS: usize = 8;

/// The desktop's [`Executable`]: a built program, or a command.
/// Its fields are dropped in order, so its processes end before its folder is removed.
pub struct Launchable {
    /// Is `None` if the program cannot run warm.
    hosts: Option<Hosts>,
    pub launcher: Arc<Launcher>,
    /// Is `None` for a command, which runs in the current folder as it was typed.
    pub build: Option<Build>,
    /// Holds the command line that runs the program.
    pub argv: Vec<OsString>,
    warnings: String,
    opened_files: OpenedFiles,
    made_at: Instant,
}

/// A source, with the folder and the tools that it was built with.
pub struct Build {
    pub source: Arc<Source>,
    pub folder: BuildFolder,
    pub tools: Tools,
    pub toolbox: Arc<Toolbox>,
}

impl Launchable {
    /// Wraps a command. The first readable source file that it names is searched for files that it opens.
    pub fn of_command(argv: &[OsString], launcher: Arc<Launcher>) -> Self {
        let opened_files = argv.iter().map(Path::new).find_map(|path| {
            let language = SourceLanguage::of(path)?;
            Some(files::opened(&read(path).ok()?, language))
        });
        Self {
            hosts: None,
            launcher,
            build: None,
            argv: argv.to_vec(),
            warnings: String::new(),
            opened_files: opened_files.unwrap_or_default(),
            made_at: Instant::now(),
        }
    }

    /// Wraps a program that has been compiled. It has no warnings, and always runs cold.
    pub fn of_build(build: Build, argv: Vec<OsString>, launcher: Arc<Launcher>) -> Self {
        let opened_files = files::opened(&build.source.text, build.source.language);
        let (warnings, made_at) = (String::new(), Instant::now());
        Self { hosts: None, launcher, build: Some(build), argv, warnings, opened_files, made_at }
    }
}

/// Returns how many runs this machine should make at once.
pub fn most_workers() -> usize {
    system::cores().min(MOST_WORKERS)
}

/// Copies a source into a new folder and compiles it there.
pub(super) fn build(
    source: Arc<Source>,
    toolbox: Arc<Toolbox>,
    launcher: Arc<Launcher>,
) -> Result<Built<Arc<Launchable>>, Error> {
    let folder = BuildFolder::new(&source)?;
    let tools = toolbox.find(source.language, &folder, &launcher)?.for_source(&source);
    let Compiled { tools, recipe, has_built, compiler_output, lacks_cpp_20 } =
        tools.compile(&source, &folder, &launcher)?;
    if !has_built {
        let only_standard = if lacks_cpp_20 { tools.standard() } else { None };
        return Ok(Built::Rejected(Rejection { words: compiler_output, only_standard }));
    }
    let program = Launchable::of_build(Build { source, folder, tools, toolbox }, recipe.run, launcher);
    // A program that writes a file always runs cold, since in a host the file would outlast its room.
    let hosts = if program.opened_files.writes_on_line.is_some() { None } else { recipe.host.map(Hosts::new) };
    Ok(Built::Executable(Launchable { hosts, warnings: compiler_output, ..program }.into()))
}

impl Executable for Arc<Launchable> {
    type Recorder = ProcessRecorder;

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
        let program = self.clone();
        let command = command(&self.argv);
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

    async fn recorder(&self) -> Result<Result<ProcessRecorder, Untraced>, Error> {
        let program = self.clone();
        unblock(move || ProcessRecorder::build(program)).await
    }
}
