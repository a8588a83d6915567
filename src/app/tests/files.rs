//! Opening, saving and exporting files, and the questions that keep work from being lost.

use super::harness::{CONTROL, User};
use crate::app::modes::explore::on_show::Activity;
use crate::app::state::clock::Clock;
use crate::rooms::built_in::BuiltInRoom;
use bevy::prelude::KeyCode::*;
use bevy::window::WindowCloseRequested;
use std::fs;
use std::path::{Path, PathBuf};

const CLEAN: &str = include_str!("../../../tests/data/rooms/clean.txt");

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/rooms").join(name)
}

fn with_an_edit() -> User {
    let mut user = User::new();
    user.press(&[KeyE, Space]);
    assert!(user.title().contains("sample-2*"));
    user
}

#[test]
fn loading_pauses_at_tick_0_in_the_same_mode() {
    let mut user = User::new();
    user.press(&[End, Space]);
    user.dialog_returns(fixture("powershell.txt"));
    user.chord(&[CONTROL, KeyO]);
    assert!(!user.get::<Clock>().is_playing && user.title().ends_with("powershell.txt · 0 cleaned"));
    user.chord(&[CONTROL, KeyC]);
    assert_eq!(user.desktop.clipboard.lock().unwrap().as_deref(), Some(CLEAN));

    user.press(&[KeyP]);
    user.drop_file(fixture("open-border.txt"));
    assert!(user.is_at(Activity::Predict) && user.room().rows() == 3);
    user.sees("The border is not all wall");
}

#[test]
fn several_rooms_are_all_offered_and_stay_on_offer() {
    let mut user = User::new();
    user.drop_file(fixture("page-paste.txt"));
    user.click("Room 2");
    assert_eq!(user.room().rows(), 4);
    user.press(&[KeyR, ArrowDown, Enter]);
    assert_eq!(user.room().rows(), 5);
}

#[test]
fn an_error_changes_nothing() {
    let mut user = with_an_edit();
    let edited = user.room();
    user.drop_file(fixture("bad-short-row.txt"));
    user.sees("line 5: this row has 5 cells, not 6.");
    user.sees("1 0 1 0 1");
    user.press(&[Escape]);
    assert_eq!(user.room(), edited);
}

#[test]
fn a_grid_without_a_header_opens_in_the_editor() {
    let mut user = User::new();
    user.drop_file(fixture("bad-no-header.txt"));
    user.click("Open it to edit");
    assert!(user.is_at(Activity::Edit) && user.room().floor_count() == 10);
}

#[test]
fn edits_are_never_dropped_without_asking() {
    let mut user = with_an_edit();
    let edited = user.room();
    let attempts: [fn(&mut User); 4] = [
        |user| user.paste(CLEAN),
        |user| user.press(&[KeyN]),
        |user| user.chord(&[CONTROL, KeyQ]),
        |user| {
            user.send(WindowCloseRequested { window: user.window });
            user.settle();
        },
    ];
    for attempt in attempts {
        attempt(&mut user);
        user.click("Cancel");
        assert!(user.room() == edited && !user.has_quit());
    }
    // A dialog that returns nothing must not count as saving.
    user.paste(CLEAN);
    user.click("Save…");
    user.sees("copy the room");
    assert_eq!(user.room(), edited);
    user.press(&[KeyR]);
    user.click("Sample 1");
    user.click("Discard them");
    assert_eq!(user.room(), BuiltInRoom::SAMPLE_1.room());
}

#[test]
fn saving_writes_the_clean_form_and_then_goes_on() {
    let (mut user, folder) = (with_an_edit(), tempfile::tempdir().unwrap());
    user.dialog_returns(folder.path().join("missing/room.txt"));
    user.chord(&[CONTROL, KeyS]);
    user.sees("Cannot write");
    user.press(&[Escape]);

    user.paste(CLEAN);
    user.dialog_returns(folder.path().join("room.txt"));
    user.click("Save…");
    let expected = fs::read_to_string(fixture("sample-2.txt")).unwrap().replacen("1 0 0", "1 1 0", 1);
    assert_eq!(fs::read_to_string(folder.path().join("room.txt")).unwrap(), expected);
    assert!(user.title().contains("pasted ·"));
}

#[test]
fn shift_picks_the_gif_and_changes_no_other_file_key() {
    let mut user = User::new();
    let chords: [(&[_], _); 3] =
        [(&[CONTROL, KeyE], "png"), (&[CONTROL, ShiftLeft, KeyE], "gif"), (&[CONTROL, ShiftLeft, KeyS], "txt")];
    for (chord, ending) in chords {
        user.chord(chord);
        assert_eq!(*user.desktop.suggestion.lock().unwrap(), format!("sample-2.{ending}"));
    }
}

#[test]
#[ignore = "draws large pictures"]
fn a_picture_is_what_its_name_says() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    user.paste(CLEAN);
    let cases: [(&[_], _, _); 2] = [(&[CONTROL, KeyE], "a.GIF", "GIF"), (&[CONTROL, ShiftLeft, KeyE], "a.png", "PNG")];
    for (chord, name, magic) in cases {
        user.dialog_returns(folder.path().join(name));
        user.chord(chord);
        assert!(String::from_utf8_lossy(&fs::read(folder.path().join(name)).unwrap()[..4]).contains(magic));
    }
    user.dialog_returns(folder.path().join("a.jpg"));
    user.chord(&[CONTROL, KeyE]);
    user.sees("must end in .png or .gif");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
#[cfg(unix)]
fn quitting_during_an_export_asks_first() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    // Writing to a pipe lasts until the test reads it.
    let pipe = folder.path().join("slow.png");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    user.dialog_returns(&pipe);
    user.strike(&[CONTROL, KeyE]);
    while !user.screen().contains("Exporting…") {
        user.frames(1);
    }
    user.strike(&[CONTROL, KeyQ]);
    user.frames(3);
    user.sees("Quit during the export?");
    assert!(!user.has_quit());

    assert!(fs::read(&pipe).unwrap().ends_with(b"IEND\xae\x42\x60\x82"));
    user.settle();
    assert!(!user.screen().contains("Quit during") && !user.has_quit());
    user.strike(&[CONTROL, KeyQ]);
    user.frames(1);
    assert!(user.has_quit());
}

#[test]
fn a_name_from_macos_is_shown_in_whole_syllables() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    let path = folder.path().join("\u{1107}\u{1161}\u{11bc}.txt");
    fs::write(&path, CLEAN).unwrap();
    user.drop_file(path);
    user.sees("방.txt");
}

#[test]
fn a_file_keeps_a_number_sign_in_its_name_and_one_room_of_several_gets_its_number() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    let path = folder.path().join("lesson #2.txt");
    let suggestion = |user: &mut User| {
        user.chord(&[CONTROL, KeyS]);
        user.desktop.suggestion.lock().unwrap().clone()
    };
    fs::write(&path, CLEAN).unwrap();
    user.drop_file(&path);
    assert_eq!(suggestion(&mut user), "lesson #2.txt");
    fs::write(&path, CLEAN.repeat(3)).unwrap();
    user.drop_file(&path);
    user.click("Room 3");
    assert_eq!(suggestion(&mut user), "lesson #2-3.txt");
}
