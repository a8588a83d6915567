//! The right of the screen: what was found, and the learner's source with its lines marked.

use super::checker::{Checker, Hint, OpenProgram};
use super::counterexample::CounterexampleAction;
use super::debugger::{Debugger, RunToLine, Stepping};
use super::lights::Lighting;
use super::listing::Listing;
use super::outcome::CheckOutcome;
use super::{hint_card, time_limit};
use crate::app::shell::dialog::{Dialog, Open, close_button, framed};
use crate::app::shell::report::page;
use crate::app::shell::saving::{copy_text, guarded};
use crate::app::state::action::{Action, Perform};
use crate::app::state::transport::Transport;
use crate::app::widgets::code::CodeLine;
use crate::app::widgets::{Element, Ui, column, paragraph, row, spacer};
use crate::words::messages::say;
use crate::words::sentences::report::{Block, Tone};
use bevy::prelude::*;

const REPORT_WIDTH: f32 = 760.0;

/// Lays out the right of the desktop's screen: the findings, the hints and the source.
pub fn panel(ui: &Ui, program: &OpenProgram) -> Element {
    let listing = ui.get::<Debugger>().listing.as_ref();
    column(ui.space.snug)
        .grow()
        .child(findings(ui, listing.is_some()))
        .child(hint_card::card(ui, program))
        .child(listing.map(|listing| source(ui, program, listing)))
}

/// Returns the card that says what the check found, or `None` if there is nothing to say or the mended program is on
/// show.
///
/// With `has_source`, the card leaves space for the source below it.
pub fn findings(ui: &Ui, has_source: bool) -> Option<Element> {
    let checker = ui.get::<Checker>();
    if checker.hint() == Hint::Change {
        return None;
    }
    let outcome = checker.outcome()?;
    let window_report = outcome.window_report(ui.language);
    let card = ui.card().pad(ui.space.inset, ui.space.snug);
    if outcome.is_accepted() {
        let id = if outcome.walkthrough.is_some() {
            "watch-own-robot"
        } else if checker.is_running() || checker.program.as_ref()?.recording_job.is_some() {
            "following-own-robot"
        } else {
            "accepted-unfollowed"
        };
        return Some(card.child(paragraph(ui.say(id), ui.text.body, ui.palette.text)));
    }
    // A first block that is a title goes in the card's heading, beside the buttons.
    let (title, blocks) = match &window_report.findings[..] {
        [] => return None,
        [Block::Title(title, Tone::Plain), rest @ ..] => {
            (paragraph(title, ui.text.lead, ui.palette.bad).bold().grow(), rest)
        }
        all => (spacer(), all),
    };
    let heading = row(ui.space.tight).child(title).children(report_buttons(ui, outcome));
    let most_height = match (has_source, &outcome.walkthrough) {
        (false, _) => percent(100),
        (true, None) => percent(55),
        (true, Some(_)) => percent(38),
    };
    Some(card.style(|node| node.max_height = most_height).child(heading).child(ui.scroller(page(ui, blocks))))
}

/// Returns the buttons that open the failing room and the report's details, once the whole check has found such a room.
fn report_buttons(ui: &Ui, outcome: &CheckOutcome) -> Vec<Element> {
    if outcome.is_of_one_room {
        return Vec::new();
    }
    let Some(example) = &outcome.findings.counterexample else { return Vec::new() };
    let has_wrong_robot = example.path.is_some() || outcome.findings.misreading().is_some();
    let show = guarded(Action::from(CounterexampleAction::Show).then(Transport::Play));
    let show =
        if has_wrong_robot { ui.press("to-compare", show).hint("to-compare-hint") } else { ui.press("to-watch", show) };
    vec![show.build(), ui.press("report-details", Open(Details)).build()]
}

/// The dialog that holds what the screen leaves out of the report.
#[derive(Clone, PartialEq)]
struct Details;

impl Dialog for Details {
    fn sheet(&self, ui: &Ui) -> Element {
        let blocks: &[Block] = match ui.get::<Checker>().outcome() {
            Some(outcome) => &outcome.window_report(ui.language).details,
            None => &[],
        };
        framed(
            ui,
            ui.say("report-details"),
            REPORT_WIDTH,
            page(ui, blocks),
            vec![time_limit::button(ui), close_button(ui, "close")],
        )
    }
}

/// Shows the lit source. Where there is a walkthrough, a click on a line runs to it.
fn source(ui: &Ui, program: &OpenProgram, listing: &Listing) -> Element {
    let can_step = ui.get::<Stepping>().run.is_some();
    let lines = Lighting::of(ui, listing).applied_to(listing).map(|line| {
        let action = can_step.then(|| (RunToLine(line.number).into(), "run-to-line-hint"));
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

/// Returns a warning if the listing is older than the file, or is only a part of the source.
fn remark(ui: &Ui, program: &OpenProgram, listing: &Listing) -> Option<String> {
    if program.is_changed && ui.get::<Checker>().outcome().is_some() {
        return Some(ui.say("file-has-changed"));
    }
    let (first, _) = listing.lines.first()?;
    let (last, _) = listing.lines.last()?;
    let is_cut = *first > 1 || *last < listing.line_count;
    is_cut.then(|| say!(ui.language, "lines-on-show", first = *first, last = *last, of = listing.line_count))
}

/// Returns the row under the source, with the robot's variables and a button that goes back to the fault.
pub fn footer(ui: &Ui) -> Element {
    let stepping = ui.get::<Stepping>();
    let variables = if stepping.run.is_some() { variables(ui, stepping) } else { spacer() };
    let to_the_fault = if let Some(focus) = stepping.fault
        && !stepping.is_at_focus()
    {
        Some(ui.press("to-the-fault", Transport::Seek(focus)).build())
    } else {
        None
    };
    row(ui.space.tight).child(variables).child(to_the_fault)
}

/// Shows the robot's variables, over a line that says what they stand for.
fn variables(ui: &Ui, stepping: &Stepping) -> Element {
    let roles = if !ui.screen.is_a_phone()
        && let Some(outcome) = ui.get::<Checker>().outcome()
        && let Some(roles) = &outcome.window_report(ui.language).followed
    {
        Some(paragraph(roles, ui.text.caption, ui.palette.muted))
    } else {
        None
    };
    column(0.0).grow().child(ui.variables(stepping.variables())).child(roles)
}

/// Copies the whole source that is on show, even if the listing has only a part of it.
#[derive(PartialEq)]
struct CopySource;

impl Perform for CopySource {
    fn perform(&self, world: &mut World) {
        if let Some(listing) = world.resource::<Debugger>().listing.clone() {
            copy_text(world, move || listing.source.text.clone(), "code-copied", "clipboard-unreachable");
        }
    }
}
