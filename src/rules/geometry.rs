//! Cells, headings and poses.

/// A compass direction. The problem numbers them clockwise from north and calls that number `d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// `d = 0`, towards row 0.
    North,
    /// `d = 1`.
    East,
    /// `d = 2`.
    South,
    /// `d = 3`, towards column 0.
    West,
}

impl Heading {
    /// All four headings, in the order of `d`.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// Returns the heading numbered `d`, or `None` unless `d` is 0 to 3.
    pub fn from_d(d: u8) -> Option<Self> {
        Self::ALL.get(usize::from(d)).copied()
    }

    /// Returns the problem's number for this heading.
    pub fn d(self) -> u8 {
        self as u8
    }

    /// Returns the heading a quarter turn anticlockwise: `(d + 3) % 4`.
    pub fn left(self) -> Self {
        self.turned(3)
    }

    /// Returns the heading a quarter turn clockwise: `(d + 1) % 4`.
    pub fn right(self) -> Self {
        self.turned(1)
    }

    /// Returns the opposite heading: `(d + 2) % 4`.
    pub fn behind(self) -> Self {
        self.turned(2)
    }

    /// Returns the four sides in the order in which a robot with this heading looks at them.
    pub(crate) fn looking_order(self) -> [Self; 4] {
        [self.left(), self.behind(), self.right(), self]
    }

    /// Returns the heading after this many quarter turns clockwise.
    pub(crate) fn turned(self, quarters_clockwise: u8) -> Self {
        // This `match` compiles to plain arithmetic, whereas indexing `ALL` would read memory on every tick.
        match (self.d() + quarters_clockwise) % 4 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }
}

/// A place on the grid, or beyond it: a robot at an open border looks at row or column −1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Counts southwards from 0.
    pub row: i32,
    /// Counts eastwards from 0.
    pub col: i32,
}

impl Cell {
    /// Returns the cell at `row` and `col`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// Returns the adjacent cell on the given side.
    pub fn neighbour(self, side: Heading) -> Self {
        let (down, right) = match side {
            Heading::North => (-1, 0),
            Heading::East => (0, 1),
            Heading::South => (1, 0),
            Heading::West => (0, -1),
        };
        Self::new(self.row.wrapping_add(down), self.col.wrapping_add(right))
    }

    /// Returns the direction of `other`, or `None` unless it is a different cell in the same row or column.
    pub(crate) fn heading_to(self, other: Self) -> Option<Heading> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (other.row.cmp(&self.row), other.col.cmp(&self.col)) {
            (Less, Equal) => Some(Heading::North),
            (Equal, Greater) => Some(Heading::East),
            (Greater, Equal) => Some(Heading::South),
            (Equal, Less) => Some(Heading::West),
            _ => None,
        }
    }

    /// Returns the Manhattan distance between the two cells, ignoring walls.
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// Where a robot stands and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    /// The cell underneath.
    pub cell: Cell,
    /// The way that the robot faces.
    pub heading: Heading,
}

impl Pose {
    /// Returns the pose on `cell`, facing `heading`.
    pub const fn new(cell: Cell, heading: Heading) -> Self {
        Self { cell, heading }
    }

    /// Returns the pose after facing `side` and advancing one cell.
    #[inline(always)]
    pub(super) fn moved(self, side: Heading) -> Self {
        Self::new(self.cell.neighbour(side), side)
    }
}
