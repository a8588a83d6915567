//! Turns what a learner hands in into something that can be launched, as a judge would.

use super::Error;
use super::process::{End, Launcher, Limits, MEMORY_LIMIT_MIB, Output};
use super::source::{self, SourceLanguage};
use super::workshop::{Workshop, command};
use crate::input;
use crate::rooms::files::file_name;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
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

impl Program {
    pub fn run(&self, launcher: &Launcher, input: &str, time: Duration) -> Result<Output, Error> {
        let mut command = command(&self.words);
        let limits = Limits { time, memory_mib: MEMORY_LIMIT_MIB };
        let Some(workshop) = &self.workshop else { return launcher.run(command, input, limits) };
        command.current_dir(workshop.empty_folder());
        Ok(workshop.renamed(launcher.run(command, input, limits)?))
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
    let workshop = Workshop::new(language, &text, file_name(name.as_ref()))?;
    let (output, words) = workshop.compile(language, &text, launcher)?;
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
        let mut bytes = Vec::new();
        file.take(input::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    });
    let bytes = bytes.map_err(|error| Error::Unreadable { name: name.clone(), error })?;
    input::decode(&bytes).map(String::from).map_err(|_| Error::NotSource { name })
}
