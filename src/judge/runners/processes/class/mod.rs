//! Turns files, folders and patterns into the rows of a class's table, so that no learner goes missing.
//!
//! `pattern` and `folder` find the files. `names` and `helpers` tell which of them are nobody's answer.

mod folder;
mod helpers;
mod names;
mod pattern;

use crate::judge::{Error, Submission};
use crate::words::text::{file_name, shown};
use names::{belongs_to_a_library, belongs_to_a_tool, is_a_project_folder};
use pattern::Pattern;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Class {
    pub entries: Vec<Entry>,
    /// The files, and tools' folders, that are neither checked nor given a row.
    pub passed_over: Vec<PathBuf>,
}

pub struct Entry {
    pub submission: Submission,
    /// Safe to show, and unlike that of any other file.
    pub name: String,
    /// It was found in a folder or by a pattern, and not named.
    pub was_found: bool,
    /// Why it cannot be checked, if that is known already.
    pub error: Option<Error>,
}

impl Entry {
    fn new(submission: Submission) -> Self {
        Self { name: submission.name(), submission, was_found: false, error: None }
    }

    fn found(path: PathBuf) -> Self {
        // Opening a pipe would wait for ever.
        let is_special = path.metadata().is_ok_and(|file| !file.is_file());
        let error = is_special.then(|| Error::NotSource { name: shown(&path) });
        Self { was_found: true, error, ..Self::new(Submission::File(path)) }
    }

    fn unreadable(path: PathBuf, error: io::Error) -> Self {
        Self { error: Some(Error::Unreadable { name: shown(&path), error }), ..Self::found(path) }
    }

    fn in_no_language(path: PathBuf) -> Self {
        Self { error: Some(Error::UnknownLanguage { name: shown(&path) }), ..Self::found(path) }
    }

    fn without_program(folder: PathBuf, others: &[PathBuf]) -> Self {
        let holds = others.iter().filter(|other| other.starts_with(&folder)).map(|other| file_name(other)).collect();
        Self { error: Some(Error::NoProgram { name: shown(&folder), holds }), ..Self::found(folder) }
    }

    fn path(&self) -> &Path {
        if let Submission::File(path) = &self.submission { path } else { Path::new("") }
    }
}

impl Class {
    pub fn of_command(words: Vec<OsString>) -> Self {
        Self { entries: vec![Entry::new(Submission::Command(words))], ..Self::default() }
    }

    pub fn of(arguments: &[PathBuf]) -> Result<Self, Error> {
        let mut class = Self::default();
        for argument in arguments {
            let mut found = Found::default();
            let is_alone = arguments.len() == 1;
            match Pattern::of(argument) {
                // A shell has turned a pattern into these arguments.
                _ if !is_alone && belongs_to_a_library(argument) => found.others.push(argument.clone()),
                _ if argument.is_dir() && is_alone => folder::look_in(argument, argument, &mut found),
                _ if argument.is_dir() => found.look_in_one_of_several(argument),
                Some(pattern) => found.look_for(&pattern),
                None => found.entries.push(Entry::new(Submission::File(argument.clone()))),
            }
            let Self { mut entries, passed_over } = found.into_class();
            if entries.is_empty() && passed_over.is_empty() && !is_alone {
                entries.push(Entry::unreadable(argument.clone(), io::ErrorKind::NotFound.into()));
            }
            class.entries.extend(entries);
            class.passed_over.extend(passed_over);
        }
        if class.entries.is_empty() {
            let name = arguments.iter().map(shown).collect::<Vec<_>>().join(", ");
            return Err(Error::NoProgram { name, holds: class.passed_over.iter().map(shown).collect() });
        }
        class.tell_names_apart();
        Ok(class)
    }

    /// Names that are stored differently may read the same, as one name in UTF-8 and in CP949 does.
    fn tell_names_apart(&mut self) {
        let names: Vec<_> = self.entries.iter().map(|entry| (entry.name.clone(), entry.path().to_owned())).collect();
        for entry in &mut self.entries {
            if names.iter().any(|(name, path)| *name == entry.name && path != entry.path()) {
                let bytes = entry.path().as_os_str().as_encoded_bytes();
                entry.name = format!("{} ({})", entry.name, bytes.escape_ascii());
            }
        }
    }
}

/// What one argument leads to.
#[derive(Default)]
struct Found {
    /// These were named, or could not be read.
    entries: Vec<Entry>,
    programs: Vec<PathBuf>,
    /// These files and folders may be someone's work, and have no program that can be checked.
    unchecked: Vec<PathBuf>,
    /// Every file that is no program is here, with the tools' folders.
    others: Vec<PathBuf>,
}

impl Found {
    fn look_in_one_of_several(&mut self, path: &Path) {
        if path.file_name().is_some() && belongs_to_a_tool(path) {
            self.others.push(path.into());
        } else {
            folder::look_in(path, path.parent().unwrap_or(path), self);
        }
    }

    fn look_for(&mut self, pattern: &Pattern) {
        let (matches, searched) = pattern.matches();
        let mut files = Vec::new();
        for found in matches {
            match found {
                Ok(path) if belongs_to_a_tool(&path) => self.others.push(path),
                Ok(path) if path.is_dir() => self.look_in_one_of_several(&path),
                Ok(path) => files.push(path),
                Err(error) => _ = self.add_error(error),
            }
        }
        let helpers = helpers::among(&files, &pattern.base);
        self.programs.extend(files.into_iter().filter(|file| !helpers.contains(file)));
        self.others.extend(helpers);
        self.add_folders_without_match(&searched);
    }

    /// Says whether it gave a row. A link back to a folder above leads to nothing new, and is no error of input or output.
    fn add_error(&mut self, error: walkdir::Error) -> bool {
        let path = error.path().map(|path| path.strip_prefix(".").unwrap_or(path).to_owned());
        let Some((path, error)) = path.zip(error.into_io_error()) else { return false };
        self.entries.push(Entry::unreadable(path, error));
        true
    }

    /// Any folder that a pattern searched in vain may be a learner's. Each comes before those that it holds.
    fn add_folders_without_match(&mut self, searched: &[PathBuf]) {
        for folder in searched {
            let is_related = |row: &Path| row.starts_with(folder) || folder.starts_with(row);
            let others = self.programs.iter().chain(&self.unchecked).map(PathBuf::as_path);
            let has_a_row = self.entries.iter().map(Entry::path).chain(others).any(is_related);
            let has_program = |above: &Path| self.programs.iter().any(|program| program.parent() == Some(above));
            let mut lineage = searched.iter().filter(|above| folder.starts_with(above));
            if !has_a_row && !lineage.any(|above| has_program(above) || is_a_project_folder(above)) {
                self.unchecked.push(folder.clone());
            }
        }
    }

    fn into_class(mut self) -> Class {
        self.others.sort();
        self.others.retain(|other| !self.unchecked.contains(other));
        let unchecked = |path: PathBuf| match path.is_dir() {
            true => Entry::without_program(path, &self.others),
            false => Entry::in_no_language(path),
        };
        self.entries.extend(self.unchecked.into_iter().map(unchecked));
        self.entries.extend(self.programs.into_iter().map(Entry::found));
        self.entries.sort_by(|a, b| a.path().cmp(b.path()));
        Class { entries: self.entries, passed_over: self.others }
    }
}

#[cfg(feature = "window")]
pub fn is_a_folder(path: &Path) -> bool {
    path.is_dir()
}
