//! Finds a toolchain that works. A name on the path proves nothing: macOS and Windows come with
//! stubs that only offer to install the tool.

use super::native::{self, Compiler, Linker};
use super::{Python, Tools, javac_command, words};
use crate::judge::runners::processes::build_folder::BuildFolder;
use crate::judge::runners::processes::launcher::Launcher;
use crate::judge::source::SourceLanguage;
use crate::judge::{End, Error};
use crate::system::Os;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

/// Runs a command, and gives what it printed if it succeeded.
pub type Ask<'a> = dyn Fn(Vec<OsString>) -> Result<Option<String>, Error> + 'a;

/// The tools that have been found so far. One that was missing is looked for again.
#[derive(Default)]
pub struct Toolbox(Mutex<Vec<(SourceLanguage, Tools)>>);

impl Toolbox {
    pub fn find(
        &self,
        language: SourceLanguage,
        folder: &BuildFolder,
        launcher: &Arc<Launcher>,
    ) -> Result<Tools, Error> {
        let mut found = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, tools)) = found.iter().find(|(each, _)| *each == language) {
            return Ok(tools.clone());
        }
        let tools = Tools::find(language, Os::CURRENT, folder, launcher)?;
        found.push((language, tools.clone()));
        Ok(tools)
    }
}

impl Tools {
    pub(super) fn find(
        language: SourceLanguage,
        os: Os,
        folder: &BuildFolder,
        launcher: &Arc<Launcher>,
    ) -> Result<Self, Error> {
        let ask = |words: Vec<OsString>| match folder.build(&words, launcher) {
            Ok(output) => Ok((output.end == End::Exited(0)).then(|| output.stdout.head().trim().to_owned())),
            Err(Error::CannotStart { .. }) => Ok(None),
            Err(error) => Err(error),
        };
        let names = names(language, os);
        // The tools run in another folder, and a folder on the path may be relative.
        let on_path = names.iter().filter_map(|name| which::which_all(name).ok()).flatten();
        let candidates = on_path.filter_map(|path| std::path::absolute(path).ok());
        Self::first_that_works(language, os, candidates, &ask)?.ok_or(Error::MissingTool { tool: names[0], language })
    }

    pub(super) fn first_that_works(
        language: SourceLanguage,
        os: Os,
        mut candidates: impl Iterator<Item = PathBuf>,
        ask: &Ask,
    ) -> Result<Option<Self>, Error> {
        candidates.find_map(|tool| Self::if_it_works(language, os, tool, ask).transpose()).transpose()
    }

    fn if_it_works(language: SourceLanguage, os: Os, tool: PathBuf, ask: &Ask) -> Result<Option<Self>, Error> {
        Ok(match language {
            SourceLanguage::Python => {
                interpreter(tool, ask)?.map(|interpreter| Self::Python(Python { interpreter, os }))
            }
            SourceLanguage::C | SourceLanguage::Cpp => compiler(&tool, language, ask)?.map(Self::Native),
            SourceLanguage::Java => {
                // An older `java` is often earlier on the path, and could not load these classes.
                let java = which::which(tool.with_file_name("java")).unwrap_or("java".into());
                ask([javac_command(&tool), words!["-version"]].concat())?.map(|_| Self::Java { javac: tool, java })
            }
            SourceLanguage::JavaScript => ask(words![&tool, "--version"])?.map(|_| Self::Node(tool)),
            SourceLanguage::Rust => {
                ask(words![&tool, "-vV"])?.map(|version| Self::Rust { linker: Linker::of_rustc(&version), rustc: tool })
            }
        })
    }
}

/// In order of preference.
pub(super) fn names(language: SourceLanguage, os: Os) -> &'static [&'static str] {
    match language {
        SourceLanguage::Python if os == Os::Windows => &["py", "python", "python3"],
        SourceLanguage::Python => &["python3", "python"],
        SourceLanguage::C => &["gcc", "cc", "clang"],
        SourceLanguage::Cpp => &["g++", "c++", "clang++"],
        SourceLanguage::Java => &["javac"],
        SourceLanguage::JavaScript => &["node", "nodejs"],
        SourceLanguage::Rust => &["rustc"],
    }
}

/// Asking where it is saves starting a launcher or a version manager for every room.
fn interpreter(python: PathBuf, ask: &Ask) -> Result<Option<PathBuf>, Error> {
    const WHERE: &str = "import sys; assert sys.version_info >= (3, 7); print(sys.executable)";
    let answer = ask(words![&python, "-c", WHERE])?;
    Ok(answer.map(|path| Some(PathBuf::from(path)).filter(|path| path.is_file()).unwrap_or(python)))
}

/// With the newest standard that it takes.
fn compiler(tool: &Path, language: SourceLanguage, ask: &Ask) -> Result<Option<Compiler>, Error> {
    let name = if language == SourceLanguage::C { "c" } else { "c++" };
    for standard in native::standards(language) {
        if let Some(macros) = ask(words![tool, standard, "-x", name, "-E", "-dM", "-"])? {
            return Ok(Some(Compiler::new(tool, language, standard, &macros)));
        }
    }
    Ok(None)
}
