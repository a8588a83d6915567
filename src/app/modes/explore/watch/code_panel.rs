//! The side panel while the live code is open: the lit rule and its reason, the program, and its variables.

use super::code::{CodeAction, LiveCode, PreparedCode, reads};
use super::pauses::{ChosenPauses, Pause, TogglePause};
use super::reads::{Reads, TiedLine};
use super::story::small_card;
use crate::app::modes::explore::changes::card;
use crate::app::modes::explore::on_show::OnShow;
use crate::app::shell::pointing::Pointing;
use crate::app::state::clock::Clock;
use crate::app::widgets::code::{CodeLine, Light, Variable, code};
use crate::app::widgets::{Element, Ui, column, row, spacer};
use crate::lesson::solution::{Effect, Purpose};
use crate::picture::palette::Rgb;
use crate::rules::{Cell, Heading};
use bevy::prelude::*;
use std::borrow::Cow;

/// The height of the changed robot's card, which is fixed so that the code under it stays still.
const CHANGED_CARD_HEIGHT: f32 = 120.0;

pub fn panel(ui: &Ui) -> Element {
    // A phone leaves out the card, since the board needs the space more.
    let card = if ui.screen.is_a_phone() {
        None
    } else if OnShow::of(ui.world).changes.is_empty() {
        Some(small_card(ui))
    } else {
        Some(card::in_brief(ui).height(px(CHANGED_CARD_HEIGHT)))
    };
    column(ui.space.snug).child(card).child(pane(ui, Some(buttons(ui))))
}

/// Lays out the program, its variables and its direction tables, under any buttons.
pub fn pane(ui: &Ui, buttons: Option<Element>) -> Element {
    let on_show = OnShow::of(ui.world);
    let reads = reads(on_show, ui.get(), ui.get::<Pointing>());
    // The sums under the tables are those of the problem's own rules.
    let foot = if !on_show.timeline.room().is_walled() {
        Some(ui.small_print(ui.say("code-needs-walls")))
    } else {
        on_show.changes.is_empty().then(|| tables(ui, &reads))
    };
    ui.card()
        .pad(ui.space.gap + 2.0, ui.space.snug)
        .grow()
        .child(buttons)
        .child(ui.get::<LiveCode>().prepared.as_ref().map(|prepared| view(ui, prepared, on_show, &reads)))
        .child(spacer())
        .child(ui.divider())
        .child(variables(ui, on_show))
        .child(foot)
}

fn buttons(ui: &Ui) -> Element {
    row(ui.space.tight)
        .children(ui.language_tabs(Some(ui.get::<LiveCode>().written_in), CodeAction::WriteIn))
        .child(spacer())
        .child(ui.press("copy-code", CodeAction::Copy).build())
}

/// Lays out the program's lines, with those of the latest tick lit and annotated.
fn view(ui: &Ui, prepared: &PreparedCode, on_show: OnShow, reads: &Reads) -> Element {
    let ran = reads.ran;
    let before = on_show.before();
    let listing = &prepared.listing;
    // With no tick to follow, the view scrolls to the line that turns the robot.
    let followed = ran.iter().copied().rfind(|line| listing.purposes.contains(&Some(*line))).unwrap_or(Purpose::Turn);
    let lines = (1..).zip(&prepared.lines).zip(&listing.purposes).map(|((number, text), purpose)| {
        let effect = match purpose {
            Some(purpose) if ran.contains(purpose) => {
                purpose.effect(on_show.timeline.habits(), &before, &on_show.moment)
            }
            _ => None,
        };
        let TiedLine { text, cell, is_pointed_at } = reads.tie(text, *purpose);
        let light = if is_pointed_at {
            Light::Pointed
        } else if listing.changed_lines.contains(&number) {
            Light::Culprit
        } else {
            Light::of(purpose.filter(|each| ran.contains(each)))
        };
        let pause = purpose.map(Pause::Line);
        CodeLine {
            number,
            text: Cow::Owned(text),
            inset: None,
            light,
            note: effect.map(note).unwrap_or_default(),
            has_pause: pause.is_some_and(|pause| ui.get::<ChosenPauses>().has(pause)),
            is_followed: *purpose == Some(followed),
            cell,
            action: pause.map(|pause| (TogglePause(pause).into(), "pause-on-line-hint")),
        }
    });
    ui.code_view(lines)
}

/// Returns the note beside a line that has just run.
fn note(effect: Effect) -> String {
    match effect {
        Effect::Sets { old, new, .. } if old == new => String::new(),
        Effect::Sets { old, new, .. } => format!("{old} → {new}"),
        Effect::Finds(cell) | Effect::Moves(cell) => format!("{}, {}", cell.row, cell.col),
        Effect::Prints(count) => count.to_string(),
    }
}

/// Shows the program's variables, with those that the tick changed highlighted.
fn variables(ui: &Ui, on_show: OnShow) -> Element {
    let before = if ui.get::<Clock>().is_too_fast_to_read() { on_show.moment } else { on_show.before() };
    ui.variables([before, on_show.moment].map(|moment| Variable::of_moment(on_show.timeline, moment)))
}

/// Shows the direction tables, with the entries that the tick read and the cell that they gave.
fn tables(ui: &Ui, reads: &Reads) -> Element {
    let sign = if reads.ran.contains(&Purpose::Behind) { '-' } else { '+' };
    let found = reads.found_by_tables();
    let has_colour = found.is_some() && found == reads.coloured_cell();
    let ink = if has_colour { ui.palette.read } else { ui.palette.text };
    let table = |name: &str, letter: char, along: fn(Cell) -> i32| {
        let offset = |heading| along(Cell::new(0, 0).neighbour(heading));
        let mut pieces: Vec<(String, Rgb)> = vec![(format!("{name} "), ui.palette.muted)];
        for heading in Heading::ALL {
            if found.is_some() && heading == reads.pose.heading {
                pieces.push((format!("[{:>2}]", offset(heading)), ink));
            } else {
                pieces.push((format!(" {:>2} ", offset(heading)), ui.palette.muted));
            }
        }
        if let Some(found) = found {
            let d = reads.pose.heading.d();
            pieces.push((format!("  n{letter} = {} {sign} {name}[{d}] = ", along(reads.pose.cell)), ui.palette.text));
            pieces.push((along(found).to_string(), ink));
        }
        code(pieces, ui.text.caption)
    };
    let (fill, ..) = Light::Pointed.colours(ui.palette);
    column(0.0)
        .clipping()
        .fill(if has_colour && reads.is_pointed_at() { fill } else { None })
        .standing_for(found)
        .child(table("DR", 'r', |cell| cell.row))
        .child(table("DC", 'c', |cell| cell.col))
}
