//! The File and View menus.

use super::dialog::{Dialog, closing};
use super::top_bar;
use crate::app::state::action::Perform;
use crate::app::state::keys::{Keys, Menu, Shortcut};
use crate::app::state::settings::{Preference, Settings};
use crate::app::widgets::{Element, Ui, column, label, row, spacer};
use crate::messages::say;
use crate::picture::palette::Theme;
use crate::rules::Wording;
use crate::system::IS_BROWSER;
use bevy::prelude::*;
use bevy::window::WindowMode;

const WIDTH: f32 = 330.0;

/// The heading of the file commands that belong to no one mode.
pub const FILE_KEYS: &str = "keys-files";

#[derive(Clone, PartialEq)]
pub struct FileMenu;

impl Dialog for FileMenu {
    fn sheet(&self, ui: &Ui) -> Element {
        menu(ui).children(commands(ui, Menu::File))
    }
}

/// The lines that the table of keys has for this menu.
fn commands(ui: &Ui, menu: Menu) -> Vec<Element> {
    let shortcuts = ui.get::<Keys>().shortcuts.iter();
    let mut listed: Vec<_> = shortcuts.filter(|each| each.menu == Some(menu) && (each.applies)(ui.world)).collect();
    // A mode's own commands come before those of every mode.
    listed.sort_by_key(|shortcut| shortcut.group == FILE_KEYS);
    let line = |shortcut: &Shortcut| {
        let (_, action) = shortcut.bindings.first()?;
        Some(closing(ui.press(shortcut.label, action.clone()).with_key()).build_line())
    };
    listed.into_iter().filter_map(line).collect()
}

#[derive(Clone, PartialEq)]
pub struct ViewMenu;

impl Dialog for ViewMenu {
    fn sheet(&self, ui: &Ui) -> Element {
        let settings = ui.get::<Settings>();
        let size = say!(ui.language, "text-size", percent = u64::from(settings.text_size));
        let size = row(ui.space.tight)
            .pad(ui.space.gap, ui.space.hair)
            .child(label(size, ui.text.control, ui.palette.text))
            .child(spacer())
            .child(ui.button(Preference::SmallerText).text("−").hint("smaller-text-hint").build())
            .child(ui.button(Preference::LargerText).text("+").hint("larger-text-hint").build());
        let held_back = ui.screen.holds_text_back.then(|| ui.small_print(ui.say("text-size-held-back")));
        let switches = [
            ui.switch("light-theme", settings.theme == Theme::Light, Preference::OtherTheme),
            ui.switch("reduced-motion", settings.reduced_motion, Preference::ToggleMotion),
            ui.switch("revised-wording", settings.wording == Wording::Revised, Preference::OtherWording),
        ];
        // A browser has its own.
        let full_screen = (!IS_BROWSER).then(|| ui.switch("full-screen", ui.screen.is_full, ToggleFullScreen));
        menu(ui)
            .child(size)
            .child(held_back.map(|text| column(0.0).pad(ui.space.gap, 0.0).child(text)))
            .children(full_screen.into_iter().chain(switches).map(|switch| switch.with_key().build_line()))
            .child(ui.divider())
            .children(commands(ui, Menu::View))
    }
}

/// A sheet that hangs from the top bar.
fn menu(ui: &Ui) -> Element {
    let right = if ui.screen.is_upright { ui.space.gap } else { ui.fit(40.0, 90.0) };
    let place = UiRect::new(Val::Auto, px(right), px(top_bar::height(ui)), Val::Auto);
    ui.sheet().gap(ui.space.hair).pad(ui.space.snug, ui.space.snug).width(px(WIDTH)).pinned(place)
}

#[derive(PartialEq)]
pub struct ToggleFullScreen;

impl Perform for ToggleFullScreen {
    fn perform(&self, world: &mut World) {
        for mut window in world.query::<&mut Window>().iter_mut(world) {
            window.mode = match window.mode {
                WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
                _ => WindowMode::Windowed,
            };
        }
    }
}
