//! Rewrites the classic solution so that it does what a changed robot does.
//!
//! The edits work on the files of `assets/solutions`, and find their lines by the `@tag` at the end of each.

use super::changes::Changes;
use super::misreading::Misreading;
use super::solution::SolutionLanguage;
use crate::rules::Wording;

/// A line of a solution's file.
#[derive(Clone)]
pub struct FileLine {
    pub text: String,
    pub is_changed: bool,
}

/// Returns the lines of the classic solution's file with these changes. The flood fill changes nothing, since it is
/// another program altogether.
pub fn changed_solution(language: SolutionLanguage, changes: Changes) -> Vec<FileLine> {
    let lines = language.solution(Wording::Classic).lines();
    let lines = lines.map(|text| FileLine { text: text.into(), is_changed: false }).collect();
    let mut file = SolutionFile { is_python: language == SolutionLanguage::Python, lines };
    for misreading in changes.iter() {
        file.apply(misreading, changes);
    }
    file.lines
}

struct SolutionFile {
    is_python: bool,
    lines: Vec<FileLine>,
}

impl SolutionFile {
    /// Makes the edits of one misreading, which is among `changes`.
    fn apply(&mut self, misreading: Misreading, changes: Changes) {
        let is_inside = self.either("0 <= nr < n and 0 <= nc < m", "nr >= 0 && nr < n && nc >= 0 && nc < m");
        let is_outside = self.either("not (0 <= nr < n and 0 <= nc < m)", "nr < 0 || nr >= n || nc < 0 || nc >= m");
        match misreading {
            Misreading::Clockwise => self.replace("turn", "d + 3", "d + 1"),
            Misreading::LooksAheadFirst => {
                self.remove("turn");
                self.add_before("count-turn", "d = (d + 3) % 4", "turn");
            }
            Misreading::FixedOrder => {
                self.remove("turn");
                self.replace("ahead", "[d]", "[turns]");
                self.add_before("advance", "d = turns", "turn");
            }
            Misreading::NeverReverses => {
                self.add_before("behind", "break", "stop");
                let first_removed = self.index_of("behind");
                self.lines.drain(first_removed..=self.index_of("forget-turns-again"));
            }
            Misreading::ReversesTwice => {
                self.replace("behind", "- D", "- 2 * D");
                self.replace("is-wall-behind", "room", &format!("{is_outside} {} room", self.either("or", "||")));
            }
            Misreading::ReversesThroughWalls => {
                self.replace("is-wall-behind", "room[nr][nc] == 1", is_outside);
                // On the outer wall, the robot has a neighbour that is outside the grid.
                self.replace("is-dirty-ahead", "room", &format!("{is_inside} {} room", self.either("and", "&&")));
            }
            Misreading::TurnsWhenReversing => self.add_before("forget-turns-again", "d = (d + 2) % 4", "turn-round"),
            Misreading::CountsRevisits if changes.has(Misreading::NeverReverses) => {}
            Misreading::CountsRevisits => {
                self.add_before("forget-turns-again", self.either("count += 1", "count++"), "count-again");
            }
            Misreading::KeepsTurnCount => {
                let index = self.index_of("forget-turns");
                let comment = self.either("# turns = 0", "// turns = 0;");
                self.lines[index] = FileLine { text: format!("{}{comment}", self.indent(index)), is_changed: true };
            }
            Misreading::IgnoresHeading => self.add_before_loop("d = 0"),
            Misreading::MirroredHeading => self.add_before_loop("d = (4 - d) % 4"),
            Misreading::SwapsRowColumn => self.add_before_loop(self.either("r, c = c, r", "int t = r; r = c; c = t")),
            Misreading::OneBased => self.add_before_loop(self.either("r, c = r - 1, c - 1", "r--; c--")),
            Misreading::FloodFill => {}
        }
    }

    /// Returns the first text for Python, and the second for C++ and Java.
    fn either(&self, python: &'static str, others: &'static str) -> &'static str {
        if self.is_python { python } else { others }
    }

    /// Returns the index of the first line with this tag.
    fn index_of(&self, tag: &str) -> usize {
        let ending = format!("@{tag}");
        self.lines.iter().position(|line| line.text.ends_with(&ending)).expect("the solution has each tag")
    }

    fn indent(&self, index: usize) -> &str {
        let text = &self.lines[index].text;
        &text[..text.len() - text.trim_start().len()]
    }

    fn replace(&mut self, tag: &str, old: &str, new: &str) {
        let index = self.index_of(tag);
        self.lines[index] = FileLine { text: self.lines[index].text.replace(old, new), is_changed: true };
    }

    fn remove(&mut self, tag: &str) {
        self.lines.remove(self.index_of(tag));
    }

    /// Adds a statement with the tag `new_tag`, above the line that has `tag`.
    fn add_before(&mut self, tag: &str, statement: &str, new_tag: &str) {
        self.insert(self.index_of(tag), format!("{statement}{} @{new_tag}", self.either("  #", ";  //")));
    }

    /// Adds a statement above the comment that introduces the loop.
    fn add_before_loop(&mut self, statement: &str) {
        let comment = self.lines.iter().position(|line| line.text.ends_with("{cells}"));
        self.insert(comment.expect("the solution has the comment"), format!("{statement}{}", self.either("", ";")));
    }

    /// Adds a line at this index, indented as the line that was there.
    fn insert(&mut self, index: usize, code: String) {
        self.lines.insert(index, FileLine { text: format!("{}{code}", self.indent(index)), is_changed: true });
    }
}
