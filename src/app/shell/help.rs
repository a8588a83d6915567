//! The list of keys, read from the table.

use super::dialog::{Dialog, close_button, framed};
use crate::app::state::keys::{ARROWS, Chord, Keys};
use crate::app::widgets::{Element, Ui, column, label, row};
use crate::picture::font::{Font, Weight};
use bevy::prelude::*;
use std::cmp::Reverse;

const COLUMNS: usize = 3;

#[derive(Clone, PartialEq)]
pub struct KeyList;

struct Section {
    title: &'static str,
    lines: Vec<Line>,
}

struct Line {
    label: &'static str,
    chords: Vec<Chord>,
}

impl Dialog for KeyList {
    fn sheet(&self, ui: &Ui) -> Element {
        let sections = sections(ui.get());
        let columns = balanced(&sections).map(|sections| key_column(ui, &sections));
        let content = ui.abreast(ui.space.gap).justify(JustifyContent::SpaceBetween).children(columns);
        framed(ui, ui.say("keys-title"), ui.fit(940.0, 1060.0), content, vec![close_button(ui, "close")])
    }
}

/// Shortcuts with the same heading make one section, and those with the same label one line.
fn sections(keys: &Keys) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    for shortcut in keys.shortcuts.iter().filter(|shortcut| shortcut.usable().next().is_some()) {
        let new_section = Section { title: shortcut.group, lines: Vec::new() };
        let section = find_or_push(&mut sections, new_section, |section| section.title);
        let new_line = Line { label: shortcut.label, chords: Vec::new() };
        let line = find_or_push(&mut section.lines, new_line, |line| line.label);
        for (chord, _) in shortcut.usable() {
            if !line.chords.contains(chord) {
                line.chords.push(*chord);
            }
        }
    }
    sections
}

fn find_or_push<T>(list: &mut Vec<T>, new: T, name: fn(&T) -> &str) -> &mut T {
    let place = list.iter().position(|old| name(old) == name(&new)).unwrap_or(list.len());
    if place == list.len() {
        list.push(new);
    }
    &mut list[place]
}

/// Deals the sections, longest first, each to the shortest column. Within a column they keep their order.
fn balanced(sections: &[Section]) -> [Vec<&Section>; COLUMNS] {
    let mut places: Vec<usize> = (0..sections.len()).collect();
    places.sort_by_key(|place| Reverse(sections[*place].lines.len()));
    let mut columns: [Vec<usize>; COLUMNS] = default();
    let height = |column: &&mut Vec<usize>| column.iter().map(|place| sections[*place].lines.len() + 2).sum::<usize>();
    for place in places {
        if let Some(shortest) = columns.iter_mut().min_by_key(height) {
            shortest.push(place);
            shortest.sort();
        }
    }
    columns.sort();
    columns.map(|column| column.into_iter().map(|place| &sections[place]).collect())
}

fn key_column(ui: &Ui, sections: &[&Section]) -> Element {
    let size = ui.text.caption;
    let font = Font::new(Weight::Bold, size);
    let lines = sections.iter().flat_map(|section| &section.lines);
    let key_width = lines.map(|line| font.width(&names(&line.chords))).fold(0.0, f32::max).ceil();
    let line = |line: &Line| {
        let keys = label(names(&line.chords), size, ui.palette.text).bold().width(px(key_width));
        row(ui.space.gap).child(keys).child(label(ui.say(line.label), size, ui.palette.muted))
    };
    column(ui.fit(ui.space.snug, ui.space.gap)).children(sections.iter().map(|section| {
        let title = label(ui.say(section.title), ui.text.small, ui.palette.accent).bold();
        column(ui.fit(1.0, 4.0)).child(title).children(section.lines.iter().map(line))
    }))
}

/// Modifiers are named once for the chords that share them, and a whole set of arrows has no gaps.
fn names(chords: &[Chord]) -> String {
    let is_arrow = |chord: &Chord| ARROWS.iter().any(|(key, _)| *key == chord.key);
    let has_all_arrows = chords.iter().filter(|chord| is_arrow(chord)).count() == ARROWS.len();
    let mut text = chords.first().map(|first| first.name()).unwrap_or_default();
    for (previous, chord) in chords.iter().zip(&chords[1..]) {
        if !(has_all_arrows && is_arrow(previous) && is_arrow(chord)) {
            text += "  ";
        }
        text += &if chord.modifier_names() == previous.modifier_names() { chord.key_name() } else { chord.name() };
    }
    text
}
