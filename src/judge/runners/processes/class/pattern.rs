//! Expands patterns such as `class/*/main.c`, which cmd and PowerShell leave to the program.
//!
//! The `glob` crate is used only to match. Its own search skips a locked folder in silence,
//! and follows links round a loop.

use super::names::belongs_to_a_tool;
use crate::words::text::shown;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub struct Pattern {
    /// The folders before the first wildcard.
    pub base: PathBuf,
    /// The components of the path, from the first one that has a wildcard.
    parts: Vec<String>,
}

/// What a search for a pattern has found.
pub struct Matches {
    /// The paths that match, and an error for whatever could hold a match and could not be read.
    pub paths: Vec<walkdir::Result<PathBuf>>,
    pub searched_folders: Vec<PathBuf>,
}

impl Pattern {
    /// Parses an argument as a pattern. Returns `None` if it has no wildcard, or if a file has that very name.
    pub fn of(argument: &Path) -> Option<Self> {
        if argument.exists() {
            return None;
        }
        let parts: Vec<_> = argument.iter().map(shown).collect();
        let first_wild = parts.iter().position(|part| part.contains(['*', '?']))?;
        // Brackets are far likelier in a name such as "[BOJ] 14503" than as a choice of letters.
        let parts = parts[first_wild..].iter().map(|part| part.replace('[', "[[]")).collect();
        Some(Self { base: argument.components().take(first_wild).collect(), parts })
    }

    /// Walks the base folder, and enters only those folders that may hold a match.
    pub fn matches(&self) -> Matches {
        let root = if self.base == Path::new("") { Path::new(".") } else { &self.base };
        let mut paths = Vec::new();
        let mut searched_folders = Vec::new();
        let mut walk = WalkDir::new(root).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
        while let Some(item) = walk.next() {
            let path = match &item {
                Ok(item) => Some(item.path()),
                Err(error) => error.path(),
            };
            let inside = path.and_then(|path| path.strip_prefix(root).ok()).unwrap_or(Path::new(""));
            let is_match = fits(&self.parts, inside);
            let may_hold_match = self.may_hold_match(inside);
            let is_folder = item.as_ref().is_ok_and(|item| item.file_type().is_dir());
            let path = self.base.join(inside);
            if is_folder && (is_match || !may_hold_match || belongs_to_a_tool(&path)) {
                walk.skip_current_dir();
            } else if is_folder {
                searched_folders.push(path.clone());
            }
            if is_match || (may_hold_match && item.is_err()) {
                paths.push(item.map(|_| path));
            }
        }
        Matches { paths, searched_folders }
    }

    /// Tests whether a folder, given by its path from the base, matches the start of the pattern.
    fn may_hold_match(&self, folder: &Path) -> bool {
        let depth = folder.iter().count();
        if let Some(any_depth_index) = self.parts.iter().position(|part| part == "**")
            && depth > any_depth_index
        {
            return fits(&self.parts[..=any_depth_index], folder);
        }
        depth < self.parts.len() && fits(&self.parts[..depth], folder)
    }
}

/// Tests whether the path matches these parts of a pattern, in any letter case.
fn fits(parts: &[String], path: &Path) -> bool {
    let options = glob::MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    glob::Pattern::new(&parts.join("/")).is_ok_and(|pattern| pattern.matches_with(&shown(path), options))
}
