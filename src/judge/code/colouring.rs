//! Highlights syntax, by splitting each line into pieces that each have one colour.

use super::tokens::tokens;
use crate::judge::source::SourceLanguage;
use std::ops::Range;

/// The kind of a piece of code, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Plain,
    Keyword,
    Number,
    /// A string or character literal.
    Text,
    Comment,
    /// A subscript or a table's entry that names the cell being read. Only [`recoloured`] gives this.
    Read,
}

/// The pieces of one line. Joined together, they are exactly the line's text.
pub type ColouredLine = Vec<(String, Highlight)>;

const PYTHON_KEYWORDS: &str = "False None True and as break class continue def del elif else except for from global if \
    import in is lambda nonlocal not or pass raise return try while with yield";
const CURLY_KEYWORDS: &str = "auto bool boolean break case catch char class const continue default do double else enum \
    false final fn for function if import include int let long loop match mut namespace new null private public return \
    static struct switch throws true try using var void while";

/// Splits a program into coloured lines.
pub fn coloured(text: &str, language: SourceLanguage) -> Vec<ColouredLine> {
    let mut lines = vec![ColouredLine::new()];
    let mut end = 0;
    for token in tokens(text, language) {
        add_gap(&mut lines, &text[end..token.offset]);
        add(&mut lines, token.text, kind(token.text, language));
        end = token.end();
    }
    add_gap(&mut lines, &text[end..]);
    lines.pop_if(|last| last.is_empty());
    lines
}

/// Returns the line with these ranges of its bytes given another kind.
pub fn recoloured(line: &ColouredLine, ranges: &[Range<usize>], new_kind: Highlight) -> ColouredLine {
    let mut lines = vec![ColouredLine::new()];
    let mut offset = 0;
    for (piece, kind) in line {
        for letter in piece.chars() {
            let is_in_range = ranges.iter().any(|range| range.contains(&offset));
            add(&mut lines, letter.encode_utf8(&mut [0; 4]), if is_in_range { new_kind } else { *kind });
            offset += letter.len_utf8();
        }
    }
    lines.remove(0)
}

fn kind(word: &str, language: SourceLanguage) -> Highlight {
    let keywords = if language == SourceLanguage::Python { PYTHON_KEYWORDS } else { CURLY_KEYWORDS };
    if word.starts_with(|first: char| first.is_ascii_digit()) {
        Highlight::Number
    } else if word.starts_with(['"', '\'']) && word.len() > 1 {
        Highlight::Text
    } else if keywords.split(' ').any(|keyword| keyword == word) {
        Highlight::Keyword
    } else {
        Highlight::Plain
    }
}

/// Appends the text between two tokens, which can only be whitespace and comments.
fn add_gap(lines: &mut Vec<ColouredLine>, gap: &str) {
    for piece in gap.split_inclusive('\n') {
        add(lines, piece, if piece.trim().is_empty() { Highlight::Plain } else { Highlight::Comment });
    }
}

/// Appends text of one kind, starting a new line at each line break. Neighbouring pieces of one kind are merged.
fn add(lines: &mut Vec<ColouredLine>, text: &str, kind: Highlight) {
    for (number, piece) in text.split('\n').enumerate() {
        if number > 0 {
            lines.push(Vec::new());
        }
        if piece.is_empty() {
            continue;
        }
        let Some(line) = lines.last_mut() else { continue };
        match line.last_mut() {
            Some((last, last_kind)) if *last_kind == kind => last.push_str(piece),
            _ => line.push((piece.into(), kind)),
        }
    }
}
