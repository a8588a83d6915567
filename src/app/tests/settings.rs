use super::harness::{CONTROL, User};
use crate::app::Launch;
use crate::app::settings::Settings;
use crate::language::Language;
use crate::picture::palette::Theme;
use crate::rules::Wording;
use KeyCode::*;
use bevy::prelude::*;
use std::fs;

/// Version 1 of the file, which every later release must open whole.
const VERSION_1: &str =
    r#"{"version":1,"language":"ko","wording":"2023","theme":"light","text_size":125,"reduced_motion":true}"#;

#[test]
fn choices_are_remembered_in_version_1_of_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("robovac/settings.json");
    let mut user = User::launching(Launch { language: Some(Language::English), ..default() }, Some(path.clone()));
    user.press(&[KeyL, KeyW, KeyD, KeyM]);
    user.chord(&[CONTROL, Equal]);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&fs::read_to_string(&path).unwrap()), json(VERSION_1));

    let loaded = Settings::load(Some(path));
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
        let settings = Settings::load(Some(path.clone()));
        assert_eq!((settings.theme, settings.text_size), (theme, 100));
    }
    let mut user = User::launching(Launch::default(), Some(path.join("under-a-file.json")));
    user.press(&[KeyD]);
    assert_eq!(user.get::<Settings>().theme, Theme::Light);
}
