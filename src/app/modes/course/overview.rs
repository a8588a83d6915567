//! The overview of the course, as a card for each chapter, and the button in Explore that offers the course.

use super::attempt::Attempt;
use super::ending::puzzles_button;
use super::navigation::{GoTo, NextStep, ResetProgress};
use super::progress::{first_undone, steps_done};
use crate::app::board::miniature::miniature;
use crate::app::shell::dialog::{Dialog, Open, close_button, closing, question};
use crate::app::shell::status_line::status_line;
use crate::app::state::action::Perform;
use crate::app::state::progress::Progress;
use crate::app::widgets::button::{Button, ButtonStyle};
use crate::app::widgets::code::code;
use crate::app::widgets::scroller::KeptInView;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row, spacer};
use crate::lesson::course::{Chapter, CourseStep};
use crate::picture::icon::Icon;
use crate::picture::palette::AMBER;
use crate::picture::scene::Scene;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Timeline, Wording};
use crate::words::messages::say;
use crate::words::sentences::course;
use bevy::prelude::*;
use std::sync::LazyLock;

/// The first chapter's picture: a run that has just begun.
static RULES_SCENE: LazyLock<Option<Scene>> = LazyLock::new(|| scene_of("turning-left", 6));
/// The second chapter's picture: a finished run that has left floor dirty.
static SURPRISES_SCENE: LazyLock<Option<Scene>> = LazyLock::new(|| scene_of("left-dirty", u64::MAX));

fn scene_of(built_in: &str, tick: u64) -> Option<Scene> {
    let timeline = Timeline::new(BuiltInRoom::named(built_in)?.room(), Wording::Classic);
    Some(Scene::of_tick(&timeline, &timeline.at(tick)))
}

pub fn body(ui: &Ui) -> Element {
    let reset = ui.press("reset-course", Open(ResetQuestion)).enabled(ResetProgress.is_possible(ui.world)).build();
    let is_done = first_undone(ui.get()).is_none();
    let go_on =
        if is_done { puzzles_button(ui) } else { start_or_continue(ui, ui.button(NextStep)).with_key() }.build();
    let about = ui.small_print(ui.say(if is_done { "course-done" } else { "course-about" }));
    let heading = column(0.0).child(ui.heading(ui.say("course-title"))).child(about);
    let chapters = (1..).zip(Chapter::ALL).map(|(number, chapter)| card(ui, number, chapter));
    let buttons = row(ui.space.snug).child(reset).child(spacer()).child(go_on);
    let page = column(ui.space.snug);
    if ui.screen.is_upright {
        let chapters = column(0.0).grow().child(ui.scroller(column(ui.space.gap).children(chapters)));
        return page.child(heading).child(chapters).child(status_line(ui, 1)).child(buttons);
    }
    let page = page.child(row(ui.space.gap).child(heading.grow()).child(buttons));
    if ui.screen.is_sideways {
        let chapters = row(ui.space.gap).stretch().wrapping().children(chapters.map(|card| card.width(percent(49))));
        return page.child(column(0.0).grow().child(ui.scroller(chapters))).child(status_line(ui, 1));
    }
    page.child(row(ui.space.gap).stretch().grow().children(chapters.map(Element::grow))).child(status_line(ui, 1))
}

/// Lays out a chapter: its picture, its title, and a button for each of its steps.
fn card(ui: &Ui, number: usize, chapter: Chapter) -> Element {
    let progress = ui.get::<Progress>();
    let next = ui.get::<Attempt>().step_to_resume(progress);
    let line = |step: CourseStep| {
        let button = ui.button(GoTo(Some(step))).icon(Icon::Box { ticked: progress.has_done(step.id) });
        let line = button.text(course::title(ui.language, step)).chosen(Some(step) == next).build_line();
        let kept = (Some(step) == next).then(|| Element::default().pinned(UiRect::ZERO).role(KeptInView { line: 0 }));
        line.height(px(ui.space.control - ui.fit(2.0, 0.0))).child(kept)
    };
    let height = if ui.screen.is_a_phone() { 110.0 } else { (ui.screen.size.y - ui.fit(448.0, 544.0)).min(220.0) };
    let title = format!("{number}. {}", course::chapter(ui.language, chapter));
    let about = (chapter == Chapter::Program).then(|| ui.small_print(ui.say("program-chapter-about")));
    ui.card()
        .pad(ui.space.gap, ui.space.gap)
        .gap(ui.space.snug)
        .child(picture(ui, chapter, height).height(px(height)).centred().fill(ui.palette.panel).round(8.0))
        .child(paragraph(title, ui.text.lead, ui.palette.accent).bold())
        .child(column(0.0).children(chapter.steps().map(line)))
        .child(about)
}

fn picture(ui: &Ui, chapter: Chapter, height: f32) -> Element {
    let Ui { palette, text: sizes, .. } = ui;
    let room = |scene: &Option<Scene>| {
        let side = ((height - ui.space.gap) / 5.0).min(ui.fit(26.0, 34.0)).floor();
        column(0.0).child(scene.as_ref().map(|scene| miniature(ui, scene, side, |_, tile| tile)))
    };
    let text = |text: &str, ink| code([(text.into(), ink)], sizes.lead);
    match chapter {
        Chapter::Rules => room(&RULES_SCENE),
        Chapter::Surprises => room(&SURPRISES_SCENE),
        Chapter::Loop => {
            let blank = row(0.0).pad(ui.space.wide, 0.0).round(6.0).border(2.0, AMBER).child(text("?", palette.accent));
            let line = row(ui.space.snug).child(text("  d =", palette.text)).child(blank);
            column(0.0).child(column(ui.space.hair).child(text("while True:", palette.keyword)).child(line))
        }
        Chapter::Program => column(ui.space.hair)
            .child(text("main.py", palette.muted))
            .child(label(ui.say("accepted-title"), sizes.figure, palette.good).bold()),
    }
}

/// Returns the button with which Explore offers to start or resume the course, or `None` once the course is done.
pub fn offer(ui: &Ui) -> Option<Element> {
    let step = ui.get::<Attempt>().step_to_resume(ui.get())?;
    Some(start_or_continue(ui, ui.button(GoTo(Some(step)))).hint("course-about").build())
}

fn start_or_continue<'a>(ui: &Ui, button: Button<'a>) -> Button<'a> {
    let text = match steps_done(ui.get()) {
        0 => ui.say("start-course"),
        done => say!(ui.language, "continue-course", done = done, of = CourseStep::ALL.len()),
    };
    button.text(text).styled(ButtonStyle::Primary)
}

/// The dialog that asks before the progress is reset.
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
