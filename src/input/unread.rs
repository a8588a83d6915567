//! Lines that are no part of a room: which of them look like rows, and why those could not be read.

use super::line::Line;
use super::lines::Lines;
use super::{Problem, ReadError, grid, stream};
use crate::rules::Room;

/// Those of the problem's smallest room.
const FEWEST_CELLS: usize = 9;

/// What has been passed over since the last room.
#[derive(Default)]
pub(super) struct Passed<'a> {
    /// How many lines could have begun a room.
    pub stray_lines: usize,
    /// The fault of the first header that was numbers alone, and had no rows.
    pub header_fault: Option<ReadError>,
    last_two: [Option<Line<'a>>; 2],
    /// Where the latest run of lone numbers began.
    lone_numbers: Option<Lines<'a>>,
}

impl<'a> Passed<'a> {
    /// `here` is before `line`.
    pub fn add(&mut self, line: Line<'a>, here: Lines<'a>) {
        self.stray_lines += usize::from(line.after_label().is_plain());
        if line.word_count == 1 && self.begins_block(line) {
            self.lone_numbers = Some(here);
        }
        self.last_two = [self.last_two[1], Some(line)];
    }

    pub fn add_header(&mut self, size_line: Line, fault: ReadError) {
        self.stray_lines += 1;
        if size_line.is_plain() {
            self.header_fault.get_or_insert(fault);
        }
    }

    /// Whether it is numbers, and not one more of the same kind of line.
    pub fn begins_block(&self, line: Line) -> bool {
        let continues = |last: Line| last.is_plain() && last.word_count == line.word_count && !line.is_set_apart;
        line.is_plain() && !self.last_two[1].is_some_and(continues)
    }

    pub fn is_left_over(&self, line: Line, room: &Room) -> bool {
        let is_as_wide = line.word_count == room.cols() && line.word_count > 2;
        if self.last_two[1].is_some() || line.is_set_apart {
            let may_be_start = line.word_count == 3 && self.last_two[1].is_some_and(|size| size.number_count > 1);
            return is_as_wide && line.is_binary() && !may_be_start;
        }
        // A lone number straight after a grid is its answer, unless it is as long as a row or too large to be one.
        let is_answer = line.only_word().is_some_and(|word| {
            let is_possible = word.parse().is_ok_and(|answer: usize| answer <= room.area());
            word.len() != room.cols() && (is_possible || word.len() < 3)
        });
        (line.is_binary() && !is_answer) || (is_as_wide && line.resembles_row())
    }

    /// `here` is before `row`, where [rows begin](rows_begin_at), and `next` is the line after it.
    pub fn why_unread(&mut self, row: Line<'a>, here: Lines<'a>, next: Option<Line<'a>>) -> ReadError {
        let is_one_of_several = next.is_some_and(|next| next.word_count == row.word_count && next.is_binary());
        let stream = match &self.lone_numbers {
            Some(first) if row.width() == 1 && !self.begins_block(row) => stream::take(&mut first.clone()),
            _ if !row.after_label().is_binary() && !is_one_of_several => stream::take(&mut here.clone()),
            _ => None,
        };
        if let Some(error) = self.header_fault.take().or(stream.and_then(Result::err)) {
            return error;
        }
        // A start such as `1 1 0` looks like a row.
        let is_start = row.word_count == 3 && next.is_some_and(|next| next.width() != 3);
        let above = if is_start { [self.last_two[1], Some(row)] } else { self.last_two };
        let is_numbers = |line: &Line| line.is_plain() && line.word_count > 1;
        match above.map(|line| line.map(Line::after_label).filter(is_numbers)) {
            [Some(size), Some(start)] if size.word_count == 2 => start.error(Problem::NoStartLine),
            [_, Some(size)] if size.word_count == 2 => row.error(Problem::NoStartLine),
            [None, Some(start)] if start.word_count == 3 => start.error(Problem::NoSizeLine),
            [Some(size), Some(_)] | [None, Some(size)] => size.error(Problem::BadSizeLine { found: size.word_count }),
            [_, None] => row.error(grid::bare(here).unwrap_or(Problem::Unreadable)),
        }
    }
}

/// Whether there are enough zeros and ones from `line` on to make a room. `rest` follows `line`.
pub(super) fn rows_begin_at(line: Line, rest: &Lines) -> bool {
    let is_row = |line: &Line| line.is_binary() || line.resembles_row();
    if !is_row(&line) {
        return false;
    }
    // One long number is not a grid.
    let mut cells = if line.word_count == 1 { line.good_cells().min(FEWEST_CELLS - 1) } else { line.good_cells() };
    // A lone number above lines of several is a count of cases, or an answer.
    let continues = |next: &Line| !next.is_set_apart && is_row(next) && (line.word_count > 1 || next.word_count == 1);
    let mut rows = rest.clone().take_while(continues);
    while cells < FEWEST_CELLS {
        let Some(row) = rows.next() else { return false };
        cells += row.good_cells();
    }
    true
}

/// What follows the next lines, if they show `room` after a run, as its cleaning order does.
pub(super) fn after_picture_of<'a>(room: &Room, mut lines: Lines<'a>) -> Option<Lines<'a>> {
    let is_row = |line: &Line| line.is_plain() && line.word_count == room.cols() && room.cols() > 2;
    let rows = lines.by_ref().take(room.rows()).take_while(is_row);
    let cells: Vec<_> = rows.flat_map(Line::words).map(|word| word.text).collect();
    let start = room.start().cell.row as usize * room.cols() + room.start().cell.col as usize;
    // Zeros and ones alone are more rows, unless they mark the start and no wall.
    let counts_on = cells.iter().any(|cell| !matches!(*cell, "0" | "1"));
    let marks_floor = cells.iter().zip(room.walls()).all(|(cell, is_wall)| *cell == "0" || !is_wall);
    (cells.len() == room.area() && cells[start] != "0" && (counts_on || marks_floor)).then_some(lines)
}
