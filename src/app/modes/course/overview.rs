//! The list of steps, and the offer to start that Watch shows.

use super::progress::{Progress, ResetProgress};
use super::{GoTo, NextStep};
use crate::app::shell::dialog::{Dialog, Open, close_button, closing, question};
use crate::app::state::action::Perform;
use crate::app::widgets::button::{Button, Kind};
use crate::app::widgets::{Element, Ui, column, row, spacer};
use crate::lesson::course::Step;
use crate::messages::say;
use crate::picture::icon::Icon;
use crate::sentences::course;
use bevy::prelude::*;

pub fn panel(ui: &Ui) -> Element {
    let progress = ui.get::<Progress>();
    let lines = (1..).zip(Step::all()).map(|(number, step)| {
        let title = format!("{number}. {}", course::title(ui.language, step));
        let icon = Icon::Box { ticked: progress.has_done(step) };
        ui.button(GoTo(Some(step))).icon(icon).text(title).build_line().height(px(ui.space.control - 4.0))
    });
    let reset = ui.press("reset-course", Open(ResetQuestion)).enabled(ResetProgress.is_possible(ui.world));
    let go_on = progress.first_undone().map(|_| start_or_continue(ui, ui.button(NextStep)).with_key().build());
    let about = ui.small_print(ui.say(if go_on.is_some() { "course-about" } else { "course-done" }));
    let buttons = row(ui.space.snug).child(reset.build()).child(spacer()).child(go_on);
    let steps = column(0.0).children(lines);
    let card = ui.card().child(ui.heading(ui.say("course-title"))).child(about);
    // On a phone the list scrolls, and would take the way on out of sight.
    if ui.screen.is_upright {
        card.child(buttons).child(steps)
    } else {
        card.child(steps).child(spacer()).child(buttons)
    }
}

/// There is none once the course is done.
pub fn offer(ui: &Ui) -> Option<Element> {
    let step = ui.get::<Progress>().first_undone()?;
    Some(start_or_continue(ui, ui.button(GoTo(Some(step)))).hint("course-about").build())
}

fn start_or_continue<'a>(ui: &Ui, button: Button<'a>) -> Button<'a> {
    let text = match ui.get::<Progress>().count() {
        0 => ui.say("start-course"),
        done => say!(ui.language, "continue-course", done = done, of = Step::all().count()),
    };
    button.text(text).kind(Kind::Primary)
}

#[derive(Clone, PartialEq)]
struct ResetQuestion;

impl Dialog for ResetQuestion {
    fn sheet(&self, ui: &Ui) -> Element {
        let reset = closing(ui.press("reset-course", ResetProgress)).build();
        question(ui, "reset-course-title", ui.say("reset-course-text"), vec![reset, close_button(ui, "cancel")])
    }

    fn is_question(&self) -> bool {
        true
    }
}
