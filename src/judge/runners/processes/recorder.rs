//! Builds a program together with its language's recorder, and runs that build.
//!
//! Python's recorder runs the program unchanged. C, C++ and Java get *probes*: calls to the recorder that are inserted
//! into a copy of the source.

use super::batch::ProcessBatchRunner;
use super::build_folder::{BuildFolder, command};
use super::launcher::Launcher;
use super::program::{Build, Launchable};
use super::tools::{Compiler, Toolbox, Tools, argv};
use crate::judge::Error;
use crate::judge::code::confinement::with_own_names;
use crate::judge::code::portability::as_on_linux;
use crate::judge::code::{Script, java, python};
use crate::judge::output::{End, Output};
use crate::judge::runners::{PYTHON_RECORDER, Recorder, RecordingLimits};
use crate::judge::source::Source;
use crate::judge::trace::{Untraced, probes};
use crate::system::Os;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

const C_HEADER: &str = include_str!("../../../../assets/judge/recorder.h");
const C_RECORDER: &str = include_str!("../../../../assets/judge/recorder.c");
const JAVA_RECORDER: &str = include_str!("../../../../assets/judge/RobovacRecorder.java");

/// A build of a program that records its own run.
pub struct ProcessRecorder {
    script: Arc<Script>,
    program: Arc<Launchable>,
    argv: Vec<OsString>,
    /// Numbers the runs. They may overlap, so each writes to a file of its own.
    runs: AtomicUsize,
}

impl ProcessRecorder {
    /// Builds the recorder in the program's folder. The inner error says why this program cannot be recorded.
    pub fn build(program: Arc<Launchable>) -> Result<Result<Self, Untraced>, Error> {
        let Some(Build { source, folder, tools, toolbox }) = &program.build else {
            return Ok(Err(Untraced::NoRecorder));
        };
        let launcher = &program.launcher;
        let (script, argv) = match tools {
            Tools::Python(python) => {
                let recorder = folder.write("recorder.py", PYTHON_RECORDER)?;
                let argv = [python.launch(folder)?, argv![recorder, folder.path(folder.source_file())]].concat();
                (Ok(python::script(&source.text)), argv)
            }
            Tools::Native(compiler) => {
                let binary = format!("probed{EXE_SUFFIX}");
                (build_native(source, compiler, &binary, folder, launcher)?, argv![folder.path(&binary)])
            }
            Tools::Java { .. } => (build_java(source, toolbox, folder, launcher)?, program.argv.clone()),
            Tools::Node(_) | Tools::Rust { .. } => return Ok(Err(Untraced::NoRecorder)),
        };
        Ok(script.map(|script| Self { script: script.into(), program, argv, runs: AtomicUsize::new(0) }))
    }
}

/// Preprocesses a C or C++ program, inserts probes, and builds it as `binary`. Returns the probed statements.
fn build_native(
    source: &Source,
    compiler: &Compiler,
    binary: &str,
    folder: &BuildFolder,
    launcher: &Arc<Launcher>,
) -> Result<Result<Script, Untraced>, Error> {
    let preprocess = compiler.command(&["-E", folder.source_file(), "-o", "expanded.txt"]);
    if folder.build(&preprocess, launcher)?.end != End::Exited(0) {
        return Ok(Err(Untraced::NotBuilt));
    }
    let expanded = fs::read(folder.path("expanded.txt"))?;
    let Some(mut probed) = probes::preprocessed(&String::from_utf8_lossy(&expanded), source.language) else {
        return Ok(Err(Untraced::TooDeep));
    };
    // Confining a mutant renamed its variables, and a trace must show the learner's names.
    for word in probed.script.statements.iter_mut().flat_map(|statement| &mut statement.words) {
        *word = with_own_names(word);
    }
    let probed_file = format!("probed.{}", source.language.extension());
    let recorder_file = format!("recorder.{}", source.language.extension());
    folder.write(&probed_file, &probed.text)?;
    folder.write(&recorder_file, C_RECORDER)?;
    folder.write("recorder.h", C_HEADER)?;
    let compile = compiler.linking(&[&probed_file, &recorder_file, "-o", binary, "-O0", "-w"]);
    if folder.build(&compile, launcher)?.end != End::Exited(0) {
        return Ok(Err(Untraced::NotBuilt));
    }
    Ok(Ok(probed.script))
}

/// Inserts probes into a Java program and compiles it. Returns the probed statements.
/// The new classes replace those that were judged, which are not run again.
fn build_java(
    source: &Arc<Source>,
    toolbox: &Toolbox,
    folder: &BuildFolder,
    launcher: &Arc<Launcher>,
) -> Result<Result<Script, Untraced>, Error> {
    let probed = probes::java(&as_on_linux(&source.text, source.language, Os::CURRENT));
    let package = java::names(&source.text).package.map(|name| format!("package {name};"));
    folder.write(folder.source_file(), &probed.text)?;
    folder.write("RobovacRecorder.java", &(package.unwrap_or_default() + JAVA_RECORDER))?;
    // A batch host compiles as soon as `javac` would, and is then ready for a search.
    let Some(runner) = ProcessBatchRunner::new(source.clone(), toolbox, launcher.clone())? else {
        return Ok(Err(Untraced::NotBuilt));
    };
    if !runner.compile_java(folder, &[folder.source_file(), "RobovacRecorder.java"])? {
        return Ok(Err(Untraced::NotBuilt));
    }
    toolbox.spare.keep(runner.into());
    Ok(Ok(probed.script))
}

impl Recorder for ProcessRecorder {
    fn script(&self) -> &Arc<Script> {
        &self.script
    }

    async fn record(&self, input: String, limits: RecordingLimits) -> Result<(Output, String), Error> {
        let name = format!("recording-{}.txt", self.runs.fetch_add(1, Ordering::Relaxed));
        let program = self.program.clone();
        let mut command = command(&self.argv);
        command.envs(limits.variables());
        blocking::unblock(move || {
            let Some(Build { folder, .. }) = &program.build else { unreachable!("only a build has a recorder") };
            let file = folder.write(&name, "")?;
            command.env("ROBOVAC_RECORDING", &file);
            let output = folder.run(command, &program.launcher, &input, limits.time)?;
            // The program may have removed the file.
            let recording = fs::read(file).unwrap_or_default();
            Ok((output, with_own_names(&String::from_utf8_lossy(&recording))))
        })
        .await
    }
}
