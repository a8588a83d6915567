//! The rule list, the reason, and the lesson's note.

use super::Suggestion;
use super::code::{CodeAction, LiveCode};
use super::glow::{Glow, Lighting};
use super::pauses::{ChosenPauses, Pause, TogglePause};
use super::story::{self, Story};
use crate::app::shell::hud;
use crate::app::shell::rooms::TurnLesson;
use crate::app::shell::rule_list::rules_button;
use crate::app::simulation::Playhead;
use crate::app::state::Way;
use crate::app::state::document::Document;
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, row, spacer};
use crate::messages::{grouped, say};
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::rules::{Heading, Rule};
use crate::sentences::{lesson, rules};
use bevy::prelude::*;

pub fn panel(ui: &Ui) -> Element {
    let playhead = Playhead::of(ui.world);
    let rules = playhead.timeline().wording().rules().map(|rule| rule_line(ui, rule));
    let story = Story::now(ui);
    // In the lowest window a result or a decision leaves the offers no room, and their keys still work.
    let has_room = ui.screen.size.y >= 600.0 || matches!(story, Story::Tick);
    let story = story.in_full(ui).child(spacer()).child(has_room.then(|| offers(ui)));
    column(ui.space.gap).child(ui.card().pad(6.0, 6.0).gap(0.0).children(rules)).child(story.grow())
}

/// For a phone. Its height is fixed, so that the board stays still as the reason changes.
pub fn in_brief(ui: &Ui) -> Element {
    const HEIGHT: f32 = 176.0;
    let buttons = offers(ui).child(rules_button(ui));
    column(ui.space.snug).height(px(HEIGHT)).child(story::small_card(ui).grow()).child(buttons)
}

fn offers(ui: &Ui) -> Element {
    let show_code = ui.press("show-code", CodeAction::Toggle).with_key().hint("show-code-hint").build();
    let suggestion = ui.world.get_resource().and_then(|Suggestion(button)| button(ui));
    row(ui.space.tight).child(suggestion).child(spacer()).child(show_code)
}

fn rule_line(ui: &Ui, rule: Rule) -> Element {
    let Ui { palette, text: sizes, space, .. } = ui;
    let playhead = Playhead::of(ui.world);
    let robot = playhead.moment.robot;
    let wording = playhead.timeline().wording();
    let Lighting { is_lit, fill, border } = ui.get::<Glow>().lighting(rule, palette, palette.background);
    let (ink, accent) = if is_lit { (palette.text, palette.accent) } else { (palette.muted, palette.muted) };

    let pauses =
        ui.get::<ChosenPauses>().has(Pause::Rule(rule)).then(|| picture(Art::Icon(Icon::Pause), 12.0, palette.bad));
    let number = label(rule.label(wording), sizes.body, accent).bold();
    let number = column(1.0).centred().width(px(space.control)).child(number).children(pauses);

    let (condition, effect) = rules::rule(ui.language, rule, wording);
    let name = format!("{} {condition} {effect}", rule.label(wording));
    let shows_spin = is_lit && rule == Rule::Turn && !hud::is_too_fast_to_read(ui);
    let spin = shows_spin.then(|| say!(ui.language, "sides-tried", turns = robot.turns()));
    let second_line = row(space.snug)
        .child(label(effect, sizes.body, ink))
        .child(spacer())
        .child(spin.map(|spin| label(spin, sizes.caption, palette.accent).bold()))
        .child(label(format!("× {}", grouped(robot.uses(rule))), sizes.caption, palette.muted));
    let text = column(ui.fit(0.0, space.hair)).grow().child(label(condition, sizes.body, ink)).child(second_line);

    let height = ((ui.screen.size.y - ui.fit(395.0, 470.0)) / 5.0).clamp(39.0, 64.0).floor();
    let line = row(space.snug).height(px(height)).pad(space.tight, 0.0).border(2.0, border);
    ui.pressable(line.child(number).child(text), fill, name, TogglePause(Pause::Rule(rule)).into())
        .hint("pause-on-hint")
}

/// What to watch for in a lesson's room, for as long as it is unedited.
pub fn banner(ui: &Ui) -> Option<Element> {
    let document = ui.get::<Document>();
    let current = document.unedited_lesson()?;
    let title = format!("{}. {}", current.position() + 1, lesson::title(ui.language, current));
    let turn = |way, towards, hint| ui.button(TurnLesson(way)).icon(Icon::Chevron(towards)).hint(hint).build();
    let note = ui.small_print(lesson::note(ui.language, current));
    if ui.screen.is_upright {
        return (ui.screen.size.y >= 720.0 && !ui.get::<LiveCode>().is_open).then_some(note);
    }
    let banner = row(ui.space.tight)
        .pad(ui.space.hair, 0.0)
        .child(label(title, ui.text.lead, ui.palette.text).bold())
        .child(note.grow().style(|node| node.margin = UiRect::horizontal(px(ui.space.snug))))
        .child(turn(Way::Back, Heading::West, "previous-lesson-hint"))
        .child(turn(Way::Forward, Heading::East, "next-lesson-hint"));
    Some(banner)
}
