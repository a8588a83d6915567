//! A learner's source, coloured and cut to what a window can lay out.

use crate::judge::code::colouring::{ColouredLine, coloured};
use crate::judge::source::Source;
use crate::words::text::{clip, printable};
use std::sync::Arc;

/// The most lines, and the most characters of a line, that are laid out.
const MOST_LINES: usize = 400;
const LONGEST_LINE: usize = 300;

pub struct Listing {
    pub source: Arc<Source>,
    /// The lines on show, each with its number.
    pub lines: Vec<(usize, ColouredLine)>,
    /// The number of lines in the whole source.
    pub line_count: usize,
}

impl Listing {
    /// Colours the source. Of a very long program, it keeps only the lines round `wanted_line`.
    pub fn new(source: Arc<Source>, wanted_line: usize) -> Self {
        let line_count = source.text.lines().count();
        let skipped = wanted_line.saturating_sub(MOST_LINES / 2).min(line_count.saturating_sub(MOST_LINES));
        let shown = source.text.lines().skip(skipped).take(MOST_LINES);
        let text: String = shown.map(|line| displayable(line) + "\n").collect();
        let lines = (skipped + 1..).zip(coloured(&text, source.language)).collect();
        Self { source, lines, line_count }
    }
}

/// Cuts a long line, expands its tabs, and replaces the characters that cannot be shown.
fn displayable(line: &str) -> String {
    printable(&clip(line.trim_end(), LONGEST_LINE).replace('\t', "    "))
}
