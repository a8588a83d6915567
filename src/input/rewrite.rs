//! Rewrites a whole text before it is split into lines. No rewrite changes the number of a line.

use super::lines::QUOTES;
use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;

const HTML_SPACES: [&str; 3] = ["&nbsp;", "&#160;", "&#xa0;"];

/// Turns the digits, spaces and signs of other keyboards and of web pages into ASCII.
pub(super) fn normalise_characters(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    if !text.is_ascii() {
        text = Cow::Owned(text.chars().map(normalise_character).collect());
    }
    for space in HTML_SPACES {
        if text.contains(space) {
            text = Cow::Owned(text.replace(space, " "));
        }
    }
    text
}

fn normalise_character(letter: char) -> char {
    match letter {
        // Normalise only the full-width forms, because the ① or ² of a title must not become a number.
        '！'..='～' => letter.nfkc().next().unwrap_or(letter),
        '−' => '-',
        // These are zero-width characters, and the byte-order mark of a second file joined to the first.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        other if !other.is_ascii() && other.is_whitespace() => ' ',
        other => other,
    }
}

/// Joins string literals that are added together on one line, such as `"3 4\n" + "1 1 0\n"`.
pub(super) fn join_string_literals(text: &str) -> Cow<'_, str> {
    if !text.contains('+') {
        return text.into();
    }
    let mut pieces = text.split('+');
    let mut joined = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        if let Some(before_quote) = joined.trim_end_matches([' ', '\t']).strip_suffix(QUOTES)
            && let Some(after_quote) = piece.trim_start_matches([' ', '\t']).strip_prefix(QUOTES)
        {
            joined.truncate(before_quote.len());
            joined.push_str(after_quote);
        } else {
            joined.push('+');
            joined.push_str(piece);
        }
    }
    joined.into()
}

/// Returns the lines that are commented out, without their `#` or `//`.
///
/// Each line of code becomes `---`, which is read as a title, and so sets one block of comments apart from the next.
pub(super) fn only_comments(text: &str) -> String {
    let mut comments = String::new();
    if !text.contains(['#', '/']) {
        return comments;
    }
    for line in text.split_inclusive(['\r', '\n']) {
        let body = line.trim_start_matches([' ', '\t', '>']);
        if body.starts_with('#') || body.starts_with("//") {
            comments += body.trim_start_matches(['#', '/']);
        } else {
            let code = body.trim_end_matches(['\r', '\n']);
            let line_break = &body[code.len()..];
            if !code.is_empty() {
                comments += "---";
            }
            comments += line_break;
        }
    }
    comments
}
