//! The right of the screen: what was found, and the learner's source with its lines marked.

use super::checker::{Checker, Program};
use super::counterexample::Counterexample;
use super::debugger::{Debugger, RunToLine};
use super::hints::{self, Hint};
use super::listing::Listing;
use super::outcome::Outcome;
use super::time_limit;
use crate::app::shell::dialog::{Dialog, Open, close_button, framed};
use crate::app::shell::page::page;
use crate::app::shell::saving::{copy_text, guarded};
use crate::app::state::action::{Action, Perform};
use crate::app::state::transport::Transport;
use crate::app::widgets::code::{CodeLine, Light};
use crate::app::widgets::{Element, Ui, column, paragraph, row, spacer};
use crate::judge::code::colouring::ColouredLine;
use crate::judge::fix::Fix;
use crate::judge::trace::Walkthrough;
use crate::messages::say;
use crate::sentences::report::excerpt::{Emphasis, values_note};
use crate::sentences::report::{Block, Tone};
use bevy::prelude::*;
use std::collections::BTreeMap;

const REPORT_WIDTH: f32 = 760.0;
const NEAR_LINES: usize = 4;

pub fn panel(ui: &Ui, program: &Program) -> Element {
    let outcome = ui.get::<Checker>().outcome();
    let listing = ui.get::<Debugger>().listing.as_ref();
    let report = outcome.filter(|_| program.hints.shown != Hint::Change);
    let findings = report.and_then(|outcome| findings(ui, outcome, listing.is_some()));
    column(ui.space.snug)
        .grow()
        .child(findings)
        .child(hints::card(ui, program))
        .child(listing.map(|listing| source(ui, program, listing)))
}

fn findings(ui: &Ui, outcome: &Outcome, has_source: bool) -> Option<Element> {
    let telling = outcome.telling(ui.language);
    let card = ui.card().pad(ui.space.inset, ui.space.snug);
    if outcome.is_accepted() {
        let id = if outcome.walkthrough.is_some() { "watch-own-robot" } else { "accepted-unfollowed" };
        return Some(card.child(paragraph(ui.say(id), ui.text.body, ui.palette.text)));
    }
    let (title, blocks) = match &telling.findings[..] {
        [] => return None,
        [Block::Title(title, Tone::Plain), rest @ ..] => (Some(paragraph(title, ui.text.lead, ui.palette.bad)), rest),
        all => (None, all),
    };
    let heading = row(ui.space.tight)
        .child(title.map_or_else(spacer, |title| title.bold().grow()))
        .children(report_buttons(ui, outcome));
    let most = match (has_source, &outcome.walkthrough) {
        (false, _) => 100,
        (true, None) => 55,
        (true, Some(_)) => 38,
    };
    Some(card.style(|node| node.max_height = percent(most)).child(heading).child(ui.scroller(page(ui, blocks))))
}

fn report_buttons(ui: &Ui, outcome: &Outcome) -> Vec<Element> {
    let Some(example) = outcome.findings.counterexample.as_ref().filter(|_| !outcome.is_of_one_room) else {
        return Vec::new();
    };
    let has_wrong_robot = example.path.is_some() || outcome.findings.misreading().is_some();
    let show = guarded(Action::from(Counterexample::Show).then(Transport::Play));
    let show = match has_wrong_robot {
        true => ui.press("to-compare", show).hint("to-compare-hint"),
        false => ui.press("to-watch", show),
    };
    vec![show.build(), ui.press("full-report", Open(FullReport)).build()]
}

#[derive(Clone, PartialEq)]
struct FullReport;

impl Dialog for FullReport {
    fn sheet(&self, ui: &Ui) -> Element {
        let outcome = ui.get::<Checker>().outcome();
        let blocks = outcome.map_or(&[][..], |outcome| &outcome.telling(ui.language).full_report);
        framed(
            ui,
            ui.say("full-report"),
            REPORT_WIDTH,
            page(ui, blocks),
            vec![time_limit::button(ui), close_button(ui, "close")],
        )
    }
}

fn source(ui: &Ui, program: &Program, listing: &Listing) -> Element {
    let debugger = ui.get::<Debugger>();
    let outcome = ui.get::<Checker>().outcome();
    let (hint, hinted) = (program.hints.shown, ui.get::<Checker>().hinted_lines());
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
    let lines = listing.lines.iter().map(|(number, text)| {
        let (light, note) = lights.remove(number).unwrap_or((Light::Off, String::new()));
        CodeLine {
            inset: None,
            number: *number,
            text,
            light,
            note,
            has_pause: false,
            is_followed: followed.contains(number),
            action: debugger.walkthrough.as_ref().map(|_| (RunToLine(*number).into(), "run-to-line-hint")),
        }
    });
    ui.card()
        .pad(ui.space.gap + 2.0, ui.space.snug)
        .grow()
        .child(ui.code_view(lines))
        .child(spacer())
        .child(remark(ui, program, listing).map(|remark| paragraph(remark, ui.text.small, ui.palette.accent)))
        .child(ui.divider())
        .child(footer(ui))
}

type Lights = BTreeMap<usize, (Light, String)>;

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

fn remark(ui: &Ui, program: &Program, listing: &Listing) -> Option<String> {
    if program.is_changed && ui.get::<Checker>().outcome().is_some() {
        return Some(ui.say("file-has-changed"));
    }
    let ((first, _), (last, _)) = listing.lines.first().zip(listing.lines.last())?;
    let is_cut = *first > 1 || *last < listing.line_count;
    is_cut.then(|| say!(ui.language, "lines-on-show", first = *first, last = *last, of = listing.line_count))
}

fn footer(ui: &Ui) -> Element {
    let debugger = ui.get::<Debugger>();
    let variables = debugger.walkthrough.as_ref().map(|walkthrough| {
        let values = walkthrough.variables(debugger.at).into_iter();
        let changes =
            values.zip(walkthrough.variables(debugger.at.saturating_sub(1))).map(|((name, new), (_, old))| {
                (format!("{name} = {}", new.map_or("–".into(), |value| value.to_string())), new != old)
            });
        let outcome = ui.get::<Checker>().outcome();
        let roles = outcome.and_then(|outcome| outcome.telling(ui.language).followed.as_ref());
        let roles = roles.map(|roles| paragraph(roles, ui.text.caption, ui.palette.muted));
        column(0.0).grow().child(ui.variables(changes)).child(roles)
    });
    let to_focus = debugger.focus.filter(|_| !debugger.is_at_focus());
    row(ui.space.tight)
        .child(variables.unwrap_or_else(spacer))
        .child(to_focus.map(|focus| ui.press("to-the-fault", Transport::Seek(focus as u64)).build()))
        .child(ui.press("copy-code", CopySource).build())
}

#[derive(PartialEq)]
struct CopySource;

impl Perform for CopySource {
    fn perform(&self, world: &mut World) {
        if let Some(listing) = world.resource::<Debugger>().listing.clone() {
            copy_text(world, move || listing.source.text.clone(), "code-copied", "clipboard-unreachable");
        }
    }
}
