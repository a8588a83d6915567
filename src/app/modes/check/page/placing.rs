//! Puts the editor in the space that the screen has left for it, with the report's marks on its lines.
//!
//! Three systems are piped together for that: [`area`], [`view`] and [`show`].

use super::desk::Desk;
use super::editor::PageEditor;
use crate::app::modes::check::checker::{Checker, Hint};
use crate::app::modes::check::debugger::Debugger;
use crate::app::modes::check::lights::{Lighting, LitLine};
use crate::app::platform::editor::{EditorColours, EditorView, LineMark};
use crate::app::widgets::Ui;
use crate::app::widgets::code::Light;
use crate::app::widgets::scale::area_of;
use bevy::prelude::*;
use similar::{Algorithm, DiffTag, capture_diff_slices};
use std::collections::BTreeMap;

/// Only this many lines of two texts are compared, since more would slow every frame.
const MOST_LINES_COMPARED: usize = 1000;
/// With smaller text, a phone zooms the page when the editor is tapped.
const FONT_SIZE_ON_A_PHONE: f32 = 16.0;

/// Marks the node whose space the editor fills.
#[derive(Component, Clone, PartialEq)]
pub struct EditorArea;

/// Returns the editor's space in physical pixels, or `None` if the screen has left it none.
pub fn area(space: Query<(&ComputedNode, &UiGlobalTransform), With<EditorArea>>) -> Option<Rect> {
    space.single().ok().map(|(node, transform)| area_of(node, transform))
}

/// Describes how the editor should look in that space.
pub fn view(In(area): In<Option<Rect>>, world: &World) -> Option<EditorView> {
    let area = area?;
    let ui = &Ui::new(world);
    let Ui { palette, screen, .. } = *ui;
    let text = ui.get::<Desk>().text();
    let Lighting { lines, followed } = lighting_of(ui, text);
    let mut marks = Vec::new();
    for (line, LitLine { light, note }) in lines {
        let (fill, bar, ink) = light.colours(palette);
        marks.push(LineMark { line, fill: fill.map(|fill| fill.0), bar: bar.map(|bar| bar.0), note, ink: ink.0 });
    }
    let font_size = ui.text.small * screen.unit / screen.scale_factor;
    Some(EditorView {
        area: [area.min.x, area.min.y, area.width(), area.height()].map(|length| length / screen.scale_factor),
        font_size: if screen.is_a_phone() { font_size.max(FONT_SIZE_ON_A_PHONE) } else { font_size },
        colours: EditorColours {
            background: palette.background.0,
            raised: palette.raised.0,
            text: palette.text.0,
            muted: palette.muted.0,
            accent: palette.accent.0,
            good: palette.good.0,
            keyword: palette.keyword.0,
        },
        label: ui.say("editor-label"),
        text: text.into(),
        marks,
        followed,
    })
}

/// Passes the view to the editor whenever it has changed. With no view, the editor is hidden.
pub fn show(In(view): In<Option<EditorView>>, editor: Res<PageEditor>, mut shown: Local<Option<EditorView>>) {
    if view != *shown {
        editor.handle.show(view.as_ref());
        *shown = view;
    }
}

/// Lights `text`, which the learner may have edited since the check.
/// Each light moves with its line, or goes if that has changed.
pub fn lighting_of(ui: &Ui, text: &str) -> Lighting {
    let Some(listing) = &ui.get::<Debugger>().listing else { return Lighting::default() };
    let of_listing = Lighting::of(ui, listing);
    let new_numbers = unchanged_lines(&listing.source.text, text);
    let mut lighting = Lighting { lines: BTreeMap::new(), followed: renumbered(&of_listing.followed, &new_numbers) };
    for (number, line) in of_listing.lines {
        if let Some(new_number) = new_numbers.get(&number) {
            lighting.lines.insert(*new_number, line);
        }
    }

    // At the last hint the listing is the mended program's.
    // The editor still has the learner's own, so its faulty lines are lit.
    let checker = ui.get::<Checker>();
    if checker.hint() == Hint::Change
        && let Some(outcome) = checker.outcome()
        && let Some(own) = &outcome.findings.source
        && let Some(fault) = outcome.findings.first_fault()
    {
        let faulty = renumbered(&fault.lines, &unchanged_lines(&own.text, text));
        let light = if fault.is_missing_code { Light::Bright } else { Light::Culprit };
        for number in &faulty {
            lighting.lines.insert(*number, LitLine::without_note(light));
        }
        lighting.followed = faulty;
    }
    lighting
}

/// Returns the number that a line of the editor has in the debugger's listing, or `None` if the line has been edited.
pub fn checked_line(debugger: &Debugger, desk: &Desk, line: usize) -> Option<usize> {
    let listing = debugger.listing.as_ref()?;
    unchanged_lines(desk.text(), &listing.source.text).remove(&line)
}

/// Returns the new number of each line that has one.
fn renumbered(lines: &[usize], new_numbers: &BTreeMap<usize, usize>) -> Vec<usize> {
    lines.iter().filter_map(|line| new_numbers.get(line).copied()).collect()
}

/// Maps the number of each line of `old` that `new` still has to its number in `new`. Lines count from 1.
fn unchanged_lines(old: &str, new: &str) -> BTreeMap<usize, usize> {
    let old: Vec<_> = old.lines().take(MOST_LINES_COMPARED).collect();
    let new: Vec<_> = new.lines().take(MOST_LINES_COMPARED).collect();
    let mut new_numbers = BTreeMap::new();
    for stretch in capture_diff_slices(Algorithm::Myers, &old, &new) {
        if stretch.tag() == DiffTag::Equal {
            for (old_index, new_index) in stretch.old_range().zip(stretch.new_range()) {
                new_numbers.insert(old_index + 1, new_index + 1);
            }
        }
    }
    new_numbers
}
