//! The F1 dialog, which lists the chief keys of the screen that is open, and on request the whole table.

use super::dialog::{Dialog, Open, close_button, framed};
use crate::app::state::keys::{ARROWS, Chord, Keys, Shortcut};
use crate::app::widgets::{Element, Ui, column, label, row};
use crate::picture::font::{Font, Weight};
use bevy::prelude::*;
use std::cmp::Reverse;

const COLUMNS: usize = 3;
/// The height of a section's title and of the gap before it, in lines.
const TITLE_LINES: usize = 2;

/// The dialog with the chief keys.
#[derive(Clone, PartialEq)]
pub struct KeyList;

/// The dialog with every key.
#[derive(Clone, PartialEq)]
pub struct AllKeys;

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
        let can_act = |shortcut: &Shortcut| {
            (shortcut.applies)(ui.world) && shortcut.bindings.iter().any(|(_, action)| action.is_possible(ui.world))
        };
        let sections = sections(ui.get(), |shortcut| shortcut.is_chief && can_act(shortcut));
        let content = key_column(ui, &Vec::from_iter(&sections), ui.text.control);
        let buttons = vec![ui.press("all-keys", Open(AllKeys)).build(), close_button(ui, "close")];
        framed(ui, ui.say("keys-title"), 460.0, content, buttons)
    }
}

impl Dialog for AllKeys {
    fn sheet(&self, ui: &Ui) -> Element {
        let sections = sections(ui.get(), |_| true);
        let columns = balanced_columns(&sections).map(|sections| key_column(ui, &sections, ui.text.caption));
        let content = ui.abreast(ui.space.gap).justify(JustifyContent::SpaceBetween).children(columns);
        framed(ui, ui.say("all-keys"), ui.fit(940.0, 1060.0), content, vec![close_button(ui, "close")])
    }
}

/// Groups the shortcuts: those with the same heading make one section, and those with the same label one line.
fn sections(keys: &Keys, is_wanted: impl Fn(&Shortcut) -> bool) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    for shortcut in
        keys.shortcuts.iter().filter(|shortcut| is_wanted(shortcut) && shortcut.usable_bindings().next().is_some())
    {
        let new_section = Section { title: shortcut.group, lines: Vec::new() };
        let section = find_or_push(&mut sections, new_section, |section| section.title);
        let new_line = Line { label: shortcut.label, chords: Vec::new() };
        let line = find_or_push(&mut section.lines, new_line, |line| line.label);
        for (chord, _) in shortcut.usable_bindings() {
            if !line.chords.contains(chord) {
                line.chords.push(*chord);
            }
        }
    }
    sections
}

/// Returns the item of the list that has the same name as `new`, after adding `new` if there is none.
fn find_or_push<T>(list: &mut Vec<T>, new: T, name: fn(&T) -> &str) -> &mut T {
    let index = match list.iter().position(|old| name(old) == name(&new)) {
        Some(index) => index,
        None => {
            list.push(new);
            list.len() - 1
        }
    };
    &mut list[index]
}

/// Deals the sections, longest first, each to the shortest column. Within a column they keep their order.
fn balanced_columns(sections: &[Section]) -> [Vec<&Section>; COLUMNS] {
    let height = |index: &usize| sections[*index].lines.len() + TITLE_LINES;
    let mut longest_first: Vec<usize> = (0..sections.len()).collect();
    longest_first.sort_by_key(|index| Reverse(height(index)));

    let mut columns: [Vec<usize>; COLUMNS] = default();
    for index in longest_first {
        if let Some(shortest) = columns.iter_mut().min_by_key(|column| column.iter().map(height).sum::<usize>()) {
            shortest.push(index);
            shortest.sort();
        }
    }
    // The columns go in the order of their first sections.
    columns.sort();
    columns.map(|column| column.into_iter().map(|index| &sections[index]).collect())
}

/// Describes one column of sections, with its labels aligned after its widest keys.
fn key_column(ui: &Ui, sections: &[&Section], size: f32) -> Element {
    let font = Font::new(Weight::Bold, size);
    let lines = sections.iter().flat_map(|section| &section.lines);
    let key_width = lines.map(|line| font.width(&chord_names(&line.chords))).fold(0.0, f32::max).ceil();
    let line = |line: &Line| {
        let keys = label(chord_names(&line.chords), size, ui.palette.text).bold().width(px(key_width));
        row(ui.space.gap).child(keys).child(label(ui.say(line.label), size, ui.palette.muted))
    };
    column(ui.fit(ui.space.snug, ui.space.gap)).children(sections.iter().map(|section| {
        let title = label(ui.say(section.title), ui.text.small, ui.palette.accent).bold();
        column(ui.fit(1.0, 4.0)).child(title).children(section.lines.iter().map(line))
    }))
}

/// Returns the chords' names on one line. Neighbours that share modifiers name them once, and a whole set of arrows has
/// no gaps.
fn chord_names(chords: &[Chord]) -> String {
    let is_arrow = |chord: &Chord| ARROWS.iter().any(|(key, _)| *key == chord.key);
    let has_all_arrows = chords.iter().filter(|chord| is_arrow(chord)).count() == ARROWS.len();
    let mut text = chords.first().map(|first| first.name()).unwrap_or_default();
    for [previous, chord] in chords.array_windows() {
        if !(has_all_arrows && is_arrow(previous) && is_arrow(chord)) {
            text += "  ";
        }
        if chord.modifier_names() == previous.modifier_names() {
            text += &chord.key_name();
        } else {
            text += &chord.name();
        }
    }
    text
}
