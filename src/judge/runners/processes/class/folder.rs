//! Finds in a folder, at any depth, whatever may be someone's work.
//!
//! A folder may be one learner's, a section of the class, or what an archive was unpacked into. Only the names in it
//! can tell, and where they leave a doubt, a file gets a row.

use super::names::{belongs_to_a_tool, is_a_project_folder, is_one_learners_folder, may_name_someone, owner, stem};
use super::{Discovery, helpers};
use crate::input;
use crate::judge::runners::processes::sources::{language_of, read};
use crate::words::text::{OWN_PAGE, file_name, shown};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Files with these extensions may hold a program that cannot be checked as it is.
const WORK_EXTENSIONS: [&str; 14] =
    ["7z", "alz", "cs", "egg", "go", "gz", "ipynb", "jar", "kt", "rar", "swift", "tar", "ts", "zip"];
/// Files with these extensions, or none, come with a program and not in place of one.
#[rustfmt::skip]
const BY_PRODUCT_EXTENSIONS: [&str; 28] = [
    "", "cfg", "class", "csv", "db", "filters", "h", "hpp", "ilk", "iml", "in", "ini", "json", "lock", "log", "md", "o", "obj",
    "out", "pdb", "pyc", "sln", "toml", "user", "vcxproj", "xlsx", "xml", "yml",
];

/// A folder and all that it holds, as a tree.
#[derive(Default)]
struct Folder {
    path: PathBuf,
    programs: Vec<PathBuf>,
    other_files: Vec<PathBuf>,
    folders: Vec<Folder>,
    /// Whether something in the folder could not be read, and has a row that says so.
    has_error: bool,
    /// Whether the folder holds helpers or a tool's folder, which are in none of the lists above.
    has_code_of_others: bool,
}

/// Adds all that the folder at `path` holds to `found`.
///
/// `class` is the folder itself if that is the whole class, and otherwise its parent.
pub fn look_in(path: &Path, class: &Path, found: &mut Discovery) {
    let mut folder = Folder::walk(path, found);
    let helpers = helpers::among(&folder.all(&|each| &each.programs), class);
    folder.set_aside(&helpers);
    found.others.extend(helpers);
    found.others.extend(folder.all(&|each| &each.other_files));
    found.programs.extend(folder.all(&|each| &each.programs));
    found.unchecked.extend(folder.unchecked(class));
}

impl Folder {
    /// Reads the tree at `path`. Errors and the tools' files go straight to `found`.
    fn walk(path: &Path, found: &mut Discovery) -> Self {
        let mut root = Self { path: path.into(), ..Self::default() };
        let mut walk = WalkDir::new(path).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
        while let Some(item) = walk.next() {
            let item = match item {
                Ok(item) => item,
                Err(error) => {
                    let depth = error.depth().saturating_sub(1);
                    root.latest_at(depth).has_error |= found.add_error(error);
                    continue;
                }
            };
            let holder = root.latest_at(item.depth() - 1);
            let is_folder = item.file_type().is_dir();
            if belongs_to_a_tool(item.path()) {
                holder.has_code_of_others |= is_folder;
                found.others.push(item.into_path());
                if is_folder {
                    walk.skip_current_dir();
                }
            } else if is_folder {
                holder.folders.push(Self { path: item.into_path(), ..Self::default() });
            } else if language_of(item.path()).is_some() {
                holder.programs.push(item.into_path());
            } else {
                holder.other_files.push(item.into_path());
            }
        }
        root
    }

    /// Returns the folder that the walk is in, `depth` levels down. That is the last one added at each level.
    fn latest_at(&mut self, depth: usize) -> &mut Self {
        if depth == 0 || self.folders.is_empty() {
            return self;
        }
        let last = self.folders.len() - 1;
        self.folders[last].latest_at(depth - 1)
    }

    /// Gathers one of the lists from this folder and all that it holds.
    fn all(&self, list: &dyn Fn(&Self) -> &Vec<PathBuf>) -> Vec<PathBuf> {
        list(self).iter().cloned().chain(self.folders.iter().flat_map(|folder| folder.all(list))).collect()
    }

    /// Takes the helpers out of the programs, at every depth.
    fn set_aside(&mut self, helpers: &HashSet<PathBuf>) {
        self.has_code_of_others |= self.programs.iter().any(|program| helpers.contains(program));
        self.programs.retain(|program| !helpers.contains(program));
        for folder in &mut self.folders {
            folder.set_aside(helpers);
        }
    }

