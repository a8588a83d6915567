//! The race: two robots that differ by one rule clean the same room, side by side.

use super::state::Show;
use crate::app::board::Shown;
use crate::app::board::framing::board_area;
use crate::app::modes::explore::changes::runs::Comparing;
use crate::app::shell::billboard;
use crate::app::widgets::{Element, Ui, column, label, row};
use crate::lesson::misreading::Misreading;
use crate::lesson::script::BeatKind;
use crate::lesson::show::letter;
use crate::picture::mark::Mark;
use crate::picture::scene::{Overlays, Scene};
use crate::simulation::{Scenes, Side};
use crate::words::messages::say;
use crate::words::sentences::lesson::{self, Aspect};
use bevy::prelude::*;

/// Puts each robot on a board of its own. Where they part, both are framed, and neither is marked as wrong.
pub fn show_robots(show: Res<Show>, comparing: Res<Comparing>, mut scenes: ResMut<Scenes>) {
    let Some(race) = &comparing.run else { return };
    let [first, second] = [&race.right, &race.wrong].map(|route| {
        let mut scene = Scene::of_move(route, comparing.at);
        scene.overlays = Overlays { order: false, rulers: false, sides: false, beam: false, trail: true };
        if is_parting(&show) {
            scene.marks.push((scene.robot.cell, Mark::Subject));
        }
        Some(scene)
    });
    *scenes = Scenes { first, second };
}

fn is_parting(show: &Show) -> bool {
    show.cue().is_some_and(|cue| cue.beat.kind == BeatKind::Part)
}

/// Lays out the two boards, each under its robot's letter, count and rule.
pub fn boards(ui: &Ui, show: &Show, rival: Misreading) -> Element {
    let change = lesson::misreading(ui.language, rival, Aspect::Name);
    let first = lane(ui, Side::First, ui.say("race-correct"));
    let second = lane(ui, Side::Second, say!(ui.language, "race-rival", change = change));
    let remark = if is_parting(show) { ui.say("race-parting") } else { String::new() };
    let remark = ui.reason(remark, billboard::line_size(ui), ui.palette.accent).align(AlignItems::Center);
    column(ui.space.tight).child(row(ui.space.gap).stretch().grow().child(first).child(second)).child(remark)
}

fn lane(ui: &Ui, side: Side, rule: String) -> Element {
    let shown = Shown::on(side, ui.world);
    let count = shown.map_or(0, |shown| shown.scene.cleaned);
    let (size, rule_size) =
        if billboard::is_tight(ui) { (ui.text.heading, ui.text.caption) } else { (ui.text.figure, ui.text.lead) };
    let score = row(ui.space.inset)
        .child(label(letter(side as u8), size, ui.palette.accent).bold())
        .child(label(count.to_string(), size, ui.palette.text).bold());
    let heading = column(0.0).align(AlignItems::Center).child(score).child(ui.reason(rule, rule_size, ui.palette.text));
    // A board is centred in its space, so its words shift by the board's margin to stay next to it.
    let margin = shown.map(Shown::margin).unwrap_or_default();
    column(0.0).grow().child(heading.style(|node| node.top = px(margin.y))).child(board_area(side))
}
