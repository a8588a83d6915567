//! Finds a toolchain that works. A name on the path proves nothing: macOS and Windows come with
//! stubs that only offer to install the tool.

use super::native::{self, Compiler, Linker};
use super::{Python, Tools, argv, javac_command};
use crate::judge::runners::processes::batch::Spare;
use crate::judge::runners::processes::build_folder::BuildFolder;
use crate::judge::runners::processes::launcher::Launcher;
use crate::judge::source::SourceLanguage;
use crate::judge::{End, Error};
use crate::system::Os;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

/// A function that runs a command line, and returns its output if it succeeded. Tests pass a fake one.
pub type Ask<'a> = dyn Fn(Vec<OsString>) -> Result<Option<String>, Error> + 'a;

/// A cache of the toolchains that have been found. A missing toolchain is looked for again each time.
#[derive(Default)]
pub struct Toolbox {
    found: Mutex<Vec<(SourceLanguage, Tools)>>,
    pub spare: Spare,
}

impl Toolbox {
    /// Returns the toolchain for `language`, from the cache if possible.
    pub fn find(
        &self,
        language: SourceLanguage,
        folder: &BuildFolder,
        launcher: &Arc<Launcher>,
    ) -> Result<Tools, Error> {
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, tools)) = found.iter().find(|(each, _)| *each == language) {
            return Ok(tools.clone());
        }
        let tools = Tools::find(language, Os::CURRENT, folder, launcher)?;
        found.push((language, tools.clone()));
        Ok(tools)
    }
}

impl Tools {
    /// Searches the path for a working toolchain, or fails with [`Error::MissingTool`].
    pub(super) fn find(
        language: SourceLanguage,
        os: Os,
        folder: &BuildFolder,
        launcher: &Arc<Launcher>,
    ) -> Result<Self, Error> {
        let ask = |argv: Vec<OsString>| match folder.build(&argv, launcher) {
            Ok(output) => Ok((output.end == End::Exited(0)).then(|| output.stdout.head().trim().to_owned())),
            Err(Error::CannotStart { .. }) => Ok(None),
            Err(error) => Err(error),
        };
        let names = names(language, os);
        // The tools run in another folder, and a folder on the path may be relative.
        let on_path = names.iter().filter_map(|name| which::which_all(name).ok()).flatten();
        let candidates = on_path.filter_map(|path| std::path::absolute(path).ok());
        // The launcher `py` comes with only some Pythons, so it is not the one to ask for.
        let tool = if names[0] == "py" { "python" } else { names[0] };
        Self::first_that_works(language, os, candidates, &ask)?.ok_or(Error::MissingTool { tool, language })
    }

    pub(super) fn first_that_works(
        language: SourceLanguage,
        os: Os,
        candidates: impl Iterator<Item = PathBuf>,
        ask: &Ask,
    ) -> Result<Option<Self>, Error> {
        for tool in candidates {
            if let Some(tools) = Self::if_it_works(language, os, tool, ask)? {
                return Ok(Some(tools));
            }
        }
        Ok(None)
    }

    /// Runs `tool` to see that it works, and returns its toolchain if it does.
    fn if_it_works(language: SourceLanguage, os: Os, tool: PathBuf, ask: &Ask) -> Result<Option<Self>, Error> {
        Ok(match language {
            SourceLanguage::Python => {
                interpreter(tool, ask)?.map(|interpreter| Self::Python(Python { interpreter, os }))
            }
            SourceLanguage::C | SourceLanguage::Cpp => compiler(&tool, language, ask)?.map(Self::Native),
            SourceLanguage::Java => {
                // The `java` beside `javac` is preferred. An older one is often earlier on the path, and could not load
                // the classes.
                let java = which::which(tool.with_file_name("java")).unwrap_or("java".into());
                let Some(version) = ask([javac_command(&tool), argv!["-version"]].concat())? else { return Ok(None) };
                // The answer is such as `javac 17.0.15`, except that Java 8 gives none on standard output.
                let major = version.split([' ', '.', '-']).nth(1).and_then(|number| number.parse::<u32>().ok());
                Some(Self::Java { javac: tool, java, runs_source: major >= Some(11) })
            }
            SourceLanguage::JavaScript => ask(argv![&tool, "--version"])?.map(|_| Self::Node(tool)),
            SourceLanguage::Rust => {
                ask(argv![&tool, "-vV"])?.map(|version| Self::Rust { linker: Linker::of_rustc(&version), rustc: tool })
            }
        })
    }
}

/// Returns the names that a language's tool may have, in order of preference.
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

/// Checks that `python` is 3.7 or later, and returns the path of its real executable.
/// Using that path saves starting a launcher or a version manager for every room.
fn interpreter(python: PathBuf, ask: &Ask) -> Result<Option<PathBuf>, Error> {
    const WHERE: &str = "import sys; assert sys.version_info >= (3, 7); print(sys.executable)";
    let Some(answer) = ask(argv![&python, "-c", WHERE])? else { return Ok(None) };
    let executable = PathBuf::from(answer);
    Ok(Some(if executable.is_file() { executable } else { python }))
}

/// Checks that a C or C++ compiler works, and sets it up with the first of the usual standards that it accepts.
fn compiler(tool: &Path, language: SourceLanguage, ask: &Ask) -> Result<Option<Compiler>, Error> {
    let name = if language == SourceLanguage::C { "c" } else { "c++" };
    for standard in native::standards(language) {
        if let Some(macros) = ask(argv![tool, standard, "-x", name, "-E", "-dM", "-"])? {
            return Ok(Some(Compiler::new(tool, language, standard, &macros)));
        }
    }
    Ok(None)
}
