//! Finds the source files that only serve a program beside them, and so are nobody's answer.

use super::names::{is_one_learners_folder, may_name_someone, stem};
use crate::judge::code::{imports, tokens};
use crate::judge::runners::processes::sources::read_source;
use crate::judge::source::{Source, SourceLanguage, is_a_notebook};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// A helper's name often starts with one of these words.
const HELPERS_NAMES: [&str; 9] = ["common", "config", "conftest", "constant", "helper", "lib", "setup", "test", "util"];

/// What is known of one source file.
struct SourceFile<'a> {
    path: &'a Path,
    folder: &'a Path,
    stem: String,
    /// Whether the file could be run by itself.
    is_whole: bool,
    /// Whether the file is in a language that has no `main`.
    is_a_script: bool,
    /// The stems of the files that this one imports.
    imported_stems: HashSet<String>,
}

/// Returns those of the paths that are helpers. `class` is the class's folder.
pub fn among(paths: &[PathBuf], class: &Path) -> HashSet<PathBuf> {
    let files: Vec<_> = paths.iter().map(|path| SourceFile::read(path)).collect();
    files.iter().filter(|file| file.is_a_helper(&files, class)).map(|file| file.path.to_owned()).collect()
}

impl<'a> SourceFile<'a> {
    /// Reads the file. A file that cannot be read counts as whole, so that it gets a row which says why.
    fn read(path: &'a Path) -> Self {
        let mut file = Self {
            path,
            folder: path.parent().unwrap_or(path),
            stem: stem(path),
            is_whole: true,
            is_a_script: false,
            imported_stems: HashSet::new(),
        };
        if path.is_file()
            && let Ok(source) = read_source(path)
        {
            file.is_whole = is_whole(&source);
            file.is_a_script = is_a_script(&source);
            let imports = imports::of(&source.text, source.language);
            file.imported_stems = imports.iter().map(|import| stem(import.file.as_ref())).collect();
        }
        file
    }

    /// Tests whether this file imports the other. A test does not count, since it imports the answer itself.
    fn imports(&self, other: &Self) -> bool {
        // A package's files are a folder or two away from the program.
        let project = other.folder.parent().unwrap_or(other.folder);
        let is_a_test = self.stem.contains("test");
        self.path != other.path
            && self.path.starts_with(project)
            && !is_a_test
            && self.imported_stems.contains(&other.stem)
    }

    fn is_a_helper(&self, files: &[Self], class: &Path) -> bool {
        if let Some(importer) = files.iter().find(|other| other.imports(self)) {
            // A whole program may be a classmate's, unless the file that imports it has a name like `main.py`.
            let is_the_same_learners = importer.folder == self.folder && !may_name_someone(importer.path, class);
            return !self.is_whole || (self.is_a_script && is_the_same_learners && !self.imports(importer));
        }
        // A script may do nothing but call what it imports.
        if self.is_whole || (self.is_a_script && files.iter().any(|other| self.imports(other))) {
            return false;
        }
        // The whole programs that this file might serve are in its own folder, or in a folder above.
        let near: Vec<_> = files.iter().filter(|other| other.is_whole && self.path.starts_with(other.folder)).collect();
        let beside: Vec<_> = near.iter().filter(|other| other.folder == self.folder).map(|other| other.path).collect();
        let is_in_one_learners_folder = !beside.is_empty() && is_one_learners_folder(self.folder, &beside, class);
        let has_a_helpers_name = HELPERS_NAMES.iter().any(|start| self.stem.starts_with(start));
        is_in_one_learners_folder || (has_a_helpers_name && !near.is_empty())
    }
}

/// Tests whether the source could be run by itself: it has a `main`, or is a script that reads and prints,
/// or is a notebook.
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
