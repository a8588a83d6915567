//! Turns files, folders and patterns into the rows of a class's table, so that no learner goes missing.
//!
//! A *row* is an [`Entry`]: a program to check, or something that may be a learner's work and cannot be checked. A file
//! that is nobody's answer gets no row, and is *passed over*.
//!
//! | File | Job |
//! |---|---|
//! | `pattern` | Finds the paths that match a pattern |
//! | `folder` | Finds in a folder whatever may be someone's work |
//! | `helpers` | Finds the source files that only serve another program |
//! | `names` | Tells from a name whether a file is a learner's or a tool's |

mod folder;
mod helpers;
mod names;
mod pattern;

use crate::judge::{Error, Submission};
use crate::rooms::dice::Dice;
use crate::words::text::{file_name, shown};
use names::{belongs_to_a_library, belongs_to_a_tool, is_a_project_folder};
use pattern::{Matches, Pattern};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

/// Everything that the arguments of one check lead to.
#[derive(Default)]
pub struct Class {
    pub entries: Vec<Entry>,
    /// The files, and tools' folders, that are neither checked nor given a row.
    pub passed_over: Vec<PathBuf>,
}

/// One row of a class's table.
pub struct Entry {
    pub submission: Submission,
    /// The name is safe to show, and differs from every other file's.
    pub name: String,
    /// Stands for the name while names are hidden. It counts from 1.
    pub number: usize,
    /// Whether the file was found in a folder or by a pattern, rather than named by the user.
    pub was_found: bool,
    /// Why the entry cannot be checked, if that is known already.
    pub error: Option<Error>,
}

impl Entry {
    fn new(submission: Submission) -> Self {
        Self { name: submission.name(), number: 1, submission, was_found: false, error: None }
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

    /// Returns the entry's path, which is empty for a command.
    fn path(&self) -> &Path {
        if let Submission::File(path) = &self.submission { path } else { Path::new("") }
    }
}

impl Class {
    /// Makes a class whose only entry is a command with its arguments.
    pub fn of_command(words: Vec<OsString>) -> Self {
        Self { entries: vec![Entry::new(Submission::Command(words))], ..Self::default() }
    }

    /// Finds the entries of these files, folders and patterns. Returns an error if there is not a single entry.
    pub fn of(arguments: &[PathBuf]) -> Result<Self, Error> {
        let mut class = Self::default();
        let is_alone = arguments.len() == 1;
        for argument in arguments {
            let Self { mut entries, passed_over } = Discovery::of(argument, is_alone).into_class();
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
        class.number_entries();
        Ok(class)
    }

    /// Numbers the entries in a shuffled order, since learners know their places in the order of the names. The same
    /// entries get the same numbers in every check.
    fn number_entries(&mut self) {
        let mut dice = Dice::new(self.entries.len() as u64);
        let mut unused: Vec<_> = (1..=self.entries.len()).collect();
        for entry in &mut self.entries {
            entry.number = unused.swap_remove(dice.below(unused.len()));
        }
    }

    /// Adds the path's bytes to each name that reads like another file's, as one name in UTF-8 and in CP949 does.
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
struct Discovery {
    /// The files that the user named, and whatever could not be read.
    entries: Vec<Entry>,
    programs: Vec<PathBuf>,
    /// The files and folders that may be someone's work, and have no program that can be checked.
    unchecked: Vec<PathBuf>,
    /// Every file that is not a learner's program, and the tools' folders.
    others: Vec<PathBuf>,
}

impl Discovery {
    /// Follows one argument. A folder is the whole class if it `is_alone`, and otherwise one part of the class.
    fn of(argument: &Path, is_alone: bool) -> Self {
        let mut found = Self::default();
        if !is_alone && belongs_to_a_library(argument) {
            // A shell has turned a pattern into many arguments, and this one is not a learner's.
            found.others.push(argument.into());
        } else if argument.is_dir() && is_alone {
            folder::look_in(argument, argument, &mut found);
        } else if argument.is_dir() {
            found.look_in_one_of_several(argument);
        } else if let Some(pattern) = Pattern::of(argument) {
            found.look_for(&pattern);
        } else {
            found.entries.push(Entry::new(Submission::File(argument.into())));
        }
        found
    }

    /// Looks in a folder that is one of several in the class, unless the folder is a tool's.
    fn look_in_one_of_several(&mut self, path: &Path) {
        if path.file_name().is_some() && belongs_to_a_tool(path) {
            self.others.push(path.into());
        } else {
            folder::look_in(path, path.parent().unwrap_or(path), self);
        }
    }

    fn look_for(&mut self, pattern: &Pattern) {
        let Matches { paths, searched_folders } = pattern.matches();
        let mut files = Vec::new();
        for found in paths {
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
        self.add_folders_without_match(&searched_folders);
    }

    /// Adds a row for a path that could not be read, and returns whether it did.
    ///
    /// A link back to a folder above is not an I/O error. It leads to nothing new, so it gets no row.
    fn add_error(&mut self, error: walkdir::Error) -> bool {
        let Some(path) = error.path() else { return false };
        let path = path.strip_prefix(".").unwrap_or(path).to_owned();
        let Some(error) = error.into_io_error() else { return false };
        self.entries.push(Entry::unreadable(path, error));
        true
    }

    /// Adds a row for each folder that a pattern searched in vain, since it may be a learner's.
    ///
    /// In `searched`, each folder comes before the folders inside it.
    fn add_folders_without_match(&mut self, searched: &[PathBuf]) {
        for folder in searched {
            let is_related = |row: &Path| row.starts_with(folder) || folder.starts_with(row);
            let others = self.programs.iter().chain(&self.unchecked).map(PathBuf::as_path);
            let has_a_row = self.entries.iter().map(Entry::path).chain(others).any(is_related);
            let has_program = |above: &Path| self.programs.iter().any(|program| program.parent() == Some(above));
            let mut folder_and_ancestors = searched.iter().filter(|above| folder.starts_with(above));
            if !has_a_row && !folder_and_ancestors.any(|above| has_program(above) || is_a_project_folder(above)) {
                self.unchecked.push(folder.clone());
            }
        }
    }

    fn into_class(mut self) -> Class {
        self.others.sort();
        self.others.retain(|other| !self.unchecked.contains(other));
        for path in self.unchecked {
            let entry =
                if path.is_dir() { Entry::without_program(path, &self.others) } else { Entry::in_no_language(path) };
            self.entries.push(entry);
        }
        self.entries.extend(self.programs.into_iter().map(Entry::found));
        self.entries.sort_by(|a, b| a.path().cmp(b.path()));
        Class { entries: self.entries, passed_over: self.others }
    }
}

/// Tests whether the path is a folder, for the window, whose modes do not touch the disk themselves.
#[cfg(feature = "window")]
pub fn is_a_folder(path: &Path) -> bool {
    path.is_dir()
}
