//! The workbench's view: the program with its blanks, the choices for the active blank, and the feedback on the latest
//! choice.

use super::actions::WorkbenchAction;
use super::run::Driving;
use super::state::{Assembly, Gap, Line, Workbench};
use crate::app::board::framing::board_area;
use crate::app::modes::course::attempt::Attempt;
use crate::app::modes::course::screen::{Feedback, TaskView};
use crate::app::modes::explore::watch::reads::TiedLine;
use crate::app::shell::gutter::compass;
use crate::app::shell::pointing::Pointing;
use crate::app::state::clock::Clock;
use crate::app::state::settings::{Preference, Settings};
use crate::app::widgets::code::{CodeLine, Light, code};
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::lesson::blanks::{Blank, Filling};
use crate::lesson::course::CourseStep;
use crate::lesson::execution::FilledSolution;
use crate::picture::palette::{AMBER, Rgb};
use crate::simulation::Side;
use crate::words::messages::say;
use crate::words::sentences::course;
use bevy::prelude::*;
use std::borrow::Cow;

pub fn view(ui: &Ui, step: CourseStep) -> TaskView {
    let bench = &ui.get::<Attempt>().workbench;
    let Some(assembly) = &bench.assembly else { unreachable!("a step is set up before it is shown") };
    let tick = assembly.test_drive.own.ticks[ui.get::<Driving>().at as usize];
    let tabs = ui.language_tabs(Some(ui.get::<Settings>().course_language), Preference::CourseLanguage);
    let listing =
        ui.code_view((1..).zip(&assembly.lines).map(|(number, line)| code_line(ui, bench, assembly, number, line)));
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
        code: Some(code),
    }
}

fn code_line(ui: &Ui, bench: &Workbench, assembly: &Assembly, number: usize, line: &Line) -> CodeLine<'static> {
    let reads = assembly.reads(ui.get::<Driving>().at as usize, ui.get::<Pointing>().cell_or_its_line());
    let ran = reads.ran;
    let is_asked =
        |gap: &&Gap| bench.active.is_some() && assembly.exercise.blanks(assembly.program.wording).contains(&gap.blank);
    let gap = line.gap.as_ref().filter(is_asked);
    // The view follows the robot while it runs, and then goes back to the blank.
    let follows_robot = ui.get::<Clock>().is_playing || bench.active.is_none();
    let is_followed = match ran.last() {
        Some(last) if follows_robot => line.purpose == Some(*last),
        _ => gap.is_some_and(|gap| Some(gap.blank) == bench.active),
    };
    let can_be_suspected = bench.active.is_none() && (line.purpose.is_some() || line.gap.is_some());
    let TiedLine { text, cell, is_pointed_at } = reads.tie(gap.map_or(&line.text, |gap| &gap.before), line.purpose);
    CodeLine {
        number,
        text: Cow::Owned(text),
        inset: gap.map(|gap| (inset(ui, bench, assembly, gap.blank), reads.tie(&gap.after, line.purpose).text)),
        light: if is_pointed_at { Light::Pointed } else { Light::of(line.purpose.filter(|each| ran.contains(each))) },
        cell,
        note: String::new(),
        has_pause: false,
        is_followed,
        action: can_be_suspected.then(|| (WorkbenchAction::Suspect(number).into(), "suspect-line-hint")),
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
    let now = assembly.test_drive.own.ticks[driving.at as usize];
    let mut shown = default();
    let mut read = None;
    // Before the first choice, the starting values would give an answer away.
    if !assembly.program.fillings.is_empty() || driving.at > 0 {
        shown = driving.variables();
        if let (Some(cell), Some(found)) = (now.looked_at, now.found) {
            read =
                Some(code([(format!("room[{}][{}] = {found}", cell.row, cell.col), ui.palette.read)], ui.text.caption));
        }
    }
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
    let FilledSolution { language, wording, fillings } = &assembly.program;
    if let Some(line) = bench.innocent {
        return Some(Feedback { text: say!(ui.language, "line-is-innocent", line = line), ink: ui.palette.accent });
    }
    // On a phone, feedback takes the place of the task, which the learner must be able to read first.
    if ui.screen.is_a_phone() && (fillings.is_empty() || bench.active.is_none()) {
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
