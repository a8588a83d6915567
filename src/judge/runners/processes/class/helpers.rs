//! Finds the source files that only serve a program beside them, and so are nobody's answer.

use super::names::{may_name_someone, stem};
use crate::judge::Submission;
use crate::judge::code::{imports, tokens};
use crate::judge::runners::processes::source_of;
use crate::judge::source::{Source, SourceLanguage, is_a_notebook};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const HELPERS_NAMES: [&str; 9] = ["common", "config", "conftest", "constant", "helper", "lib", "setup", "test", "util"];

struct File<'a> {
    path: &'a Path,
    folder: &'a Path,
    stem: String,
    is_whole: bool,
    /// Its language has no `main`.
    is_a_script: bool,
    /// These are the stems of the files that it imports.
    imports: HashSet<String>,
}

pub fn among(paths: &[PathBuf], class: &Path) -> HashSet<PathBuf> {
    let files: Vec<_> = paths.iter().map(|path| File::read(path)).collect();
    files.iter().filter(|file| file.is_a_helper(&files, class)).map(|file| file.path.to_owned()).collect()
}

impl<'a> File<'a> {
    /// One that cannot be read counts as whole, so that it gets a row which says why.
    fn read(path: &'a Path) -> Self {
        let source = if path.is_file() { source_of(&Submission::File(path.into())).ok().flatten() } else { None };
        let imports = source.iter().flat_map(|source| imports::of(&source.text, source.language));
        Self {
            path,
            folder: path.parent().unwrap_or(path),
            stem: stem(path),
            imports: imports.map(|import| stem(import.file.as_ref())).collect(),
            is_a_script: source.as_ref().is_some_and(|source| is_a_script(source)),
            is_whole: source.is_none_or(|source| is_whole(&source)),
        }
    }

    fn imports(&self, other: &Self) -> bool {
        // A package's files are a folder or two away from the program.
        let project = other.folder.parent().unwrap_or(other.folder);
        let is_a_test = self.stem.contains("test");
        self.path != other.path && self.path.starts_with(project) && !is_a_test && self.imports.contains(&other.stem)
    }

    fn is_a_helper(&self, files: &[Self], class: &Path) -> bool {
        if let Some(importer) = files.iter().find(|other| other.imports(self)) {
            // A whole program may be a classmate's, unless the one that imports it has a name like `main.py`.
            let is_the_same_learners = importer.folder == self.folder && !may_name_someone(importer.path, class);
            return !self.is_whole || (self.is_a_script && is_the_same_learners && !self.imports(importer));
        }
        // A script may do nothing but call what it imports.
        if self.is_whole || (self.is_a_script && files.iter().any(|other| self.imports(other))) {
            return false;
        }
        let near: Vec<_> = files.iter().filter(|other| other.is_whole && self.path.starts_with(other.folder)).collect();
        let beside: Vec<_> = near.iter().filter(|other| other.folder == self.folder).collect();
        let is_in_one_learners_folder = self.folder != class
            && !beside.is_empty()
            && beside.iter().all(|other| !may_name_someone(other.path, class));
        let has_a_helpers_name = HELPERS_NAMES.iter().any(|start| self.stem.starts_with(start));
        is_in_one_learners_folder || (has_a_helpers_name && !near.is_empty())
    }
}

/// Whether it could be run by itself: it has a `main`, or reads and prints.
fn is_whole(source: &Source) -> bool {
    let tokens = tokens(&source.text, source.language);
    let mentions = |words: &[&str]| tokens.iter().any(|token| words.contains(&token.text));
    if !is_a_script(source) {
        return mentions(&["main"]);
    }
    let reads = mentions(&["input", "stdin", "open", "read", "readFileSync"]);
    (reads && mentions(&["print", "write", "log"])) || is_a_notebook(&source.text)
}

fn is_a_script(source: &Source) -> bool {
    matches!(source.language, SourceLanguage::Python | SourceLanguage::JavaScript)
}
