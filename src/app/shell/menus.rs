//! The File and View menus.

use super::dialog::{Dialog, closing};
use super::top_bar;
use crate::app::state::Way;
use crate::app::state::action::Perform;
use crate::app::state::keys::{Keys, Menu, Shortcut};
use crate::app::state::settings::{Preference, Settings};
use crate::app::widgets::scale::ResizeText;
use crate::app::widgets::{Element, Ui, column, label, row, spacer};
use crate::picture::palette::Theme;
use crate::rules::Wording;
use crate::system::IS_BROWSER;
use crate::words::messages::say;
use bevy::prelude::*;
use bevy::window::WindowMode;

const WIDTH: f32 = 330.0;

/// The heading of the file commands that belong to no one mode.
pub const FILE_KEYS: &str = "keys-files";

#[derive(Clone, PartialEq)]
pub struct FileMenu;

impl Dialog for FileMenu {
    fn sheet(&self, ui: &Ui) -> Element {
        menu(ui, column(ui.space.hair).children(commands(ui, Menu::File)))
    }
}

/// The lines that the table of keys has for this menu.
fn commands(ui: &Ui, menu: Menu) -> Vec<Element> {
    let shortcuts = ui.get::<Keys>().shortcuts.iter();
    let mut listed: Vec<_> = shortcuts
        .filter(|each| each.menu.as_ref().is_some_and(|(own, _)| *own == menu) && (each.applies)(ui.world))
        .collect();
    // A mode's own commands come before those of every mode, and the rare ones that have no key after the others.
    listed
        .sort_by_key(|shortcut| (shortcut.group == FILE_KEYS, shortcut.label == "quit", shortcut.bindings.is_empty()));
    let line = |shortcut: &Shortcut| {
        let (_, action) = shortcut.menu.as_ref()?;
        Some(closing(ui.press(shortcut.label, action.clone()).with_key()).build_line())
    };
    listed.into_iter().filter_map(line).collect()
}

#[derive(Clone, PartialEq)]
pub struct ViewMenu;

impl Dialog for ViewMenu {
    fn sheet(&self, ui: &Ui) -> Element {
        let settings = ui.get::<Settings>();
        let size = say!(ui.language, "text-size", percent = u64::from(ui.screen.text_size));
        let size = row(ui.space.tight)
            .pad(ui.space.gap, ui.space.hair)
            .child(label(size, ui.text.control, ui.palette.text))
            .child(spacer())
            .child(ui.button(ResizeText(Way::Back)).text("−").hint("smaller-text-hint").build())
            .child(ui.button(ResizeText(Way::Forward)).text("+").hint("larger-text-hint").build());
        let held_back = (settings.text_size > ui.screen.text_size).then(|| ui.small_print(ui.say("text-is-largest")));
        let switches = [
            ui.switch("light-theme", settings.theme == Theme::Light, Preference::OtherTheme),
            ui.switch("reduced-motion", settings.reduced_motion, Preference::ToggleMotion),
            ui.switch("revised-wording", settings.wording == Wording::Revised, Preference::OtherWording),
        ];
        // A browser has its own.
        let full_screen = (!IS_BROWSER).then(|| ui.switch("full-screen", ui.screen.is_full, ToggleFullScreen));
        let lines = column(ui.space.hair)
            .child(size)
            .child(held_back.map(|text| column(0.0).pad(ui.space.gap, 0.0).child(text)))
            .children(full_screen.into_iter().chain(switches).map(|switch| switch.with_key().build_line()))
            .child(ui.divider())
            .children(commands(ui, Menu::View));
        menu(ui, lines)
    }
}

/// A sheet that hangs from the top bar.
fn menu(ui: &Ui, lines: Element) -> Element {
    let right = if ui.screen.is_a_phone() { ui.space.gap } else { ui.fit(40.0, 90.0) };
    let top = top_bar::height(ui);
    let sheet = ui.sheet().pad(ui.space.tight, ui.space.tight).width(px(WIDTH));
    let sheet = sheet.style(|node| node.max_height = px(ui.screen.size.y - top));
    // The padding leaves space for the outline of the line that has the focus.
    let lines = ui.scroller(lines.pad(ui.space.hair, ui.space.hair));
    sheet.pinned(UiRect::new(Val::Auto, px(right), px(top), Val::Auto)).child(lines)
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
