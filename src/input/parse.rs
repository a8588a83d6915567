//! Finds the rooms in a text. Five numbers are a header only if rows follow them, and whatever
//! looks like rows is either read or reported. Everything else is passed over.

use super::header::{Header, side};
use super::line::Line;
use super::lines::{self, Lines};
use super::unread::{self, Passed};
use super::{Problem, ReadError, grid, stream};
use crate::rules::Room;

/// Each could begin a room, and trying millions would take seconds.
pub(super) const MOST_STRAY_LINES: usize = 100_000;

/// Comments are read only where the text has no other room.
pub(super) fn rooms(text: &str) -> Result<Vec<Room>, ReadError> {
    huge_size(text).map_or(Ok(()), Err)?;
    let Search { rooms, passed, .. } = search(text)?;
    if !rooms.is_empty() {
        return Ok(rooms);
    }
    let comments = lines::comments(text);
    let in_comments = search(&comments)?;
    if !in_comments.rooms.is_empty() {
        return Ok(in_comments.rooms);
    }
    Err(passed.header_fault.unwrap_or(Problem::NoRoom.into()))
}

fn search(text: &str) -> Result<Search<'_>, ReadError> {
    let mut search = Search::default();
    let mut lines = Lines::new(text);
    loop {
        let here = lines.clone();
        let Some(line) = lines.next() else { break };
        if !search.take_room(line, &here, &mut lines)? {
            search.pass_over(line, here, &mut lines)?;
        }
    }
    Ok(search)
}

/// A first line that asks for too large a room is refused whatever follows it.
pub(super) fn huge_size(text: &str) -> Option<ReadError> {
    let first_line = text.split_inclusive('\n').next().filter(|line| line.len() < 100)?;
    let line = Lines::new(first_line).next().filter(|line| line.is_plain() && line.word_count == 2)?;
    line.words().filter_map(|word| side(word).err()).find(|error| matches!(error.problem, Problem::TooLarge { .. }))
}

#[derive(Default)]
struct Search<'a> {
    rooms: Vec<Room>,
    /// Each room may have an answer somewhere after it, which is no larger than its area.
    answers_due: usize,
    largest_area: usize,
    passed: Passed<'a>,
}

// In both steps, `here` is before `line` and `lines` is after it.
impl<'a> Search<'a> {
    fn take_room(&mut self, line: Line<'a>, here: &Lines<'a>, lines: &mut Lines<'a>) -> Result<bool, ReadError> {
        let mut under_header = lines.clone();
        let mut rest = here.clone();
        let room = match Header::take(line, &mut under_header) {
            Some(header) if stream::follows(header, &under_header) => stream::take(&mut rest).transpose()?,
            Some(header) => {
                rest = under_header.clone();
                match grid::take(header, &mut rest) {
                    Ok(room) => Some(room),
                    Err(error) if grid::rows_follow(header, under_header) => return Err(error),
                    Err(error) => {
                        self.passed.add_header(line, error);
                        None
                    }
                }
            }
            None if stream::may_begin_at(line, lines, self.rooms.is_empty()) => {
                stream::take(&mut rest).and_then(Result::ok)
            }
            None => None,
        };
        let Some(room) = room else { return Ok(false) };
        self.answers_due += 1;
        self.largest_area = self.largest_area.max(room.area());
        self.passed = Passed::default();
        self.rooms.push(room);
        *lines = rest;
        Ok(true)
    }

    fn pass_over(&mut self, line: Line<'a>, here: Lines<'a>, lines: &mut Lines<'a>) -> Result<(), ReadError> {
        if let Some(room) = self.rooms.last() {
            if self.passed.begins_block(line)
                && let Some(rest) = unread::after_picture_of(room, here.clone())
            {
                *lines = rest;
                return Ok(());
            }
            if self.passed.is_left_over(line, room) {
                return Err(line.error(Problem::ExtraRow { expected: room.rows() }));
            }
        }
        let number = line.only_word().and_then(|word| word.parse::<usize>().ok());
        if self.answers_due > 0 && number.is_some_and(|number| number <= self.largest_area) {
            self.answers_due -= 1;
        } else if unread::rows_begin_at(line, lines) {
            return Err(self.passed.why_unread(line, here, lines.peek()));
        }
        self.passed.add(line, here);
        if self.passed.stray_lines > MOST_STRAY_LINES {
            return Err(line.error(Problem::TooManyStrayLines));
        }
        Ok(())
    }
}
