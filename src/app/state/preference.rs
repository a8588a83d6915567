//! Changing a setting, and remembering it.

use super::action::Perform;
use super::settings::{NAME, Settings, TEXT_SIZES, language};
use super::status::{tell, tell_message};
use super::{record, recording};
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::messages::say;
use crate::picture::palette::Theme;
use crate::rules::Wording;
use bevy::prelude::*;
use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Preference {
    OtherLanguage,
    OtherWording,
    OtherTheme,
    LargerText,
    SmallerText,
    ToggleMotion,
}

impl Perform for Preference {
    fn perform(&self, world: &mut World) {
        let change = self.change(&mut world.resource_mut());
        if *self == Self::OtherWording {
            recording::refresh(world);
        }
        if matches!(self, Self::LargerText | Self::SmallerText) {
            // A small window may show no other sign of it.
            let percent = u64::from(world.resource::<Settings>().text_size);
            tell(world, say!(language(world), "text-size", percent = percent));
        }
        // One key alone, so that a command line's overrides are not stored.
        let storage = world.resource::<Platform>().storage.clone();
        let work = async move { record::write(&*storage, NAME, vec![change]).await };
        world.resource::<Jobs>().store(work, |remembered, world| match remembered {
            Ok(None) => {}
            Ok(Some(name)) => tell(world, say!(language(world), "settings-set-aside", name = name)),
            Err(_) => tell_message(world, "settings-not-stored"),
        });
    }
}

impl Preference {
    /// Returns the key and the value to store.
    fn change(self, settings: &mut Settings) -> (&'static str, Value) {
        let size = settings.text_size;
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
            Self::LargerText => {
                settings.text_size = TEXT_SIZES.into_iter().find(|other| *other > size).unwrap_or(size);
                ("text_size", settings.text_size.into())
            }
            Self::SmallerText => {
                settings.text_size = TEXT_SIZES.into_iter().rfind(|other| *other < size).unwrap_or(size);
                ("text_size", settings.text_size.into())
            }
            Self::ToggleMotion => {
                settings.reduced_motion ^= true;
                ("reduced_motion", settings.reduced_motion.into())
            }
        }
    }
}
