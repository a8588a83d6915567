//! Instruments a C, C++ or Java program with a *probe*, which is a call to the recorder, before each statement.
//!
//! That needs no debugger, which many learners lack, and is quick enough to record the longest room.
//! The program is known to compile, so only the outline of its syntax is parsed.
//!
//! | File | Job |
//! |---|---|
//! | `items` | Parses what stands outside function bodies |
//! | `bodies` | Parses statements, and places their probes |
//! | `calls` | Writes the text of the probes |

mod bodies;
mod calls;
mod items;

use crate::judge::code::declaration::{self, Declared};
use crate::judge::code::{self, Script, Splice, Statement, Token, closing_bracket, nesting, spliced};
use crate::judge::source::SourceLanguage;
use calls::{CallWriter, Global, Scope};
use std::collections::HashMap;
use std::ops::Range;

/// An instrumented program.
pub struct Probed {
    pub text: String,
    /// The program's statements. A probe's number is its statement's index here.
    pub script: Script,
}

/// Puts probes into a Java program.
pub fn java(source: &str) -> Probed {
    let tokens = code::tokens(source, SourceLanguage::Java);
    let mut prober = Prober::new(&tokens, SourceLanguage::Java);
    prober.file(0..tokens.len(), "");
    prober.finish(source)
}

/// Puts probes into the preprocessor's output, in which macros have become the loops and types that they stand for.
/// Returns `None` if the expanded program is nested too deeply to parse.
pub fn preprocessed(text: &str, language: SourceLanguage) -> Option<Probed> {
    // An optimiser may rewrite a faulty program into one that its source does not explain.
    let text = text.replace("#pragma GCC optimize", "//");
    let tokens = own_tokens(&text, language);
    if nesting::is_too_deep(&tokens, language) {
        return None;
    }
    let mut prober = Prober::new(&tokens, language);
    prober.file(0..tokens.len(), if language == SourceLanguage::Cpp { "::" } else { "" });
    let globals = prober.calls.globals_function(&prober.globals);
    let probed = prober.finish(&text);
    Some(Probed { text: format!("#include \"recorder.h\"\n{}{globals}", probed.text), ..probed })
}

/// Returns the program's own tokens, with their original line numbers, and leaves out those of its headers.
/// Markers such as `# 12 "main.c"` say where lines came from, and the first marker names the program.
fn own_tokens(text: &str, language: SourceLanguage) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut own_file = None;
    let mut is_own = false;
    let mut line = 0;
    let mut offset = 0;
    for content in text.split_inclusive('\n') {
        if let Some((number, file)) = line_marker(content) {
            is_own = *own_file.get_or_insert(file) == file;
            line = number;
        } else {
            if is_own && !content.starts_with('#') {
                for token in code::tokens(content, language) {
                    tokens.push(Token { offset: offset + token.offset, text: token.text, line });
                }
            }
            line += 1;
        }
        offset += content.len();
    }
    tokens
}

/// Parses a preprocessor's line marker into its line number and file name.
fn line_marker(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = line.strip_prefix("# ")?.split_once(" \"")?;
    Some((number.parse().ok()?, rest.split_once('"')?.0))
}

/// Parses a program by recursive descent, and collects the text to insert. Every position is an index into `tokens`.
struct Prober<'a> {
    tokens: &'a [Token<'a>],
    calls: CallWriter,
    scope: Scope,
    globals: Vec<Global>,
    script: Script,
    insertions: Vec<Splice>,
}

impl<'a> Prober<'a> {
    fn new(tokens: &'a [Token<'a>], language: SourceLanguage) -> Self {
        let mut mentions = HashMap::new();
        for token in tokens {
            *mentions.entry(token.text.to_owned()).or_default() += 1;
        }
        Self {
            tokens,
            calls: CallWriter { language, struct_fields: HashMap::new(), mentions },
            scope: Scope::default(),
            globals: Vec::new(),
            script: Script::default(),
            insertions: Vec::new(),
        }
    }

    fn finish(self, source: &str) -> Probed {
        Probed { text: spliced(source, &self.insertions), script: self.script }
    }

    fn is_java(&self) -> bool {
        self.calls.language == SourceLanguage::Java
    }

    fn word(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    fn mentions_any(&self, mut range: Range<usize>, words: &[&str]) -> bool {
        range.any(|at| words.contains(&self.word(at)))
    }

    fn closing(&self, open: usize) -> usize {
        closing_bracket(self.tokens, open)
    }

    /// Returns the position of the first of `words` outside brackets, or else the end of the enclosing bracket or of the file.
    fn find(&self, mut at: usize, words: &[&str]) -> usize {
        while !words.contains(&self.word(at)) && !["", ")", "]", "}"].contains(&self.word(at)) {
            at = self.closing(at) + 1;
        }
        at
    }

    fn insert_before(&mut self, at: usize, text: impl Into<String>) {
        self.insertions.extend(self.tokens.get(at).map(|token| Splice::at(token.offset, text)));
    }

    fn insert_after(&mut self, at: usize, text: impl Into<String>) {
        self.insertions.extend(self.tokens.get(at).map(|token| Splice::at(token.end(), text)));
    }

    /// Adds a statement to the script. Returns its index, or `None` if the range holds no tokens.
    fn add_to_script(&mut self, range: Range<usize>, is_test: bool) -> Option<usize> {
        let tokens = self.tokens.get(range).filter(|tokens| !tokens.is_empty())?;
        self.script.statements.push(Statement::new(tokens, is_test));
        Some(self.script.statements.len() - 1)
    }

    /// Adds a statement to the script, and returns the expression that records it.
    fn probe(&mut self, range: Range<usize>, is_test: bool) -> String {
        let number = self.add_to_script(range, is_test);
        self.calls.probe(number, &self.scope)
    }

    /// Returns the variables that these tokens declare.
    fn variables(&self, range: Range<usize>) -> Vec<Declared> {
        declaration::variables(self.tokens, range.start..range.end.min(self.tokens.len()))
    }
}
