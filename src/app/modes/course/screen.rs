//! The frame that every step shares: its title and task, the task's own view, and the buttons that lead on.

use super::navigation::{GoTo, NextStep};
use crate::app::board::framing::board_area;
use crate::app::modes::explore::flowchart::{RuleBoxes, flowchart, rules_button};
use crate::app::shell::beside_board::sideways_panel_width;
use crate::app::shell::status_line::status_line;
use crate::app::shell::transport_bar::play_icon;
use crate::app::shell::{hud, problem};
use crate::app::state::action::Perform;
use crate::app::state::progress::Progress;
use crate::app::state::settings::Settings;
use crate::app::state::transport::Transport;
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::scroller::KeptInView;
use crate::app::widgets::text::LINE_SPACING;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row, spacer};
use crate::lesson::course::{Chapter, CourseStep, Exercise, Task};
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
    pub aside: Aside,
}

/// What stands beside the stage. A phone has space only for code.
pub enum Aside {
    Nothing,
    /// The flowchart, for a task whose robot lights it.
    Chart,
    Card(Element),
    Code(Element),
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
    let TaskView { stage, controls, feedback, aside } = view;
    let task = task(ui, step, if matches!(aside, Aside::Code(_)) { ui.text.lead } else { ui.text.heading });
    let main = column(ui.space.snug).child(title(ui, step)).child(task).child(stage.grow()).child(controls);
    let feedback = space_for_feedback(ui, feedback, 3.0, ui.text.lead);
    match aside {
        Aside::Code(code) => beside(ui, main.child(feedback), code, ui.fit(420.0, 520.0), step),
        Aside::Chart => beside(ui, main.child(feedback), chart(ui), ui.fit(384.0, 460.0), step),
        Aside::Card(card) => beside(ui, main, card, ui.fit(384.0, 460.0), step),
        Aside::Nothing => {
            let buttons = column(ui.space.tight).width(px(ui.fit(384.0, 460.0)));
            let buttons = buttons.child(step_buttons(ui, step, Some(rules_button(ui)))).child(status_line(ui, 1));
            main.child(row(ui.space.wide).align(AlignItems::End).child(feedback.grow()).child(buttons))
        }
    }
}

fn on_a_phone(ui: &Ui, step: CourseStep, TaskView { stage, controls, feedback, aside }: TaskView) -> Element {
    let text = explanation(ui, step, feedback);
    let other = match step.task {
        Task::Build(_) => Some(play_button(ui)),
        Task::Watch | Task::ReadInput => None,
        _ => Some(rules_button(ui)),
    };
    let buttons = step_buttons(ui, step, other);
    let code = if let Aside::Code(code) = aside { Some(code) } else { None };
    let stage = column(0.0).grow().child(stage.grow()).child(status_line(ui, 1));
    let top = column(ui.space.tight).child(title(ui, step));
    // The search for the slip has taller lines, and a room of only three rows.
    let code_scale = if step.task == Task::Build(Exercise::FindSlip) { 1.35 } else { 1.0 };
    if ui.screen.is_upright {
        let lines = match step.task {
            Task::Watch => 3.0,
            Task::FindWrongRobot(..) => 5.0,
            _ if code.is_some() || ui.screen.size.y < 600.0 => 5.0,
            _ => 7.0,
        };
        let height = px((0.27 * code_scale * ui.screen.size.y).floor());
        // Where height is short, the code gives way before the stage does.
        let code = code.map(|code| code.height(height).least_height(0.0).style(|node| node.flex_shrink = 1.0));
        let stage = stage.least_height(if step.task == Task::ReadInput { 170.0 } else { 124.0 });
        let text = text.height(px(height_of_lines(lines, ui.text.body)));
        return top.child(text).child(stage).child(code).child(controls).child(buttons);
    }
    let (stage, width) = match code {
        Some(code) => {
            (column(0.0).grow().child(stage).child(code.height(percent(46.0 * code_scale))), 0.5 * ui.screen.size.x)
        }
        None => (stage, sideways_panel_width(ui)),
    };
    let panel = top.width(px(width.floor())).child(text.grow().pad(ui.space.hair, 0.0)).child(controls).child(buttons);
    row(ui.space.wide).child(stage).child(panel)
}

