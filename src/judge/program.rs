//! Turns what a learner hands in into something that can be launched, as a judge would.

use super::Error;
use super::process::{End, Launcher, Limits, MEMORY_LIMIT_MIB, Output};
use super::source::{self, SourceLanguage};
use crate::input;
use crate::rooms::files::file_name;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory_mib: 4096 };

/// Lets a Node program written for the judge's Linux find its input on any system.
const NODE_PRELUDE: &str = include_str!("../../assets/judge/node-prelude.cjs");

#[derive(Clone, Debug, PartialEq)]
pub enum Submission {
    File(PathBuf),
    Pasted {
        text: String,
        language: SourceLanguage,
    },
    /// A program and its arguments. It is never empty.
    Command(Vec<OsString>),
}

impl Submission {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Pasted { language, .. } => format!("main.{}", language.extension()),
            Self::Command(words) => words.join(OsStr::new(" ")).to_string_lossy().into_owned(),
        }
    }

    pub fn language(&self) -> Option<SourceLanguage> {
        match self {
            Self::File(path) => SourceLanguage::of(path),
            Self::Pasted { language, .. } => Some(*language),
            Self::Command(words) => words.iter().find_map(|word| SourceLanguage::of(word.as_ref())),
        }
    }
}

pub(super) enum Built {
    Program(Program),
    /// With the compiler's words.
    Rejected(String),
}

pub(super) struct Program {
    words: Vec<OsString>,
    /// A command has none, and runs in the current folder as it was typed.
    workshop: Option<Workshop>,
    pub warnings: String,
    pub opens_a_file: bool,
}

/// A temporary folder with a copy of the source, and an empty folder to run in.
struct Workshop {
    folder: TempDir,
    copy: String,
    original: String,
}

impl Program {
    pub fn run(&self, launcher: &Launcher, input: &str, time: Duration) -> Result<Output, Error> {
        let mut command = command(&self.words);
        let Some(workshop) = &self.workshop else {
            return launcher.run(command, input, Limits { time, memory_mib: MEMORY_LIMIT_MIB });
        };
        command.current_dir(workshop.path("empty"));
        launcher
            .run(command, input, Limits { time, memory_mib: MEMORY_LIMIT_MIB })
            .map(|output| workshop.renamed(output))
    }
}

pub(super) fn build(submission: &Submission, launcher: &Launcher) -> Result<Built, Error> {
    let name = submission.name();
    let text = match submission {
        Submission::Command(words) => {
            let sources = words.iter().map(Path::new).filter(|path| SourceLanguage::of(path).is_some());
            let opens_a_file = sources.filter_map(|path| read(path).ok()).any(|text| source::opens_a_file(&text));
            return Ok(Built::Program(Program {
                words: words.clone(),
                workshop: None,
                warnings: String::new(),
                opens_a_file,
            }));
        }
        Submission::File(path) => read(path),
        Submission::Pasted { text, .. } => Ok(text.clone()),
    };
    let language = submission.language().ok_or(Error::UnknownLanguage { name: name.clone() })?;
    let text = text?;
    let (copy, contents) = match language {
        SourceLanguage::Python => ("main.py".into(), source::without_coding_line(&text)),
        SourceLanguage::Java => (source::java_names(&text).file, text.clone()),
        SourceLanguage::JavaScript if text.lines().any(|line| line.starts_with("import ")) => {
            ("main.mjs".into(), text.clone())
        }
        SourceLanguage::JavaScript => ("main.cjs".into(), text.clone()),
        _ => (format!("main.{}", language.extension()), text.clone()),
    };
    let folder = tempfile::Builder::new().prefix("robovac-").tempdir()?;
    let workshop = Workshop { folder, copy, original: file_name(name.as_ref()) };
    fs::write(workshop.path(&workshop.copy), contents)?;
    fs::create_dir(workshop.path("empty"))?;

    let (compile, words) = workshop.recipe(language, &text, launcher)?;
    let mut compile = command(&compile);
    compile.current_dir(workshop.folder.path());
    let output = workshop.renamed(launcher.run(compile, "", COMPILER_LIMITS)?);
    let said = [output.stderr, output.stdout].map(|stream| stream.start(4000)).join("\n").trim().to_owned();
    Ok(match output.end {
        End::Exited(0) => Built::Program(Program {
            words,
            workshop: Some(workshop),
            warnings: said,
            opens_a_file: source::opens_a_file(&text),
        }),
        _ => Built::Rejected(said),
    })
}

fn read(path: &Path) -> Result<String, Error> {
    let name = path.display().to_string();
    let bytes = fs::File::open(path).and_then(|file| {
        use std::io::Read;
        let mut bytes = Vec::new();
        file.take(input::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    });
    let bytes = bytes.map_err(|error| Error::Unreadable { name: name.clone(), error })?;
    input::decode(&bytes).map(String::from).map_err(|_| Error::NotSource { name })
}

fn command(words: &[OsString]) -> Command {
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
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Messages should name the learner's file, not its copy.
    fn renamed(&self, mut output: Output) -> Output {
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
