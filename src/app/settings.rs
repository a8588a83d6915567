//! What is remembered from one run to the next.

use super::recording::Rerun;
use crate::language::Language;
use crate::picture::palette::Theme;
use crate::rooms::files::save_text;
use crate::rules::Wording;
use bevy::prelude::*;
use serde_json::{Map, Value};
use std::io::Read;
use std::path::{Path, PathBuf};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change);
}

const FORMAT_VERSION: u64 = 1;
const TEXT_SIZES: [u16; 5] = [100, 125, 150, 175, 200];

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Settings {
    pub language: Language,
    pub wording: Wording,
    pub theme: Theme,
    /// In per cent.
    pub text_size: u16,
    pub reduced_motion: bool,
    path: Option<PathBuf>,
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Preference {
    OtherLanguage,
    OtherWording,
    OtherTheme,
    LargerText,
    SmallerText,
    ToggleMotion,
}

impl Settings {
    pub fn usual_path() -> Option<PathBuf> {
        Some(dirs::config_dir()?.join("robovac").join("settings.json"))
    }

    /// Whatever is missing or damaged takes its default.
    pub fn load(path: Option<PathBuf>) -> Self {
        let stored = path.as_deref().map(read).unwrap_or_default();
        let text = |key| stored.get(key).and_then(Value::as_str).unwrap_or_default();
        let is_stored = |size: &u16| stored.get("text_size") == Some(&(*size).into());
        Self {
            language: Language::from_id(text("language")).unwrap_or_else(Language::of_system),
            wording: Wording::from_id(text("wording")).unwrap_or_default(),
            theme: Theme::from_id(text("theme")).unwrap_or_default(),
            text_size: TEXT_SIZES.into_iter().find(is_stored).unwrap_or(TEXT_SIZES[0]),
            reduced_motion: stored.get("reduced_motion") == Some(&Value::Bool(true)),
            path,
        }
    }

    /// Writes one key, so that a command line's overrides and another version's keys are left alone.
    fn remember(&self, key: &str, value: Value) {
        let Some(path) = &self.path else { return };
        let mut stored = read(path);
        stored.entry("version").or_insert(FORMAT_VERSION.into());
        stored.insert(key.into(), value);
        // On a locked-down classroom machine the setting still holds until the window closes.
        let _ = path.parent().map(std::fs::create_dir_all);
        let _ = save_text(path, &format!("{:#}\n", Value::Object(stored)));
    }
}

fn read(path: &Path) -> Map<String, Value> {
    let mut text = String::new();
    let _ = std::fs::File::open(path).and_then(|file| file.take(1 << 16).read_to_string(&mut text));
    serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default()
}

fn change(preference: On<Preference>, mut settings: ResMut<Settings>, mut commands: Commands) {
    let size = settings.text_size;
    let (key, value) = match *preference {
        Preference::OtherLanguage => {
            settings.language = settings.language.other();
            ("language", settings.language.id().into())
        }
        Preference::OtherWording => {
            settings.wording = if settings.wording == Wording::Classic { Wording::Revised } else { Wording::Classic };
            commands.trigger(Rerun);
            ("wording", settings.wording.id().into())
        }
        Preference::OtherTheme => {
            settings.theme = if settings.theme == Theme::Dark { Theme::Light } else { Theme::Dark };
            ("theme", settings.theme.id().into())
        }
        Preference::LargerText => {
            settings.text_size = TEXT_SIZES.into_iter().find(|other| *other > size).unwrap_or(size);
            ("text_size", settings.text_size.into())
        }
        Preference::SmallerText => {
            settings.text_size = TEXT_SIZES.into_iter().rfind(|other| *other < size).unwrap_or(size);
            ("text_size", settings.text_size.into())
        }
        Preference::ToggleMotion => {
            settings.reduced_motion ^= true;
            ("reduced_motion", settings.reduced_motion.into())
        }
    };
    settings.remember(key, value);
}
