//! A learner's source, and the language that it is in.

use super::code::imports::Import;
use super::code::{Token, tokens};
use regex_lite::Regex;
use std::cell::LazyCell;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

/// Matches the comments and strings of every language, for text whose language is not yet known.
/// An `#include` line looks like a Python comment, so it is captured as the group `include`, which callers keep.
static COMMENTS_AND_STRINGS: LazyLock<Regex> = LazyLock::new(|| {
    let include = r#"(?m)(?<include>^[ \t]*#[ \t]*include[ \t]*[<"].*)"#;
    let comments = r#"(?s:'''.*?'''|""".*?"""|/\*.*?\*/)|#.*|//.*"#;
    let strings = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    Regex::new(&[include, comments, strings].join("|")).expect("the pattern is valid")
});

/// The text of a program, in one file.
#[derive(Clone, Debug)]
pub struct Source {
    pub language: SourceLanguage,
    /// Holds the file's name, without its folder.
    pub name: String,
    /// Holds the text with every line ending as `\n`, however the file was saved.
    pub text: String,
    /// Holds the text with its original line endings, and its byte-order mark if the file is in UTF-8.
    pub as_saved: String,
    /// Lists the program's imports of files beside it, which an online judge would not receive.
    pub neighbours: Vec<Import>,
    /// Holds the `-std=` option that a C or C++ program was built with, once it has been built.
    pub standard: Option<&'static str>,
    /// Is true if the search for a fix made this text. A mutant may only compute, read its input and print.
    pub is_mutant: bool,
}

impl Source {
    /// Returns the length of a line in bytes, without any comment at its end.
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

    /// Makes a mutant of this source, with the given text.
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
    /// Lists the extensions that a source file may have.
    pub const EXTENSIONS: [&str; 9] = ["py", "c", "cpp", "cc", "cxx", "java", "js", "rs", "txt"];

    /// Returns the language that a file's extension names. A last `.txt` is ignored, as Notepad saves `a.c` as
    /// `a.c.txt`.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "txt" => Self::of(path.file_stem()?.as_ref()),
            "cc" | "cxx" => Some(Self::Cpp),
            ending => Self::ALL.into_iter().find(|language| language.extension() == ending),
        }
    }

    /// Returns the language of text that is clearly a program: it prints, and two thirds of its lines look like code.
    /// Unlike [`guess`](Self::guess), this returns `None` for notes that only mention a program.
    pub fn plainly_in(text: &str) -> Option<Self> {
        let language = Self::guess(text)?;
        let tokens = tokens(text, language);
        let lines: Vec<_> = tokens.chunk_by(|a, b| a.line == b.line).collect();
        let code_lines = lines.iter().filter(|line| looks_like_code(line)).count();
        let prints = ["print", "cout", "puts", "console.log", "write"].iter().any(|word| text.contains(word));
        if prints && 3 * code_lines >= 2 * lines.len() { Some(language) } else { None }
    }

    /// Guesses the language of pasted text, which the user can correct. Returns `None` if it has no sign of a program.
    pub fn guess(source: &str) -> Option<Self> {
        let signs: [(Self, &[&str]); 6] = [
            (Self::Java, &["static void main", "System.in", "IO.print"]),
            (Self::Rust, &["fn main("]),
            (Self::Cpp, &["std::", "namespace std", "<cstdio>", "<iostream>", "stdc++"]),
            (Self::C, &["#include"]),
            (Self::JavaScript, &["console.log", "require("]),
            (Self::Python, &["input(", "sys.stdin", "stdin.read", "open(0)", "print("]),
        ];
        // Comments and strings are stripped lazily, because most texts are rooms, which may be large and match no sign.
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

    /// Tests whether programs in this language can be traced line by line and searched for a fix.
    pub fn can_be_traced(self) -> bool {
        matches!(self, Self::Python | Self::C | Self::Cpp | Self::Java)
    }

    /// Returns the online judge's time limit for this language, if that was more than the problem's 2 seconds.
    pub fn extended_time_limit(self) -> Option<Duration> {
        match self {
            Self::Python => Some(Duration::from_secs(8)),
            Self::Java => Some(Duration::from_secs(5)),
            Self::C | Self::Cpp | Self::JavaScript | Self::Rust => None,
        }
    }

    /// Returns a line of code that prints the robot's position to standard error, where it does not spoil the answer.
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

/// Tests whether the tokens of one line, of which there is at least one, look like code and not like prose.
fn looks_like_code(line: &[Token]) -> bool {
    let is_import = ["#", "import", "from"].contains(&line[0].text);
    let ends_as_code_does = line[line.len() - 1].text.ends_with([';', '{', '}', ':', ')', ']']);
    is_import || ends_as_code_does || line.iter().any(|token| token.text.ends_with('='))
}

/// Tests whether the text is a Jupyter notebook, under whatever name it was saved.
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
