//! Tracks the lines that are not part of any room, finds those that look like rows, and says why they were not read.

use super::line::{Line, is_zero_or_one};
use super::lines::Lines;
use super::{Problem, ReadError, grid, stream};
use crate::rules::Room;

/// The cells of the problem's smallest room, which is 3 × 3.
const FEWEST_CELLS: usize = 9;
/// How many numbers the line `N M` has.
const SIZE_NUMBERS: usize = 2;
/// How many numbers the line `r c d` has.
const START_NUMBERS: usize = 3;

/// What the search has skipped since the last room.
#[derive(Default)]
pub(super) struct Skipped<'a> {
    /// How many of the lines could have begun a room.
    pub stray_lines: usize,
    /// The error of the first header that had no rows under it, and only numbers on its first line.
    pub header_error: Option<ReadError>,
    last: Option<Line<'a>>,
    second_last: Option<Line<'a>>,
    /// A bookmark at the start of the latest block that has one number on each line.
    lone_numbers: Option<Lines<'a>>,
}

impl<'a> Skipped<'a> {
    /// Notes that `line` was skipped. `from_line` begins with that line.
    pub fn add(&mut self, line: Line<'a>, from_line: Lines<'a>) {
        if line.after_label().is_all_numbers() {
            self.stray_lines += 1;
        }
        if line.word_count == 1 && self.begins_block(line) {
            self.lone_numbers = Some(from_line);
        }
        self.second_last = self.last;
        self.last = Some(line);
    }

    /// Notes a header that had no rows under it, with the error from trying to read them.
    pub fn add_header(&mut self, size_line: Line, error: ReadError) {
        self.stray_lines += 1;
        if size_line.is_all_numbers() {
            self.header_error.get_or_insert(error);
        }
    }

    /// Tests whether `line` begins a block: a run of lines that each hold the same count of numbers, and nothing else.
    pub fn begins_block(&self, line: Line) -> bool {
        let is_like_line = |last: Line| last.is_all_numbers() && last.word_count == line.word_count;
        let continues_block = !line.is_set_apart && self.last.is_some_and(is_like_line);
        line.is_all_numbers() && !continues_block
    }

    /// Tests whether `line` is a row too many for `room`, the last room that was read.
    pub fn is_extra_row(&self, line: Line, room: &Room) -> bool {
        let is_as_wide = line.word_count == room.cols() && line.word_count > SIZE_NUMBERS;
        let is_straight_after_room = self.last.is_none() && !line.is_set_apart;
        if !is_straight_after_room {
            let may_be_start = line.word_count == START_NUMBERS && self.last.is_some_and(|size| size.number_count > 1);
            return is_as_wide && line.is_zeros_and_ones() && !may_be_start;
        }
        (line.is_zeros_and_ones() && !is_answer_to(room, line)) || (is_as_wide && line.resembles_row())
    }

    /// Explains why the rows that [begin](rows_begin_at) at `row` are not a room.
    ///
    /// `from_row` begins with `row`, and `next` is the line after it.
    pub fn explain_rows(&mut self, row: Line<'a>, from_row: Lines<'a>, next: Option<Line<'a>>) -> ReadError {
        if let Some(error) = self.header_error.take() {
            return error;
        }
        if let Some(mut from_header) = self.stream_start(row, &from_row, next)
            && let Err(error) = stream::take(&mut from_header)
        {
            return error;
        }
        // Otherwise blame the two lines that should have been the header. A start such as `1 1 0` looks like a
        // row, so `row` itself may be the lower of the two.
        let is_start = row.word_count == START_NUMBERS && next.is_some_and(|next| next.width() != START_NUMBERS);
        let upper = if is_start { self.last } else { self.second_last };
        let lower = if is_start { Some(row) } else { self.last };
        let Some(lower) = lower.and_then(as_header_line) else {
            return row.error(grid::read_headerless(from_row).unwrap_or(Problem::Unreadable));
        };
        match (upper.and_then(as_header_line), lower.word_count) {
            (Some(upper), _) if upper.word_count == SIZE_NUMBERS => lower.error(Problem::NoStartLine),
            (_, SIZE_NUMBERS) => row.error(Problem::NoStartLine),
            (None, START_NUMBERS) => lower.error(Problem::NoSizeLine),
            (None, found) => lower.error(Problem::BadSizeLine { found }),
            (Some(upper), _) => upper.error(Problem::BadSizeLine { found: upper.word_count }),
        }
    }

