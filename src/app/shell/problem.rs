//! The problem on one page: its statement, and a sample whose input stands beside a drawing of its room.

use super::dialog::{Dialog, close_button};
use super::saving::copy_text;
use crate::app::board::miniature::miniature;
use crate::app::state::action::Perform;
use crate::app::state::settings::{Preference, Settings};
use crate::app::state::status::Status;
use crate::app::widgets::code::{LETTER_WIDTH, code};
use crate::app::widgets::{Element, Ui, column, label, paragraph, row, spacer};
use crate::input;
use crate::picture::palette::{AMBER, INK};
use crate::picture::scene::Scene;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Cell, Room, Timeline, Wording};
use crate::words::messages::say;
use crate::words::sentences::lesson;
use crate::words::sentences::problem::{Number, Passage, SAMPLES, statement};
use bevy::prelude::*;

const WIDEST_DIALOG: f32 = 1160.0;
/// The width of one number of the input, in cells of the drawing beside it.
const NUMBER_WIDTH: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Sample::of(BuiltInRoom::SAMPLE_2)).add_observer(note_pointed_number);
}

/// The sample on the page.
#[derive(Resource)]
struct Sample {
    built_in: BuiltInRoom,
    timeline: Timeline,
    /// The number that was last pointed at. It stays highlighted, since a finger does not go on pointing.
    pointed: Option<Number>,
}

impl Sample {
    fn of(built_in: BuiltInRoom) -> Self {
        Self { built_in, timeline: Timeline::new(built_in.room(), Wording::Classic), pointed: None }
    }
}

/// The role of a number of the input, and of the cell of the drawing that it stands for.
#[derive(Component, Clone, PartialEq)]
#[require(Pickable)]
struct StandsFor(Number);

fn note_pointed_number(over: On<Pointer<Over>>, numbers: Query<&StandsFor>, mut sample: ResMut<Sample>) {
    if let Ok(StandsFor(number)) = numbers.get(over.entity) {
        sample.pointed = Some(*number);
    }
}

#[derive(PartialEq)]
enum SampleAction {
    Show(BuiltInRoom),
    Copy,
}

