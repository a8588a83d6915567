//! Instruments a C, C++ or Java program with a *probe*, which is a call to the recorder, before each statement.
//!
//! That needs no debugger, which many learners lack, and is quick enough to record the longest room.
//!
//! | File | Job |
//! |---|---|
//! | `items` | Visits what stands outside function bodies |
//! | `bodies` | Places the probes of the statements in a function |
//! | `recorded` | Chooses the variables that a probe records |
//! | `calls` | Writes the text of the probes |

mod bodies;
mod calls;
mod items;
mod recorded;

use crate::judge::code::outline::Outline;
use crate::judge::code::scopes::Scopes;
use crate::judge::code::{self, Script, Splice, Statement, Token, nesting, spliced};
use crate::judge::source::SourceLanguage;
use calls::{CallWriter, Global};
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
    let outline = Outline::new(source, SourceLanguage::Java);
    Prober::visiting(&outline).finish()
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
    let outline = Outline::of_tokens(&text, tokens, language);
    let prober = Prober::visiting(&outline);
    let globals = prober.calls.globals_function(&prober.globals);
    let probed = prober.finish();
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

/// Walks a program's outline, and collects the text to insert. Every position is the index of a token.
struct Prober<'a> {
    outline: &'a Outline<'a>,
    scopes: Scopes<'a>,
    calls: CallWriter,
    globals: Vec<Global>,
    script: Script,
    insertions: Vec<Splice>,
}

impl<'a> Prober<'a> {
    /// Returns a prober that has visited the whole program.
    fn visiting(outline: &'a Outline<'a>) -> Self {
        let mentions = outline.word_counts().into_iter().map(|(word, count)| (word.to_owned(), count)).collect();
        let mut prober = Self {
            outline,
            scopes: Scopes::new(outline),
            calls: CallWriter { language: outline.language, struct_fields: HashMap::new(), mentions },
            globals: Vec::new(),
            script: Script::default(),
            insertions: Vec::new(),
        };
        prober.file(None, if outline.language == SourceLanguage::Cpp { "::" } else { "" });
        prober
    }

    fn finish(self) -> Probed {
        Probed { text: spliced(self.outline.text, &self.insertions), script: self.script }
    }

    fn is_java(&self) -> bool {
        self.outline.language == SourceLanguage::Java
    }

    fn insert_before(&mut self, at: usize, text: impl Into<String>) {
        self.insertions.extend(self.outline.tokens.get(at).map(|token| Splice::at(token.offset, text)));
    }

    fn insert_after(&mut self, at: usize, text: impl Into<String>) {
        self.insertions.extend(self.outline.tokens.get(at).map(|token| Splice::at(token.end(), text)));
    }

    /// Adds a statement to the script. Returns its index, or `None` if the range holds no tokens.
    fn add_to_script(&mut self, range: Range<usize>, is_test: bool) -> Option<usize> {
        let tokens = self.outline.tokens.get(range).filter(|tokens| !tokens.is_empty())?;
        self.script.statements.push(Statement::new(tokens, is_test, self.outline.language));
        Some(self.script.statements.len() - 1)
    }

    /// Returns the tokens of a simple statement, without its semicolon.
    fn without_semicolon(&self, node: usize) -> Range<usize> {
        let head = self.outline.nodes[node].head.clone();
        head.start..self.outline.find(head, &[";"])
    }
}
