//! The lit rule and its reason in a small card, for where the code or a phone's screen leaves no more room.

use super::chips::chips;
use super::missed;
use crate::app::shell::hud;
use crate::app::state::playhead::Playhead;
use crate::app::widgets::{Element, Ui, row};
use crate::sentences::{lesson, rules};

pub fn story(ui: &Ui) -> Element {
    let Playhead { analysis, moment, .. } = Playhead::of(ui.world);
    let (text, ink) = match missed::decision(ui.world) {
        Some(found) => (lesson::decision(ui.language, found.missed, found.from, found.went), ui.palette.text),
        None if moment.robot.has_stopped() => {
            let outcome = rules::outcome(ui.language, moment.robot.cleaned(), analysis.floor);
            (format!("{outcome} {}", lesson::why_floor_stays(ui.language, analysis)), ui.palette.good)
        }
        None if hud::is_too_fast_to_read(ui) => (ui.say("too-fast-to-read"), ui.palette.muted),
        None => (rules::reason(ui.language, moment, analysis.timeline.wording()), ui.palette.text),
    };
    let chips = chips(ui, ui.text.caption, true).map(|chip| chip.style(|node| node.flex_grow = 1.0));
    let chips = row(ui.space.tight).wrapping().children(chips);
    ui.card().pad(ui.space.gap + 2.0, ui.space.snug).child(chips).child(ui.reason(text, ui.text.control, ink))
}
