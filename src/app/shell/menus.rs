//! The File and View menus.

use super::board_view::{SwitchView, current_view};
use super::dialog::{Dialog, closing};
use super::top_bar;
use crate::app::state::Way;
use crate::app::state::action::Perform;
use crate::app::state::keys::{Keys, Menu};
use crate::app::state::settings::{Preference, Settings};
use crate::app::widgets::scale::ResizeText;
use crate::app::widgets::{Element, Ui, column, label, row, spacer};
use crate::picture::palette::Theme;
use crate::rooms::view::BoardView;
use crate::rules::Wording;
use crate::system::IS_BROWSER;
use crate::words::messages::say;
use bevy::prelude::*;
use bevy::window::WindowMode;

const WIDTH: f32 = 330.0;

/// The message id of the heading over the file commands that belong to no one mode.
pub const FILE_KEYS: &str = "keys-files";

#[derive(Clone, PartialEq)]
pub struct FileMenu;

impl Dialog for FileMenu {
    fn sheet(&self, ui: &Ui) -> Element {
        menu(ui, column(ui.space.hair).children(commands(ui, Menu::File)))
    }
}

/// Returns a line for each shortcut of this menu that applies just now.
fn commands(ui: &Ui, menu: Menu) -> Vec<Element> {
    let mut listed = Vec::new();
    for shortcut in &ui.get::<Keys>().shortcuts {
        if let Some((own_menu, action)) = &shortcut.menu
            && *own_menu == menu
            && (shortcut.applies)(ui.world)
        {
            listed.push((shortcut, action));
        }
    }
    // A mode's own commands come before the common ones, of which Quit is the last. Within each part, the rare commands
    // that have no key come after the others.
    listed.sort_by_key(|(shortcut, _)| {
        (shortcut.group == FILE_KEYS, shortcut.label == "quit", shortcut.bindings.is_empty())
    });
    listed
        .into_iter()
        .map(|(shortcut, action)| closing(ui.press(shortcut.label, action.clone()).with_key()).build_line())
        .collect()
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
            ui.switch("key-view", current_view(ui.world) == BoardView::Array, SwitchView),
            ui.switch("light-theme", settings.theme == Theme::Light, Preference::OtherTheme),
            ui.switch("reduced-motion", settings.reduced_motion, Preference::ToggleMotion),
            ui.switch("revised-wording", settings.wording == Wording::Revised, Preference::OtherWording),
        ];
        // A browser has its own command for full screen.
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

/// Returns a sheet that hangs from the top bar, with these lines in it.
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
