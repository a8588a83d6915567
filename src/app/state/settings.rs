//! What is remembered from one run to the next.

use super::record;
use crate::app::platform::Storage;
use crate::link::Showing;
use crate::messages::Language;
use crate::picture::palette::Theme;
use crate::rules::Wording;
use bevy::prelude::*;
use serde_json::Value;

pub(super) const NAME: &str = "settings.json";
pub const TEXT_SIZES: [u16; 5] = [100, 125, 150, 175, 200];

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

pub fn language(world: &World) -> Language {
    world.resource::<Settings>().language
}

impl Settings {
    /// Whatever is missing or damaged takes its default.
    pub async fn load(storage: &dyn Storage) -> Self {
        let stored = record::read(storage, NAME).await;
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

    /// Takes what a link or a flag asks for, without storing it.
    pub fn follow(&mut self, showing: Showing) {
        self.language = showing.language.unwrap_or(self.language);
        self.wording = showing.wording.unwrap_or(self.wording);
    }
}
