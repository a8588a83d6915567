//! The bar along the bottom: play, step, the seek bar and the speed.

use crate::app::state::Way;
use crate::app::state::action::PerformActions;
use crate::app::state::clock::Clock;
use crate::app::state::track::{Span, Ticks, Track};
use crate::app::state::transport::{Speed, Transport};
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::scale::{Screen, area_of};
use crate::app::widgets::{Element, Ui, column, label, row};
use crate::lesson::analysis::Analysis;
use crate::picture::font::{Font, Weight};
use crate::picture::icon::Icon;
use crate::picture::palette::{BACKWARD, PLAYED};
use crate::rules::Heading::{East, West};
use crate::words::messages::{grouped, say};
use bevy::prelude::*;
use std::fmt::Debug;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(scrub::<Press>).add_observer(scrub::<Drag>);
}

/// The message ids with which a mode words its transport bar.
pub struct Labels {
    /// The text that gives the position and the length, as `at` and `end`.
    pub position: &'static str,
    /// The hint of the button that steps back.
    pub previous: &'static str,
    /// The hint of the button that steps forward.
    pub next: &'static str,
    /// The seek bar's hint, which says what its landmarks are.
    pub marks: &'static str,
    /// Whether the bar also has buttons that step by whole moves.
    pub has_moves: bool,
}

/// The labels for the robot's own run.
pub const TICK_LABELS: Labels = Labels {
    position: "tick-of",
    previous: "previous-tick-hint",
    next: "next-tick-hint",
    marks: "reversal-marks-hint",
    has_moves: false,
};

/// The role of the seek bar: the strip that can be pressed and dragged along to seek.
#[derive(Component, Clone, PartialEq)]
#[require(Pickable)]
pub struct SeekBar;

/// Returns a bottom bar with nothing in it yet.
pub fn empty_bar(ui: &Ui) -> Element {
    let height = if ui.screen.is_sideways { ui.space.bar } else { ui.space.bar + ui.space.tight };
    row(ui.space.tight).height(px(height)).pad(ui.space.gap, 0.0)
}

/// Describes the transport bar for the robot's own run.
pub fn ticks_bar(ui: &Ui) -> Element {
    transport_bar(ui, &Ticks, &TICK_LABELS)
}

/// Describes the transport bar for any track. On an upright screen, the seek bar has a line of its own.
pub fn transport_bar(ui: &Ui, track: &dyn Track, labels: &Labels) -> Element {
    let span = track.span(ui.world);
    let control = |icon, transport, hint| ui.button(transport).icon(icon).hint(hint).build();
    let by_move =
        |side, way, hint| labels.has_moves.then(|| control(Icon::DoubleChevron(side), Transport::Move(way), hint));
    // A phone has space for the buttons that go by moves or to the ends, not both, and its seek bar reaches the ends.
    let has_ends = !labels.has_moves || !ui.screen.is_a_phone();
    let to_end = |side, step, hint| has_ends.then(|| control(Icon::End(side), Transport::Seek(step), hint));
    let play = ui.button(Transport::Toggle).icon(play_icon(ui)).styled(ButtonStyle::Primary).hint("play-hint").build();
    let controls = empty_bar(ui)
        .child(to_end(West, 0, "first-hint"))
        .child(by_move(West, Way::Back, "previous-move-hint"))
        .child(control(Icon::Chevron(West), Transport::Tick(Way::Back), labels.previous))
        .child(play.width(px(1.4 * ui.space.control)))
        .child(control(Icon::Chevron(East), Transport::Tick(Way::Forward), labels.next))
        .child(by_move(East, Way::Forward, "next-move-hint"))
        .child(to_end(East, u64::MAX, "last-hint"));
    let landmarks = track.landmarks(ui.world);
    let hint = if landmarks.is_empty() { "timeline-hint" } else { labels.marks };
    let progress = [seek_bar(ui, span, &landmarks).hint(hint), position(ui, track.counted(ui.world), labels.position)];
    if ui.screen.is_upright {
        return column(0.0)
            .child(row(0.0).pad(ui.space.snug, 0.0).children(progress))
            .child(for_fingers(controls).child(speed(ui)));
    }
    controls.children(progress).child(speed(ui))
}

