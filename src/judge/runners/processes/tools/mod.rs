//! Each language's toolchain, and the commands that build and run a program with it.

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
use crate::judge::code::java;
use crate::judge::output::MEMORY_LIMIT_MIB;
use crate::judge::runners::{PYTHON_BATCH_RUNNER, PYTHON_CONFINEMENT, PYTHON_HOST};
use crate::judge::source::Source;
use crate::judge::{End, Error};
use crate::system::Os;
use native::Linker;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Lets a Node program written for the judge's Linux find its input on any system.
const NODE_PRELUDE: &str = include_str!("../../../../../assets/judge/node-prelude.cjs");
const PYTHON_LARGE_STACK: &str = include_str!("../../../../../assets/judge/large_stack.py");
const JAVA_HOST: &str = include_str!("../../../../../assets/judge/RobovacHost.java");
const JAVA_SIEVE: &str = include_str!("../../../../../assets/judge/RobovacBatch.java");
const JAVA_CONFINEMENT: &str = include_str!("../../../../../assets/judge/RobovacConfinement.java");
const ALL_HEADERS: &str = include_str!("../../../../../assets/judge/stdc++.h");

/// Java keeps these counters in the system's temporary folder, where they outlive a run that is killed.
const NO_JAVA_COUNTERS: &str = "-XX:-UsePerfData";
/// A host's classes are new in each room, and one small file is compiled before the optimiser has paid for itself.
const NO_JAVA_OPTIMISER: &str = "-XX:TieredStopAtLevel=1";

macro_rules! words {
    ($($word:expr),*) => { vec![$(::std::ffi::OsString::from($word)),*] };
}
pub(super) use words;

#[derive(Clone)]
pub enum Tools {
    Python(Python),
    /// For C and C++.
    Native(Compiler),
    Java {
        javac: PathBuf,
        java: PathBuf,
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

pub struct Recipe {
    /// For a language that is not compiled, it checks the syntax.
    pub compile: Vec<OsString>,
    pub run: Vec<OsString>,
    /// What starts an interpreter that runs it in many rooms.
    pub host: Option<Vec<OsString>>,
}

impl Tools {
    pub fn recipe(&self, source: &Source, folder: &BuildFolder) -> io::Result<Recipe> {
        let copy = folder.copy();
        let binary = format!("main{EXE_SUFFIX}");
        Ok(match self {
            Self::Python(python) => Recipe {
                compile: words![&python.interpreter, "-m", "py_compile", copy],
                run: [python.launch(folder)?, words![folder.path(copy)]].concat(),
                host: Some(
                    [python.launch(folder)?, words![folder.write("warm.py", PYTHON_HOST)?, folder.path(copy)]].concat(),
                ),
            },
            Self::Native(compiler) => {
                folder.write(&format!("{}/bits/stdc++.h", native::STAND_IN_FOLDER), ALL_HEADERS)?;
                let compile = compiler.linking(&[copy, "-o", &binary, "-O2", "-Wall"]);
                Recipe { compile, run: words![folder.path(&binary)], host: None }
            }
            Self::Java { javac, java } => {
                let machine = java_machine(java, folder);
                let class = java::names(&source.text).main_class;
                folder.write("RobovacHost.java", JAVA_HOST)?;
                Recipe {
                    compile: [javac_command(javac), words![copy, "RobovacHost.java"]].concat(),
                    run: [machine.clone(), words![&class]].concat(),
                    host: Some([machine, words![NO_JAVA_OPTIMISER, "robovac.warm.RobovacHost", class]].concat()),
                }
            }
            Self::Node(node) => {
                let prelude = folder.write("prelude.cjs", NODE_PRELUDE)?;
                let heap = format!("--max-old-space-size={MEMORY_LIMIT_MIB}");
                Recipe {
                    compile: words![node, "--check", copy],
                    run: words![node, heap, "--stack-size=7000", "--require", prelude, folder.path(copy)],
                    host: None,
                }
            }
            Self::Rust { rustc, linker } => {
                let mut compile = words![rustc, copy, "-o", &binary, "--edition", "2021", "-O"];
                compile.extend(linker.large_stack().map(|option| format!("-Clink-arg={option}").into()));
                Recipe { compile, run: words![folder.path(&binary)], host: None }
            }
        })
    }

    /// Readies the folder for a program's changed copies, and gives what starts a host for them if its language has one.
    pub fn sieve_host(
        &self,
        source: &Source,
        folder: &BuildFolder,
        launcher: &Arc<Launcher>,
    ) -> Result<Option<Vec<OsString>>, Error> {
        // Its recipe writes the files that a warm host or a compiler needs.
        self.recipe(source, folder)?;
        Ok(match self {
            Self::Python(python) => {
                folder.write("confinement.py", PYTHON_CONFINEMENT)?;
                Some(words![&python.interpreter, folder.write("batch.py", PYTHON_BATCH_RUNNER)?])
            }
            Self::Java { javac, java } => {
                folder.write("RobovacBatch.java", JAVA_SIEVE)?;
                folder.write("RobovacConfinement.java", JAVA_CONFINEMENT)?;
                let files = words!["RobovacHost.java", "RobovacBatch.java", "RobovacConfinement.java"];
                let compile = [javac_command(javac), files].concat();
                let class = java::names(&source.text).main_class;
                let class = class.rsplit('.').next().unwrap_or_default();
                let host = [java_machine(java, folder), words![NO_JAVA_OPTIMISER, "robovac.warm.RobovacBatch", class]];
                (folder.build(&compile, launcher)?.end == End::Exited(0)).then(|| host.concat())
            }
            _ => None,
        })
    }
}

impl Python {
    /// The words that come before a script.
    pub fn launch(&self, folder: &BuildFolder) -> io::Result<Vec<OsString>> {
        Ok(match self.os {
            Os::Windows => words![&self.interpreter, folder.write("large_stack.py", PYTHON_LARGE_STACK)?],
            Os::Linux | Os::Mac => words![&self.interpreter],
        })
    }
}

/// The words that come before the source files.
pub fn javac_command(javac: &Path) -> Vec<OsString> {
    let options = [NO_JAVA_COUNTERS, NO_JAVA_OPTIMISER].map(|option| format!("-J{option}"));
    words![javac, &options[0], &options[1], "-encoding", "UTF-8", "-d", "."]
}

/// The words that come before a class.
fn java_machine(java: &Path, folder: &BuildFolder) -> Vec<OsString> {
    // The heap stops short of the limit, since the virtual machine needs memory too.
    let machine = words![java, "-Xmx384m", "-Xss64m", "-XX:+UseSerialGC", NO_JAVA_COUNTERS];
    [machine, words!["-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-cp", folder.path(".")]].concat()
}
