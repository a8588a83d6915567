//! Splits one line into words, and says what the line looks like.

use super::error::clip_printable;
use super::{LineExcerpt, Problem, ReadError};

/// A line that holds a digit, with counts of its words.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// The line's number in the text, counting from 1.
    pub number: usize,
    /// Whether a title, or a change of margin, separates this line from the one before.
    pub is_set_apart: bool,
    pub word_count: usize,
    /// How many of the words are integers.
    pub number_count: usize,
    /// How many of the words are `0` or `1`.
    zero_or_one_count: usize,
    /// The part of `raw` that is split into words.
    text: &'a str,
    /// The line with its margin, label and trailing code, for an error to show.
    raw: &'a str,
}

impl<'a> Line<'a> {
    /// Counts the words of `text`, which must be a slice of `raw`.
    pub fn new(number: usize, raw: &'a str, text: &'a str, is_set_apart: bool) -> Self {
        let mut line = Self { number, is_set_apart, word_count: 0, number_count: 0, zero_or_one_count: 0, text, raw };
        for word in split_words(text) {
            line.word_count += 1;
            if is_zero_or_one(word) {
                line.zero_or_one_count += 1;
                line.number_count += 1;
            } else if is_number(word) {
                line.number_count += 1;
            }
        }
        line
    }

    pub fn words(self) -> impl Iterator<Item = Word<'a>> {
        split_words(self.text).map(move |text| Word { line: self, text })
    }

    pub fn numbers(self) -> impl Iterator<Item = Word<'a>> {
        self.words().filter(|word| is_number(word.text))
    }

    /// Tests whether the line holds numbers and nothing else.
    pub fn is_all_numbers(self) -> bool {
        self.number_count == self.word_count && self.word_count > 0
    }

    /// Returns the line's word, if it has exactly one.
    pub fn only_word(self) -> Option<&'a str> {
        if self.word_count == 1 { split_words(self.text).next() } else { None }
    }

    /// Returns what follows the line's last label, such as `board =`, or the whole line if it has no label.
    pub fn after_label(self) -> Self {
        if self.is_all_numbers() {
            return self;
        }
        let Some(label_end) = self.text.bytes().rposition(ends_label) else { return self };
        Self::new(self.number, self.raw, &self.text[label_end + 1..], self.is_set_apart)
    }

    /// Returns the whole line, with any label that [`Self::after_label`] took off.
    pub fn with_label(self) -> Self {
        Self::new(self.number, self.raw, self.raw, self.is_set_apart)
    }

    /// Reads the line as a row. Its cells are its words, or the characters of its only word.
    pub fn cells(self) -> impl Iterator<Item = Word<'a>> {
        let is_packed = self.word_count == 1;
        // A packed row is split after every character, and the words of any other row are left whole.
        let cells = split_words(self.text).flat_map(move |word| word.split_inclusive(move |_| is_packed));
        cells.map(move |text| Word { line: self, text })
    }

    /// Counts the line's [cells](Self::cells).
    pub fn width(self) -> usize {
        match self.only_word() {
            Some(packed) => packed.chars().count(),
            None => self.word_count,
        }
    }

    /// Counts the line's cells that are 0 or 1.
    pub fn valid_cell_count(self) -> usize {
        match self.only_word() {
            Some(packed) => packed.bytes().filter(|byte| matches!(byte, b'0' | b'1')).count(),
            None => self.zero_or_one_count,
        }
    }

    /// Tests whether every cell is 0 or 1. That is true of `1 1 1 0` and `1110`, but not of the size `11 10`.
    pub fn is_zeros_and_ones(self) -> bool {
        self.valid_cell_count() == self.width() && self.word_count > 0
    }

    /// Tests whether the line is mostly zeros and ones, as a row is even with a typo in it.
    pub fn resembles_row(self) -> bool {
        const FEWEST_VALID_CELLS: usize = 3;
        let valid = self.valid_cell_count();
        valid >= FEWEST_VALID_CELLS && 2 * valid > self.width() && !self.is_direction_table()
    }

    /// Tests whether the line is short and holds -1, like a program's `dr = [-1, 0, 1, 0]`.
    fn is_direction_table(self) -> bool {
        const MOST_WORDS: usize = 20;
        self.word_count <= MOST_WORDS && split_words(self.text).any(|word| word == "-1")
    }

    /// Makes an error that points to the whole line.
    pub fn error(self, problem: Problem) -> ReadError {
        Word { line: self, text: self.text.trim() }.error(problem)
    }
}

/// Splits a text at its separators. A label's `:` or `=` also ends a word, and stays part of that word.
fn split_words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let start = text.bytes().position(|byte| !is_separator(byte))?;
        text = &text[start..];
        let length = match text.bytes().position(|byte| is_separator(byte) || ends_label(byte)) {
            Some(end) if ends_label(text.as_bytes()[end]) => end + 1,
            Some(end) => end,
            None => text.len(),
        };
        let (word, rest) = text.split_at(length);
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

pub(super) fn is_zero_or_one(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0' | b'1'])
}

fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// A word or a cell. It keeps its line, so that an error can point to it.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub line: Line<'a>,
    pub text: &'a str,
}

impl Word<'_> {
    /// Parses one of a line's [numbers](Line::numbers). Fails if it is negative, or does not fit in 32 bits.
    pub fn parse_number(self) -> Result<u64, ReadError> {
        if self.text.starts_with('-') {
            return Err(self.error(Problem::Negative));
        }
        self.text.parse::<u32>().map(u64::from).map_err(|_| self.error(Problem::Overflow))
    }

    /// Parses a cell. Returns `true` for a wall, and `false` for floor.
    pub fn parse_cell(self) -> Result<bool, ReadError> {
        const MOST_QUOTED_CHARS: usize = 12;
        match self.text {
            "0" => Ok(false),
            "1" => Ok(true),
            "2" => Err(self.error(Problem::CleanedCell)),
            text => Err(self.error(Problem::BadCell { text: clip_printable(text.chars(), MOST_QUOTED_CHARS) })),
        }
    }

    /// Makes an error that points to this word.
    pub fn error(self, problem: Problem) -> ReadError {
        // The word is a slice of the raw line, so their addresses give its offset.
        let start = self.text.as_ptr().addr().saturating_sub(self.line.raw.as_ptr().addr());
        let excerpt = LineExcerpt::new(self.line.number, self.line.raw, start..start + self.text.len());
        ReadError { problem, excerpt: Some(Box::new(excerpt)) }
    }
}
