//! The temporary folder in which a program is built and run.

use super::launcher::{Launcher, Limits};
use crate::judge::Error;
use crate::judge::code::confinement::Confinement;
use crate::judge::code::{java, python};
use crate::judge::output::{End, MEMORY_LIMIT_MIB, Output};
use crate::judge::runners::{PYTHON_CONFINEMENT, PYTHON_HOST};
use crate::judge::source::{Source, SourceLanguage};
use crate::system;
use std::ffi::OsString;
use std::io::{Read, Seek};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};
use tempfile::TempDir;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory_mib: 4096 };
const PYTHON_PATH: &str = "python-path";
const PYTHON_START: &str = include_str!("../../../../assets/judge/sitecustomize.py");

/// It holds a copy of the source, and folders of their own for the processes that are running.
pub struct BuildFolder {
    root: PathBuf,
    _removed_on_drop: TempDir,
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

impl BuildFolder {
    /// A mutant in C, C++ or Python is confined here. One in Java has been read by the sieve, which refuses all but the plain.
    pub fn new(source: &Source) -> io::Result<Self> {
        let text = &source.text;
        let (copy, contents): (String, String) = match source.language {
            SourceLanguage::Python => ("main.py".into(), python::without_coding_line(text)),
            SourceLanguage::Java => (java::names(text).file, text.into()),
            SourceLanguage::JavaScript if text.lines().any(|line| line.starts_with("import ")) => {
                ("main.mjs".into(), text.into())
            }
            SourceLanguage::JavaScript => ("main.cjs".into(), text.into()),
            language if source.is_mutant => (format!("main.{}", language.extension()), Confinement::of(text).program()),
            language => (format!("main.{}", language.extension()), text.into()),
        };
        let temporary = tempfile::Builder::new().prefix("robovac-").tempdir()?;
        let root = system::as_programs_see(temporary.path())?;
        let folder = Self { root, _removed_on_drop: temporary, copy, original: source.name.clone() };
        folder.write(&folder.copy, &contents)?;
        folder.write_python_start(source.is_mutant)?;
        Ok(folder)
    }

    /// Python runs `sitecustomize.py` before any program, and so that is where a mutant is confined.
    fn write_python_start(&self, is_mutant: bool) -> io::Result<()> {
        let mut start = PYTHON_START.to_owned();
        if is_mutant {
            self.write(&format!("{PYTHON_PATH}/warm.py"), PYTHON_HOST)?;
            self.write(&format!("{PYTHON_PATH}/confinement.py"), PYTHON_CONFINEMENT)?;
            start += "import confinement\nconfinement.confine_the_program()\n";
        }
        self.write(&format!("{PYTHON_PATH}/sitecustomize.py"), &start)?;
        Ok(())
    }

    /// The name of the source's copy.
    pub fn copy(&self) -> &str {
        &self.copy
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.path(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Runs a compiler, or asks a tool about itself.
    pub fn build(&self, words: &[OsString], launcher: &Arc<Launcher>) -> Result<Output, Error> {
        let mut command = command(words);
        command.current_dir(&self.root);
        self.launch(command, launcher, "", COMPILER_LIMITS)
    }

    /// Runs a compiler for a limited time, and gives all that it says.
    pub fn build_for_errors(
        &self,
        words: &[OsString],
        launcher: &Arc<Launcher>,
        time: Duration,
    ) -> Result<(End, String), Error> {
        let mut command = command(words);
        let _scratch = self.give_scratch(command.current_dir(&self.root))?;
        let mut ran = launcher.run_to_files(command, "", Limits { time, ..COMPILER_LIMITS })?;
        let mut errors = Vec::new();
        ran.stderr.rewind()?;
        ran.stderr.read_to_end(&mut errors)?;
        Ok((ran.end, String::from_utf8_lossy(&errors).into()))
    }

    /// Runs the program in an empty folder, so that no other run sees the files that it makes.
    pub fn run(
        &self,
        mut command: Command,
        launcher: &Arc<Launcher>,
        input: &str,
        time: Duration,
    ) -> Result<Output, Error> {
        let empty = tempfile::tempdir_in(&self.root)?;
        command.current_dir(empty.path()).env("PYTHONPATH", self.path(PYTHON_PATH));
        self.launch(command, launcher, input, Limits { time, memory_mib: MEMORY_LIMIT_MIB })
    }

    /// A compiler that is killed cannot remove its own temporary files.
    fn give_scratch(&self, command: &mut Command) -> io::Result<TempDir> {
        let scratch = tempfile::tempdir_in(&self.root)?;
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, scratch.path())));
        Ok(scratch)
    }

    fn launch(
        &self,
        mut command: Command,
        launcher: &Arc<Launcher>,
        input: &str,
        limits: Limits,
    ) -> Result<Output, Error> {
        let _scratch = self.give_scratch(&mut command)?;
        let mut output = launcher.run(command, input, limits)?;
        // Messages should name the learner's file, not its copy.
        output.stderr.replace(&self.path(&self.copy).to_string_lossy(), &self.copy);
        // Node names a module by its URL.
        output.stderr.replace(&format!("file://{}", self.copy), &self.copy);
        output.stderr.replace(&self.copy, &self.original);
        Ok(output)
    }
}
