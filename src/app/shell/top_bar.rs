//! The modes, the room's name, and the menus.

use super::dialog::Open;
use super::help::ToggleKeyList;
use super::menus::{FileMenu, ViewMenu};
use super::mode::{self, Modes, SwitchMode};
use super::rooms::RoomPicker;
use crate::app::state::document::Document;
use crate::app::state::preference::Preference;
use crate::app::widgets::button::Kind;
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, row, spacer};
use bevy::prelude::*;

pub fn top_bar(ui: &Ui) -> Element {
    let current = SwitchMode::from(mode::current(ui.world));
    let tabs = ui.get::<Modes>().all.iter().map(|mode| {
        let switch = SwitchMode::from(*mode);
        ui.press(mode.name(), switch).kind(Kind::Quiet).chosen(switch == current).hint(mode.hint()).build()
    });
    let rooms = || ui.button(Open(RoomPicker)).text(room_name(ui)).hint("rooms-hint").build();
    let logo = ui.heading("robovac").style(|node| node.margin = UiRect::new(px(2), px(ui.space.gap), px(0), px(0)));
    row(ui.space.tight)
        .height(px(ui.space.bar))
        .pad(ui.space.gap, 0.0)
        .child(logo)
        .children(tabs)
        .child(spacer())
        .child(mode::current(ui.world).subject(ui).unwrap_or_else(rooms))
        .child(ui.press("file-menu", Open(FileMenu)).build())
        .child(ui.press("view-menu", Open(ViewMenu)).build())
        .child(ui.press("other-language", Preference::OtherLanguage).hint("language-hint").build())
        .child(ui.button(ToggleKeyList).text("?").hint("keys-hint").build())
}

fn room_name(ui: &Ui) -> String {
    let document = ui.get::<Document>();
    let name = abridged(&document.title(ui.language), ui.fit(16, 24));
    let star = if document.has_unsaved_edits() { "*" } else { "" };
    format!("{name}{star} · {} × {}", document.room().rows(), document.room().cols())
}
