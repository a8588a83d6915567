//! The rows under a header.

use super::header::Header;
use super::lines::{Line, Lines};
use super::{Problem, ReadError};
use crate::rules::Room;

/// Reads the rows that `header` announces, and makes sure that no more follow.
pub(super) fn take(header: Header, lines: &mut Lines) -> Result<Room, ReadError> {
    let (rows, cols) = header.size()?;
    let top = lines.clone();
    let mut walls = Vec::new();
    for found in 0..rows {
        if lines.take_clean_row(cols, &mut walls) {
            continue;
        }
        let too_few = || header.size_line().error(Problem::TooFewRows { found, expected: rows });
        let line = next_row(lines, cols).ok_or_else(too_few)?;
        let before = walls.len();
        for cell in line.cells() {
            walls.push(cell.wall()?);
        }
        let found = walls.len() - before;
        if found != cols {
            return Err(if is_block(top, cols, rows) {
                header.size_line().error(Problem::SizeExchanged { rows, cols })
            } else {
                line.error(Problem::RowLength { found, expected: cols })
            });
        }
    }
    match lines.peek() {
        Some(line) if is_left_over(line, rows, cols) && Header::take(&mut lines.clone()).is_none() => {
            Err(line.error(Problem::ExtraRow { expected: rows }))
        }
        _ => header.room(walls),
    }
}

/// Skips labels. There is no next row once an answer or another room begins.
fn next_row<'a>(lines: &mut Lines<'a>, cols: usize) -> Option<Line<'a>> {
    loop {
        let here = lines.clone();
        let line = lines.next()?;
        let count = line.cells().count();
        if line.is_binary() && count == cols {
            return Some(line);
        }
        if count != cols && !line.is_binary() && Header::take(&mut here.clone()).is_some() {
            return None;
        }
        let tail = line.after_label();
        if line.is_plain() {
            let is_answer = line.only_word().is_some() && count != cols && count + 1 < cols.max(4);
            return (!is_answer || lines.peek().is_some_and(Line::is_binary)).then_some(line);
        } else if tail.is_binary() && tail.words().count() == cols && cols > 1 {
            return Some(tail);
        } else if is_mistyped_row(line, count, cols) {
            return Some(line);
        }
    }
}

/// A line with a stray letter in it is still a row if most of it is zeros and ones.
fn is_mistyped_row(line: Line, count: usize, cols: usize) -> bool {
    let cells = line.cells().filter(|cell| cell.text.starts_with(['0', '1'])).count();
    cells >= 2 && (2 * cells > count || count == cols)
}

/// Whether the next lines are exactly `rows` rows of `cols` cells.
pub(super) fn is_block(lines: Lines, rows: usize, cols: usize) -> bool {
    let fits = |line: &Line| line.is_binary() && line.cells().count() == cols;
    lines.skip_while(|line| !line.is_plain()).take_while(fits).take(rows + 1).count() == rows
}

/// A lone number after a grid is its answer, unless it is as long as a row or too large to be one.
fn is_left_over(line: Line, rows: usize, cols: usize) -> bool {
    let is_answer = line.only_word().is_some_and(|word| {
        let possible = word.text.parse().is_ok_and(|answer: usize| answer <= rows * cols);
        word.text.len() != cols && (possible || word.text.len() < 3)
    });
    line.is_binary() && !is_answer
}

/// Reads a grid that has no header, if its rows are all alike.
pub(super) fn bare(lines: Lines) -> Option<Problem> {
    let cols = lines.peek()?.cells().count();
    let mut walls = Vec::new();
    for line in lines.take_while(|line| line.is_binary()) {
        walls.extend(line.cells().map(|cell| cell.text == "1"));
        if line.cells().count() != cols || cols.max(walls.len() / cols) > Room::MAX_SIDE {
            return None;
        }
    }
    (cols > 1 && walls.len() > cols).then_some(Problem::NoHeader { cols, walls })
}
