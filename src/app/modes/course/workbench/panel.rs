//! The workbench's view: the program with its blanks, the choices for the active blank, and the feedback on the latest
//! choice.

use super::actions::WorkbenchAction;
use super::state::{Assembly, Gap, Line, Workbench};
use crate::app::board::framing::board_area;
use crate::app::modes::course::attempt::Attempt;
use crate::app::modes::course::driving::{self, Driving};
use crate::app::modes::course::screen::{Aside, Feedback, TaskView};
use crate::app::modes::explore::watch::reads::{Reads, TiedLine};
use crate::app::shell::gutter::compass;
use crate::app::state::clock::Clock;
use crate::app::state::settings::{Preference, Settings};
use crate::app::widgets::code::{CodeLine, Light, TOUCH_LINE_HEIGHT, code};
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::lesson::blanks::{Blank, Filling};
use crate::lesson::course::CourseStep;
use crate::lesson::execution::BuiltProgram;
use crate::picture::palette::{AMBER, Rgb};
use crate::simulation::Side;
use crate::words::messages::say;
use crate::words::sentences::course;
use bevy::prelude::*;
use std::borrow::Cow;

pub fn view(ui: &Ui, step: CourseStep) -> TaskView {
    let bench = &ui.get::<Attempt>().workbench;
    let (Some(assembly), Some(reads)) = (&bench.assembly, driving::reads(ui.get(), ui.get())) else {
        unreachable!("a step is set up before it is shown")
    };
    let tick = &assembly.test_drive.own.ticks[ui.get::<Driving>().at as usize];
    let tabs = ui.language_tabs(Some(ui.get::<Settings>().course_language), Preference::CourseLanguage);
    let lines = (1..).zip(&assembly.lines).map(|(number, line)| code_line(ui, bench, assembly, &reads, number, line));
    let listing = ui.spaced_code_view(lines, if ui.screen.is_a_phone() { TOUCH_LINE_HEIGHT } else { 0.0 });
    let variables = variables(ui, assembly);
    let (beside_board, code) = if ui.screen.is_a_phone() {
        let languages = column(ui.space.hair).justify(JustifyContent::Center).children(tabs);
        let code = column(0.0).child(ui.divider()).child(listing.grow()).child(ui.divider()).child(variables);
        (languages, code)
    } else {
        let card = ui.card().pad(ui.space.gap + 2.0, ui.space.snug).child(row(ui.space.tight).children(tabs));
        (compass(ui, tick.pose(), tick.d), card.child(listing.grow()).child(ui.divider()).child(variables))
    };
    TaskView {
        stage: row(ui.space.gap).stretch().child(beside_board).child(board_area(Side::First)),
        controls: choices(ui, bench, assembly),
        feedback: feedback(ui, step, bench, assembly),
        aside: Aside::Code(code),
    }
}

fn code_line(
    ui: &Ui,
    bench: &Workbench,
    assembly: &Assembly,
    reads: &Reads,
    number: usize,
    line: &Line,
) -> CodeLine<'static> {
    let ran = reads.ran;
    let is_asked =
        |gap: &&Gap| bench.active.is_some() && assembly.exercise.blanks(assembly.program.wording).contains(&gap.blank);
    let gap = line.gap.as_ref().filter(is_asked);
    // The view follows a robot that is going wrong while it runs. Otherwise it stays on the blank.
    let is_going_wrong = ui.get::<Clock>().is_playing && assembly.test_drive.fault.is_some();
    let follows_robot = is_going_wrong || bench.active.is_none();
    let is_followed = match ran.last() {
        Some(last) if follows_robot => line.purpose == Some(*last),
        _ => gap.is_some_and(|gap| Some(gap.blank) == bench.active),
    };
    let can_be_suspected = bench.active.is_none() && (line.purpose.is_some() || line.gap.is_some());
    let TiedLine { text, cell, is_pointed_at } = reads.tie(gap.map_or(&line.text, |gap| &gap.before), line.purpose);
    CodeLine {
        inset: gap.map(|gap| (inset(ui, bench, assembly, gap.blank), reads.tie(&gap.after, line.purpose).text)),
        light: if is_pointed_at { Light::Pointed } else { Light::of(line.purpose.filter(|each| ran.contains(each))) },
        cell,
        is_followed,
        action: can_be_suspected.then(|| (WorkbenchAction::Suspect(number).into(), "suspect-line-hint")),
        ..CodeLine::plain(number, Cow::Owned(text))
    }
}

/// Returns the button that stands in a blank. It shows the chosen filling, or a question mark.
fn inset(ui: &Ui, bench: &Workbench, assembly: &Assembly, blank: Blank) -> Element {
    let (words, ink) = match bench.filling(blank) {
        Some(filling) => (filling.text(assembly.program.language), verdict_colour(ui, assembly, filling)),
        None => ("  ?  ".into(), ui.palette.accent),
    };
    let border = if bench.active == Some(blank) { AMBER } else { ui.palette.line };
    let face = row(0.0).pad(ui.space.tight, 0.0).border(2.0, border).child(code([(words, ink)], ui.text.caption));
    let name = course::question(ui.language, blank);
    ui.pressable(face, Some(ui.palette.raised), name, WorkbenchAction::Offer(blank).into())
        .round(5.0)
        .hint("blank-hint")
}

