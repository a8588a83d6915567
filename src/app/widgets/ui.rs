//! What a description of the screen has to hand.

use super::scale::{Screen, Spaces, TextSizes};
use super::{Element, column, row};
use crate::app::state::settings::Settings;
use crate::picture::palette::{Palette, Theme};
use crate::words::messages::{Language, say};
use bevy::prelude::*;

pub struct Ui<'w> {
    pub world: &'w World,
    pub language: Language,
    pub theme: Theme,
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
        let Settings { language, theme, .. } = *settings;
        Self { world, language, theme, palette: theme.palette(), screen, text, space }
    }

    pub fn get<R: Resource>(&self) -> &'w R {
        self.world.resource()
    }

    /// A message with nothing to fill in.
    pub fn say(&self, id: &str) -> String {
        say!(self.language, id)
    }

    /// This width, or as much of it as the screen has.
    pub fn at_most(&self, width: f32) -> Val {
        px(width.min(self.screen.size.x - 2.0 * self.space.gap))
    }

    /// Its children stand side by side, or one under another on an upright screen.
    pub fn abreast(&self, gap: f32) -> Element {
        if self.screen.is_upright { column(gap) } else { row(gap).stretch() }
    }

    /// One of the equal parts of [`abreast`](Self::abreast), where their height is their own.
    pub fn share(&self, part: Element) -> Element {
        if self.screen.is_upright { part } else { part.grow() }
    }

    /// Chooses for a cramped window or a roomy one, where the scale has no size for it.
    pub fn fit<T>(&self, cramped: T, roomy: T) -> T {
        if self.screen.is_cramped() { cramped } else { roomy }
    }
}
