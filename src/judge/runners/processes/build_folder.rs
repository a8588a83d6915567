//! The temporary folder in which a program is built and run.

use super::launcher::{Launcher, Limits, Ran};
use crate::judge::Error;
use crate::judge::code::confinement::Confinement;
use crate::judge::code::portability::as_on_linux;
use crate::judge::code::{java, python};
use crate::judge::output::{MEMORY_LIMIT_MIB, Output};
use crate::judge::runners::{PYTHON_CONFINEMENT, PYTHON_HOST};
use crate::judge::source::{Source, SourceLanguage};
use crate::system::{self, Os};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};
use tempfile::TempDir;

pub const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory_mib: 4096 };
/// This subfolder is put on `PYTHONPATH`, so that Python finds `sitecustomize.py` there.
const PYTHON_PATH: &str = "python-path";
const PYTHON_START: &str = include_str!("../../../../assets/judge/sitecustomize.py");

/// A temporary folder with a copy of the source, and a subfolder for each running process. Dropping it removes it.
pub struct BuildFolder {
    root: PathBuf,
    _removed_on_drop: TempDir,
    source_file: String,
    /// Holds the name of the learner's own file, which replaces `source_file` in error messages.
    original_name: String,
}

/// Makes a command from a program and its arguments, with the environment that a checked program needs.
pub fn command(argv: &[OsString]) -> Command {
    let mut command = Command::new(&argv[0]);
    command.args(&argv[1..]).env("PYTHONUTF8", "1").env("PYTHONDONTWRITEBYTECODE", "1");
    // Colour and backtraces would bury a crash's message, and unbuffered output is unfairly slow.
    for variable in ["FORCE_COLOR", "RUST_BACKTRACE", "PYTHONUNBUFFERED"] {
        command.env_remove(variable);
    }
    command
}

impl BuildFolder {
    /// Makes the folder and copies the source into it.
    ///
    /// A mutant in C, C++ or Python is confined here. A mutant in Java has already been through the batch runner, which
    /// refuses any that might do more than compute, read the input and print.
    pub fn new(source: &Source) -> io::Result<Self> {
        let text = &as_on_linux(&source.text, source.language, Os::CURRENT);
        let source_file = match source.language {
            SourceLanguage::Java => java::names(text).file,
            SourceLanguage::JavaScript if text.lines().any(|line| line.starts_with("import ")) => "main.mjs".into(),
            SourceLanguage::JavaScript => "main.cjs".into(),
            language => format!("main.{}", language.extension()),
        };
        let contents = match source.language {
            SourceLanguage::Python => python::without_coding_line(text),
            SourceLanguage::C | SourceLanguage::Cpp if source.is_mutant => Confinement::of(text).program(),
            _ => text.clone(),
        };
        let temporary = tempfile::Builder::new().prefix("robovac-").tempdir_in(system::folder_for_builds())?;
        let root = system::as_programs_see(temporary.path())?;
        let folder = Self { root, _removed_on_drop: temporary, source_file, original_name: source.name.clone() };
        folder.write(&folder.source_file, &contents)?;
        folder.write_python_start(source.is_mutant)?;
        Ok(folder)
    }

    /// Writes `sitecustomize.py`, which Python runs before any program. For a mutant, it also confines the program.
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

    /// Returns the file name of the source's copy.
    pub fn source_file(&self) -> &str {
        &self.source_file
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    /// Writes a file in the folder, making any subfolders that it needs, and returns its path.
    pub fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.path(name);
        if let Some(parent) = path.parent() {
            fs::create_dir_all(parent)?;
        }
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Runs a compiler or another tool in this folder.
    pub fn build(&self, argv: &[OsString], launcher: &Arc<Launcher>) -> Result<Output, Error> {
        self.output_of(self.build_in(&self.root, argv, launcher, COMPILER_LIMITS.time)?)
    }

    /// Runs a compiler in `place`, which is this folder or one within it, for at most `time`. Returns its whole output.
    pub fn build_in(
        &self,
        place: &Path,
        argv: &[OsString],
        launcher: &Arc<Launcher>,
        time: Duration,
    ) -> Result<Ran, Error> {
        let mut command = command(argv);
        let _scratch = self.give_scratch(command.current_dir(place))?;
        launcher.run_to_files(command, "", Limits { time, ..COMPILER_LIMITS })
    }

    /// Runs the program in an empty folder, so that no other run sees the files that it makes.
    pub fn run(
        &self,
        command: Command,
        launcher: &Arc<Launcher>,
        input: &str,
        time: Duration,
    ) -> Result<Output, Error> {
        self.output_of(self.run_to_files(command, launcher, input, time)?)
    }

    /// Does the same as [`Self::run`], and returns the whole output.
    pub fn run_to_files(
        &self,
        mut command: Command,
        launcher: &Arc<Launcher>,
        input: &str,
        time: Duration,
    ) -> Result<Ran, Error> {
        let scratch = self.give_scratch(&mut command)?;
        command.current_dir(scratch.path()).env("PYTHONPATH", self.path(PYTHON_PATH));
        launcher.run_to_files(command, input, Limits { time, memory_mib: MEMORY_LIMIT_MIB })
    }

    /// Points a command's temporary folder into this one, since a compiler that is killed cannot remove its own files.
    fn give_scratch(&self, command: &mut Command) -> io::Result<TempDir> {
        let scratch = tempfile::tempdir_in(&self.root)?;
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, scratch.path())));
        Ok(scratch)
    }

    fn output_of(&self, ran: Ran) -> Result<Output, Error> {
        let mut output = ran.into_output()?;
        // Messages should name the learner's file, not its copy.
        output.stderr.replace(&self.path(&self.source_file).to_string_lossy(), &self.source_file);
        // Node names a module by its URL.
        output.stderr.replace(&format!("file://{}", self.source_file), &self.source_file);
        output.stderr.replace(&self.source_file, &self.original_name);
        Ok(output)
    }
}
