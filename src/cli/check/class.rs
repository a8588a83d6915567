//! Turns files, folders and patterns into the programs to check.

use super::pattern::Pattern;
use crate::cli::{Outcome, note};
use crate::judge::Error;
use crate::judge::Submission;
use crate::judge::source::SourceLanguage;
use crate::messages::{Language, say};
use crate::text::shown;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Tools make these, and nobody hands in what they hold.
const TOOL_FOLDERS: [&str; 4] = ["node_modules", "venv", "__MACOSX", "CMakeFiles"];

pub struct Entry {
    pub submission: Submission,
    /// It was found in a folder or by a pattern, and not named.
    pub was_found: bool,
    /// Why it cannot be checked, if that is known already.
    pub error: Option<Error>,
}

impl Entry {
    pub fn command(words: Vec<OsString>) -> Self {
        Self { submission: Submission::Command(words), was_found: false, error: None }
    }

    fn found(path: PathBuf) -> Self {
        // Opening a pipe would wait for ever.
        let is_special = path.metadata().is_ok_and(|file| !file.is_file());
        let error = is_special.then(|| Error::NotSource { name: shown(&path) });
        Self { submission: Submission::File(path), was_found: true, error }
    }

    fn named(path: PathBuf) -> Self {
        Self { submission: Submission::File(path), was_found: false, error: None }
    }

    fn unreadable(path: PathBuf, error: io::Error) -> Self {
        Self { error: Some(Error::Unreadable { name: shown(&path), error }), ..Self::found(path) }
    }
}

pub fn entries(arguments: &[PathBuf], language: Language) -> Outcome<Vec<Entry>> {
    let mut entries = Vec::new();
    for argument in arguments {
        let found = match Pattern::of(argument) {
            _ if argument.is_dir() => sources_in(argument, language),
            Some(pattern) => matches_of(&pattern, language),
            None => vec![Entry::named(argument.clone())],
        };
        // Among others, it gets its row like any file that is not there.
        match found.is_empty() {
            false => entries.extend(found),
            true if arguments.len() == 1 => return Err(say!(language, "no-programs", name = shown(argument)).into()),
            true => entries.push(Entry::unreadable(argument.clone(), io::ErrorKind::NotFound.into())),
        }
    }
    Ok(entries)
}

fn matches_of(pattern: &Pattern, language: Language) -> Vec<Entry> {
    let entries = pattern.matches().into_iter().flat_map(|found| match found {
        Ok(path) if path.is_dir() => sources_in(&path, language),
        Ok(path) => vec![Entry::found(path)],
        Err(error) => Vec::from_iter(of_error(error)),
    });
    entries.collect()
}

/// A link back to a folder above leads to nothing new, and is no error of input or output.
fn of_error(error: walkdir::Error) -> Option<Entry> {
    let path = error.path()?;
    let path = path.strip_prefix(".").unwrap_or(path).to_owned();
    Some(Entry::unreadable(path, error.into_io_error()?))
}

/// In order of path, at any depth.
fn sources_in(folder: &Path, language: Language) -> Vec<Entry> {
    let is_handed_in = |item: &DirEntry| {
        let name = item.file_name().to_string_lossy();
        item.depth() == 0 || !(name.starts_with('.') || TOOL_FOLDERS.contains(&&*name))
    };
    let mut entries = Vec::new();
    let mut others = Vec::new();
    for item in WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_handed_in) {
        match item {
            Ok(item) if item.file_type().is_dir() => {}
            Ok(item) if SourceLanguage::of(item.path()).is_some() => entries.push(Entry::found(item.into_path())),
            Ok(item) => others.push(item.into_path()),
            Err(error) => entries.extend(of_error(error)),
        }
    }
    if let Some(first) = others.first() {
        note(language, &say!(language, "others-passed-over", count = others.len(), name = shown(first)));
    }
    entries
}
