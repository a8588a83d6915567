//! A room as `scanf` takes it: 5 + N × M numbers, whatever lines they are on.

use super::header::{Header, side};
use super::lines::{Line, Lines};
use super::{Problem, ReadError, grid};
use crate::rules::Room;

/// With this many numbers to spare, the text is not a miscounted room and counting on would only take time.
const FAR_TOO_MANY: usize = 10_000;

/// Whether the lines under a header must be read as rows, even if the count of numbers fits.
pub(super) fn resembles_rows(lines: Lines, rows: usize, cols: usize) -> bool {
    let mut widths = lines.clone().filter(|line| line.is_plain()).map(|line| line.words().count());
    let first = widths.next().unwrap_or(0);
    let packed = lines.peek().is_some_and(|line| line.cells().count() != line.words().count());
    let one_a_line = first == 1 && cols > 1 && !packed && widths.next() == Some(1);
    let long_lines = first >= 2 * cols && rows > 1;
    !(one_a_line || long_lines) || (rows != cols && grid::is_block(lines, cols, rows))
}

/// Reads a room that starts on the next line and ends at the end of a line. There is none if
/// fewer than five numbers follow.
pub(super) fn take(lines: &mut Lines) -> Option<Result<Room, ReadError>> {
    let mut rest = lines.clone();
    let mut words = rest.by_ref().map(Line::after_label).flat_map(Line::words);
    let header = words.by_ref().take(5).take_while(|word| word.is_number()).collect::<Vec<_>>();
    let header = Header(header.try_into().ok()?);
    drop(words);
    Some(cells(header, lines).and_then(|walls| header.room(walls)))
}

fn cells(header: Header, lines: &mut Lines) -> Result<Vec<bool>, ReadError> {
    let (rows, cols) = (side(header.0[0])?, side(header.0[1])?);
    let (mut walls, mut found) = (Vec::new(), 0);
    // Past the last cell, more zeros and ones are cells too many; anything else is the next thing.
    while let Some(line) = lines.peek().filter(|line| found < 5 + rows * cols || line.is_binary()) {
        let is_answer = line.only_word().is_some_and(|word| !word.is_cell());
        let line = if found < 5 { line.after_label() } else { line };
        if !line.is_plain() || (is_answer && found >= 5 + rows * cols) {
            break;
        }
        for word in line.words() {
            found += 1;
            if found > 5 && walls.len() < rows * cols {
                walls.push(word.wall()?);
            }
        }
        lines.next();
        if found > 2 * (5 + rows * cols) + FAR_TOO_MANY {
            return Err(header.size_line().error(Problem::NoRoom));
        }
        if found == 5 + rows * cols && line.only_word().is_none() && is_lone_number(lines) {
            break;
        }
    }
    if found == 5 + rows * cols {
        Ok(walls)
    } else {
        Err(header.size_line().error(Problem::NumberCount { found, rows, cols }))
    }
}

fn is_lone_number(lines: &Lines) -> bool {
    lines.peek().and_then(Line::only_word).is_some_and(|word| word.text != "0")
}
