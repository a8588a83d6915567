//! The five numbers before the grid.

use super::lines::{Line, Lines, Word};
use super::{Problem, ReadError};
use crate::rules::{Cell, Heading, Pose, Room, RoomError};

/// N, M, r, c and d, not yet checked.
#[derive(Clone, Copy)]
pub(super) struct Header<'a>(pub [Word<'a>; 5]);

impl<'a> Header<'a> {
    /// Takes a header from the front of `lines`: a line of two numbers and one of three, or one of five.
    pub fn take(lines: &mut Lines<'a>) -> Option<Self> {
        let mut rest = lines.clone();
        let first = rest.next()?;
        let header = if let Some([n, m]) = numbers(first) {
            let second = rest.find(|line| line.is_plain() || line.numbers().nth(1).is_some())?;
            let [r, c, d] = numbers(second)?;
            Self([n, m, r, c, d])
        } else {
            // Five zeros and ones are far more likely a row, and five numbers in a sentence a title.
            let is_header = |_: &_| first.after_label().is_plain() && !first.after_label().is_binary();
            Self(numbers(first).filter(is_header)?)
        };
        *lines = rest;
        Some(header)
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
        let [_, _, row, col, d] = self.0;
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
    [line.after_label(), line]
        .into_iter()
        .find_map(|line| line.numbers().take(COUNT + 1).collect::<Vec<_>>().try_into().ok())
}
