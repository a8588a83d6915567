//! The one table of keys. Dispatch, the F1 list, the menus and the buttons' hints all read it.
//!
//! Keys are bound by position, so they work under a Korean layout too.

use super::action::Action;
use crate::rules::Heading;
use crate::system::{IS_BROWSER, has_command_key};
use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Keys {
    /// Where two can act on one chord, the earlier does.
    pub shortcuts: Vec<Shortcut>,
}

/// One line of the F1 list.
pub struct Shortcut {
    /// These two are message ids.
    pub group: &'static str,
    pub label: &'static str,
    pub bindings: Vec<(Chord, Action)>,
    pub reach: Reach,
    pub applies: fn(&World) -> bool,
    pub repeats: bool,
    /// The menu that lists it, with what its line there does.
    pub menu: Option<(Menu, Action)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Menu {
    File,
    View,
}

/// What a key does while a dialog is open.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Nothing.
    Screen,
    /// It closes the dialog and acts, unless the dialog is a question.
    PastMenus,
    /// It acts, and leaves the dialog open.
    Everywhere,
    /// It acts even in the demo, where any other key would take over.
    Always,
}

/// Adds shortcuts that share a heading, a reach and a condition.
pub struct Group<'a> {
    keys: Mut<'a, Keys>,
    title: &'static str,
    reach: Reach,
    applies: fn(&World) -> bool,
}

pub trait AddKeys {
    fn keys(&mut self, title: &'static str, reach: Reach) -> Group<'_>;
}

impl AddKeys for App {
    fn keys(&mut self, title: &'static str, reach: Reach) -> Group<'_> {
        Group { keys: self.world_mut().resource_mut(), title, reach, applies: |_| true }
    }
}

impl Group<'_> {
    /// The condition for the shortcuts that follow.
    pub fn when(&mut self, applies: fn(&World) -> bool) -> &mut Self {
        self.applies = applies;
        self
    }

    pub fn add<C: Into<Chord>, A: Into<Action>>(
        &mut self,
        label: &'static str,
        bindings: impl IntoIterator<Item = (C, A)>,
    ) -> &mut Self {
        let bindings = bindings.into_iter().map(|(chord, action)| (chord.into(), action.into())).collect();
        let Self { title, reach, applies, .. } = *self;
        let shortcut = Shortcut { group: title, label, bindings, reach, applies, repeats: false, menu: None };
        self.keys.shortcuts.push(shortcut);
        self
    }

    /// Makes the shortcut just added repeat while its key is held.
    pub fn repeating(&mut self) -> &mut Self {
        if let Some(shortcut) = self.keys.shortcuts.last_mut() {
            shortcut.repeats = true;
        }
        self
    }

    /// Puts the shortcut just added in a menu, while it applies.
    pub fn in_menu(&mut self, menu: Menu) -> &mut Self {
        if let Some(shortcut) = self.keys.shortcuts.last_mut() {
            shortcut.menu = shortcut.bindings.first().map(|(_, action)| (menu, action.clone()));
        }
        self
    }

    /// Adds a command that has no key.
    pub fn only_in_menu(&mut self, menu: Menu, label: &'static str, action: impl Into<Action>) -> &mut Self {
        self.add::<Chord, Action>(label, []);
        if let Some(shortcut) = self.keys.shortcuts.last_mut() {
            shortcut.menu = Some((menu, action.into()));
        }
        self
    }
}

impl Keys {
    pub fn bound_to(&self, chord: Chord) -> impl Iterator<Item = (&Shortcut, &Action)> {
        self.bindings().filter(move |(_, other, _)| *other == chord).map(|(shortcut, _, action)| (shortcut, action))
    }

    /// The first chord that does this.
    pub fn chord_for(&self, action: &Action) -> Option<Chord> {
        self.bindings().find(|(_, _, other)| *other == action).map(|(_, chord, _)| chord)
    }

    #[cfg(target_family = "wasm")]
    pub fn chords(&self) -> impl Iterator<Item = Chord> {
        self.bindings().map(|(_, chord, _)| chord)
    }

    fn bindings(&self) -> impl Iterator<Item = (&Shortcut, Chord, &Action)> {
        let shortcuts = self.shortcuts.iter();
        shortcuts.flat_map(|shortcut| shortcut.usable().map(move |(chord, action)| (shortcut, *chord, action)))
    }
}

impl Shortcut {
    /// In a browser some commands have only their line in a menu.
    pub fn usable(&self) -> impl Iterator<Item = &(Chord, Action)> {
        self.bindings.iter().filter(|(chord, _)| !(IS_BROWSER && chord.is_the_browsers()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    pub key: KeyCode,
    /// Cmd on macOS.
    pub control: bool,
    pub shift: bool,
}

pub const ARROWS: [(KeyCode, Heading); 4] = [
    (KeyCode::ArrowLeft, Heading::West),
    (KeyCode::ArrowUp, Heading::North),
    (KeyCode::ArrowDown, Heading::South),
    (KeyCode::ArrowRight, Heading::East),
];

impl From<KeyCode> for Chord {
    fn from(key: KeyCode) -> Self {
        Self { key, control: false, shift: false }
    }
}

pub fn control(chord: impl Into<Chord>) -> Chord {
    Chord { control: true, ..chord.into() }
}

pub fn shift(chord: impl Into<Chord>) -> Chord {
    Chord { shift: true, ..chord.into() }
}

impl Chord {
    /// Reloading, zooming, searching and the like. Opening and saving are left to a page that edits something.
    fn is_the_browsers(self) -> bool {
        use KeyCode::*;
        let is_back_or_forward = has_command_key() && !self.shift && matches!(self.key, ArrowLeft | ArrowRight);
        matches!(self.key, F5 | F11)
            || (self.control && (is_back_or_forward || matches!(self.key, Equal | Minus | KeyE)))
    }

    pub fn name(self) -> String {
        self.modifier_names() + &self.key_name()
    }

    pub fn modifier_names(self) -> String {
        let control = match self.control {
            false => "",
            true if has_command_key() => "Cmd+",
            true => "Ctrl+",
        };
        let shift = if self.shift { "Shift+" } else { "" };
        format!("{control}{shift}")
    }

    pub fn key_name(self) -> String {
        let name = match self.key {
            KeyCode::ArrowLeft => "←",
            KeyCode::ArrowUp => "↑",
            KeyCode::ArrowDown => "↓",
            KeyCode::ArrowRight => "→",
            KeyCode::BracketLeft => "[",
            KeyCode::BracketRight => "]",
            KeyCode::Equal => "+",
            KeyCode::Minus => "−",
            KeyCode::Slash => "?",
            KeyCode::Escape => "Esc",
            KeyCode::PageUp => "PgUp",
            KeyCode::PageDown => "PgDn",
            other => return format!("{other:?}").replace("Key", "").replace("Digit", ""),
        };
        name.into()
    }
}
