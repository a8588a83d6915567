//! The five numbers before the grid.

use super::line::{Line, Word};
use super::lines::Lines;
use super::{Problem, ReadError};
use crate::rules::{Cell, Heading, Pose, Room, RoomError};

/// N, M, r, c and d, not yet checked.
#[derive(Clone, Copy)]
pub(super) struct Header<'a>(pub [Word<'a>; 5]);

impl<'a> Header<'a> {
    /// A line of two numbers and one of three, or one line of five. `rest` follows `first`, and
    /// is left after the header if there is one.
    pub fn take(first: Line<'a>, rest: &mut Lines<'a>) -> Option<Self> {
        let Some([n, m]) = numbers(first) else {
            // Five zeros and ones are far more likely a row, and five numbers in a sentence a title.
            let is_header =
                |_: &_| first.after_label().is_plain() && first.numbers().any(|n| !matches!(n.text, "0" | "1"));
            return numbers(first).filter(is_header).map(Self);
        };
        let mut after = rest.clone();
        let [r, c, d] = numbers(after.find(|line| line.is_plain() || line.number_count > 1)?)?;
        *rest = after;
        Some(Self([n, m, r, c, d]))
    }

    pub fn begins_at(first: Line, rest: &Lines) -> bool {
        Header::take(first, &mut rest.clone()).is_some()
    }

    pub fn size_line(self) -> Line<'a> {
        self.0[0].line
    }

    /// The rows and columns.
    pub fn size(self) -> Result<(usize, usize), ReadError> {
        Ok((side(self.0[0])?, side(self.0[1])?))
    }

    /// Places the robot in a grid of this header's size.
    pub fn room(self, walls: Vec<bool>) -> Result<Room, ReadError> {
        let (rows, cols) = self.size()?;
        let [n, _, row, col, d] = self.0;
        if let Some(line) = [n.line, row.line].into_iter().find(|line| !labels_are_in_order(*line)) {
            return Err(line.error(Problem::LabelsOutOfOrder));
        }
        let coordinate = |word: Word| word.value().map(|value| value.min(i32::MAX as u64) as i32);
        let cell = Cell::new(coordinate(row)?, coordinate(col)?);
        let number = d.value()?;
        let heading = u8::try_from(number).ok().and_then(Heading::from_d);
        let heading = heading.ok_or_else(|| d.error(Problem::BadHeading { d: number }))?;
        Room::from_walls(cols, walls, Pose::new(cell, heading)).map_err(|error| match error {
            RoomError::StartOnWall => row.line.error(Problem::StartOnWall { cell }),
            _ if cell.row as usize >= rows => row.error(Problem::StartOutside { rows, cols }),
            _ => col.error(Problem::StartOutside { rows, cols }),
        })
    }
}

pub(super) fn side(word: Word) -> Result<usize, ReadError> {
    match word.value()? {
        0 => Err(word.error(Problem::ZeroSize)),
        side if side > Room::MAX_SIDE as u64 => Err(word.error(Problem::TooLarge { side })),
        side => Ok(side as usize),
    }
}

/// The line's numbers if it has exactly `COUNT`, with or without those in its label.
fn numbers<const COUNT: usize>(line: Line<'_>) -> Option<[Word<'_>; COUNT]> {
    let line = Some(line).filter(|line| line.number_count >= COUNT)?;
    let line = [line, line.after_label()].into_iter().find(|line| line.number_count == COUNT)?;
    line.numbers().collect::<Vec<_>>().try_into().ok()
}

/// `c=2, r=1, d=3` could mean either of two starts.
fn labels_are_in_order(line: Line) -> bool {
    let place = |word: Word| match word.text.trim_end_matches([':', '=']).to_lowercase().as_str() {
        "n" | "rows" | "height" | "세로" => Some(0),
        "m" | "cols" | "columns" | "width" | "가로" => Some(1),
        "r" | "row" | "행" => Some(2),
        "c" | "col" | "column" | "열" => Some(3),
        "d" | "dir" | "direction" | "heading" | "방향" => Some(4),
        _ => None,
    };
    line.whole().words().filter_map(place).is_sorted()
}
