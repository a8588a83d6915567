//! The context that every description of the screen is given.

use super::scale::{Screen, Spaces, TextSizes, sizes_filling};
use super::{Element, column, row};
use crate::app::state::settings::Settings;
use crate::picture::palette::{Palette, Theme};
use crate::words::messages::{Language, say};
use bevy::prelude::*;

/// Read-only access to the world, with the current language, colours and sizes. The other files of `widgets` add the
/// methods that build elements.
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

    /// Returns a context whose text is as large as suits a column of this width.
    pub fn filling(&self, width: f32) -> Self {
        let (text, space) = sizes_filling(width);
        Self { text, space, ..*self }
    }

    /// Returns a resource.
    pub fn get<R: Resource>(&self) -> &'w R {
        self.world.resource()
    }

    /// Returns the message with this id, in the current language. The message must have no variables.
    pub fn say(&self, id: &str) -> String {
        say!(self.language, id)
    }

    /// Returns this width, or the screen's width within its margins if that is less.
    pub fn at_most(&self, width: f32) -> Val {
        px(width.min(self.screen.size.x - 2.0 * self.space.gap))
    }

    /// Returns a row, or on an upright screen a column.
    pub fn abreast(&self, gap: f32) -> Element {
        if self.screen.is_upright { column(gap) } else { row(gap).stretch() }
    }

    /// Makes a child of [`abreast`](Self::abreast) take an equal share of the row. In a column it keeps its own height.
    pub fn share(&self, part: Element) -> Element {
        if self.screen.is_upright { part } else { part.grow() }
    }

    /// Returns the first value in a cramped window, and the second in a roomy one. Use it where the scale has no
    /// suitable size.
    pub fn fit<T>(&self, cramped: T, roomy: T) -> T {
        if self.screen.is_cramped() { cramped } else { roomy }
    }
}
