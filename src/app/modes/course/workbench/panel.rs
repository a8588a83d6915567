//! The program with its blanks, the choices for one of them, and what the robot made of the last.

use super::{Gap, Line, Made, Work, Workbench};
use crate::app::board::framing::board_area;
use crate::app::modes::course::attempt::Attempt;
use crate::app::modes::course::screen::{Feedback, Parts};
use crate::app::shell::gutter::compass;
use crate::app::state::clock::Clock;
use crate::app::state::settings::{Preference, Settings};
use crate::app::widgets::code::{CodeLine, Light, code};
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::lesson::blanks::{Blank, Filling};
use crate::lesson::course::Step;
use crate::lesson::execution::{Program, Tick};
use crate::picture::palette::{AMBER, Rgb};
use crate::rules::Wording;
use crate::simulation::Side;
use crate::words::messages::say;
use crate::words::sentences::course;
use bevy::prelude::*;

pub fn parts(ui: &Ui, step: Step) -> Parts {
    let bench = &ui.get::<Attempt>().workbench;
    let Some(made) = &bench.made else { unreachable!("a step is taken up before it is shown") };
    let tick = made.trial.own.ticks[bench.at];
    let tabs = ui.language_tabs(Some(ui.get::<Settings>().course_language), Preference::CourseLanguage);
    let listing = ui.code_view((1..).zip(&made.lines).map(|(number, line)| code_line(ui, bench, made, number, line)));
    let variables = variables(ui, bench, made);
    let (beside_board, code) = if ui.screen.is_a_phone() {
        let languages = column(ui.space.hair).justify(JustifyContent::Center).children(tabs);
        let code = column(0.0).child(ui.divider()).child(listing.grow()).child(ui.divider()).child(variables);
        (languages, code)
    } else {
        let card = ui.card().pad(ui.space.gap + 2.0, ui.space.snug).child(row(ui.space.tight).children(tabs));
        (compass(ui, tick.pose()), card.child(listing.grow()).child(ui.divider()).child(variables))
    };
    Parts {
        stage: row(ui.space.gap).stretch().child(beside_board).child(board_area(Side::First)),
        controls: choices(ui, bench, made),
        feedback: feedback(ui, step, bench, made),
        code: Some(code),
    }
}

fn code_line<'a>(ui: &Ui, bench: &Workbench, made: &Made, number: usize, line: &'a Line) -> CodeLine<'a> {
    let ran = made.trial.own.ticks[bench.at].ran;
    let light = Light::of(line.purpose.filter(|purpose| ran.contains(purpose)));
    let is_asked = |gap: &&Gap| bench.active.is_some() && made.part.blanks(made.program.wording).contains(&gap.blank);
    let gap = line.gap.as_ref().filter(is_asked);
    // The view follows the robot while it runs, and then goes back to the blank.
    let follows_robot = ui.get::<Clock>().is_playing || bench.active.is_none();
    let is_followed = match ran.last() {
        Some(last) if follows_robot => line.purpose == Some(*last),
        _ => gap.is_some_and(|gap| Some(gap.blank) == bench.active),
    };
    let is_suspect = bench.active.is_none() && (line.purpose.is_some() || line.gap.is_some());
    CodeLine {
        number,
        text: gap.map_or(&line.text, |gap| &gap.before),
        inset: gap.map(|gap| (inset(ui, bench, made, gap.blank), &gap.after)),
        light,
        note: String::new(),
        has_pause: false,
        is_followed,
        action: is_suspect.then(|| (Work::Suspect(number).into(), "suspect-line-hint")),
    }
}

fn inset(ui: &Ui, bench: &Workbench, made: &Made, blank: Blank) -> Element {
    let (words, ink) = match bench.filling(blank) {
        Some(filling) => (filling.text(made.program.language), verdict_colour(ui, made, filling)),
        None => ("  ?  ".into(), ui.palette.accent),
    };
    let border = if bench.active == Some(blank) { AMBER } else { ui.palette.line };
    let face = row(0.0).pad(ui.space.tight, 0.0).border(2.0, border).child(code([(words, ink)], ui.text.caption));
    let name = course::question(ui.language, blank);
    ui.pressable(face, Some(ui.palette.raised), name, Work::Offer(blank).into()).round(5.0).hint("blank-hint")
}

