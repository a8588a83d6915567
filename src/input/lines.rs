//! The lines of a text that hold digits, without the quoting, markup and comments round them.
//! Nothing is stored, so memory does not grow with the number of lines.

use super::line::Line;
use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Turns the digits, spaces and signs of other keyboards and of web pages into ASCII.
pub(super) fn normalised(text: &str) -> Cow<'_, str> {
    let plain = |letter: char| match letter {
        // The full-width forms only, as a title's ① or ² must not become a number.
        '！'..='～' => letter.nfkc().next().unwrap_or(letter),
        '−' => '-',
        // Zero-width characters, and a second file's byte-order mark.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if !letter.is_ascii() && letter.is_whitespace() => ' ',
        _ => letter,
    };
    let text: Cow<str> = if text.is_ascii() { text.into() } else { text.chars().map(plain).collect::<String>().into() };
    let html_spaces = ["&nbsp;", "&#160;", "&#xa0;"].into_iter();
    html_spaces.fold(text, |text, space| if text.contains(space) { text.replace(space, " ").into() } else { text })
}

/// Makes `"3 4\n" + "1 1 0\n"` one string, where both are on one line.
pub(super) fn with_strings_joined(text: &str) -> Cow<'_, str> {
    if !text.contains('+') {
        return text.into();
    }
    let mut pieces = text.split('+');
    let mut joined = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let before = joined.trim_end_matches([' ', '\t']).strip_suffix(QUOTES);
        match before.map(str::len).zip(piece.trim_start_matches([' ', '\t']).strip_prefix(QUOTES)) {
            Some((end, inside)) => joined.replace_range(end.., inside),
            None => joined.extend(["+", piece]),
        }
    }
    joined.into()
}

/// The lines that are commented out, each on its own line and without its `#` or `//`. Code leaves a title.
pub(super) fn comments(text: &str) -> String {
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
            comments.extend([if code.is_empty() { "" } else { "---" }, &body[code.len()..]]);
        }
    }
    comments
}

#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    /// That of the text's line on which `rest` begins.
    number: usize,
    /// What stood before the last line: a quotation's `>`, a block comment's `*` or a string's `+`.
    margin: &'a str,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1, margin: "" }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    /// Takes the next line if it is a row of `cols` cells in the clean form. Large rooms are
    /// nearly all such lines, and this is several times quicker than splitting them into words.
    pub fn take_clean_row(&mut self, cols: usize, walls: &mut Vec<bool>) -> bool {
        let Some((row, _)) = self.rest.as_bytes().split_at_checked(2 * cols) else { return false };
        let (pairs, _) = row.as_chunks::<2>();
        // A digit and its gap as one number, which the compiler checks many at a time.
        let is_cell = |pair: [u8; 2], gap| u16::from_le_bytes(pair) | 1 == u16::from_le_bytes([b'1', gap]);
        let clean = is_cell(pairs[cols - 1], b'\n')
            && pairs[..cols - 1].iter().fold(true, |clean, pair| clean & is_cell(*pair, b' '));
        if clean {
            walls.extend(pairs.iter().map(|pair| u16::from_le_bytes(*pair) & 1 == 1));
            self.rest = &self.rest[row.len()..];
            self.number += 1;
        }
        clean
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let (text, bytes) = (self.rest, self.rest.as_bytes());
        let (mut start, mut at) = (0, 0);
        let (mut has_digit, mut is_set_apart) = (false, false);
        loop {
            let rest = &bytes[at..];
            let gap = match rest {
                [] if has_digit => 0,
                [] => return None,
                // Most of a long line is these, which need none of the tests below.
                [b'0'..=b'9', ..] => {
                    has_digit = true;
                    let length = rest.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b' ')).count();
                    let is_whole_line = at == start || rest[..length].trim_ascii_end().contains(&b' ');
                    at += length;
                    // What follows a string of numbers, such as the answer that a test expects, is no part of its line.
                    if !(is_whole_line && text[at..].starts_with(QUOTES)) {
                        continue;
                    }
                    1
                }
                [b'\r', b'\n', ..] => 2,
                [b'\r' | b'\n', ..] => 1,
                [b'#', ..] if has_digit || at == start || !is_case_number(rest) => comment_length(rest),
                [b'/', b'/', ..] if has_digit || !bytes[..at].ends_with(b":") => comment_length(rest),
                [b'~', b'~', b'~', ..] => comment_length(rest),
                // An escape in a string, the end of a block comment and an HTML tag each end a line too.
                [b'\\', b'n' | b'r' | b't', ..] | [b'*', b'/', ..] => 2,
                [b'\\', ..] => 1,
                [b'<', b'/' | b'a'..=b'z' | b'A'..=b'Z', ..] if let Some(length) = tag_length(rest) => length,
                [_, ..] => {
                    at += 1;
                    continue;
                }
            };
            let (number, raw) = (self.number, &text[start..at]);
            self.number += usize::from(matches!(rest, [b'\r' | b'\n', ..]));
            if has_digit {
                let body = raw.trim_start_matches([' ', '\t', '>', '*', '+']);
                let margin = raw[..raw.len() - body.len()].trim_matches([' ', '\t', '+']);
                is_set_apart |= margin != self.margin;
                self.margin = margin;
                self.rest = &text[at + gap..];
                return Some(Line::new(number, raw, without_code_after(body), is_set_apart));
            }
            is_set_apart = is_set_apart || is_title(raw);
            at += gap;
            start = at;
        }
    }
}

/// As in `Case #2:`, which begins no comment.
fn is_case_number(text: &[u8]) -> bool {
    let digits = text[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    digits > 0 && text.get(1 + digits) == Some(&b':')
}

/// A whole web page may be on one line, so its own line breaks end a comment too.
fn comment_length(text: &[u8]) -> usize {
    let ends = |at: &usize| matches!(text[*at..], [b'\r' | b'\n', ..] | [b'<', b'/', ..] | [b'<', b'b', b'r', ..]);
    (0..text.len()).find(ends).unwrap_or(text.len())
}

fn is_title(line: &str) -> bool {
    line.starts_with("---") || line.bytes().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
}

fn tag_length(text: &[u8]) -> Option<usize> {
    let end = 1 + text[1..].iter().position(|byte| matches!(byte, b'>' | b'<' | b'\r' | b'\n'))?;
    (text[end] == b'>').then_some(end + 1)
}

/// Code may follow the quote that closes a string of numbers, as in ``1 1 1`.split()``.
fn without_code_after(line: &str) -> &str {
    let is_quote = |byte: u8| QUOTES.contains(&byte.into());
    let is_between = |byte: u8| is_quote(byte) || b" \t,;)".contains(&byte);
    let Some(code) = line.bytes().position(|byte| !byte.is_ascii_digit() && !is_between(byte)) else { return line };
    let gap = line.as_bytes()[..code].iter().rposition(u8::is_ascii_digit).map_or(code, |digit| digit + 1);
    let is_closed = line[gap..code].bytes().any(is_quote) && !line[code..].starts_with([':', '-', '[', ']']);
    if is_closed { &line[..gap] } else { line }
}
