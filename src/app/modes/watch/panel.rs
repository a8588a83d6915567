//! The counter, the rule list, the reason, and the lesson's note.

use super::{Pauses, TogglePause};
use crate::app::shell::hud;
use crate::app::shell::rooms::TurnLesson;
use crate::app::state::Way;
use crate::app::state::document::Document;
use crate::app::state::playhead::Playhead;
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, row, spacer};
use crate::messages::{grouped, say};
use crate::picture::art::{Art, Icon};
use crate::picture::palette::AMBER;
use crate::rules::{Heading, Rule};
use crate::sentences::{lesson, rules};
use bevy::prelude::*;

pub fn panel(ui: &Ui) -> Element {
    let playhead = Playhead::of(ui.world);
    let robot = playhead.moment.robot;
    let rules = playhead.timeline().wording().rules().map(|rule| rule_line(ui, rule));
    column(ui.space.gap)
        .child(hud::counter(ui, "cleaned-label", robot.cleaned(), robot.pose()))
        .child(ui.card().pad(6.0, 6.0).gap(0.0).children(rules))
        .child(hud::reason(ui).grow())
}

fn rule_line(ui: &Ui, rule: Rule) -> Element {
    let Ui { palette, text: sizes, space, .. } = ui;
    let playhead = Playhead::of(ui.world);
    let robot = playhead.moment.robot;
    let wording = playhead.timeline().wording();
    let is_lit = playhead.moment.step.is_some_and(|step| step.rule == rule);
    let (ink, accent) = if is_lit { (palette.text, palette.accent) } else { (palette.muted, palette.muted) };

    let pauses = ui.get::<Pauses>().0.contains(&rule).then(|| picture(Art::Icon(Icon::Pause), 12.0, palette.bad));
    let number = label(rule.label(wording), sizes.body, accent).bold();
    let number = column(1.0).centred().width(px(space.control)).child(number).children(pauses);

    let (condition, effect) = rules::rule(ui.language, rule, wording);
    let name = format!("{} {condition} {effect}", rule.label(wording));
    let spin = (is_lit && rule == Rule::Turn).then(|| say!(ui.language, "sides-tried", turns = robot.turns()));
    let spin = label(spin.unwrap_or_default(), sizes.caption, palette.accent).bold();
    let uses = label(format!("× {}", grouped(robot.uses(rule))), sizes.caption, palette.muted);
    let half = |text, aside| row(space.tight).child(label(text, sizes.body, ink)).child(spacer()).child(aside);
    let text = column(ui.fit(0.0, space.hair)).grow().child(half(condition, spin)).child(half(effect, uses));

    let height = ((ui.screen.size.y - ui.fit(340.0, 440.0)) / 5.0).clamp(40.0, 64.0).floor();
    let line = row(space.snug).height(px(height)).pad(space.tight, 0.0).border(2.0, is_lit.then_some(AMBER));
    let fill = is_lit.then_some(palette.accent_wash);
    ui.pressable(line.child(number).child(text), fill, name, TogglePause(rule).into()).hint("pause-on-hint")
}

/// What to watch for in a lesson's room, for as long as it is unedited.
pub fn banner(ui: &Ui) -> Option<Element> {
    let document = ui.get::<Document>();
    let current = document.lesson.filter(|_| !document.has_unsaved_edits())?;
    let title = format!("{}. {}", current.position() + 1, lesson::title(ui.language, current));
    let text = column(1.0)
        .grow()
        .child(label(title, ui.text.body, ui.palette.text).bold())
        .child(ui.small_print(lesson::note(ui.language, current)));
    let turn = |way, towards, hint| ui.button(TurnLesson(way)).icon(Icon::Chevron(towards)).hint(hint).build();
    let banner = row(ui.space.tight)
        .pad(ui.space.snug, 0.0)
        .child(text)
        .child(turn(Way::Back, Heading::West, "previous-lesson-hint"))
        .child(turn(Way::Forward, Heading::East, "next-lesson-hint"));
    Some(banner)
}
