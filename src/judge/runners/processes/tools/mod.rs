//! Each language's toolchain, and the command lines that build and run a program with it.
//!
//! [`Tools`] is a toolchain that has been found to work, and a [`Recipe`] is its command lines for one program.
//!
//! | Module | Job |
//! |---|---|
//! | `find` | Finds a working toolchain on the path |
//! | `native` | Chooses the options for a C or C++ compiler, and for a linker |
//! | `standard` | Compiles a program, trying other standards of C++ if need be |

mod find;
mod native;
mod standard;
#[cfg(test)]
mod tests;

pub use find::Toolbox;
pub use native::Compiler;
pub use standard::Compiled;

use super::build_folder::BuildFolder;
use super::launcher::Launcher;
use crate::judge::Error;
use crate::judge::code::java;
use crate::judge::output::MEMORY_LIMIT_MIB;
use crate::judge::runners::{PYTHON_BATCH_RUNNER, PYTHON_CONFINEMENT, PYTHON_HOST};
use crate::judge::source::Source;
use crate::system::Os;
use native::Linker;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// This script lets a Node program that was written for the online judge's Linux find its input on any system.
const NODE_PRELUDE: &str = include_str!("../../../../../assets/judge/node-prelude.cjs");
const PYTHON_LARGE_STACK: &str = include_str!("../../../../../assets/judge/large_stack.py");
const PYTHON_RESOURCE: &str = include_str!("../../../../../assets/judge/resource.py");
const JAVA_HOST: &str = include_str!("../../../../../assets/judge/RobovacHost.java");
const JAVA_BATCH_RUNNER: &str = include_str!("../../../../../assets/judge/RobovacBatch.java");
const JAVA_BATCH_START: &str = include_str!("../../../../../assets/judge/RobovacStart.java");
const JAVA_CONFINEMENT: &str = include_str!("../../../../../assets/judge/RobovacConfinement.java");
/// This header stands in for GCC's `<bits/stdc++.h>` where the library has none.
const ALL_HEADERS: &str = include_str!("../../../../../assets/judge/stdc++.h");

/// Turns off Java's performance counters, whose file in the system's temporary folder outlives a run that is killed.
const NO_JAVA_COUNTERS: &str = "-XX:-UsePerfData";
/// Turns off Java's optimising compiler. It does not pay in a host, whose classes are new in each room, or in a short
/// run of `javac`.
const NO_JAVA_OPTIMISER: &str = "-XX:TieredStopAtLevel=1";

/// Builds a command line, as a `Vec<OsString>`, from any mixture of strings and paths.
macro_rules! argv {
    ($($word:expr),*) => { vec![$(::std::ffi::OsString::from($word)),*] };
}
pub(super) use argv;

/// The toolchain of one language.
#[derive(Clone)]
pub enum Tools {
    Python(Python),
    /// A compiler of C or C++.
    Native(Compiler),
    Java {
        javac: PathBuf,
        java: PathBuf,
        /// From Java 11, `java` can run a source file, which saves starting `javac`.
        runs_source: bool,
    },
    Node(PathBuf),
    Rust {
        rustc: PathBuf,
        linker: Linker,
    },
}

#[derive(Clone)]
pub struct Python {
    interpreter: PathBuf,
    os: Os,
}

/// The command lines that build and run one program.
pub struct Recipe {
    /// Compiles the program or, in an interpreted language, checks its syntax.
    pub compile: Vec<OsString>,
    pub run: Vec<OsString>,
    /// Starts a host for warm runs, if the language has one.
    pub host: Option<Vec<OsString>>,
}

