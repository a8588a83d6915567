//! Turns what a learner hands in into something that can be launched, as a judge would.

use super::Error;
use super::code::files::{self, OpenedFiles};
use super::end::End;
use super::process::{Launcher, Limits, MEMORY_LIMIT_MIB, Output};
use super::source::{Source, SourceLanguage};
use super::tools::Tools;
use super::workshop::{Workshop, command};
use crate::input;
use crate::rooms::files::file_name;
use crate::system::Os;
use crate::text::shown;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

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
    /// Safe to show.
    pub fn name(&self) -> String {
        shown(self.exact_name())
    }

    pub fn exact_name(&self) -> String {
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
    Program(Box<Program>),
    /// With the compiler's words.
    Rejected(Arc<Source>, String),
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
    pub workshop: Workshop,
    pub tools: Tools,
}

impl Program {
    pub fn run(&self, launcher: &Launcher, input: &str, time: Duration) -> Result<Output, Error> {
        let command = command(&self.words);
        match &self.build {
            Some(build) => build.workshop.run(command, launcher, input, time),
            None => launcher.run(command, input, Limits { time, memory_mib: MEMORY_LIMIT_MIB }),
        }
    }

    fn of_command(words: &[OsString]) -> Self {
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

pub(super) fn build(submission: &Submission, launcher: &Launcher) -> Result<Built, Error> {
    let name = submission.name();
    let text = match submission {
        Submission::Command(words) => return Ok(Built::Program(Program::of_command(words).into())),
        Submission::File(path) => read(path),
        Submission::Pasted { text, .. } => Ok(text.clone()),
    };
    let language = submission.language().ok_or(Error::UnknownLanguage { name: name.clone() })?;
    let source = Arc::new(Source::new(language, file_name(name.as_ref()), &text?));
    let workshop = Workshop::new(&source)?;
    let tools = Tools::find(language, Os::CURRENT, &workshop, launcher)?;
    let recipe = tools.recipe(&source, &workshop)?;
    let output = workshop.build(&recipe.compile, launcher)?;
    let said = [output.stderr, output.stdout].map(|stream| stream.start(4000)).join("\n").trim().to_owned();
    if output.end != End::Exited(0) {
        return Ok(Built::Rejected(source, said));
    }
    Ok(Built::Program(Box::new(Program {
        words: recipe.run,
        opened_files: files::opened(&source.text, language),
        build: Some(Build { source, workshop, tools }),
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
