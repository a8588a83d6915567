//! The rows under a header.

use super::header::Header;
use super::line::Line;
use super::lines::Lines;
use super::{Problem, ReadError};
use crate::rules::Room;

/// Reads the rows that `header` announces.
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
        for cell in line.cells() {
            walls.push(cell.wall()?);
        }
        if line.width() != cols {
            return Err(if is_block(top, cols, rows) {
                header.size_line().error(Problem::SizeExchanged { rows, cols })
            } else {
                line.error(Problem::RowLength { found: line.width(), expected: cols })
            });
        }
    }
    header.room(walls)
}

/// Whether five numbers are a header, and not a note. The first row may be the faulty one.
pub(super) fn rows_follow(header: Header, mut lines: Lines) -> bool {
    let cols = header.size().map_or(0, |(_, cols)| cols);
    let is_row = |line: Line| line.resembles_row() || (line.is_binary() && line.width() == cols);
    std::iter::from_fn(|| next_row(&mut lines, cols)).take(2).any(is_row)
}

/// Skips labels. There is no next row once an answer or another room begins.
fn next_row<'a>(lines: &mut Lines<'a>, cols: usize) -> Option<Line<'a>> {
    loop {
        let line = lines.next()?;
        let width = line.width();
        if width == cols && line.is_binary() {
            return Some(line);
        }
        if width != cols && !line.is_binary() && Header::begins_at(line, lines) {
            return None;
        }
        if line.is_plain() {
            let is_answer = line.word_count == 1 && width != cols && width + 1 < cols.max(4);
            return (!is_answer || lines.peek().is_some_and(Line::is_binary)).then_some(line);
        }
        let tail = line.after_label();
        if tail.is_binary() && tail.word_count == cols && cols > 1 {
            return Some(tail);
        }
        if line.good_cells() >= 2 && (2 * line.good_cells() > width || width == cols) {
            return Some(line);
        }
    }
}

/// Whether the next lines are exactly `rows` rows of `cols` cells.
pub(super) fn is_block(lines: Lines, rows: usize, cols: usize) -> bool {
    let fits = |line: &Line| line.is_binary() && line.width() == cols;
    lines.skip_while(|line| !line.is_plain()).take_while(fits).take(rows + 1).count() == rows
}

/// Reads a grid that has no header, if its rows are all alike.
pub(super) fn bare(lines: Lines) -> Option<Problem> {
    let mut lines = lines.peekable();
    let cols = lines.peek()?.width();
    let mut walls = Vec::new();
    for line in lines.take_while(|line| line.is_binary()) {
        if line.width() != cols || cols.max(1 + walls.len() / cols) > Room::MAX_SIDE {
            return None;
        }
        walls.extend(line.cells().map(|cell| cell.text == "1"));
    }
    (cols > 1 && walls.len() > cols).then_some(Problem::NoHeader { cols, walls })
}
