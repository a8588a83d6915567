//! The table of keys: what a key does, how it is listed, and how it behaves in a dialog.

use super::harness::{CONTROL, User};
use crate::app::modes::explore::on_show::Activity;
use crate::app::shell::dialog::Overlay;
use crate::app::state::keys::{AddKeys, Keys, Reach, control, shift};
use crate::app::state::settings::{Preference, Settings};
use crate::lesson::misreading::Misreading;
use crate::rooms::built_in::BuiltInRoom;
use crate::words::messages::{Language, say};
use bevy::prelude::KeyCode::*;

#[test]
fn a_key_added_to_the_table_acts_and_is_listed_and_hinted() {
    let mut user = User::new();
    let mut keys = user.app.world_mut().resource_mut::<Keys>();
    keys.shortcuts.retain(|shortcut| shortcut.label != "key-wording-language");
    user.app.keys("keys-board", Reach::Screen).add("later", [(control(shift(KeyK)), Preference::OtherLanguage)]);
    let name = control(shift(KeyK)).name();

    user.point(user.button("한국어"));
    user.press(&[KeyL]);
    user.sees(&format!("Switch to Korean ({name})"));
    user.press(&[F1]);
    user.click("All the keys");
    user.sees(&format!("{name}\nLater\n"));
    user.press(&[Escape]);
    user.chord(&[CONTROL, ShiftLeft, KeyK]);
    assert_eq!(user.get::<Settings>().language, Language::Korean);
}

#[test]
fn f1_lists_a_dozen_keys_of_the_screen_that_is_open() {
    let mut user = User::new();
    for (key, listed, folded) in
        [(Digit1, "One tick forward, back", "Wall or floor"), (KeyE, "Wall or floor", "One tick forward")]
    {
        user.press(&[key]);
        let texts_before = user.texts().len();
        user.press(&[F1]);
        user.sees(listed);
        // Each key has two texts, and the titles and buttons have about nine.
        assert!(
            !user.screen().contains(folded) && user.texts().len() - texts_before <= 2 * 12 + 9,
            "{}",
            user.screen()
        );
        user.press(&[F1]);
    }
}

#[test]
fn the_folded_list_has_every_key() {
    let mut user = User::new();
    user.press(&[F1]);
    user.click("All the keys");
    let screen = user.screen();
    let lines: Vec<_> = screen.lines().collect();
    for shortcut in &user.get::<Keys>().shortcuts {
        let label = say!(Language::English, shortcut.label);
        for (chord, _) in &shortcut.bindings {
            let is_listed = lines.windows(2).any(|pair| pair[0].contains(&chord.key_name()) && pair[1] == label);
            assert!(is_listed, "{chord:?} for {label:?} in\n{screen}");
        }
    }
    for line in ["Shift+→  ←\nOne move", "N  Shift+N\n", "1  2  3  4\nSwitch tab", "\nShift+←↑↓→\nPaint"] {
        user.sees(line);
    }
}

#[test]
fn no_key_has_two_meanings_on_any_modes_screen() {
    let mut user = User::new();
    user.compare(Misreading::Clockwise);
    for digit in [Digit1, KeyS, KeyP, KeyE, Digit2, Digit3, Digit4] {
        user.press(&[digit]);
        let world = user.app.world();
        let applying = user.get::<Keys>().shortcuts.iter().filter(|shortcut| (shortcut.applies)(world));
        let bindings = applying.flat_map(|shortcut| &shortcut.bindings);
        let chords: Vec<_> = bindings.filter(|(_, action)| action.is_possible(world)).map(|(chord, _)| chord).collect();
        for (place, chord) in chords.iter().enumerate() {
            assert!(!chords[..place].contains(chord), "{chord:?} after {digit:?}");
        }
    }
}

#[test]
fn enter_takes_a_dialogs_default_unless_a_button_has_the_focus() {
    let mut user = User::new();
    user.paste("1111\n1001\n1001\n1111");
    user.press(&[Enter]);
    assert!(user.is_at(Activity::Edit) && user.room().floor_count() == 4);

    let folder = tempfile::tempdir().unwrap();
    user.dialog_returns(folder.path().join("room.txt"));
    user.press(&[KeyQ, KeyN, NumpadEnter]);
    assert!(folder.path().join("room.txt").exists() && user.room() == BuiltInRoom::SAMPLE_1.room());

    user.chord(&[CONTROL, ShiftLeft, ArrowDown]);
    user.press(&[KeyN, Tab, Tab, Enter]);
    assert_eq!(user.room(), BuiltInRoom::SAMPLE_2.room(), "the second button discards");
}

#[test]
fn a_menu_gives_way_to_a_key_but_a_question_does_not() {
    let mut user = User::new();
    user.click("View");
    user.press(&[KeyD, End]);
    assert!(user.get::<Overlay>().is_open() && user.robot().tick() == 0);
    user.press(&[Digit1]);
    assert!(!user.get::<Overlay>().is_open());
    user.press(&[KeyE, Space, KeyN, Digit3, KeyR, F1]);
    user.sees("Sample 2 has edits that are not saved.");
    assert!(user.is_at(Activity::Edit));
}
