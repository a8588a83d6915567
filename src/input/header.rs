//! Reads and checks the five numbers before a room's cells.

use super::line::{Line, Word, is_zero_or_one};
use super::lines::Lines;
use super::{Problem, ReadError};
use crate::rules::{Cell, Heading, Pose, Room, RoomError};

/// How many numbers a header has.
pub(super) const NUMBER_COUNT: usize = 5;

/// N, M, r, c and d as they were written, not yet checked.
#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    rows: Word<'a>,
    cols: Word<'a>,
    start_row: Word<'a>,
    start_col: Word<'a>,
    heading: Word<'a>,
}

impl<'a> Header<'a> {
    pub fn new([rows, cols, start_row, start_col, heading]: [Word<'a>; NUMBER_COUNT]) -> Self {
        Self { rows, cols, start_row, start_col, heading }
    }

    /// Reads a header that begins at `first`: a line of two numbers and a line of three, or one line of five.
    ///
    /// `rest` holds the lines after `first`. It moves past the header only if there is one.
    pub fn take(first: Line<'a>, rest: &mut Lines<'a>) -> Option<Self> {
        let Some([n, m]) = exact_numbers(first) else { return Self::on_one_line(first) };
        let mut after_start = rest.clone();
        // A title with one number in it may stand between the two lines.
        let start_line = after_start.find(|line| line.is_all_numbers() || line.number_count > 1)?;
        let [r, c, d] = exact_numbers(start_line)?;
        *rest = after_start;
        Some(Self::new([n, m, r, c, d]))
    }

    fn on_one_line(line: Line<'a>) -> Option<Self> {
        let numbers = exact_numbers(line)?;
        // Five numbers in a sentence are far more likely to be a title, and five zeros and ones to be a row.
        if !line.after_label().is_all_numbers() || line.numbers().all(|number| is_zero_or_one(number.text)) {
            return None;
        }
        Some(Self::new(numbers))
    }

    /// Tests whether a header begins at `first`, which `rest` follows.
    pub fn begins_at(first: Line, rest: &Lines) -> bool {
        Header::take(first, &mut rest.clone()).is_some()
    }

    /// Returns the line that holds N.
    pub fn size_line(self) -> Line<'a> {
        self.rows.line
    }

    /// Returns the numbers of rows and columns.
    pub fn size(self) -> Result<(usize, usize), ReadError> {
        Ok((parse_side(self.rows)?, parse_side(self.cols)?))
    }

    /// Checks the robot's start, and makes a room of `walls`, which must have this header's size.
    pub fn room(self, walls: Vec<bool>) -> Result<Room, ReadError> {
        let (rows, cols) = self.size()?;
        let start_line = self.start_row.line;
        for line in [self.size_line(), start_line] {
            if !labels_are_in_order(line) {
                return Err(line.error(Problem::LabelsOutOfOrder));
            }
        }
        let cell = Cell::new(parse_coordinate(self.start_row)?, parse_coordinate(self.start_col)?);
        let heading = parse_heading(self.heading)?;
        match Room::from_walls(cols, walls, Pose::new(cell, heading)) {
            Ok(room) => Ok(room),
            Err(RoomError::StartOnWall) => Err(start_line.error(Problem::StartOnWall { cell })),
            // The size has been checked, so the only other error is a start outside the grid.
            Err(_) => {
                let culprit = if cell.row as usize >= rows { self.start_row } else { self.start_col };
                Err(culprit.error(Problem::StartOutside { rows, cols }))
            }
        }
    }
}

/// Parses N or M.
pub(super) fn parse_side(word: Word) -> Result<usize, ReadError> {
    match word.parse_number()? {
        0 => Err(word.error(Problem::ZeroSize)),
        side if side > Room::MAX_SIDE as u64 => Err(word.error(Problem::TooLarge { side })),
        side => Ok(side as usize),
    }
}

/// Parses r or c. A number that does not fit becomes `i32::MAX`, which is outside any grid.
fn parse_coordinate(word: Word) -> Result<i32, ReadError> {
    Ok(i32::try_from(word.parse_number()?).unwrap_or(i32::MAX))
}

fn parse_heading(word: Word) -> Result<Heading, ReadError> {
    let d = word.parse_number()?;
    let heading = u8::try_from(d).ok().and_then(Heading::from_d);
    heading.ok_or_else(|| word.error(Problem::BadHeading { d }))
}

/// Returns the line's numbers if it has exactly `COUNT`, either in all or after its label.
fn exact_numbers<const COUNT: usize>(mut line: Line<'_>) -> Option<[Word<'_>; COUNT]> {
    if line.number_count > COUNT {
        line = line.after_label();
    }
    if line.number_count != COUNT {
        return None;
    }
    line.numbers().collect::<Vec<_>>().try_into().ok()
}

/// Tests whether the line's labels come in the order N, M, r, c, d.
///
/// Any other order is refused, because `c=2, r=1, d=3` could mean either of two starts.
fn labels_are_in_order(line: Line) -> bool {
    let position = |word: Word| match word.text.trim_end_matches([':', '=']).to_lowercase().as_str() {
        "n" | "rows" | "height" | "세로" => Some(0),
        "m" | "cols" | "columns" | "width" | "가로" => Some(1),
        "r" | "row" | "행" => Some(2),
        "c" | "col" | "column" | "열" => Some(3),
        "d" | "dir" | "direction" | "heading" | "방향" => Some(4),
        _ => None,
    };
    line.with_label().words().filter_map(position).is_sorted()
}
