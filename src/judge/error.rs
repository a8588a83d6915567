//! The reasons why a check can end without a verdict.

use super::source::SourceLanguage;
use std::io;

/// Why a check gave no verdict. A program that is wrong, or does not compile, has a verdict and is not an error.
#[derive(Debug)]
pub enum Error {
    Unreadable {
        name: String,
        error: io::Error,
    },
    /// The file is not text.
    NotSource {
        name: String,
    },
    /// The file is a Jupyter notebook.
    Notebook {
        name: String,
    },
    UnknownLanguage {
        name: String,
    },
    /// A folder or a pattern has no program. `holds` lists the files that it does have.
    NoProgram {
        name: String,
        holds: Vec<String>,
    },
    /// The language's compiler or interpreter is not installed.
    MissingTool {
        tool: &'static str,
        language: SourceLanguage,
    },
    /// A process could not be started.
    CannotStart {
        name: String,
        error: io::Error,
    },
    System(io::Error),
    Cancelled,
    /// A browser cannot run the program as a judge would.
    NeedsDesktop(Lack),
    /// A browser could not fetch or start its Python.
    #[cfg(target_family = "wasm")]
    NoPython,
}

/// Something that a program needs and a browser does not have.
#[derive(Clone, Debug, PartialEq)]
pub enum Lack {
    Language(SourceLanguage),
    /// The program uses a module or a function that the browser's Python lacks.
    #[cfg(target_family = "wasm")]
    Name {
        name: String,
        line: usize,
    },
    /// The interpreter itself crashed, as it does on deep enough recursion through built-in functions.
    #[cfg(target_family = "wasm")]
    Stack,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
