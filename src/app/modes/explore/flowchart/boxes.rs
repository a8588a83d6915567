//! Draws the flowchart's boxes. Their words follow the changes to the rules, and what is changed is red.

use super::chart::{ChartBox, Content, Traffic};
use super::menu::BoxMenu;
use crate::app::modes::explore::lit::{RuleColours, lit_step};
use crate::app::modes::explore::on_show::OnShow;
use crate::app::modes::explore::watch::pauses::{ChosenPauses, Pause};
use crate::app::shell::dialog::Open;
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::lesson::misreading::{Misreading, RulePart};
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::picture::palette::Rgb;
use crate::rules::{Ground, Heading, Looking, Reversing, Rule, Wording};
use crate::words::messages::say;
use crate::words::sentences::changes::{self, ChartWords};
use crate::words::sentences::rules;
use bevy::prelude::*;

pub const WIRE_WIDTH: f32 = 2.0;
const SIGN_SIZE: f32 = 11.0;
/// The words of the problem's own rules.
const CORRECT: ChartWords = ChartWords::of(Looking::Anticlockwise, Reversing::OneCell);
/// A box that is at least this many font sizes tall has space for a second line.
const TWO_LINES: f32 = 2.85;

/// How the rules' boxes are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum RuleBoxes {
    /// A press on a box offers to change it. The chart then has a box for the start too.
    Buttons,
    Plain,
}

/// Tests whether the lit tick passed through a box or along a wire with this traffic.
pub fn is_lit(ui: &Ui, traffic: Traffic) -> bool {
    let Some(step) = lit_step(ui) else { return false };
    let is_fruitless_turn = step.rule == Rule::Turn && step.found != Ground::Dirty;
    traffic.rules.contains(&step.rule) || (traffic.also_fruitless_turn && is_fruitless_turn)
}

pub fn line_colour(ui: &Ui, is_lit: bool) -> Rgb {
    if is_lit { ui.palette.accent } else { ui.palette.line.towards(ui.palette.muted, 0.25) }
}

pub fn draw_box(ui: &Ui, ChartBox { content, area, traffic }: &ChartBox, style: RuleBoxes) -> Element {
    let changes = OnShow::of(ui.world).changes;
    let habits = changes.habits().unwrap_or_default();
    let words = ChartWords::of(habits.looking, habits.reversing);
    let is_lit = is_lit(ui, *traffic);
    let has_second_line = area.height() >= TWO_LINES * ui.text.small;
    let rounded = |text: String, is_changed: bool| {
        let ink = if is_lit { ui.palette.text } else { ui.palette.muted };
        let text = paragraph(text, ui.text.small, if is_changed { ui.palette.bad } else { ink });
        row(ui.space.tight)
            .centred()
            .round((area.height() / 2.0).min(16.0))
            .border(WIRE_WIDTH, line_colour(ui, is_lit))
            .child(text.style(|node| node.flex_shrink = 1.0))
    };
    let with_menu = |face: Element, part| {
        if style == RuleBoxes::Plain {
            return face;
        }
        let menu = Open(BoxMenu { part, rule: None }).into();
        let radius = face.node.border_radius;
        let button = ui.pressable(face.child(menu_sign(ui)), None, changes::part_title(ui.language, part), menu);
        button.style(|node| node.border_radius = radius).hint("flow-change-hint")
    };
    let element = match *content {
        Content::Question(id) => rounded(ui.say(id), false),
        Content::IsSideDirty => rounded(ui.say(words.is_side_dirty), words.is_side_dirty != CORRECT.is_side_dirty),
        Content::IsBlocked => rounded(ui.say(words.is_blocked), words.is_blocked != CORRECT.is_blocked),
        Content::Start => {
            with_menu(rounded(changes::start(ui.language, changes), changes.touches(RulePart::Start)), RulePart::Start)
        }
        Content::TurnCount => {
            let question = rounded(ui.say("flow-under-four-turns"), changes.touches(RulePart::TurnCount));
            let question = if has_second_line {
                question.style(|node| node.flex_direction = FlexDirection::Column).gap(ui.space.hair)
            } else {
                question
                    .style(|node| node.column_gap = px(ui.space.hair))
                    .style(|node| node.padding.right = px(SIGN_SIZE))
            };
            with_menu(question.child(pips(ui)), RulePart::TurnCount)
        }
        Content::Rule(rule) => rule_box(ui, rule, has_second_line, style),
    };
    element.at(percent(area.min.x), px(area.min.y)).width(percent(area.width())).height(px(area.height()))
}

/// Returns the small chevron at a box's right, which shows that the box opens a menu.
fn menu_sign(ui: &Ui) -> Element {
    let sign = picture(Art::Icon(Icon::Chevron(Heading::South)), SIGN_SIZE, ui.palette.muted);
    row(0.0).pinned(UiRect::new(Val::Auto, px(4), px(0), px(0))).child(sign)
}

/// A line of a rule's box.
struct BoxLine {
    id: &'static str,
    is_changed: bool,
}

