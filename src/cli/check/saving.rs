//! `--save`: saves each failing room under a name that shows whose it is, and never replaces a file.

use crate::judge::Submission;
use crate::judge::runners::processes::class::Entry;
use crate::rooms::files::TestCaseFiles;
use crate::rules::Room;
use crate::words::text::{clip, shown};
use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

/// The most characters in a name. A Hangul syllable takes three bytes, and a file's name may have 255.
const LONGEST_NAME: usize = 80;
/// A command has no file to name its room after.
const NAME_FOR_A_COMMAND: &str = "counterexample";

/// Saves the failing rooms of one class.
pub struct Saver<'a> {
    pub folder: &'a Path,
    /// The absolute paths of all the class's programs.
    files: Vec<PathBuf>,
    /// The names that have been given to other programs, [folded].
    given: HashSet<String>,
}

impl<'a> Saver<'a> {
    pub fn new(folder: &'a Path, entries: &[Entry]) -> Self {
        Self {
            folder,
            files: entries.iter().filter(|entry| entry.error.is_none()).filter_map(absolute_path).collect(),
            given: HashSet::new(),
        }
    }

    /// Saves the room and its answer, and returns their path without `.in` or `.out`.
    ///
    /// If an earlier run saved the same room under one of the entry's names,
    /// those files are kept and their path is returned.
    pub fn save(&mut self, entry: &Entry, room: &Room) -> io::Result<PathBuf> {
        fs::create_dir_all(self.folder)?;
        let present: HashSet<_> = fs::read_dir(self.folder)?.flatten().map(|file| folded(file.file_name())).collect();
        let (first, fuller) = self.names(entry);
        let numbered = (2..).map(|number| format!("{fuller}-{number}"));
        for name in [first, fuller.clone()].into_iter().chain(numbered) {
            let case = TestCaseFiles::new(self.folder, &name);
            let is_free = ["in", "out"].iter().all(|ending| !present.contains(&folded(format!("{name}.{ending}"))));
            let is_saved = || case.room().as_ref() == Some(room);
            if (is_free || is_saved()) && self.given.insert(folded(&name)) {
                if is_free {
                    case.save(room)?;
                }
                return Ok(self.folder.join(name));
            }
        }
        unreachable!("the numbers do not run out")
    }

    /// Returns the name to try first, and a fuller name to try if the first is taken.
    fn names(&self, entry: &Entry) -> (String, String) {
        let Some(path) = absolute_path(entry) else { return (NAME_FOR_A_COMMAND.into(), NAME_FOR_A_COMMAND.into()) };
        let others = || self.files.iter().filter(|other| **other != path);
        let stem = |path: &Path| folded(path.file_stem().unwrap_or_default());
        let shares_stem = others().any(|other| stem(other) == stem(&path));
        let shares_folder_too = others().any(|other| stem(other) == stem(&path) && other.parent() == path.parent());

        // The folders that all the programs share say nothing of whose this one is.
        let holds_all = |folder: &&Path| self.files.iter().all(|file| file.starts_with(folder));
        let common_depth = path.ancestors().skip(1).find(holds_all).map_or(0, |folder| folder.components().count());
        let folders = if entry.was_found || shares_stem { path.components().count() - 1 - common_depth } else { 0 };
        (name(&path, folders, shares_folder_too), name(&path, folders.max(1), shares_folder_too))
    }
}

/// Returns the absolute path of the entry's file, or `None` for a command.
fn absolute_path(entry: &Entry) -> Option<PathBuf> {
    let Submission::File(path) = &entry.submission else { return None };
    std::path::absolute(path).ok()
}

/// Joins the path's last `folders` folders and its stem, so that `class/kim/main.py` may give `kim-main`.
fn name(path: &Path, folders: usize, with_extension: bool) -> String {
    let above = path.components().rev().skip(1).take(folders).filter(|part| matches!(part, Component::Normal(_)));
    let mut parts: Vec<_> = above.map(Component::as_os_str).collect();
    parts.reverse();
    parts.extend(path.file_stem());
    if with_extension {
        parts.extend(path.extension());
    }
    let parts: Vec<_> = parts.into_iter().map(shown).collect();
    clip(&parts.join("-").replace('\u{fffd}', "_"), LONGEST_NAME)
}

/// Folds a name to lower case, since Windows and macOS take names that differ only in case for the same file.
fn folded(name: impl AsRef<Path>) -> String {
    shown(name).to_lowercase()
}
