//! The side panel while the live code is open: the lit rule and its reason, the program, and its variables.

use super::code::{CodeAction, LiveCode, PreparedCode, reads};
use super::pauses::{ChosenPauses, Pause, TogglePause};
use super::reads::{Reads, TiedLine};
use super::story::small_card;
use crate::app::shell::pointing::Pointing;
use crate::app::widgets::code::{CodeLine, Light, code};
use crate::app::widgets::{Element, Ui, column, row, spacer};
use crate::lesson::solution::{Effect, Purpose};
use crate::picture::palette::Rgb;
use crate::rules::{Cell, Heading, Moment, Wording};
use crate::simulation::Playhead;
use bevy::prelude::*;
use std::borrow::Cow;

/// The latest tick, as the program sees it.
struct LatestTick {
    wording: Wording,
    before: Moment,
    after: Moment,
    reads: Reads,
}

pub fn panel(ui: &Ui) -> Element {
    // A phone leaves out the card, since the board needs the space more.
    let card = (!ui.screen.is_a_phone()).then(|| small_card(ui));
    column(ui.space.snug).child(card).child(pane(ui, Some(buttons(ui))))
}

/// Lays out the program, its variables and its direction tables, under any buttons.
pub fn pane(ui: &Ui, buttons: Option<Element>) -> Element {
    let playhead = Playhead::of(ui.world);
    let tick = LatestTick {
        wording: playhead.timeline().wording(),
        before: playhead.timeline().at(playhead.tick().saturating_sub(1)),
        after: playhead.moment,
        reads: reads(playhead, ui.get(), ui.get::<Pointing>()),
    };
    let is_walled = playhead.timeline().room().is_walled();
    ui.card()
        .pad(ui.space.gap + 2.0, ui.space.snug)
        .grow()
        .child(buttons)
        .child(ui.get::<LiveCode>().prepared.as_ref().map(|prepared| view(ui, prepared, &tick)))
        .child(spacer())
        .child(ui.divider())
        .child(variables(ui, &tick))
        .child(if is_walled { tables(ui, &tick.reads) } else { ui.small_print(ui.say("code-needs-walls")) })
}

fn buttons(ui: &Ui) -> Element {
    row(ui.space.tight)
        .children(ui.language_tabs(Some(ui.get::<LiveCode>().written_in), CodeAction::WriteIn))
        .child(spacer())
        .child(ui.press("copy-code", CodeAction::Copy).build())
        .child(ui.press("hide-code", CodeAction::Toggle).with_key().build())
}

/// Lays out the program's lines, with those of the latest tick lit and annotated.
fn view(ui: &Ui, prepared: &PreparedCode, tick: &LatestTick) -> Element {
    let ran = tick.reads.ran;
    // With no tick to follow, the view scrolls to the line that turns the robot.
    let followed = ran.last().copied().unwrap_or(Purpose::Turn);
    let lines = (1..).zip(&prepared.lines).zip(&prepared.listing.purposes).map(|((number, text), purpose)| {
        let effect = match purpose {
            Some(purpose) if ran.contains(purpose) => purpose.effect(&tick.before, &tick.after),
            _ => None,
        };
        let TiedLine { text, cell, is_pointed_at } = tick.reads.tie(text, *purpose);
        let light = if is_pointed_at { Light::Pointed } else { Light::of(purpose.filter(|each| ran.contains(each))) };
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
fn variables(ui: &Ui, tick: &LatestTick) -> Element {
    let values = |Moment { robot, .. }: Moment| {
        let pose = robot.pose();
        let mut values =
            vec![("r", i64::from(pose.cell.row)), ("c", pose.cell.col.into()), ("d", pose.heading.d().into())];
        if tick.wording == Wording::Classic {
            values.push(("turns", robot.turns().into()));
        }
        values.push(("count", robot.cleaned() as i64));
        values
    };
    let mut shown = Vec::new();
    for ((name, new), (_, old)) in values(tick.after).into_iter().zip(values(tick.before)) {
        let is_highlighted = new != old && !tick.reads.ran.is_empty();
        shown.push((format!("{name} = {new}"), is_highlighted));
    }
    ui.variables(shown)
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
