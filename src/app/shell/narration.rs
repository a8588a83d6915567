//! Narrates a run by its script from `lesson::script`: keeps the robot in time with it, marks the cell that each caption
//! is about, and lays out the caption and the rules. The demo and the course's first step both use it.

use super::billboard;
use crate::app::state::clock::Clock;
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::lesson::script::{Caption, Cue};
use crate::picture::art::Art;
use crate::picture::mark::Mark;
use crate::picture::palette::{AMBER, Rgb};
use crate::picture::scene::{Overlays, Scene};
use crate::picture::sides::OwnSide;
use crate::rules::{Gait, Rule, Timeline, Wording};
use crate::words::messages::Language;
use crate::words::sentences::show;
use bevy::prelude::*;

/// A tick is applied as its animation begins. So the clock runs almost one tick ahead of what has been acted out, and
/// stops just short of applying the next.
const CLOCK_LEAD: f64 = 0.998;
/// The stop, which halts the clock, is acted out at this many ticks a second.
const STOPPING_SPEED: f64 = 0.8;
/// The robot has visibly begun to turn after this share of a tick.
const TURNING_BEGINS: f64 = 0.4;

/// Sets the speed at which a robot that is `at` this step catches up with the cue, within a frame of so many seconds.
/// With no cue, it goes to its `end`.
pub fn keep_time(clock: &mut Clock, cue: Option<Cue>, at: u64, end: u64, seconds: f64) {
    if at == end {
        clock.borrow_speed(STOPPING_SPEED);
        return;
    }
    clock.is_playing = true;
    let acted = cue.map_or(end as f64, |cue| cue.acted);
    let behind = acted + CLOCK_LEAD - at as f64 - clock.part_of_step();
    clock.borrow_speed(behind.max(0.0) / seconds);
}

/// Frames the cell that a caption is about. All the robot's sides are named while it waits. Once it acts, only that
/// cell is, and only until the robot has turned, since the names would no longer match its heading.
pub fn mark_subject(scene: &mut Scene, cue: Option<Cue>, timeline: &Timeline, language: Language) {
    // The caption's frame shows where the robot looks, and a beam would point a second way.
    scene.overlays = Overlays { order: false, rulers: false, sides: false, beam: false, ..scene.overlays };
    let (Some(cue), Some(step)) = (cue, cue.and_then(|cue| cue.subject(timeline))) else {
        scene.marks.clear();
        return;
    };
    scene.marks.retain(|(_, mark)| *mark != Mark::LookedAt);
    scene.marks.insert(0, (step.looked_at, Mark::Subject));
    if cue.is_waiting() {
        scene.overlays.sides = true;
        scene.sides_named_in = Some(language);
        return;
    }
    let side = match step.rule {
        Rule::Clean => return,
        Rule::TurnAndAdvance | Rule::Turn if cue.acted.fract() > TURNING_BEGINS => return,
        Rule::TurnAndAdvance | Rule::Turn | Rule::Advance => OwnSide::Left,
        Rule::BackUp | Rule::Stop => OwnSide::Behind,
    };
    scene.marks.push((step.looked_at, Mark::Side(side, language)));
}

/// Lays out a caption in a bubble, with its words at this size.
pub fn bubble(ui: &Ui, caption: Caption, size: f32) -> Element {
    let words = paragraph(show::caption(ui.language, caption), size, ui.palette.text).bold();
    column(ui.space.hair)
        .pad(ui.space.inset, ui.space.snug)
        .round(12.0)
        .fill(ui.palette.panel)
        .border(2.0, AMBER)
        .style(|node| node.max_width = percent(100))
        .child(words.spoken(ui.say("why-label")))
        .child(key(ui, caption))
}

/// Says what the marks that come with this caption mean, or returns `None` if it has none.
fn key(ui: &Ui, caption: Caption) -> Option<Element> {
    let (art, id) = match caption {
        Caption::Turns | Caption::LooksAfresh => (Art::Mark(Mark::TriedKey), "key-to-looks"),
        Caption::BacksUp => (Art::Trail(Gait::Backward), "key-to-dashes"),
        _ => return None,
    };
    let size = if billboard::is_tight(ui) { ui.text.caption } else { ui.text.body };
    let words = label(ui.say(id), size, ui.palette.muted);
    Some(row(ui.space.snug).child(picture(art, 1.3 * size, Rgb::WHITE)).child(words))
}

/// Lays out the five rules in the captions' words, with one of them lit.
pub fn rules_in_brief(ui: &Ui, lit_rule: Option<Rule>) -> Element {
    let line = |rule| {
        let is_lit = lit_rule == Some(rule);
        let ink = if is_lit { ui.palette.text } else { ui.palette.muted };
        column(0.0)
            .pad(ui.space.snug, ui.space.hair)
            .round(8.0)
            .border(2.0, is_lit.then_some(AMBER))
            .fill(is_lit.then_some(ui.palette.accent_wash))
            .child(paragraph(show::rule_in_brief(ui.language, rule), ui.text.lead, ink))
    };
    column(0.0).children(Wording::Classic.rules().map(line))
}