/// Returns what a rule's box says: what the rule does, and what it does to the counts.
fn rule_lines(rule: Rule, on_show: OnShow) -> (BoxLine, Option<BoxLine>) {
    let habits = on_show.changes.habits().unwrap_or_default();
    let words = ChartWords::of(habits.looking, habits.reversing);
    let line = |id, correct| BoxLine { id, is_changed: id != correct };
    let fixed = |id| line(id, id);
    let forgotten = "flow-turns-forgotten";
    let (name, counts) = match rule {
        Rule::Clean => (fixed("rule-clean"), Some(fixed("flow-counted"))),
        Rule::TurnAndAdvance => {
            let turns = if habits.keeps_turn_count { "flow-turns-kept" } else { forgotten };
            (line(words.advance, CORRECT.advance), Some(line(turns, forgotten)))
        }
        Rule::Turn => (line(words.turn, CORRECT.turn), Some(fixed("flow-turn-counted"))),
        Rule::Advance => (fixed("rule-advance"), None),
        Rule::BackUp => {
            let counts = if habits.counts_revisits { "flow-counted-again" } else { forgotten };
            (line(words.back_up, CORRECT.back_up), Some(line(counts, forgotten)))
        }
        Rule::Stop => (fixed("rule-stop"), None),
    };
    // The 2023 wording counts no turns.
    (name, if on_show.wording() == Wording::Classic || rule == Rule::Clean { counts } else { None })
}

fn rule_box(ui: &Ui, rule: Rule, has_second_line: bool, style: RuleBoxes) -> Element {
    let Ui { palette, text: sizes, space, .. } = ui;
    let on_show = OnShow::of(ui.world);
    let wording = on_show.wording();
    let is_lit = lit_step(ui).is_some_and(|step| step.rule == rule);
    let RuleColours { fill, border } = RuleColours::new(ui, is_lit);
    let (name, counts) = rule_lines(rule, on_show);
    let is_changed = name.is_changed || counts.as_ref().is_some_and(|counts| counts.is_changed);
    // With no second line to say so, a reversal that counts shows that after its name.
    let counts_unseen = rule == Rule::BackUp && on_show.changes.has(Misreading::CountsRevisits) && !has_second_line;
    let text = if counts_unseen { format!("{} +1", ui.say(name.id)) } else { ui.say(name.id) };
    let first_line = row(space.tight)
        .child(label(rule.label(wording), sizes.small, if is_lit { palette.accent } else { palette.muted }).bold())
        .child(
            paragraph(text, sizes.small, if name.is_changed || counts_unseen { palette.bad } else { palette.text })
                .grow(),
        )
        .child(
            (rule == Rule::Turn && wording == Wording::Revised)
                .then(|| pips(ui).style(|node| node.margin.right = px(SIGN_SIZE))),
        );
    let second_line = match counts {
        Some(BoxLine { id, is_changed }) if has_second_line => {
            Some(label(ui.say(id), sizes.caption - 1.0, if is_changed { palette.bad } else { palette.muted }))
        }
        _ => None,
    };
    let border = if is_changed && !is_lit { Some(palette.bad) } else { border };
    let face = column(0.0).justify(JustifyContent::Center).pad(space.tight, 0.0).border(2.0, border);
    let face = face.child(first_line).child(second_line);
    if style == RuleBoxes::Plain {
        return face.round(8.0).fill(fill);
    }
    let corner = UiRect::new(Val::Auto, px(4), px(0), Val::Auto);
    let icon = picture(Art::Icon(Icon::Pause), 9.0, palette.bad).pinned(corner);
    let face = face.child(ui.get::<ChosenPauses>().has(Pause::Rule(rule)).then_some(icon)).child(menu_sign(ui));
    let spoken = if is_changed {
        format!("{} {}", rule.label(wording), ui.say(name.id))
    } else {
        let (condition, effect) = rules::rule(ui.language, rule, wording);
        format!("{} {condition} {effect}", rule.label(wording))
    };
    ui.pressable(face, fill, spoken, Open(BoxMenu::of_rule(rule)).into()).hint("flow-box-hint")
}

/// Draws four pips, and fills one for each turn since the last move. Pips that a move has just emptied are left as
/// bright rings.
fn pips(ui: &Ui) -> Element {
    let on_show = OnShow::of(ui.world);
    let turns = on_show.moment.robot.turns();
    let has_moved = on_show.moment.step.is_some_and(|step| step.rule.is_move());
    let emptied = if has_moved { on_show.before().robot.turns() } else { 0 };
    let size = ui.fit(9.0, 12.0);
    let pip = |place| {
        let ring = if place < turns.max(emptied) { ui.palette.accent } else { ui.palette.line };
        Element::default().square(size).round(size / 2.0).border(2.0, ring).fill((place < turns).then_some(ring))
    };
    row(ui.space.hair).children((0..4).map(pip)).spoken(say!(ui.language, "turns-made", turns = turns))
}
