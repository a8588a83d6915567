//! The side panel while the live code is open: the lit rule and its reason, the program, and its variables.

use super::code::{CodeAction, LiveCode, PreparedCode};
use super::glow::Glow;
use super::pauses::{ChosenPauses, Pause, TogglePause};
use super::story::small_card;
use crate::app::shell::hud;
use crate::app::widgets::code::{CodeLine, Light, code};
use crate::app::widgets::{Element, Ui, column, row, spacer};
use crate::lesson::solution::{Effect, Purpose};
use crate::picture::palette::Rgb;
use crate::rules::{Cell, Heading, Moment, Wording};
use crate::simulation::Playhead;
use bevy::prelude::*;

/// The latest tick, as the program sees it.
struct LatestTick {
    wording: Wording,
    before: Moment,
    after: Moment,
    /// The lines that the tick ran. It is empty while play is too fast to read.
    ran: &'static [Purpose],
}

pub fn panel(ui: &Ui) -> Element {
    let playhead = Playhead::of(ui.world);
    let wording = playhead.timeline().wording();
    let before = playhead.timeline().at(playhead.tick().saturating_sub(1));
    let ran = match playhead.moment.step {
        Some(step) if !hud::is_too_fast_to_read(ui) => Purpose::run_by(step.rule, wording),
        _ => &[],
    };
    let tick = LatestTick { wording, before, after: playhead.moment, ran };
    let is_walled = playhead.timeline().room().is_walled();
    let pane = ui
        .card()
        .pad(ui.space.gap + 2.0, ui.space.snug)
        .grow()
        .child(buttons(ui))
        .child(ui.get::<LiveCode>().prepared.as_ref().map(|prepared| view(ui, prepared, &tick)))
        .child(spacer())
        .child(ui.divider())
        .child(variables(ui, &tick))
        .child(if is_walled { tables(ui, &tick) } else { ui.small_print(ui.say("code-needs-walls")) });
    // A phone leaves out the card, since the board needs the space more.
    column(ui.space.snug).child((!ui.screen.is_a_phone()).then(|| small_card(ui))).child(pane)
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
    let glowing: Vec<_> = ui.get::<Glow>().rules().flat_map(|rule| Purpose::run_by(rule, tick.wording)).collect();
    // With no tick to follow, the view scrolls to the line that turns the robot.
    let followed = tick.ran.last().copied().unwrap_or(Purpose::Turn);
    let lines = (1..).zip(&prepared.lines).zip(&prepared.listing.purposes).map(|((number, text), purpose)| {
        let effect = match purpose {
            Some(purpose) if tick.ran.contains(purpose) => purpose.effect(&tick.before, &tick.after),
            _ => None,
        };
        let light = Light::of(purpose.filter(|purpose| glowing.contains(&purpose)));
        let pause = purpose.map(Pause::Line);
        CodeLine {
            number,
            text,
            inset: None,
            light,
            note: effect.map(note).unwrap_or_default(),
            has_pause: pause.is_some_and(|pause| ui.get::<ChosenPauses>().has(pause)),
            is_followed: *purpose == Some(followed),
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
        let is_highlighted = new != old && !tick.ran.is_empty();
        shown.push((format!("{name} = {new}"), is_highlighted));
    }
    ui.variables(shown)
}

/// Shows the direction tables, with the entries that the tick read and the cell that they gave.
fn tables(ui: &Ui, tick: &LatestTick) -> Element {
    let sign = if tick.ran.contains(&Purpose::Behind) { '-' } else { '+' };
    let has_read_tables = tick.ran.contains(&Purpose::Ahead) || tick.ran.contains(&Purpose::Behind);
    let step = if has_read_tables { tick.after.step } else { None };
    let table = |name: &str, letter: char, along: fn(Cell) -> i32| {
        let offset = |heading| along(Cell::new(0, 0).neighbour(heading));
        let mut pieces: Vec<(String, Rgb)> = vec![(format!("{name} "), ui.palette.muted)];
        for heading in Heading::ALL {
            if step.is_some_and(|step| step.to.heading == heading) {
                pieces.push((format!("[{:>2}]", offset(heading)), ui.palette.accent));
            } else {
                pieces.push((format!(" {:>2} ", offset(heading)), ui.palette.muted));
            }
        }
        if let Some(step) = step {
            let d = step.to.heading.d();
            let sum = format!("  n{letter} = {} {sign} {name}[{d}] = {}", along(step.from.cell), along(step.looked_at));
            pieces.push((sum, ui.palette.text));
        }
        code(pieces, ui.text.caption)
    };
    column(0.0).clipping().child(table("DR", 'r', |cell| cell.row)).child(table("DC", 'c', |cell| cell.col))
}
