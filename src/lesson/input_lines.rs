//! The lines of a starter file that read the input, and the stages in which the course runs them.

use super::solution::SolutionLanguage;
use std::ops::RangeInclusive;

/// How much of the input has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum ReadSoFar {
    #[default]
    Nothing,
    Size,
    Start,
    FirstRow,
    Everything,
}

impl ReadSoFar {
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Nothing => Some(Self::Size),
            Self::Size => Some(Self::Start),
            Self::Start => Some(Self::FirstRow),
            Self::FirstRow => Some(Self::Everything),
            Self::Everything => None,
        }
    }

    /// Returns the stage that reads the input's line with this index.
    pub fn of_input_line(index: usize) -> Self {
        match index {
            0 => Self::Size,
            1 => Self::Start,
            2 => Self::FirstRow,
            _ => Self::Everything,
        }
    }

    /// Returns the numbers of the starter's lines that this stage runs.
    pub fn code_lines(self, language: SolutionLanguage) -> RangeInclusive<usize> {
        let [size, start, first_row, other_rows] = match language {
            SolutionLanguage::Python => [1..=1, 2..=2, 3..=5, 4..=5],
            SolutionLanguage::Cpp => [8..=8, 8..=8, 9..=11, 9..=11],
            SolutionLanguage::Java => [5..=6, 7..=8, 9..=12, 10..=12],
        };
        match self {
            Self::Nothing => 0..=0,
            Self::Size => size,
            Self::Start => start,
            Self::FirstRow => first_row,
            Self::Everything => other_rows,
        }
    }
}

/// Returns the starter's lines that read the input, each with its number, and without their common indentation.
pub fn reading_lines(language: SolutionLanguage) -> impl Iterator<Item = (usize, &'static str)> {
    let first = *ReadSoFar::Size.code_lines(language).start();
    let last = *ReadSoFar::Everything.code_lines(language).end();
    let lines: Vec<_> = (1..).zip(language.starter().lines()).take(last).skip(first - 1).collect();
    let indentation = lines[0].1.len() - lines[0].1.trim_start().len();
    lines.into_iter().map(move |(number, line)| (number, &line[indentation..]))
}
