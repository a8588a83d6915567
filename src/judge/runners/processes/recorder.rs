//! Builds a program with its language's recorder, and runs that.

use super::build_folder::command;
use super::program::{Build, Launchable};
use super::tools::{Tools, javac_command, words};
use crate::judge::Error;
use crate::judge::code::confinement::with_own_names;
use crate::judge::code::{Script, java, python};
use crate::judge::output::{End, Output};
use crate::judge::runners::{Allowance, PYTHON_RECORDER, Recorder};
use crate::judge::trace::{Untraced, probes};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

const C_HEADER: &str = include_str!("../../../../assets/judge/recorder.h");
const C_RECORDER: &str = include_str!("../../../../assets/judge/recorder.c");
const JAVA_RECORDER: &str = include_str!("../../../../assets/judge/RobovacRecorder.java");

/// The copy of a program that records itself.
pub struct RecordingCopy {
    script: Arc<Script>,
    program: Arc<Launchable>,
    words: Vec<OsString>,
    /// Runs may overlap, so each has a file of its own.
    runs: AtomicUsize,
}

impl RecordingCopy {
    pub fn build(program: Arc<Launchable>) -> Result<Result<Self, Untraced>, Error> {
        let Launchable { build: Some(Build { source, folder, tools }), launcher, .. } = &*program else {
            return Ok(Err(Untraced::NoRecorder));
        };
        let builds = |words: Vec<OsString>| Ok::<_, Error>(folder.build(&words, launcher)?.end == End::Exited(0));
        let copy = folder.copy();
        let (script, words) = match tools {
            Tools::Python(python) => {
                let recorder = folder.write("recorder.py", PYTHON_RECORDER)?;
                (python::script(&source.text), [python.launch(folder)?, words![recorder, folder.path(copy)]].concat())
            }
            Tools::Native(compiler) => {
                if !builds(compiler.command(&["-E", copy, "-o", "expanded.txt"]))? {
                    return Ok(Err(Untraced::NotBuilt));
                }
                let expanded = fs::read(folder.path("expanded.txt"))?;
                let Some(mut probed) = probes::preprocessed(&String::from_utf8_lossy(&expanded), source.language)
                else {
                    return Ok(Err(Untraced::TooDeep));
                };
                for word in probed.script.statements.iter_mut().flat_map(|statement| &mut statement.words) {
                    *word = with_own_names(word);
                }
                let ending = source.language.extension();
                let files = [format!("probed.{ending}"), format!("recorder.{ending}")];
                folder.write(&files[0], &probed.text)?;
                folder.write(&files[1], C_RECORDER)?;
                folder.write("recorder.h", C_HEADER)?;
                let binary = format!("probed{EXE_SUFFIX}");
                if !builds(compiler.linking(&[&files[0], &files[1], "-o", &binary, "-O0", "-w"]))? {
                    return Ok(Err(Untraced::NotBuilt));
                }
                (probed.script, words![folder.path(&binary)])
            }
            // The judged classes are replaced, as they are not run again.
            Tools::Java { javac, .. } => {
                let probed = probes::java(&source.text);
                let package = java::names(&source.text).package.map(|name| format!("package {name};"));
                folder.write(copy, &probed.text)?;
                folder.write("RobovacRecorder.java", &(package.unwrap_or_default() + JAVA_RECORDER))?;
                let compile = [javac_command(javac), words![copy, "RobovacRecorder.java"]].concat();
                if !builds(compile)? {
                    return Ok(Err(Untraced::NotBuilt));
                }
                (probed.script, program.words.clone())
            }
            Tools::Node(_) | Tools::Rust { .. } => return Ok(Err(Untraced::NoRecorder)),
        };
        Ok(Ok(Self { script: script.into(), program, words, runs: AtomicUsize::new(0) }))
    }
}

impl Recorder for RecordingCopy {
    fn script(&self) -> &Arc<Script> {
        &self.script
    }

    async fn record(&self, input: String, allowance: Allowance) -> Result<(Output, String), Error> {
        let name = format!("recording-{}.txt", self.runs.fetch_add(1, Ordering::Relaxed));
        let (program, mut command) = (self.program.clone(), command(&self.words));
        command.envs(allowance.variables());
        blocking::unblock(move || {
            let Some(Build { folder, .. }) = &program.build else { unreachable!("only a build has a recorder") };
            let file = folder.write(&name, "")?;
            command.env("ROBOVAC_RECORDING", &file);
            let output = folder.run(command, &program.launcher, &input, allowance.time)?;
            // The program may have removed it.
            Ok((output, with_own_names(&String::from_utf8_lossy(&fs::read(file).unwrap_or_default()))))
        })
        .await
    }
}
