//! The file commands of each mode, shared by the File menu and by the keys that it shows.

use crate::app::Action;
use crate::app::document::Document;
use crate::app::files::FileAction;
use crate::app::modes::Mode;
use crate::app::modes::check::CheckAction;
use crate::app::sharing::ExportAction;
use crate::picture::export::Format;
use bevy::prelude::KeyCode::{self, KeyC, KeyE, KeyO, KeyQ, KeyS, KeyV};

pub struct Shortcut {
    /// The message that names it.
    pub id: &'static str,
    /// What is pressed with Ctrl, as the menu writes it.
    pub keys: &'static str,
    pub action: Action,
    key: KeyCode,
    needs_shift: bool,
}

pub fn all(mode: Mode, document: &Document) -> Vec<Shortcut> {
    let plain = |id, key, keys, action| Shortcut { id, keys, action, key, needs_shift: false };
    let mut shortcuts = match mode {
        // The open room is out of sight here.
        Mode::Check => vec![
            plain("choose-program", KeyO, "O", CheckAction::Choose.into()),
            plain("paste-program", KeyV, "V", CheckAction::Paste.into()),
            plain("copy-counterexample", KeyC, "C", CheckAction::CopyRoom.into()),
            plain("save-counterexample", KeyS, "S", CheckAction::SaveRoom.into()),
        ],
        _ => vec![
            plain("open", KeyO, "O", FileAction::Choose.into()),
            plain("paste", KeyV, "V", FileAction::Paste.into()),
            plain("copy", KeyC, "C", FileAction::Copy(document.room().clone()).into()),
            plain("save", KeyS, "S", FileAction::Save { then: None }.into()),
            plain("export-png", KeyE, "E", ExportAction(Format::Png).into()),
            Shortcut { needs_shift: true, ..plain("export-gif", KeyE, "Shift+E", ExportAction(Format::Gif).into()) },
        ],
    };
    shortcuts.push(plain("quit", KeyQ, "Q", Action::AskToQuit));
    shortcuts
}

/// Shift picks a key's shifted command if it has one, and is otherwise ignored.
pub(super) fn pressed(key: KeyCode, shift: bool, mode: Mode, document: &Document) -> Option<Action> {
    all(mode, document)
        .into_iter()
        .filter(|shortcut| shortcut.key == key && (shift || !shortcut.needs_shift))
        .max_by_key(|shortcut| shortcut.needs_shift)
        .map(|shortcut| shortcut.action)
}
