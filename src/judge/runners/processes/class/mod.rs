//! Turns files, folders and patterns into the rows of a class's table, so that no learner goes missing.

mod pattern;

use super::language_of;
use crate::judge::{Error, Submission};
use crate::text::{OWN_PAGE, file_name, shown};
use pattern::Pattern;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Tools make these, and nobody hands in what they hold.
const TOOL_FOLDERS: [&str; 5] = ["node_modules", "venv", "__MACOSX", "__pycache__", "CMakeFiles"];
/// A project has these beside its source, so one without a program is no learner's.
const BUILD_FOLDERS: [&str; 9] = ["bin", "build", "debug", "lib", "obj", "out", "release", "target", "x64"];
/// Files with these endings, or none, come with a program and not in place of one.
const ASIDES: [&str; 16] =
    ["", "txt", "md", "in", "out", "csv", "xlsx", "json", "h", "hpp", "o", "exe", "class", "ini", "db", "log"];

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
            let mut search = Search::default();
            match Pattern::of(argument) {
                _ if argument.is_dir() => search.look_in(argument, arguments.len() == 1),
                Some(pattern) => search.look_for(&pattern),
                None => search.entries.push(Entry::new(Submission::File(argument.clone()))),
            }
            search.add_folders_without_program();
            if search.entries.is_empty() && arguments.len() == 1 {
                let holds = search.others.iter().map(shown).collect();
                return Err(Error::NoProgram { name: shown(argument), holds });
            } else if search.entries.is_empty() {
                search.entries.push(Entry::unreadable(argument.clone(), io::ErrorKind::NotFound.into()));
            }
            class.entries.extend(search.entries);
            class.passed_over.extend(search.others);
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
struct Search {
    entries: Vec<Entry>,
    others: Vec<PathBuf>,
    /// Any of these may be a learner's. Each comes before those that it holds.
    folders: Vec<PathBuf>,
}

impl Search {
    fn look_for(&mut self, pattern: &Pattern) {
        let (matches, searched) = pattern.matches();
        self.folders = searched;
        for found in matches {
            match found {
                Ok(path) if path.is_dir() => self.look_in(&path, false),
                Ok(path) => self.entries.push(Entry::found(path)),
                Err(error) => self.add_error(error),
            }
        }
    }

    /// At any depth.
    fn look_in(&mut self, folder: &Path, is_whole_class: bool) {
        let walk = WalkDir::new(folder).min_depth(usize::from(is_whole_class));
        let mut walk = walk.follow_links(true).sort_by_file_name().into_iter();
        while let Some(item) = walk.next() {
            let item = match item {
                Ok(item) => item,
                Err(error) => {
                    self.add_error(error);
                    continue;
                }
            };
            let is_folder = item.file_type().is_dir();
            if item.depth() > 0 && is_a_tools(item.path()) {
                self.others.push(item.into_path());
                is_folder.then(|| walk.skip_current_dir());
            } else if is_folder {
                self.folders.push(item.into_path());
            } else if language_of(item.path()).is_some() {
                self.entries.push(Entry::found(item.into_path()));
            } else {
                self.others.push(item.into_path());
            }
        }
        if is_whole_class {
            self.add_loose_files(folder);
        }
    }

    /// A link back to a folder above leads to nothing new, and is no error of input or output.
    fn add_error(&mut self, error: walkdir::Error) {
        let path = error.path().map(|path| path.strip_prefix(".").unwrap_or(path).to_owned());
        self.entries.extend(path.zip(error.into_io_error()).map(|(path, error)| Entry::unreadable(path, error)));
    }

    /// Where each learner hands in one file, an archive or a notebook among them is somebody's work.
    fn add_loose_files(&mut self, folder: &Path) {
        let is_work = |path: &mut PathBuf| {
            let ending = shown(path.extension().unwrap_or_default()).to_lowercase();
            let is_twin = |entry: &Entry| entry.path().with_extension("") == path.with_extension("");
            let is_aside = is_a_tools(path) || ASIDES.contains(&ending.as_str()) || self.entries.iter().any(is_twin);
            path.parent() == Some(folder) && !is_aside && !is_own_page(path)
        };
        let work: Vec<_> = self.others.extract_if(.., is_work).collect();
        self.entries.extend(work.into_iter().map(Entry::found));
    }

    fn add_folders_without_program(&mut self) {
        let mut rows: Vec<Entry> = Vec::new();
        for folder in &self.folders {
            let is_told = |entry: &Entry| entry.path().starts_with(folder) || folder.starts_with(entry.path());
            let programs = || self.entries.iter().filter(|entry| entry.error.is_none());
            let has_program = |above: &Path| programs().any(|entry| entry.path().parent() == Some(above));
            let is_for_building = |above: &Path| BUILD_FOLDERS.contains(&file_name(above).to_lowercase().as_str());
            let mut lineage = self.folders.iter().filter(|above| folder.starts_with(above));
            let is_a_part = lineage.any(|above| has_program(above) || is_for_building(above));
            if !is_a_part && !self.entries.iter().chain(&rows).any(is_told) {
                rows.push(Entry::without_program(folder.clone(), &self.others));
            }
        }
        self.entries.extend(rows);
        self.entries.sort_by(|a, b| a.path().cmp(b.path()));
    }
}

fn is_a_tools(path: &Path) -> bool {
    let name = file_name(path);
    name.starts_with('.') || TOOL_FOLDERS.contains(&name.as_str())
}

fn is_own_page(path: &Path) -> bool {
    let mut start = [0; OWN_PAGE.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == OWN_PAGE.as_bytes()
}

#[cfg(feature = "window")]
pub fn is_a_folder(path: &Path) -> bool {
    path.is_dir()
}
