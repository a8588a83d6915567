//! The problem in our own words, and what each number of a room's text means.

use super::rules;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Cell, Room, Wording};
use crate::words::messages::{Language, say};

pub const SAMPLES: [BuiltInRoom; 2] = [BuiltInRoom::SAMPLE_1, BuiltInRoom::SAMPLE_2];

/// A piece of the problem's statement.
pub enum Passage {
    Heading(String),
    Text(String),
    /// A rule's label, such as "2a", and its text.
    Rule(&'static str, String),
}

/// Returns the problem's statement, without the samples.
pub fn statement(language: Language, wording: Wording) -> Vec<Passage> {
    let heading = |id| Passage::Heading(say!(language, id));
    let text = |id| Passage::Text(say!(language, id, wording = wording.id()));
    let mut passages = vec![text("problem-goal"), heading("the-rules-title"), text("problem-rules")];
    passages.extend(wording.rules().map(|rule| {
        let (condition, effect) = rules::rule(language, rule, wording);
        Passage::Rule(rule.label(wording), format!("{condition} {effect}"))
    }));
    passages.push(text("problem-terms"));
    passages.extend([heading("problem-input-title"), text("problem-input")]);
    passages.extend([heading("problem-output-title"), text("problem-output")]);
    passages.extend([heading("problem-limits-title"), text("problem-limits"), text("problem-source")]);
    passages
}

/// One of the numbers in a room's text.
#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    Rows,
    Cols,
    StartRow,
    StartCol,
    Heading,
    Cell(Cell),
}

impl Number {
    pub fn value(self, room: &Room) -> i32 {
        match self {
            Self::Rows => room.rows() as i32,
            Self::Cols => room.cols() as i32,
            Self::StartRow => room.start().cell.row,
            Self::StartCol => room.start().cell.col,
            Self::Heading => room.start().heading.d().into(),
            Self::Cell(cell) => room.is_wall(cell).into(),
        }
    }

    /// Tests whether to highlight this cell, to show what the number means.
    pub fn lights(self, cell: Cell, room: &Room) -> bool {
        let start = room.start();
        match self {
            Self::Rows => cell.col == 0,
            Self::Cols => cell.row == 0,
            Self::StartRow => cell.row == start.cell.row,
            Self::StartCol => cell.col == start.cell.col,
            Self::Heading => cell == start.cell || cell == start.cell.neighbour(start.heading),
            Self::Cell(own) => cell == own,
        }
    }

    pub fn meaning(self, language: Language, room: &Room) -> String {
        let value = self.value(room);
        match self {
            Self::Rows => say!(language, "means-rows", value = value),
            Self::Cols => say!(language, "means-cols", value = value),
            Self::StartRow => say!(language, "means-start-row", value = value),
            Self::StartCol => say!(language, "means-start-col", value = value),
            Self::Heading => {
                say!(language, "means-heading", value = value, heading = rules::heading(language, room.start().heading))
            }
            Self::Cell(cell) => say!(language, "means-cell", value = value, row = cell.row, col = cell.col),
        }
    }
}
