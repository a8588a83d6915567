//! The part of a learner's source that a report shows, with a note beside each marked line.

use crate::judge::trace::{Deed, Hang, Mark, Observation, Role, Seen, Trace};
use crate::judge::{Fact, Findings};
use crate::words::messages::{Language, say};
use crate::words::text::{clip, printable};
use std::collections::BTreeSet;

const LONGEST_LINE: usize = 130;
/// Values are left out once a note is this long.
const LONGEST_NOTE: usize = 72;
/// A gap of up to so many lines is shown, so that the code reads on.
const WIDEST_GAP_FILLED: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    pub file: String,
    /// In order, with gaps.
    pub lines: Vec<ExcerptLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExcerptLine {
    pub number: usize,
    pub text: String,
    /// In bytes, without a closing comment.
    pub code_length: usize,
    pub emphasis: Emphasis,
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    Marked,
    /// The report names this line.
    Named,
    /// Things were first seen to go wrong here.
    Culprit,
}

pub fn excerpt(language: Language, findings: &Findings) -> Option<Excerpt> {
    let source = findings.source.as_ref()?;
    let marked = findings.marked_lines();
    let suspect = findings.seen_suspect();
    let mut shown: BTreeSet<_> = marked.iter().copied().collect();
    if let Some(Hang::Repeats(lines)) = findings.trace().and_then(|trace| trace.finding.hang.as_ref()) {
        shown.extend(lines);
    }
    let is_shown = |number: usize| {
        let (Some(above), Some(below)) = (shown.range(..=number).next_back(), shown.range(number..).next()) else {
            return false;
        };
        below - above <= WIDEST_GAP_FILLED + 1
    };
    let line = |(number, text): (usize, &str)| {
        let mark = findings.trace().and_then(|trace| Some((trace, trace.marks.get(&number)?)));
        let facts = findings.facts.iter().filter(|fact| fact.line() == Some(number));
        let wrong_move = findings.wrong_move();
        let crashes_later = wrong_move.is_some_and(|wrong| wrong.deed != Deed::Crashes);
        let mut notes: Vec<_> = facts.map(|fact| fact_note(language, fact, crashes_later)).collect();
        let is_named = !notes.is_empty() || mark.is_some_and(|(_, mark)| mark.role == Role::Named);
        notes.extend(mark.into_iter().flat_map(|(trace, mark)| mark_notes(language, trace, mark)));
        let note = joined(notes, text);
        let emphasis = match marked.contains(&number) {
            true if suspect == Some(number) => Emphasis::Culprit,
            true if is_named => Emphasis::Named,
            true => Emphasis::Marked,
            false => Emphasis::None,
        };
        let text = clip(&printable(&text.trim_end().replace('\t', "    ")), LONGEST_LINE);
        ExcerptLine { number, code_length: source.code_length(&text), text, emphasis, note }
    };
    let lines: Vec<_> = (1..).zip(source.text.lines()).filter(|(number, _)| is_shown(*number)).map(line).collect();
    (!lines.is_empty()).then(|| Excerpt { file: source.name.clone(), lines })
}

fn fact_note(language: Language, fact: &Fact, crashes_later: bool) -> String {
    match fact {
        Fact::WritesAFile { .. } | Fact::ReadsAFile { .. } => say!(language, "note-opens-a-file"),
        Fact::CrashedOn { .. } if crashes_later => say!(language, "note-crashes-later"),
        Fact::CrashedOn { .. } => say!(language, "note-crashes"),
        _ => super::facts::reason(language, fact).unwrap_or_else(|| say!(language, "note-rejected")),
    }
}

/// What stands beside a line that has just run.
pub fn values_note(language: Language, trace: &Trace, mark: &Mark, code: &str) -> String {
    joined(mark_notes(language, trace, mark), code)
}

fn joined(mut notes: Vec<String>, code: &str) -> String {
    notes.dedup();
    // `moved = False` needs no note to say so.
    notes.retain(|note| note.replace('\u{a0}', " ") != code.trim().trim_end_matches(';'));
    printable(&notes.join("; "))
}

fn mark_notes(language: Language, trace: &Trace, mark: &Mark) -> Vec<String> {
    let mut notes = Vec::from_iter(match mark.role {
        Role::WrongMove => trace.finding.first().map(|wrong| deed_note(language, wrong.deed)),
        Role::Named | Role::Source => None,
        Role::Sets => Some(say!(language, "note-sets")),
        Role::Table => Some(say!(language, "note-table")),
        Role::MakesGrid => Some(say!(language, "note-makes-grid")),
        Role::Counts => Some(say!(language, "note-counts")),
        Role::Prints => Some(say!(language, "note-prints")),
    });
    for seen in mark.values(&trace.replay) {
        if notes.iter().map(|note| note.chars().count() + 2).sum::<usize>() > LONGEST_NOTE {
            notes.push("…".into());
            break;
        }
        notes.push(observation(language, &seen));
    }
    notes
}

pub(super) fn deed_note(language: Language, deed: Deed) -> String {
    match deed {
        Deed::StartsOn(cell) => say!(language, "note-starts", cell = cell),
        Deed::MovesTo(cell) | Deed::AdvancesOnto(cell) => say!(language, "note-moves", cell = cell),
        Deed::BacksOnto(cell) => say!(language, "note-backs-up", cell = cell),
        Deed::ResumesOn(cell) => say!(language, "note-resumes", cell = cell),
        Deed::Stops => say!(language, "note-stops"),
        Deed::Stays => say!(language, "note-stays"),
        Deed::Crashes => say!(language, "note-crashes"),
    }
}

/// `board[1][2] = 0`
pub(super) fn observation(language: Language, seen: &Observation) -> String {
    match &seen.value {
        // It is not broken between the name and the value.
        Seen::Value(text) => format!("{}\u{a0}=\u{a0}{text}", seen.variable),
        Seen::OutOfRange => say!(language, "note-out-of-range", place = seen.variable.to_string()),
    }
}
