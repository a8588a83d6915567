//! The stored settings: their format, and what happens when the file is damaged or cannot be written.

use super::harness::{CONTROL, User};
use crate::app::platform::desktop::ConfigFolder;
use crate::app::state::settings::Settings;
use crate::picture::palette::Theme;
use crate::rules::Wording;
use crate::words::messages::Language;
use KeyCode::*;
use bevy::prelude::*;
use std::fs;
use std::path::Path;

/// Version 1 of the file, which every later release must open whole.
const VERSION_1: &str =
    r#"{"version":1,"language":"ko","wording":"2023","theme":"light","text_size":125,"reduced_motion":true}"#;

fn load(folder: &Path) -> Settings {
    bevy::tasks::block_on(Settings::load(&ConfigFolder::at(folder.into())))
}

#[test]
fn choices_are_remembered_in_version_1_of_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("robovac/settings.json");
    let mut user = User::at_home_in(&folder.path().join("robovac"));
    user.press(&[KeyL, KeyW, KeyD, KeyM]);
    user.chord(&[CONTROL, Equal]);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&fs::read_to_string(&path).unwrap()), json(VERSION_1));

    let loaded = load(&folder.path().join("robovac"));
    assert_eq!((loaded.language, loaded.wording, loaded.theme), (Language::Korean, Wording::Revised, Theme::Light));
    assert_eq!((loaded.text_size, loaded.reduced_motion), (125, true));
}

#[test]
fn a_damaged_file_keeps_what_it_can_and_an_unwritable_one_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    for (text, theme) in [
        ("{\"theme\":\"li", Theme::Dark),
        ("[]", Theme::Dark),
        (r#"{"theme":"light","text_size":-1,"language":7}"#, Theme::Light),
    ] {
        fs::write(&path, text).unwrap();
        let settings = load(folder.path());
        assert_eq!((settings.theme, settings.text_size), (theme, 100));
    }
    let mut user = User::at_home_in(&path.join("under-a-file"));
    user.press(&[KeyD]);
    assert_eq!(user.get::<Settings>().theme, Theme::Light);
    user.sees("Settings cannot be stored (");
}

#[test]
fn a_file_with_a_stray_comma_is_kept_aside() {
    let folder = tempfile::tempdir().unwrap();
    let texts = [r#"{"language": "ko", "mine": 1,}"#, r#"{"text_size": 150,,}"#];
    for text in texts {
        fs::write(folder.path().join("settings.json"), text).unwrap();
        let mut user = User::at_home_in(folder.path());
        user.sees("settings.json is not valid JSON");
        user.press(&[KeyD]);
        user.sees("The damaged settings were kept as");
        assert_eq!(load(folder.path()).theme, Theme::Light);
    }
    let kept = [1, 2].map(|number| fs::read_to_string(folder.path().join(format!("damaged-{number}-settings.json"))));
    assert_eq!(kept.map(Result::unwrap), texts);
}

#[test]
fn a_file_that_notepad_saved_is_read_whole() {
    let folder = tempfile::tempdir().unwrap();
    let marked = format!("\u{feff}{VERSION_1}\r\n");
    for bytes in [marked.clone().into_bytes(), marked.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        fs::write(folder.path().join("settings.json"), bytes).unwrap();
        User::at_home_in(folder.path()).press(&[KeyM]);
        let settings = load(folder.path());
        assert_eq!((settings.language, settings.text_size, settings.reduced_motion), (Language::Korean, 125, false));
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
