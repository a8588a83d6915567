//! Builds a program with its language's recorder, and runs that.

use super::build_folder::{BuildFolder, command};
use super::process::Launcher;
use super::program::{Build, Program};
use super::tools::{Tools, javac_command, words};
use crate::input;
use crate::judge::Error;
use crate::judge::code::{Script, java, python};
use crate::judge::output::End;
use crate::judge::reading::Reading;
use crate::judge::source::SourceLanguage;
use crate::judge::trace::probes;
use crate::judge::trace::recording::Recording;
use crate::judge::trace::run::RecordedRun;
use crate::rules::{Room, Simulation, Wording};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::sync::Arc;
use std::time::Duration;

const PYTHON_RECORDER: &str = include_str!("../../../assets/judge/recorder.py");
const C_HEADER: &str = include_str!("../../../assets/judge/recorder.h");
const C_RECORDER: &str = include_str!("../../../assets/judge/recorder.c");
const JAVA_RECORDER: &str = include_str!("../../../assets/judge/RobovacRecorder.java");

const MOST_BYTES: usize = 16 << 20;
/// A larger room's grid is left out, as looking at it before each statement would be slow.
const LONGEST_SIDE_RECORDED: usize = 16;
/// It holds a table of directions, and shows that the table ends there.
const SHORTEST_SIDE: usize = 5;

#[derive(Clone, Copy)]
pub struct Patience {
    pub time: Duration,
    /// The program may fill large arrays, one statement at a time, before its robot starts.
    pub expects_long_setup: bool,
}

pub struct Recorder<'a> {
    pub script: Arc<Script>,
    language: SourceLanguage,
    folder: &'a BuildFolder,
    launcher: &'a Launcher<'a>,
    words: Vec<OsString>,
}

impl<'a> Recorder<'a> {
    pub fn knows(language: SourceLanguage) -> bool {
        matches!(language, SourceLanguage::Python | SourceLanguage::C | SourceLanguage::Cpp | SourceLanguage::Java)
    }

    /// There is none if the copy with probes does not compile.
    pub fn build(program: &'a Program, launcher: &'a Launcher) -> Result<Option<Self>, Error> {
        let Some(Build { source, folder, tools }) = &program.build else { return Ok(None) };
        let builds = |words: Vec<OsString>| Ok::<_, Error>(folder.build(&words, launcher)?.end == End::Exited(0));
        let copy = folder.copy();
        let (script, words) = match tools {
            Tools::Python(python) => {
                let recorder = folder.write("recorder.py", PYTHON_RECORDER)?;
                (python::script(&source.text), [python.launch(folder)?, words![recorder, folder.path(copy)]].concat())
            }
            Tools::Native(compiler) => {
                if !builds(compiler.command(&["-E", copy, "-o", "expanded.txt"]))? {
                    return Ok(None);
                }
                let expanded = fs::read(folder.path("expanded.txt"))?;
                let probed = probes::preprocessed(&String::from_utf8_lossy(&expanded), source.language);
                let ending = source.language.extension();
                let files = [format!("probed.{ending}"), format!("recorder.{ending}")];
                folder.write(&files[0], &probed.text)?;
                folder.write(&files[1], C_RECORDER)?;
                folder.write("recorder.h", C_HEADER)?;
                let binary = format!("probed{EXE_SUFFIX}");
                if !builds(compiler.linking(&[&files[0], &files[1], "-o", &binary, "-O0", "-w"]))? {
                    return Ok(None);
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
                    return Ok(None);
                }
                (probed.script, program.words.clone())
            }
            Tools::Node(_) | Tools::Rust { .. } => return Ok(None),
        };
        Ok(Some(Self { script: script.into(), language: source.language, folder, launcher, words }))
    }

    /// Each run that may overlap another has its own `number`.
    pub fn record(
        &self,
        number: usize,
        room: Arc<Room>,
        patience: Patience,
        reading: Reading,
    ) -> Result<RecordedRun, Error> {
        let longest = room.rows().max(room.cols());
        // There is space for a border of padding, and for one more item to show where a list ends.
        let side = if longest <= LONGEST_SIDE_RECORDED { longest + 3 } else { SHORTEST_SIDE };
        let file = self.folder.write(&format!("recording-{number}.txt"), "")?;
        let mut command = command(&self.words);
        command.env("ROBOVAC_RECORDING", &file);
        command.env("ROBOVAC_SIDE", side.to_string());
        command.env("ROBOVAC_STEPS", self.most_steps(&room, patience).to_string());
        command.env("ROBOVAC_BYTES", MOST_BYTES.to_string());
        let output = self.folder.run(command, self.launcher, &input::write(&room), patience.time)?;

        let statements = &self.script.statements;
        let statement_at = |number: usize| match self.language {
            SourceLanguage::Python => self.script.statement_on_line(number),
            _ => (number < statements.len()).then_some(number),
        };
        // The program may have removed it.
        let bytes = fs::read(file).unwrap_or_default();
        let recording = Recording::parse(&String::from_utf8_lossy(&bytes), side, &self.script, statement_at);
        Ok(RecordedRun::new(room, recording, &output, reading))
    }

    /// Several times what a right program takes, within what can be recorded in a second or two.
    fn most_steps(&self, room: &Room, patience: Patience) -> usize {
        let ticks = Simulation::new(room, Wording::Classic).finish().tick() as usize;
        let running = 40 * ticks + 8 * room.area();
        match (self.language, patience.expects_long_setup) {
            (SourceLanguage::Python, false) => (2_000 + running).min(60_000),
            (SourceLanguage::Python, true) => (12_000 + running).min(60_000),
            (_, false) => (2_000 + running).min(300_000),
            (_, true) => (70_000 + running).min(300_000),
        }
    }
}
