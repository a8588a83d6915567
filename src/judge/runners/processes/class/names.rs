//! Tells from the name of a file or a folder whose it is: a learner's, anyone's or a tool's.
//!
//! A *plain* name, such as `main.py`, is one that any learner might choose. `class` is always the class's folder.

use crate::judge::source::SourceLanguage;
use crate::words::text::{file_name, shown};
use std::path::Path;

/// Tools make these folders, and nobody hands in what they hold.
const TOOL_FOLDERS: [&str; 6] =
    ["node_modules", "site-packages", "dist-packages", "__MACOSX", "__pycache__", "CMakeFiles"];
/// Python puts these in a virtual environment. A learner may keep a program beside them.
const PARTS_OF_AN_ENVIRONMENT: [&str; 10] =
    ["bin", "cachedir.tag", "etc", "include", "lib", "lib64", "man", "pyvenv.cfg", "scripts", "share"];
/// These files have the extension of a program, but only describe a package.
const PACKAGE_FILES: [&str; 3] = ["__init__.py", "module-info.java", "package-info.java"];
/// A project has these folders beside its source. One that holds no program does not stand for a learner.
#[rustfmt::skip]
const PROJECT_FOLDERS: [&str; 20] = [
    "bin", "build", "data", "debug", "docs", "helpers", "images", "include", "lib", "model", "obj", "out", "release", "src",
    "target", "test", "tests", "util", "utils", "x64",
];
/// Anyone might use these words, which name the task or say what a file is.
/// They are removed in this order, so a word comes before any shorter word that it contains.
#[rustfmt::skip]
const COMMON_WORDS: [&str; 73] = [
    "14503", "answer", "application", "app", "assignment", "baekjoon", "boj", "capture", "cleaner", "cmakelists", "code",
    "console", "example", "expected", "final", "homework", "hw", "image", "index", "input", "java", "license", "main",
    "memo", "notes", "note", "output", "problem", "program", "project", "python", "readme", "report", "requirements",
    "result", "robot", "sample", "screenshot", "solution", "solve", "sol", "source", "src", "submission", "task", "test",
    "untitled", "vacuum", "결과", "과제", "답안", "로봇", "메모", "명단", "문제", "백준", "보고서", "설명", "소스", "숙제", "스크린샷",
    "실행", "안내", "예제", "입력", "제출", "청소기", "최종", "출력", "캡처", "코드", "풀이", "화면",
];
/// A number with at least this many digits is taken for a student number.
const DIGITS_OF_AN_ID: usize = 6;

/// Tests whether a file or a folder is hidden, or was made by a tool and not by a person.
pub fn belongs_to_a_tool(path: &Path) -> bool {
    let name = file_name(path);
    let is_a_part = |path: &Path| PARTS_OF_AN_ENVIRONMENT.contains(&file_name(path).to_lowercase().as_str());
    let holds_only_parts = |items: std::fs::ReadDir| items.flatten().all(|item| belongs_to_a_tool(&item.path()));
    name.starts_with('.')
        || TOOL_FOLDERS.contains(&name.as_str())
        || PACKAGE_FILES.contains(&name.as_str())
        || path.join("conda-meta").is_dir()
        || (is_a_part(path) && path.parent().is_some_and(is_an_environment))
        || (is_an_environment(path) && path.read_dir().is_ok_and(holds_only_parts))
}

/// Tests whether a path leads through a folder of libraries, or to a file that only describes a package.
pub fn belongs_to_a_library(path: &Path) -> bool {
    path.iter().any(|part| TOOL_FOLDERS.iter().chain(&PACKAGE_FILES).any(|name| part == *name))
}

/// Tests whether the folder is a Python virtual environment.
fn is_an_environment(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").is_file() || folder.ends_with("venv")
}

pub fn is_a_project_folder(path: &Path) -> bool {
    PROJECT_FOLDERS.contains(&file_name(path).to_lowercase().as_str())
}

/// Tests whether a name may tell one learner from another, as `kim.py` does.
/// `main.py` does not, and nor does `kim/kim.py`.
pub fn may_name_someone(path: &Path, class: &Path) -> bool {
    !owner(path, class).is_empty()
}

/// Tests whether a folder is one learner's, and not the class or a section of it: all of its `work` has plain names.
pub fn is_one_learners_folder(folder: &Path, work: &[&Path], class: &Path) -> bool {
    folder != class && work.iter().all(|path| !may_name_someone(path, class))
}

/// Returns the part of a name that may say whose it is, such as `kim` for `kim_report.pdf`.
/// It is empty for a plain name.
pub fn owner(path: &Path, class: &Path) -> String {
    let folders = path.parent().and_then(|parent| parent.strip_prefix(class).ok()).unwrap_or(Path::new(""));
    let folders = shown(folders).to_lowercase();
    let stem = stem(path);
    let is_known =
        |word: &&str| is_made_of_common_words(word) || words(&folders).any(|folder_word| folder_word == *word);
    let (known, own): (Vec<_>, Vec<_>) = words(&stem).partition(is_known);
    // The 2 in `report 2` counts reports, and a 2 alone counts learners.
    if !known.is_empty() && own.iter().all(|word| is_a_small_number(word)) { String::new() } else { own.join(" ") }
}

/// Tests whether a word consists of common words and small numbers, as `robotcleaner` and `hw3` do.
fn is_made_of_common_words(word: &str) -> bool {
    let rest = COMMON_WORDS.iter().fold(word.to_owned(), |rest, common| rest.replace(common, " "));
    rest != word && words(&rest).all(is_a_small_number)
}

fn is_a_small_number(word: &str) -> bool {
    word.len() < DIGITS_OF_AN_ID && word.chars().all(|letter| letter.is_ascii_digit())
}

/// Returns a name in lower case, without its extensions. A file may have two, as `a.py.txt` and `a.tar.gz` do.
pub fn stem(path: &Path) -> String {
    let name = file_name(path).to_lowercase();
    let Some((stem, _)) = name.rsplit_once('.') else { return name };
    if path.is_dir() {
        return name;
    }
    match stem.rsplit_once('.') {
        Some((shorter, "tar" | "ipynb")) => shorter.into(),
        Some((shorter, ending)) if SourceLanguage::EXTENSIONS.contains(&ending) => shorter.into(),
        _ => stem.into(),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}
