//! The exemplary programs, with their comments in the user's language.

use super::rules;
use crate::input;
use crate::judge::source::SourceLanguage;
use crate::lesson::blanks::Blank;
use crate::lesson::course::Part;
use crate::lesson::solution::{Purpose, SolutionLanguage};
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Wording, solve};
use crate::words::messages::{Language, say};

pub struct Listing {
    pub text: String,
    /// For each line.
    pub purposes: Vec<Option<Purpose>>,
}

impl From<SolutionLanguage> for SourceLanguage {
    fn from(language: SolutionLanguage) -> Self {
        match language {
            SolutionLanguage::Python => Self::Python,
            SolutionLanguage::Cpp => Self::Cpp,
            SolutionLanguage::Java => Self::Java,
        }
    }
}

/// `file` is one of `assets/solutions`.
pub fn listing(language: Language, wording: Wording, file: &str) -> Listing {
    let mut listing = Listing { text: String::new(), purposes: Vec::new() };
    let mut add = |line: &str, purpose| {
        listing.text += line.trim_end();
        listing.text.push('\n');
        listing.purposes.push(purpose);
    };
    for line in file.lines() {
        if let Some((code, tag)) = line.split_once(" @") {
            add(code.trim_end_matches(['#', '/']), Purpose::of_tag(tag));
        } else if let Some((opening, comment)) = comment(language, wording, line) {
            comment.iter().for_each(|words| add(&format!("{opening}{words}"), None));
        } else {
            add(line, None);
        }
    }
    listing
}

/// What opens the comment that this line stands for, and its lines.
fn comment(language: Language, wording: Wording, line: &str) -> Option<(&str, Vec<String>)> {
    let (opening, name) = line.strip_suffix('}')?.rsplit_once('{')?;
    let lines = match name {
        "tables" => vec![say!(language, "comment-tables")],
        "cells" => vec![say!(language, "comment-cells")],
        "sample" => sample(language),
        "outline" => outline(language, wording),
        _ => return None,
    };
    Some((opening, lines))
}

fn outline(language: Language, wording: Wording) -> Vec<String> {
    let rules = wording.rules().map(|rule| {
        let (condition, effect) = rules::rule(language, rule, wording);
        format!("  {:<4}{condition} {effect}", rule.label(wording))
    });
    let facts = ["comment-room", "comment-headings", "comment-axes", "comment-repeat"].map(|id| say!(language, id));
    let turns = (wording == Wording::Classic).then(|| say!(language, "comment-turns"));
    facts.into_iter().chain(rules).chain(turns).collect()
}

fn sample(language: Language) -> Vec<String> {
    let room = BuiltInRoom::SAMPLE_2.room();
    let opening = say!(language, "comment-sample", answer = solve(&room));
    [opening].into_iter().chain(input::write(&room).lines().map(String::from)).collect()
}

/// A line of a solution, round the blank that it may have.
pub struct GappedLine {
    pub purpose: Option<Purpose>,
    pub before: String,
    pub blank: Option<Blank>,
    pub after: String,
}

/// The solution, with a gap wherever it has a blank's right text.
pub fn gapped(language: Language, wording: Wording, written_in: SolutionLanguage) -> Vec<GappedLine> {
    // The comment on the cells' numbers would give a blank away.
    let file: String =
        written_in.solution(wording).split_inclusive('\n').filter(|it| !it.contains("{cells}")).collect();
    let Listing { text, purposes } = listing(language, wording, &file);
    let blanks = Part::Whole.blanks(wording);
    let gap = |(line, purpose): (&str, Option<Purpose>)| {
        let mut candidates = blanks.iter().filter(|blank| blank.purpose() == purpose);
        let found = candidates.find_map(|blank| Some((*blank, line.split_once(&blank.right().text(written_in))?)));
        let (before, after) = found.map_or((line, ""), |(_, halves)| halves);
        GappedLine { purpose, before: before.into(), blank: found.map(|(blank, _)| blank), after: after.into() }
    };
    text.lines().zip(purposes).map(gap).collect()
}
