//! The overlay that lists the keys.

use super::Ui;
use super::element::{Element, column, label, row};
use crate::app::input::keys::CONTROL;
use bevy::prelude::*;

type Group = (&'static str, &'static [(&'static str, &'static str)]);

/// Groups of keys with their messages, in three columns.
const COLUMNS: [&[Group]; 3] = [
    &[
        (
            "keys-playback",
            &[
                ("Space", "key-play"),
                ("→  ←", "key-tick"),
                ("PgDn  PgUp", "key-tick"),
                ("Shift+→  ←", "key-move"),
                ("Home  End", "key-ends"),
                ("]  [", "key-reversal"),
                ("+  −", "key-speed"),
            ],
        ),
        (
            "keys-board",
            &[("Z  X  0", "key-zoom"), ("Ctrl+←↑↓→", "key-pan"), ("F", "key-follow"), ("O  T", "key-overlays")],
        ),
        ("mode-compare", &[("C", "key-mistake")]),
        ("mode-check", &[("Enter", "key-run")]),
    ],
    &[
        (
            "mode-predict",
            &[
                ("←↑↓→", "key-advance"),
                ("B  S", "key-back-or-stop"),
                ("Space", "key-continue"),
                ("A", "key-asking"),
                ("Home", "key-restart"),
            ],
        ),
        (
            "mode-edit",
            &[
                ("←↑↓→", "key-cursor"),
                ("Space", "key-wall"),
                ("Shift+←↑↓→", "key-paint"),
                ("P", "key-place"),
                ("Q  E", "key-turn"),
                ("Ctrl+Shift+←↑↓→", "key-resize"),
                ("Delete  G", "key-clear"),
                ("Ctrl+Z", "undo"),
                ("Ctrl+Shift+Z", "redo"),
            ],
        ),
    ],
    &[(
        "keys-anywhere",
        &[
            ("1 … 5", "key-modes"),
            ("R", "key-rooms"),
            ("N  Shift+N", "key-lesson"),
            ("Ctrl+O  S", "key-open-save"),
            ("Ctrl+V  C", "key-paste-copy"),
            ("Ctrl+E", "key-png"),
            ("Ctrl+Shift+E", "key-gif"),
            ("W  L", "key-wording-language"),
            ("D  M", "key-theme-motion"),
            ("Ctrl++  −", "key-text-size"),
            ("F11", "full-screen"),
            ("Tab  Enter", "key-buttons"),
            ("F1  ?", "key-help"),
            ("Ctrl+Q", "quit"),
        ],
    )],
];

pub fn keys(ui: &Ui) -> Element {
    let palette = ui.palette();
    let columns = COLUMNS.into_iter().zip([96.0, 132.0, 92.0]).map(|(groups, key_width)| {
        let groups = groups.iter().map(|(title, keys)| {
            let lines = keys.iter().map(|(key, id)| {
                let key = label(key.replace("Ctrl", CONTROL), 13.0, palette.text).bold().width(px(key_width));
                row(6.0).child(key).child(label(ui.say(id), 13.0, palette.muted))
            });
            column(ui.fit(5.0, 9.0)).child(label(ui.say(title), 14.0, palette.accent).bold()).children(lines)
        });
        column(ui.fit(10.0, 16.0)).grow().children(groups)
    });
    row(12.0).stretch().children(columns)
}