impl Tools {
    /// Returns the command lines for `source`, and writes the support files that they need into `folder`.
    pub fn recipe(&self, source: &Source, folder: &BuildFolder) -> io::Result<Recipe> {
        let source_file = folder.source_file();
        let binary = format!("main{EXE_SUFFIX}");
        Ok(match self {
            Self::Python(python) => Recipe {
                compile: argv![&python.interpreter, "-m", "py_compile", source_file],
                run: [python.launch(folder)?, argv![folder.path(source_file)]].concat(),
                host: Some(
                    [python.launch(folder)?, argv![folder.write("warm.py", PYTHON_HOST)?, folder.path(source_file)]]
                        .concat(),
                ),
            },
            Self::Native(compiler) => {
                folder.write(&format!("{}/bits/stdc++.h", native::STAND_IN_FOLDER), ALL_HEADERS)?;
                // Nobody reads a mutant's warnings.
                let warnings = if source.is_mutant { "-w" } else { "-Wall" };
                let compile = compiler.linking(&[source_file, "-o", &binary, "-O2", warnings]);
                Recipe { compile, run: argv![folder.path(&binary)], host: None }
            }
            Self::Java { javac, java, .. } => {
                let machine = java_machine(java, folder);
                let class = java::names(&source.text).main_class;
                folder.write("RobovacHost.java", JAVA_HOST)?;
                Recipe {
                    compile: [javac_command(javac), argv![source_file, "RobovacHost.java"]].concat(),
                    run: [machine.clone(), argv![&class]].concat(),
                    host: Some([machine, argv![NO_JAVA_OPTIMISER, "robovac.warm.RobovacHost", class]].concat()),
                }
            }
            Self::Node(node) => {
                let prelude = folder.write("prelude.cjs", NODE_PRELUDE)?;
                let heap = format!("--max-old-space-size={MEMORY_LIMIT_MIB}");
                Recipe {
                    compile: argv![node, "--check", source_file],
                    run: argv![node, heap, "--stack-size=7000", "--require", prelude, folder.path(source_file)],
                    host: None,
                }
            }
            Self::Rust { rustc, linker } => {
                let mut compile = argv![rustc, source_file, "-o", &binary, "--edition", "2021", "-O"];
                compile.extend(linker.large_stack().map(|option| format!("-Clink-arg={option}").into()));
                Recipe { compile, run: argv![folder.path(&binary)], host: None }
            }
        })
    }

    /// Prepares the folder for batches of mutants, and returns the command line that starts a host for them.
    /// Returns `None` if the language has no such host.
    pub fn batch_host(
        &self,
        source: &Source,
        folder: &BuildFolder,
        launcher: &Arc<Launcher>,
    ) -> Result<Option<Vec<OsString>>, Error> {
        // The recipe is made only for the support files that it writes.
        self.recipe(source, folder)?;
        Ok(match self {
            Self::Python(python) => {
                folder.write("confinement.py", PYTHON_CONFINEMENT)?;
                Some(argv![&python.interpreter, folder.write("batch.py", PYTHON_BATCH_RUNNER)?])
            }
            Self::Java { javac, java, runs_source } => {
                folder.write("RobovacBatch.java", JAVA_BATCH_RUNNER)?;
                folder.write("RobovacConfinement.java", JAVA_CONFINEMENT)?;
                folder.write("RobovacStart.java", JAVA_BATCH_START)?;
                let start = if *runs_source {
                    "RobovacStart.java"
                } else {
                    folder.build(&[javac_command(javac), argv!["RobovacStart.java"]].concat(), launcher)?;
                    "RobovacStart"
                };
                let class = java::names(&source.text).main_class;
                let class = class.rsplit('.').next().unwrap_or_default();
                Some([java_machine(java, folder), argv![NO_JAVA_OPTIMISER, start, class]].concat())
            }
            _ => None,
        })
    }
}

impl Python {
    /// Returns the start of a command line that runs a script. On Windows, a wrapper gives the script a larger stack, and
    /// a stand-in is put beside it for the module that would do so on Linux.
    pub fn launch(&self, folder: &BuildFolder) -> io::Result<Vec<OsString>> {
        Ok(match self.os {
            Os::Windows => {
                folder.write("resource.py", PYTHON_RESOURCE)?;
                argv![&self.interpreter, folder.write("large_stack.py", PYTHON_LARGE_STACK)?]
            }
            Os::Linux | Os::Mac => argv![&self.interpreter],
        })
    }
}

/// Returns the start of a `javac` command line, to which source files are added.
fn javac_command(javac: &Path) -> Vec<OsString> {
    argv![
        javac,
        format!("-J{NO_JAVA_COUNTERS}"),
        format!("-J{NO_JAVA_OPTIMISER}"),
        "-J-XX:+UseSerialGC",
        "-proc:none",
        "-encoding",
        "UTF-8",
        "-d",
        "."
    ]
}

/// Returns the start of a `java` command line, to which a class is added.
fn java_machine(java: &Path, folder: &BuildFolder) -> Vec<OsString> {
    // The heap is smaller than the memory limit, since the virtual machine needs memory too.
    let machine = argv![java, "-Xmx384m", "-Xss64m", "-XX:+UseSerialGC", NO_JAVA_COUNTERS];
    [machine, argv!["-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-cp", folder.path(".")]].concat()
}
