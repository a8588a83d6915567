//! Turns what a learner hands in into something that can be launched, as a judge would.

use super::build_folder::{BuildFolder, command};
use super::process::{Launcher, Limits};
use super::threads;
use super::tools::Tools;
use crate::input;
use crate::judge::code::files::{self, OpenedFiles};
use crate::judge::code::imports;
use crate::judge::output::{End, MEMORY_LIMIT_MIB, Output};
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::{Error, Submission};
use crate::system::Os;
use crate::text::{file_name, shown};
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

    /// How many rooms it can be in at once. Runs that may write to the same file must take turns.
    pub fn workers(&self) -> usize {
        let may_share_a_file = self.build.is_none() || self.opened_files.writes_on_line.is_some();
        if may_share_a_file { 1 } else { threads::workers() }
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
    let source = match submission {
        Submission::Command(_) => return Ok(None),
        Submission::File(path) => source_in(path)?,
        Submission::Pasted { text, language } => Source::new(*language, submission.name(), text),
    };
    Ok(Some(source.into()))
}

fn source_in(path: &Path) -> Result<Source, Error> {
    let language = language_of(path).ok_or_else(|| Error::UnknownLanguage { name: shown(path) })?;
    let mut source = Source::new(language, file_name(path), &read(path)?);
    source.neighbours = imports::of(&source.text, language);
    source.neighbours.retain(|import| import.file != source.name && path.with_file_name(&import.file).exists());
    Ok(source)
}

/// By its ending, or for a `.txt` or a name with no ending by the program that it plainly holds.
pub fn language_of(path: &Path) -> Option<SourceLanguage> {
    let is_text = path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("txt")) && path.is_file();
    SourceLanguage::of(path).or_else(|| SourceLanguage::plainly_in(&is_text.then(|| read(path))?.ok()?))
}

pub(super) fn build(source: Arc<Source>, launcher: &Launcher) -> Result<Built, Error> {
    let language = source.language;
    let folder = BuildFolder::new(&source)?;
    let mut tools = Tools::find(language, Os::CURRENT, &folder, launcher)?;
    let (recipe, output) = loop {
        let recipe = tools.recipe(&source, &folder)?;
        let output = folder.build(&recipe.compile, launcher)?;
        if output.end == End::Exited(0) || !tools.take_older_standard(&source, &folder, launcher)? {
            break (recipe, output);
        }
    };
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
