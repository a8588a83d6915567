//! The right of the screen: what was found, and the learner's source with its lines marked.

use super::checker::{Checker, Program};
use super::counterexample::Counterexample;
use super::debugger::{Debugger, RunToLine};
use super::hints::{self, Hint};
use super::listing::Listing;
use super::outcome::Outcome;
use super::{lights, time_limit};
use crate::app::shell::dialog::{Dialog, Open, close_button, framed};
use crate::app::shell::page::page;
use crate::app::shell::saving::{copy_text, guarded};
use crate::app::state::action::{Action, Perform};
use crate::app::state::transport::Transport;
use crate::app::widgets::code::CodeLine;
use crate::app::widgets::{Element, Ui, column, paragraph, row, spacer};
use crate::words::messages::say;
use crate::words::sentences::report::{Block, Tone};
use bevy::prelude::*;

const REPORT_WIDTH: f32 = 760.0;

pub fn panel(ui: &Ui, program: &Program) -> Element {
    let listing = ui.get::<Debugger>().listing.as_ref();
    column(ui.space.snug)
        .grow()
        .child(findings(ui, listing.is_some()))
        .child(hints::card(ui, program))
        .child(listing.map(|listing| source(ui, program, listing)))
}

pub fn findings(ui: &Ui, has_source: bool) -> Option<Element> {
    let checker = ui.get::<Checker>();
    let outcome = checker.outcome().filter(|_| checker.hint() != Hint::Change)?;
    let telling = outcome.telling(ui.language);
    let card = ui.card().pad(ui.space.inset, ui.space.snug);
    if outcome.is_accepted() {
        let id = match &outcome.walkthrough {
            Some(_) => "watch-own-robot",
            None if checker.is_running() || checker.program.as_ref()?.following.is_some() => "following-own-robot",
            None => "accepted-unfollowed",
        };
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
    let lines = lights::lines(listing, lights::of(ui, listing)).map(|line| {
        let action = debugger.walkthrough.as_ref().map(|_| (RunToLine(line.number).into(), "run-to-line-hint"));
        CodeLine { action, ..line }
    });
    ui.card()
        .pad(ui.space.gap + 2.0, ui.space.snug)
        .grow()
        .child(ui.code_view(lines))
        .child(spacer())
        .child(remark(ui, program, listing).map(|remark| paragraph(remark, ui.text.small, ui.palette.accent)))
        .child(ui.divider())
        .child(footer(ui).child(ui.press("copy-code", CopySource).build()))
}

fn remark(ui: &Ui, program: &Program, listing: &Listing) -> Option<String> {
    if program.is_changed && ui.get::<Checker>().outcome().is_some() {
        return Some(ui.say("file-has-changed"));
    }
    let ((first, _), (last, _)) = listing.lines.first().zip(listing.lines.last())?;
    let is_cut = *first > 1 || *last < listing.line_count;
    is_cut.then(|| say!(ui.language, "lines-on-show", first = *first, last = *last, of = listing.line_count))
}

pub fn footer(ui: &Ui) -> Element {
    let debugger = ui.get::<Debugger>();
    let variables = debugger.walkthrough.as_ref().map(|walkthrough| {
        let values = walkthrough.variables(debugger.at).into_iter();
        let changes =
            values.zip(walkthrough.variables(debugger.at.saturating_sub(1))).map(|((name, new), (_, old))| {
                (format!("{name} = {}", new.map_or("–".into(), |value| value.to_string())), new != old)
            });
        let outcome = ui.get::<Checker>().outcome();
        let roles = outcome.and_then(|outcome| outcome.telling(ui.language).followed.as_ref());
        let roles = roles.filter(|_| !ui.screen.is_a_phone());
        let roles = roles.map(|roles| paragraph(roles, ui.text.caption, ui.palette.muted));
        column(0.0).grow().child(ui.variables(changes)).child(roles)
    });
    let to_focus = debugger.focus.filter(|_| !debugger.is_at_focus());
    row(ui.space.tight)
        .child(variables.unwrap_or_else(spacer))
        .child(to_focus.map(|focus| ui.press("to-the-fault", Transport::Seek(focus as u64)).build()))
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
