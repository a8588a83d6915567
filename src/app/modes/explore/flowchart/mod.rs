//! Draws the rules as a flowchart, with the latest tick's path through it lit.
//!
//! A *wire* is a line between two boxes, and a *pip* is a dot that counts one turn. `chart` works out where the boxes
//! and wires go, `boxes` draws the boxes, and this file draws the rest. A press on a box opens its `menu`.

mod boxes;
mod chart;
pub mod menu;

pub use boxes::RuleBoxes;

use super::changes::card::put_back;
use super::changes::dialogs::ChangeList;
use super::on_show::OnShow;
use crate::app::shell::dialog::{Dialog, Open, close_button, framed};
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, row};
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::rules::Heading;
use bevy::prelude::*;
use boxes::{WIRE_WIDTH, draw_box, is_lit, line_colour};
use chart::{Chart, START_HEIGHT, Wire};

const TIP_SIZE: f32 = 10.0;

pub fn flowchart(ui: &Ui, height: f32, style: RuleBoxes) -> Element {
    let has_buttons = style == RuleBoxes::Buttons;
    let chart = Chart::new(OnShow::of(ui.world).wording(), height, has_buttons);
    let wires = chart.wires.iter().flat_map(|wire| draw_wire(ui, wire));
    let boxes = chart.boxes.iter().map(|each| draw_box(ui, each, style));
    column(0.0).height(px(chart.height())).child(has_buttons.then(|| corner(ui))).children(wires).children(boxes)
}

/// Lays out the corner beside the start: an invitation to change a rule, or the button that puts the rules back.
fn corner(ui: &Ui) -> Element {
    let content = if OnShow::of(ui.world).changes.is_empty() {
        label(ui.say("flow-press-a-box"), ui.text.caption, ui.palette.muted)
    } else {
        put_back(ui).styled(ButtonStyle::Primary).build().height(px(START_HEIGHT))
    };
    row(0.0).height(px(START_HEIGHT)).pinned(UiRect::new(Val::Auto, px(0), px(0), Val::Auto)).child(content)
}

fn draw_wire(ui: &Ui, wire: &Wire) -> Vec<Element> {
    let is_lit = is_lit(ui, wire.traffic);
    let ink = line_colour(ui, is_lit);
    // Places an element at a point of the chart, shifted by some pixels.
    let near = |element: Element, point: Vec2, by: Vec2| {
        element.at(percent(point.x), px(point.y + by.y)).style(|node| node.margin.left = px(by.x))
    };
    let mut parts = Vec::new();
    for [from, to] in wire.points.array_windows() {
        let span = Rect::from_corners(*from, *to);
        let is_horizontal = span.width() > 0.0;
        let width = if is_horizontal { percent(span.width()) } else { px(WIRE_WIDTH) };
        let line = Element::default().width(width).height(px(span.height() + WIRE_WIDTH)).fill(ink);
        let shift_x = if is_horizontal { 0.0 } else { -WIRE_WIDTH / 2.0 };
        parts.push(near(line, span.min, Vec2::new(shift_x, -WIRE_WIDTH / 2.0)));
    }
    let [.., before, end] = wire.points[..] else { return parts };
    let goes_down = before.x == end.x;
    if wire.has_tip {
        let (way, by) = if goes_down { (Heading::South, (-0.5, -0.9)) } else { (Heading::East, (-0.9, -0.5)) };
        parts.push(near(picture(Art::Icon(Icon::Tip(way)), TIP_SIZE, ink), end, TIP_SIZE * Vec2::from(by)));
    }
    if let Some(answer) = wire.answer {
        let size = ui.text.caption - 1.0;
        let text = label(ui.say(answer), size, if is_lit { ui.palette.accent } else { ui.palette.muted });
        let (point, by) = if goes_down { (end, (7.0, -1.3 * size)) } else { (before, (3.0, -1.3 * size - 2.0)) };
        parts.push(near(text, point, by.into()));
    }
    parts
}

/// Returns a button that opens the chart in a dialog, for a screen that has no space for the chart.
pub fn rules_button(ui: &Ui) -> Element {
    ui.press("the-rules", Open(RulesDialog)).build()
}

#[derive(Clone, PartialEq)]
struct RulesDialog;

impl Dialog for RulesDialog {
    fn sheet(&self, ui: &Ui) -> Element {
        let chart = flowchart(ui, 340.0, RuleBoxes::Plain);
        let content = column(ui.space.gap).child(ui.small_print(ui.say("the-rules-about"))).child(chart);
        framed(ui, ui.say("the-rules-title"), 520.0, content, vec![close_button(ui, "close")])
    }
}

/// The dialog that holds the chart with its menus, for a screen that has no space for the chart.
#[derive(Clone, PartialEq)]
pub struct ChartToChange;

impl Dialog for ChartToChange {
    fn sheet(&self, ui: &Ui) -> Element {
        let chart = column(0.0).pad(0.0, ui.space.hair).child(flowchart(ui, 370.0, RuleBoxes::Buttons));
        let buttons = vec![ui.press("all-changes", Open(ChangeList)).build(), close_button(ui, "close")];
        framed(ui, ui.say("the-rules-title"), 520.0, chart, buttons).pad(ui.space.snug, ui.space.inset)
    }
}