    /// Tests whether the folder holds a program or an error, at any depth.
    fn has_a_row(&self) -> bool {
        self.has_error || !self.programs.is_empty() || self.folders.iter().any(Self::has_a_row)
    }

    /// Tests whether a folder without a program holds no other file either.
    fn is_empty(&self) -> bool {
        !self.has_code_of_others && self.other_files.is_empty() && self.folders.iter().all(Self::is_empty)
    }

    /// Returns the folder's programs at any depth, with the inner folders that lead to a program or an error.
    fn work(&self) -> Vec<&Path> {
        let mut work: Vec<_> = self.programs.iter().map(PathBuf::as_path).collect();
        for folder in self.folders.iter().filter(|folder| folder.has_a_row()) {
            work.push(&folder.path);
            work.extend(folder.work());
        }
        work
    }

    /// Returns the files and folders that get a row although they are not programs.
    fn unchecked(&self, class: &Path) -> Vec<PathBuf> {
        let is_the_class = self.path == class;
        let is_one_learners = self.has_a_row() && is_one_learners_folder(&self.path, &self.work(), class);
        let gets_a_row = |path: &Path, contents: Contents| {
            let is_named = may_name_someone(path, class);
            match contents {
                Contents::Work => is_named || !is_one_learners,
                Contents::Document => is_the_class || (is_named && !is_one_learners),
                Contents::Loose => is_named && !is_one_learners,
                Contents::ByProduct => false,
            }
        };

        let stems: HashSet<_> = self.programs.iter().map(|program| stem(program)).collect();
        let mut owners: HashSet<_> = self.programs.iter().map(|program| owner(program, class)).collect();
        owners.remove("");
        let mut rows = Vec::new();
        for file in &self.other_files {
            let goes_with_a_program = stems.contains(&stem(file)) || owners.contains(&owner(file, class));
            if !goes_with_a_program && gets_a_row(file, Contents::of_file(file)) {
                rows.push(file.clone());
            }
        }
        for folder in &self.folders {
            if folder.has_a_row() || gets_a_row(&folder.path, folder.contents(class)) {
                rows.extend(folder.unchecked(class));
            }
        }
        // A folder without a program is one learner's, unless what it holds is named after others.
        if is_the_class || self.has_a_row() || rows.iter().any(|row| may_name_someone(row, class)) {
            rows
        } else {
            vec![self.path.clone()]
        }
    }

    /// Classifies a folder without a program. An empty folder is what a learner who handed in nothing leaves.
    fn contents(&self, class: &Path) -> Contents {
        if is_a_project_folder(&self.path) {
            return Contents::ByProduct;
        }
        let files: Vec<_> = self.all(&|each| &each.other_files).iter().map(|file| Contents::of_file(file)).collect();
        let holds = |contents: Contents| files.contains(&contents);
        let holds_someones_report = holds(Contents::Document) && may_name_someone(&self.path, class);
        if self.is_empty() || holds(Contents::Work) || holds_someones_report {
            Contents::Work
        } else {
            Contents::Document
        }
    }
}

/// How likely something is to have been handed in as an answer, the likeliest first.
#[derive(Clone, Copy, PartialEq)]
enum Contents {
    /// An archive, a notebook, or source in another language.
    Work,
    /// A report or a picture, or a kind of file that is not known.
    Document,
    /// A text file or an executable, which may as well be the teacher's own.
    Loose,
    /// What comes with a program and is never an answer, such as a compiler's output or a test room.
    ByProduct,
}

impl Contents {
    fn of_file(path: &Path) -> Self {
        let extension = shown(path.extension().unwrap_or_default()).to_lowercase();
        let text = || if path.is_file() { read(path).unwrap_or_default() } else { String::new() };
        match extension.as_str() {
            "html" if text().starts_with(OWN_PAGE) => Self::ByProduct,
            "txt" if input::read(text().as_bytes()).is_ok() => Self::ByProduct,
            "exe" if file_name(path) == "a.exe" => Self::ByProduct,
            "txt" | "exe" => Self::Loose,
            // A compiler names these after classes, so a name that starts with a digit or Hangul was given by hand.
            "class" if !file_name(path).starts_with(|first: char| first.is_ascii_alphabetic()) => Self::Loose,
            extension if WORK_EXTENSIONS.contains(&extension) => Self::Work,
            extension if BY_PRODUCT_EXTENSIONS.contains(&extension) => Self::ByProduct,
            _ => Self::Document,
        }
    }
}
