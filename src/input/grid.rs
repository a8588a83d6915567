//! Reads cells that are written with one row on each line.

use super::header::Header;
use super::line::Line;
use super::lines::Lines;
use super::{Problem, ReadError};
use crate::rules::Room;

/// Reads the rows that `header` announces, and returns the room.
pub(super) fn take(header: Header, lines: &mut Lines) -> Result<Room, ReadError> {
    let (rows, cols) = header.size()?;
    let from_first_row = lines.clone();
    let mut walls = Vec::new();
    for rows_read in 0..rows {
        if lines.take_clean_row(cols, &mut walls) {
            continue;
        }
        let Some(line) = next_row(lines, cols) else {
            return Err(header.size_line().error(Problem::TooFewRows { found: rows_read, expected: rows }));
        };
        for cell in line.cells() {
            walls.push(cell.parse_cell()?);
        }
        if line.width() != cols {
            if has_size(from_first_row, cols, rows) {
                return Err(header.size_line().error(Problem::SizeExchanged { rows, cols }));
            }
            return Err(line.error(Problem::RowLength { found: line.width(), expected: cols }));
        }
    }
    header.room(walls)
}

/// Tests whether rows follow `header`. If none do, its five numbers are only a note.
///
/// It looks at two lines, because the first row may be the faulty one.
pub(super) fn rows_follow(header: Header, mut lines: Lines) -> bool {
    let cols = header.size().map_or(0, |(_, cols)| cols);
    for _ in 0..2 {
        let Some(line) = next_row(&mut lines, cols) else { return false };
        if line.resembles_row() || is_valid_row(line, cols) {
            return true;
        }
    }
    false
}

fn is_valid_row(line: Line, cols: usize) -> bool {
    line.width() == cols && line.is_zeros_and_ones()
}

/// Returns the next line that was meant as a row, even a faulty one, and skips titles.
///
/// Returns `None` at the end of the text, at an answer, or where another room begins.
fn next_row<'a>(lines: &mut Lines<'a>, cols: usize) -> Option<Line<'a>> {
    loop {
        let line = lines.next()?;
        let width = line.width();
        if width == cols && line.is_zeros_and_ones() {
            return Some(line);
        }
        if width != cols && !line.is_zeros_and_ones() && Header::begins_at(line, lines) {
            return None;
        }
        if line.is_all_numbers() {
            // A lone number is an answer if it has one or two digits, or is too short to be a packed row that has
            // lost a cell. But if more rows follow, it is a faulty row after all.
            let is_short = width <= 2 || width + 1 < cols;
            let looks_like_answer = line.word_count == 1 && width != cols && is_short;
            if looks_like_answer && !lines.peek().is_some_and(Line::is_zeros_and_ones) {
                return None;
            }
            return Some(line);
        }
        let unlabelled = line.after_label();
        if unlabelled.is_zeros_and_ones() && unlabelled.word_count == cols && cols > 1 {
            return Some(unlabelled);
        }
        // The line has other words too. It is a row with a typo if enough of it is cells, and otherwise a title.
        let valid = line.valid_cell_count();
        if valid >= 2 && (2 * valid > width || width == cols) {
            return Some(line);
        }
    }
}

/// Tests whether the next lines, after any titles, are exactly `rows` rows of `cols` cells.
pub(super) fn has_size(lines: Lines, rows: usize, cols: usize) -> bool {
    let after_titles = lines.skip_while(|line| !line.is_all_numbers());
    let valid_rows = after_titles.take_while(|line| is_valid_row(*line, cols));
    valid_rows.take(rows + 1).count() == rows
}

/// Reads a grid that has no header, and returns it as [`Problem::NoHeader`].
///
/// Returns `None` if its rows differ in length, or if it is smaller than 2 × 2 or too large.
pub(super) fn read_headerless(lines: Lines) -> Option<Problem> {
    let cols = lines.peek()?.width();
    let mut rows = 0;
    let mut walls = Vec::new();
    for line in lines.take_while(|line| line.is_zeros_and_ones()) {
        rows += 1;
        if line.width() != cols || cols.max(rows) > Room::MAX_SIDE {
            return None;
        }
        walls.extend(line.cells().map(|cell| cell.text == "1"));
    }
    if rows < 2 || cols < 2 {
        return None;
    }
    Some(Problem::NoHeader { cols, walls })
}