impl Perform for SampleAction {
    fn perform(&self, world: &mut World) {
        match *self {
            Self::Show(built_in) => world.insert_resource(Sample::of(built_in)),
            Self::Copy => {
                let text = input::write(world.resource::<Sample>().timeline.room());
                copy_text(world, || text, "sample-copied", "clipboard-unreachable");
            }
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct ProblemDialog;

impl Dialog for ProblemDialog {
    fn sheet(&self, ui: &Ui) -> Element {
        let width = WIDEST_DIALOG.min(ui.screen.size.x - 2.0 * ui.space.gap);
        // The dialog covers the status line, so it shows the status itself.
        let Status(status) = ui.get();
        let status = paragraph(status, ui.text.small, ui.palette.accent).grow();
        ui.sheet()
            .width(px(width))
            .height(px((ui.screen.size.y - 2.0 * ui.space.gap).min(690.0)))
            .pad(ui.space.wide, ui.space.inset)
            .child(ui.heading(ui.say("problem-title")))
            .child(page(ui, width - 2.0 * ui.space.wide).grow())
            .child(row(ui.space.snug).child(status).child(close_button(ui, "close")))
    }
}

/// Describes the statement and the sample, side by side or on a narrow screen in one column. The page fills the height
/// that it is given, and scrolls within that.
pub fn page(ui: &Ui, width: f32) -> Element {
    if ui.screen.is_upright || (ui.screen.is_sideways && width < 600.0) {
        let both = column(ui.space.wide).child(statement_column(ui)).child(sample(ui, width));
        return column(0.0).child(ui.scroller(both));
    }
    let sample_width = (0.45 * width).floor();
    row(ui.space.wide + ui.space.snug)
        .stretch()
        .child(column(0.0).grow().child(ui.scroller(statement_column(ui))))
        .child(column(0.0).width(px(sample_width)).child(ui.scroller(sample(ui, sample_width))))
}

/// Describes the problem's statement, with a switch for its wording.
fn statement_column(ui: &Ui) -> Element {
    let wording = ui.get::<Settings>().wording;
    let text = |text| paragraph(text, ui.text.control, ui.palette.text);
    let strong = |text| label(text, ui.text.control, ui.palette.accent).bold();
    let passages = statement(ui.language, wording).into_iter().map(|passage| match passage {
        Passage::Heading(heading) => strong(heading).style(|node| node.margin.top = px(ui.space.snug)),
        Passage::Text(words) => text(words),
        Passage::Rule(number, words) => {
            row(0.0).child(strong(number.into()).width(px(ui.space.control))).child(text(words).grow())
        }
    });
    let switch = ui.switch("revised-wording", wording == Wording::Revised, Preference::OtherWording);
    column(ui.space.hair).children(passages).child(row(0.0).child(switch.build_line()))
}

/// Describes the sample: its tabs, its input beside its drawing, its output, and the meaning of the number pointed at.
fn sample(ui: &Ui, width: f32) -> Element {
    let Sample { built_in: shown, timeline, pointed } = ui.get();
    let room = timeline.room();
    let tab = |sample| ui.button(SampleAction::Show(sample)).text(lesson::title(ui.language, sample));
    let tabs = SAMPLES.map(|sample| tab(sample).chosen(sample == *shown).build());
    let copy = ui.press("copy-sample", SampleAction::Copy).build();
    let cells_across = (1.0 + NUMBER_WIDTH) * room.cols() as f32 + 1.5;
    // A tiny room is drawn twice as large.
    let largest_side = if room.cols() < 5 { ui.fit(44.0, 56.0) } else { ui.fit(22.0, 28.0) };
    let side = (width / cells_across).min(largest_side).floor();
    let both = row(0.5 * side).align(AlignItems::End).child(numbers(ui, room, side)).child(drawing(ui, timeline, side));
    let output = say!(ui.language, "sample-output", answer = timeline.end().robot.cleaned());
    let meaning = match pointed {
        Some(number) => ui.reason(number.meaning(ui.language, room), ui.text.control, ui.palette.accent),
        None => ui.reason(ui.say("point-at-a-number"), ui.text.control, ui.palette.muted),
    };
    column(ui.space.snug)
        .child(row(ui.space.tight).wrapping().children(tabs).child(spacer()).child(copy))
        .child(both)
        .child(label(output, ui.text.lead, ui.palette.good).bold())
        .child(meaning)
}

/// Describes the room's input, with each line level with its row of the drawing. `side` is a cell's size.
fn numbers(ui: &Ui, room: &Room, side: f32) -> Element {
    let pointed = ui.get::<Sample>().pointed;
    let size = if side < 20.0 { ui.text.caption } else { ui.text.body };
    let number = |number: Number| {
        let (fill, ink) = if pointed == Some(number) { (Some(AMBER), INK) } else { (None, ui.palette.text) };
        let digits = number.value(room).to_string();
        let width = (NUMBER_WIDTH * side).floor() + LETTER_WIDTH * size * (digits.len() - 1) as f32;
        let place = row(0.0).centred().width(px(width.round())).height(px(side)).round(4.0).fill(fill);
        place
            .role(StandsFor(number))
            .child(code([(digits, ink)], size).style(|node| node.align_self = AlignSelf::Center))
    };
    let line = |numbers: Vec<Number>| row(0.0).children(numbers.into_iter().map(number));
    let cells: Vec<_> = room.cells().map(Number::Cell).collect();
    column(0.0)
        .fill(ui.palette.raised)
        .round(6.0)
        .child(line(vec![Number::Rows, Number::Cols]))
        .child(line(vec![Number::StartRow, Number::StartCol, Number::Heading]))
        .children(cells.chunks(room.cols()).map(|cells| line(cells.into())))
}

/// Describes the room, with its columns' numbers above it and its rows' numbers to its left.
fn drawing(ui: &Ui, timeline: &Timeline, side: f32) -> Element {
    let room = timeline.room();
    let pointed = ui.get::<Sample>().pointed;
    let dress = |cell: Cell, tile: Element| {
        let is_lit = pointed.is_some_and(|number| number.lights(cell, room));
        let mut light = Element::default().pinned(UiRect::ZERO).border(2.0, AMBER);
        light.paint.fill = Some(Color::WHITE.with_alpha(0.15));
        tile.role(StandsFor(Number::Cell(cell))).children(is_lit.then_some(light))
    };
    let index = |index: usize| {
        row(0.0).centred().square(side).child(label(index.to_string(), ui.text.caption - 1.0, ui.palette.muted))
    };
    let tiles = miniature(ui, &Scene::of_start(timeline), side, dress);
    row(0.0)
        .align(AlignItems::End)
        .child(column(0.0).children((0..room.rows()).map(index)))
        .child(column(0.0).child(row(0.0).children((0..room.cols()).map(index))).child(tiles))
}
