//! `--save`: a name for each failing room that shows whose it is, and replaces no file.

use crate::judge::Submission;
use crate::judge::runners::processes::class::Entry;
use crate::rooms::files::TestCase;
use crate::rules::Room;
use crate::words::text::{clip, shown};
use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

/// In characters. Hangul takes three bytes each, and a file's name may have 255.
const LONGEST_NAME: usize = 80;

pub struct Saver<'a> {
    pub folder: &'a Path,
    files: Vec<PathBuf>,
    /// The names that have been given to other programs, [folded].
    given: HashSet<String>,
}

impl<'a> Saver<'a> {
    pub fn new(folder: &'a Path, entries: &[Entry]) -> Self {
        Self {
            folder,
            files: entries.iter().filter(|entry| entry.error.is_none()).filter_map(whole_path).collect(),
            given: HashSet::new(),
        }
    }

    /// Gives the path that was written, without `.in` or `.out`.
    pub fn save(&mut self, entry: &Entry, room: &Room) -> io::Result<PathBuf> {
        fs::create_dir_all(self.folder)?;
        let present: HashSet<_> = fs::read_dir(self.folder)?.flatten().map(|file| folded(file.file_name())).collect();
        let [first, fuller] = self.names(entry);
        let numbered = (2..).map(|number| format!("{fuller}-{number}"));
        for name in [first, fuller.clone()].into_iter().chain(numbered) {
            let case = TestCase::new(self.folder, &name);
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

    /// The name to try first, and the one to try if a file has that.
    fn names(&self, entry: &Entry) -> [String; 2] {
        let Some(path) = whole_path(entry) else { return ["counterexample"; 2].map(String::from) };
        let others = || self.files.iter().filter(|other| **other != path);
        let stem = |path: &Path| folded(path.file_stem().unwrap_or_default());
        let shares_stem = others().any(|other| stem(other) == stem(&path));
        let shares_folder_too = others().any(|other| stem(other) == stem(&path) && other.parent() == path.parent());

        let holds_all = |folder: &&Path| self.files.iter().all(|file| file.starts_with(folder));
        let common_depth = path.ancestors().skip(1).find(holds_all).map_or(0, |folder| folder.components().count());
        let folders = if entry.was_found || shares_stem { path.components().count() - 1 - common_depth } else { 0 };
        [folders, folders.max(1)].map(|folders| name(&path, folders, shares_folder_too))
    }
}

fn whole_path(entry: &Entry) -> Option<PathBuf> {
    let Submission::File(path) = &entry.submission else { return None };
    std::path::absolute(path).ok()
}

/// The last few folders and the stem, as in `one-main`.
fn name(path: &Path, folders: usize, with_ending: bool) -> String {
    let above = path.components().rev().skip(1).take(folders).filter(|part| matches!(part, Component::Normal(_)));
    let mut parts: Vec<_> = above.map(Component::as_os_str).collect();
    parts.reverse();
    parts.extend(path.file_stem());
    parts.extend(path.extension().filter(|_| with_ending));
    let parts: Vec<_> = parts.into_iter().map(shown).collect();
    clip(&parts.join("-").replace('\u{fffd}', "_"), LONGEST_NAME)
}

/// The same for two names that Windows or macOS would take for one.
fn folded(name: impl AsRef<Path>) -> String {
    shown(name).to_lowercase()
}