fn verdict_colour(ui: &Ui, made: &Made, filling: Filling) -> Rgb {
    if filling.is_right(made.program.language) { ui.palette.good } else { ui.palette.bad }
}

fn variables(ui: &Ui, bench: &Workbench, made: &Made) -> Element {
    let values = |Tick { cell, d, turns, count, .. }: Tick| {
        let turns = (made.program.wording == Wording::Classic).then_some(("turns", turns as i64));
        let pose = [("r", cell.row.into()), ("c", cell.col.into()), ("d", d.into())];
        pose.into_iter().chain(turns).chain([("count", count as i64)])
    };
    let ticks = &made.trial.own.ticks;
    let [before, now] = [bench.at.saturating_sub(1), bench.at].map(|tick| values(ticks[tick]));
    let changes = now.zip(before).map(|((name, new), (_, old))| (format!("{name} = {new}"), new != old));
    let Tick { looked_at, found, .. } = ticks[bench.at];
    let read = looked_at.zip(found).map(|(cell, found)| (format!("room[{}][{}] = {found}", cell.row, cell.col), true));
    // Before the first choice, the starting values would give one away.
    let shown = changes.chain(read).filter(|_| !made.program.fillings.is_empty() || bench.at > 0);
    // Where they may take two lines both are kept, so that the code stays still.
    ui.variables(shown).least_height(ui.fit(3.0, 1.5) * ui.text.caption)
}

fn choices(ui: &Ui, bench: &Workbench, made: &Made) -> Element {
    let question = |text| paragraph(text, ui.text.body, ui.palette.text).bold();
    let Some(blank) = bench.active else { return question(ui.say("which-line")) };
    let choice = |(place, filling): (usize, Filling)| {
        let border = (bench.filling(blank) == Some(filling)).then(|| verdict_colour(ui, made, filling));
        let words = filling.text(made.program.language);
        let size = if ui.screen.is_a_phone() { ui.text.caption } else { ui.text.control };
        let note = filling.does_nothing().then(|| label(ui.say("does-nothing"), ui.text.caption, ui.palette.muted));
        let padding = if blank == Blank::Behind { ui.space.snug } else { ui.space.hair };
        let face = row(ui.space.snug).centred().height(px(ui.space.control + ui.space.tight)).pad(padding, 0.0);
        // The long ones may wrap, and one with a row to itself should not stand out.
        let face = face.border(2.0, border).style(|node| node.flex_grow = f32::from(blank != Blank::Behind));
        let face = face.child(code([(words.clone(), ui.palette.text)], size)).child(note);
        ui.pressable(face, Some(ui.palette.raised), words, Work::Choose(place).into())
    };
    let choices = row(ui.space.tight).wrapping().children(made.part.choices(blank).into_iter().enumerate().map(choice));
    column(ui.space.tight).child(question(course::question(ui.language, blank))).child(choices)
}

fn feedback(ui: &Ui, step: Step, bench: &Workbench, made: &Made) -> Option<Feedback> {
    let Program { language, wording, fillings } = &made.program;
    if let Some(line) = bench.innocent {
        return Some(Feedback(say!(ui.language, "line-is-innocent", line = line), ui.palette.accent));
    }
    // A phone shows the task or the feedback, and there the search must begin with its task.
    let is_untried = fillings.is_empty() || (ui.screen.is_a_phone() && bench.active.is_none());
    if is_untried {
        return (!ui.screen.is_a_phone()).then(|| Feedback(ui.say("blanks-are-lent"), ui.palette.muted));
    }
    let latest_slip = bench.chosen.iter().rfind(|it| fillings.contains(it) && !it.is_right(*language));
    Some(if let Some(slip) = latest_slip {
        let fault = course::fault(ui.language, &made.trial).unwrap_or_else(|| ui.say("slips-cancel-out"));
        // In the search for the slip, the reason would name its line.
        let reason = bench.active.map(|_| course::slip(ui.language, *slip)).unwrap_or_default();
        Feedback(format!("{fault} {reason}"), ui.palette.bad)
    } else if fillings.len() < made.part.blanks(*wording).len() {
        Feedback(ui.say("blank-is-right"), ui.palette.good)
    } else {
        Feedback::solved(ui, step)
    })
}
