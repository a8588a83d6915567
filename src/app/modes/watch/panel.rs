//! The counter, the rule list, the reason, and the lesson's note.

use crate::app::Action;
use crate::app::document::Load;
use crate::app::playback::Transport;
use crate::app::ui::Ui;
use crate::app::ui::element::{Element, Role, column, label, picture, row, spacer};
use crate::app::ui::widgets::button;
use crate::messages::{grouped, say};
use crate::picture::art::{Art, Icon};
use crate::picture::palette::AMBER;
use crate::rules::{Heading, Pose, Rule};
use crate::sentences::{lesson, rules};
use bevy::prelude::*;

pub fn panel(ui: &Ui) -> Element {
    let robot = ui.playhead.moment.robot;
    let rules = ui.playhead.analysis.timeline.wording().rules().map(|each| rule(ui, each));
    column(ui.gap())
        .child(counter(ui, "cleaned-label", robot.cleaned(), robot.pose()))
        .child(ui.card().pad(6.0, 6.0).style(|node| node.row_gap = px(0)).children(rules))
        .child(why(ui).grow())
}

/// The HUD: a count out of the floor, and a pose.
pub fn counter(ui: &Ui, caption: &str, count: u64, pose: Pose) -> Element {
    let (palette, language, floor) = (ui.palette(), ui.language(), ui.playhead.analysis.floor);
    let of_floor = label(say!(language, "of-floor", floor = floor), ui.fit(13.0, 15.0), palette.muted);
    let count = match floor {
        ..1000 => {
            let count = label(grouped(count), ui.fit(32.0, 42.0), palette.text).bold();
            row(8.0)
                .style(|node| node.align_items = AlignItems::End)
                .child(count)
                .child(of_floor.style(|node| node.margin.bottom = px(6)))
        }
        _ => column(0.0).child(label(grouped(count), ui.fit(19.0, 27.0), palette.text).bold()).child(of_floor),
    };
    let robot = column(ui.fit(2.0, 5.0))
        .width(px(ui.fit(152.0, 176.0)))
        .child(ui.caption("robot-label"))
        .child(label(rules::position(language, pose), ui.fit(15.0, 17.0), palette.text))
        .child(label(rules::facing(language, pose), ui.fit(14.0, 15.0), palette.muted));
    ui.card().child(row(8.0).stretch().child(column(0.0).grow().child(ui.caption(caption)).child(count)).child(robot))
}

fn rule(ui: &Ui, rule: Rule) -> Element {
    let (palette, moment, wording) = (ui.palette(), ui.playhead.moment, ui.playhead.analysis.timeline.wording());
    let lit = moment.step.is_some_and(|step| step.rule == rule);
    let (size, ink, accent) = (
        ui.fit(14.0, 16.0),
        if lit { palette.text } else { palette.muted },
        if lit { palette.accent } else { palette.muted },
    );
    let pauses = ui.playback.pause_on.contains(&rule).then(|| picture(Art::Icon(Icon::Pause), 12.0, palette.bad));
    let number = column(1.0)
        .centred()
        .width(px(ui.fit(30.0, 40.0)))
        .child(label(rule.label(wording), size, accent).bold())
        .children(pauses);

    let (condition, effect) = rules::rule(ui.language(), rule, wording);
    let spin = if lit && rule == Rule::Turn {
        say!(ui.language(), "sides-tried", turns = moment.robot.turns())
    } else {
        String::new()
    };
    let uses = format!("× {}", grouped(moment.robot.uses(rule)));
    let text = column(ui.fit(0.0, 2.0))
        .grow()
        .child(
            row(4.0)
                .child(label(condition, size, ink))
                .child(spacer())
                .child(label(spin, size - 2.0, palette.accent).bold()),
        )
        .child(row(4.0).child(label(effect, size, ink)).child(spacer()).child(label(uses, size - 2.0, palette.muted)));

    let height = ((ui.size().y - ui.fit(340.0, 440.0)) / 5.0).clamp(40.0, 64.0).floor();
    let line = row(6.0).height(px(height)).pad(ui.fit(4.0, 8.0), 0.0).round(8.0).border(2.0, lit.then_some(AMBER));
    let line = if lit { line.fill(palette.accent_wash) } else { line };
    line.role(Role::Button { action: Transport::PauseOn(rule).into(), hint: Some(ui.say("pause-on-hint")) })
        .child(number)
        .child(text)
}

pub fn why(ui: &Ui) -> Element {
    let (palette, language, analysis, moment) =
        (ui.palette(), ui.language(), &ui.playhead.analysis, &ui.playhead.moment);
    let heading = match moment.robot.has_stopped() {
        true => ui.sentence(rules::outcome(language, moment.robot.cleaned(), analysis.floor), palette.good).bold(),
        false => ui.caption("why-label"),
    };
    ui.card()
        .child(heading)
        .child(ui.sentence(rules::reason(language, moment, analysis.timeline.wording()), palette.text))
        .child(label(rules::arithmetic(language, moment), ui.fit(14.0, 16.0), palette.accent))
}

/// What to watch for in a lesson's room, for as long as it is unedited.
pub fn banner(ui: &Ui) -> Option<Element> {
    let current = ui.document.lesson.filter(|_| !ui.document.has_unsaved_edits())?;
    let turn = |places: isize, way, hint| {
        let other = ui.document.lesson_beside(places);
        let action = Action::guarded(Load::lesson(other.unwrap_or(current)));
        button(action).icon(Icon::Chevron(way)).enabled(other.is_some()).build(ui).hint(ui.say(hint))
    };
    let title = format!("{}. {}", current.position() + 1, lesson::title(ui.language(), current));
    let text = column(1.0).grow().child(label(title, ui.fit(14.0, 16.0), ui.palette().text).bold());
    let text = text.child(ui.small_print(lesson::note(ui.language(), current)));
    Some(row(4.0).pad(6.0, 0.0).child(text).child(turn(-1, Heading::West, "previous-lesson-hint")).child(turn(
        1,
        Heading::East,
        "next-lesson-hint",
    )))
}
