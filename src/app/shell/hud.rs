//! The counter and the reason.

use crate::app::state::playhead::Playhead;
use crate::app::widgets::{Element, Ui, column, label, row};
use crate::messages::{grouped, say};
use crate::rules::Pose;
use crate::sentences::rules;
use bevy::prelude::*;

/// A count out of the floor, and a pose.
pub fn counter(ui: &Ui, caption: &str, count: u64, pose: Pose) -> Element {
    let floor = Playhead::of(ui.world).analysis.floor;
    let figure = |size| label(grouped(count), size, ui.palette.text).bold().spoken(ui.say(caption));
    let of_floor = label(say!(ui.language, "of-floor", floor = floor), ui.text.small, ui.palette.muted);
    let count = match floor {
        ..1000 => {
            let of_floor = of_floor.style(|node| node.margin.bottom = px(ui.space.snug));
            row(ui.space.snug).align(AlignItems::End).child(figure(ui.text.figure)).child(of_floor)
        }
        _ => column(0.0).child(figure(ui.text.heading)).child(of_floor),
    };
    let robot = column(ui.space.tight - 2.0)
        .width(px(10.3 * ui.text.lead))
        .child(ui.caption("robot-label"))
        .child(label(rules::position(ui.language, pose), ui.text.lead, ui.palette.text))
        .child(label(rules::facing(ui.language, pose), ui.text.control, ui.palette.muted));
    let count = column(0.0).grow().child(ui.caption(caption)).child(count);
    ui.card().child(row(ui.space.snug).stretch().child(count).child(robot))
}

/// Why the latest tick did what it did.
pub fn reason(ui: &Ui) -> Element {
    let Playhead { analysis, moment, .. } = Playhead::of(ui.world);
    let heading = if moment.robot.has_stopped() {
        ui.sentence(rules::outcome(ui.language, moment.robot.cleaned(), analysis.floor), ui.palette.good).bold()
    } else {
        ui.caption("why-label")
    };
    let reason = rules::reason(ui.language, moment, analysis.timeline.wording());
    ui.card().child(heading).child(ui.sentence(reason, ui.palette.text).spoken(ui.say("why-label"))).child(label(
        rules::arithmetic(ui.language, moment),
        ui.text.body,
        ui.palette.accent,
    ))
}
