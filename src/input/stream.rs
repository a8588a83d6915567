//! Reads a room as `scanf` would: 5 + N × M numbers, whatever lines they are on.

use super::header::{self, Header};
use super::line::Line;
use super::lines::Lines;
use super::{Problem, ReadError, grid};
use crate::rules::Room;

/// Counting stops once there are this many numbers too many, since going on would only take time.
const MOST_SURPLUS_NUMBERS: usize = 100;

/// Tests whether a stream follows `header`: either one cell on each line, or several rows on one line.
///
/// Any other layout must be read as a grid, even if the count of numbers fits.
pub(super) fn follows(header: Header, lines: &Lines) -> bool {
    let Ok((rows, cols)) = header.size() else { return false };
    let mut unlabelled = lines.clone().map(Line::after_label);
    let Some(first) = unlabelled.next() else { return false };
    if !first.is_all_numbers() {
        return false;
    }
    let has_one_cell_a_line = first.width() == 1
        && first.is_zeros_and_ones()
        && cols > 1
        && unlabelled.next().is_some_and(|second| second.word_count == 1);
    let has_several_rows_a_line = first.word_count >= 2 * cols && rows > 1 && first.resembles_row();
    if !has_one_cell_a_line && !has_several_rows_a_line {
        return false;
    }
    // A grid whose N and M are exchanged can look like either layout.
    let is_size_exchanged = rows != cols && grid::has_size(lines.clone(), cols, rows);
    !is_size_exchanged
}

/// Tests whether a stream could begin at `line`, which is not a whole header. `rest` holds the lines after it.
pub(super) fn may_begin_at(line: Line, rest: &Lines, is_first_room: bool) -> bool {
    let line = line.after_label();
    if !line.is_all_numbers() {
        return false;
    }
    if line.word_count == 1 {
        // Answers that stand before a room could add up with that room's numbers to make a false one.
        return !header_follows_lone_numbers(rest.clone());
    }
    if line.is_zeros_and_ones() {
        // Zeros and ones are more likely a grid without its header than a 1 × 1 room, unless the text has no more.
        return is_first_room && rest.peek().is_none();
    }
    if line.word_count == 2 {
        // A size with rows straight under it lacks its start, even if the numbers add up.
        return !begins_with_two_rows(rest.clone());
    }
    true
}

/// Tests whether a header begins after the next lone numbers, before those and the one already read make five.
fn header_follows_lone_numbers(mut lines: Lines) -> bool {
    let longer_line = lines.by_ref().take(header::NUMBER_COUNT - 1).find(|line| line.word_count > 1);
    longer_line.is_some_and(|line| Header::begins_at(line, &lines))
}

fn begins_with_two_rows(mut lines: Lines) -> bool {
    let Some(first) = lines.next() else { return false };
    first.is_zeros_and_ones() && first.width() > 1 && lines.next().is_some_and(Line::is_zeros_and_ones)
}

/// Reads a room, header and all, that starts on the next line and ends at the end of a line.
///
/// Returns `Ok(None)` if fewer than five numbers follow.
pub(super) fn take(lines: &mut Lines) -> Result<Option<Room>, ReadError> {
    let number_lines = lines.clone().map(Line::after_label).take_while(|line| line.is_all_numbers());
    let first_numbers: Vec<_> = number_lines.flat_map(Line::words).take(header::NUMBER_COUNT).collect();
    let Ok(first_numbers) = first_numbers.try_into() else { return Ok(None) };
    let header = Header::new(first_numbers);
    let walls = take_cells(header, lines)?;
    header.room(walls).map(Some)
}

/// Reads a stream's cells. `lines` begins at the header, whose numbers are counted and skipped.
fn take_cells(header: Header, lines: &mut Lines) -> Result<Vec<bool>, ReadError> {
    let (rows, cols) = header.size()?;
    let expected = header::NUMBER_COUNT + rows * cols;
    let mut walls = Vec::new();
    let mut found = 0;
    let mut follows_lone_number = false;
    while found <= expected + MOST_SURPLUS_NUMBERS {
        let mut rest = lines.clone();
        let Some(mut line) = rest.next() else { break };
        // Only the header's lines, and the first line of cells, may have labels.
        if found <= header::NUMBER_COUNT {
            line = line.after_label();
        }
        if !line.is_all_numbers() || (found >= expected && !is_surplus_cells(line, follows_lone_number)) {
            break;
        }
        let header_numbers_left = header::NUMBER_COUNT.saturating_sub(found);
        let cells_left = rows * cols - walls.len();
        for word in line.words().skip(header_numbers_left).take(cells_left) {
            walls.push(word.parse_cell()?);
        }
        found += line.word_count;
        follows_lone_number = line.word_count == 1;
        *lines = rest;
    }
    if found != expected {
        return Err(header.size_line().error(Problem::NumberCount { found, rows, cols }));
    }
    Ok(walls)
}

/// Tests whether a line after a stream's last cell holds cells too many, and not an answer or the next room.
fn is_surplus_cells(line: Line, follows_lone_number: bool) -> bool {
    if line.is_set_apart {
        return false;
    }
    match line.only_word() {
        // No answer is 0, since the robot always cleans the cell where it starts.
        Some("0") => true,
        Some("1") => follows_lone_number,
        Some(_) => false,
        None => line.is_zeros_and_ones(),
    }
}
