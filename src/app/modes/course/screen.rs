//! A step's screen: the task across the top, its stage, the means to answer and what came of it, and the way on.

use super::attempt::{Attempt, GoTo, NextStep};
use super::progress::Progress;
use crate::app::board::framing::board_area;
use crate::app::modes::watch::flowchart::{Rules, flowchart, rules_button};
use crate::app::shell::beside_board::sideways_panel_width;
use crate::app::shell::status_line::status_line;
use crate::app::shell::transport_bar::play_icon;
use crate::app::shell::{hud, problem};
use crate::app::state::settings::Settings;
use crate::app::state::transport::Transport;
use crate::app::widgets::button::Kind;
use crate::app::widgets::text::LINE_SPACING;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row, spacer};
use crate::lesson::course::{Chapter, Step, Task};
use crate::picture::palette::{AMBER, Rgb};
use crate::simulation::Side;
use crate::words::sentences::course;
use bevy::prelude::*;

/// What a kind of task puts on the screen.
pub struct Parts {
    pub stage: Element,
    pub controls: Element,
    pub feedback: Option<Feedback>,
    /// It takes the flowchart's place.
    pub code: Option<Element>,
}

pub struct Feedback(pub String, pub Rgb);

impl Feedback {
    pub fn solved(ui: &Ui, step: Step) -> Self {
        let moral = course::moral(ui.language, step, ui.get::<Settings>().wording);
        Self(format!("{} {moral}", ui.say("right")), ui.palette.good)
    }
}

/// One board, with the counter under this caption beside it.
pub fn board_and_counter(ui: &Ui, caption: &str) -> Element {
    let width = if ui.screen.is_a_phone() { 76.0 } else { ui.fit(104.0, 130.0) };
    let counter = hud::counter(ui, caption, width).width(px(width));
    row(ui.space.tight).stretch().child(counter).child(board_area(Side::First))
}

pub fn of_task(ui: &Ui, step: Step, Parts { stage, controls, feedback, code }: Parts) -> Element {
    let words = |Feedback(text, ink), size| paragraph(text, size, ink).spoken(ui.say("why-label"));
    // Room is kept for the words, so that the board stays still as they come and go.
    let lines = |count: f32, size: f32| column(0.0).least_height((count * LINE_SPACING * size).ceil() + count);
    if ui.screen.is_a_phone() {
        let size = ui.text.body;
        let text = feedback.map_or_else(|| task(ui, step, size), |feedback| words(feedback, size));
        let play = || ui.button(Transport::Toggle).icon(play_icon(ui)).hint("play-hint").build().width(px(60));
        let way_on = way_on(ui, step, Some(if code.is_some() { play() } else { rules_button(ui) }));
        let stage = column(0.0).grow().child(stage.grow()).child(status_line(ui, 1));
        let top = column(ui.space.tight).child(title(ui, step));
        if ui.screen.is_upright {
            let code = code.map(|code| code.height(px((0.27 * ui.screen.size.y).floor())));
            return top.child(lines(4.0, size).child(text)).child(stage).child(code).child(controls).child(way_on);
        }
        let text = column(0.0).grow().child(ui.scroller(text)).pad(ui.space.hair, 0.0);
        let (stage, width) = match code {
            Some(code) => (column(0.0).grow().child(stage).child(code.height(percent(46))), 0.5 * ui.screen.size.x),
            None => (stage, sideways_panel_width(ui)),
        };
        return row(ui.space.wide)
            .child(stage)
            .child(top.width(px(width.floor())).child(text).child(controls).child(way_on));
    }
    let feedback = lines(3.0, ui.text.lead).child(feedback.map(|feedback| words(feedback, ui.text.lead)));
    let task = task(ui, step, if code.is_some() { ui.text.lead } else { ui.text.heading });
    let main =
        column(ui.space.snug).child(title(ui, step)).child(task).child(stage.grow()).child(controls).child(feedback);
    let (aside, width) = match code {
        Some(code) => (code, ui.fit(420.0, 520.0)),
        None => (chart(ui), ui.fit(384.0, 460.0)),
    };
    beside(ui, main, aside, width, step)
}

