//! Text as lines of words. Nothing is stored, so memory does not grow with the number of lines.

use super::{Excerpt, Problem, ReadError};
use std::ops::Range;

/// The lines that hold something besides separators, comments and code fences.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0 }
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
        while !self.rest.is_empty() {
            let end = self.rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
            let (raw, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
            self.number += 1;
            let line = Line { number: self.number, raw, text: without_comment(raw) };
            if line.words().next().is_some() {
                return Some(line);
            }
        }
        None
    }
}

fn without_comment(line: &str) -> &str {
    if !line.bytes().any(|byte| matches!(byte, b'#' | b'/' | b'~' | b'`')) {
        return line;
    }
    let comment = ["#", "//", "~~~"].iter().filter_map(|mark| line.find(mark)).min();
    let text = &line[..comment.unwrap_or(line.len())];
    // A fence may be followed by a language's name, but one that holds a number is a room's line.
    let fence = text.trim_start().strip_prefix("```");
    if fence.is_some_and(|name| !name.starts_with(|c: char| c.is_ascii_digit())) { "" } else { text }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ';' | '|' | '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'' | '`')
        // Zero-width characters from web pages, a second file's byte-order mark, and DOS's end of file.
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' | '，')
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    raw: &'a str,
    text: &'a str,
}

impl<'a> Line<'a> {
    /// A label ends at `:` or `=` even with no space after it.
    pub fn words(self) -> impl Iterator<Item = Word<'a>> + Clone {
        self.text
            .split(is_separator)
            .flat_map(|text| text.split_inclusive([':', '=', '：']))
            .map(move |text| Word { line: self, text })
    }

    pub fn numbers(self) -> impl Iterator<Item = Word<'a>> + Clone {
        self.words().filter(|word| word.is_number())
    }

    /// Whether it holds numbers and nothing else.
    pub fn is_plain(self) -> bool {
        self.words().all(Word::is_number)
    }

    /// Whether it could be a row: zeros and ones, all spaced or all packed. `11 10` is a size.
    pub fn is_binary(self) -> bool {
        self.cells().all(Word::is_cell)
    }

    pub fn only_word(self) -> Option<Word<'a>> {
        let mut words = self.words();
        words.next().filter(|_| words.next().is_none())
    }

    /// The line without a leading label such as `board =`.
    pub fn after_label(self) -> Self {
        let label = self.text.char_indices().rfind(|(_, c)| matches!(c, ':' | '='));
        Self { text: &self.text[label.map_or(0, |(at, _)| at + 1)..], ..self }
    }

    /// The line read as a row: its words, or the characters of a row typed without spaces.
    pub fn cells(self) -> impl Iterator<Item = Word<'a>> + Clone {
        let packed = self.only_word().is_some();
        self.words()
            .flat_map(move |word| word.text.split_inclusive(move |_| packed).map(move |text| Word { text, ..word }))
    }

    pub fn error(self, problem: Problem) -> ReadError {
        Word { line: self, text: self.text.trim() }.error(problem)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub line: Line<'a>,
    pub text: &'a str,
}

impl Word<'_> {
    pub fn is_number(self) -> bool {
        let digits = self.text.strip_prefix(['-', '−']).unwrap_or(self.text);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// The value of a word that [is a number](Self::is_number).
    pub fn value(self) -> Result<u64, ReadError> {
        if self.text.starts_with(['-', '−']) {
            return Err(self.error(Problem::Negative));
        }
        self.text.parse::<u32>().map(u64::from).map_err(|_| self.error(Problem::Overflow))
    }

    pub fn is_cell(self) -> bool {
        matches!(self.text, "0" | "1")
    }

    /// Whether the word, read as a cell, is a wall.
    pub fn wall(self) -> Result<bool, ReadError> {
        match self.text {
            "0" => Ok(false),
            "1" => Ok(true),
            "2" => Err(self.error(Problem::CleanedCell)),
            text => Err(self.error(Problem::BadCell { text: super::error::clip(text.chars(), 12) })),
        }
    }

    pub fn error(self, problem: Problem) -> ReadError {
        let excerpt = Excerpt::new(self.line.number, self.line.raw, self.span());
        ReadError { problem, excerpt: Some(Box::new(excerpt)) }
    }

    fn span(self) -> Range<usize> {
        let start = self.text.as_ptr().addr().saturating_sub(self.line.raw.as_ptr().addr());
        start..start + self.text.len()
    }
}
