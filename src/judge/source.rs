//! A learner's source, and the language that it is in.

use super::code::imports::Import;
use super::code::{Token, tokens};
use regex_lite::Regex;
use std::cell::LazyCell;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

/// The comments and strings of every language, for a text whose language is not yet known. An `#include` is no comment.
static COMMENTS_AND_STRINGS: LazyLock<Regex> = LazyLock::new(|| {
    let include = r#"(?m)(?<include>^[ \t]*#[ \t]*include[ \t]*[<"].*)"#;
    let comments = r#"(?s:'''.*?'''|""".*?"""|/\*.*?\*/)|#.*|//.*"#;
    let strings = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    Regex::new(&[include, comments, strings].join("|")).expect("the pattern is valid")
});

#[derive(Clone, Debug)]
pub struct Source {
    pub language: SourceLanguage,
    /// The file's name, without its folder.
    pub name: String,
    /// Its lines end in `\n` alone, however they were saved.
    pub text: String,
    /// With its own line breaks, and its byte-order mark if it is in UTF-8.
    pub as_saved: String,
    /// What it imports from the files beside it, which a judge does not get.
    pub neighbours: Vec<Import>,
    /// The compiler's option for the standard of C++ that it has been built in.
    pub standard: Option<&'static str>,
    /// The search for a fix made it, so it may only compute, read its input and print.
    pub is_mutant: bool,
}

impl Source {
    /// How many bytes of a line come before a closing comment.
    pub fn code_length(&self, line: &str) -> usize {
        tokens(line, self.language).last().map_or(line.len(), Token::end)
    }

    pub fn new(language: SourceLanguage, name: String, text: &str) -> Self {
        let plain = text.replace("\r\n", "\n").replace('\r', "\n");
        Self {
            language,
            name,
            text: plain,
            as_saved: text.into(),
            neighbours: Vec::new(),
            standard: None,
            is_mutant: false,
        }
    }

    pub fn mutant(&self, text: &str) -> Self {
        Self { standard: self.standard, is_mutant: true, ..Self::new(self.language, self.name.clone(), text) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
}

impl SourceLanguage {
    pub const ALL: [Self; 6] = [Self::Python, Self::C, Self::Cpp, Self::Java, Self::JavaScript, Self::Rust];
    pub const EXTENSIONS: [&str; 9] = ["py", "c", "cpp", "cc", "cxx", "java", "js", "rs", "txt"];

    /// By a file's ending. Notepad adds its own to a name such as `a.c`.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "txt" => Self::of(path.file_stem()?.as_ref()),
            "cc" | "cxx" => Some(Self::Cpp),
            ending => Self::ALL.into_iter().find(|language| language.extension() == ending),
        }
    }

    /// There is none for notes that only speak of a program.
    pub fn plainly_in(text: &str) -> Option<Self> {
        let language = Self::guess(text)?;
        let tokens = tokens(text, language);
        let lines: Vec<_> = tokens.chunk_by(|a, b| a.line == b.line).collect();
        let is_code = |line: &&&[Token]| {
            let last = line[line.len() - 1].text;
            let is_import = ["#", "import", "from"].contains(&line[0].text);
            is_import || last.ends_with([';', '{', '}', ':', ')', ']']) || line.iter().any(|it| it.text.ends_with('='))
        };
        let prints = ["print", "cout", "puts", "console.log", "write"].iter().any(|word| text.contains(word));
        (prints && 3 * lines.iter().filter(is_code).count() >= 2 * lines.len()).then_some(language)
    }

    /// A first guess for pasted text, which the user can correct. There is none if it does not look like a program.
    pub fn guess(source: &str) -> Option<Self> {
        let signs: [(Self, &[&str]); 6] = [
            (Self::Java, &["static void main", "System.in", "IO.print"]),
            (Self::Rust, &["fn main("]),
            (Self::Cpp, &["std::", "namespace std", "<cstdio>", "<iostream>", "stdc++"]),
            (Self::C, &["#include"]),
            (Self::JavaScript, &["console.log", "require("]),
            (Self::Python, &["input(", "sys.stdin", "stdin.read", "open(0)", "print("]),
        ];
        // Most texts are rooms, which may be large and have no sign anywhere.
        let code = LazyCell::new(|| COMMENTS_AND_STRINGS.replace_all(source, "$include"));
        let is_in_code = |sign: &&str| source.contains(sign) && code.contains(sign);
        let found = signs.into_iter().find(|(_, signs)| signs.iter().any(is_in_code));
        found.map(|(language, _)| language)
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::JavaScript => "js",
            Self::Rust => "rs",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
        }
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether its programs are followed line by line, and searched for a fix.
    pub fn can_be_traced(self) -> bool {
        matches!(self, Self::Python | Self::C | Self::Cpp | Self::Java)
    }

    /// The time that the judge allowed, where that was more than the problem's 2 seconds.
    pub fn extended_time_limit(self) -> Option<Duration> {
        match self {
            Self::Python => Some(Duration::from_secs(8)),
            Self::Java => Some(Duration::from_secs(5)),
            Self::C | Self::Cpp | Self::JavaScript | Self::Rust => None,
        }
    }

    /// The line that makes a program print its position without changing its answer.
    pub fn path_line(self) -> &'static str {
        match self {
            Self::Python => "import sys; print(r, c, d, file=sys.stderr)",
            Self::C | Self::Cpp => r#"fprintf(stderr, "%d %d %d\n", r, c, d);"#,
            Self::Java => r#"System.err.println(r + " " + c + " " + d);"#,
            Self::JavaScript => "console.error(r, c, d);",
            Self::Rust => r#"eprintln!("{r} {c} {d}");"#,
        }
    }
}

/// Whether the text is a Jupyter notebook, under whatever name it was saved.
pub fn is_a_notebook(text: &str) -> bool {
    serde_json::from_str::<serde_json::Value>(text).is_ok_and(|document| document["cells"].is_array())
}

#[cfg(test)]
mod tests {
    use super::SourceLanguage::{self, *};

    #[test]
    fn a_language_is_guessed_from_code_and_not_from_comments_or_strings() {
        let cases = [
            ("n = int(input()  # like std::pair\n", Some(Python)),
            ("'''\n#include <iostream>\n'''\nn = input(\"System.in\")\n", Some(Python)),
            ("from sys import stdin\nn = stdin.readline()\n", Some(Python)),
            ("# include the start\nwhile True\n", None),
            ("#include <stdio.h>\n// not std::cin\nvoid input() {}\n", Some(C)),
            ("  # include<bits/stdc++.h>\n/* static void main */\n", Some(Cpp)),
        ];
        for (text, language) in cases {
            assert_eq!(SourceLanguage::guess(text), language, "{text}");
        }
    }
}