fn verdict_colour(ui: &Ui, assembly: &Assembly, filling: Filling) -> Rgb {
    if filling.is_right(assembly.program.language) { ui.palette.good } else { ui.palette.bad }
}

/// Shows the program's variables and the cell that it has just read, with what the tick changed highlighted.
fn variables(ui: &Ui, assembly: &Assembly) -> Element {
    let driving = ui.get::<Driving>();
    let now = &assembly.test_drive.own.ticks[driving.at as usize];
    let BuiltProgram { wording, fillings, .. } = &assembly.program;
    let is_empty = |blank: &Blank| fillings.iter().all(|filling| filling.blank() != *blank);
    let empty_blanks: Vec<_> = assembly.exercise.blanks(*wording).into_iter().filter(is_empty).collect();
    // The value of a variable that an empty blank sets would give that blank away.
    let mut shown = driving.variables();
    for variable in shown.iter_mut().flatten() {
        if empty_blanks.iter().any(|blank| blank.variable() == Some(&variable.name)) {
            variable.value = None;
        }
    }
    let read = now.looked_at.zip(now.found).map(|(cell, found)| {
        code([(format!("room[{}][{}] = {found}", cell.row, cell.col), ui.palette.read)], ui.text.caption)
    });
    // A cramped screen keeps space for two lines, so that the code stays still when the variables wrap.
    ui.variables(shown).child(read).least_height(ui.fit(3.0, 1.5) * ui.text.caption)
}

/// Lays out the active blank's question, and a button for each of its fillings.
fn choices(ui: &Ui, bench: &Workbench, assembly: &Assembly) -> Element {
    let question = |text| paragraph(text, ui.text.body, ui.palette.text).bold();
    let Some(blank) = bench.active else { return question(ui.say("which-line")) };
    let choice = |(index, filling): (usize, Filling)| {
        let border = (bench.filling(blank) == Some(filling)).then(|| verdict_colour(ui, assembly, filling));
        let words = filling.text(assembly.program.language);
        let size = if ui.screen.is_a_phone() { ui.text.caption } else { ui.text.control };
        let note = filling.does_nothing().then(|| label(ui.say("does-nothing"), ui.text.caption, ui.palette.muted));
        let padding = if blank == Blank::Behind { ui.space.snug } else { ui.space.hair };
        let face = row(ui.space.snug).centred().height(px(ui.space.control + ui.space.tight)).pad(padding, 0.0);
        // The choices for the cell behind are long and may wrap. They do not stretch, or one that had a row to itself
        // would stand out.
        let stretch = if blank == Blank::Behind { 0.0 } else { 1.0 };
        let face = face.border(2.0, border).style(|node| node.flex_grow = stretch);
        let face = face.child(code([(words.clone(), ui.palette.text)], size)).child(note);
        ui.pressable(face, Some(ui.palette.raised), words, WorkbenchAction::Choose(index).into())
    };
    let choices =
        row(ui.space.tight).wrapping().children(assembly.exercise.choices(blank).into_iter().enumerate().map(choice));
    column(ui.space.tight).child(question(course::question(ui.language, blank))).child(choices)
}

/// Returns what is said of the choices so far: the fault of the latest slip, or else that they are right.
fn feedback(ui: &Ui, step: CourseStep, bench: &Workbench, assembly: &Assembly) -> Option<Feedback> {
    let BuiltProgram { language, wording, fillings, .. } = &assembly.program;
    if let Some(line) = bench.innocent {
        return Some(Feedback { text: say!(ui.language, "line-is-innocent", line = line), ink: ui.palette.accent });
    }
    if bench.has_just_found_slip {
        return Some(Feedback { text: ui.say("line-is-guilty"), ink: ui.palette.good });
    }
    // On a phone, feedback scrolls the task out of view, and the learner must be able to read that first.
    if ui.screen.is_a_phone() && fillings.is_empty() {
        return None;
    }
    if fillings.is_empty() {
        return Some(Feedback { text: ui.say("blanks-are-lent"), ink: ui.palette.muted });
    }
    let is_slip = |filling: &&Filling| fillings.contains(filling) && !filling.is_right(*language);
    if let Some(latest_slip) = bench.chosen.iter().rfind(is_slip) {
        let fault = course::fault(ui.language, &assembly.test_drive).unwrap_or_else(|| ui.say("slips-cancel-out"));
        // While the learner searches for the slip, the reason would give its line away.
        let reason = if bench.active.is_some() { course::slip(ui.language, *latest_slip) } else { String::new() };
        return Some(Feedback { text: format!("{fault} {reason}"), ink: ui.palette.bad });
    }
    if fillings.len() < assembly.exercise.blanks(*wording).len() {
        return Some(Feedback { text: ui.say("blank-is-right"), ink: ui.palette.good });
    }
    Some(Feedback::solved(ui, step))
}
