//! The panel while the code is open: the lit rule and its reason, the program, and its variables.

use super::{CodeAction, LiveCode, Program};
use crate::app::modes::watch::glow::Glow;
use crate::app::modes::watch::pauses::{ChosenPauses, Pause, TogglePause};
use crate::app::modes::watch::story::small_card;
use crate::app::shell::hud;
use crate::app::widgets::code::{CodeLine, Light, code};
use crate::app::widgets::{Element, Ui, column, row, spacer};
use crate::lesson::solution::{Effect, Purpose};
use crate::picture::palette::Rgb;
use crate::rules::{Cell, Heading, Moment, Wording};
use crate::simulation::Playhead;
use bevy::prelude::*;

/// The latest tick, as the program sees it.
struct Tick {
    wording: Wording,
    before: Moment,
    after: Moment,
    /// There are none while play is too fast to read.
    ran: &'static [Purpose],
}

pub fn panel(ui: &Ui) -> Element {
    let playhead = Playhead::of(ui.world);
    let wording = playhead.timeline().wording();
    let step = playhead.moment.step.filter(|_| !hud::is_too_fast_to_read(ui));
    let before = playhead.timeline().at(playhead.tick().saturating_sub(1));
    let ran = step.map_or(&[][..], |step| Purpose::run_by(step.rule, wording));
    let tick = Tick { wording, before, after: playhead.moment, ran };
    let is_walled = playhead.timeline().room().is_walled();
    let pane = ui
        .card()
        .pad(ui.space.gap + 2.0, ui.space.snug)
        .grow()
        .child(buttons(ui))
        .child(ui.get::<LiveCode>().program.as_ref().map(|program| view(ui, program, &tick)))
        .child(spacer())
        .child(ui.divider())
        .child(variables(ui, &tick))
        .child(if is_walled { tables(ui, &tick) } else { ui.small_print(ui.say("code-needs-walls")) });
    // On a phone the board needs the space more.
    column(ui.space.snug).child((!ui.screen.is_a_phone()).then(|| small_card(ui))).child(pane)
}

fn buttons(ui: &Ui) -> Element {
    row(ui.space.tight)
        .children(ui.language_tabs(Some(ui.get::<LiveCode>().written_in), CodeAction::WriteIn))
        .child(spacer())
        .child(ui.press("copy-code", CodeAction::Copy).build())
        .child(ui.press("hide-code", CodeAction::Toggle).with_key().build())
}

fn view(ui: &Ui, program: &Program, tick: &Tick) -> Element {
    let glowing: Vec<_> = ui.get::<Glow>().rules().flat_map(|rule| Purpose::run_by(rule, tick.wording)).collect();
    // With no tick to follow, it shows where the loop begins to turn.
    let followed = tick.ran.last().copied().unwrap_or(Purpose::Turn);
    let lines = (1..).zip(&program.lines).zip(&program.listing.purposes).map(|((number, text), purpose)| {
        let effect = purpose.filter(|it| tick.ran.contains(it)).and_then(|it| it.effect(&tick.before, &tick.after));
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

fn note(effect: Effect) -> String {
    match effect {
        Effect::Sets { old, new, .. } if old == new => String::new(),
        Effect::Sets { old, new, .. } => format!("{old} → {new}"),
        Effect::Finds(cell) | Effect::Moves(cell) => format!("{}, {}", cell.row, cell.col),
        Effect::Prints(count) => count.to_string(),
    }
}

fn variables(ui: &Ui, tick: &Tick) -> Element {
    let values = |Moment { robot, .. }: Moment| {
        let pose = robot.pose();
        let turns = (tick.wording == Wording::Classic).then_some(("turns", i64::from(robot.turns())));
        let pose = [("r", pose.cell.row.into()), ("c", pose.cell.col.into()), ("d", pose.heading.d().into())];
        pose.into_iter().chain(turns).chain([("count", robot.cleaned() as i64)])
    };
    let changes = values(tick.after).zip(values(tick.before));
    ui.variables(changes.map(|((name, new), (_, old))| (format!("{name} = {new}"), new != old && !tick.ran.is_empty())))
}

/// The direction tables, with the entries that the tick read, and the cell that they gave.
fn tables(ui: &Ui, tick: &Tick) -> Element {
    let sign = if tick.ran.contains(&Purpose::Behind) { '-' } else { '+' };
    let step = tick.after.step.filter(|_| tick.ran.contains(&Purpose::Ahead) || tick.ran.contains(&Purpose::Behind));
    let table = |name: &str, letter: char, along: fn(Cell) -> i32| {
        let offset = |heading| along(Cell::new(0, 0).neighbour(heading));
        let mut pieces: Vec<(String, Rgb)> = vec![(format!("{name} "), ui.palette.muted)];
        pieces.extend(Heading::ALL.map(|heading| match step.filter(|step| step.to.heading == heading) {
            Some(_) => (format!("[{:>2}]", offset(heading)), ui.palette.accent),
            None => (format!(" {:>2} ", offset(heading)), ui.palette.muted),
        }));
        pieces.extend(step.map(|step| {
            let d = step.to.heading.d();
            (
                format!("  n{letter} = {} {sign} {name}[{d}] = {}", along(step.from.cell), along(step.looked_at)),
                ui.palette.text,
            )
        }));
        code(pieces, ui.text.caption)
    };
    column(0.0).clipping().child(table("DR", 'r', |cell| cell.row)).child(table("DC", 'c', |cell| cell.col))
}
