//! Confines a mutant of a C or C++ program to computing, reading its input and printing.
//!
//! A *plain* name is one in `assets/judge/plain-names.txt`, which lists the harmless names of the language and its
//! libraries. The program's other names are *hidden*: after the headers, a macro renames each of them. The program's
//! own declarations work just as well under their new names. A library's function is no longer found, so a mutant that
//! could reach a file or another program does not build.

use super::preprocessor::{Directive, compiled, directives};
use super::{Splice, Token, closing_bracket, is_name, spliced, tokens};
use crate::judge::source::SourceLanguage;
use std::collections::BTreeSet;
use std::ops::Range;

const PLAIN_NAMES: &str = include_str!("../../../assets/judge/plain-names.txt");
/// These declare the plain names for which the list gives no header.
const USUAL_HEADERS: [&str; 3] = ["cstdio", "cstdlib", "iostream"];
/// The macros append this to each hidden name.
pub(super) const SUFFIX: &str = "_robovac";
/// Learners call `system` to clear the screen or to wait for a key. `atoi` has the same type and header, and is
/// harmless.
const HARMLESS_SYSTEM: &str = "#define system atoi\n";

/// A C or C++ program that has been read in order to confine it.
pub struct Confinement<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    directives: Vec<Directive<'a>>,
}

impl<'a> Confinement<'a> {
    pub fn of(text: &'a str) -> Self {
        let tokens = tokens(text, SourceLanguage::Cpp);
        Self { text, directives: directives(&tokens), tokens }
    }

    /// Returns the whole program, confined. Its lines keep their numbers.
    pub fn program(&self) -> String {
        let includes = self.directives.iter().filter(|directive| directive.keyword == "include");
        let removals: Vec<_> = includes.map(|include| Splice::new(include.bytes.clone(), "")).collect();
        format!("{}{}#line 1\n{}", self.includes(), self.macros(), spliced(self.text, &removals))
    }

    /// Returns the program's `#include` lines, with the conditionals that surround them. `<bits/stdc++.h>` is replaced by
    /// the headers that the program needs, since it takes three times as long to compile.
    pub fn includes(&self) -> String {
        let header = |header| format!("#if __has_include(<{header}>)\n#include <{header}>\n#endif\n");
        let in_use: String = USUAL_HEADERS.into_iter().chain(self.headers_in_use()).map(header).collect();
        let is_kept = |directive: &&Directive| directive.keyword == "include" || directive.is_conditional();
        let lines = self.directives.iter().filter(is_kept).map(|kept| &self.text[kept.bytes.clone()]);
        lines.map(|line| if line.contains("stdc++") { in_use.clone() } else { format!("{line}\n") }).collect()
    }

    /// Returns the macros that hide names. They go between the headers and the program.
    pub fn macros(&self) -> String {
        let renaming = |name: &str| match name {
            "system" => HARMLESS_SYSTEM.into(),
            _ => format!("#undef {name}\n#define {name} {name}{SUFFIX}\n"),
        };
        self.hidden_names().into_iter().map(renaming).collect()
    }

    /// Returns the C++ headers that declare the plain names that the program uses.
    fn headers_in_use(&self) -> BTreeSet<&'static str> {
        let used: BTreeSet<_> = self.tokens.iter().map(|token| token.text).collect();
        plain_names().filter(|(header, name)| *header != "-" && used.contains(name)).map(|(header, _)| header).collect()
    }

    /// Finds a hidden function that a C program calls and does not define.
    /// C compiles such a call, and only fails to link it.
    pub fn call_of_a_library(&self) -> Option<&'a str> {
        let hidden = self.hidden_names();
        let tokens = compiled(&self.tokens);
        let word = |at: usize| tokens.get(at).map_or("", |token| token.text);
        let mut called = Vec::new();
        // `system` is replaced by a harmless function, so it always links.
        let mut defined = BTreeSet::from(["system"]);
        let mut depth = 0;
        for (at, token) in tokens.iter().enumerate() {
            let name = token.text;
            match name {
                "{" => depth += 1,
                "}" => depth -= 1,
                _ => {}
            }
            if !hidden.contains(name) {
                continue;
            }
            let is_variable_or_type = word(at + 1) != "(";
            let is_macro = at > 0 && word(at - 1) == "define";
            let has_a_body = || word(closing_bracket(&tokens, at + 1) + 1) == "{";
            if is_variable_or_type || is_macro || has_a_body() {
                defined.insert(name);
            } else if depth > 0 {
                called.push(name);
            }
        }
        called.into_iter().find(|name| !defined.contains(name))
    }

    /// Tests whether a macro pastes tokens with `##`, and so could make a name that is not hidden.
    pub fn pastes_names(&self) -> bool {
        let pastes = |three: &[Token]| three[0].text == "#" && three[1].text == "#" && three[2].text != "__VA_ARGS__";
        compiled(&self.tokens).windows(3).any(pastes)
    }

    /// Returns the names in the program's code that must be renamed.
    fn hidden_names(&self) -> BTreeSet<&'a str> {
        let mut is_code = vec![true; self.tokens.len()];
        let mut kept: BTreeSet<_> = plain_names().map(|(_, name)| name).collect();
        for directive in &self.directives {
            let Range { start, end } = directive.tokens;
            // Of the directives, only what follows `#define` is code.
            let code_start = if directive.keyword == "define" { start + 2 } else { end };
            is_code[start..code_start].fill(false);
            // Hiding a name defines it as a macro, which would change the branch that a conditional takes.
            if directive.is_conditional() {
                kept.extend(self.tokens[start..end].iter().map(|token| token.text));
            }
        }
        let mut hidden = BTreeSet::new();
        for (at, token) in self.tokens.iter().enumerate() {
            // A name that is only ever a member belongs to a plain type, since the program can name no other type.
            let is_a_member = at > 0 && [".", "->"].contains(&self.tokens[at - 1].text);
            let word = token.text;
            if is_code[at] && !is_a_member && is_name(word) && word.is_ascii() && !kept.contains(word) {
                hidden.insert(word);
            }
        }
        hidden
    }
}

/// Restores each hidden name in `text` to the form that the program wrote.
pub fn with_own_names(text: &str) -> String {
    text.replace(SUFFIX, "")
}

/// Finds the hidden name that a compiler's first error is about.
pub fn name_refused_in(errors: &str) -> Option<&str> {
    let first = errors.lines().find(|line| line.contains("error:") || line.contains("undefined reference"))?;
    first.split(|letter: char| !letter.is_alphanumeric() && letter != '_').find_map(|word| word.strip_suffix(SUFFIX))
}

/// Returns each plain name as `(header, name)`. The header is `-` for a name that needs none.
fn plain_names() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = PLAIN_NAMES.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    lines.flat_map(|(header, names)| names.split(' ').map(move |name| (header, name)))
}
