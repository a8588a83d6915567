//! Patterns such as `class/*/main.c`, which cmd and PowerShell leave to the program.
//!
//! `glob` only matches here. Its own search passes over a locked folder in silence, and follows links round a loop.

use super::names::belongs_to_a_tool;
use crate::words::text::shown;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub struct Pattern {
    /// The folders before the first wildcard.
    pub base: PathBuf,
    parts: Vec<String>,
}

impl Pattern {
    /// A file whose name looks like a pattern is that file.
    pub fn of(argument: &Path) -> Option<Self> {
        let parts: Vec<_> = argument.iter().map(shown).collect();
        let first_wild = parts.iter().position(|part| part.contains(['*', '?'])).filter(|_| !argument.exists())?;
        // Brackets are far likelier in a name such as "[BOJ] 14503" than as a choice of letters.
        let parts = parts[first_wild..].iter().map(|part| part.replace('[', "[[]")).collect();
        Some(Self { base: argument.components().take(first_wild).collect(), parts })
    }

    /// The matches, with whatever could hold one and could not be read. Then the folders that were searched for them.
    pub fn matches(&self) -> (Vec<walkdir::Result<PathBuf>>, Vec<PathBuf>) {
        let root = if self.base == Path::new("") { Path::new(".") } else { &self.base };
        let mut found = Vec::new();
        let mut searched = Vec::new();
        let mut walk = WalkDir::new(root).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
        while let Some(item) = walk.next() {
            let path = item.as_ref().map_or_else(walkdir::Error::path, |item| Some(item.path()));
            let inside = path.and_then(|path| path.strip_prefix(root).ok()).unwrap_or(Path::new(""));
            let is_match = fits(&self.parts, inside);
            let may_hold_match = self.may_hold_match(inside);
            let is_folder = item.as_ref().is_ok_and(|item| item.file_type().is_dir());
            let path = self.base.join(inside);
            if is_folder && (is_match || !may_hold_match || belongs_to_a_tool(&path)) {
                walk.skip_current_dir();
            } else if is_folder {
                searched.push(path.clone());
            }
            if is_match || (may_hold_match && item.is_err()) {
                found.push(item.map(|_| path));
            }
        }
        (found, searched)
    }

    fn may_hold_match(&self, folder: &Path) -> bool {
        let any_depth = self.parts.iter().position(|part| part == "**");
        match (folder.iter().count(), any_depth) {
            (depth, Some(place)) if depth > place => fits(&self.parts[..=place], folder),
            (depth, _) => depth < self.parts.len() && fits(&self.parts[..depth], folder),
        }
    }
}

fn fits(parts: &[String], path: &Path) -> bool {
    let options = glob::MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    glob::Pattern::new(&parts.join("/")).is_ok_and(|pattern| pattern.matches_with(&shown(path), options))
}