    /// Returns a bookmark at the start of the stream that `row` seems to be part of, or `None` if it is in no stream.
    fn stream_start(&self, row: Line<'a>, from_row: &Lines<'a>, next: Option<Line<'a>>) -> Option<Lines<'a>> {
        if self.lone_numbers.is_some() && row.width() == 1 && !self.begins_block(row) {
            return self.lone_numbers.clone();
        }
        let is_in_grid = next.is_some_and(|next| next.word_count == row.word_count && next.is_zeros_and_ones());
        if is_in_grid || row.after_label().is_zeros_and_ones() {
            return None;
        }
        Some(from_row.clone())
    }
}

/// Returns the line without its label, if that leaves several numbers and nothing else.
fn as_header_line(line: Line) -> Option<Line> {
    let line = line.after_label();
    if line.is_all_numbers() && line.word_count > 1 { Some(line) } else { None }
}

/// Tests whether a line straight after `room` is its answer.
///
/// A lone number is, unless it is as long as a packed row, or has three digits or more and exceeds the room's area.
fn is_answer_to(room: &Room, line: Line) -> bool {
    let Some(word) = line.only_word() else { return false };
    let fits_room = word.parse().is_ok_and(|answer: usize| answer <= room.area());
    word.len() != room.cols() && (fits_room || word.len() < 3)
}

/// Tests whether there are enough zeros and ones from `line` on to make a room. `rest` holds the lines after it.
pub(super) fn rows_begin_at(line: Line, rest: &Lines) -> bool {
    let is_row = |line: Line| line.is_zeros_and_ones() || line.resembles_row();
    if !is_row(line) {
        return false;
    }
    let is_lone_number = line.word_count == 1;
    let mut cells = line.valid_cell_count();
    if is_lone_number {
        // One long number is not a grid, so it needs at least one more row.
        cells = cells.min(FEWEST_CELLS - 1);
    }
    let mut rest = rest.clone();
    while cells < FEWEST_CELLS {
        let Some(next) = rest.next() else { return false };
        if next.is_set_apart || !is_row(next) {
            return false;
        }
        // A lone number above lines of several numbers is a count of test cases, or an answer.
        if is_lone_number && next.word_count != 1 {
            return false;
        }
        cells += next.valid_cell_count();
    }
    true
}

/// Skips a printout of `room` after a run, such as its cleaning order, and returns the lines after the printout.
///
/// Returns `None` if `lines` does not begin with a printout.
pub(super) fn after_printout_of<'a>(room: &Room, mut lines: Lines<'a>) -> Option<Lines<'a>> {
    let is_row = |line: &Line| line.is_all_numbers() && line.word_count == room.cols() && room.cols() > SIZE_NUMBERS;
    let rows = lines.by_ref().take(room.rows()).take_while(is_row);
    let cells: Vec<_> = rows.flat_map(Line::words).map(|word| word.text).collect();
    let start = room.start().cell.row as usize * room.cols() + room.start().cell.col as usize;
    // The robot always cleans the cell where it starts, so a printout marks that cell.
    if cells.len() != room.area() || cells[start] == "0" {
        return None;
    }
    // Zeros and ones alone are more rows, unless the ones are all on the room's floor.
    let has_other_numbers = cells.iter().any(|cell| !is_zero_or_one(cell));
    let marks_only_floor = cells.iter().zip(room.walls()).all(|(cell, is_wall)| *cell == "0" || !is_wall);
    if has_other_numbers || marks_only_floor { Some(lines) } else { None }
}
