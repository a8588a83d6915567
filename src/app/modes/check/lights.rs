//! Which lines of the source are lit, and with what notes: the report's, the hint's, or those that have just run.

use super::checker::{Checker, Hint};
use super::debugger::Stepping;
use super::listing::Listing;
use super::outcome::CheckOutcome;
use crate::app::widgets::Ui;
use crate::app::widgets::code::{CodeLine, Light};
use crate::judge::trace::Walkthrough;
use crate::words::sentences::report::excerpt::{Emphasis, values_note};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// A marked line is kept in view only if it is within this many lines of the chief one.
const NEAR_LINES: usize = 4;

/// How a listing is lit.
#[derive(Default)]
pub struct Lighting {
    /// The lit lines, by their numbers.
    pub lines: BTreeMap<usize, LitLine>,
    /// The numbers of the lines to keep in view.
    pub followed: Vec<usize>,
}

/// The light on one line, and the note beside it.
pub struct LitLine {
    pub light: Light,
    pub note: String,
}

impl LitLine {
    pub fn without_note(light: Light) -> Self {
        Self { light, note: String::new() }
    }
}

impl Lighting {
    /// Lights the lines that have just run while the learner is stepping, and else the report's.
    /// The hint's lines go on top.
    pub fn of(ui: &Ui, listing: &Listing) -> Self {
        let stepping = ui.get::<Stepping>();
        let checker = ui.get::<Checker>();
        if let Some(walkthrough) = &stepping.run
            && !stepping.is_at_focus()
        {
            let mut lines = latest_lines(ui, walkthrough, stepping.at as usize, listing);
            light_hinted_lines(ui, &mut lines);
            return Self { lines, followed: vec![walkthrough.line(stepping.at as usize)] };
        }

        let mut lines = BTreeMap::new();
        // The last hint shows the mended program, which the report's marks are not about.
        if let Some(outcome) = checker.outcome()
            && checker.hint() != Hint::Change
        {
            lines = marked_lines(ui, outcome);
        }
        if checker.hint() == Hint::Line {
            // The report's lines keep their notes, but only the hint's lines are lit.
            for line in lines.values_mut() {
                line.light = Light::Off;
            }
        }
        light_hinted_lines(ui, &mut lines);
        let hinted = checker.hinted_lines();
        let followed = if hinted.is_empty() { lines_to_follow(&lines) } else { hinted };
        Self { lines, followed }
    }

    /// Returns the listing's lines with these lights, and with nothing to click.
    pub fn applied_to(mut self, listing: &Listing) -> impl Iterator<Item = CodeLine<'_>> {
        listing.lines.iter().map(move |(number, text)| {
            let LitLine { light, note } = self.lines.remove(number).unwrap_or(LitLine::without_note(Light::Off));
            let is_followed = self.followed.contains(number);
            CodeLine {
                number: *number,
                text: Cow::Borrowed(text),
                inset: None,
                light,
                note,
                has_pause: false,
                is_followed,
                cell: None,
                action: None,
            }
        })
    }
}

/// Lights the lines that the hint on show is about. The line that has just run stays bright.
fn light_hinted_lines(ui: &Ui, lines: &mut BTreeMap<usize, LitLine>) {
    let checker = ui.get::<Checker>();
    for number in checker.hinted_lines() {
        let line = lines.entry(number).or_insert(LitLine::without_note(Light::Off));
        if line.light == Light::Bright {
            continue;
        }
        if checker.hint() == Hint::Change {
            line.light = Light::Mended;
        } else if checker.first_fault().is_some_and(|fault| fault.is_missing_code) {
            // The line itself is right, and something is missing after it.
            *line = LitLine { light: Light::Bright, note: ui.say("missing-after-this-line") };
        } else {
            line.light = Light::Culprit;
        }
    }
}

/// Returns the chief marked line, which is the first culprit or else the first suspect, with the marked lines near it.
fn lines_to_follow(lines: &BTreeMap<usize, LitLine>) -> Vec<usize> {
    let first_with = |light| lines.iter().find(|(_, line)| line.light == light);
    let Some((chief, _)) = first_with(Light::Culprit).or(first_with(Light::Suspect)) else { return Vec::new() };
    let mut followed = Vec::new();
    for (number, line) in lines {
        if matches!(line.light, Light::Culprit | Light::Suspect) && number.abs_diff(*chief) <= NEAR_LINES {
            followed.push(*number);
        }
    }
    followed
}

/// Lights the lines that the report marks.
fn marked_lines(ui: &Ui, outcome: &CheckOutcome) -> BTreeMap<usize, LitLine> {
    let marked = &outcome.window_report(ui.language).marked_lines;
    let has_culprit = marked.iter().any(|line| line.emphasis == Emphasis::Culprit);
    let mut lines = BTreeMap::new();
    for line in marked {
        let light = match line.emphasis {
            Emphasis::None => Light::Off,
            Emphasis::Named if !has_culprit => Light::Culprit,
            Emphasis::Marked | Emphasis::Named => Light::Suspect,
            Emphasis::Culprit => Light::Culprit,
        };
        lines.insert(line.number, LitLine { light, note: line.note.clone() });
    }
    lines
}

/// Lights the lines that have run since the robot's last move, each with a note of its values.
fn latest_lines(ui: &Ui, walkthrough: &Walkthrough, step: usize, listing: &Listing) -> BTreeMap<usize, LitLine> {
    let marks = walkthrough.recent_lines(step);
    let mut lines = BTreeMap::new();
    for (number, pieces) in &listing.lines {
        let Some(mark) = marks.get(number) else { continue };
        let text: String = pieces.iter().map(|(piece, _)| piece.as_str()).collect();
        let note = values_note(ui.language, &walkthrough.trace, mark, &text);
        let light = if *number == walkthrough.line(step) { Light::Bright } else { Light::Dim };
        lines.insert(*number, LitLine { light, note });
    }
    lines
}
