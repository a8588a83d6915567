//! Chooses the lines of a learner's source that a report shows, and writes the note beside each marked line.

use crate::judge::source::Source;
use crate::judge::trace::{Hang, LineReason, MoveKind, Observation, ObservedValue, Role, Trace};
use crate::judge::{Fact, Findings};
use crate::words::messages::{Language, say};
use crate::words::text::{clip, printable};
use std::collections::BTreeSet;

const LONGEST_LINE: usize = 130;
/// Values are left out once a note is this long.
const LONGEST_NOTE: usize = 72;
/// A gap of up to this many lines between two shown lines is shown too, so that the code reads on.
const WIDEST_GAP_FILLED: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    pub file: String,
    /// Holds the lines in order. Their numbers may have gaps.
    pub lines: Vec<ExcerptLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExcerptLine {
    pub number: usize,
    pub text: String,
    /// Holds the length of `text` in bytes, without any comment at its end.
    pub code_length: usize,
    pub emphasis: Emphasis,
    pub note: String,
}

/// How strongly a line is highlighted, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    /// The line has a part in the failure.
    Marked,
    /// A sentence of the report names the line.
    Named,
    /// Things were first seen to go wrong on the line.
    Culprit,
}

/// Returns the marked lines and any that repeat in a hang. Returns `None` if there are none, or there is no source.
pub fn excerpt(language: Language, findings: &Findings) -> Option<Excerpt> {
    let source = findings.source.as_ref()?;
    let marked = findings.marked_lines();
    let mut wanted: BTreeSet<_> = marked.iter().copied().collect();
    if let Some(Hang::Repeats(lines)) = findings.trace().and_then(|trace| trace.finding.hang.as_ref()) {
        wanted.extend(lines);
    }
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(source.text.lines()) {
        // For a line that is wanted itself, `above` and `below` are both that line.
        if let Some(above) = wanted.range(..=number).next_back()
            && let Some(below) = wanted.range(number..).next()
            && below - above <= WIDEST_GAP_FILLED + 1
        {
            lines.push(excerpt_line(language, findings, source, number, text, marked.contains(&number)));
        }
    }
    if lines.is_empty() {
        return None;
    }
    Some(Excerpt { file: source.name.clone(), lines })
}

/// Gives one line its note and its emphasis, and makes its text safe to show.
fn excerpt_line(
    language: Language,
    findings: &Findings,
    source: &Source,
    number: usize,
    text: &str,
    is_marked: bool,
) -> ExcerptLine {
    let crashes_later = findings.wrong_move().is_some_and(|wrong| wrong.kind != MoveKind::Crashes);
    let facts = findings.facts.iter().filter(|fact| fact.line() == Some(number));
    let mut notes: Vec<_> = facts.map(|fact| fact_note(language, fact, crashes_later)).collect();
    let mut is_named = !notes.is_empty();
    if let Some(trace) = findings.trace()
        && let Some(mark) = trace.marks.get(&number)
    {
        is_named |= mark.role == Role::Named;
        notes.extend(mark_notes(language, trace, mark));
    }
    let emphasis = if !is_marked {
        Emphasis::None
    } else if findings.seen_suspect() == Some(number) {
        Emphasis::Culprit
    } else if is_named {
        Emphasis::Named
    } else {
        Emphasis::Marked
    };
    let note = joined(notes, text);
    let text = clip(&printable(&text.trim_end().replace('\t', "    ")), LONGEST_LINE);
    ExcerptLine { number, code_length: source.code_length(&text), text, emphasis, note }
}

/// Returns the note for a fact's line. `crashes_later` says that a wrong move came before any crash.
fn fact_note(language: Language, fact: &Fact, crashes_later: bool) -> String {
    match fact {
        Fact::WritesAFile { .. } | Fact::ReadsAFile { .. } => say!(language, "note-opens-a-file"),
        Fact::CrashedOn { .. } if crashes_later => say!(language, "note-crashes-later"),
        Fact::CrashedOn { .. } => say!(language, "note-crashes"),
        _ => super::facts::reason(language, fact).unwrap_or_else(|| say!(language, "note-rejected")),
    }
}

/// Returns the note that the window shows beside a line that has just run.
pub fn values_note(language: Language, trace: &Trace, mark: &LineReason, code: &str) -> String {
    joined(mark_notes(language, trace, mark), code)
}

/// Joins the notes for one line of `code`, leaving out repeats.
fn joined(mut notes: Vec<String>, code: &str) -> String {
    notes.dedup();
    // A note that only repeats its line, such as `moved = False`, is left out too.
    notes.retain(|note| note.replace('\u{a0}', " ") != code.trim().trim_end_matches(';'));
    printable(&notes.join("; "))
}

/// Returns the notes for a line that the trace marked: its role, and then the values that it saw.
fn mark_notes(language: Language, trace: &Trace, mark: &LineReason) -> Vec<String> {
    let mut notes = Vec::from_iter(match mark.role {
        Role::WrongMove => trace.finding.first().map(|wrong| match wrong.kind {
            // The line is the call that returned, and not the one that took the robot to its cell.
            MoveKind::ResumesOn(_) => say!(language, "note-returns"),
            kind => deed_note(language, kind),
        }),
        Role::Named | Role::Source => None,
        Role::Sets => Some(say!(language, "note-sets")),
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

/// Says in a few words what a robot does at a move.
pub(super) fn deed_note(language: Language, kind: MoveKind) -> String {
    match kind {
        MoveKind::StartsOn(cell) => say!(language, "note-starts", cell = cell),
        MoveKind::MovesTo(cell) | MoveKind::AdvancesOnto(cell) => say!(language, "note-moves", cell = cell),
        MoveKind::BacksOnto(cell) => say!(language, "note-backs-up", cell = cell),
        MoveKind::ResumesOn(cell) => say!(language, "note-resumes", cell = cell),
        MoveKind::Stops => say!(language, "note-stops"),
        MoveKind::Stays => say!(language, "note-stays"),
        MoveKind::Crashes => say!(language, "note-crashes"),
    }
}

/// Formats a value that was seen, such as `board[1][2] = 0`.
pub(super) fn observation(language: Language, seen: &Observation) -> String {
    match &seen.value {
        // No-break spaces keep the name and the value on one line.
        ObservedValue::Value(text) => format!("{}\u{a0}=\u{a0}{text}", seen.variable),
        ObservedValue::OutOfRange => say!(language, "note-out-of-range", place = seen.variable.to_string()),
    }
}
