//! The frame that every step shares: its title and task, the task's own view, and the buttons that lead on.

use super::attempt::Attempt;
use super::navigation::{GoTo, NextStep};
use super::progress::CourseProgress;
use crate::app::board::framing::board_area;
use crate::app::modes::explore::flowchart::{RuleBoxes, flowchart, rules_button};
use crate::app::shell::beside_board::sideways_panel_width;
use crate::app::shell::status_line::status_line;
use crate::app::shell::transport_bar::play_icon;
use crate::app::shell::{hud, problem};
use crate::app::state::settings::Settings;
use crate::app::state::transport::Transport;
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::text::LINE_SPACING;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row, spacer};
use crate::lesson::course::{Chapter, CourseStep, Task};
use crate::picture::palette::{AMBER, Rgb};
use crate::simulation::Side;
use crate::words::sentences::course;
use bevy::prelude::*;

/// What a kind of task puts on the screen.
pub struct TaskView {
    /// The board, or the two boards.
    pub stage: Element,
    pub controls: Element,
    pub feedback: Option<Feedback>,
    /// A program to show in place of the flowchart.
    pub code: Option<Element>,
}

/// What is said of the learner's latest answer.
pub struct Feedback {
    pub text: String,
    pub ink: Rgb,
}

impl Feedback {
    /// Congratulates the learner, and says what to remember from the step.
    pub fn solved(ui: &Ui, step: CourseStep) -> Self {
        let moral = course::moral(ui.language, step, ui.get::<Settings>().wording);
        Self { text: format!("{} {moral}", ui.say("right")), ink: ui.palette.good }
    }

    fn paragraph(self, ui: &Ui, size: f32) -> Element {
        paragraph(self.text, size, self.ink).spoken(ui.say("why-label"))
    }
}

/// Lays out one board, and beside it the counter with the message `caption` as its label.
pub fn board_and_counter(ui: &Ui, caption: &str) -> Element {
    let width = if ui.screen.is_a_phone() { 76.0 } else { ui.fit(104.0, 130.0) };
    let counter = hud::counter(ui, caption, width).width(px(width));
    row(ui.space.tight).stretch().child(counter).child(board_area(Side::First))
}

/// Lays out a step round the view of its task.
pub fn of_task(ui: &Ui, step: CourseStep, view: TaskView) -> Element {
    if ui.screen.is_a_phone() {
        return on_a_phone(ui, step, view);
    }
    let TaskView { stage, controls, feedback, code } = view;
    let feedback =
        space_for_lines(3.0, ui.text.lead).child(feedback.map(|feedback| feedback.paragraph(ui, ui.text.lead)));
    let task = task(ui, step, if code.is_some() { ui.text.lead } else { ui.text.heading });
    let main =
        column(ui.space.snug).child(title(ui, step)).child(task).child(stage.grow()).child(controls).child(feedback);
    let (aside, width) = match code {
        Some(code) => (code, ui.fit(420.0, 520.0)),
        None => (chart(ui), ui.fit(384.0, 460.0)),
    };
    beside(ui, main, aside, width, step)
}

/// Lays out a step for a phone, where the feedback takes the place of the task's text.
fn on_a_phone(ui: &Ui, step: CourseStep, TaskView { stage, controls, feedback, code }: TaskView) -> Element {
    let size = ui.text.body;
    let text = match feedback {
        Some(feedback) => feedback.paragraph(ui, size),
        None => task(ui, step, size),
    };
    let play = || ui.button(Transport::Toggle).icon(play_icon(ui)).hint("play-hint").build().width(px(60));
    let buttons = step_buttons(ui, step, Some(if code.is_some() { play() } else { rules_button(ui) }));
    let stage = column(0.0).grow().child(stage.grow()).child(status_line(ui, 1));
    let top = column(ui.space.tight).child(title(ui, step));
    if ui.screen.is_upright {
        let code = code.map(|code| code.height(px((0.27 * ui.screen.size.y).floor())));
        return top
            .child(space_for_lines(4.0, size).child(text))
            .child(stage)
            .child(code)
            .child(controls)
            .child(buttons);
    }
    let text = column(0.0).grow().child(ui.scroller(text)).pad(ui.space.hair, 0.0);
    let (stage, width) = match code {
        Some(code) => (column(0.0).grow().child(stage).child(code.height(percent(46))), 0.5 * ui.screen.size.x),
        None => (stage, sideways_panel_width(ui)),
    };
    let panel = top.width(px(width.floor())).child(text).child(controls).child(buttons);
    row(ui.space.wide).child(stage).child(panel)
}

