//! Lays out the lines: in the loop, in the tray, and under the pointer that drags one.

use super::actions::LineAction;
use super::dragging::{Dragged, Grip, INDENT, LineBox};
use super::state::{Arranging, Landing, Outcome};
use crate::app::modes::course::attempt::Attempt;
use crate::app::modes::course::driving;
use crate::app::state::settings::Settings;
use crate::app::widgets::code::{Light, TOUCH_LINE_HEIGHT};
use crate::app::widgets::element::picture;
use crate::app::widgets::scroller::KeptInView;
use crate::app::widgets::{Element, Ui, column, paragraph, row};
use crate::judge::code::colouring::{ColouredLine, coloured};
use crate::lesson::arrangement::{SourceRow, text};
use crate::lesson::solution::Purpose;
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::picture::palette::{AMBER, Rgb};
use bevy::prelude::*;

fn arranging<'w>(ui: &Ui<'w>) -> &'w Arranging {
    &ui.get::<Attempt>().arranging
}

fn line_height(ui: &Ui) -> f32 {
    if ui.screen.is_a_phone() { TOUCH_LINE_HEIGHT } else { ui.fit(20.0, 23.0) }
}

fn colour(ui: &Ui, text: &str) -> ColouredLine {
    coloured(text, ui.get::<Settings>().course_language.into()).pop().unwrap_or_default()
}

fn text_of(ui: &Ui, line: Purpose) -> &'static str {
    text(line, ui.get::<Settings>().course_language, arranging(ui).wording)
}

/// Lays out the loop between its fixed first and last rows.
pub fn the_loop(ui: &Ui) -> Element {
    let Arranging { arrangement, wording, .. } = arranging(ui);
    let language = ui.get::<Settings>().course_language;
    let (opening, closing) = arrangement.frame(language);
    let body = arrangement.source(language, *wording).into_iter().map(|source| match source.purpose {
        Some(line) => placed_row(ui, line, &source),
        None => fixed_row(ui, &source.text, source.depth + 1),
    });
    let first_landing = landing(ui).filter(|landing| landing.index == 0);
    let how = ui.say(if ui.screen.is_a_phone() { "arranging-by-touch" } else { "arranging-by-mouse" });
    let invitation = arrangement.lines.is_empty().then(|| {
        let words = paragraph(how, ui.text.small, ui.palette.muted);
        let frame = column(0.0).pad(ui.space.gap, ui.space.snug).round(8.0).border(1.0, ui.palette.line).child(words);
        frame.style(|node| node.margin.left = px(INDENT))
    });
    column(0.0)
        .child(fixed_row(ui, opening, 0).child(first_landing.map(landing_bar)))
        .child(invitation)
        .child(column(0.0).children(body))
        .children(closing.iter().map(|text| fixed_row(ui, text, 0)))
}

/// Lays out a row that the learner cannot move.
fn fixed_row(ui: &Ui, text: &str, levels: usize) -> Element {
    let words = row(0.0).pad(ui.space.tight, 0.0).child(ui.indented(&colour(ui, text)));
    row(0.0).stretch().least_height(1.5 * ui.text.caption).children(guides(ui, levels)).child(words)
}

/// Draws a thin line for each level of indentation.
fn guides(ui: &Ui, levels: usize) -> impl Iterator<Item = Element> {
    let guide = |_| Element::default().width(px(1)).fill(ui.palette.line);
    (0..levels).map(guide).map(|guide| row(0.0).stretch().width(px(INDENT)).pad(INDENT / 2.0 - 1.0, 0.0).child(guide))
}

/// The role of a line's row in the loop, which keeps its entities as it moves.
#[derive(Component, Clone, PartialEq)]
struct Row(Purpose);

