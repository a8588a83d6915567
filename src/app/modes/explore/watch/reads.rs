//! Ties a solution's lines to the board. The cell that a tick reads, its subscripts and the entries of the direction
//! tables share one colour, and pointing at the cell or at one of its lines lights both.

use crate::judge::code::colouring::{ColouredLine, Highlight, recoloured};
use crate::lesson::solution::Purpose;
use crate::picture::mark::Mark;
use crate::picture::scene::Scene;
use crate::rules::{Cell, Pose};
use std::ops::Range;

/// What one tick of a solution read.
#[derive(Clone, Copy)]
pub struct Reads<'a> {
    /// The lines that the tick ran.
    pub ran: &'a [Purpose],
    /// The cell `(r, c)` when the tick began, and the heading with which it read the tables.
    pub pose: Pose,
    /// The cell `(nr, nc)`, if the tick used it.
    pub neighbour: Option<Cell>,
    /// The cell that the user is pointing at, on the board or through a line.
    pub pointed: Option<Cell>,
}

/// A line of a solution, tied to the board.
pub struct TiedLine {
    pub text: ColouredLine,
    /// The cell that pointing at the line lights.
    pub cell: Option<Cell>,
    pub is_pointed_at: bool,
}

impl Reads<'_> {
    /// Returns the one cell that has the colour. A tick reads its own cell first, but is usually about a neighbour.
    pub fn coloured_cell(&self) -> Option<Cell> {
        let own = self.cell_of(Purpose::IsDirty);
        if own.is_some() && own == self.pointed { own } else { self.neighbour.or(own) }
    }

    pub fn is_pointed_at(&self) -> bool {
        self.pointed.is_some() && self.pointed == self.coloured_cell()
    }

    /// Returns the neighbour that the tick found through the direction tables, if it read them.
    pub fn found_by_tables(&self) -> Option<Cell> {
        self.cell_of(Purpose::Ahead).or(self.cell_of(Purpose::Behind))
    }

    /// Returns the cell that a line with this purpose named in the tick, or `None` if it named none or did not run.
    fn cell_of(&self, purpose: Purpose) -> Option<Cell> {
        if !self.ran.contains(&purpose) || purpose.subscripts().is_empty() {
            None
        } else if matches!(purpose, Purpose::IsDirty | Purpose::Mark) {
            Some(self.pose.cell)
        } else {
            self.neighbour
        }
    }

    /// Colours the parts of a line that name the coloured cell.
    pub fn tie(&self, line: &ColouredLine, purpose: Option<Purpose>) -> TiedLine {
        let text: String = line.iter().map(|(piece, _)| piece.as_str()).collect();
        let (cell, parts) = match (purpose, table_entry(&text, self.pose.heading.d())) {
            (Some(purpose), _) => (self.cell_of(purpose), occurrences(&text, purpose.subscripts())),
            (None, Some(entry)) => (self.found_by_tables(), vec![entry]),
            (None, None) => (None, Vec::new()),
        };
        if cell.is_some() && cell == self.coloured_cell() {
            TiedLine { text: recoloured(line, &parts, Highlight::Read), cell, is_pointed_at: self.is_pointed_at() }
        } else {
            TiedLine { text: line.clone(), cell, is_pointed_at: false }
        }
    }

    /// Frames the coloured cell, in place of the usual frame on a cell that the robot looks at.
    pub fn mark(&self, scene: &mut Scene) {
        if let Some(cell) = self.coloured_cell()
            && scene.room.contains(cell)
        {
            scene.marks.retain(|(_, mark)| *mark != Mark::LookedAt);
            scene.marks.insert(0, (cell, Mark::Read { is_pointed_at: self.is_pointed_at() }));
        }
    }
}

/// Finds where any of `parts` stands in a line.
fn occurrences(line: &str, parts: &[&str]) -> Vec<Range<usize>> {
    parts.iter().flat_map(|part| line.match_indices(part)).map(|(start, part)| start..start + part.len()).collect()
}

/// Finds entry `d` in a line that defines a direction table. Returns `None` for any other line.
fn table_entry(line: &str, d: u8) -> Option<Range<usize>> {
    let (name, entries) = line.split_once(" = ")?;
    if !name.contains("DR") && !name.contains("DC") {
        return None;
    }
    let entries = entries.strip_prefix(['[', '{'])?;
    let mut entries_before = entries.split_inclusive([',', ']', '}']);
    let skipped: usize = entries_before.by_ref().take(d.into()).map(str::len).sum();
    let start = line.len() - entries.len() + skipped;
    Some(start..start + entries_before.next()?.len() - 1)
}
