//! Each language's toolchain, and the temporary folder in which it works.

use super::Error;
use super::process::{End, Launcher, Limits, MEMORY_LIMIT_MIB, Output};
use super::source::{self, SourceLanguage};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};
use tempfile::TempDir;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory_mib: 4096 };

/// Lets a Node program written for the judge's Linux find its input on any system.
const NODE_PRELUDE: &str = include_str!("../../assets/judge/node-prelude.cjs");

/// A temporary folder with a copy of the source, and an empty folder to run in.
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

macro_rules! words {
    ($($word:expr),*) => { vec![$(OsString::from($word)),*] };
}

impl Workshop {
    pub fn new(language: SourceLanguage, text: &str, original: String) -> io::Result<Self> {
        let (copy, contents): (String, String) = match language {
            SourceLanguage::Python => ("main.py".into(), source::without_coding_line(text)),
            SourceLanguage::Java => (source::java_names(text).file, text.into()),
            SourceLanguage::JavaScript if text.lines().any(|line| line.starts_with("import ")) => {
                ("main.mjs".into(), text.into())
            }
            SourceLanguage::JavaScript => ("main.cjs".into(), text.into()),
            _ => (format!("main.{}", language.extension()), text.into()),
        };
        let folder = tempfile::Builder::new().prefix("robovac-").tempdir()?;
        let workshop = Self { folder, copy, original };
        fs::write(workshop.path(&workshop.copy), contents)?;
        fs::create_dir(workshop.empty_folder())?;

        Ok(workshop)
    }

    pub fn empty_folder(&self) -> PathBuf {
        self.path("empty")
    }

    /// What the compiler did, and the command that runs the result.
    pub fn compile(
        &self,
        language: SourceLanguage,
        text: &str,
        launcher: &Launcher,
    ) -> Result<(Output, Vec<OsString>), Error> {
        let (compile, run) = self.recipe(language, text, launcher)?;
        let mut compile = command(&compile);
        compile.current_dir(self.folder.path());
        Ok((self.renamed(launcher.run(compile, "", COMPILER_LIMITS)?), run))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Messages should name the learner's file, not its copy.
    pub fn renamed(&self, mut output: Output) -> Output {
        output.stderr.replace(&self.path(&self.copy).to_string_lossy(), &self.copy);
        output.stderr.replace(&self.copy, &self.original);
        output
    }

    /// The command that compiles the copy, or checks its syntax, and the command that runs the result.
    fn recipe(
        &self,
        language: SourceLanguage,
        text: &str,
        launcher: &Launcher,
    ) -> Result<(Vec<OsString>, Vec<OsString>), Error> {
        let missing = |tool| Error::MissingTool { tool, language };
        let find =
            |tools: &[&'static str]| tools.iter().find_map(|tool| which::which(tool).ok()).ok_or(missing(tools[0]));
        let (copy, binary) = (&self.copy, format!("main{}", std::env::consts::EXE_SUFFIX));
        let native = |compiler, standard| {
            let mut words =
                words![compiler, copy, "-o", &binary, standard, "-O2", "-Wall", "-DONLINE_JUDGE", "-DBOJ", "-lm"];
            if cfg!(windows) {
                // Windows gives a program 1 MB of stack, where the judge's Linux gave at least 8.
                words.extend(words!["-static", "-Wl,--stack,67108864"]);
            }
            (words, words![self.path(&binary)])
        };
        Ok(match language {
            SourceLanguage::C => native(find(&["gcc", "cc", "clang"])?, "-std=gnu11"),
            SourceLanguage::Cpp => native(find(&["g++", "c++", "clang++"])?, "-std=gnu++17"),
            SourceLanguage::Rust => {
                (words![find(&["rustc"])?, copy, "-o", &binary, "--edition", "2021", "-O"], words![self.path(&binary)])
            }
            SourceLanguage::Python => {
                let python = python(launcher)?.ok_or(missing(PYTHONS[0]))?;
                (words![&python, "-m", "py_compile", copy], words![python, self.path(copy)])
            }
            SourceLanguage::Java => {
                let (javac, class) = (find(&["javac"])?, source::java_names(text).main_class);
                // An older `java` is often earlier on the path, and could not load these classes.
                let java = which::which(javac.with_file_name("java")).or_else(|_| find(&["java"]))?;
                // The heap stops short of the limit, since the virtual machine needs memory too.
                let options = ["-Xmx384m", "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];
                let run = [
                    words![java],
                    options.map(OsString::from).into(),
                    words!["-DONLINE_JUDGE=1", "-cp", self.folder.path(), class],
                ];
                (words![javac, "-encoding", "UTF-8", "-d", ".", copy], run.concat())
            }
            SourceLanguage::JavaScript => {
                let (node, prelude) = (find(&["node", "nodejs"])?, self.path("prelude.cjs"));
                fs::write(&prelude, NODE_PRELUDE)?;
                let heap = format!("--max-old-space-size={MEMORY_LIMIT_MIB}");
                (
                    words![&node, "--check", copy],
                    words![node, heap, "--stack-size=7000", "--require", prelude, self.path(copy)],
                )
            }
        })
    }
}

const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };

/// Asks each name where its interpreter is. That passes over Windows' stub that opens its store,
/// and saves starting a launcher or a version manager for every room.
fn python(launcher: &Launcher) -> Result<Option<PathBuf>, Error> {
    const WHERE: &str = "import sys; assert sys.version_info[0] > 2; print(sys.executable)";
    for python in PYTHONS.iter().filter_map(|name| which::which(name).ok()) {
        let output = launcher.run(command(&[python.clone().into(), "-c".into(), WHERE.into()]), "", COMPILER_LIMITS)?;
        if output.end == End::Exited(0) {
            return Ok(Some(
                Some(PathBuf::from(output.stdout.head().trim())).filter(|path| path.is_file()).unwrap_or(python),
            ));
        }
    }
    Ok(None)
}
