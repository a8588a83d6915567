//! Searches a text for rooms.
//!
//! Five numbers are a header only if rows follow them. Whatever looks like rows is either read or reported as an
//! error, and everything else is skipped.

use super::header::{Header, parse_side};
use super::line::Line;
use super::lines::Lines;
use super::skipped::{self, Skipped};
use super::{Problem, ReadError, grid, rewrite, stream};
use crate::rules::Room;

/// The most lines of numbers that may be skipped since the last room. Each is tried as the start of a room, and
/// trying millions would take seconds.
pub(super) const MOST_STRAY_LINES: usize = 100_000;

/// Returns the rooms in `text`. It looks inside comments only if there is no room outside them.
pub(super) fn rooms(text: &str) -> Result<Vec<Room>, ReadError> {
    if let Some(error) = too_large_first_line(text) {
        return Err(error);
    }
    let outside_comments = Search::run(text)?;
    if !outside_comments.rooms.is_empty() {
        return Ok(outside_comments.rooms);
    }
    let comments = rewrite::only_comments(text);
    let in_comments = Search::run(&comments)?;
    if !in_comments.rooms.is_empty() {
        return Ok(in_comments.rooms);
    }
    Err(outside_comments.skipped.header_error.unwrap_or(Problem::NoRoom.into()))
}

/// Returns an error if the first line is an `N M` that is too large. Such a text is refused whatever follows.
pub(super) fn too_large_first_line(text: &str) -> Option<ReadError> {
    /// A line of this many bytes is too long to be just `N M`.
    const LONG_LINE: usize = 100;
    let first_line = text.split_inclusive('\n').next()?;
    if first_line.len() >= LONG_LINE {
        return None;
    }
    let line = Lines::new(first_line).next()?;
    if !line.is_all_numbers() || line.word_count != 2 {
        return None;
    }
    let mut errors = line.words().filter_map(|word| parse_side(word).err());
    errors.find(|error| matches!(error.problem, Problem::TooLarge { .. }))
}

/// One pass over a text, with what it has found so far.
#[derive(Default)]
struct Search<'a> {
    rooms: Vec<Room>,
    /// How many rooms have had no answer yet. Each room may have one, anywhere after it.
    answers_due: usize,
    /// The area of the largest room, which no answer can exceed.
    largest_area: usize,
    skipped: Skipped<'a>,
}

impl<'a> Search<'a> {
    fn run(text: &'a str) -> Result<Self, ReadError> {
        let mut search = Self::default();
        let mut lines = Lines::new(text);
        loop {
            let from_line = lines.clone();
            let Some(line) = lines.next() else { return Ok(search) };
            if !search.take_room(line, &from_line, &mut lines)? {
                search.skip(line, from_line, &mut lines)?;
            }
        }
    }

    /// Reads the room that begins at `line`, and returns whether there is one.
    ///
    /// `from_line` begins with `line`. `rest` begins after it, and moves past the room if there is one.
    fn take_room(&mut self, line: Line<'a>, from_line: &Lines<'a>, rest: &mut Lines<'a>) -> Result<bool, ReadError> {
        let mut under_header = rest.clone();
        let mut reading = from_line.clone();
        let room = match Header::take(line, &mut under_header) {
            Some(header) if stream::follows(header, &under_header) => stream::take(&mut reading)?,
            Some(header) => {
                reading = under_header.clone();
                match grid::take(header, &mut reading) {
                    Ok(room) => Some(room),
                    Err(error) if grid::rows_follow(header, under_header) => return Err(error),
                    Err(error) => {
                        self.skipped.add_header(line, error);
                        None
                    }
                }
            }
            // Without a clear header, a stream is only a guess, so its errors are not reported here.
            None if stream::may_begin_at(line, rest, self.rooms.is_empty()) => {
                stream::take(&mut reading).unwrap_or(None)
            }
            None => None,
        };
        let Some(room) = room else { return Ok(false) };
        self.answers_due += 1;
        self.largest_area = self.largest_area.max(room.area());
        self.skipped = Skipped::default();
        self.rooms.push(room);
        *rest = reading;
        Ok(true)
    }

    /// Skips `line`, at which no room begins. Fails if the line looks like part of a room all the same.
    ///
    /// `from_line` begins with `line`, and `rest` begins after it.
    fn skip(&mut self, line: Line<'a>, from_line: Lines<'a>, rest: &mut Lines<'a>) -> Result<(), ReadError> {
        if let Some(room) = self.rooms.last() {
            if self.skipped.begins_block(line)
                && let Some(after_printout) = skipped::after_printout_of(room, from_line.clone())
            {
                *rest = after_printout;
                return Ok(());
            }
            if self.skipped.is_extra_row(line, room) {
                return Err(line.error(Problem::ExtraRow { expected: room.rows() }));
            }
        }
        let lone_number = line.only_word().and_then(|word| word.parse::<usize>().ok());
        let is_answer = self.answers_due > 0 && lone_number.is_some_and(|number| number <= self.largest_area);
        if is_answer {
            self.answers_due -= 1;
        } else if skipped::rows_begin_at(line, rest) {
            return Err(self.skipped.explain_rows(line, from_line, rest.peek()));
        }
        self.skipped.add(line, from_line);
        if self.skipped.stray_lines > MOST_STRAY_LINES {
            return Err(line.error(Problem::TooManyStrayLines));
        }
        Ok(())
    }
}