/// Keeps space for `count` lines of text, so that the board stays still as the text comes and goes.
fn space_for_lines(count: f32, size: f32) -> Element {
    column(0.0).least_height((count * LINE_SPACING * size).ceil() + count)
}

/// Lays out the first or the last step, which show the problem where the others have a board.
pub fn with_problem(ui: &Ui, step: CourseStep, controls: Option<Element>) -> Element {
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
            let bottom = if ui.screen.is_upright {
                column(ui.space.tight).child(status_line(ui, 1))
            } else {
                row(ui.space.gap).child(status_line(ui, 1).grow())
            };
            let bottom = bottom.child(step_buttons(ui, step, None));
            top.child(task).child(ui.divider()).child(page).child(controls).child(bottom)
        }
    }
}

/// Lays out `main` with a column of this width beside it, which holds `aside`, the step's buttons and the status line.
fn beside(ui: &Ui, main: Element, aside: Element, width: f32, step: CourseStep) -> Element {
    let aside = column(ui.space.snug).width(px(width)).child(aside.grow());
    let aside =
        aside.child(step_buttons(ui, step, None)).child(status_line(ui, if ui.screen.is_sideways { 1 } else { 2 }));
    row(ui.space.wide).child(main.grow().pad(ui.space.hair, 0.0)).child(aside)
}

fn chart(ui: &Ui) -> Element {
    let height = (ui.screen.size.y - ui.fit(250.0, 300.0)).min(420.0);
    let card = ui.card().pad(ui.space.snug, ui.space.snug).justify(JustifyContent::Center);
    card.child(flowchart(ui, height, RuleBoxes::Plain))
}

fn task(ui: &Ui, step: CourseStep, size: f32) -> Element {
    paragraph(course::task(ui.language, step, ui.get::<Settings>().wording), size, ui.palette.text)
}

/// Lays out the step's title, and a dot for each step of the course, grouped by chapter.
fn title(ui: &Ui, current: CourseStep) -> Element {
    let size = if ui.screen.is_a_phone() { 7.0 } else { 12.0 };
    let dot = |step| {
        let fill = if ui.get::<CourseProgress>().has_done(step) { ui.palette.good } else { ui.palette.line };
        let dot = Element::default().square(size).round(size / 2.0).fill(fill);
        dot.border(2.0, if step == current { AMBER } else { fill })
    };
    let chapters = Chapter::ALL.map(|chapter| row(size / 4.0).children(chapter.steps().map(dot)));
    let name = label(course::title(ui.language, current), ui.text.heading, ui.palette.accent).bold();
    row(ui.space.snug).child(name).child(spacer()).child(row(size).children(chapters))
}

/// Lays out the buttons that lead to the overview and to the next step, with `other` between them.
fn step_buttons(ui: &Ui, step: CourseStep, other: Option<Element>) -> Element {
    let next = ui.press("next-step", NextStep).styled(ButtonStyle::Primary).with_key();
    let is_done = ui.get::<Attempt>().is_solved || step.task == Task::Read;
    let onwards = step.next().map(|to| {
        let button = if is_done { next } else { ui.press("skip-step", GoTo(Some(to))) };
        button.build()
    });
    row(ui.space.snug).child(ui.press("all-steps", GoTo(None)).build()).child(other).child(spacer()).child(onwards)
}
