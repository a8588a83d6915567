//! The table of keys. Key presses, the F1 list, the menus and the buttons' hints all read it.
//!
//! A **chord** is a key with its modifiers, and a **shortcut** is a labelled set of chords with their actions. Keys are
//! bound by position, so they work under a Korean layout too.

use super::action::Action;
use crate::rules::Heading;
use crate::system::{IS_BROWSER, has_command_key};
use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Keys {
    /// When two shortcuts can act on the same chord, the earlier one wins, unless the later one overrides.
    pub shortcuts: Vec<Shortcut>,
}

/// A command and its keys. Shortcuts with the same group and label share a line of the F1 list.
pub struct Shortcut {
    /// The message id of its heading in the F1 list.
    pub group: &'static str,
    /// The message id of its name in the F1 list and in a menu.
    pub label: &'static str,
    pub bindings: Vec<(Chord, Action)>,
    pub reach: Reach,
    /// Tests whether the shortcut is in force, which usually depends on the current mode.
    pub applies: fn(&World) -> bool,
    /// Whether it repeats while its key is held.
    pub repeats: bool,
    /// Whether it is among the few that F1 lists first, wherever it can act.
    pub is_chief: bool,
    /// Whether it wins over an earlier shortcut with the same chord, while its action is possible.
    pub overrides: bool,
    /// The menu that lists the shortcut, and the action of its line there.
    pub menu: Option<(Menu, Action)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Menu {
    File,
    View,
}

/// Says whether a shortcut works while a dialog is open.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// The shortcut works only while no dialog is open.
    Screen,
    /// The shortcut closes the dialog and acts. It does nothing while the dialog is a question.
    PastMenus,
    /// The shortcut acts, and leaves the dialog open.
    Everywhere,
    /// The shortcut acts as `Everywhere` does, and even in the demo, which any other key would end.
    Always,
}

/// A builder that adds shortcuts with the same heading, reach and condition.
pub struct ShortcutGroup<'a> {
    keys: Mut<'a, Keys>,
    title: &'static str,
    reach: Reach,
    applies: fn(&World) -> bool,
}

pub trait AddKeys {
    /// Starts a group of shortcuts. `title` is the message id of their heading in the F1 list.
    fn keys(&mut self, title: &'static str, reach: Reach) -> ShortcutGroup<'_>;
}

impl AddKeys for App {
    fn keys(&mut self, title: &'static str, reach: Reach) -> ShortcutGroup<'_> {
        ShortcutGroup { keys: self.world_mut().resource_mut(), title, reach, applies: |_| true }
    }
}

impl ShortcutGroup<'_> {
    /// Sets the condition for the shortcuts that are added after this call.
    pub fn when(&mut self, applies: fn(&World) -> bool) -> &mut Self {
        self.applies = applies;
        self
    }

    /// Adds a shortcut. `label` is a message id.
    pub fn add<C: Into<Chord>, A: Into<Action>>(
        &mut self,
        label: &'static str,
        bindings: impl IntoIterator<Item = (C, A)>,
    ) -> &mut Self {
        let bindings = bindings.into_iter().map(|(chord, action)| (chord.into(), action.into())).collect();
        let Self { title, reach, applies, .. } = *self;
        let shortcut = Shortcut {
            group: title,
            label,
            bindings,
            reach,
            applies,
            repeats: false,
            is_chief: false,
            overrides: false,
            menu: None,
        };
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

    /// Puts the shortcut just added among the few that F1 lists first.
    pub fn chief(&mut self) -> &mut Self {
        if let Some(shortcut) = self.keys.shortcuts.last_mut() {
            shortcut.is_chief = true;
        }
        self
    }

    /// Lets the shortcut just added take its chords from the keys that every mode has.
    pub fn overriding(&mut self) -> &mut Self {
        if let Some(shortcut) = self.keys.shortcuts.last_mut() {
            shortcut.overrides = true;
        }
        self
    }

    /// Lists the shortcut just added in a menu, while it applies. The line performs its first binding's action.
    pub fn in_menu(&mut self, menu: Menu) -> &mut Self {
        if let Some(shortcut) = self.keys.shortcuts.last_mut() {
            shortcut.menu = shortcut.bindings.first().map(|(_, action)| (menu, action.clone()));
        }
        self
    }

    /// Adds a menu command that has no key.
    pub fn only_in_menu(&mut self, menu: Menu, label: &'static str, action: impl Into<Action>) -> &mut Self {
        self.add::<Chord, Action>(label, []);
        if let Some(shortcut) = self.keys.shortcuts.last_mut() {
            shortcut.menu = Some((menu, action.into()));
        }
        self
    }
}

impl Keys {
    /// Returns each shortcut that has this chord, with the action that it binds to it.
    pub fn bound_to(&self, chord: Chord) -> impl Iterator<Item = (&Shortcut, &Action)> {
        self.bindings().filter(move |(_, other, _)| *other == chord).map(|(shortcut, _, action)| (shortcut, action))
    }

    /// Returns the first chord that is bound to this action.
    pub fn chord_for(&self, action: &Action) -> Option<Chord> {
        self.bindings().find(|(_, _, other)| *other == action).map(|(_, chord, _)| chord)
    }

    /// Returns every bound chord, so that the page can keep all other keys from the app.
    #[cfg(target_family = "wasm")]
    pub fn chords(&self) -> impl Iterator<Item = Chord> {
        self.bindings().map(|(_, chord, _)| chord)
    }

    fn bindings(&self) -> impl Iterator<Item = (&Shortcut, Chord, &Action)> {
        self.shortcuts
            .iter()
            .flat_map(|shortcut| shortcut.usable_bindings().map(move |(chord, action)| (shortcut, *chord, action)))
    }
}

impl Shortcut {
    /// Returns the bindings, without any that a browser keeps for itself. Such a command has only its line in a menu.
    pub fn usable_bindings(&self) -> impl Iterator<Item = &(Chord, Action)> {
        self.bindings.iter().filter(|(chord, _)| !(IS_BROWSER && chord.is_reserved_by_browser()))
    }
}

/// A key, with the modifiers that are held with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    pub key: KeyCode,
    /// Ctrl is held, or Cmd on macOS.
    pub control: bool,
    pub shift: bool,
}

/// The arrow keys, with the heading that each points to on the board.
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

/// Adds Ctrl to a key or a chord, or Cmd on macOS.
pub fn control(chord: impl Into<Chord>) -> Chord {
    Chord { control: true, ..chord.into() }
}

/// Adds Shift to a key or a chord.
pub fn shift(chord: impl Into<Chord>) -> Chord {
    Chord { shift: true, ..chord.into() }
}

impl Chord {
    /// Tests whether a browser needs this chord, to reload, zoom, search or the like. The chords for opening and saving
    /// are not reserved, since a page that edits something usually takes them.
    fn is_reserved_by_browser(self) -> bool {
        use KeyCode::*;
        let is_back_or_forward = has_command_key() && !self.shift && matches!(self.key, ArrowLeft | ArrowRight);
        matches!(self.key, F5 | F11)
            || (self.control && (is_back_or_forward || matches!(self.key, Equal | Minus | KeyE)))
    }

    /// Returns the chord as the user reads it, such as `Ctrl+Shift+E`.
    pub fn name(self) -> String {
        self.modifier_names() + &self.key_name()
    }

    pub fn modifier_names(self) -> String {
        let mut names = String::new();
        if self.control {
            names += if has_command_key() { "Cmd+" } else { "Ctrl+" };
        }
        if self.shift {
            names += "Shift+";
        }
        names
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
