//! The part of a learner's source that a report shows, with a note beside each marked line.

use crate::judge::trace::{Deed, Hang, Mark, Observation, Role, Seen, Trace};
use crate::judge::{Fact, Findings};
use crate::messages::{Language, say};
use crate::text::{clip, printable};
use std::collections::BTreeSet;

const LONGEST_LINE: usize = 130;
/// Values are left out once a note is this long.
const LONGEST_NOTE: usize = 72;
const MOST_VALUES: usize = 5;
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
    /// It made the wrong move.
    Culprit,
}

pub fn excerpt(language: Language, findings: &Findings) -> Option<Excerpt> {
    let source = findings.source.as_ref()?;
    let marked = findings.marked_lines();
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
        let is_named = !notes.is_empty() || mark.is_some_and(|(_, mark)| mark.roles.iter().any(|role| role.is_named()));
        notes.extend(mark.into_iter().flat_map(|(trace, mark)| mark_notes(language, trace, mark)));
        let note = joined(notes, text);
        let emphasis = match marked.contains(&number) {
            true if wrong_move.is_some_and(|wrong| wrong.line == number) => Emphasis::Culprit,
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
    let is_named = mark.roles.iter().any(|role| role.is_named());
    let roles = mark.roles.iter().filter(|role| role.is_named() || !is_named);
    let mut notes: Vec<_> = roles.filter_map(|role| role_note(language, trace, *role)).collect();
    notes.extend(mark.misread_cell.as_ref().map(|cell| say!(language, "note-misread-cell", place = cell.to_string())));
    let earlier: Vec<_> =
        mark.earlier_values(&trace.replay).iter().take(2).map(|seen| series(language, seen)).collect();
    // The wrong heading is the earlier value, which the later ones would seem to contradict.
    if mark.roles.contains(&Role::HeadingSlip) && !mark.roles.contains(&Role::WrongMove) && !earlier.is_empty() {
        return [notes, earlier].concat();
    }
    let mut values = mark.values(&trace.replay);
    values.sort_by_key(|series| series.iter().all(|seen| seen.value != Seen::OutOfRange));
    for seen in values {
        if notes.iter().map(|note| note.chars().count() + 2).sum::<usize>() > LONGEST_NOTE {
            notes.push("…".into());
            break;
        }
        notes.push(series(language, &seen));
    }
    if mark.roles.contains(&Role::SetEarlier) {
        notes.extend(earlier);
    } else if !earlier.is_empty() {
        notes.push(say!(language, "note-earlier", values = earlier.join("; ")));
    }
    notes
}

fn role_note(language: Language, trace: &Trace, role: Role) -> Option<String> {
    Some(match role {
        Role::WrongMove => deed_note(language, trace.finding.wrong_move?.deed),
        Role::HeadingSlip => say!(language, "note-heading"),
        Role::CountSlip => say!(language, "note-count"),
        Role::Waits => say!(language, "note-waits"),
        Role::GoesRound => say!(language, "note-stays"),
        Role::Table => say!(language, "note-table"),
        Role::MakesGrid => say!(language, "note-makes-grid"),
        Role::Resumes => say!(language, "note-resumes"),
        Role::SetEarlier => say!(language, "note-set-earlier"),
        Role::MovedBefore => say!(language, "note-moved-before"),
        Role::Counts => say!(language, "note-counts"),
        Role::Prints => say!(language, "note-prints"),
    })
}

pub(super) fn deed_note(language: Language, deed: Deed) -> String {
    match deed {
        Deed::StartsOn(cell) => say!(language, "note-starts", cell = cell),
        Deed::MovesTo(cell) => say!(language, "note-moves", cell = cell),
        Deed::Stops => say!(language, "note-stops"),
        Deed::Stays => say!(language, "note-stays"),
        Deed::Crashes => say!(language, "note-crashes"),
    }
}

/// `d = 3, 2, 1, 0`, or for one cell `board[1][2] = 0`.
fn series(language: Language, series: &[Observation]) -> String {
    let mut values = Vec::new();
    for seen in series {
        match &seen.value {
            Seen::Value(text) => values.push(text.as_str()),
            Seen::OutOfRange => return say!(language, "note-out-of-range", place = seen.variable.to_string()),
        }
    }
    if values.len() > MOST_VALUES {
        values.splice(MOST_VALUES.., ["…"]);
    }
    let first = &series[0];
    let is_one_variable = series.iter().all(|seen| seen.variable == first.variable);
    let name = if is_one_variable { first.variable.to_string() } else { first.expression.clone() };
    // A note is not broken between a name and its first value.
    format!("{name}\u{a0}=\u{a0}{}", values.join(", "))
}