/// For the two steps that show the problem where the others have a board.
pub fn round_problem(ui: &Ui, step: Step, controls: Option<Element>) -> Element {
    let width = ui.screen.size.x - 2.0 * ui.space.gap;
    let top = column(ui.space.snug).child(title(ui, step));
    match controls {
        Some(controls) if !ui.screen.is_upright => {
            let aside_width = ui.fit(290.0, 350.0);
            let page = problem::page(ui, width - aside_width - ui.space.wide - ui.space.tight);
            let both = column(ui.space.gap)
                .pad(ui.space.hair, ui.space.hair)
                .child(task(ui, step, ui.text.lead))
                .child(controls);
            let aside = ui.card().child(ui.scroller(both));
            beside(ui, top.child(page.grow()), aside, aside_width, step)
        }
        controls => {
            let task = task(ui, step, if ui.screen.is_a_phone() { ui.text.small } else { ui.text.lead });
            let page = problem::page(ui, width - ui.space.tight).grow().pad(ui.space.hair, 0.0);
            let bottom = match ui.screen.is_upright {
                true => column(ui.space.tight).child(status_line(ui, 1)).child(way_on(ui, step, None)),
                false => row(ui.space.gap).child(status_line(ui, 1).grow()).child(way_on(ui, step, None)),
            };
            top.child(task).child(ui.divider()).child(page).child(controls).child(bottom)
        }
    }
}

fn beside(ui: &Ui, main: Element, aside: Element, width: f32, step: Step) -> Element {
    let aside = column(ui.space.snug).width(px(width)).child(aside.grow());
    let aside = aside.child(way_on(ui, step, None)).child(status_line(ui, if ui.screen.is_sideways { 1 } else { 2 }));
    row(ui.space.wide).child(main.grow().pad(ui.space.hair, 0.0)).child(aside)
}

fn chart(ui: &Ui) -> Element {
    let height = (ui.screen.size.y - ui.fit(250.0, 300.0)).min(420.0);
    let card = ui.card().pad(ui.space.snug, ui.space.snug).justify(JustifyContent::Center);
    card.child(flowchart(ui, height, Rules::Plain))
}

fn task(ui: &Ui, step: Step, size: f32) -> Element {
    paragraph(course::task(ui.language, step, ui.get::<Settings>().wording), size, ui.palette.text)
}

/// With a dot for each step, chapter by chapter.
fn title(ui: &Ui, current: Step) -> Element {
    let size = if ui.screen.is_a_phone() { 7.0 } else { 12.0 };
    let dot = |step| {
        let fill = if ui.get::<Progress>().has_done(step) { ui.palette.good } else { ui.palette.line };
        let dot = Element::default().square(size).round(size / 2.0).fill(fill);
        dot.border(2.0, if step == current { AMBER } else { fill })
    };
    let chapters = Chapter::ALL.map(|chapter| row(size / 4.0).children(chapter.steps().map(dot)));
    let name = label(course::title(ui.language, current), ui.text.heading, ui.palette.accent).bold();
    row(ui.space.snug).child(name).child(spacer()).child(row(size).children(chapters))
}

fn way_on(ui: &Ui, step: Step, other: Option<Element>) -> Element {
    let next = ui.press("next-step", NextStep).kind(Kind::Primary).with_key();
    let is_done = ui.get::<Attempt>().is_solved || step.task == Task::Read;
    let onwards = step.next().map(|to| if is_done { next } else { ui.press("skip-step", GoTo(Some(to))) }.build());
    row(ui.space.snug).child(ui.press("all-steps", GoTo(None)).build()).child(other).child(spacer()).child(onwards)
}
