//! The rules as a flowchart, with the latest tick's way through it lit.

mod chart;

use super::glow::{Glow, Lighting};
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
use chart::{Chart, ChartBox, Holds, Ways, Wire};

const WIRE: f32 = 2.0;
const TIP: f32 = 10.0;
/// A box as tall as this has room for a second line.
const TWO_LINES: f32 = 40.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    /// Each counts its uses, and a click pauses there.
    Buttons,
    Plain,
}

pub fn flowchart(ui: &Ui, height: f32, rules: Rules) -> Element {
    let chart = Chart::new(Playhead::of(ui.world).timeline().wording(), height);
    let wires = chart.wires.iter().flat_map(|wire| draw_wire(ui, wire));
    let boxes = chart.boxes.iter().map(|each| draw_box(ui, each, rules));
    column(0.0).height(px(chart.height())).children(wires).children(boxes)
}

/// From 0 to 1.
fn brightness(ui: &Ui, ways: Ways) -> f32 {
    let step = Playhead::of(ui.world).moment.step;
    let is_fruitless_turn = step.is_some_and(|step| step.rule == Rule::Turn && step.found != Ground::Dirty);
    if ways.also_fruitless_turn && is_fruitless_turn { 1.0 } else { ui.get::<Glow>().brightness(ways.rules) }
}

fn line_colour(ui: &Ui, brightness: f32) -> Rgb {
    ui.palette.line.towards(ui.palette.muted, 0.25).towards(ui.palette.accent, brightness)
}

fn draw_wire(ui: &Ui, wire: &Wire) -> Vec<Element> {
    let brightness = brightness(ui, wire.ways);
    let ink = line_colour(ui, brightness);
    let near = |element: Element, point: Vec2, by: Vec2| {
        element.at(percent(point.x), px(point.y + by.y)).style(|node| node.margin.left = px(by.x))
    };
    let mut parts: Vec<_> = wire
        .points
        .array_windows()
        .map(|[from, to]| {
            let span = Rect::from_corners(*from, *to);
            let width = if span.width() > 0.0 { percent(span.width()) } else { px(WIRE) };
            let line = Element::default().width(width).height(px(span.height() + WIRE)).fill(ink);
            near(line, span.min, Vec2::new(if span.width() > 0.0 { 0.0 } else { -WIRE / 2.0 }, -WIRE / 2.0))
        })
        .collect();
    let [.., before, end] = wire.points[..] else { return parts };
    let goes_down = before.x == end.x;
    if wire.has_tip {
        let (way, by) = if goes_down { (Heading::South, (-0.5, -0.9)) } else { (Heading::East, (-0.9, -0.5)) };
        parts.push(near(picture(Art::Icon(Icon::Tip(way)), TIP, ink), end, TIP * Vec2::from(by)));
    }
    if let Some(answer) = wire.answer {
        let size = ui.text.caption - 1.0;
        let text = label(ui.say(answer), size, ui.palette.muted.towards(ui.palette.accent, brightness));
        let (point, by) = if goes_down { (end, (7.0, -1.3 * size)) } else { (before, (3.0, -1.3 * size - 2.0)) };
        parts.push(near(text, point, by.into()));
    }
    parts
}

fn draw_box(ui: &Ui, ChartBox { holds, area, ways }: &ChartBox, rules: Rules) -> Element {
    let brightness = brightness(ui, *ways);
    let ink = ui.palette.muted.towards(ui.palette.text, brightness);
    let question = |id| {
        row(ui.space.tight)
            .centred()
            .round((area.height() / 2.0).min(16.0))
            .border(WIRE, line_colour(ui, brightness))
            .child(paragraph(ui.say(id), ui.text.small, ink).style(|node| node.flex_shrink = 1.0))
    };
    let element = match *holds {
        Holds::Question(id) => question(id),
        Holds::TurnCount if area.height() < TWO_LINES => question("flow-under-four-turns").child(pips(ui)),
        Holds::TurnCount => question("flow-under-four-turns")
            .style(|node| node.flex_direction = FlexDirection::Column)
            .gap(ui.space.hair)
            .child(pips(ui)),
        Holds::Rule(rule) => rule_box(ui, rule, area.height() >= TWO_LINES, rules),
    };
    element.at(percent(area.min.x), px(area.min.y)).width(percent(area.width())).height(px(area.height()))
}

fn rule_box(ui: &Ui, rule: Rule, has_second_line: bool, rules: Rules) -> Element {
    let Ui { palette, text: sizes, space, .. } = ui;
    let playhead = Playhead::of(ui.world);
    let wording = playhead.timeline().wording();
    let Lighting { is_lit, fill, border } = ui.get::<Glow>().lighting(rule, palette);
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
    // Where it is narrow, a long run's count needs the whole line.
    let turns = turns.filter(|_| rules == Rules::Plain || !ui.screen.is_cramped());
    let details = [turns.map(|id| small(ui.say(id))), Some(spacer()), (rules == Rules::Buttons).then(|| small(uses))];
    let second_line = has_second_line.then(|| row(0.0).children(details.into_iter().flatten()));
    let face = column(0.0).justify(JustifyContent::Center).pad(space.tight, 0.0).border(2.0, border);
    let face = face.child(first_line).child(second_line);
    if rules == Rules::Plain {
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

/// One for each turn since the last move. Those that a move has just emptied are left as bright rings.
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

/// For a screen that has no room for the chart.
pub fn rules_button(ui: &Ui) -> Element {
    ui.press("the-rules", Open(RulesDialog)).build()
}

#[derive(Clone, PartialEq)]
struct RulesDialog;

impl Dialog for RulesDialog {
    fn sheet(&self, ui: &Ui) -> Element {
        let chart = flowchart(ui, 340.0, Rules::Plain);
        let content = column(ui.space.gap).child(ui.small_print(ui.say("the-rules-about"))).child(chart);
        framed(ui, ui.say("the-rules-title"), 520.0, content, vec![close_button(ui, "close")])
    }
}
