//! The bar along the bottom: play, step, the timeline and the speed.

use super::Ui;
use super::element::{Element, Role, label, row, spacer};
use super::widgets::{Kind, button};
use crate::app::modes::Mode;
use crate::app::playback::{Transport, Way};
use crate::lesson::analysis::Analysis;
use crate::messages::{grouped, say};
use crate::picture::art::Icon;
use crate::picture::font::{Font, Weight};
use crate::picture::palette::{BACKWARD, FORWARD};
use crate::rules::Heading::{East, West};
use bevy::prelude::*;

/// A run as the timeline shows it.
struct Track {
    at: u64,
    end: u64,
    landmarks: Vec<u64>,
    /// The messages for the counter and for the buttons that jump to a landmark.
    counter: &'static str,
    hints: [&'static str; 2],
}

pub fn bar(ui: &Ui) -> Option<Element> {
    let bar = row(ui.fit(4.0, 6.0)).height(px(ui.fit(45.0, 60.0))).pad(ui.fit(8.0, 16.0), 0.0);
    let (analysis, tick) = (&ui.playhead.analysis, ui.playhead.moment.robot.tick());
    let track = match (*ui.mode, ui.duel.comparison()) {
        (Mode::Watch, _) => Track {
            at: tick,
            end: analysis.ticks(),
            landmarks: analysis.reversals.clone(),
            counter: "tick-of",
            hints: ["previous-reversal-hint", "next-reversal-hint"],
        },
        (Mode::Compare, Some(comparison)) => Track {
            at: ui.duel.at(),
            end: comparison.moves(),
            landmarks: comparison.parting.iter().map(|parting| parting.number).collect(),
            counter: "move-of",
            hints: ["parting-hint"; 2],
        },
        // A timeline's marks and length would give the answers away.
        (Mode::Predict, _) => {
            return Some(bar.child(ui.small_print(ui.say("predict-keys"))).child(spacer()).child(speed(ui)));
        }
        _ => return None,
    };
    let control = |icon, transport, hint| button(transport).icon(icon).build(ui).hint(ui.say(hint));
    let by_tick = |icon, way, hint| (*ui.mode == Mode::Watch).then(|| control(icon, Transport::Tick(way), hint));
    let play =
        button(Transport::Toggle).icon(if ui.playback.playing { Icon::Pause } else { Icon::Play }).kind(Kind::Primary);
    let jump = |way: Way, icon| {
        let exists = match (*ui.mode, way) {
            (Mode::Watch, Way::Back) => track.landmarks.first().is_some_and(|first| *first < track.at),
            (Mode::Watch, Way::Forward) => analysis.reversal_after(&ui.playhead.moment).is_some(),
            _ => track.landmarks.iter().any(|mark| if way == Way::Back { *mark < track.at } else { *mark > track.at }),
        };
        button(Transport::Landmark(way))
            .icon(Icon::Reversal(icon))
            .enabled(exists)
            .build(ui)
            .hint(ui.say(track.hints[way as usize]))
    };
    Some(
        bar.child(control(Icon::End(West), Transport::Seek(0), "first-hint"))
            .child(control(Icon::Move(West), Transport::Move(Way::Back), "previous-move-hint"))
            .child(by_tick(Icon::Chevron(West), Way::Back, "previous-tick-hint"))
            .child(play.build(ui).width(px(1.4 * ui.button_height())).hint(ui.say("play-hint")))
            .child(by_tick(Icon::Chevron(East), Way::Forward, "next-tick-hint"))
            .child(control(Icon::Move(East), Transport::Move(Way::Forward), "next-move-hint"))
            .child(control(Icon::End(East), Transport::Seek(u64::MAX), "last-hint"))
            .child(timeline(ui, &track))
            .child(jump(Way::Back, West))
            .child(jump(Way::Forward, East))
            .child(counter(ui, &track))
            .child(speed(ui)),
    )
}

fn timeline(ui: &Ui, track: &Track) -> Element {
    let along = |at: u64| 100.0 * at as f32 / track.end.max(1) as f32;
    let shifted = |element: Element, by: f32| element.style(|node| node.margin.left = px(by));
    let rail = |length: f32, colour| {
        Element::default().at(px(0), px(18)).width(percent(length)).height(px(6)).fill(colour).round(3.0)
    };
    // Marks too close to tell apart become one band.
    let bands = track.landmarks.chunk_by(|a, b| b - a <= 3 * track.end / (2 * Analysis::MARKS)).map(|band| {
        let (from, to) = (along(band[0]), along(band[band.len() - 1]));
        let mark = Element::default().at(percent(from), px(2)).width(percent(to - from)).height(px(9)).fill(BACKWARD);
        shifted(mark.style(|node| node.min_width = px(2)), -1.0)
    });
    let knob = Element::default()
        .at(percent(along(track.at)), px(13))
        .width(px(16))
        .height(px(16))
        .round(8.0)
        .fill(ui.palette().text);
    let timeline = Element::default()
        .grow()
        .height(px(38))
        .style(|node| node.margin = UiRect::horizontal(px(14)))
        .role(Role::Timeline);
    timeline
        .child(rail(100.0, ui.palette().line))
        .child(rail(along(track.at), FORWARD))
        .child(shifted(knob, -8.0))
        .children(bands)
}

/// As wide as it will ever be, so that the timeline does not shift while it is dragged.
fn counter(ui: &Ui, track: &Track) -> Element {
    let size = ui.fit(14.0, 16.0);
    let text = |at: u64| say!(ui.language(), track.counter, at = at, end = track.end);
    let widest = text(track.end).replace(|c: char| c.is_ascii_digit(), "4");
    let width = Font::new(Weight::Regular, size).width(&widest);
    row(0.0).centred().width(px(width + 14.0)).child(label(text(track.at), size, ui.palette().text))
}

fn speed(ui: &Ui) -> Element {
    let speed = ui.playback.speed;
    let number = if speed < 1000.0 { ((speed * 100.0).round() / 100.0).to_string() } else { grouped(speed as u64) };
    let text = label(say!(ui.language(), "per-second", number = number), ui.fit(13.0, 15.0), ui.palette().text);
    row(0.0)
        .child(button(Transport::Slower).text("−").build(ui).hint(ui.say("slower-hint")))
        .child(row(0.0).centred().width(px(ui.fit(82.0, 96.0))).child(text))
        .child(button(Transport::Faster).text("+").build(ui).hint(ui.say("faster-hint")))
}
