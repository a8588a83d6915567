//! Draws the rules as a flowchart, with the latest tick's path through it lit.
//!
//! A *wire* is a line between two boxes, and a *pip* is a dot that counts one turn. `chart` works out where the boxes
//! and wires go, and this file turns them into elements.

mod chart;

use super::lit::{RuleColours, lit_step};
use super::pauses::{ChosenPauses, Pause, TogglePause};
use crate::app::shell::dialog::{Dialog, Open, close_button, framed};
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row, spacer};
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::picture::palette::Rgb;
use crate::rules::{Ground, Heading, Rule, Wording};
use crate::simulation::Playhead;
use crate::words::messages::{grouped, say};
use crate::words::sentences::rules;
use bevy::prelude::*;
use chart::{Chart, ChartBox, Content, Traffic, Wire};

const WIRE_WIDTH: f32 = 2.0;
const TIP_SIZE: f32 = 10.0;
/// A box that is at least this many font sizes tall has space for a second line.
const TWO_LINES: f32 = 2.85;

/// How the rules' boxes are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum RuleBoxes {
    /// Each box counts its rule's uses, and a click on it toggles a pause at that rule.
    Buttons,
    Plain,
}

pub fn flowchart(ui: &Ui, height: f32, style: RuleBoxes) -> Element {
    let chart = Chart::new(Playhead::of(ui.world).timeline().wording(), height);
    let wires = chart.wires.iter().flat_map(|wire| draw_wire(ui, wire));
    let boxes = chart.boxes.iter().map(|each| draw_box(ui, each, style));
    column(0.0).height(px(chart.height())).children(wires).children(boxes)
}

/// Tests whether the lit tick passed through a box or along a wire with this traffic.
fn is_lit(ui: &Ui, traffic: Traffic) -> bool {
    let Some(step) = lit_step(ui) else { return false };
    let is_fruitless_turn = step.rule == Rule::Turn && step.found != Ground::Dirty;
    traffic.rules.contains(&step.rule) || (traffic.also_fruitless_turn && is_fruitless_turn)
}

fn line_colour(ui: &Ui, is_lit: bool) -> Rgb {
    if is_lit { ui.palette.accent } else { ui.palette.line.towards(ui.palette.muted, 0.25) }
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

fn draw_box(ui: &Ui, ChartBox { content, area, traffic }: &ChartBox, style: RuleBoxes) -> Element {
    let is_lit = is_lit(ui, *traffic);
    let ink = if is_lit { ui.palette.text } else { ui.palette.muted };
    let has_second_line = area.height() >= TWO_LINES * ui.text.small;
    let question = |id| {
        row(ui.space.tight)
            .centred()
            .round((area.height() / 2.0).min(16.0))
            .border(WIRE_WIDTH, line_colour(ui, is_lit))
            .child(paragraph(ui.say(id), ui.text.small, ink).style(|node| node.flex_shrink = 1.0))
    };
    let element = match *content {
        Content::Question(id) => question(id),
        Content::TurnCount if !has_second_line => question("flow-under-four-turns").child(pips(ui)),
        Content::TurnCount => question("flow-under-four-turns")
            .style(|node| node.flex_direction = FlexDirection::Column)
            .gap(ui.space.hair)
            .child(pips(ui)),
        Content::Rule(rule) => rule_box(ui, rule, has_second_line, style),
    };
    element.at(percent(area.min.x), px(area.min.y)).width(percent(area.width())).height(px(area.height()))
}

fn rule_box(ui: &Ui, rule: Rule, has_second_line: bool, style: RuleBoxes) -> Element {
    let Ui { palette, text: sizes, space, .. } = ui;
    let playhead = Playhead::of(ui.world);
    let wording = playhead.timeline().wording();
    let is_lit = lit_step(ui).is_some_and(|step| step.rule == rule);
    let RuleColours { fill, border } = RuleColours::new(ui, is_lit);
    let (name, turns) = match (rule, wording) {
        (Rule::TurnAndAdvance, _) => (ui.say("flow-turn-and-advance"), Some("flow-turns-forgotten")),
        (Rule::Turn, Wording::Classic) => (ui.say("flow-turn"), Some("flow-turn-counted")),
        (Rule::Turn, Wording::Revised) => (ui.say("flow-turn"), None),
        (Rule::BackUp, Wording::Classic) => (rules::rule_name(ui.language, rule), Some("flow-turns-forgotten")),
        _ => (rules::rule_name(ui.language, rule), None),
    };
    let first_line = row(space.tight)
        .child(label(rule.label(wording), sizes.small, if is_lit { palette.accent } else { palette.muted }).bold())
        .child(paragraph(name, sizes.small, palette.text).grow())
        .child((rule == Rule::Turn && wording == Wording::Revised).then(|| pips(ui)));
    let small = |text| label(text, sizes.caption - 1.0, palette.muted);
    let uses = format!("× {}", grouped(playhead.moment.robot.uses(rule)));
    // In a narrow box, a long run's count of uses needs the whole line.
    let turns = if style == RuleBoxes::Buttons && ui.screen.is_cramped() { None } else { turns };
    let details =
        [turns.map(|id| small(ui.say(id))), Some(spacer()), (style == RuleBoxes::Buttons).then(|| small(uses))];
    let second_line = has_second_line.then(|| row(0.0).children(details.into_iter().flatten()));
    let face = column(0.0).justify(JustifyContent::Center).pad(space.tight, 0.0).border(2.0, border);
    let face = face.child(first_line).child(second_line);
    if style == RuleBoxes::Plain {
        return face.round(8.0).fill(fill);
    }
    let pause = Pause::Rule(rule);
    let corner = UiRect::new(Val::Auto, px(1), px(2), Val::Auto);
    let icon = picture(Art::Icon(Icon::Pause), 11.0, palette.bad).pinned(corner);
    let face = face.child(ui.get::<ChosenPauses>().has(pause).then_some(icon));
    let (condition, effect) = rules::rule(ui.language, rule, wording);
    let spoken = format!("{} {condition} {effect}", rule.label(wording));
    ui.pressable(face, fill, spoken, TogglePause(pause).into()).hint("pause-on-hint")
}

/// Draws four pips, and fills one for each turn since the last move. Pips that a move has just emptied are left as
/// bright rings.
fn pips(ui: &Ui) -> Element {
    let playhead = Playhead::of(ui.world);
    let turns = playhead.moment.robot.turns();
    let has_moved = playhead.moment.step.is_some_and(|step| step.rule.is_move());
    let emptied = if has_moved { playhead.timeline().at(playhead.tick() - 1).robot.turns() } else { 0 };
    let size = ui.fit(9.0, 12.0);
    let pip = |place| {
        let ring = if place < turns.max(emptied) { ui.palette.accent } else { ui.palette.line };
        Element::default().square(size).round(size / 2.0).border(2.0, ring).fill((place < turns).then_some(ring))
    };
    row(ui.space.hair).children((0..4).map(pip)).spoken(say!(ui.language, "turns-made", turns = turns))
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
