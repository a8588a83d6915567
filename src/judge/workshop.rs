//! The temporary folder in which a program is built and run.

use super::Error;
use super::code::{java, python};
use super::process::{Launcher, Limits, MEMORY_LIMIT_MIB, Output};
use super::source::{Source, SourceLanguage};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};
use tempfile::TempDir;

pub const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory_mib: 4096 };
const EMPTY_FOLDER: &str = "empty";

/// It holds a copy of the source, and an empty folder to run in.
pub struct Workshop {
    folder: TempDir,
    copy: String,
    original: String,
}

pub fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env("PYTHONUTF8", "1").env("PYTHONDONTWRITEBYTECODE", "1");
    // Colour and backtraces would bury a crash's message, and unbuffered output is unfairly slow.
    for variable in ["FORCE_COLOR", "RUST_BACKTRACE", "PYTHONUNBUFFERED"] {
        command.env_remove(variable);
    }
    command
}

impl Workshop {
    pub fn new(source: &Source) -> io::Result<Self> {
        let text = &source.text;
        let (copy, contents): (String, String) = match source.language {
            SourceLanguage::Python => ("main.py".into(), python::without_coding_line(text)),
            SourceLanguage::Java => (java::names(text).file, text.into()),
            SourceLanguage::JavaScript if text.lines().any(|line| line.starts_with("import ")) => {
                ("main.mjs".into(), text.into())
            }
            SourceLanguage::JavaScript => ("main.cjs".into(), text.into()),
            language => (format!("main.{}", language.extension()), text.into()),
        };
        let folder = tempfile::Builder::new().prefix("robovac-").tempdir()?;
        let workshop = Self { folder, copy, original: source.name.clone() };
        workshop.write(&workshop.copy, &contents)?;
        fs::create_dir(workshop.path(EMPTY_FOLDER))?;
        Ok(workshop)
    }

    /// The name of the source's copy.
    pub fn copy(&self) -> &str {
        &self.copy
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        fs::write(self.path(name), text).map(|()| self.path(name))
    }

    /// Runs a compiler.
    pub fn build(&self, words: &[OsString], launcher: &Launcher) -> Result<Output, Error> {
        let mut command = command(words);
        command.current_dir(self.folder.path());
        Ok(self.renamed(launcher.run(command, "", COMPILER_LIMITS)?))
    }

    /// Runs the program.
    pub fn run(&self, mut command: Command, launcher: &Launcher, input: &str, time: Duration) -> Result<Output, Error> {
        command.current_dir(self.path(EMPTY_FOLDER));
        Ok(self.renamed(launcher.run(command, input, Limits { time, memory_mib: MEMORY_LIMIT_MIB })?))
    }

    /// Messages should name the learner's file, not its copy.
    fn renamed(&self, mut output: Output) -> Output {
        output.stderr.replace(&self.path(&self.copy).to_string_lossy(), &self.copy);
        output.stderr.replace(&self.copy, &self.original);
        output
    }
}