/// Returns the icon for the button that plays or pauses.
pub fn play_icon(ui: &Ui) -> Icon {
    if ui.get::<Clock>().is_playing { Icon::Pause } else { Icon::Play }
}

/// Stretches a bar's buttons to fill the bar, so that a finger can hit them.
fn for_fingers(mut bar: Element) -> Element {
    for button in &mut bar.children {
        button.node.flex_grow = 1.0;
        button.node.height = percent(88);
    }
    bar
}

/// Describes the seek bar: a rail, its played part, a knob, and a mark for each landmark.
fn seek_bar(ui: &Ui, span: Span, landmarks: &[u64]) -> Element {
    let per_cent_along = |at: u64| 100.0 * at as f32 / span.end.max(1) as f32;
    let shifted = |element: Element, by: f32| element.style(|node| node.margin.left = px(by));
    let rail = |length: f32, colour| {
        Element::default().at(px(0), px(18)).width(percent(length)).height(px(6)).fill(colour).round(3.0)
    };
    // Marks too close to tell apart become one band. A long run's marks are thinned out evenly, and the limit is
    // one and a half times their spacing.
    let least_gap = 3 * span.end / (2 * Analysis::MOST_MARKED_REVERSALS);
    let bands = landmarks.chunk_by(|a, b| b - a <= least_gap).map(|band| {
        let from = per_cent_along(band[0]);
        let to = per_cent_along(band[band.len() - 1]);
        let mark = Element::default().at(percent(from), px(2)).width(percent(to - from)).height(px(9)).fill(BACKWARD);
        shifted(mark.style(|node| node.min_width = px(2)), -1.0)
    });
    let knob =
        Element::default().at(percent(per_cent_along(span.at)), px(13)).square(16.0).round(8.0).fill(ui.palette.text);
    Element::default()
        .grow()
        .height(px(38))
        .style(|node| node.margin = UiRect::horizontal(px(ui.space.inset)))
        .role(SeekBar)
        .child(rail(100.0, ui.palette.line))
        .child(rail(per_cent_along(span.at), PLAYED))
        .child(shifted(knob, -8.0))
        .children(bands)
}

/// Seeks to the point of the seek bar that is pressed or dragged to.
fn scrub<E: Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    seek_bars: Query<(&ComputedNode, &UiGlobalTransform), With<SeekBar>>,
    screen: Res<Screen>,
    mut commands: Commands,
) {
    let Ok((node, transform)) = seek_bars.get(pointer.entity) else { return };
    let area = area_of(node, transform);
    let fraction = (screen.point(&pointer.pointer_location).x - area.min.x) / area.width();
    commands.perform_for_user(Transport::Scrub(fraction.clamp(0.0, 1.0).into()));
}

/// Describes the position as text. It is as wide as it will ever be, so that the seek bar does not shift while it is
/// dragged.
fn position(ui: &Ui, span: Span, id: &str) -> Element {
    let text = |at: u64| say!(ui.language, id, at = at, end = span.end);
    // The 4 stands for the widest digit.
    let widest = text(span.end).replace(|c: char| c.is_ascii_digit(), "4");
    let width = Font::new(Weight::Regular, ui.text.body).width(&widest) + ui.space.inset;
    row(0.0).centred().width(px(width)).child(label(text(span.at), ui.text.body, ui.palette.text))
}

/// Describes the speed, between the buttons that change it.
pub fn speed(ui: &Ui) -> Element {
    let speed = ui.get::<Clock>().speed;
    let number = if speed < 1000.0 { ((speed * 100.0).round() / 100.0).to_string() } else { grouped(speed as u64) };
    let text = label(say!(ui.language, "per-second", number = number), ui.text.small, ui.palette.text);
    row(0.0)
        .child(ui.button(Speed::Slower).text("−").hint("slower-hint").build())
        .child(row(0.0).centred().width(px(6.4 * ui.text.small)).child(text))
        .child(ui.button(Speed::Faster).text("+").hint("faster-hint").build())
}
