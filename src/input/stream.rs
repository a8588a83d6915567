//! A room as `scanf` takes it: 5 + N × M numbers, whatever lines they are on.

use super::header::Header;
use super::line::Line;
use super::lines::Lines;
use super::{Problem, ReadError, grid};
use crate::rules::Room;

/// With this many numbers to spare, counting on would only take time.
const FAR_TOO_MANY: usize = 100;

/// Whether the cells under a header are one a line, or several rows a line. Otherwise they must be
/// read as rows, even if the count of numbers fits.
pub(super) fn follows(header: Header, lines: &Lines) -> bool {
    let Ok((rows, cols)) = header.size() else { return false };
    let mut next = lines.clone().map(Line::after_label);
    let Some(first) = next.next().filter(|line| line.is_plain()) else { return false };
    let is_one_a_line =
        first.width() == 1 && first.is_binary() && cols > 1 && next.next().is_some_and(|line| line.word_count == 1);
    let is_long = first.word_count >= 2 * cols && rows > 1 && first.resembles_row();
    (is_one_a_line || is_long) && (rows == cols || !grid::is_block(lines.clone(), cols, rows))
}

/// Whether a line that is no header could be the first of such a room. `rest` follows it.
pub(super) fn may_begin_at(line: Line, rest: &Lines, is_first_room: bool) -> bool {
    let line = line.after_label();
    let is_row = |line: Line| line.is_binary() && line.width() > 1;
    let mut rest = rest.clone();
    match line.word_count {
        _ if !line.is_plain() => false,
        // Answers that stand before a room could add up with its numbers to make another.
        1 => !rest.by_ref().take(4).find(|next| next.word_count > 1).is_some_and(|next| Header::begins_at(next, &rest)),
        // Zeros and ones are more likely a grid without its header than a 1 × 1 room.
        _ if line.is_binary() => is_first_room && rest.next().is_none(),
        // A size with rows straight under it lacks its start, even if the numbers add up.
        2 => !(rest.next().is_some_and(is_row) && rest.next().is_some_and(Line::is_binary)),
        _ => true,
    }
}

/// Reads a room that starts on the next line and ends at the end of a line. There is none if
/// fewer than five numbers follow.
pub(super) fn take(lines: &mut Lines) -> Option<Result<Room, ReadError>> {
    let plain = lines.clone().map(Line::after_label).take_while(|line| line.is_plain());
    let header = Header(plain.flat_map(Line::words).take(5).collect::<Vec<_>>().try_into().ok()?);
    Some(cells(header, lines).and_then(|walls| header.room(walls)))
}

fn cells(header: Header, lines: &mut Lines) -> Result<Vec<bool>, ReadError> {
    let (rows, cols) = header.size()?;
    let expected = 5 + rows * cols;
    let mut walls = Vec::new();
    let mut found = 0;
    let mut was_lone = false;
    while found <= expected + FAR_TOO_MANY {
        let mut rest = lines.clone();
        let Some(line) = rest.next().map(|line| if found <= 5 { line.after_label() } else { line }) else { break };
        // Past the last cell, more zeros and ones are cells too many; anything else is the next thing.
        let is_answer = line.only_word().is_some_and(|word| word != "0" && (word != "1" || !was_lone));
        let is_past_the_end = found >= expected && (is_answer || !line.is_binary());
        if !line.is_plain() || is_past_the_end || (found >= expected && line.is_set_apart) {
            break;
        }
        for word in line.words().skip(5_usize.saturating_sub(found)).take(rows * cols - walls.len()) {
            walls.push(word.wall()?);
        }
        found += line.word_count;
        was_lone = line.word_count == 1;
        *lines = rest;
    }
    if found == expected {
        Ok(walls)
    } else {
        Err(header.size_line().error(Problem::NumberCount { found, rows, cols }))
    }
}
