//! Each language's toolchain, and the commands that build and run a program with it.

use super::Error;
use super::code::java;
use super::process::{End, Launcher, MEMORY_LIMIT_MIB};
use super::source::{Source, SourceLanguage};
use super::workshop::{COMPILER_LIMITS, Workshop, command};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

/// Lets a Node program written for the judge's Linux find its input on any system.
const NODE_PRELUDE: &str = include_str!("../../assets/judge/node-prelude.cjs");

macro_rules! words {
    ($($word:expr),*) => { vec![$(::std::ffi::OsString::from($word)),*] };
}
pub(super) use words;

pub enum Tools {
    Python(PathBuf),
    /// For C and C++.
    Native {
        compiler: PathBuf,
        standard: &'static str,
    },
    Java {
        javac: PathBuf,
        java: PathBuf,
    },
    Node(PathBuf),
    Rust(PathBuf),
}

pub struct Recipe {
    /// For a language that is not compiled, it checks the syntax.
    pub compile: Vec<OsString>,
    pub run: Vec<OsString>,
}

impl Tools {
    pub fn find(language: SourceLanguage, launcher: &Launcher) -> Result<Self, Error> {
        let missing = |tool| Error::MissingTool { tool, language };
        let find =
            |tools: &[&'static str]| tools.iter().find_map(|tool| which::which(tool).ok()).ok_or(missing(tools[0]));
        Ok(match language {
            SourceLanguage::Python => Self::Python(python(launcher)?.ok_or(missing(PYTHONS[0]))?),
            SourceLanguage::C => Self::Native { compiler: find(&["gcc", "cc", "clang"])?, standard: "-std=gnu11" },
            SourceLanguage::Cpp => {
                Self::Native { compiler: find(&["g++", "c++", "clang++"])?, standard: "-std=gnu++17" }
            }
            SourceLanguage::Java => {
                let javac = find(&["javac"])?;
                // An older `java` is often earlier on the path, and could not load these classes.
                let java = which::which(javac.with_file_name("java")).or_else(|_| find(&["java"]))?;
                Self::Java { javac, java }
            }
            SourceLanguage::JavaScript => Self::Node(find(&["node", "nodejs"])?),
            SourceLanguage::Rust => Self::Rust(find(&["rustc"])?),
        })
    }

    pub fn recipe(&self, source: &Source, workshop: &Workshop) -> io::Result<Recipe> {
        let copy = workshop.copy();
        let binary = format!("main{EXE_SUFFIX}");
        Ok(match self {
            Self::Python(python) => {
                Recipe { compile: words![python, "-m", "py_compile", copy], run: words![python, workshop.path(copy)] }
            }
            Self::Native { compiler, standard } => {
                let compile = words![compiler, copy, "-o", &binary, standard, "-O2", "-Wall"];
                let compile = [compile, judge_macros(), link_options()].concat();
                Recipe { compile, run: words![workshop.path(&binary)] }
            }
            Self::Java { javac, java } => {
                // The heap stops short of the limit, since the virtual machine needs memory too.
                let machine = words![java, "-Xmx384m", "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
                let properties = words!["-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1"];
                let class = words!["-cp", workshop.path("."), java::names(&source.text).main_class];
                Recipe {
                    compile: words![javac, "-encoding", "UTF-8", "-d", ".", copy],
                    run: [machine, properties, class].concat(),
                }
            }
            Self::Node(node) => {
                let prelude = workshop.write("prelude.cjs", NODE_PRELUDE)?;
                let heap = format!("--max-old-space-size={MEMORY_LIMIT_MIB}");
                Recipe {
                    compile: words![node, "--check", copy],
                    run: words![node, heap, "--stack-size=7000", "--require", prelude, workshop.path(copy)],
                }
            }
            Self::Rust(rustc) => Recipe {
                compile: words![rustc, copy, "-o", &binary, "--edition", "2021", "-O"],
                run: words![workshop.path(&binary)],
            },
        })
    }
}

pub fn judge_macros() -> Vec<OsString> {
    words!["-DONLINE_JUDGE", "-DBOJ"]
}

pub fn link_options() -> Vec<OsString> {
    // Windows gives a program 1 MB of stack, where the judge's Linux gave at least 8.
    if cfg!(windows) { words!["-lm", "-static", "-Wl,--stack,67108864"] } else { words!["-lm"] }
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
