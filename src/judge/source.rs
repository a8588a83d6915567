//! What can be told from a program's text.

use std::path::Path;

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
    pub const EXTENSIONS: [&str; 7] = ["py", "c", "cpp", "cc", "java", "js", "rs"];

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase().replace("cc", "cpp");
        Self::ALL.into_iter().find(|language| language.extension() == extension)
    }

    /// A first guess for pasted source, which the user can correct.
    pub fn guess(source: &str) -> Self {
        let signs: [(Self, &[&str]); 5] = [
            (Self::Java, &["static void main"]),
            (Self::Rust, &["fn main("]),
            (Self::Cpp, &["std::", "namespace std", "<cstdio>", "<iostream>", "stdc++"]),
            (Self::C, &["#include"]),
            (Self::JavaScript, &["console.log", "require("]),
        ];
        signs
            .into_iter()
            .find(|(_, signs)| signs.iter().any(|sign| source.contains(sign)))
            .map_or(Self::Python, |(language, _)| language)
    }

    pub fn extension(self) -> &'static str {
        ["py", "c", "cpp", "java", "js", "rs"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Python", "C", "C++", "Java", "JavaScript", "Rust"][self as usize]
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

/// Whether a line that is not a comment opens a named file other than standard input.
pub fn opens_a_file(source: &str) -> bool {
    const OPENERS: [&str; 8] = [
        "open(",
        "open_s(",
        "ifstream",
        "FileInputStream(",
        "FileReader(",
        "File(",
        "readFileSync(",
        "read_to_string(",
    ];
    // What stands under `#ifndef ONLINE_JUDGE` or `#ifdef LOCAL` is not compiled.
    let mut conditions = 0;
    let is_live = |line: &&str| {
        conditions += i32::from(line.starts_with("#if")) - i32::from(line.starts_with("#endif"));
        conditions == 0 && !line.starts_with(['#', '/', '*'])
    };
    source.lines().map(str::trim_start).filter(is_live).any(|line| {
        let mut arguments = OPENERS.iter().filter_map(|opener| Some(line.split_once(opener)?.1));
        arguments.any(|rest| {
            rest.split(')').next().is_some_and(|name| name.contains(['"', '\'']) && !name.contains("dev/stdin"))
        })
    })
}

/// Blanks a declaration such as `# coding: cp949`, which is untrue of the UTF-8 copy.
pub fn without_coding_line(python: &str) -> String {
    let declares =
        |line: &str| line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="));
    let lines = python.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}

#[derive(Debug, PartialEq)]
pub struct JavaNames {
    /// `javac` insists that the file be named after its public class.
    pub file: String,
    /// The class with `main`, with its package.
    pub main_class: String,
}

pub fn java_names(source: &str) -> JavaNames {
    let code = java_code(source).replace('{', " { ").replace('}', " } ").replace(';', " ; ");
    let words: Vec<_> =
        code.split(|c: char| !(c.is_alphanumeric() || "_$.{};".contains(c))).filter(|word| !word.is_empty()).collect();
    let (mut package, mut public, mut main) = (String::new(), None, None);
    let (mut class, mut depth, mut is_public) = ("Main", 0, false);
    for pair in words.windows(2) {
        match (pair[0], pair[1]) {
            ("{", _) => (depth, is_public) = (depth + 1, false),
            ("}", _) => depth -= 1,
            ("package", name) if depth == 0 => package = format!("{name}."),
            ("public", _) if depth == 0 => is_public = true,
            ("class" | "interface" | "enum" | "record", name) if depth == 0 => {
                class = name;
                public = public.or(is_public.then_some(name));
            }
            ("void", "main") if main.is_none() || class == "Main" => main = Some(class),
            _ => {}
        }
    }
    let main = main.or(public).unwrap_or(class);
    JavaNames { file: format!("{}.java", public.unwrap_or("Main")), main_class: package + main }
}

/// The source without its comments and literals.
fn java_code(mut source: &str) -> String {
    let mut code = String::new();
    while let Some(first) = source.chars().next() {
        let opened = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        let Some((open, close)) = opened.into_iter().find(|(open, _)| source.starts_with(open)) else {
            code.push(first);
            source = &source[first.len_utf8()..];
            continue;
        };
        let mut rest = source[open.len()..].chars();
        while !rest.as_str().is_empty() && !rest.as_str().starts_with(close) {
            if rest.next() == Some('\\') && open == close {
                rest.next();
            }
        }
        source = rest.as_str().strip_prefix(close).unwrap_or_default();
        code.push(' ');
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn java_names_come_from_code_and_not_from_comments_or_strings() {
        let source = r#"
            package boj.gold; // public class Wrong
            /* class Old { void main() } */
            class Cell { char c = '{'; String s = "\" class Text {"; }
            public final class Boj_14503 { static class Inner {} public static void main(String[] a) {} }"#;
        let expected = JavaNames { file: "Boj_14503.java".into(), main_class: "boj.gold.Boj_14503".into() };
        assert_eq!(java_names(source), expected);
        assert_eq!(java_names("class Robot { public static void main(String[] a) {} }").main_class, "Robot");
    }

    #[test]
    fn only_a_named_file_counts_as_opened() {
        for line in [r#"freopen("in.txt", "r", stdin);"#, "sys.stdin = open('a')", r#"ifstream fin("x");"#] {
            assert!(opens_a_file(line), "{line}");
        }
        for line in [r#"// freopen("in.txt");"#, "open(0).read().split('\\n')", "fs.readFileSync('/dev/stdin')"] {
            assert!(!opens_a_file(line), "{line}");
        }
        assert!(!opens_a_file("#ifdef LOCAL\nfreopen(\"in.txt\", \"r\", stdin);\n#endif"));
    }
}
