//! Puts the editor in the space that the screen has left for it, with the report's marks on its lines.

use super::Editor;
use super::desk::Desk;
use crate::app::modes::check::checker::Checker;
use crate::app::modes::check::debugger::Debugger;
use crate::app::modes::check::hints::Hint;
use crate::app::modes::check::lights::{self, Lights};
use crate::app::platform::editor::{Colours, Mark, View};
use crate::app::widgets::Ui;
use crate::app::widgets::code::Light;
use crate::app::widgets::scale::area_of;
use bevy::prelude::*;
use similar::{Algorithm, DiffTag, capture_diff_slices};
use std::collections::BTreeMap;

/// Comparing more would slow every frame.
const MOST_LINES_COMPARED: usize = 1000;
/// With smaller text, a phone zooms the page when the editor is tapped.
const FONT_SIZE_ON_A_PHONE: f32 = 16.0;

/// The role of the space that the editor fills.
#[derive(Component, Clone, PartialEq)]
pub struct EditorArea;

pub fn area(space: Query<(&ComputedNode, &UiGlobalTransform), With<EditorArea>>) -> Option<Rect> {
    space.single().ok().map(|(node, transform)| area_of(node, transform))
}

pub fn view(In(area): In<Option<Rect>>, world: &World) -> Option<View> {
    let (area, ui) = (area?, &Ui::new(world));
    let text = ui.get::<Desk>().text();
    let (lights, followed) = lights_in(ui, text);
    let mark = |(line, (light, note)): (usize, (Light, String))| {
        let (fill, bar, ink) = light.colours(ui.palette);
        Mark { line, fill: fill.map(|fill| fill.0), bar: bar.map(|bar| bar.0), note, ink: ink.0 }
    };
    let (palette, screen) = (ui.palette, ui.screen);
    let font_size = ui.text.small * screen.unit / screen.scale_factor;
    Some(View {
        area: [area.min.x, area.min.y, area.width(), area.height()].map(|length| length / screen.scale_factor),
        font_size: if screen.is_a_phone() { font_size.max(FONT_SIZE_ON_A_PHONE) } else { font_size },
        colours: Colours {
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
        marks: lights.into_iter().map(mark).collect(),
        followed,
    })
}

pub fn show(In(view): In<Option<View>>, editor: Res<Editor>, mut shown: Local<Option<View>>) {
    if view != *shown {
        editor.handle.show(view.as_ref());
        *shown = view;
    }
}

/// The lights of the program that was checked, on those of its lines that `text` still has.
pub fn lights_in(ui: &Ui, text: &str) -> (Lights, Vec<usize>) {
    let Some(listing) = &ui.get::<Debugger>().listing else { return default() };
    let (lights, followed) = lights::of(ui, listing);
    let places = unchanged_lines(&listing.source.text, text);
    let mut lights: Lights =
        lights.into_iter().filter_map(|(line, light)| Some((*places.get(&line)?, light))).collect();
    let mut followed: Vec<_> = followed.iter().filter_map(|line| places.get(line).copied()).collect();

    // The robot on the board is the mended copy's, but the editor has the learner's own, with the lines still to be changed.
    let checker = ui.get::<Checker>();
    let own = checker.outcome().and_then(|outcome| outcome.findings.source.as_ref());
    if let Some((fix, own)) = checker.fix().zip(own).filter(|_| checker.hint() == Hint::Change) {
        let places = unchanged_lines(&own.text, text);
        let faulty: Vec<_> = fix.lines.iter().filter_map(|line| places.get(line).copied()).collect();
        let light = if fix.only_adds() { Light::Bright } else { Light::Culprit };
        lights.extend(faulty.iter().map(|line| (*line, (light, String::new()))));
        followed = faulty;
    }
    (lights, followed)
}

/// The number that a line of the editor had in the program that is being stepped through.
pub fn checked_line(world: &World, line: usize) -> Option<usize> {
    let listing = world.resource::<Debugger>().listing.as_ref()?;
    unchanged_lines(world.resource::<Desk>().text(), &listing.source.text).remove(&line)
}

/// For each line of `old` that `new` still has, its number in both.
fn unchanged_lines(old: &str, new: &str) -> BTreeMap<usize, usize> {
    let [old, new] = [old, new].map(|text| text.lines().take(MOST_LINES_COMPARED).collect::<Vec<_>>());
    let stretches = capture_diff_slices(Algorithm::Myers, &old, &new);
    let unchanged = stretches.iter().filter(|stretch| stretch.tag() == DiffTag::Equal);
    unchanged
        .flat_map(|stretch| stretch.old_range().zip(stretch.new_range()))
        .map(|(old, new)| (old + 1, new + 1))
        .collect()
}