/// Lays out the task with the feedback under it, for a phone. If both do not fit, new feedback scrolls into view, and
/// the learner can scroll back to the task.
pub fn explanation(ui: &Ui, step: CourseStep, feedback: Option<Feedback>) -> Element {
    let size = if step.task == Task::Arrange { ui.text.small } else { ui.text.body };
    let feedback = feedback.map(|feedback| {
        // Feedback of another length counts as new, and so is scrolled to.
        let kept = KeptInView { line: feedback.text.len() };
        column(0.0).role(kept).child(feedback.paragraph(ui, size))
    });
    column(0.0).child(ui.scroller(column(ui.space.hair).child(task(ui, step, size)).child(feedback)))
}

/// Keeps space for so many lines of feedback, so that the board stays still as the feedback comes and goes.
pub fn space_for_feedback(ui: &Ui, feedback: Option<Feedback>, lines: f32, size: f32) -> Element {
    let feedback = feedback.map(|feedback| feedback.paragraph(ui, size));
    column(0.0).child(column(0.0).least_height(height_of_lines(lines, size)).child(feedback))
}

fn height_of_lines(count: f32, size: f32) -> f32 {
    (count * LINE_SPACING * size).ceil() + count
}

/// Returns the button that stands in for the transport bar on a phone.
pub fn play_button(ui: &Ui) -> Element {
    ui.button(Transport::Toggle).icon(play_icon(ui)).hint("play-hint").build().width(px(48))
}

/// Lays out the last step, which shows the problem where the others have a board.
pub fn with_problem(ui: &Ui, step: CourseStep, controls: Element) -> Element {
    let width = ui.screen.size.x - 2.0 * ui.space.gap;
    let top = column(ui.space.snug).child(title(ui, step));
    if ui.screen.is_upright {
        let page = problem::page(ui, width - ui.space.tight).grow().pad(ui.space.hair, 0.0);
        let bottom = column(ui.space.tight).child(status_line(ui, 1)).child(step_buttons(ui, step, None));
        return top.child(task(ui, step, ui.text.small)).child(ui.divider()).child(page).child(controls).child(bottom);
    }
    let aside_width = ui.fit(290.0, 350.0);
    let page = problem::page(ui, width - aside_width - ui.space.wide - ui.space.tight);
    let both =
        column(ui.space.gap).pad(ui.space.hair, ui.space.hair).child(task(ui, step, ui.text.lead)).child(controls);
    beside(ui, top.child(page.grow()), ui.card().child(ui.scroller(both)), aside_width, step)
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

pub fn task(ui: &Ui, step: CourseStep, size: f32) -> Element {
    paragraph(course::task(ui.language, step, ui.get::<Settings>().wording), size, ui.palette.text)
}

/// Lays out the step's title, and a dot for each step of the course, grouped by chapter.
pub fn title(ui: &Ui, current: CourseStep) -> Element {
    let size = if ui.screen.is_a_phone() { 7.0 } else { 12.0 };
    let dot = |step: CourseStep| {
        let fill = if ui.get::<Progress>().has_done(step.id) { ui.palette.good } else { ui.palette.line };
        let dot = Element::default().square(size).round(size / 2.0).fill(fill);
        dot.border(2.0, if step == current { AMBER } else { fill })
    };
    let chapters = Chapter::ALL.map(|chapter| row(size / 4.0).children(chapter.steps().map(dot)));
    let name = label(course::title(ui.language, current), ui.text.heading, ui.palette.accent).bold();
    row(ui.space.snug).child(name).child(spacer()).child(row(size).children(chapters))
}

/// Lays out the buttons that lead to the overview and to the next step, with `other` between them.
pub fn step_buttons(ui: &Ui, step: CourseStep, other: Option<Element>) -> Element {
    let next = ui.press("next-step", NextStep).styled(ButtonStyle::Primary).with_key();
    let is_done = NextStep.is_possible(ui.world);
    let onwards = step.next().map(|to| {
        let was_done_before = ui.get::<Progress>().has_done(step.id);
        let id = if was_done_before { "next-step" } else { "skip-step" };
        let button = if is_done { next } else { ui.press(id, GoTo(Some(to))) };
        button.build()
    });
    row(ui.space.snug).child(ui.press("all-steps", GoTo(None)).build()).child(other).child(spacer()).child(onwards)
}
