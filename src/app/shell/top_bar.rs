//! The bar along the top: the modes' tabs, the room's name, and the menus.

use super::board_view::view_button;
use super::dialog::{Open, Toggle};
use super::help::KeyList;
use super::menus::{FileMenu, ViewMenu};
use super::mode::{self, Modes, SwitchMode};
use super::problem::ProblemDialog;
use super::rooms::RoomPicker;
use crate::app::state::document::Document;
use crate::app::state::settings::Preference;
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, row, spacer};
use bevy::prelude::*;

/// The rough width of a letter of the room's name.
const UNITS_A_LETTER: usize = 8;

pub fn top_bar(ui: &Ui) -> Element {
    let current = SwitchMode::from(mode::current(ui.world));
    let tabs = ui.get::<Modes>().with_tabs().iter().map(|mode| {
        let switch = SwitchMode::from(*mode);
        ui.press(mode.name(), switch).styled(ButtonStyle::Quiet).chosen(switch == current).hint(mode.hint()).build()
    });
    let subject = match mode::current(ui.world).subject() {
        Some(subject_button) => subject_button(ui),
        None => room_button(ui),
    };
    // A sideways phone has no space for this button, and switches the view in the View menu.
    let view = (!ui.screen.is_sideways).then(|| view_button(ui));
    let menus = view.into_iter().chain([
        ui.press("problem", Toggle(ProblemDialog)).hint("problem-hint").build(),
        ui.press("file-menu", Open(FileMenu)).build(),
        ui.press("view-menu", Open(ViewMenu)).build(),
        ui.press("other-language", Preference::OtherLanguage).hint("language-hint").build(),
    ]);
    let bar = ui.abreast(ui.space.tight).height(px(height(ui))).pad(ui.space.gap, 0.0);
    if ui.screen.is_a_phone() {
        let tabs = row(0.0).children(tabs.map(|tab| tab.pad(ui.space.hair, 0.0).style(|node| node.flex_grow = 1.0)));
        let others = row(ui.space.tight);
        if ui.screen.is_upright {
            return bar.justify(JustifyContent::Center).child(others.child(subject.grow()).children(menus)).child(tabs);
        }
        return bar.child(tabs.style(|node| node.flex_grow = 1.0)).child(others.child(subject).children(menus));
    }
    let logo = ui.heading("robovac").style(|node| node.margin = UiRect::new(px(2), px(ui.space.gap), px(0), px(0)));
    let keys = ui.button(Toggle(KeyList)).text("?").hint("keys-hint").build();
    bar.align(AlignItems::Center).child(logo).children(tabs).child(spacer()).child(subject).children(menus).child(keys)
}

/// Returns the bar's height. On an upright screen it has two lines.
pub fn height(ui: &Ui) -> f32 {
    if ui.screen.is_upright { ui.space.bar + ui.space.control + ui.space.tight } else { ui.space.bar }
}

/// Returns the button that shows the open room's name, and opens the list of rooms.
pub fn room_button(ui: &Ui) -> Element {
    ui.button(Open(RoomPicker)).text(room_name(ui)).hint("rooms-hint").build()
}

/// Returns the room's title, shortened to fit the bar, and its size. A phone has the title if it fits, or else the size.
fn room_name(ui: &Ui) -> String {
    let document = ui.get::<Document>();
    // This gives the letters that fit beside the bar's other buttons, which are `others` units wide.
    let letters_beside = |others: usize| (ui.screen.size.x as usize).saturating_sub(others) / UNITS_A_LETTER;
    let letters = if ui.screen.is_upright {
        letters_beside(296)
    } else if ui.screen.is_sideways {
        letters_beside(630).clamp(3, 16)
    } else {
        ui.fit(12, 22)
    };
    let title = document.title(ui.language);
    let name = abridged(&title, letters);
    let star = document.star();
    let size = format!("{} × {}", document.room().rows(), document.room().cols());
    if !ui.screen.is_a_phone() {
        format!("{name}{star} · {size}")
    } else if name == title {
        name + star
    } else {
        size + star
    }
}
