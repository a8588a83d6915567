//! What a description of the screen has to hand.

use super::scale::{Screen, Spaces, TextSizes};
use crate::app::state::settings::Settings;
use crate::messages::{Language, say};
use crate::picture::palette::Palette;
use bevy::prelude::*;

pub struct Ui<'w> {
    pub world: &'w World,
    pub language: Language,
    pub palette: &'static Palette,
    pub screen: &'w Screen,
    pub text: &'static TextSizes,
    pub space: &'static Spaces,
}

impl<'w> Ui<'w> {
    pub fn new(world: &'w World) -> Self {
        let settings = world.resource::<Settings>();
        let screen = world.resource::<Screen>();
        let (text, space) = screen.sizes();
        Self { world, language: settings.language, palette: settings.theme.palette(), screen, text, space }
    }

    pub fn get<R: Resource>(&self) -> &'w R {
        self.world.resource()
    }

    /// A message with nothing to fill in.
    pub fn say(&self, id: &str) -> String {
        say!(self.language, id)
    }

    /// Chooses for a cramped window or a roomy one, where the scale has no size for it.
    pub fn fit<T>(&self, cramped: T, roomy: T) -> T {
        if self.screen.is_cramped() { cramped } else { roomy }
    }
}