fn placed_row(ui: &Ui, line: Purpose, source: &SourceRow) -> Element {
    let arranging = arranging(ui);
    let reads = driving::reads(ui.get(), ui.get());
    let mut words = colour(ui, &source.text);
    let mut light = Light::Off;
    if let Some(reads) = reads {
        words = reads.tie(&words, Some(line)).text;
        light = Light::of(reads.ran.contains(&line).then_some(line));
    } else if matches!(arranging.outcome(), Outcome::Refused(error) if error.line == line) {
        light = Light::Culprit;
    }
    let fill = light.colours(ui.palette).0.unwrap_or(ui.palette.panel);
    let face = face(ui, line, &words, true).grow();
    let button = ui.pressable(face, Some(fill), source.text.clone(), LineAction::Choose(line).into()).round(5.0);

    // A dragged line lands under one of the loop's other lines.
    let dragged = ui.world.get_resource::<Dragged>().map(|dragged| dragged.line);
    let mut others =
        arranging.arrangement.lines.iter().map(|other| other.purpose).filter(|other| Some(*other) != dragged);
    let landing = landing(ui).filter(|landing| landing.index > 0 && others.nth(landing.index - 1) == Some(line));
    row(0.0)
        .stretch()
        .role(Row(line))
        .child(row(0.0).stretch().children(guides(ui, source.depth + 1)))
        .child(line_box(ui, line, button).grow())
        .child(landing.map(landing_bar))
}

fn landing(ui: &Ui) -> Option<Landing> {
    ui.world.get_resource::<Dragged>()?.landing
}

/// Draws the bar that shows where a dragged line would land, along the bottom of the row above it.
fn landing_bar(landing: Landing) -> Element {
    let left = px((landing.depth + 1) as f32 * INDENT);
    Element::default().pinned(UiRect::new(left, px(0), Val::Auto, px(0))).height(px(3)).fill(AMBER)
}

/// Lays out the lines that are not in the loop. A press on one adds it.
pub fn tray(ui: &Ui) -> Element {
    let Arranging { arrangement, wording, .. } = arranging(ui);
    let spare = |line| {
        let text = text_of(ui, line);
        // A phone has no width for grips, and a tap is quicker there.
        let face = face(ui, line, &colour(ui, text), !ui.screen.is_a_phone());
        let button = ui.pressable(face, Some(ui.palette.raised), text.into(), LineAction::Add(line).into());
        // A line that is wider than the tray wraps.
        let button = button.round(5.0).hint("add-line-hint").style(|node| {
            node.flex_shrink = 1.0;
            node.min_width = px(0);
        });
        line_box(ui, line, button).style(|node| node.max_width = percent(100))
    };
    row(ui.space.tight).wrapping().children(arrangement.spare_lines(*wording).into_iter().map(spare))
}

/// Wraps a line's button so that it can be dragged, and is kept in view while it is the chosen line.
fn line_box(ui: &Ui, line: Purpose, button: Element) -> Element {
    let arranging = arranging(ui);
    let kept = (arranging.chosen == Some(line)).then(|| {
        // The row below stays in view too, since the next line goes there.
        let around = UiRect::new(px(0), px(0), px(0), px(-line_height(ui) / 2.0));
        Element::default().pinned(around).role(KeptInView { line: arranging.chosen_index().unwrap_or(0) })
    });
    row(0.0).role(LineBox(line)).child(button).child(kept)
}

/// Lays out a line's text, outlined if it is the chosen line.
fn face(ui: &Ui, line: Purpose, words: &ColouredLine, has_grip: bool) -> Element {
    let border: Option<Rgb> = (arranging(ui).chosen == Some(line)).then_some(AMBER);
    let grip = has_grip.then(|| {
        let dots = picture(Art::Icon(Icon::Grip), ui.text.caption, ui.palette.muted);
        let width = if ui.screen.is_a_phone() { 30.0 } else { ui.text.caption };
        row(0.0).centred().width(px(width)).role(Grip).child(dots).style(|node| {
            node.margin.left = Val::Auto;
            node.align_self = AlignSelf::Stretch;
        })
    });
    row(ui.space.hair)
        .least_height(line_height(ui))
        .pad(ui.space.tight, 0.0)
        .border(1.0, border)
        .child(ui.indented(words))
        .child(grip)
}

/// Lays out the copy of a line that follows the pointer, or returns `None` if no line is being dragged.
pub fn dragged_line(ui: &Ui) -> Option<Element> {
    let Dragged { line, corner, .. } = *ui.world.get_resource()?;
    let copy = face(ui, line, &colour(ui, text_of(ui, line)), false).border(1.0, AMBER).round(5.0);
    Some(copy.fill(ui.palette.raised).at(px(corner.x), px(corner.y)))
}
