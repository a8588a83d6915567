//! The settings, which are remembered from one run to the next.
//!
//! They are stored as a **record**: a JSON object with a version. The modes store their own records through
//! [`read_record`] and [`write_record`].

use super::action::Perform;
use super::recording;
use super::status::{tell, warning};
use crate::app::platform::jobs::Jobs;
use crate::app::platform::{Platform, Storage};
use crate::input;
use crate::lesson::solution::SolutionLanguage;
use crate::picture::palette::Theme;
use crate::rooms::link::Showing;
use crate::rules::Wording;
use crate::words::messages::{Language, say};
use bevy::prelude::*;
use serde_json::{Map, Value};
use std::io;

const RECORD_NAME: &str = "settings.json";
const FORMAT_VERSION: u64 = 1;
/// The sizes of text that the user can choose, in per cent.
pub const TEXT_SIZES: [u16; 5] = [100, 125, 150, 175, 200];

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Settings {
    pub language: Language,
    pub wording: Wording,
    pub theme: Theme,
    /// The chosen size of text, in per cent. A small window may show less.
    pub text_size: u16,
    pub reduced_motion: bool,
    /// The programming language of the course's programs and of its starter file.
    pub course_language: SolutionLanguage,
    /// Whether the stored settings could not be parsed at launch.
    pub was_damaged: bool,
}

/// Returns the language of the interface.
pub fn language(world: &World) -> Language {
    world.resource::<Settings>().language
}

impl Settings {
    /// Reads the stored settings. A setting that is missing or damaged takes its default.
    pub async fn load(storage: &dyn Storage) -> Self {
        let stored = read_record(storage, RECORD_NAME).await;
        let was_damaged = stored.is_none();
        let stored = stored.unwrap_or_default();
        let text = |key| stored.get(key).and_then(Value::as_str).unwrap_or_default();
        let is_stored = |size: &u16| stored.get("text_size") == Some(&(*size).into());
        let course_language = SolutionLanguage::ALL.into_iter().find(|each| each.id() == text("course_language"));
        Self {
            language: Language::from_id(text("language")).unwrap_or_else(Language::of_system),
            wording: Wording::from_id(text("wording")).unwrap_or_default(),
            theme: Theme::from_id(text("theme")).unwrap_or_default(),
            text_size: TEXT_SIZES.into_iter().find(is_stored).unwrap_or(TEXT_SIZES[0]),
            reduced_motion: stored.get("reduced_motion") == Some(&Value::Bool(true)),
            course_language: course_language.unwrap_or_default(),
            was_damaged,
        }
    }

    /// Takes the language and the wording that a link or a flag asks for, without storing them.
    pub fn follow(&mut self, showing: Showing) {
        self.language = showing.language.unwrap_or(self.language);
        self.wording = showing.wording.unwrap_or(self.wording);
    }
}

/// The action that changes one setting, and stores it.
#[derive(Clone, Copy, PartialEq)]
pub enum Preference {
    OtherLanguage,
    OtherWording,
    OtherTheme,
    /// Sets the size of text, in per cent.
    TextSize(u16),
    ToggleMotion,
    CourseLanguage(SolutionLanguage),
}

impl Perform for Preference {
    fn perform(&self, world: &mut World) {
        let change = self.apply(&mut world.resource_mut());
        if *self == Self::OtherWording {
            recording::refresh(world);
        }
        // Only the changed key is written, so that the command line's overrides are not stored.
        let storage = world.resource::<Platform>().storage.clone();
        let work = async move { write_record(&*storage, RECORD_NAME, vec![change]).await };
        world.resource::<Jobs>().store(work, |written, world| match written {
            Ok(None) => {}
            Ok(Some(name)) => tell(world, say!(language(world), "settings-set-aside", name = name)),
            Err(error) => tell(world, warning(language(world), "settings-not-stored", &error)),
        });
    }
}

impl Preference {
    /// Changes the setting, and returns the key and the value to store.
    fn apply(self, settings: &mut Settings) -> (&'static str, Value) {
        match self {
            Self::OtherLanguage => {
                settings.language = settings.language.other();
                ("language", settings.language.id().into())
            }
            Self::OtherWording => {
                let was_classic = settings.wording == Wording::Classic;
                settings.wording = if was_classic { Wording::Revised } else { Wording::Classic };
                ("wording", settings.wording.id().into())
            }
            Self::OtherTheme => {
                settings.theme = if settings.theme == Theme::Dark { Theme::Light } else { Theme::Dark };
                ("theme", settings.theme.id().into())
            }
            Self::TextSize(size) => {
                settings.text_size = size;
                ("text_size", size.into())
            }
            Self::ToggleMotion => {
                settings.reduced_motion = !settings.reduced_motion;
                ("reduced_motion", settings.reduced_motion.into())
            }
            Self::CourseLanguage(language) => {
                settings.course_language = language;
                ("course_language", language.id().into())
            }
        }
    }
}

/// Reads a record. Returns `None` if it is damaged, and an empty record if it is missing or cannot be read.
pub async fn read_record(storage: &dyn Storage, name: &str) -> Option<Map<String, Value>> {
    parse_record(&storage.read(name).await.unwrap_or_default())
}

/// Writes these keys of a record, and keeps the others, since a later release may have written some.
///
/// A damaged record is first set aside, and its new place is returned.
pub async fn write_record(
    storage: &dyn Storage,
    name: &str,
    changes: Vec<(&str, Value)>,
) -> io::Result<Option<String>> {
    let stored = parse_record(&storage.read(name).await?);
    let set_aside = if stored.is_none() { Some(storage.set_aside(name).await?) } else { None };
    let mut stored = stored.unwrap_or_default();
    stored.entry("version").or_insert(FORMAT_VERSION.into());
    stored.extend(changes.into_iter().map(|(key, value)| (key.into(), value)));
    let text = format!("{:#}\n", Value::Object(stored));
    storage.write(name, text.into()).await?;
    Ok(set_aside)
}

/// Parses a record. A blank text is an empty record.
fn parse_record(bytes: &[u8]) -> Option<Map<String, Value>> {
    let text = input::decode(bytes).ok()?;
    if text.trim().is_empty() { Some(Map::new()) } else { serde_json::from_str(&text).ok() }
}
