//! One line as words, and what it looks like.

use super::{Excerpt, Problem, ReadError};

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// A title, or a change of margin, stands between it and the line before.
    pub is_set_apart: bool,
    pub word_count: usize,
    pub number_count: usize,
    /// The words that are 0 or 1.
    cell_count: usize,
    text: &'a str,
    /// `text` with what surrounds it, for an error to show.
    raw: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, raw: &'a str, text: &'a str, is_set_apart: bool) -> Self {
        let mut line = Self { number, is_set_apart, word_count: 0, number_count: 0, cell_count: 0, text, raw };
        for word in split(text) {
            line.word_count += 1;
            let is_cell = matches!(word.as_bytes(), [b'0' | b'1']);
            line.cell_count += usize::from(is_cell);
            line.number_count += usize::from(is_cell || is_number(word));
        }
        line
    }

    pub fn words(self) -> impl Iterator<Item = Word<'a>> {
        split(self.text).map(move |text| Word { line: self, text })
    }

    pub fn numbers(self) -> impl Iterator<Item = Word<'a>> {
        self.words().filter(|word| is_number(word.text))
    }

    /// Whether it holds numbers and nothing else.
    pub fn is_plain(self) -> bool {
        self.number_count == self.word_count && self.word_count > 0
    }

    pub fn only_word(self) -> Option<&'a str> {
        if self.word_count == 1 { split(self.text).next() } else { None }
    }

    /// The line without a leading label such as `board =`.
    pub fn after_label(self) -> Self {
        let label = if self.is_plain() { None } else { self.text.bytes().rposition(ends_label) };
        label.map_or(self, |end| Self::new(self.number, self.raw, &self.text[end + 1..], self.is_set_apart))
    }

    /// The line with its label, if that was taken off.
    pub fn whole(self) -> Self {
        Self::new(self.number, self.raw, self.raw, self.is_set_apart)
    }

    /// The line read as a row: its words, or the characters of a row typed without spaces.
    pub fn cells(self) -> impl Iterator<Item = Word<'a>> {
        let is_packed = self.word_count == 1;
        let cells = split(self.text).flat_map(move |word| word.split_inclusive(move |_| is_packed));
        cells.map(move |text| Word { line: self, text })
    }

    pub fn width(self) -> usize {
        self.only_word().map_or(self.word_count, |word| word.chars().count())
    }

    /// How many of its cells are 0 or 1.
    pub fn good_cells(self) -> usize {
        let packed = |word: &str| word.bytes().filter(|byte| matches!(byte, b'0' | b'1')).count();
        self.only_word().map_or(self.cell_count, packed)
    }

    /// Zeros and ones, all spaced or all packed. `11 10` is a size.
    pub fn is_binary(self) -> bool {
        self.good_cells() == self.width() && self.word_count > 0
    }

    /// Mostly zeros and ones, as a row is even with a slip in it. A table of directions is short, and holds -1.
    pub fn resembles_row(self) -> bool {
        let is_table = || self.word_count <= 20 && split(self.text).any(|word| word == "-1");
        self.good_cells() >= 3 && 2 * self.good_cells() > self.width() && !is_table()
    }

    pub fn error(self, problem: Problem) -> ReadError {
        Word { line: self, text: self.text.trim() }.error(problem)
    }
}

/// A label ends at `:` or `=` even with no space after it.
fn split(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = &text[text.bytes().position(|byte| !is_separator(byte))?..];
        let end = text.bytes().position(|byte| is_separator(byte) || ends_label(byte));
        let end = end.map_or(text.len(), |end| end + usize::from(ends_label(text.as_bytes()[end])));
        let (word, rest) = text.split_at(end);
        text = rest;
        Some(word)
    })
}

fn is_separator(byte: u8) -> bool {
    const DOS_END_OF_FILE: u8 = 0x1a;
    matches!(byte, b' ' | b'\t'..=b'\r' | DOS_END_OF_FILE)
        || matches!(byte, b',' | b';' | b'|' | b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'"' | b'\'' | b'`')
}

fn ends_label(byte: u8) -> bool {
    matches!(byte, b':' | b'=')
}

fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub line: Line<'a>,
    pub text: &'a str,
}

impl Word<'_> {
    /// The value of one of a line's [numbers](Line::numbers).
    pub fn value(self) -> Result<u64, ReadError> {
        if self.text.starts_with('-') {
            return Err(self.error(Problem::Negative));
        }
        self.text.parse::<u32>().map(u64::from).map_err(|_| self.error(Problem::Overflow))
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
        let start = self.text.as_ptr().addr().saturating_sub(self.line.raw.as_ptr().addr());
        let excerpt = Excerpt::new(self.line.number, self.line.raw, start..start + self.text.len());
        ReadError { problem, excerpt: Some(Box::new(excerpt)) }
    }
}
