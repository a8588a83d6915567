//! Everything round the boards. Each frame, plain functions describe the screen from the app's state,
//! and [`mount`] changes the entities that differ. So no widget holds state or can fall out of date.

pub mod dialog;
pub mod element;
pub mod gallery;
pub mod gutter;
mod help;
mod menus;
mod mount;
pub mod page;
pub mod status;
pub mod targets;
mod top_bar;
pub mod transport;
pub mod widgets;

use super::Present;
use super::board::view::View;
use super::board::{Board, Side};
use super::document::{Document, Offered};
use super::input::pointer::Pointer;
use super::modes::check::Checker;
use super::modes::compare::Duel;
use super::modes::predict::Quiz;
use super::modes::{self, Mode};
use super::playback::{Playback, Playhead};
use super::settings::Settings;
use crate::messages::{Language, say};
use crate::picture::palette::{Palette, Rgb};
use crate::picture::scene::Scene;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use element::{Element, column};

/// The smallest window, in logical pixels.
pub const LEAST_SIZE: Vec2 = Vec2::new(960.0, 600.0);
/// The least space that the layout fits, in its own units: 1920 × 1080 at 200%.
const LEAST_LAYOUT: Vec2 = Vec2::new(960.0, 540.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<dialog::Overlay>()
        .init_resource::<status::Status>()
        .add_plugins((gallery::plugin, targets::plugin))
        .add_systems(Update, (scale, describe.pipe(mount::mount), write_title).chain().in_set(Present::Hud));
}

/// All that a description of the screen may read.
#[derive(SystemParam)]
pub struct Ui<'w, 's> {
    pub mode: Res<'w, Mode>,
    pub settings: Res<'w, Settings>,
    pub document: Res<'w, Document>,
    pub offered: Res<'w, Offered>,
    pub playhead: Single<'w, 's, &'static Playhead>,
    pub playback: Res<'w, Playback>,
    pub view: Res<'w, View>,
    pub pointer: Res<'w, Pointer>,
    pub quiz: Res<'w, Quiz>,
    pub duel: Res<'w, Duel>,
    pub checker: Res<'w, Checker>,
    boards: Query<'w, 's, &'static Board>,
    overlay: Res<'w, dialog::Overlay>,
    status: Res<'w, status::Status>,
    layout: targets::Layout<'w, 's>,
    scrolling: Res<'w, targets::Scrolling>,
}

impl Ui<'_, '_> {
    pub fn language(&self) -> Language {
        self.settings.language
    }

    pub fn palette(&self) -> &'static Palette {
        self.settings.theme.palette()
    }

    /// A message with nothing to fill in.
    pub fn say(&self, id: &str) -> String {
        say!(self.language(), id)
    }

    /// The window's size in the layout's units.
    pub fn size(&self) -> Vec2 {
        self.layout.window.physical_size().as_vec2() / self.layout.unit()
    }

    /// Chooses a measure for a cramped window or a roomy one.
    pub fn fit<T>(&self, cramped: T, roomy: T) -> T {
        if self.size().cmplt(Vec2::new(1200.0, 680.0)).any() { cramped } else { roomy }
    }

    pub fn gap(&self) -> f32 {
        self.fit(8.0, 12.0)
    }

    fn can_zoom_in(&self) -> bool {
        self.boards.iter().filter_map(|board| board.shown.as_ref()).any(|shown| shown.viewport.can_zoom_in)
    }

    fn scene(&self) -> Option<&Scene> {
        first_scene(&self.boards)
    }
}

pub fn colour(Rgb([r, g, b]): Rgb) -> Color {
    Color::srgb_u8(r, g, b)
}

fn first_scene<'a>(boards: &'a Query<&Board>) -> Option<&'a Scene> {
    Some(&boards.iter().find(|board| board.side == Side::First)?.shown.as_ref()?.scene)
}

/// Text grows only as far as everything still fits.
fn scale(window: Single<&Window>, settings: Res<Settings>, mut scale: ResMut<UiScale>) {
    let fitting = (f32::from(settings.text_size) / 100.0).min((window.size() / LEAST_LAYOUT).min_element()).max(0.25);
    if scale.0 != fitting {
        scale.0 = fitting;
    }
}

fn describe(ui: Ui) -> Element {
    let screen = column(0.0).width(percent(100)).height(percent(100));
    let top = column(0.0).child(top_bar::top_bar(&ui)).child(ui.divider());
    let bottom = transport::bar(&ui).map(|bar| column(0.0).child(ui.divider()).child(bar));
    screen.child(top).child(modes::body(&ui).grow()).child(bottom).child(dialog::layer(&ui))
}

fn write_title(
    mut window: Single<&mut Window>,
    boards: Query<&Board>,
    document: Res<Document>,
    settings: Res<Settings>,
) {
    let name = format!("{}{}", document.name, if document.has_unsaved_edits() { "*" } else { "" });
    let count = first_scene(&boards).map_or(0, |scene| scene.cleaned);
    let title = say!(settings.language, "window-title", name = name, count = count.to_string());
    if window.title != title {
        window.title = title;
    }
}
