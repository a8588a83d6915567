//! The state of putting the loop together: the arrangement, the chosen line, and what came of running the loop.

use crate::app::state::Way;
use crate::lesson::arrangement::{Arrangement, DEEPEST, PlacedLine};
use crate::lesson::solution::{Purpose, SolutionLanguage};
use crate::lesson::syntax::SyntaxError;
use crate::lesson::test_drive::TestDrive;
use crate::rules::Wording;
use std::sync::Arc;

#[derive(Default)]
pub struct Arranging {
    pub wording: Wording,
    pub arrangement: Arrangement,
    /// The learner's work in the other wording, which has other lines.
    set_aside: Arrangement,
    pub chosen: Option<Purpose>,
    /// The latest try, which may be out of date until the next frame.
    pub tried: Option<Try>,
}

/// An arrangement in one language, and what came of it.
pub struct Try {
    pub arrangement: Arrangement,
    pub language: SolutionLanguage,
    pub wording: Wording,
    pub outcome: Outcome,
}

pub enum Outcome {
    /// The loop has no lines yet.
    Empty,
    Refused(SyntaxError),
    Ran(Arc<TestDrive>),
}

/// Where a line goes in the loop.
#[derive(Clone, Copy, PartialEq)]
pub struct Landing {
    /// The line's index among the loop's other lines.
    pub index: usize,
    pub depth: usize,
}

impl Arranging {
    pub fn set_wording(&mut self, wording: Wording) {
        if wording != self.wording {
            self.wording = wording;
            self.chosen = None;
            std::mem::swap(&mut self.arrangement, &mut self.set_aside);
        }
    }

    pub fn outcome(&self) -> &Outcome {
        self.tried.as_ref().map_or(&Outcome::Empty, |tried| &tried.outcome)
    }

    /// Tests whether the loop behaves rightly in every room that it was tried in.
    pub fn is_right(&self) -> bool {
        matches!(self.outcome(), Outcome::Ran(test_drive) if test_drive.fault.is_none())
    }

    /// Returns the index of the chosen line, if that is in the loop.
    pub fn chosen_index(&self) -> Option<usize> {
        self.arrangement.index_of(self.chosen?)
    }

    /// Adds a line from the tray, under the chosen line or else at the end.
    pub fn add(&mut self, line: Purpose) {
        let index = self.chosen_index().map_or(self.arrangement.lines.len(), |chosen| chosen + 1);
        self.put(line, Landing { index, depth: self.arrangement.natural_depth(index) });
    }

    /// Puts a line in its place, whether it comes from the tray or from elsewhere in the loop, and chooses it.
    pub fn put(&mut self, purpose: Purpose, Landing { index, depth }: Landing) {
        self.arrangement.remove(purpose);
        self.arrangement.lines.insert(index.min(self.arrangement.lines.len()), PlacedLine { purpose, depth });
        self.chosen = Some(purpose);
    }

    /// Returns a line to the tray, and chooses the line that was above it.
    pub fn remove(&mut self, line: Purpose) {
        let Some(index) = self.arrangement.index_of(line) else { return };
        self.arrangement.remove(line);
        self.chosen = self.arrangement.lines.get(index.saturating_sub(1)).map(|above| above.purpose);
    }

    /// Chooses the previous or the next line, going round the loop's lines and then the tray's.
    pub fn choose_next(&mut self, way: Way) {
        let mut lines: Vec<_> = self.arrangement.lines.iter().map(|line| line.purpose).collect();
        lines.extend(self.arrangement.spare_lines(self.wording));
        if way == Way::Back {
            lines.reverse();
        }
        let next = lines.iter().position(|line| Some(*line) == self.chosen).map_or(0, |index| index + 1);
        self.chosen = Some(lines[next % lines.len()]);
    }

    /// Returns where the chosen line would be, one row up or down. Returns `None` if it cannot go there.
    pub fn moved(&self, way: Way) -> Option<Landing> {
        let index = self.chosen_index()?;
        let to = beside(index, way, self.arrangement.lines.len() - 1)?;
        Some(Landing { index: to, depth: self.arrangement.lines[index].depth })
    }

    /// Returns where the chosen line would be, one level out or in. Returns `None` if it cannot go there.
    pub fn indented(&self, way: Way) -> Option<Landing> {
        let index = self.chosen_index()?;
        Some(Landing { index, depth: beside(self.arrangement.lines[index].depth, way, DEEPEST)? })
    }
}

/// Returns the number before or after this one, unless it is below 0 or above `most`.
fn beside(number: usize, way: Way, most: usize) -> Option<usize> {
    match way {
        Way::Back => number.checked_sub(1),
        Way::Forward => (number < most).then_some(number + 1),
    }
}
