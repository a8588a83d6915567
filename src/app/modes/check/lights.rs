//! Which lines of the source are lit, and with what notes: the report's, the hint's, or those that have just run.

use super::checker::Checker;
use super::debugger::Debugger;
use super::hints::Hint;
use super::listing::Listing;
use super::outcome::Outcome;
use crate::app::widgets::Ui;
use crate::app::widgets::code::{CodeLine, Light};
use crate::judge::code::colouring::ColouredLine;
use crate::judge::fix::Fix;
use crate::judge::trace::Walkthrough;
use crate::words::sentences::report::excerpt::{Emphasis, values_note};
use std::collections::BTreeMap;

const NEAR_LINES: usize = 4;

/// By the numbers of their lines.
pub type Lights = BTreeMap<usize, (Light, String)>;

/// With the lines to keep in view.
pub fn of(ui: &Ui, listing: &Listing) -> (Lights, Vec<usize>) {
    let debugger = ui.get::<Debugger>();
    let outcome = ui.get::<Checker>().outcome();
    let (hint, hinted) = (ui.get::<Checker>().hint(), ui.get::<Checker>().hinted_lines());
    let stepping = debugger.walkthrough.as_ref().filter(|_| !debugger.is_at_focus());
    let mut lights = match stepping {
        Some(walkthrough) => latest_lines(ui, walkthrough, debugger.at, listing),
        None => outcome.filter(|_| hint != Hint::Change).map(|outcome| marked_lines(ui, outcome)).unwrap_or_default(),
    };
    if hint == Hint::Line && stepping.is_none() {
        lights.values_mut().for_each(|(light, _)| *light = Light::Off);
    }
    let is_missing = hint == Hint::Line && ui.get::<Checker>().fix().is_some_and(Fix::only_adds);
    for line in &hinted {
        let (light, note) = lights.entry(*line).or_insert((Light::Off, String::new()));
        match hint {
            _ if *light == Light::Bright => {}
            Hint::Change => *light = Light::Mended,
            // The line itself is innocent.
            _ if is_missing => (*light, *note) = (Light::Bright, ui.say("missing-after-this-line")),
            _ => *light = Light::Culprit,
        }
    }
    let followed = match stepping {
        Some(walkthrough) => vec![walkthrough.line(debugger.at)],
        None if hinted.is_empty() => lines_to_show(&lights),
        None => hinted,
    };
    (lights, followed)
}

/// The listing as it is lit, with nothing to click.
pub fn lines(listing: &Listing, (mut lights, followed): (Lights, Vec<usize>)) -> impl Iterator<Item = CodeLine<'_>> {
    listing.lines.iter().map(move |(number, text)| {
        let (light, note) = lights.remove(number).unwrap_or((Light::Off, String::new()));
        let is_followed = followed.contains(number);
        CodeLine { number: *number, text, inset: None, light, note, has_pause: false, is_followed, action: None }
    })
}

/// The line at which things went wrong, with the marked ones that are near enough to be in view with it.
fn lines_to_show(lights: &Lights) -> Vec<usize> {
    let lit = |wanted: &'static [Light]| {
        lights.iter().filter(|(_, (light, _))| wanted.contains(light)).map(|(line, _)| *line)
    };
    let Some(culprit) = lit(&[Light::Culprit]).chain(lit(&[Light::Suspect])).next() else { return Vec::new() };
    lit(&[Light::Culprit, Light::Suspect]).filter(|line| line.abs_diff(culprit) <= NEAR_LINES).collect()
}

fn marked_lines(ui: &Ui, outcome: &Outcome) -> Lights {
    let marked = &outcome.telling(ui.language).marked_lines;
    let has_culprit = marked.iter().any(|line| line.emphasis == Emphasis::Culprit);
    let lines = marked.iter().map(|line| {
        let light = match line.emphasis {
            Emphasis::None => Light::Off,
            Emphasis::Named if !has_culprit => Light::Culprit,
            Emphasis::Marked | Emphasis::Named => Light::Suspect,
            Emphasis::Culprit => Light::Culprit,
        };
        (line.number, (light, line.note.clone()))
    });
    lines.collect()
}

fn latest_lines(ui: &Ui, walkthrough: &Walkthrough, step: usize, listing: &Listing) -> Lights {
    let text = |pieces: &ColouredLine| pieces.iter().map(|(piece, _)| piece.as_str()).collect::<String>();
    let marks = walkthrough.recent_lines(step);
    let lines = listing.lines.iter().filter_map(|(number, pieces)| {
        let note = values_note(ui.language, &walkthrough.trace, marks.get(number)?, &text(pieces));
        let light = if *number == walkthrough.line(step) { Light::Bright } else { Light::Dim };
        Some((*number, (light, note)))
    });
    lines.collect()
}
