//! The solutions and the starter files, with their comments in the user's language.

use super::rules;
use crate::input;
use crate::judge::source::SourceLanguage;
use crate::lesson::blanks::Blank;
use crate::lesson::changed_code::{FileLine, changed_solution};
use crate::lesson::changes::Changes;
use crate::lesson::solution::{Purpose, SolutionLanguage};
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Wording, solve};
use crate::words::messages::{Language, say};

/// A program's text, as the learner sees it.
pub struct Listing {
    pub text: String,
    /// Holds each line's purpose, or `None` for a line that has no tag.
    pub purposes: Vec<Option<Purpose>>,
    /// Holds the numbers of the lines that a change to the rules has made.
    pub changed_lines: Vec<usize>,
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

/// Turns the text of a file in `assets/solutions` into a listing: strips its tags, and fills in its comments.
pub fn listing(language: Language, wording: Wording, file: &str) -> Listing {
    let mut listing = Listing { text: String::new(), purposes: Vec::new(), changed_lines: Vec::new() };
    let mut add = |line: &str, purpose| {
        listing.text += line.trim_end();
        listing.text.push('\n');
        listing.purposes.push(purpose);
    };
    for line in file.lines() {
        if let Some((code, tag)) = line.split_once(" @") {
            add(code.trim_end_matches(['#', '/']), Purpose::of_tag(tag));
        } else if let Some((opening, comment)) = comment(language, wording, line) {
            for words in comment {
                add(&format!("{opening}{words}"), None);
            }
        } else {
            add(line, None);
        }
    }
    listing
}

/// Returns the listing of the classic solution with these changes. Its first line says that it is changed, so that a copy
/// of it is not taken for a solution.
pub fn changed_listing(language: Language, written_in: SolutionLanguage, changes: Changes) -> Listing {
    let opening = if written_in == SolutionLanguage::Python { "#" } else { "//" };
    let note = say!(language, "changed-code-note");
    let mut lines = vec![FileLine { text: format!("{opening} {note}"), is_changed: true }];
    lines.extend(changed_solution(written_in, changes));
    let file: String = lines.iter().map(|line| format!("{}\n", line.text)).collect();
    let changed_lines = (1..).zip(&lines).filter(|(_, line)| line.is_changed).map(|(number, _)| number).collect();
    Listing { changed_lines, ..listing(language, Wording::Classic, &file) }
}

/// Expands a line that ends in a `{name}` placeholder. Returns the text before the placeholder and the comment's lines,
/// or `None` for any other line.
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

/// Returns the lines of the starter file's comment that sets out the rules.
fn outline(language: Language, wording: Wording) -> Vec<String> {
    let rules = wording.rules().map(|rule| {
        let (condition, effect) = rules::rule(language, rule, wording);
        format!("  {:<4}{condition} {effect}", rule.label(wording))
    });
    let facts = ["comment-room", "comment-headings", "comment-axes", "comment-repeat"].map(|id| say!(language, id));
    let turns = (wording == Wording::Classic).then(|| say!(language, "comment-turns"));
    facts.into_iter().chain(rules).chain(turns).collect()
}

/// Returns the lines of the starter file's comment that gives sample 2 and its answer.
fn sample(language: Language) -> Vec<String> {
    let room = BuiltInRoom::SAMPLE_2.room();
    let opening = say!(language, "comment-sample", answer = solve(&room));
    [opening].into_iter().chain(input::write(&room).lines().map(String::from)).collect()
}

/// A line of a solution, split at its blank. A line with no blank is all in `before`.
pub struct GappedLine {
    pub purpose: Option<Purpose>,
    pub before: String,
    pub blank: Option<Blank>,
    pub after: String,
}

/// Returns the solution's lines, with each blank's right text cut out.
pub fn gapped(language: Language, wording: Wording, written_in: SolutionLanguage) -> Vec<GappedLine> {
    // The comment on the cells' numbers would give a blank away.
    let file: String =
        written_in.solution(wording).split_inclusive('\n').filter(|line| !line.contains("{cells}")).collect();
    let Listing { text, purposes, .. } = listing(language, wording, &file);
    let blanks = Blank::of_wording(wording);
    text.lines().zip(purposes).map(|(line, purpose)| cut_out_blank(line, purpose, &blanks, written_in)).collect()
}

/// Splits the line at the first of `blanks` that has the line's purpose and whose right text the line holds.
fn cut_out_blank(line: &str, purpose: Option<Purpose>, blanks: &[Blank], written_in: SolutionLanguage) -> GappedLine {
    for &blank in blanks {
        if blank.purpose() == purpose
            && let Some((before, after)) = line.split_once(&blank.right().text(written_in))
        {
            return GappedLine { purpose, before: before.into(), blank: Some(blank), after: after.into() };
        }
    }
    GappedLine { purpose, before: line.into(), blank: None, after: String::new() }
}
