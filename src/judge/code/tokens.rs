//! Splits source text into tokens: names, literals and operators. Comments are dropped.

use crate::judge::source::SourceLanguage;
use regex_lite::Regex;
use std::ops::Range;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Holds the line on which the token starts, counting from 1.
    pub line: usize,
    /// Holds the token's offset in bytes from the start of the text.
    pub offset: usize,
}

/// Matches strings, characters and numbers.
const LITERALS: &str = r#"(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w.]*(?:'\d+)*"#;
/// Matches names, then operators of several characters, and then any other single character.
const WORDS_AND_SIGNS: &str = r"(?:[\w$]|[^\x00-\x7f])+|<<=?|>>=?|\+\+|--|->|::|&&|\|\||[-+*/%&|^<>=!]=|\S";

static PYTHON: LazyLock<Regex> = LazyLock::new(|| pattern(r"#[^\n]*|(?s:'''.*?''')"));
/// Serves every language but Python: those with curly braces and C's comments.
static CURLY: LazyLock<Regex> = LazyLock::new(|| pattern(r"//[^\n]*|(?s:/\*.*?\*/)"));

/// Builds a language's pattern for tokens. `own_forms` matches its comments, and any literals that only it has.
fn pattern(own_forms: &str) -> Regex {
    Regex::new(&[own_forms, LITERALS, WORDS_AND_SIGNS].join("|")).expect("the pattern is valid")
}

/// Splits `text` into tokens. This never fails, even on text that would not compile.
pub fn tokens(text: &str, language: SourceLanguage) -> Vec<Token<'_>> {
    let (pattern, comments): (&Regex, &[&str]) = match language {
        SourceLanguage::Python => (&PYTHON, &["#"]),
        _ => (&CURLY, &["//", "/*"]),
    };
    let mut tokens = Vec::new();
    let mut line = 1;
    let mut counted = 0;
    for found in pattern.find_iter(text) {
        line += text[counted..found.start()].matches('\n').count();
        counted = found.start();
        if !comments.iter().any(|start| found.as_str().starts_with(start)) {
            tokens.push(Token { text: found.as_str(), line, offset: found.start() });
        }
    }
    tokens
}

/// Tests whether a word is an identifier or a keyword.
pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_' || first == '$')
}

/// Tests whether a word is a name in capitals, such as `WALL`. One letter, such as `N`, is usually a variable.
pub fn is_constant(word: &str) -> bool {
    is_name(word) && word.len() > 1 && word.is_ascii() && !word.contains(char::is_lowercase)
}

/// Returns the index of the bracket that closes the one at `open`, or of the last word if it is never closed.
/// If the word at `open` is not an opening bracket, this returns `open`.
pub fn closing_bracket(words: &[impl AsRef<str>], open: usize) -> usize {
    let mut depth = 0;
    for (at, word) in words.iter().enumerate().skip(open) {
        match word.as_ref() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth <= 0 {
            return at;
        }
    }
    open.max(words.len().saturating_sub(1))
}

/// Returns the indices in `range` that are outside brackets. A bracketed group gives only its opening bracket's index.
pub fn outside_brackets(words: &[impl AsRef<str>], range: Range<usize>) -> impl Iterator<Item = usize> {
    let places = std::iter::successors(Some(range.start), |at| Some(closing_bracket(words, *at) + 1));
    places.take_while(move |at| *at < range.end)
}

impl Token<'_> {
    /// Returns the offset of the byte after the token.
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    /// Tests whether the token is a string in triple quotes that begins a line of `text` with no indent, as a comment
    /// at the top of a Python program may be.
    pub fn is_a_docstring(&self, text: &str) -> bool {
        let begins_a_line = self.offset == 0 || text[..self.offset].ends_with('\n');
        begins_a_line && (self.text.starts_with("\"\"\"") || self.text.starts_with("'''"))
    }
}

impl AsRef<str> for Token<'_> {
    fn as_ref(&self) -> &str {
        self.text
    }
}
