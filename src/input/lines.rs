//! Splits a text into the lines that hold digits, without the quoting, markup and comments round them.

use super::line::Line;

pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];

/// An iterator over the lines that hold digits.
///
/// It stores no lines, so memory does not grow with their number. A clone is a cheap bookmark, with which the
/// reader looks ahead and goes back.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    /// The text that has not been read yet.
    rest: &'a str,
    /// The line number at which `rest` begins.
    number: usize,
    /// What stood at the left of the previous line, such as a quotation's `>` or a block comment's `*`.
    margin: &'a str,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1, margin: "" }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    /// Takes the next line and adds its cells to `walls`, if it is a row of `cols` cells in the clean form.
    /// Returns whether it was.
    ///
    /// Large rooms are nearly all such lines, and this is several times quicker than splitting them into words.
    pub fn take_clean_row(&mut self, cols: usize, walls: &mut Vec<bool>) -> bool {
        let Some((row, _)) = self.rest.as_bytes().split_at_checked(2 * cols) else { return false };
        // Each cell is a pair of bytes: a digit, and then a space or the line break. A pair is compared as one number,
        // after setting the lowest bit, which turns the digit 0 into 1.
        let (pairs, _) = row.as_chunks::<2>();
        let is_cell = |pair: [u8; 2], gap| u16::from_le_bytes(pair) | 1 == u16::from_le_bytes([b'1', gap]);
        // Unlike `all`, this fold never stops early, so the compiler can check many pairs at a time.
        let is_clean = is_cell(pairs[cols - 1], b'\n')
            && pairs[..cols - 1].iter().fold(true, |is_clean, pair| is_clean & is_cell(*pair, b' '));
        if is_clean {
            walls.extend(pairs.iter().map(|pair| u16::from_le_bytes(*pair) & 1 == 1));
            self.rest = &self.rest[row.len()..];
            self.number += 1;
        }
        is_clean
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let text = self.rest;
        let bytes = text.as_bytes();
        // The line so far is `text[start..at]`.
        let mut start = 0;
        let mut at = 0;
        let mut has_digit = false;
        let mut is_set_apart = false;
        loop {
            let rest = &bytes[at..];
            // Each arm either moves on within the line, or gives the length in bytes of whatever ends the line.
            let ending_length = match rest {
                [] if has_digit => 0,
                [] => return None,
                // Most of a long line is digits and spaces. Skip them together, without the tests below.
                [b'0'..=b'9', ..] => {
                    has_digit = true;
                    let length = rest.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b' ')).count();
                    let is_whole_line = at == start || rest[..length].trim_ascii_end().contains(&b' ');
                    at += length;
                    // The quote that closes a string of numbers ends the line. What follows, such as the answer that
                    // a test expects, is not part of the row.
                    if !(is_whole_line && text[at..].starts_with(QUOTES)) {
                        continue;
                    }
                    1
                }
                [b'\r', b'\n', ..] => 2,
                [b'\r' | b'\n', ..] => 1,
                // A comment ends the line, but neither `Case #2:` nor `https://` begins a comment.
                [b'#', ..] if has_digit || at == start || !is_case_number(rest) => comment_length(rest),
                [b'/', b'/', ..] if has_digit || !bytes[..at].ends_with(b":") => comment_length(rest),
                // Markdown's code fence is skipped like a comment.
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
            let raw = &text[start..at];
            let number = self.number;
            if matches!(rest, [b'\r' | b'\n', ..]) {
                self.number += 1;
            }
            if has_digit {
                let body = raw.trim_start_matches([' ', '\t', '>', '*', '+']);
                let margin = raw[..raw.len() - body.len()].trim_matches([' ', '\t', '+']);
                is_set_apart |= margin != self.margin;
                self.margin = margin;
                self.rest = &text[at + ending_length..];
                return Some(Line::new(number, raw, without_trailing_code(body), is_set_apart));
            }
            is_set_apart = is_set_apart || is_title(raw);
            at += ending_length;
            start = at;
        }
    }
}

/// Tests whether the `#` at the start of `text` is followed by digits and a colon, as in `Case #2:`.
fn is_case_number(text: &[u8]) -> bool {
    let digits = text[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    digits > 0 && text.get(1 + digits) == Some(&b':')
}

/// Returns the length of the comment at the start of `text`.
///
/// A whole web page may be on one line, so `<br>` or a closing tag ends a comment, as a line break does.
fn comment_length(text: &[u8]) -> usize {
    let is_end = |at: &usize| matches!(text[*at..], [b'\r' | b'\n', ..] | [b'<', b'/', ..] | [b'<', b'b', b'r', ..]);
    (0..text.len()).find(is_end).unwrap_or(text.len())
}

/// Tests whether a line without digits separates what is above it from what is below: it has words, or is `---`.
fn is_title(line: &str) -> bool {
    line.starts_with("---") || line.bytes().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
}

/// Returns the length of the HTML tag at the start of `text`, or `None` if no `>` closes it on this line.
fn tag_length(text: &[u8]) -> Option<usize> {
    let end = 1 + text[1..].iter().position(|byte| matches!(byte, b'>' | b'<' | b'\r' | b'\n'))?;
    if text[end] == b'>' { Some(end + 1) } else { None }
}

/// Removes any code that follows the closing quote of a string of numbers, as in ``1 1 1`.split()``.
fn without_trailing_code(line: &str) -> &str {
    let is_quote = |byte: u8| QUOTES.contains(&byte.into());
    let is_punctuation = |byte: u8| is_quote(byte) || b" \t,;)".contains(&byte);
    let Some(code_start) = line.bytes().position(|byte| !byte.is_ascii_digit() && !is_punctuation(byte)) else {
        return line;
    };
    let Some(last_digit) = line.as_bytes()[..code_start].iter().rposition(u8::is_ascii_digit) else { return line };
    let has_closing_quote = line[last_digit + 1..code_start].bytes().any(is_quote);
    // These signs belong to data: a key's colon, a negative number, or a list of quoted cells.
    let is_more_data = line[code_start..].starts_with([':', '-', '[', ']']);
    if has_closing_quote && !is_more_data { &line[..=last_digit] } else { line }
}
