//! Keeps a mutant of a C or C++ program to computing, reading its input and printing.
//!
//! After the headers, a macro gives a new name to each name in the program that is not in `assets/judge/plain-names.txt`.
//! What the program declares itself works as well under that name. What it wants of a library is no longer found, so a
//! mutant that could reach a file or another program does not build.

use super::files::compiled;
use super::{Splice, Token, closing_bracket, is_name, spliced, tokens};
use crate::judge::source::SourceLanguage;
use std::collections::BTreeSet;
use std::ops::Range;

const PLAIN_NAMES: &str = include_str!("../../../assets/judge/plain-names.txt");
/// The macros put this after each name.
const SUFFIX: &str = "_robovac";
/// Learners call `system` to clear the screen or to wait for a key. `atoi` has its type and its header, and does nothing.
const HARMLESS_SYSTEM: &str = "#define system atoi\n";
const CONDITIONALS: [&str; 6] = ["if", "ifdef", "ifndef", "elif", "else", "endif"];

pub struct Confinement<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    directives: Vec<Directive<'a>>,
}

/// A line for the preprocessor.
struct Directive<'a> {
    keyword: &'a str,
    tokens: Range<usize>,
    bytes: Range<usize>,
}

impl<'a> Confinement<'a> {
    pub fn of(text: &'a str) -> Self {
        let tokens = tokens(text, SourceLanguage::Cpp);
        Self { text, directives: directives(&tokens), tokens }
    }

    /// Gives the whole program, confined. Its lines keep their numbers.
    pub fn program(&self) -> String {
        let includes = self.directives.iter().filter(|directive| directive.keyword == "include");
        let removals: Vec<_> = includes.map(|include| Splice::new(include.bytes.clone(), "")).collect();
        format!("{}{}#line 1\n{}", self.includes(), self.macros(), spliced(self.text, &removals))
    }

    /// Gives the program's `#include` lines, each under the conditions that it had.
    pub fn includes(&self) -> String {
        let is_kept = |directive: &&Directive| directive.keyword == "include" || directive.is_conditional();
        self.directives.iter().filter(is_kept).map(|kept| format!("{}\n", &self.text[kept.bytes.clone()])).collect()
    }

    /// Gives the macros that go between the headers and the program.
    pub fn macros(&self) -> String {
        let renaming = |name: &str| match name {
            "system" => HARMLESS_SYSTEM.into(),
            _ => format!("#undef {name}\n#define {name} {name}{SUFFIX}\n"),
        };
        self.hidden_names().into_iter().map(renaming).collect()
    }

    /// Gives the C++ headers that declare the plain names that the program uses.
    pub fn headers_in_use(&self) -> BTreeSet<&'static str> {
        let used: BTreeSet<_> = self.tokens.iter().map(|token| token.text).collect();
        plain_names().filter(|(header, name)| *header != "-" && used.contains(name)).map(|(header, _)| header).collect()
    }

    /// Finds a hidden function that a C program calls and does not define. C compiles such a call, and only fails to link it.
    pub fn call_of_a_library(&self) -> Option<&'a str> {
        let hidden = self.hidden_names();
        let tokens = compiled(&self.tokens);
        let word = |at: usize| tokens.get(at).map_or("", |token| token.text);
        let (mut called, mut own) = (Vec::new(), BTreeSet::from(["system"]));
        let mut depth = 0;
        for (at, token) in tokens.iter().enumerate() {
            let word_before = at.checked_sub(1).map_or("", word);
            match token.text {
                "{" => depth += 1,
                "}" => depth -= 1,
                name if !hidden.contains(name) => {}
                name if word(at + 1) != "(" || word_before == "define" => _ = own.insert(name),
                name if word(closing_bracket(&tokens, at + 1) + 1) == "{" => _ = own.insert(name),
                name if depth > 0 => called.push(name),
                _ => {}
            }
        }
        called.into_iter().find(|name| !own.contains(name))
    }

    /// Finds a macro that joins two words into one, and so could make a name that is not hidden.
    pub fn pastes_names(&self) -> bool {
        let pastes = |three: &[Token]| three[0].text == "#" && three[1].text == "#" && three[2].text != "__VA_ARGS__";
        compiled(&self.tokens).windows(3).any(pastes)
    }

    fn hidden_names(&self) -> BTreeSet<&'a str> {
        let mut is_code = vec![true; self.tokens.len()];
        let mut kept: BTreeSet<_> = plain_names().map(|(_, name)| name).collect();
        for directive in &self.directives {
            let Range { start, end } = directive.tokens;
            let has_code = directive.keyword == "define";
            is_code[start..if has_code { start + 2 } else { end }].fill(false);
            // A macro of that name would change which branch is compiled.
            if directive.is_conditional() {
                kept.extend(self.tokens[start..end].iter().map(|token| token.text));
            }
        }
        // A name that is only ever a member belongs to a plain type, since the program can name no other.
        let is_a_member = |at: usize| at > 0 && [".", "->"].contains(&self.tokens[at - 1].text);
        let words =
            (0..self.tokens.len()).filter(|at| is_code[*at] && !is_a_member(*at)).map(|at| self.tokens[at].text);
        words.filter(|word| is_name(word) && word.is_ascii() && !kept.contains(word)).collect()
    }
}

impl Directive<'_> {
    fn is_conditional(&self) -> bool {
        CONDITIONALS.contains(&self.keyword)
    }
}

/// Gives the text with each hidden name as the program wrote it.
pub fn with_own_names(text: &str) -> String {
    text.replace(SUFFIX, "")
}

/// Finds the hidden name that a compiler's first error is about.
pub fn name_refused_in(errors: &str) -> Option<&str> {
    let first = errors.lines().find(|line| line.contains("error:") || line.contains("undefined reference"))?;
    first.split(|letter: char| !letter.is_alphanumeric() && letter != '_').find_map(|word| word.strip_suffix(SUFFIX))
}

/// Gives each plain name after its header.
fn plain_names() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = PLAIN_NAMES.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    lines.flat_map(|(header, names)| names.split(' ').map(move |name| (header, name)))
}

fn directives<'a>(tokens: &[Token<'a>]) -> Vec<Directive<'a>> {
    let mut directives = Vec::new();
    let mut start = 0;
    for line in tokens.chunk_by(|a, b| a.line == b.line || a.text == "\\") {
        if let [sign, keyword, ..] = line
            && sign.text == "#"
        {
            let bytes = sign.offset..line[line.len() - 1].end();
            directives.push(Directive { keyword: keyword.text, tokens: start..start + line.len(), bytes });
        }
        start += line.len();
    }
    directives
}
