//! The step that shows how the input's text becomes the array. The learner runs the lines that read it, and then finds
//! the robot's cell.

use super::attempt::{self, Attempt, Reading};
use super::screen::{Aside, Feedback, TaskView};
use crate::app::board::miniature::miniature;
use crate::app::state::action::Perform;
use crate::app::state::document::Document;
use crate::app::state::settings::{Preference, Settings};
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::code::{CodeLine, Light, code};
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::input;
use crate::judge::code::colouring::coloured;
use crate::lesson::course::{CourseStep, Task};
use crate::lesson::input_lines::{ReadSoFar, reading_lines};
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::picture::palette::AMBER;
use crate::picture::scene::Scene;
use crate::rules::{Cell, Heading, Pose, Room};
use crate::simulation::Playhead;
use crate::words::messages::say;
use crate::words::sentences::course;
use bevy::prelude::*;
use std::borrow::Cow;

/// The input has this many lines before the room's rows.
const HEADER_LINES: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum ReadingAction {
    RunNext,
    /// Answers that this entry of the array is the robot's cell.
    Press(Cell),
}

impl Perform for ReadingAction {
    fn perform(&self, world: &mut World) {
        let start = world.resource::<Document>().room().start().cell;
        let reading = &mut world.resource_mut::<Attempt>().into_inner().reading;
        match *self {
            Self::RunNext => reading.so_far = reading.so_far.next().unwrap_or(reading.so_far),
            Self::Press(cell) => reading.pressed = Some(cell),
        }
        if reading.pressed == Some(start) {
            attempt::solve(world);
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        let attempt = world.resource::<Attempt>();
        let has_read_all = attempt.reading.so_far == ReadSoFar::Everything;
        let fits = if *self == Self::RunNext { !has_read_all } else { has_read_all };
        attempt.task() == Some(Task::ReadInput) && !attempt.is_solved && fits
    }
}

pub fn view(ui: &Ui, step: CourseStep) -> TaskView {
    let room = ui.get::<Document>().room();
    let so_far = ui.get::<Attempt>().reading.so_far;
    let arrow = picture(Art::Icon(Icon::Arrow(Heading::East)), ui.text.heading, ui.palette.muted);
    let titled = |id, content| column(ui.space.hair).child(ui.caption(id)).child(content);
    let both = row(ui.fit(ui.space.tight, ui.space.wide))
        .align(AlignItems::Start)
        .child(titled("reading-text-label", input_text(ui, room, so_far)))
        .child(arrow.style(|node| node.align_self = AlignSelf::Center))
        .child(titled("reading-variables-label", variables(ui, room, so_far)));
    let stage = row(0.0).centred().child(both);
    let controls = if so_far == ReadSoFar::Everything {
        row(0.0).child(paragraph(ui.say("reading-question"), ui.text.body, ui.palette.text).bold().grow())
    } else {
        row(0.0).child(ui.press("reading-run", ReadingAction::RunNext).styled(ButtonStyle::Primary).with_key().build())
    };
    let controls = controls.least_height(ui.space.control + ui.space.snug);
    TaskView { stage, controls, feedback: feedback(ui, step), aside: Aside::Code(listing(ui, so_far)) }
}

/// Returns the size of the figures, and the height of each of their lines.
fn sizes(ui: &Ui) -> (f32, f32) {
    match (ui.screen.is_a_phone(), ui.screen.is_sideways) {
        (_, true) => (ui.text.caption, 16.0),
        (true, _) => (ui.text.caption, 22.0),
        _ => (ui.text.heading, ui.fit(28.0, 38.0)),
    }
}

/// Shows the input as text, with the lines that have just been read lit.
fn input_text(ui: &Ui, room: &Room, so_far: ReadSoFar) -> Element {
    let (size, height) = sizes(ui);
    let line = |(index, text): (usize, &str)| {
        let stage = ReadSoFar::of_input_line(index);
        let ink = if stage < so_far { ui.palette.muted } else { ui.palette.text };
        let fill = (stage == so_far).then_some(ui.palette.accent_wash);
        row(0.0).height(px(height)).pad(ui.space.tight, 0.0).fill(fill).child(code([(text.into(), ink)], size))
    };
    ui.quotation().pad(0.0, ui.space.hair).children(input::write(room).lines().enumerate().map(line))
}

/// Shows the variables that have been read, each level with its line of the input.
fn variables(ui: &Ui, room: &Room, so_far: ReadSoFar) -> Element {
    let (size, height) = sizes(ui);
    let Pose { cell, heading } = room.start();
    let ink = |stage| if stage == so_far { ui.palette.accent } else { ui.palette.text };
    let line = |stage, content: Element| row(0.0).height(px(height)).child((stage <= so_far).then_some(content));
    let text = |stage, text: String| line(stage, code([(text, ink(stage))], size));
    let name_width = 4.6 * size;
    let array_row = |index: usize| {
        let stage = ReadSoFar::of_input_line(HEADER_LINES + index);
        let name = row(0.0).width(px(name_width)).child(code([(format!("room[{index}]"), ink(stage))], size));
        let entries = (0..room.cols()).map(|col| entry(ui, room, Cell::new(index as i32, col as i32)));
        line(stage, row(0.0).child(name).children(entries))
    };
    let index = |col: usize| {
        row(0.0).centred().width(px(height)).child(label(format!("[{col}]"), ui.text.caption - 2.0, ui.palette.muted))
    };
    let indices = row(0.0).child(row(0.0).width(px(name_width))).children((0..room.cols()).map(index));
    column(0.0)
        .width(px(name_width + room.cols() as f32 * height))
        .pad(0.0, ui.space.hair)
        .child(text(ReadSoFar::Size, format!("n = {}  m = {}", room.rows(), room.cols())))
        .child(text(ReadSoFar::Start, format!("r = {}  c = {}  d = {}", cell.row, cell.col, heading.d())))
        .children((0..room.rows()).map(array_row))
        .child(line(ReadSoFar::Everything, indices).align(AlignItems::Start).height(px(1.4 * ui.text.caption)))
}

/// Shows one number of the array. It is a button while the robot's cell is asked for.
fn entry(ui: &Ui, room: &Room, cell: Cell) -> Element {
    let (size, height) = sizes(ui);
    let attempt = ui.get::<Attempt>();
    let pressed_colour = if attempt.is_solved { ui.palette.good } else { AMBER };
    let border = if attempt.reading.pressed == Some(cell) { pressed_colour } else { ui.palette.background };
    let digit = code([(u8::from(room.is_wall(cell)).to_string(), ui.palette.text)], size);
    let face = row(0.0).centred().square(height).border(ui.fit(1.0, 2.0), border).child(digit);
    let action = ReadingAction::Press(cell);
    if action.is_possible(ui.world) {
        let name = say!(ui.language, "position", row = cell.row, col = cell.col);
        ui.pressable(face, Some(ui.palette.raised), name, action.into()).round(5.0)
    } else {
        face.fill(ui.palette.raised).round(5.0)
    }
}

/// Shows the lines that read the input, with those that have just run lit.
fn listing(ui: &Ui, so_far: ReadSoFar) -> Element {
    let written_in = ui.get::<Settings>().course_language;
    let lines = reading_lines(written_in).map(|(number, text)| {
        let has_just_run = so_far.code_lines(written_in).contains(&number);
        CodeLine {
            light: if has_just_run { Light::Bright } else { Light::Off },
            is_followed: has_just_run,
            ..CodeLine::plain(number, Cow::Owned(coloured(text, written_in.into()).pop().unwrap_or_default()))
        }
    });
    let tabs = row(ui.space.tight).children(ui.language_tabs(Some(written_in), Preference::CourseLanguage));
    let holder =
        if ui.screen.is_a_phone() { column(ui.space.tight) } else { ui.card().pad(ui.space.gap + 2.0, ui.space.snug) };
    holder.child(tabs).child(ui.code_view(lines).grow()).child(drawing(ui))
}

/// Draws the room that the numbers stand for. It waits for the answer, which its robot would give away.
fn drawing(ui: &Ui) -> Option<Element> {
    if !ui.get::<Attempt>().is_solved || ui.screen.is_a_phone() {
        return None;
    }
    let scene = Scene::of_start(Playhead::of(ui.world).timeline());
    Some(row(0.0).centred().grow().child(miniature(ui, &scene, ui.fit(44.0, 56.0), |_, tile| tile)))
}

fn feedback(ui: &Ui, step: CourseStep) -> Option<Feedback> {
    let attempt = ui.get::<Attempt>();
    let Reading { so_far, pressed } = attempt.reading;
    if attempt.is_solved {
        return Some(Feedback::solved(ui, step));
    }
    if let Some(cell) = pressed {
        let text = say!(ui.language, "reading-other-entry", row = cell.row, col = cell.col);
        return Some(Feedback { text, ink: ui.palette.accent });
    }
    let text = course::reading(ui.language, so_far, ui.get::<Settings>().course_language)?;
    Some(Feedback { text, ink: ui.palette.accent })
}
