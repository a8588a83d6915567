//! Makes a program do on any system what it would do on the online judge's Linux.
//!
//! Only the copy that is built is rewritten, and each of its lines keeps its number.

use super::confinement::SUFFIX;
use super::{Splice, spliced, tokens};
use crate::judge::source::SourceLanguage::{self, C, Cpp, Java, Python};
use crate::system::Os;
use regex_lite::Regex;
use std::collections::HashSet;
use std::sync::LazyLock;

/// Lists the functions, types and headers that Visual Studio encourages and an online judge's compiler lacks.
pub const WINDOWS_ONLY: [&str; 15] = [
    "scanf_s",
    "printf_s",
    "fscanf_s",
    "sscanf_s",
    "gets_s",
    "fopen_s",
    "freopen_s",
    "strcpy_s",
    "strtok_s",
    "__int64",
    "conio.h",
    "windows.h",
    "Windows.h",
    "stdafx.h",
    "pch.h",
];
/// Lists the macros by which a program can tell that it is not on Linux.
const OTHER_SYSTEMS: [&str; 6] = ["_WIN32", "_WIN64", "WIN32", "_MSC_VER", "__MINGW32__", "__APPLE__"];

/// Replaces the matches of a regular expression that begin at a token, and so not those within a string or a comment.
struct Rewrite {
    languages: &'static [SourceLanguage],
    pattern: Regex,
    replacement: String,
}

impl Rewrite {
    fn new(languages: &'static [SourceLanguage], pattern: &str, replacement: &str) -> Self {
        Self { languages, pattern: Regex::new(pattern).expect("the pattern is valid"), replacement: replacement.into() }
    }
}

/// These have a program that asks which system it is on find Linux, and keep it from using what Linux lacks.
static OFF_LINUX: LazyLock<Vec<Rewrite>> = LazyLock::new(|| {
    let foreign_names = [&WINDOWS_ONLY[..], &OTHER_SYSTEMS].concat().join("|").replace('.', r"\.");
    vec![
        // Under another name, these exist only if the program defines them. Messages get the names back.
        Rewrite::new(&[C, Cpp], &format!(r#""?(?:{foreign_names})\b"#), &format!("${{0}}{SUFFIX}")),
        Rewrite::new(&[C, Cpp], r"__linux__\b", "ONLINE_JUDGE"),
        Rewrite::new(&[Python], r"sys\.platform\b", "'linux'"),
        Rewrite::new(&[Python], r"os\.name\b", "'posix'"),
        Rewrite::new(&[Python], r"platform\.system\(\)", "'Linux'"),
    ]
});

/// These stand in for Linux's devices, and silence the commands that only Windows has.
static ON_WINDOWS: LazyLock<Vec<Rewrite>> = LazyLock::new(|| {
    vec![
        Rewrite::new(&[C, Cpp, Python], r#"(system *\( *["'])((?i:pause|cls|chcp|mode|color|title)\b)"#, "${1}rem $2"),
        Rewrite::new(&[Python], r#"["']/dev/stdin["']"#, "0"),
        Rewrite::new(&[Python], r#"["']/dev/stdout["']"#, "1"),
        Rewrite::new(&[C, Cpp], r#"f(?:re)?open *\( *"/dev/(stdin|stdout)"[^()\n]*\)"#, "$1"),
        Rewrite::new(&[Java], r#"new +FileInputStream *\( *"/dev/stdin" *\)"#, "System.in"),
        Rewrite::new(&[Java], r#"FileReader *\( *"/dev/stdin" *\)"#, "java.io.InputStreamReader(System.in)"),
        Rewrite::new(&[Java], r#"Scanner *\( *new +File *\( *"/dev/stdin" *\)"#, "Scanner(System.in"),
    ]
});

/// Returns the text to build on `os` in place of a program's own.
pub fn as_on_linux(text: &str, language: SourceLanguage, os: Os) -> String {
    let rewrites: Vec<_> = match os {
        Os::Linux => return text.into(),
        Os::Mac => OFF_LINUX.iter().collect(),
        Os::Windows => OFF_LINUX.iter().chain(&*ON_WINDOWS).collect(),
    };
    let starts: HashSet<_> = tokens(text, language).iter().map(|token| token.offset).collect();
    let mut splices = Vec::new();
    for rewrite in rewrites.into_iter().filter(|rewrite| rewrite.languages.contains(&language)) {
        for captures in rewrite.pattern.captures_iter(text) {
            let Some(old) = captures.get(0).filter(|old| starts.contains(&old.start())) else { continue };
            let mut new = String::new();
            captures.expand(&rewrite.replacement, &mut new);
            splices.push(Splice::new(old.range(), new));
        }
    }
    spliced(text, &splices)
}
