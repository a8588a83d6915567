//! Turns what a learner hands in into something that can be launched, as a judge would.

use super::build_folder::{BuildFolder, command};
use super::process::{Launcher, Limits};
use super::tools::Tools;
use crate::input;
use crate::judge::code::files::{self, OpenedFiles};
use crate::judge::end::End;
use crate::judge::output::{MEMORY_LIMIT_MIB, Output};
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::{Error, Submission};
use crate::system::Os;
use crate::text::file_name;
use crate::text::shown;
use std::ffi::OsString;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub(super) enum Built {
    Program(Box<Program>),
    /// With the compiler's words.
    Rejected(String),
}

pub(super) struct Program {
    /// What launches it.
    pub words: Vec<OsString>,
    /// A command has none, and runs in the current folder as it was typed.
    pub build: Option<Build>,
    pub warnings: String,
    pub opened_files: OpenedFiles,
}

pub(super) struct Build {
    pub source: Arc<Source>,
    pub folder: BuildFolder,
    pub tools: Tools,
}

impl Program {
    pub fn run(&self, launcher: &Launcher, input: &str, time: Duration) -> Result<Output, Error> {
        let command = command(&self.words);
        match &self.build {
            Some(build) => build.folder.run(command, launcher, input, time),
            None => launcher.run(command, input, Limits { time, memory_mib: MEMORY_LIMIT_MIB }),
        }
    }

    pub fn of_command(words: &[OsString]) -> Self {
        let opened = |path: &Path| Some(files::opened(&read(path).ok()?, SourceLanguage::of(path)?));
        let mut sources = words.iter().map(Path::new).filter(|path| SourceLanguage::of(path).is_some());
        Self {
            words: words.to_vec(),
            build: None,
            warnings: String::new(),
            opened_files: sources.find_map(opened).unwrap_or_default(),
        }
    }
}

/// A command has none.
pub fn source_of(submission: &Submission) -> Result<Option<Arc<Source>>, Error> {
    let name = submission.name();
    let text = match submission {
        Submission::Command(_) => return Ok(None),
        Submission::File(path) => read(path),
        Submission::Pasted { text, .. } => Ok(text.clone()),
    };
    let language = submission.language().ok_or(Error::UnknownLanguage { name: name.clone() })?;
    Ok(Some(Source::new(language, file_name(name.as_ref()), &text?).into()))
}

pub(super) fn build(source: Arc<Source>, launcher: &Launcher) -> Result<Built, Error> {
    let language = source.language;
    let folder = BuildFolder::new(&source)?;
    let tools = Tools::find(language, Os::CURRENT, &folder, launcher)?;
    let recipe = tools.recipe(&source, &folder)?;
    let output = folder.build(&recipe.compile, launcher)?;
    let said = [output.stderr, output.stdout].map(|stream| stream.start(4000)).join("\n").trim().to_owned();
    if output.end != End::Exited(0) {
        return Ok(Built::Rejected(said));
    }
    Ok(Built::Program(Box::new(Program {
        words: recipe.run,
        opened_files: files::opened(&source.text, language),
        build: Some(Build { source, folder, tools }),
        warnings: said,
    })))
}

fn read(path: &Path) -> Result<String, Error> {
    let name = shown(path);
    let bytes = fs::File::open(path).and_then(|file| {
        let mut bytes = Vec::new();
        file.take(input::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    });
    let bytes = bytes.map_err(|error| Error::Unreadable { name: name.clone(), error })?;
    input::decode(&bytes).map(String::from).map_err(|_| Error::NotSource { name })
}
