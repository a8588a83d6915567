//! What is remembered from one run to the next.

use super::jobs::Jobs;
use super::recording::Rerun;
use super::storage::Storage;
use super::ui::status::Status;
use crate::input;
use crate::messages::{Language, say};
use crate::picture::palette::Theme;
use crate::rules::Wording;
use bevy::prelude::*;
use serde_json::{Map, Value};
use std::io;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change);
}

const NAME: &str = "settings.json";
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
    /// The stored file could not be understood at launch.
    pub was_damaged: bool,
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
    /// Whatever is missing or damaged takes its default.
    pub fn load(storage: &Storage) -> Self {
        let stored = parse(&storage.read(NAME).unwrap_or_default());
        let was_damaged = stored.is_none();
        let stored = stored.unwrap_or_default();
        let text = |key| stored.get(key).and_then(Value::as_str).unwrap_or_default();
        let is_stored = |size: &u16| stored.get("text_size") == Some(&(*size).into());
        Self {
            language: Language::from_id(text("language")).unwrap_or_else(Language::of_system),
            wording: Wording::from_id(text("wording")).unwrap_or_default(),
            theme: Theme::from_id(text("theme")).unwrap_or_default(),
            text_size: TEXT_SIZES.into_iter().find(is_stored).unwrap_or(TEXT_SIZES[0]),
            reduced_motion: stored.get("reduced_motion") == Some(&Value::Bool(true)),
            was_damaged,
        }
    }
}

/// Writes one key, so that a command line's overrides and another version's keys are left alone.
/// Says where it has put a damaged file.
fn remember(storage: &Storage, key: &str, value: Value) -> io::Result<Option<String>> {
    let stored = parse(&storage.read(NAME)?);
    let set_aside = stored.is_none().then(|| storage.set_aside(NAME)).transpose()?;
    let mut stored = stored.unwrap_or_default();
    stored.entry("version").or_insert(FORMAT_VERSION.into());
    stored.insert(key.into(), value);
    storage.write(NAME, format!("{:#}\n", Value::Object(stored)).as_bytes())?;
    Ok(set_aside)
}

fn parse(bytes: &[u8]) -> Option<Map<String, Value>> {
    let text = input::decode(bytes).ok()?;
    if text.trim().is_empty() { Some(Map::new()) } else { serde_json::from_str(&text).ok() }
}

fn change(
    preference: On<Preference>,
    mut settings: ResMut<Settings>,
    storage: Res<Storage>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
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
    let storage = storage.clone();
    let language = settings.language;
    jobs.queue(
        move || remember(&storage, key, value),
        // On a locked-down classroom machine it fails, and the setting holds until the window closes.
        move |remembered, world| {
            if let Ok(Some(name)) = remembered {
                world.resource_mut::<Status>().tell(say!(language, "settings-set-aside", name = name));
            }
        },
    );
}
