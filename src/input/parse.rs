//! Finds the rooms in a text, among labels, case counts and answers.

use super::header::{Header, side};
use super::lines::{Line, Lines};
use super::{Problem, ReadError, grid, stream};
use crate::rules::Room;

pub(super) fn rooms(text: &str) -> Result<Vec<Room>, ReadError> {
    let mut lines = Lines::new(text);
    let mut rooms = Vec::new();
    // Where the current run of lone numbers began, and how long it is.
    let mut lone: Option<(Lines, usize)> = None;
    while let Some(line) = lines.peek() {
        if let Some(room) = take_room(line, &mut lines)? {
            rooms.push(room);
            lone = None;
            continue;
        }
        if !line.is_plain() {
            lone = None;
        } else if line.only_word().is_some() && !starts_packed_grid(line, &lines, &rooms) {
            let (first, count) = lone.get_or_insert((lines.clone(), 0));
            *count += 1;
            // Each room may have an answer. Many more are a room, one number a line, with a fault.
            if *count > rooms.len() + 4 {
                return Err(stream::take(first).and_then(Result::err).unwrap_or(line.error(Problem::NoRoom)));
            }
        } else {
            return Err(stray(line, lines, &rooms));
        }
        lines.next();
    }
    if rooms.is_empty() { Err(Problem::NoRoom.into()) } else { Ok(rooms) }
}

/// Takes a room that starts at `line`. With no room there, `lines` stays as it was.
fn take_room(line: Line, lines: &mut Lines) -> Result<Option<Room>, ReadError> {
    let mut rest = lines.clone();
    if let Some(header) = Header::take(&mut rest) {
        let (rows, cols) = header.size()?;
        if !stream::resembles_rows(rest.clone(), rows, cols)
            && let Some(room) = stream::take(lines)
        {
            return room.map(Some);
        }
        *lines = rest;
        return grid::take(header, lines).map(Some);
    }
    // Numbers that begin with zeros and ones are a grid without a header, not a 1 × 1 room.
    let is_row = line.is_binary() && line.only_word().is_none() && rest.clone().nth(1).is_some();
    let is_label = !line.after_label().is_plain() || line.after_label().words().next().is_none();
    if !is_row
        && !is_label
        && !lacks_start_line(&rest)
        && let Some(Ok(room)) = stream::take(&mut rest)
    {
        *lines = rest;
        return Ok(Some(room));
    }
    Ok(None)
}

/// `N M` with rows straight under it. The numbers might add up, but they are rows all the same.
fn lacks_start_line(lines: &Lines) -> bool {
    let mut lines = lines.clone();
    lines.next().is_some_and(|line| line.words().count() == 2)
        && lines.next().is_some_and(|line| line.is_binary() && line.cells().count() > 1)
        && lines.next().is_some_and(Line::is_binary)
}

/// Rows typed without spaces look like lone numbers, but answers are never that long.
fn starts_packed_grid(line: Line, lines: &Lines, rooms: &[Room]) -> bool {
    let largest_answer = rooms.iter().rev().take(64).map(Room::area).max().unwrap_or(0);
    let is_answer = line.words().all(|word| word.text.parse().is_ok_and(|n: usize| n <= largest_answer));
    !is_answer && line.is_binary() && line.cells().count() > 2 && grid::bare(lines.clone()).is_some()
}

/// Says why a line of numbers starts no room.
fn stray(line: Line, lines: Lines, rooms: &[Room]) -> ReadError {
    if line.is_binary() {
        let last = rooms.last().map(|room| (room.rows(), room.cols()));
        let problem = match (last, grid::bare(lines)) {
            (Some((expected, cols)), _) if line.cells().count() == cols => Problem::ExtraRow { expected },
            (None, Some(bare)) => bare,
            _ => Problem::NoSizeLine,
        };
        return line.error(problem);
    }
    match line.words().count() {
        2 => line.words().find_map(|word| side(word).err()).unwrap_or_else(|| {
            let second = lines.skip(1).find(|line| line.is_plain());
            second.unwrap_or(line).error(Problem::NoStartLine)
        }),
        3 if lines.clone().nth(1).is_some_and(Line::is_binary) => line.error(Problem::NoSizeLine),
        found @ ..=4 => line.error(Problem::BadSizeLine { found }),
        _ => stream::take(&mut lines.clone()).and_then(Result::err).unwrap_or(line.error(Problem::NoRoom)),
    }
}
